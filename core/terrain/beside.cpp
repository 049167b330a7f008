#include "core/terrain/beside.h"

#include "core/terrain/brushes.h"
#include "core/terrain/map_shapes.h"

namespace coppice {

std::unordered_map<int, Beside> samplesBeside(const Terrain& terrain, std::span<const Vec2> line, float reach,
                                              const CancelToken& cancel) {
    std::unordered_map<int, Beside> samples;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const float length = glm::distance(line[i], line[i + 1]);
        const int pieces = floorToInt(std::min(length / (2 * reach), 1e5F)) + 1;
        for (int piece = 0; piece < pieces && !cancel.isCancelled(); ++piece) {
            const Vec2 centre =
                lerp(line[i], line[i + 1], (static_cast<float>(piece) + 0.5F) / static_cast<float>(pieces));
            const float radius = reach + 0.5F * length / static_cast<float>(pieces);
            forSamplesWithin(terrain.heights, terrain.spacing, centre, radius, [&](int x, int z, float) {
                const Vec2 place = Vec2(x, z) * terrain.spacing;
                const Vec2 middle = nearestOnSegment(line[i], line[i + 1], place);
                const Beside here{glm::distance(place, middle), middle,
                                  (line[i + 1] - line[i]) / std::max(length, 1e-6F), i};
                if (here.distance < reach) {
                    Beside& nearest = samples.try_emplace(z * terrain.heights.width() + x, here).first->second;
                    nearest = here.distance < nearest.distance ? here : nearest;
                }
            });
        }
    }
    return samples;
}

} // namespace coppice
