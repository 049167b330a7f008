#include "core/plant/leaf/blade_painter.h"

#include "core/base/random.h"
#include "core/image/image_filters.h"
#include "core/plant/leaf/blade_aging.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"
#include "core/plant/leaf/veins.h"

#include "core/image/tiling_noise.h"
#include <QPainter>

namespace coppice {
namespace {

class BladePainter {
public:
    BladePainter(const SpriteRequest& request, LeafSprite& sprite)
        : m_request(request), m_leaf(request.leaf), m_sprite(sprite),
          m_size(sprite.texels.width(), sprite.texels.height()), m_pixel(Vec2(sprite.bounds.size()) / Vec2(m_size)),
          m_toPixels(QTransform::fromTranslate(-toQt(sprite.pointAt(Vec2(0))).x(), -toQt(sprite.pointAt(Vec2(0))).y()) *
                     QTransform::fromScale(1 / toQt(m_pixel).x(), -1 / toQt(m_pixel).y())),
          m_coverage(m_size.x, m_size.y) {
        QImage canvas = borrowedQImage(m_coverage);
        QPainter painter(&canvas);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(m_toPixels.map(toQt(ringsOf(request.shape.blade))), Qt::black);
    }

    void paintVeins() const {
        const std::uint64_t key = subKey(keyOfText("veins"), static_cast<std::uint64_t>(m_request.variant));
        const bool isBroad = m_leaf.form != LeafForm::Needles && m_leaf.form != LeafForm::Scales;
        Grid<float> veins(m_size.x, m_size.y);
        const std::vector<VeinNode> nodes =
            isBroad ? growVeins(m_request.shape.toothless, m_leaf, key) : std::vector<VeinNode>();
        for (const VeinNode& node : nodes) {
            if (node.parent >= 0) {
                drawVein(nodes[node.parent].position, node, veins);
            }
        }
        const Grid<float> valleys = blurred(veins, glm::max(glm::ivec2(0.016F / m_pixel + 0.5F), 1));
        Grid<float> rim(m_size.x, m_size.y);
        forEachCovered([&](int x, int y, LeafTexel& texel) { rim(x, y) = texel.coverage; });
        rim = blurred(rim, glm::max(glm::ivec2(0.008F / m_pixel + 0.5F), 1));

        const Vec3 green = m_leaf.color.linear();
        const Vec3 veinColor = m_leaf.veinColor.linear();
        const Vec2 steepness = m_leaf.veinRelief * 0.05F / m_pixel;
        forEachCovered([&](int x, int y, LeafTexel& texel) {
            const Vec2 point = m_sprite.pointAt((Vec2(x, y) + 0.5F) / Vec2(m_size));
            const Vec3 broad = wobble(key, point.x * 4 + point.y * 2) * wobble(~key, point.y * 4 - point.x * 2);
            const float speck =
                Random(key + static_cast<std::uint64_t>(y) * 4099 + static_cast<std::uint64_t>(x)).signedUnit();
            const float valley = valleys(x, y);
            const float edge = 1 - rim(x, y);
            Vec3 blade = green * (1.02F - 0.12F * point.y + m_leaf.mottle * (0.7F * broad.x + 0.1F * speck));
            blade *= Vec3(1) + Vec3(0.6F, 0.05F, -0.3F) * (m_leaf.mottle * broad.y);
            // The blade pales beside its veins and along its edge.
            blade = lerp(blade, veinColor, saturate(0.5F * valley + (isBroad ? 0.3F : 0) * edge));
            texel.color = lerp(blade, veinColor, 0.85F * veins(x, y));
            const Vec2 slope(valleys.clamped(x + 1, y) - valleys.clamped(x - 1, y),
                             valleys.clamped(x, y - 1) - valleys.clamped(x, y + 1));
            const Vec2 rolled(rim.clamped(x - 1, y) - rim.clamped(x + 1, y),
                              rim.clamped(x, y + 1) - rim.clamped(x, y - 1));
            texel.lean = slope * steepness + rolled * 0.003F / m_pixel + Vec2(broad.y, broad.z) * 0.12F;
            texel.roughness = m_leaf.roughness + 0.2F * veins(x, y) + 0.08F * broad.z + 0.03F * speck;
            texel.translucency = (1 - 0.75F * veins(x, y)) * (0.92F - 0.5F * valley + 0.08F * broad.x);
        });
        if (!nodes.empty() && m_leaf.venation != Venation::Parallel && m_leaf.veinNet > 0) {
            const float cell =
                lerp(0.06F, 0.026F, m_leaf.veinNet) * std::min(std::sqrt(m_sprite.bounds.size().x / 0.6F), 1.0F);
            paintAreoles(key, cell, 1);
            paintAreoles(~key, 0.36F * cell, 0.55F);
        }
    }

