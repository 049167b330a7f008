#include "core/asset/plant_model.h"

#include "core/asset/coat_materials.h"
#include "core/base/text.h"

namespace coppice {
namespace {

/// Adds `material` unless the model has its like, and returns its number.
std::size_t addMaterial(Model& model, Material material, const std::string& variant) {
    const auto like = std::ranges::find_if(model.materials, [&](const Material& other) {
        return other.role == material.role &&
               (other.maps == material.maps ||
                (other.maps->color == material.maps->color && other.maps->normal == material.maps->normal));
    });
    if (like != model.materials.end()) {
        return static_cast<std::size_t>(like - model.materials.begin());
    }
    if (std::ranges::find(model.materials, material.name, &Material::name) != model.materials.end()) {
        material.name += "_" + variant;
    }
    model.materials.push_back(std::move(material));
    return model.materials.size() - 1;
}

} // namespace

Result<Model> modelOf(const PlantAsset& asset, const CancelToken& cancel) {
    const PlantSpec& plant = asset.spec;
    Model model{plant.name.empty() ? "Plant" : plant.name, asset.mesh->height(), plant.response, {}, {}, {}};
    model.response.pace = windOn(plant, 0).pace;
    std::vector<Season> seasons;
    if (plant.exporting.hasAllSeasons) {
        auto named = namedSeasons();
        std::swap(named[0], named[1]); // Summer is the default.
        for (const NamedSeason& season : named) {
            model.variants.emplace_back(season.key);
            seasons.push_back(seasonOf(plant, {.year = season.year, .wet = plant.environment.wet}));
        }
    } else {
        seasons.push_back(seasonOf(plant, plant.environment));
    }
    for (CoatedMesh& coated : coatedMeshes(asset, *asset.mesh, seasons)) {
        Piece piece{std::move(coated.mesh), {}};
        for (std::size_t i = 0; i < seasons.size(); ++i) {
            if (cancel.isCancelled()) {
                return Error::cancelled();
            }
            piece.materials.push_back(addMaterial(model, materialOf(asset, coated.coat, seasons[i]),
                                                  model.variants.empty() ? "2" : model.variants[i]));
        }
        model.pieces.push_back(std::move(piece));
    }
    if (model.pieces.empty()) {
        return Error::badInput(
            translate("coppice", "the plant has nothing to export; add a part, or show a hidden one"));
    }
    return model;
}

} // namespace coppice
