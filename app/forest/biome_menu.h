#pragma once

#include <QMenu>

namespace coppice {

class ForestDocument;

/// Adds a built-in biome or a file to the forest, in the selected region if there is one.
class BiomeMenu : public QMenu {
    Q_OBJECT

public:
    BiomeMenu(ForestDocument& document, QWidget& parent);

    static QString fileFilter();
    static void add(ForestDocument& document, const QString& fileOrPreset);
};

} // namespace coppice
