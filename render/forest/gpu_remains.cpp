#include "render/forest/gpu_remains.h"

#include "core/build/live_model.h"
#include "core/build/playground.h"

namespace coppice {
namespace {

/// One level of the plant before any cut, with the fruit that is left on it.
Model uncutModelOf(const Prototype& plant, const Timber& timber, const Alteration& alteration, std::size_t level,
                   const PlantMesh* lifelong, float forestAge) {
    const PlantAsset& asset = plant.asset;
    Model model = *asset.model;
    if (model.isBaked()) { // It has no youth, so as a seedling it is only small.
        for (Piece& piece : model.levels[0].pieces) {
            piece.mesh = placed(piece.mesh, {.scale = std::max(alteration.age.value_or(1), 0.02F)});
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
        model.levels = {model.levels[std::min(level, model.levels.size() - 1)]};
    }
    std::vector<Piece>& pieces = model.levels[0].pieces;
    std::erase_if(pieces, [&](const Piece& piece) { return model.materialOf(piece).is<FruitShading>(); });
    if (isYoung || level == 0) {
        std::ranges::move(model.adopt(fruit).pieces, std::back_inserter(pieces));
    }
    return model;
}

} // namespace

GpuRemains::GpuRemains(GpuStore& store, const Prototype& source, const Material& endGrain, const Stand& stand,
                       Alteration of, std::size_t ofLevel, const PlantMesh* lifelong, float forestAge)
    : alteration(std::move(of)), level(ofLevel) {
    const Timber& timber = stand.timberOf(alteration.plant);
    Model model = uncutModelOf(source, timber, alteration, level, lifelong, forestAge);
    Level& left = model.levels[0];
    Mesh allFaces;
    if (alteration.cut) {
        const Remains remains(timber, stand.siteOf(alteration.plant), alteration);
        for (Piece& piece : left.pieces) {
            if (!isTimber(model, piece)) {
                piece.mesh = remains.ofCards(piece.mesh);
                continue;
            }
            const CutWood stump = alteration.fall ? remains.stumpOf(piece.mesh) : CutWood();
            CutWood rest = remains.ofWood(piece.mesh);
            append(rest.bark, stump.bark);
            piece.mesh = std::move(rest.bark);
            append(allFaces, stump.faces);
            append(allFaces, rest.faces);
        }
    }
    std::erase_if(left.pieces, [](const Piece& piece) { return piece.triangles() == 0; });
    bounds = left.bounds();
    pieces = store.upload(model, left);
    if (allFaces.triangles() > 0) {
        faces = store.upload(Model{.materials = {endGrain}}, Level{{{std::move(allFaces), {0}}}});
    }
}

} // namespace coppice
