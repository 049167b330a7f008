#include "render/scene/gpu_remains.h"

#include "core/build/live_model.h"
#include "core/build/playground.h"

namespace coppice {
namespace {

/// One LOD of the plant before any cut, with the fruit that is left on it.
Model uncutModelOf(const Prototype& plant, const Timber& timber, const Alteration& alteration, std::size_t lod,
                   const PlantMesh* lifelong, float forestAge) {
    const PlantAsset& asset = plant.asset;
    Model model = *asset.model;
    if (model.isBaked()) { // It has no youth, so as a seedling it is only small.
        for (Primitive& primitive : model.lods[0].primitives) {
            primitive.mesh = placed(primitive.mesh, {.scale = std::max(alteration.age.value_or(1), 0.02F)});
        }
        return model;
    }
    Model fruit = liveModelOf(asset, PlantMesh{.fruit = fruitLeft(timber, alteration.picked)});
    if (!alteration.replacesPlant()) {
        return fruit;
    }
    if (alteration.age && lifelong != nullptr) {
        return flattened(liveModelOf(asset, plantAtAge(plant, *lifelong, *alteration.age)));
    }
    const bool isYoung = forestAge < 1 && lifelong != nullptr;
    if (isYoung) {
        model = flattened(liveModelOf(asset, plantAtAge(plant, *lifelong, forestAge)));
    } else {
        model.lods = {model.lods[std::min(lod, model.lods.size() - 1)]};
    }
    std::vector<Primitive>& primitives = model.lods[0].primitives;
    std::erase_if(primitives,
                  [&](const Primitive& primitive) { return model.materialOf(primitive).is<FruitShading>(); });
    if (isYoung || lod == 0) {
        std::ranges::move(model.adopt(fruit).primitives, std::back_inserter(primitives));
    }
    return model;
}

} // namespace

GpuRemains::GpuRemains(GpuStore& store, const Prototype& source, const Material& endGrain, const Stand& stand,
                       Alteration of, std::size_t ofLod, const PlantMesh* lifelong, float forestAge)
    : alteration(std::move(of)), lod(ofLod) {
    const Timber& timber = stand.timberOf(alteration.plant);
    Model model = uncutModelOf(source, timber, alteration, lod, lifelong, forestAge);
    Lod& left = model.lods[0];
    Mesh allFaces;
    if (alteration.cut) {
        const Remains remains(timber, stand.siteOf(alteration.plant), alteration);
        const auto cut = [&](const Mesh& wood) {
            const CutWood stump = alteration.fall ? remains.stumpOf(wood) : CutWood();
            CutWood rest = remains.ofWood(wood);
            append(rest.bark, stump.bark);
            append(rest.faces, stump.faces);
            return rest;
        };
        Mesh solid; // In one piece, so that a face is whole where two materials meet at its rim.
        for (Primitive& primitive : left.primitives) {
            if (!isTimber(model, primitive)) {
                primitive.mesh = remains.ofCards(primitive.mesh);
                continue;
            }
            append(solid, isSnow(model.materialOf(primitive)) ? Mesh() : *primitive.mesh);
            primitive.mesh = cut(primitive.mesh).bark;
        }
        allFaces = cut(solid).faces;
    }
    std::erase_if(left.primitives, [](const Primitive& primitive) { return primitive.triangles() == 0; });
    bounds = left.bounds();
    primitives = store.upload(model, left);
    if (allFaces.triangles() > 0) {
        faces = store.upload(Model{.materials = {endGrain}}, Lod{{{std::move(allFaces), {0}}}});
    }
}

} // namespace coppice