    void wearPictures() const {
        const LeafOutline& outline = outlineOfVariant(m_leaf, m_request.variant);
        const float stretch = stretchOf(m_leaf, regionOf(outline));
        const auto toLeaf = [&](Vec2 drawn) { return outline.toLeafSpace(drawn) * Vec2(stretch, 1); };
        const QPointF origin = toQt(toLeaf(Vec2(0)));
        const QPointF right = toQt(toLeaf({pictureWidth, 0})) - origin;
        const QPointF down = toQt(toLeaf({0, pictureWidth})) - origin;
        const QTransform fromWidths =
            QTransform(right.x(), right.y(), down.x(), down.y(), origin.x(), origin.y()) * m_toPixels;
        const ScanImages& pictures = m_request.pictures;
        const QImage color = placed(pictures.color, fromWidths);
        const QImage normal = placed(pictures.normal, fromWidths);
        const auto placedMap = [&](const ScanChannel& map) { return placed(map.image, fromWidths, map.place); };
        const QImage opacity = placedMap(pictures.opacity);
        const QImage roughness = placedMap(pictures.roughness);
        const QImage height = placedMap(pictures.height);
        const QImage occlusion = placedMap(pictures.occlusion);
        const QImage translucency = placedMap(pictures.translucency);
        const auto valueOf = [](const QImage& map, int x, int y, float fallback) {
            return map.isNull() ? fallback : static_cast<float>(qGreen(map.pixel(x, y))) / 255;
        };

        Grid<float> light(m_size.x, m_size.y);
        Grid<float> relief(m_size.x, m_size.y);
        float meanLight = 0;
        float mostThrough = 1e-3F;
        float covered = 1e-6F;
        const glm::mat3 correction = correctionOf(m_leaf.scan);
        forEachCovered([&](int x, int y, LeafTexel& texel) {
            const Vec3 photo = Color::fromHex(color.pixel(x, y)).linear();
            texel.photographed = photo;
            texel.color = glm::clamp(correction * photo, 0.0F, 1.0F) * lerp(1.0F, valueOf(occlusion, x, y, 1), 0.5F);
            light(x, y) = photo.g;
            relief(x, y) = valueOf(height, x, y, 0);
            meanLight += photo.g * texel.coverage;
            mostThrough = std::max(mostThrough, valueOf(translucency, x, y, 0) * valueOf(opacity, x, y, 1));
            covered += texel.coverage;
        });
        meanLight = meanLight / covered + 1e-3F;
        const Grid<float>& depths = height.isNull() ? light : relief;
        const float depth = height.isNull() ? 0.002F / meanLight : -0.02F; // In leaf lengths.
        const Vec2 pictureRight = glm::normalize(outline.toLeafSpace(outline.stalk + Vec2(1, 0)));
        const Vec2 pictureUp = Vec2(-pictureRight.y, pictureRight.x) * (m_leaf.scan.normalsAreDirectX ? -1.0F : 1.0F);
        forEachCovered([&](int x, int y, LeafTexel& texel) {
            texel.coverage *= static_cast<float>(qAlpha(color.pixel(x, y))) / 255 * valueOf(opacity, x, y, 1);
            // In a photograph the veins are what is paler than the rest, and they lie low.
            const float vein = saturate(light(x, y) / meanLight - 1.1F);
            if (normal.isNull()) {
                const Vec2 slope(depths.clamped(x + 1, y) - depths.clamped(x - 1, y),
                                 depths.clamped(x, y - 1) - depths.clamped(x, y + 1));
                texel.lean = glm::clamp(slope * depth / m_pixel, -0.4F, 0.4F);
            } else {
                const Color stored = Color::fromHex(normal.pixel(x, y));
                const Vec3 tilt = normalOf({stored.red, stored.green, stored.blue, 0});
                texel.lean = (pictureRight * tilt.x + pictureUp * tilt.y) / std::max(tilt.z, 0.3F);
            }
            texel.roughness = valueOf(roughness, x, y, m_leaf.roughness + 0.15F * vein);
            // Scans hold the colour of the light that comes through, which is dim even where the most does.
            texel.translucency =
                translucency.isNull() ? 0.9F - 0.6F * vein : saturate(valueOf(translucency, x, y, 0) / mostThrough);
        });
    }

private:
    /// Sets each texel's coverage to the outline's before `visit` sees it.
    template <class Visit>
    void forEachCovered(const Visit& visit) const {
        for (int y = 0; y < m_size.y; ++y) {
            for (int x = 0; x < m_size.x; ++x) {
                if (m_coverage(x, y) > 0) {
                    m_sprite.texels(x, y).coverage = fromByte(m_coverage(x, y));
                    visit(x, y, m_sprite.texels(x, y));
                }
            }
        }
    }

