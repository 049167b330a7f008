#include "render/scene/gpu_prototypes.h"

#include "core/build/live_model.h"
#include "core/plant/instancer/instanced.h"
#include "core/terrain/terrain.h"

#include <cstring>

namespace coppice {
namespace {

using gpu::Layer;

PrototypeUniforms sizeOf(const Prototype& plant) {
    PrototypeUniforms size{.radius = 0.01F,
                           .height = 0.01F,
                           .lean = plant.asset.spec.response.lean,
                           .burns = plant.asset.spec.substance == Substance::Rock ? 0.0F : 1.0F};
    const Model& model = *plant.asset.model;
    // The next LOD has larger cards. Those of the last spread inward.
    for (const Lod& lod : std::span(model.lods).first(std::min<std::size_t>(model.lods.size(), 2))) {
        for (const Primitive& primitive : lod.primitives) {
            for (const Vertex& vertex : primitive.mesh->vertices) {
                size.radius = std::max(size.radius, glm::length(onMap(vertex.position)));
                size.height = std::max(size.height, vertex.position.y);
            }
        }
    }
    // A plant of few triangles can afford to stay a mesh for longer.
    size.detail = std::clamp(std::sqrt(12000 / static_cast<float>(model.lods[0].triangles() + 1)), 1.0F, 1.8F);
    // Straight walls would show an impostor's steps from view to view.
    const auto isLeafy = [](const Material& material) {
        return material.role == Role::Foliage || material.role == Role::Flower || material.role == Role::Fruit;
    };
    const bool isSolid =
        (model.isBaked() || plant.asset.mesh->wood.triangles() == 0) && std::ranges::none_of(model.materials, isLeafy);
    // The level views of what lies flat are empty, so from eye level its impostor is half clear.
    const bool isFlat = size.height < 0.17F * size.radius;
    size.detail *= isSolid ? 4.0F : (isFlat ? 3.0F : 1.0F);
    return size;
}

float topOf(const GrowthState& growth) {
    float top = 0.01F;
    for (const BranchState& branch : growth.branches) {
        top = std::max(top, branch.reached > 0 ? branch.tip.y : 0);
    }
    return top;
}

/// What of the seasons can change the looks of the model's materials.
std::vector<float> looksOf(const PlantAsset& plant, const FrameUniforms& frame) {
    std::vector<float> looks;
    for (const Material& material : plant.model->materials) {
        if (material.is<Baked>()) {
            continue;
        }
        const auto* const body = std::get_if<BodyShading>(&material.shading);
        const Lifespan lifespan = body != nullptr ? body->lifespan : Lifespan::Always;
        looks.insert(looks.end(), {frame.season.snow, frame.season.wet});
        if (material.is<FruitShading>() || lifespan == Lifespan::Fruit) {
            looks.insert(looks.end(), {frame.season.fruit, frame.season.fruitFallen});
        } else if ((material.is<CardShading>() && material.role == Role::Flower) || lifespan == Lifespan::Blossom) {
            looks.push_back(frame.season.blossom);
        } else if (body == nullptr || lifespan != Lifespan::Always) {
            for (const FoliageUniforms& foliage : std::span(frame.foliages).first(plant.spec.foliages.size())) {
                looks.insert(looks.end(), {foliage.season.turned, foliage.season.fallen, foliage.season.fresh});
            }
        }
    }
    return looks;
}

/// Whether its wood and leaves are as they were painted.
bool isDrySummer(const FrameUniforms& frame) {
    const auto isPlain = [](const rules::Season& now) {
        return now.turned == 0 && now.fallen == 0 && now.fresh == 0 && now.snow == 0 && now.wet == 0;
    };
    return isPlain(frame.season) && std::ranges::all_of(frame.foliages, isPlain, &FoliageUniforms::season);
}

/// Solids first, since they hide what is behind them at the least cost.
void sortForDrawing(GpuLod& primitives) {
    constexpr std::array order{Layer::Wood, Layer::Solid, Layer::Fruit, Layer::Flowers, Layer::Leaves};
    std::ranges::stable_sort(primitives, {}, [&](const GpuPrimitive& primitive) {
        return std::ranges::find(order, primitive.layer) - order.begin();
    });
}

} // namespace

GpuPrototypes::Pose::Pose(const DeferredContext& gpu)
    : uniforms(gpu.device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
      branches(gpu.device, sizeof(BranchState), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT),
      set(gpu.blankSet(gpu.bindings.frame)) {
    set.set(gpu::Bindings::Uniforms, uniforms);
    set.set(gpu::Bindings::Branches, branches);
}

GpuLod GpuPrototypes::upload(const Model& model) const {
    GpuLod primitives = m_gpu.store.upload(model, model.lods[0]);
    sortForDrawing(primitives);
    m_gpu.uploads += 1;
    return primitives;
}

std::shared_ptr<GpuPrototypes::Plant> GpuPrototypes::adopt(const std::shared_ptr<const Prototype>& source,
                                                           std::span<const std::shared_ptr<Plant>> others) {
    for (const std::shared_ptr<Plant>& other : others) {
        if (other->source->asset.model == source->asset.model) {
            return other;
        }
    }
    auto plant = std::make_shared<Plant>(m_gpu);
    plant->size = sizeOf(*source);
    plant->lods = m_gpu.store.upload(*source->asset.model);
    std::ranges::for_each(plant->lods, sortForDrawing);
    m_gpu.uploads += static_cast<int>(plant->lods.size());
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
            plant.lifelong = upload(surfacesOf(source->asset, source->lifelong));
            plant.age = 1;
        }
        plant.source = source;
        known.push_back(m_plants.back());
        scene.prototypes[m_plants.size() - 1] = plant.size;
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
    if (const std::shared_ptr<const Instanced>& bodies = plant.source->lifelong->instanced) {
        plant.youngBodies = upload(flattened(
            withBodies({.lods = {Lod()}}, plant.source->asset, std::make_shared<const Instanced>(bodies->at(growth)))));
    }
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
        if (sheds(frame) && !plant.falling) {
            constexpr std::size_t mostInTheAir = 160;
            plant.falling = uploadFalling(m_gpu.store, asset, mostInTheAir);
            m_gpu.uploads += 1;
        }
        plant.frame = frame;
        plant.looks = looksOf(asset, frame);
        scene.prototypes[i] = plant.size;
    }
}

