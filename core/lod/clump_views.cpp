#include "core/lod/clump_views.h"

#include "core/base/color.h"
#include "core/base/random.h"

namespace coppice {

std::array<ClumpView, 2> viewsOf(std::span<const Sprig> sprigs, std::span<const std::size_t> clump,
                                 const Vec3& crownCentre) {
    Vec3 middle(0);
    for (const std::size_t index : clump) {
        middle += sprigs[index].middle / static_cast<float>(clump.size());
    }
    // Mostly level, since a plant is mostly seen from the side.
    const Vec3 chance = Random(clump[0]).inCube() * 0.3F;
    const Vec3 outward = unitOr(unitOr((middle - crownCentre) * Vec3(1, 0.35F, 1), up) + chance + up * 0.15F, up);
    const Vec3 right = levelSide(outward);
    const Vec3 upward = glm::cross(outward, right);
    Vec3 squares(0);
    float count = 0;
    for (const std::size_t index : clump) {
        for (const Vertex& vertex : sprigs[index].parts[0].mesh.vertices) {
            const Vec3 offset = vertex.position - middle;
            const Vec3 own(glm::dot(offset, right), glm::dot(offset, upward), glm::dot(offset, outward));
            squares += own * own;
            count += 1;
        }
    }
    const Vec3 spread = glm::sqrt(squares / count + 1e-10F);
    return {
        {{clump, middle, right, upward, {spread.x, spread.y}}, {clump, middle, outward, upward, {spread.z, spread.y}}}};
}

Vec3 centreOf(std::span<const Sprig> sprigs) {
    Bounds crown;
    std::ranges::for_each(sprigs, [&](const Sprig& sprig) { crown.add(sprig.middle); });
    return crown.centre();
}

Vertex blendNear(std::span<const Sprig> sprigs, std::span<const std::size_t> clump, const Vec3& place, float reach) {
    Vec3 normal(0);
    Vec3 tint(0);
    Vec2 skyAndWeight(0);
    for (const std::size_t index : clump) {
        for (const Vertex& vertex : sprigs[index].parts[0].mesh.vertices) {
            const float weight = 1 / square(square(glm::distance(vertex.position, place) / reach) + 1) + 1e-12F;
            normal += vertex.normal * weight;
            tint += Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]) * (weight / 255);
            skyAndWeight += Vec2(fromByte(vertex.sky), 1) * weight;
        }
    }
    tint /= skyAndWeight.y;
    Vertex vertex = plainVertex(place, unitOr(normal / skyAndWeight.y, up));
    vertex.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
    vertex.sky = toByte(skyAndWeight.x / skyAndWeight.y);
    return vertex;
}

} // namespace coppice
