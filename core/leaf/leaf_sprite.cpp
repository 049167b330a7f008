#include "core/leaf/leaf_sprite.h"

#include "core/base/random.h"
#include "core/leaf/leaf_blade.h"

#include <QImage>
#include <QPainter>

namespace coppice {
namespace {

QPointF toPoint(Vec2 point) {
    return {static_cast<qreal>(point.x), static_cast<qreal>(point.y)};
}

void strokeVein(QPainter& painter, const LeafBlade::Vein& vein, const QColor& ink, float widening, float thinnest) {
    for (std::size_t i = 0; i + 1 < vein.points.size(); ++i) {
        const float taper = 1 - 0.7F * static_cast<float>(i) / static_cast<float>(vein.points.size());
        painter.setPen(QPen(ink, static_cast<qreal>(std::max(vein.width * taper * widening, thinnest)), Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(toPoint(vein.points[i]), toPoint(vein.points[i + 1]));
    }
}

/// Red is the leaf, green its veins, and blue the valleys in which they lie.
QImage drawMasks(const LeafSpec& leaf, QSize pixels) {
    const LeafBlade blade = shapeLeafBlade(leaf);
    const Vec2 span = leafSpriteSize(leaf) / leaf.length;
    QImage masks(pixels, QImage::Format_RGB32);
    masks.fill(Qt::black);
    QPainter painter(&masks);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Lighten);
    painter.scale(pixels.width() / static_cast<qreal>(span.x), -pixels.height() / static_cast<qreal>(span.y));
    painter.translate(toPoint({span.x / 2, -1}));

    QPolygonF outline;
    std::ranges::transform(blade.outline, std::back_inserter(outline), toPoint);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::red);
    painter.drawPolygon(outline, Qt::WindingFill);
    // A stalk under a texel of the atlas would fail the alpha test and leave its blade afloat.
    const float pixel = span.y / static_cast<float>(pixels.height());
    strokeVein(painter, blade.veins.front(), Qt::red, 1, std::min(2.4F * pixel, 0.5F * leaf.width));
    for (const LeafBlade::Vein& vein : blade.veins) {
        strokeVein(painter, vein, Qt::green, 1, 0);
        for (int ring = 1; ring <= 5; ++ring) {
            strokeVein(painter, vein, QColor(0, 0, 255 / ring), static_cast<float>(ring) * 1.6F, 0);
        }
    }
    return masks;
}

} // namespace

Vec2 leafSpriteSize(const LeafSpec& leaf) {
    return Vec2(std::max(leaf.width * leaf.profile.peak(), 0.03F) * 1.04F, 1 + leaf.stalk) * leaf.length;
}

LeafSprite paintLeafSprite(const LeafSpec& leaf, float pixelsPerMetre) {
    const glm::ivec2 size = glm::clamp(leafSpriteSize(leaf) * pixelsPerMetre, Vec2(6), Vec2(1024));
    const QImage masks = drawMasks(leaf, {size.x, size.y});
    const auto valleyAt = [&](int x, int y) {
        return fromByte(
            static_cast<std::uint8_t>(qBlue(masks.pixel(std::clamp(x, 0, size.x - 1), std::clamp(y, 0, size.y - 1)))));
    };
    LeafSprite sprite(size.x, size.y);
    const float relief = 0.006F * static_cast<float>(size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const QRgb mask = masks.pixel(x, y);
            const Vec2 place = (Vec2(x, y) + 0.5F) / Vec2(size) * 2.0F - 1.0F;
            const float mottle =
                wobble(1, place.x * 3 + wobble(2, place.y * 5).x).x * wobble(3, place.y * 4 + place.x).y;
            LeafTexel& texel = sprite(x, y);
            texel.coverage = fromByte(static_cast<std::uint8_t>(qRed(mask)));
            texel.vein = 0.7F * fromByte(static_cast<std::uint8_t>(qGreen(mask)));
            texel.shade = 1 + 0.14F * mottle + 0.1F * valleyAt(x, y) - 0.08F * place.y;
            // The halves rise from the midrib and then roll over, and the tip bows away.
            const float fold = (place.x < 0 ? 0.28F : -0.28F) + 0.5F * place.x;
            texel.lean =
                Vec2(fold, -0.25F * place.y) +
                Vec2(valleyAt(x + 1, y) - valleyAt(x - 1, y), valleyAt(x, y - 1) - valleyAt(x, y + 1)) * relief;
        }
    }
    return sprite;
}

} // namespace coppice
