#include "core/build/playground.h"

#include "core/build/end_grain.h"
#include "core/build/live_model.h"
#include "core/forest/forms.h"
#include "core/lod/sprigs.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/instancer/instancer.h"
#include "core/play/keeping.h"

namespace coppice {
namespace {

constexpr const char* endGrainName = "end_grain";

std::shared_ptr<const PlantMesh> timberAtAge(const Prototype& plant, float age) {
    const PlantAsset& asset = plant.asset;
    if (age >= 1 || !plant.lifelong) {
        return hasGrownTimber(asset) ? asset.mesh : timberMeshOf(flattened(*asset.model));
    }
    const auto young = std::make_shared<const PlantMesh>(plantAtAge(plant, *plant.lifelong, age));
    return hasGrownTimber(asset) ? young : timberMeshOf(flattened(liveModelOf(asset, young)));
}

} // namespace

LazyStand::LazyStand(const ForestAsset& forest)
    : m_terrain(forest.terrain), m_placements(forest.placements), m_prototypes(forest.prototypes),
      m_age(forest.spec.age) {}

bool LazyStand::isOf(const ForestAsset& forest) const {
    return std::tie(m_terrain, m_placements, m_prototypes, m_age) ==
           std::tie(forest.terrain, forest.placements, forest.prototypes, forest.spec.age);
}

const std::shared_ptr<const Stand>& LazyStand::get() const {
    std::call_once(m_once, [this] {
        std::vector<Timber> timbers;
        for (const std::shared_ptr<const Prototype>& plant : m_prototypes->plants) {
            timbers.emplace_back(plant->asset.spec, timberAtAge(*plant, m_age));
        }
        std::vector<StandPlant> plants;
        plants.reserve(m_placements->count());
        for (const Sector& sector : m_placements->sectors) {
            for (std::size_t layer = 0; layer < sector.layers.size(); ++layer) {
                for (const PlacedPlant& plant : sector.layers[layer]) {
                    if (const int index = m_prototypes->indexOf(layer, plant); index != Prototypes::none) {
                        plants.push_back({plant, static_cast<std::uint16_t>(layer), static_cast<std::uint16_t>(index)});
                    }
                }
            }
        }
        m_stand = std::make_shared<const Stand>(m_terrain, std::move(timbers), std::move(plants));
    });
    return m_stand;
}

Playground::Playground(const PlantSpec& plant)
    : forest{.name = plant.name,
             .look = static_cast<ForestLook>(plant.look),
             .terrain = {.extent = 2 * middle.x, .high = 0, .landform = Landform::Flat, .samples = 129},
             .environment = plant.environment,
             .play = plant.play,
             .aftermath = plant.aftermath,
             .props = {{.plant = "plant", .x = middle.x, .z = middle.y}}},
      edited{{"plant", plant}} {
    // The walker starts far enough off to see all of it.
    forest.view = {.z = 0.5F + std::min(2 + 1.1F * plant.height, 100.0F) / forest.terrain.extent,
                   .yaw = 0,
                   .pitch = 8 - plant.height};
    // What was played is in the forest's aftermath, and acts on the whole plant.
    forgetPlay(edited.begin()->second);
}

std::shared_ptr<const PlantMesh> lifelongOf(const Prototype& plant) {
    const PlantAsset& asset = plant.asset;
    if (plant.lifelong || plant.isAltered || asset.model->isBaked()) {
        return plant.lifelong;
    }
    PlantSpec seedling = asset.spec;
    seedling.age = 0;
    Instancer instancer;
    Result<PlantMesh> mesh = growWholePlant(seedling, *asset.materials.shapes, asset.shaperModels, instancer, {});
    if (!mesh) {
        return nullptr;
    }
    sinkFoot(mesh->wood, 1 / asset.spec.wood.barkSize);
    return std::make_shared<const PlantMesh>(std::move(*mesh));
}

PlantMesh plantAtAge(const Prototype& plant, const PlantMesh& lifelong, float age) {
    PlantSpec spec = plant.asset.spec;
    spec.age *= age;
    return plantAt(growthStateOf(spec, lifelong.skeleton), lifelong);
}

bool hasGrownTimber(const PlantAsset& plant) {
    return !plant.model->isBaked() && (!plant.mesh->instanced || plant.mesh->wood.triangles() > 0);
}

bool isTimber(const Model& model, const Primitive& primitive) {
    const bool namesWood = std::ranges::any_of(model.materials, [](const Material& material) {
        return material.role == Role::Wood && material.name != endGrainName;
    });
    const Material& material = model.materialOf(primitive);
    return namesWood ? material.role == Role::Wood || isSnow(material) : !isSprigs(model, primitive);
}

std::shared_ptr<const PlantMesh> timberMeshOf(const Model& model) {
    PlantMesh mesh;
    for (const Primitive& primitive : model.lods[0].primitives) {
        if (isTimber(model, primitive) || isSprigs(model, primitive)) {
            append(isTimber(model, primitive) ? mesh.wood : mesh.foliage, primitive.mesh);
        } else {
            mesh.instanceBounds.add(primitive.mesh->bounds);
        }
    }
    return std::make_shared<const PlantMesh>(std::move(mesh));
}

Material endGrainOf(const PlantAsset& plant) {
    return {endGrainName, Role::Wood,
            std::make_shared<const SurfaceMaps>(paintEndGrain(plant.spec.barks.front().bark.color.linear()))};
}

} // namespace coppice
