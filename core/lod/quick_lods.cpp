#include "core/lod/quick_lods.h"

#include "core/base/random.h"
#include "core/lod/coarse_wood.h"
#include "core/lod/mesh_tools.h"
#include "core/lod/sprigs.h"
#include "core/plant/instancer/instanced.h"

#include <bit>

namespace coppice {
namespace {

/// With fewer, each card is seen for itself, as a palm's fronds are.
constexpr float leastCards = 220;
constexpr float leastCopies = 60;

/// The copies of a lower share are among those of a higher one, so that LODs cross-fade into their like.
bool isKept(float random, float share) {
    return Random(std::bit_cast<std::uint32_t>(random) + 7).unit() < share;
}

/// Less than would keep their area, since most of a crown's cards hide behind others.
float enlargementFor(float share) {
    return std::pow(share, -0.43F);
}

/// One of a plant's meshes of cards or fruit, for thinning as an export's are.
class Cards {
public:
    Cards(const Mesh& mesh, Role role)
        : m_model{.materials = {{.role = role}}, .lods = {{{{mesh, {0}}}}}},
          m_sprigs(sprigsOf(m_model, m_model.lods[0])) {}

    [[nodiscard]] Mesh thinned(float share) const {
        const Lod& whole = m_model.lods[0];
        const ThinnedSprigs kept(m_model, whole, m_sprigs, nullptr,
                                 static_cast<std::size_t>(share * static_cast<float>(whole.triangles())));
        // About a point toward its tip, so that a card spreads into the crown and the outline needs no measuring.
        constexpr float pivot = 1.25F;
        const float left = std::max(kept.share(), 0.01F);
        const Role role = m_model.materials[0].role;
        // Flowers are too sparse to hide each other, and so keep their whole area.
        const float scale =
            role == Role::Fruit ? 1 : (role == Role::Flower ? 1 / std::sqrt(left) : enlargementFor(left));
        const std::vector<Primitive> primitives = kept.primitives(scale, pivot);
        return primitives.empty() ? Mesh() : *primitives[0].mesh;
    }

private:
    Model m_model;
    std::vector<Sprig> m_sprigs;
};

/// The shape gives up what triangles it can. Leaves, flowers and fruit are then thinned for the rest.
Batch coarser(Batch batch, float share) {
    const Body& body = *batch.body;
    const auto triangles = static_cast<float>(body.shape.triangles());
    const std::size_t least = body.material.isCutOut ? 4 : 12;
    Mesh shape = decimatedSolid(body.shape, std::max(static_cast<std::size_t>(share * triangles), least));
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

std::shared_ptr<const Model> coarser(const std::shared_ptr<const Model>& solids, float share) {
    if (!solids) {
        return nullptr;
    }
    Model model = *solids;
    for (Primitive& primitive : model.lods[0].primitives) {
        primitive.mesh = decimated(
            primitive.mesh,
            std::max<std::size_t>(static_cast<std::size_t>(share * static_cast<float>(primitive.triangles())), 48),
            false);
    }
    return std::make_shared<const Model>(std::move(model));
}

} // namespace

std::array<PlantMesh, meshLods - 1> quickLodsOf(const PlantSpec& plant, const PlantMesh& full) {
    CoarseWood wood(plant, full);
    const auto cards = static_cast<float>(std::max<std::size_t>(full.skeleton.cards.size(), 1));
    const Cards foliage(full.foliage, Role::Foliage);
    const Cards flowers(full.flowers, Role::Flower);
    const Cards fruit(full.fruit, Role::Fruit);
    // Displacement and moss are for the nearest LOD alone.
    auto plainWood = static_cast<float>(full.plainWelds ? full.plainWelds->triangles() : 0);
    for (std::size_t corner = 0; corner < full.wood.indices.size(); corner += 3) {
        plainWood += (full.wood.vertices[full.wood.indices[corner]].traits & isWelded) == 0 ? 1.0F : 0.0F;
    }
    std::array<PlantMesh, meshLods - 1> meshes;
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const LodRule& rule = lodTable[i + 1];
        const float share = std::min(std::max(rule.cardShare, leastCards / cards), 1.0F);
        // A plant that is all wood has nothing else to show.
        const float woodShare = rule.woodShare * (full.foliage.triangles() == 0 ? 3.0F : 1.0F);
        wood.fit(std::max<std::size_t>(static_cast<std::size_t>(woodShare * plainWood), 120));
        meshes[i] = {.wood = wood.mesh(0.3F),
                     .foliage = foliage.thinned(share),
                     .flowers = flowers.thinned(share),
                     .fruit = fruit.thinned(square(share) + 0.2F),
                     .barks = full.barks,
                     .solids = coarser(full.solids, static_cast<float>(rule.trianglePercent) / 100)};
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
