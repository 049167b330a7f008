#include "core/plant/mesh/coarse_plant.h"

#include "core/base/random.h"
#include "core/plant/mesh/coarse_wood.h"

#include <bit>

namespace coppice {
namespace {

constexpr std::array cardShares{0.46F, 0.2F};
constexpr std::array woodShares{0.2F, 0.06F};
/// With fewer, each card is seen for itself, as a palm's fronds are.
constexpr float leastCards = 220;

/// The cards of a lower share are among those of a higher one, so that levels cross-fade into their like.
Mesh keptCards(const Mesh& cards, float share) {
    return trianglesOf(cards, [&](std::span<const std::uint32_t, 3> corners) {
        return Random(std::bit_cast<std::uint32_t>(cards.vertices[corners[0]].random) + 7).unit() < share;
    });
}

Mesh thinned(const Mesh& cards, float share) {
    Mesh mesh = keptCards(cards, share);
    // Less than would keep their area, since most of a crown's cards hide behind others.
    const float scale = std::pow(share, -0.43F);
    for (auto first = mesh.vertices.begin(); first != mesh.vertices.end();) {
        const auto end = std::find_if(first, mesh.vertices.end(),
                                      [random = first->random](const Vertex& other) { return other.random != random; });
        Vec3 middle(0);
        std::for_each(first, end, [&](const Vertex& vertex) { middle += vertex.position; });
        // About a point toward its tip, so that it spreads into the crown and leaves the outline alone.
        const Vec3 pivot = lerp(first->anchor, middle / static_cast<float>(end - first), 1.25F);
        for (; first != end; ++first) {
            first->position = lerp(pivot, first->position, scale);
        }
    }
    updateBounds(mesh);
    return mesh;
}

} // namespace

std::array<PlantMesh, 2> coarseMeshesOf(const PlantSpec& plant, const PlantMesh& full, float tilesPerMetre) {
    CoarseWood wood(plant, full, tilesPerMetre);
    const auto cards = static_cast<float>(std::max<std::size_t>(full.skeleton.cards.size(), 1));
    std::array<PlantMesh, 2> meshes;
    for (std::size_t level = 0; level < meshes.size(); ++level) {
        const float share = std::min(std::max(cardShares[level], leastCards / cards), 1.0F);
        // A plant that is all wood has nothing else to show.
        const float woodShare = woodShares[level] * (full.foliage.triangles() == 0 ? 3.0F : 1.0F);
        wood.fit(std::max<std::size_t>(static_cast<std::size_t>(woodShare * static_cast<float>(full.wood.triangles())),
                                       120));
        meshes[level] = {{},
                         wood.mesh(0.3F),
                         thinned(full.foliage, share),
                         thinned(full.flowers, share),
                         keptCards(full.fruit, square(share) + 0.2F)};
    }
    return meshes;
}

} // namespace coppice
