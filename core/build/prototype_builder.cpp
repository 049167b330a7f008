#include "core/build/prototype_builder.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/build/live_model.h"
#include "core/build/plant_model.h"
#include "core/forest/forms.h"
#include "core/formats/images/image_files.h"
#include "core/lod/imported_model.h"
#include "core/lod/quick_lods.h"
#include "core/plant/spec/plant_weather.h"
#include "core/project/plants/plant_files.h"
#include "core/project/used_files.h"

namespace coppice {
namespace {

/// Of all the different meshes together. Each plant may be within its own limit, and the lot not fit into memory.
constexpr std::size_t mostPrototypeTriangles = 2 * limits::triangles;

PrototypeKey speciesKeyOf(const PrototypeKey& key) {
    return {.plant = key.plant, .barkImage = key.barkImage, .leafImage = key.leafImage, .fate = key.fate};
}

/// One variant of one variation that has plants.
struct Demand {
    PrototypeKey key;
    std::size_t layer;
    std::size_t variation;
    int variant;
    bool leads = false; ///< It is its variation's commonest, and stands in for the others until they have grown.
};

/// The leading ones come first. Also gives `prototypes` their table, with no plant in it.
std::vector<Demand> demandsOf(const ForestSpec& forest, const Placements& placements, Prototypes& prototypes) {
    std::vector<Demand> demands;
    for (std::size_t layer = 0; layer <= forest.layers.size(); ++layer) {
        std::vector<std::vector<int>>& table = prototypes.indices.emplace_back();
        table.resize(layer < forest.layers.size() ? forest.layers[layer].variations.size() : forest.props.size());
        for (std::size_t number = 0; number < table.size(); ++number) {
            table[number].resize(static_cast<std::size_t>(variationOf(forest, layer, number).seeds) * formCount);
        }
        for (const Sector& sector : placements.sectors) {
            for (const PlacedPlant& plant : sector.layers[layer]) {
                table[plant.variation][plant.variant] += 1;
            }
        }
        for (std::size_t number = 0; number < table.size(); ++number) {
            const auto commonest = std::ranges::max_element(table[number]) - table[number].begin();
            for (int variant = 0; variant < std::ssize(table[number]); ++variant) {
                if (std::exchange(table[number][variant], Prototypes::none) > 0) {
                    demands.push_back(
                        {keyOf(forest, layer, number, variant), layer, number, variant, variant == commonest});
                }
            }
        }
    }
    std::ranges::stable_partition(demands, &Demand::leads);
    return demands;
}

std::shared_ptr<const PlantMesh> rooted(PlantMesh mesh, const PlantSpec& plant) {
    sinkFoot(mesh.wood, 1 / plant.wood.barkSize);
    return std::make_shared<const PlantMesh>(std::move(mesh));
}

/// Roots a grown plant, and gives it the model that the forest repeats.
void finishModel(PlantAsset& plant, ForestUse use) {
    const std::shared_ptr<const PlantMesh> unrooted = std::exchange(plant.mesh, rooted(*plant.mesh, plant.spec));
    Model model = liveModelOf(plant, plant.mesh);
    if (use == ForestUse::Drawing) {
        for (PlantMesh& coarse : quickLodsOf(plant.spec, *unrooted)) {
            model.lods.push_back(model.adopt(liveModelOf(plant, rooted(std::move(coarse), plant.spec))));
        }
        model = flattened(std::move(model)); // The plant itself is the instance.
    }
    plant.model = std::make_shared<const Model>(std::move(model));
}

/// Any state but standing exists only as it is exported.
Status bakeState(PlantAsset& plant, const CancelToken& cancel) {
    const PlantState state = plant.spec.exporting.state;
    if (!plant.model->isBaked() && state != PlantState::Fallen && state != PlantState::Logs) {
        plant.mesh = rooted(*plant.mesh, plant.spec);
    }
    plant.spec.exporting.backFaces = BackFaces::TwoSided; // The forest's export doubles them.
    plant.spec.exporting.isOneDraw = false;
    Result<Model> model = plant.mesh->triangles() == 0 ? Model{.lods = {Lod()}} : modelOf(plant, false, cancel);
    if (!model && state == PlantState::Burnt) { // A fire leaves nothing of a fern.
        model = Model{.lods = {Lod()}};
    }
    TRY(model);
    plant.spec.response.lean = model->response.lean;
    plant.spec.response.sway = model->response.sway;
    plant.spec.response.flutter = model->response.flutter;
    plant.spec.exporting = {};
    plant.mesh = std::make_shared<const PlantMesh>(plantMeshOf(*model));
    plant.model = std::make_shared<const Model>(std::move(*model));
    return {};
}

/// The plant as the forest's export has it, in place of each LOD that is over the budget.
std::shared_ptr<const Prototype> withinBudget(const Prototype& whole, const ForestSpec& forest,
                                              const CancelToken& cancel) {
    Prototype plant = whole;
    PlantAsset asset = whole.asset;
    asset.spec.environment = seasonAlone(forest.environment);
    // One that cannot meet the budget is shown whole, and the export names it.
    if (const Result<Model> shipped = shippedModelOf(asset, forest.exporting.triangles, cancel, Mips::Ours)) {
        Model model = *whole.asset.model;
        const Lod lod = model.adopt(*shipped);
        for (Lod& own : model.lods) {
            if (std::cmp_greater(own.triangles(), forest.exporting.triangles)) {
                own = lod;
            }
        }
        plant.asset.model = std::make_shared<const Model>(std::move(model));
    }
    return std::make_shared<const Prototype>(std::move(plant));
}

/// The mesh that a demand comes to.
PrototypeKey meshKeyOf(PrototypeKey key, const Result<PlantSpec>& plant, const ForestSpec& forest, ForestUse use) {
    if (plant && !plant->model.file.empty()) { // A model has one shape.
        std::tie(key.seed, key.age, key.form) = std::tuple(0, 1.0F, Form::Open);
    } else if (use == ForestUse::Export) {
        key.age *= forest.age;
    }
    key.windAnswer = use == ForestUse::Export ? PrototypeKey().windAnswer : key.windAnswer;
    return key;
}

std::string tooManyMeshes(std::size_t needed) {
    return fill(translate("coppice", "the forest needs %1 different meshes, past the limit of %2, so plants would be "
                                     "left out; use fewer seeds, ages or variations"),
                {std::to_string(needed), std::to_string(limits::forestModels)});
}

std::string tooManyTriangles() {
    return fill(translate("coppice", "the forest's different meshes pass the limit of %1 triangles, so plants would be "
                                     "left out; use fewer seeds, ages or variations"),
                {std::to_string(mostPrototypeTriangles)});
}

} // namespace

PrototypeBuilder::Species& PrototypeBuilder::speciesOf(const PrototypeKey& key, const ForestSpec& forest,
                                                       const ForestAssetBuilder::Request& request) {
    const auto [entry, isNew] = m_species.try_emplace(speciesKeyOf(key));
    Species& species = entry->second;
    const Result<QString> path = locatePlant(QString::fromStdString(key.plant));
    const std::string stamp = path ? fileStamp(path->toStdString()) : std::string();
    if (std::exchange(species.stamp, stamp) != stamp || isNew) {
        species.stored = path ? loadPlantFile(*path) : path.error();
    }
    const auto edited = request.edited.find(key.plant);
    Result<PlantSpec> spec = edited == request.edited.end() ? species.stored : edited->second;
    std::string stamps;
    if (spec) {
        spec = suited(*spec, key, forest);
    }
    if (spec) {
        // The renderer gives a standing plant the forest's weather, so that a change of it grows nothing again.
        spec->environment = request.use == ForestUse::Export ? forest.environment : spec->environment;
        for (const QString& file : filesReadBy(*spec)) {
            stamps += fileStamp(file.toStdString());
        }
    }
    if (std::exchange(species.imageStamps, stamps) != stamps || !spec || !species.spec || *spec != *species.spec) {
        species.plants.clear();
    }
    species.spec = std::move(spec);
    return species;
}

Result<std::shared_ptr<const Prototype>> PrototypeBuilder::grow(Species& species, const PrototypeKey& key,
                                                                const ForestSpec& forest, ForestUse use,
                                                                const CancelToken& cancel) {
    PlantSpec spec = individualOf(*species.spec, key);
    spec.response.lean *= key.windAnswer[0];
    spec.response.pace *= key.windAnswer[1];
    Grown& grown = species.plants[key];
    std::shared_ptr<const Prototype>& kept = grown.whole;
    if (!kept) {
        Result<PlantAsset> asset = species.builder.build(spec, cancel);
        if (!asset) {
            return asset.error().at(key.plant);
        }
        Prototype plant{
            .key = key, .asset = std::move(*asset), .isAltered = spec.exporting.state != PlantState::Standing};
        if (plant.isAltered) {
            TRY(blaming(key.plant, bakeState(plant.asset, cancel)));
        } else if (!plant.asset.model->isBaked()) {
            finishModel(plant.asset, use);
        }
        plant.asset.lifelong = nullptr;
        plant.asset.growth = nullptr;
        kept = std::make_shared<const Prototype>(std::move(plant));
    }
    if (use == ForestUse::Drawing && forest.age < 1 && !kept->lifelong && !kept->asset.model->isBaked() &&
        !kept->isAltered) {
        spec.age = 0;
        const Result<PlantAsset> seedling = species.builder.build(spec, cancel);
        if (!seedling) {
            return seedling.error().at(key.plant);
        }
        Prototype plant = *kept;
        plant.lifelong = rooted(*seedling->lifelong, spec);
        kept = std::make_shared<const Prototype>(std::move(plant));
    }
    const int budget = forest.exporting.triangles;
    if (use != ForestUse::Drawing || budget == 0 || std::cmp_less_equal(kept->asset.mesh->triangles(), budget)) {
        return kept;
    }
    if (const std::tuple settings(kept, budget, seasonAlone(forest.environment)); settings != grown.budgetedFor) {
        const std::shared_ptr<const Prototype> budgeted = withinBudget(*kept, forest, cancel);
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        grown.budgeted = budgeted;
        grown.budgetedFor = settings;
    }
    return grown.budgeted;
}

Result<Prototypes> PrototypeBuilder::build(const ForestSpec& forest, const Placements& placements,
                                           const ForestAssetBuilder::Request& request, const Progress& showProgress,
                                           std::vector<std::string>& warnings, const CancelToken& cancel) {
    Prototypes prototypes;
    const std::vector<Demand> demands = demandsOf(forest, placements, prototypes);
    std::map<PrototypeKey, Species*> inUse;
    // All that can be known before anything grows comes first, so that a refusal is quick.
    std::vector<PrototypeKey> keys;
    std::vector<std::string> missing;
    for (const Demand& demand : demands) {
        Species*& species = inUse[speciesKeyOf(demand.key)];
        if (species == nullptr) {
            species = &speciesOf(demand.key, forest, request);
        }
        if (!species->spec) {
            missing.push_back(species->spec.error().message);
        }
        keys.push_back(meshKeyOf(demand.key, species->spec, forest, request.use));
    }
    if (const std::size_t needed = std::set(keys.begin(), keys.end()).size(); needed > limits::forestModels) {
        missing.push_back(tooManyMeshes(needed));
    }
    TRY(request.lack(missing, warnings));

    std::map<PrototypeKey, int> indices;
    std::size_t triangles = 0;
    for (std::size_t done = 0; done < demands.size(); ++done) {
        const Demand& demand = demands[done];
        const PrototypeKey& key = keys[done];
        Species& species = *inUse[speciesKeyOf(key)];
        if (!indices.contains(key)) {
            if (!species.spec || prototypes.plants.size() == limits::forestModels) {
                continue;
            }
            if (triangles > mostPrototypeTriangles) {
                TRY(request.lack(std::array{tooManyTriangles()}, warnings));
                continue;
            }
            if (!species.plants.contains(key)) {
                showProgress(prototypes, static_cast<float>(done) / static_cast<float>(demands.size()));
            }
            const auto plant = grow(species, key, forest, request.use, cancel);
            if (cancel.isCancelled()) {
                return Error::cancelled();
            }
            TRY(request.lack(plant ? (*plant)->asset.warnings : std::vector{plant.error().message}, warnings));
            indices[key] = plant ? static_cast<int>(prototypes.plants.size()) : Prototypes::none;
            if (plant) {
                triangles += prototypes.plants.emplace_back(*plant)->asset.mesh->triangles();
            }
        }
        std::vector<int>& variants = prototypes.indices[demand.layer][demand.variation];
        if (demand.leads) {
            std::ranges::fill(variants, indices[key]);
        }
        variants[demand.variant] = indices[key];
    }
    std::erase_if(m_species, [&](const auto& entry) { return !inUse.contains(entry.first); });
    for (auto& [name, species] : m_species) {
        std::erase_if(species.plants, [&](const auto& entry) { return !indices.contains(entry.first); });
    }
    return prototypes;
}

} // namespace coppice
