#include "render/scene/falling.h"

#include "core/base/random.h"

namespace coppice {
namespace {

/// Each vertex's anchor is where its leaf hung, and its random number is the leaf's rank among those that fall.
Mesh fallingQuads(const PlantMesh& plant, std::size_t foliage, std::size_t most) {
    const std::vector<Vertex>& vertices = plant.foliage.vertices;
    Mesh quads;
    Random random(1);
    for (std::size_t i = 0; i < std::min(plant.skeleton.cards.size(), most) && !vertices.empty(); ++i) {
        const Vertex& source = vertices[random.bits() % vertices.size()];
        const float rank = random.unit();
        if (source.foliage != foliage) {
            continue;
        }
        const auto first = static_cast<std::uint32_t>(quads.vertices.size());
        const Vec3 place = glm::max(lerp(source.anchor, source.position, 0.6F), Vec3(-never, 0.01F, -never));
        for (const Vec2 uv : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 1), Vec2(1, 0)}) {
            Vertex& corner = quads.vertices.emplace_back(plainVertex(place, up, uv));
            corner.anchor = place;
            corner.random = rank;
        }
        quads.indices.insert(quads.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    return quads;
}

} // namespace

GpuLod uploadFalling(GpuStore& store, const PlantAsset& plant, std::size_t most) {
    Model model{.lods = {Lod()}};
    for (std::size_t foliage = 0; foliage < plant.materials.foliages.size() && !plant.model->isBaked(); ++foliage) {
        const SharedMesh quads = fallingQuads(*plant.mesh, foliage, most);
        const bool blooms = plant.materials.foliages[foliage].blossom && plant.mesh->flowers.triangles() > 0;
        for (const Role role : {Role::Foliage, Role::Flower}) {
            if (quads->triangles() > 0 && (role == Role::Foliage || blooms)) {
                model.lods[0].primitives.push_back({quads, {model.materials.size()}});
                model.materials.push_back(plant.materials.looseOf(foliage, role));
            }
        }
    }
    GpuLod primitives = store.upload(model, model.lods[0]);
    for (GpuPrimitive& primitive : primitives) {
        primitive.layer =
            primitive.material->source().role == Role::Flower ? gpu::Layer::FallingFlowers : gpu::Layer::FallingLeaves;
    }
    return primitives;
}

bool sheds(const FrameUniforms& frame) {
    return std::ranges::any_of(frame.foliages, [](const FoliageUniforms& foliage) {
        return foliage.shedding.leaves > 0 || foliage.shedding.flowers > 0;
    });
}

bool isInSeason(const GpuPrimitive& primitive, const FrameUniforms& frame) {
    const FoliageUniforms& foliage = frame.foliages[primitive.material->source().foliage];
    switch (primitive.layer) {
    case gpu::Layer::Flowers:
        return foliage.season.blossom > 0;
    case gpu::Layer::Fruit:
        return foliage.season.fruit > 0 && foliage.season.fruitFallen < 1;
    case gpu::Layer::FallingLeaves:
        return foliage.shedding.leaves > 0;
    case gpu::Layer::FallingFlowers:
        return foliage.shedding.flowers > 0;
    default:
        return true;
    }
}

} // namespace coppice
