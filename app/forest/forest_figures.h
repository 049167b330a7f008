#pragma once

#include <QWidget>

namespace coppice {

class LiveForest;

/// The forest's plants and size for the status bar, and a way out of a long build.
class ForestFigures : public QWidget {
    Q_OBJECT

public:
    explicit ForestFigures(LiveForest& forest);
};

} // namespace coppice
