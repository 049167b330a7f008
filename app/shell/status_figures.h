#pragma once

#include <QWidget>

namespace coppice {

class LivePlant;

/// The plant's triangles, size and build time for the status bar, and a way out of a long build.
class StatusFigures : public QWidget {
    Q_OBJECT

public:
    explicit StatusFigures(LivePlant& plant);
};

} // namespace coppice
