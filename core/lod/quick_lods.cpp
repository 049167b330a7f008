#include "core/lod/quick_lods.h"

#include "core/base/random.h"
#include "core/lod/mesh_tools.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/mesh/coarse_wood.h"

#include <bit>

namespace coppice {
namespace {

/// With fewer, each card is seen for itself, as a palm's fronds are.
constexpr float leastCards = 220;
constexpr float leastCopies = 60;

/// The cards of a lower share are among those of a higher one, so that LODs cross-fade into their like.
bool isKept(float random, float share) {
    return Random(std::bit_cast<std::uint32_t>(random) + 7).unit() < share;
}

/// Less than would keep their area, since most of a crown's cards hide behind others.
float enlargementFor(float share) {
    return std::pow(share, -0.43F);
}

Mesh keptCards(const Mesh& cards, float share) {
    return trianglesOf(cards, [&](std::span<const std::uint32_t, 3> corners) {
        return isKept(cards.vertices[corners[0]].random, share);
    });
}

Mesh thinned(const Mesh& cards, float share) {
    Mesh mesh = keptCards(cards, share);
    const float scale = enlargementFor(share);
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

/// The shape gives up what triangles it can. Leaves, flowers and fruit are then thinned for the rest.
Batch coarser(Batch batch, float share) {
    const Body& body = *batch.body;
    const auto triangles = static_cast<float>(body.shape.triangles());
    const std::size_t least = body.material.isCutOut ? 4 : 12;
    Mesh shape = decimated(body.shape, std::max(static_cast<std::size_t>(share * triangles), least), false);
    if (shape.triangles() == 0) {
        shape = body.shape;
    }
    const float affordable = share * triangles / static_cast<float>(shape.triangles());
    const float kept = std::max(affordable, leastCopies / static_cast<float>(batch.instances.size()));
    if (const Role role = body.material.role; kept < 1 && role != Role::Wood && role != Role::Other) {
        std::erase_if(batch.instances, [kept](const Instance& instance) { return !isKept(instance.random, kept); });
        for (Instance& instance : batch.instances) {
            instance.pose.scale *= enlargementFor(kept);
        }
    }
    batch.body = std::make_shared<const Body>(Body{std::move(shape), body.material});
    batch.clip = nullptr;
    return batch;
}

} // namespace

std::array<PlantMesh, meshLods - 1> quickLodsOf(const PlantSpec& plant, const PlantMesh& full) {
    CoarseWood wood(plant, full);
    const auto cards = static_cast<float>(std::max<std::size_t>(full.skeleton.cards.size(), 1));
    std::array<PlantMesh, meshLods - 1> meshes;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const LodRule& rule = lodTable[i + 1];
        const float share = std::min(std::max(rule.cardShare, leastCards / cards), 1.0F);
        // A plant that is all wood has nothing else to show.
        const float woodShare = rule.woodShare * (full.foliage.triangles() == 0 ? 3.0F : 1.0F);
        wood.fit(std::max<std::size_t>(static_cast<std::size_t>(woodShare * static_cast<float>(full.wood.triangles())),
                                       120));
        meshes[i] = {.wood = wood.mesh(0.3F),
                     .foliage = thinned(full.foliage, share),
                     .flowers = thinned(full.flowers, share),
                     .fruit = keptCards(full.fruit, square(share) + 0.2F),
                     .barks = full.barks};
        if (full.instanced) {
            Instanced bodies;
            for (const Batch& batch : full.instanced->batches) {
                bodies.batches.push_back(coarser(batch, static_cast<float>(rule.trianglePercent) / 100));
            }
            attach(std::move(bodies), meshes[i]);
        }
    }
    return meshes;
}

} // namespace coppice
