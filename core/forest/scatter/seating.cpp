#include "core/forest/scatter/seating.h"

#include "core/terrain/waters.h"

namespace coppice {

Vec2 lieOf(const PlacedPlant& plant, const Variation& variation) {
    return onCircle(radians(-plant.yaw)) * (variation.length * plant.scale);
}

void seat(PlacedPlant& plant, const ForestLayer& layer, const CoverSpec& cover, const Terrain& terrain,
          GroundSample ground) {
    const Variation& variation = layer.variations[plant.variation];
    const Vec2 place = onMap(plant.position);
    Vec3 axis = variation.tilt > 0 ? glm::normalize(lerp(up, ground.normal, variation.tilt)) : up;
    if (variation.length > 0) { // It rests on both its ends.
        const Vec2 along = lieOf(plant, variation);
        const Vec2 across = 0.1F * Vec2(along.y, -along.x);
        const Vec3 normal =
            glm::cross(terrain.pointAt(place + along) - terrain.pointAt(place),
                       terrain.pointAt(place + 0.5F * along + across) - terrain.pointAt(place + 0.5F * along - across));
        axis = unitOr(normal, up);
    }
    if (layer.habitat == Habitat::Surface) {
        ground.height = std::max(ground.height, waterLevelAt(cover, terrain, place));
        axis = up;
    }
    plant.position.y = ground.height - variation.sink * plant.scale;
    plant.lean = {static_cast<std::int8_t>(roundToInt(127 * axis.x)),
                  static_cast<std::int8_t>(roundToInt(127 * axis.z))};
}

} // namespace coppice