    /// The closed cells into which the finest veins part a blade, too small to be worth growing.
    void paintAreoles(std::uint64_t key, float cell, float strength) const {
        const float pixel = std::max(m_pixel.x, m_pixel.y) / cell;
        strength *= saturate(2 - 6 * pixel) * saturate(4 * m_leaf.veinNet); // Fades before it would alias.
        if (strength <= 0) {
            return;
        }
        constexpr int across = 32;
        const TilingCells areoles(across, across, key);
        const float wall = 0.025F * m_leaf.veinWidth;
        const Vec3 veinColor = m_leaf.veinColor.linear();
        forEachCovered([&](int x, int y, LeafTexel& texel) {
            const auto [toWall, shade, fromMiddle] =
                areoles.at(glm::fract(m_sprite.pointAt((Vec2(x, y) + 0.5F) / Vec2(m_size)) / (across * cell)));
            const float line = strength * saturate((wall - toWall) / pixel + 0.6F);
            texel.color = lerp(texel.color * (1 - strength * (0.12F * toWall + 0.02F * shade)), veinColor, 0.2F * line);
            texel.lean += fromMiddle * (0.16F * strength * m_leaf.veinRelief);
            texel.translucency *= 1 - 0.25F * line;
        });
    }

    /// A vein under a pixel wide is drawn a pixel wide, and as much fainter.
    void drawVein(Vec2 from, const VeinNode& to, Grid<float>& veins) const {
        const float pixel = std::max(m_pixel.x, m_pixel.y);
        const float radius = std::max(to.radius, 0.6F * pixel);
        const float weight = to.radius / midribRadius(m_leaf);
        const float strength = to.radius / radius * std::min(2.1F * weight * std::sqrt(weight) + 0.1F, 1.0F);
        const Vec2 first = m_sprite.uvOf(from) * Vec2(m_size);
        const Vec2 last = m_sprite.uvOf(to.position) * Vec2(m_size);
        const glm::ivec2 low = glm::clamp(glm::min(first, last) - radius / m_pixel - 1.0F, Vec2(0), Vec2(m_size));
        const glm::ivec2 high = glm::clamp(glm::max(first, last) + radius / m_pixel + 2.0F, Vec2(0), Vec2(m_size));
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) {
                const Vec2 offset = (Vec2(x, y) + 0.5F - first) * m_pixel;
                const Vec2 run = (last - first) * m_pixel;
                const float inside =
                    saturate((radius - glm::length(offset - run * nearestShare(offset, Vec2(0), run))) / pixel + 0.5F);
                veins(x, y) = std::max(veins(x, y), inside * strength);
            }
        }
    }

    /// The piece of `picture` under the sprite. `fromWidths` maps the picture, taken as one unit wide, to pixels.
    [[nodiscard]] QImage placed(const QImage& picture, const QTransform& fromWidths,
                                std::optional<MapChannel> channel = {}) const {
        if (picture.isNull()) {
            return {};
        }
        QImage result(m_size.x, m_size.y, QImage::Format_ARGB32_Premultiplied);
        result.fill(Qt::transparent);
        const QTransform toSprite = QTransform::fromScale(1.0 / picture.width(), 1.0 / picture.width()) * fromWidths;
        const QRect piece = toSprite.inverted()
                                .mapRect(QRectF(result.rect()))
                                .intersected(picture.rect())
                                .toAlignedRect()
                                .adjusted(-1, -1, 1, 1) &
                            picture.rect();
        if (!piece.isEmpty()) {
            // QPainter skips texels when it shrinks, so most of the shrinking is done first.
            const qreal shrink = std::min(1.3 * std::sqrt(std::abs(toSprite.determinant())), 1.0);
            QPainter painter(&result);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.setTransform(toSprite);
            const QImage part = channel ? ScanChannel{picture.copy(piece), *channel}.grey() : picture.copy(piece);
            painter.drawImage(piece, part.scaled((piece.size() * shrink).expandedTo({2, 2}), Qt::IgnoreAspectRatio,
                                                 Qt::SmoothTransformation));
        }
        return result.convertToFormat(QImage::Format_ARGB32);
    }

    const SpriteRequest& m_request;
    const LeafSpec& m_leaf;
    LeafSprite& m_sprite;
    glm::ivec2 m_size;
    Vec2 m_pixel; // In leaf lengths.
    QTransform m_toPixels;
    Mask m_coverage;
};

} // namespace

void paintBlade(const SpriteRequest& request, LeafSprite& sprite) {
    const BladePainter painter(request, sprite);
    if (request.pictures.color.isNull()) {
        painter.paintVeins();
        ageBlade(request.leaf, request.variant, sprite);
    } else {
        painter.wearPictures();
    }
}

} // namespace coppice