std::size_t GpuPrototypes::draw(VkCommandBuffer commands, Target target, const PassSelection::Run& run,
                                PassConstants constants, Phase phase) {
    const Plant& plant = *m_plants[run.prototype];
    const bool isBaking = target == Target::ImpostorViews;
    const bool grows = plant.growth && run.lod < 2 && !isBaking;
    constants.scale = grows || isBaking ? 1 : plant.size.growth;
    (grows ? plant.growing : plant.mature).set.bind(commands, m_gpu.layout.get(), 0);
    const auto drawn = [&](std::span<const GpuPrimitive> primitives) {
        return draw(commands, target, run, constants, primitives, phase);
    };
    if (grows) {
        return drawn(plant.lifelong) + drawn(plant.youngBodies);
    }
    const std::size_t triangles = drawn(plant.lods[std::min(run.lod, plant.lods.size() - 1)]);
    const bool showsFalling = plant.falling && run.lod < 2 && !isBaking && target != Target::Shadow;
    return triangles + (showsFalling ? drawn(*plant.falling) : 0);
}

void GpuPrototypes::bindWeather(VkCommandBuffer commands, std::size_t prototype) const {
    m_plants[prototype]->mature.set.bind(commands, m_gpu.layout.get(), 0);
}

std::size_t GpuPrototypes::draw(VkCommandBuffer commands, Target target, const PassSelection::Run& run,
                                PassConstants constants, std::span<const GpuPrimitive> primitives, Phase phase) {
    const Plant& plant = *m_plants[run.prototype];
    constants.prototype = static_cast<std::int32_t>(run.prototype);
    constants.lod = static_cast<std::int32_t>(run.lod);
    m_gpu.push(commands, constants);
    std::size_t triangles = 0;
    for (const GpuPrimitive& primitive : primitives) {
        const bool isSolid = gpu::isSolid(primitive.layer);
        const bool isLeftOut = (isSolid && phase == Phase::DepthOnly) ||
                               (m_gpu.mode == ViewMode::Skeleton && target != Target::ImpostorViews &&
                                primitive.material->source().role != Role::Wood);
        // What play has shaken down is there in any season.
        if (!isLeftOut && (constants.actor == Actor::Loose || isInSeason(primitive, plant.frame))) {
            m_gpu.use(commands, Subject::Plant, target, primitive.layer,
                      {.look = plant.source->asset.spec.look,
                       .mixesFoliages = primitive.layer != Layer::Wood && plant.source->asset.spec.foliages.size() > 1,
                       .glows = primitive.material->source().emission != Vec3(0),
                       .isDrySummer = (primitive.layer == Layer::Wood || primitive.layer == Layer::Leaves) &&
                                      isDrySummer(plant.frame),
                       .fadesEdgeOn = primitive.material->source().edgeFade > 0,
                       .phase = isSolid ? Phase::Whole : phase});
            primitive.material->bindQuick(commands, m_gpu.layout.get());
            primitive.mesh->draw(commands, run.count, run.first);
            triangles += std::size_t{primitive.mesh->count} / 3 * run.count;
        }
    }
    return triangles;
}

} // namespace coppice
