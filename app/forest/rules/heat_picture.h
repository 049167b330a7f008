#pragma once

#include "core/forest/rules/inspection.h"
#include "core/image/image.h"

class QPainter;
class QRect;
class QString;

namespace coppice {

/// A heat map in colours, and the values at the two ends of its scale.
struct HeatPicture {
    std::shared_ptr<const Image> image;
    float low = 0;
    float high = 1;
    bool hasNan = false;
};

/// Shares keep the scale from 0 to 1, so that two of them can be compared.
HeatPicture heatPictureOf(const HeatMap& map);

/// In the top left corner of `area`.
void paintLegend(QPainter& painter, const QRect& area, const QString& title, const HeatPicture& heat);

} // namespace coppice
