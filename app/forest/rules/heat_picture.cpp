#include "app/forest/rules/heat_picture.h"

#include "nodes/node_style.h"

#include <QPainter>

namespace coppice {
namespace {

constexpr std::uint8_t opacity = 200;
constexpr Pixel nanColor{0, 255, 255, 255};

/// It brightens steadily, so that it reads without colour vision, and has no green to confuse with the plants.
Pixel colorAt(float share) {
    constexpr std::array<Vec3, 5> stops{Vec3(22, 18, 84), Vec3(112, 34, 142), Vec3(204, 66, 106), Vec3(250, 148, 58),
                                        Vec3(252, 244, 140)};
    const float along = saturate(share) * (stops.size() - 1);
    const int first = std::min(floorToInt(along), static_cast<int>(stops.size()) - 2);
    const Vec3 color = lerp(stops[first], stops[first + 1], along - static_cast<float>(first)) / 255.0F;
    return {toByte(color.r), toByte(color.g), toByte(color.b), opacity};
}

QColor solid(const Pixel& pixel) {
    return {pixel[0], pixel[1], pixel[2]};
}

} // namespace

HeatPicture heatPictureOf(const HeatMap& map) {
    HeatPicture heat;
    if (map.low < 0 || map.high > 1) {
        const float margin = map.low == map.high ? std::max(std::abs(map.low) / 2, 1.0F) : 0;
        heat.low = map.low - margin;
        heat.high = map.high + margin;
    }
    Image image(map.values.width(), map.values.height());
    for (int z = 0; z < image.height(); ++z) {
        for (int x = 0; x < image.width(); ++x) {
            const float value = map.values(x, z);
            const float share = (value - heat.low) / (heat.high - heat.low);
            heat.hasNan = heat.hasNan || std::isnan(value);
            image(x, z) = std::isnan(value) ? nanColor : colorAt(std::isnan(share) ? 1 : share);
        }
    }
    heat.image = std::make_shared<const Image>(std::move(image));
    return heat;
}

void paintLegend(QPainter& painter, const QRect& area, const QString& title, const HeatPicture& heat) {
    const int line = painter.fontMetrics().height();
    const int nanWidth = heat.hasNan ? line * 3 : 0;
    const QRect inside(area.left() + 22, area.top() + 19, line * 13 + nanWidth, line * 2 + 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 20, 215));
    painter.drawRoundedRect(inside.adjusted(-10, -7, 10, 5), 6, 6);

    const QRect bar(inside.left(), inside.top() + line + 5, inside.width() - nanWidth, 10);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (const float share : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
        ramp.setColorAt(static_cast<double>(share), solid(colorAt(share)));
    }
    painter.setBrush(ramp);
    painter.drawRoundedRect(bar, 3, 3);

    const QRect scale = inside.adjusted(0, 0, -nanWidth, 0);
    painter.setPen(nodeColors::text);
    painter.drawText(inside, Qt::AlignTop, painter.fontMetrics().elidedText(title, Qt::ElideMiddle, inside.width()));
    painter.drawText(scale, Qt::AlignBottom | Qt::AlignLeft, shortNumber(heat.low));
    painter.drawText(scale, Qt::AlignBottom | Qt::AlignHCenter, shortNumber(heat.low / 2 + heat.high / 2));
    painter.drawText(scale, Qt::AlignBottom | Qt::AlignRight, shortNumber(heat.high));
    if (heat.hasNan) {
        painter.fillRect(inside.right() - line * 2, bar.top(), line * 2, bar.height(), solid(nanColor));
        painter.drawText(inside, Qt::AlignBottom | Qt::AlignRight, "NaN");
    }
}

} // namespace coppice
