#pragma once

#include "core/base/cancel.h"
#include "core/terrain/terrain.h"
#include "core/terrain/terrain_spec.h"

#include <span>

namespace coppice {

/// Calls `visit(x, z, distance)` for each sample within `radius` of `centre`, on a map with `spacing` metres between
/// its samples.
template <class T, class Visit>
void forSamplesWithin(const Grid<T>& map, float spacing, Vec2 centre, float radius, const Visit& visit) {
    const Vec2 last(map.width() - 1, map.height() - 1);
    const glm::ivec2 from(glm::clamp((centre - radius) / spacing, Vec2(0), last));
    const glm::ivec2 to(glm::clamp((centre + radius) / spacing, Vec2(0), last));
    for (int z = from.y; z <= to.y; ++z) {
        for (int x = from.x; x <= to.x; ++x) {
            if (const float distance = glm::distance(Vec2(x, z) * spacing, centre); distance <= radius) {
                visit(x, z, distance);
            }
        }
    }
}

/// Whether it changes heights or holes.
bool sculpts(const Stroke& stroke);

/// Applies the dabs of a stroke that `sculpts`, from `firstDab` on.
void sculpt(Terrain& terrain, const Stroke& stroke, std::size_t firstDab, const CancelToken& cancel);

/// `splat` with `share` of it given over to `ground`. Of three textures, the faintest goes.
Splat mixedWith(Splat splat, std::uint8_t ground, float share);

/// Applies a `Brush::Ground` stroke.
void paintGround(Terrain& terrain, const Stroke& stroke, const CancelToken& cancel);

/// What `Brush::Density` has left of one layer.
class PaintedDensity {
public:
    PaintedDensity(std::span<const Stroke> strokes, const std::string& layer, Vec2 size, float unpainted,
                   const CancelToken& cancel);

    /// From 0 to 1.
    [[nodiscard]] float at(Vec2 place) const;

private:
    Grid<float> m_shares; // Empty if no stroke names the layer.
    float m_spacing;
    float m_unpainted;
};

} // namespace coppice
