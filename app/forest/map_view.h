#pragma once

#include "app/forest/forest_item.h"
#include "core/build/forest_asset.h"
#include "render/forest_view.h"

#include <QPainterPath>

#include "core/play/stand.h"
#include <span>

namespace coppice {

/// For the status bar and the probe.
QString coordinatesOf(const Vec3& point);

/// A forest as a picture shows it, for going between the picture and the map.
struct MapView {
    std::shared_ptr<const ForestAsset> forest; ///< Never null.
    ForestCamera camera;
    QSizeF size;

    [[nodiscard]] const Terrain& terrain() const { return *forest->terrain; }
    [[nodiscard]] Vec3 rayThrough(QPointF pixel) const;
    /// The place on the map under a pixel.
    [[nodiscard]] std::optional<Vec2> groundAt(QPointF pixel) const;
    /// The plant that is in front at a pixel, among those that `isWanted`.
    [[nodiscard]] std::optional<StandPlant> standPlantAt(QPointF pixel,
                                                         const std::function<bool(const StandPlant&)>& isWanted) const;
    /// Its variation, its biome or its prop.
    [[nodiscard]] std::optional<ForestItem> plantAt(QPointF pixel) const;

    /// Nothing for what is behind the eye, or far outside the picture.
    [[nodiscard]] std::optional<QPointF> pixelOf(const Vec3& point) const;
    [[nodiscard]] std::optional<QPointF> pixelOf(Vec2 place) const { return pixelOf(terrain().pointAt(place)); }
    [[nodiscard]] std::optional<QPointF> pixelOf(const Prop& prop) const;
    /// A line on the map as it lies on the ground, with gaps where it leaves the picture.
    [[nodiscard]] QPainterPath draped(std::span<const Vec2> line, bool isClosed) const;
    [[nodiscard]] QPainterPath ring(Vec2 centre, float radius) const;
};

} // namespace coppice
