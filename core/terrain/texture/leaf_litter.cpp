#include "core/terrain/texture/leaf_litter.h"

#include "core/base/random.h"
#include "core/image/tiling_noise.h"
#include <glm/vec4.hpp>

namespace coppice {
namespace {

constexpr float metresAcross = 3.2F;
constexpr int leaves = 9000;

} // namespace

GroundTexture paintLeafLitter(int side) {
    Grid<glm::vec4> floor(side, side, {0.035F, 0.026F, 0.016F, 0.1F});
    Random random(keyOfText("leaf litter"));
    const float texelsAMetre = static_cast<float>(side) / metresAcross;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const Vec3 place = random.inCube();
        const Vec3 chance = random.inCube() * 0.5F + 0.5F;
        const Vec2 centre = Vec2(place) * static_cast<float>(side);
        const Vec2 along = onCircle(pi * place.z);
        const float half = lerp(0.025F, 0.055F, chance.x) * texelsAMetre;
        // Those that lie on top are the newest, and the least decayed.
        const float height = static_cast<float>(leaf) / leaves;
        const Vec3 color = lerp(Vec3(0.135F, 0.088F, 0.048F), Vec3(0.25F, 0.19F, 0.105F), square(chance.y)) *
                           lerp(0.45F, 1.2F, height * chance.z);
        const int reach = roundToInt(1.3F * half) + 1;
        for (int y = floorToInt(centre.y) - reach; y <= floorToInt(centre.y) + reach; ++y) {
            for (int x = floorToInt(centre.x) - reach; x <= floorToInt(centre.x) + reach; ++x) {
                const Vec2 offset = (Vec2(x, y) - centre) / half;
                const float across = offset.x * along.y - offset.y * along.x;
                const float inside = (0.55F * (1 - square(glm::dot(offset, along))) - std::abs(across)) * half;
                glm::vec4& texel = floor(x & (side - 1), y & (side - 1));
                texel *= glm::vec4(Vec3(1 - 0.3F * saturate(0.5F * inside + 1)), 1);
                texel = lerp(texel, glm::vec4(color * (across > 0 ? 1.1F : 0.85F), 0.2F + 0.65F * height * chance.z),
                             saturate(inside + 0.5F));
            }
        }
    }
    const Grid<float> moss = tilingNoise(side, keyOfText("moss"), {9, 9, 5, 0.8F});
    GroundTexture litter{Image(side, side), Vec3(0), metresAcross};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec3 color = lerp(Vec3(floor(x, y)), Vec3(0.06F, 0.085F, 0.02F) * (0.6F + 0.7F * random.unit()),
                                    0.7F * smoothStep(0.1F, 0.6F, moss(x, y) - 0.6F * floor(x, y).a + 0.2F));
            litter.color(x, y) = colorPixel(color, floor(x, y).a);
            litter.mean += color / static_cast<float>(side * side);
        }
    }
    return litter;
}

} // namespace coppice
