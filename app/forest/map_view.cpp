#include "app/forest/map_view.h"

#include "core/build/playground.h"
#include <QCoreApplication>
#include <QLocale>

namespace coppice {
namespace {

float aspectOf(QSizeF size) {
    return static_cast<float>(size.width() / size.height());
}

} // namespace

QString coordinatesOf(const Vec3& point) {
    const auto metres = [](float length) { return QLocale().toString(static_cast<double>(length), 'f', 1); };
    return QCoreApplication::translate("coppice", "X %1   Z %2   Height %3 m")
        .arg(metres(point.x), metres(point.z), metres(point.y));
}

Vec3 MapView::rayThrough(QPointF pixel) const {
    return camera.rayThrough(Vec2(pixel.x() / size.width(), pixel.y() / size.height()), aspectOf(size));
}

std::optional<Vec2> MapView::groundAt(QPointF pixel) const {
    const std::optional<Vec3> point = terrain().hit(camera.eye, rayThrough(pixel));
    return point ? std::optional(onMap(*point)) : std::nullopt;
}

std::optional<StandPlant> MapView::standPlantAt(QPointF pixel,
                                                const std::function<bool(const StandPlant&)>& isWanted) const {
    const Vec3 ray = rayThrough(pixel);
    const std::optional<Vec3> ground = terrain().hit(camera.eye, ray);
    const Stand& stand = *forest->stand->get();
    const std::optional<TrunkHit> hit =
        stand.castOnCrowns(camera.eye, ray, ground ? glm::distance(*ground, camera.eye) : never,
                           {[&](std::uint32_t plant) { return isWanted(stand[plant]); }});
    return hit ? std::optional(stand[hit->trunk]) : std::nullopt;
}

std::optional<ForestItem> MapView::plantAt(QPointF pixel) const {
    const std::optional<StandPlant> plant = standPlantAt(pixel, [](const StandPlant&) { return true; });
    if (!plant) {
        return std::nullopt;
    }
    const ForestSpec& spec = forest->spec;
    if (plant->layer == spec.layers.size()) {
        return ForestItem{ForestItem::Kind::Prop, plant->placed.variation};
    }
    const auto biome = std::ranges::find(spec.biomes, spec.layers[plant->layer].biome, &BiomeLink::name);
    return biome != spec.biomes.end()
               ? ForestItem{ForestItem::Kind::Biome, static_cast<int>(biome - spec.biomes.begin())}
               : ForestItem{ForestItem::Kind::Variation, plant->layer, plant->placed.variation};
}

std::optional<QPointF> MapView::pixelOf(const Vec3& point) const {
    const std::optional<Vec2> share = camera.shareOf(point, aspectOf(size));
    if (!share || glm::length(*share - 0.5F) > 6) {
        return std::nullopt;
    }
    return QPointF(static_cast<double>(share->x) * size.width(), static_cast<double>(share->y) * size.height());
}

std::optional<QPointF> MapView::pixelOf(const Prop& prop) const {
    return pixelOf(terrain().pointAt({prop.x, prop.z}) + up * prop.lift);
}

QPainterPath MapView::draped(std::span<const Vec2> line, bool isClosed) const {
    QPainterPath path;
    bool isDrawing = false;
    const auto reach = [&](Vec2 place) {
        const std::optional<QPointF> pixel = pixelOf(place);
        if (pixel) {
            isDrawing ? path.lineTo(*pixel) : path.moveTo(*pixel);
        }
        isDrawing = pixel.has_value();
    };
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Vec2 next = i + 1 < line.size() ? line[i + 1] : line[isClosed ? 0 : i];
        const float steps = std::clamp(std::ceil(glm::distance(line[i], next) / (3 * terrain().spacing)), 1.0F, 48.0F);
        for (int step = 0; step < roundToInt(steps); ++step) {
            reach(lerp(line[i], next, static_cast<float>(step) / steps));
        }
    }
    if (isClosed && !line.empty()) {
        reach(line.front());
    }
    return path;
}

QPainterPath MapView::ring(Vec2 centre, float radius) const {
    std::array<Vec2, 48> circle{};
    for (std::size_t i = 0; i < circle.size(); ++i) {
        circle[i] = centre + radius * onCircle(fullTurn * static_cast<float>(i) / circle.size());
    }
    return draped(circle, true);
}

} // namespace coppice
