#include "render/forest/gpu_prototypes.h"

#include "core/model/model.h"
#include "core/terrain/terrain.h"

#include <cstring>

namespace coppice {
namespace {

using gpu::Layer;

SpeciesUniforms sizeOf(const Prototype& plant) {
    SpeciesUniforms size{.radius = 0.01F, .height = 0.01F, .lean = plant.asset.spec.response.lean};
    for (const PlantMesh* mesh : {plant.asset.mesh.get(), plant.coarse[0].get()}) {
        for (const Mesh* layer :
             mesh != nullptr ? std::vector{&mesh->wood, &mesh->foliage, &mesh->flowers} : std::vector<const Mesh*>()) {
            for (const Vertex& vertex : layer->vertices) {
                size.radius = std::max(size.radius, glm::length(onMap(vertex.position)));
                size.height = std::max(size.height, vertex.position.y);
            }
        }
    }
    // A plant of few triangles can afford to stay a mesh for longer.
    size.detail = std::clamp(std::sqrt(12000 / static_cast<float>(plant.asset.mesh->triangles() + 1)), 1.0F, 1.8F);
    // Straight walls would show an impostor's steps from view to view.
    size.detail *= plant.asset.model && plant.asset.mesh->foliage.triangles() == 0 ? 4.0F : 1.0F;
    return size;
}

bool hasSameTextures(const PlantAsset& left, const PlantAsset& right) {
    return std::tie(left.bark, left.twigs, left.blossom, left.fruit, left.model) ==
           std::tie(right.bark, right.twigs, right.blossom, right.fruit, right.model);
}

float topOf(const GrowthState& growth) {
    float top = 0.01F;
    for (const BranchState& branch : growth.branches) {
        top = std::max(top, branch.reached > 0 ? branch.tip.y : 0);
    }
    return top;
}

bool shows(Layer layer, const Season& season) {
    return layer == Layer::Flowers ? season.blossom > 0
                                   : layer != Layer::Fruit || (season.fruit > 0 && season.fruitFallen < 1);
}

} // namespace

GpuPrototypes::Pose::Pose(const ForestDevice& gpu)
    : uniforms(gpu.device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
      branches(gpu.device, sizeof(BranchState), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT),
      set(gpu.blankSet(gpu.bindings.frame)) {
    set.set(gpu::Bindings::Uniforms, uniforms);
    set.set(gpu::Bindings::Branches, branches);
}

std::vector<GpuPrototypes::Part> GpuPrototypes::upload(const PlantMesh& mesh) const {
    std::vector<Part> parts;
    for (const auto& [layer, own] : {std::pair{Layer::Wood, &mesh.wood},
                                     {Layer::Fruit, &mesh.fruit},
                                     {Layer::Flowers, &mesh.flowers},
                                     {Layer::Leaves, &mesh.foliage}}) {
        if (own->triangles() > 0) {
            parts.push_back({layer, static_cast<std::size_t>(layer), GpuMesh::of(m_gpu.device, *own)});
        }
    }
    m_gpu.uploads += 1;
    return parts;
}

std::shared_ptr<GpuPrototypes::Plant> GpuPrototypes::adopt(const std::shared_ptr<const Prototype>& source,
                                                           std::span<const std::shared_ptr<Plant>> others) {
    const PlantAsset& asset = source->asset;
    auto plant = std::make_shared<Plant>(m_gpu);
    for (const std::shared_ptr<Plant>& other : others) {
        if (other->source->asset.mesh == asset.mesh) {
            return other;
        }
        plant->materials = hasSameTextures(other->source->asset, asset) ? other->materials : plant->materials;
    }
    if (!plant->materials) {
        plant->materials = std::make_shared<PlantMaterials>(m_gpu.device, m_gpu.bindings);
        plant->materials->update(asset, {});
    }
    plant->size = sizeOf(*source);
    if (asset.model) {
        for (const Piece& piece : asset.model->levels[0].pieces) {
            plant->levels[0].push_back({layerOf(asset.model->materialOf(piece)),
                                        PlantMaterials::firstOfModel + piece.materials[0],
                                        GpuMesh::of(m_gpu.device, piece.mesh)});
        }
    } else {
        plant->levels = {upload(*asset.mesh), upload(*source->coarse[0]), upload(*source->coarse[1])};
    }
    return plant;
}

bool GpuPrototypes::update(const std::shared_ptr<const Prototypes>& prototypes, SceneUniforms& scene) {
    if (prototypes == m_prototypes) {
        return false;
    }
    std::vector<std::shared_ptr<Plant>> known = std::exchange(m_plants, {});
    for (const std::shared_ptr<const Prototype>& source : prototypes->plants) {
        Plant& plant = *m_plants.emplace_back(adopt(source, known));
        if (source->lifelong && (!plant.source || plant.source->lifelong != source->lifelong)) {
            plant.lifelong = upload(*source->lifelong);
            plant.age = 1;
        }
        plant.source = source;
        known.push_back(m_plants.back());
        scene.species[m_plants.size() - 1] = plant.size;
    }
    m_prototypes = prototypes;
    return true;
}

void GpuPrototypes::setAge(Plant& plant, float age) const {
    age = plant.source->lifelong ? age : 1;
    if (std::exchange(plant.age, age) == age && (age < 1) == (plant.growth != nullptr)) {
        return;
    }
    plant.growth = nullptr;
    plant.size.growth = 1;
    if (age >= 1 || plant.source->lifelong->skeleton.branches.empty()) {
        return;
    }
    PlantSpec spec = plant.source->asset.spec;
    const float fullTop = topOf(growthStateOf(spec, plant.source->lifelong->skeleton));
    spec.age *= age;
    GrowthState growth = growthStateOf(spec, plant.source->lifelong->skeleton);
    growth.barkTilesPerMetre /= plant.source->asset.barkTallness;
    plant.size.growth = std::min(topOf(growth) / fullTop, 1.0F);
    plant.growing.branches = {m_gpu.device, std::as_bytes(std::span(growth.branches)),
                              VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    plant.growing.set.set(gpu::Bindings::Branches, plant.growing.branches);
    plant.growth = std::make_shared<const GrowthState>(std::move(growth));
}

void GpuPrototypes::setFrame(const ForestSpec& forest, const View& sunAndClock, const Daylight& light,
                             SceneUniforms& scene) {
    for (std::size_t i = 0; i < m_plants.size(); ++i) {
        Plant& plant = *m_plants[i];
        setAge(plant, forest.age);
        PlantAsset asset = plant.source->asset;
        asset.spec.environment = forest.environment;
        FrameUniforms frame = frameUniforms(asset, sunAndClock, light, {});

        std::memcpy(plant.mature.uniforms.data(), &frame, sizeof(frame));
        if (plant.growth) {
            frame.clock = plant.growth->clock;
            frame.barkTilesPerMetre = plant.growth->barkTilesPerMetre;
            frame.height *= plant.size.growth;
            std::memcpy(plant.growing.uniforms.data(), &frame, sizeof(frame));
        }
        // Only what the plant has can change its looks.
        plant.season = asset.model ? Season() : frame.season;
        plant.season.blossom *= asset.blossom ? 1.0F : 0.0F;
        plant.season.fruit *= asset.fruit ? 1.0F : 0.0F;
        plant.season.fruitFallen *= asset.fruit ? 1.0F : 0.0F;
        scene.species[i] = plant.size;
    }
}

std::size_t GpuPrototypes::draw(VkCommandBuffer commands, Target target, const PassSelection::Run& run,
                                PassConstants constants) {
    const Plant& plant = *m_plants[run.species];
    const bool isBaking = target == Target::ImpostorViews;
    const bool grows = plant.growth && run.level < 2 && !isBaking;
    constants.scale = grows || isBaking ? 1 : plant.size.growth;
    (grows ? plant.growing : plant.mature).set.bind(commands, m_gpu.layout.get(), 0);
    return draw(commands, target, run, constants,
                grows ? plant.lifelong : plant.levels[plant.source->asset.model ? 0 : run.level]);
}

void GpuPrototypes::bindWeather(VkCommandBuffer commands, std::size_t species) const {
    m_plants[species]->mature.set.bind(commands, m_gpu.layout.get(), 0);
}

std::size_t GpuPrototypes::draw(VkCommandBuffer commands, Target target, const PassSelection::Run& run,
                                PassConstants constants, std::span<const Part> parts) {
    const Plant& plant = *m_plants[run.species];
    constants.species = static_cast<std::int32_t>(run.species);
    m_gpu.push(commands, constants);
    std::size_t triangles = 0;
    for (const Part& part : parts) {
        if (shows(part.layer, plant.season)) {
            m_gpu.use(commands, Subject::Plant, target, part.layer);
            plant.materials->bind(commands, m_gpu.layout.get(), part.material);
            part.mesh.draw(commands, run.count, run.first);
            triangles += std::size_t{part.mesh.count} / 3 * run.count;
        }
    }
    return triangles;
}

} // namespace coppice
