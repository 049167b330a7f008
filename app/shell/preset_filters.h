#pragma once

#include <QWidget>

namespace coppice {

class PresetBrowser;

/// A browser of plants, under a search field and its filters by kind and climate.
class PresetFilters : public QWidget {
    Q_OBJECT

public:
    /// Takes `browser` as its child. Its controls stand in one row if `isWide`, and otherwise in two.
    PresetFilters(PresetBrowser& browser, bool isWide);
};

} // namespace coppice
