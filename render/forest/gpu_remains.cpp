#include "render/forest/gpu_remains.h"

#include "core/build/playground.h"

namespace coppice {
namespace {

using gpu::Layer;

struct Source {
    Layer layer;
    std::size_t material;
    bool isWood;
    Mesh mesh;
};

std::vector<Source> sourcesOf(const PlantMesh& mesh, Mesh fruit) {
    const auto of = [](Layer layer, Mesh own) {
        return Source{layer, static_cast<std::size_t>(layer), layer == Layer::Wood, std::move(own)};
    };
    return {of(Layer::Wood, mesh.wood), of(Layer::Fruit, std::move(fruit)), of(Layer::Flowers, mesh.flowers),
            of(Layer::Leaves, mesh.foliage)};
}

/// A model has no youth, so as a seedling it is only small.
std::vector<Source> sourcesOf(const Model& model, float scale) {
    std::vector<Source> sources;
    sources.reserve(model.levels[0].pieces.size());
    for (const Piece& piece : model.levels[0].pieces) {
        sources.push_back({layerOf(model.materialOf(piece)), PlantMaterials::firstOfModel + piece.materials[0],
                           isTimber(model, piece), placed(piece.mesh, {.scale = scale})});
    }
    return sources;
}

std::vector<Source> sourcesOf(const Prototype& plant, const Timber& timber, const Alteration& alteration,
                              std::size_t level, const PlantMesh* lifelong) {
    if (plant.asset.model) {
        return sourcesOf(*plant.asset.model, std::max(alteration.age.value_or(1), 0.02F));
    }
    if (!alteration.replacesPlant()) {
        return sourcesOf({}, fruitLeft(timber, alteration.picked));
    }
    if (alteration.age && lifelong != nullptr) {
        const PlantMesh young = plantAtAge(plant, *lifelong, *alteration.age);
        return sourcesOf(young, young.fruit);
    }
    // The coarse meshes are of the plant's full age.
    const bool isCoarse = level > 0 && timber.mesh == plant.asset.mesh;
    return sourcesOf(isCoarse ? *plant.coarse[level - 1] : *timber.mesh,
                     isCoarse ? Mesh() : fruitLeft(timber, alteration.picked));
}

} // namespace

GpuRemains::GpuRemains(const gpu::Device& device, const Prototype& source, const Stand& stand, Alteration of,
                       std::size_t ofLevel, const PlantMesh* lifelong)
    : alteration(std::move(of)), level(ofLevel) {
    const Timber& timber = stand.timberOf(alteration.plant);
    std::optional<Remains> remains;
    if (alteration.cut) {
        remains.emplace(timber, stand.siteOf(alteration.plant), alteration);
    }
    Mesh allFaces;
    for (auto& [layer, material, isWood, mesh] : sourcesOf(source, timber, alteration, level, lifelong)) {
        if (remains && isWood) {
            const CutWood stump = alteration.fall ? remains->stumpOf(mesh) : CutWood();
            CutWood rest = remains->ofWood(mesh);
            mesh = std::move(rest.bark);
            append(mesh, stump.bark);
            append(allFaces, stump.faces);
            append(allFaces, rest.faces);
        } else if (remains) {
            mesh = remains->ofCards(mesh);
        }
        if (mesh.triangles() > 0) {
            bounds.add(mesh.bounds);
            parts.push_back({layer, material, GpuMesh::of(device, mesh)});
        }
    }
    if (allFaces.triangles() > 0) {
        faces = GpuMesh::of(device, allFaces);
    }
}

} // namespace coppice
