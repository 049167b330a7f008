#pragma once

#include <QWidget>

namespace coppice {

class ForestViewport;
class LiveForest;

/// The forest's plants and size for the status bar, and a way out of a long build.
class ForestFigures : public QWidget {
    Q_OBJECT

public:
    ForestFigures(LiveForest& forest, const ForestViewport& viewport);
};

} // namespace coppice
