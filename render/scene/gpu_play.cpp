#include "render/scene/gpu_play.h"

#include "core/build/playground.h"
#include "render/scene/windfall_meshes.h"

#include <cstring>

namespace coppice {
namespace {

/// Where remains turn coarse, coarser, and too small to draw, in their plant's own heights.
constexpr std::array<float, meshLods> remainsDistances{4, 9, 200};
constexpr float clearRadius = 1.5F;

Gait gaitOf(const Walker& walker, const PlayScene& scene) {
    const float since = walker.swung == notYet ? 1 : static_cast<float>(scene.tick - walker.swung) / ticksASecond;
    const float speed = glm::length(walker.velocity);
    return {speed > 0 ? walker.stride : 0, speed, 0.6F * smoothStep(0.7F, 0.15F, since), scene.tool == PlayAction::Axe};
}

ForestInstance plainInstance(const Vec3& foot, Vec2 facing = {0, 1}) {
    const Rotation turn =
        facing.y < -0.9999F ? Rotation(0, up) : rotationBetween({0, 0, 1}, glm::normalize(Vec3(facing.x, 0, facing.y)));
    const auto packed = [](float value) { return static_cast<std::int16_t>(roundToInt(32767 * value)); };
    return {.foot = foot, .scale = 1, .turn = {0, packed(turn.y), 0, packed(turn.w)}, .tint = {255, 255, 255}};
}

} // namespace

GpuPlay::GpuPlay(DeferredContext& gpu)
    : m_gpu(gpu), m_uniforms(gpu.device, sizeof(PlayUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
      m_figure(gpu.store.upload(figureMaterial())) {
    std::memset(m_uniforms.data(), 0, sizeof(PlayUniforms));
    gpu.scene.set(ScenePlay, m_uniforms);
    updateBurns(nullptr);
}

void GpuPlay::forgetInstances() {
    m_marks.clear();
}

std::shared_ptr<const PlayScene> GpuPlay::sceneFor(const ForestAsset& forest, const ForestView& view) {
    if (view.play) {
        return view.play;
    }
    const ForestSpec& spec = forest.spec;
    std::vector<Stroke> burns;
    std::ranges::copy_if(spec.strokes, std::back_inserter(burns),
                         [](const Stroke& stroke) { return stroke.brush == Brush::Burn; });
    if (!forest.stand || (burns.empty() && !spec.aftermath.state)) {
        m_aftermathOf = {};
        return m_scene->stand ? std::make_shared<const PlayScene>() : m_scene;
    }
    const decltype(m_aftermathOf) source{forest.stand, spec.aftermath, spec.play, spec.environment, std::move(burns)};
    if (std::exchange(m_aftermathOf, source) != source) {
        m_aftermath = std::make_shared<const PlayScene>(aftermathOf(World(forest.stand->get(), spec)));
    }
    return m_aftermath;
}

GpuPlay::Change GpuPlay::update(const ForestAsset& forest, const ForestView& view, Instances& instances,
                                const gpu::Buffer& buffer) {
    const std::shared_ptr<const PlayScene> before = std::exchange(m_scene, sceneFor(forest, view));
    const PlayScene& scene = *m_scene;
    m_gpu.plays = scene.stand != nullptr;
    if (!scene.stand && !before->stand) {
        return Change::None;
    }
    PlayUniforms uniforms{.seen = {0, 0, 1, 0}, .wind = scene.wind, .seconds = view.seconds};
    if (scene.stand != before->stand) {
        updateMarks({}, instances, buffer, uniforms);
        m_remains.clear();
        m_endGrains.clear();
        m_lifelongs.clear();
    }
    const Vec3 eye = view.camera.eye;
    const bool hasBurnt = updateBurns(scene.burns);
    const bool hasCut = updateRemains(forest, scene, eye);
    const bool hasDropped = updateWindfalls(forest, scene, *before);
    const bool hasWalked = updateWalker(scene, *before);
    updateMarks(scene, instances, buffer, uniforms);
    if (m_burns) {
        const Vec2 size = Vec2(m_burns->texels.width(), m_burns->texels.height()) * m_burns->spacing;
        uniforms.burnMap = {m_burns->origin - m_burns->spacing / 2, 1.0F / size};
    }
    if (scene.walker) {
        const Vec3 foot = scene.walkerFoot - eye;
        const Vec2 lag = scene.walker->trail - scene.walker->place;
        uniforms.walker = {foot, 1};
        uniforms.trail = {foot + Vec3(lag.x, 0, lag.y), 1};
        uniforms.seen = {foot + up, scene.walker->isSeen ? clearRadius : 0};
    }
    std::memcpy(m_uniforms.data(), &uniforms, sizeof(uniforms));
    if (hasBurnt || hasCut || scene.stand != before->stand) {
        return Change::Lasting;
    }
    return hasDropped || hasWalked || scene.sways != before->sways ? Change::Passing : Change::None;
}

bool GpuPlay::updateBurns(const std::shared_ptr<const BurnMap>& burns) {
    const std::shared_ptr<const BurnMap> before = std::exchange(m_burns, burns);
    if (m_burnImage.image() != VK_NULL_HANDLE && (burns == before || (burns && before && *burns == *before))) {
        return false;
    }
    const decltype(BurnMap::texels) none(1, 1);
    const auto& texels = burns ? burns->texels : none;
    m_burnImage = {m_gpu.device, {gpu::extentOf(texels.width(), texels.height()), VK_FORMAT_R8G8_UNORM}};
    m_burnImage.upload(m_gpu.device, std::array{std::as_bytes(std::span(texels.cells()))});
    m_gpu.scene.set(SceneBurns, m_burnImage, m_gpu.samplers.clamped);
    m_gpu.uploads += 1;
    return true;
}

float GpuPlay::charAt(Vec2 place) const {
    const Vec2 texel = m_burns ? (place - m_burns->origin) / m_burns->spacing : Vec2(0);
    return m_burns ? fromByte(m_burns->texels.clamped(roundToInt(texel.x), roundToInt(texel.y))[0]) : 0;
}

bool GpuPlay::updateRemains(const ForestAsset& forest, const PlayScene& scene, const Vec3& eye) {
    std::map<std::uint32_t, GpuRemains> before = std::exchange(m_remains, {});
    const int uploads = m_gpu.uploads;
    for (Alteration alteration : scene.alterations) {
        const std::uint32_t plant = alteration.plant;
        const float distance =
            glm::distance(scene.stand->footOf(plant), eye) / std::max(scene.stand->heightOf(plant), 4.0F);
        const auto lod =
            static_cast<std::size_t>(std::ranges::lower_bound(remainsDistances, distance) - remainsDistances.begin());
        if (lod >= (alteration.replacesPlant() ? meshLods : 2)) {
            continue;
        }
        if (alteration.age) {
            *alteration.age *= forest.spec.age;
        }
        if (const auto old = before.find(plant);
            old != before.end() && old->second.lod == lod && old->second.alteration == alteration) {
            m_remains.insert(before.extract(old));
            continue;
        }
        const std::size_t prototype = (*scene.stand)[plant].timber;
        const Prototype& source = *forest.prototypes->plants[prototype];
        if (alteration.age && !m_lifelongs.contains(prototype)) {
            m_lifelongs[prototype] = lifelongOf(source);
        }
        if (alteration.cut && !m_endGrains.contains(prototype)) {
            m_endGrains[prototype] = endGrainOf(source.asset);
        }
        m_remains.try_emplace(plant, m_gpu.store, source, alteration.cut ? m_endGrains[prototype] : Material(),
                              *scene.stand, alteration, lod,
                              alteration.age ? m_lifelongs[prototype].get() : source.lifelong.get(), forest.spec.age);
        m_gpu.uploads += 1;
    }
    return m_gpu.uploads > uploads || !before.empty();
}

bool GpuPlay::updateWindfalls(const ForestAsset& forest, const PlayScene& scene, const PlayScene& before) {
    if (scene.stand == before.stand && scene.leaves == before.leaves && scene.fruit == before.fruit) {
        return false;
    }
    const std::map<std::size_t, GpuLod> earlier =
        std::exchange(m_windfalls, {}); // It keeps their images on the device.
    m_windfallBounds = {};
    if (scene.leaves.empty() && scene.fruit.empty()) {
        return true;
    }
    m_windfallOrigin = (scene.leaves.empty() ? scene.fruit : scene.leaves).front().position;
    for (const auto& [prototype, meshes] : windfallMeshesOf(scene, *forest.prototypes, m_windfallOrigin)) {
        const PlantAsset& asset = forest.prototypes->plants[prototype]->asset;
        const auto add = [&, &primitives = m_windfalls[prototype]](gpu::Layer layer, const Material& material,
                                                                   const Mesh& mesh) {
            primitives.push_back({layer, m_gpu.store.upload(material),
                                  std::make_shared<const GpuMesh>(GpuMesh::of(m_gpu.device, mesh))});
            m_windfallBounds.add({mesh.bounds.low + m_windfallOrigin, mesh.bounds.high + m_windfallOrigin});
            m_gpu.uploads += 1;
        };
        if (meshes.leaves.triangles() > 0) {
            add(gpu::Layer::FallingLeaves, asset.materials.looseOf(asset.leadingFoliage, Role::Foliage), meshes.leaves);
        }
        if (meshes.fruit.triangles() > 0) {
            add(gpu::Layer::Solid, asset.materials.fruitOf(asset.spec, meshes.fruit.vertices[0].foliage), meshes.fruit);
        }
    }
    return true;
}

bool GpuPlay::updateWalker(const PlayScene& scene, const PlayScene& before) {
    const std::optional<Gait> gait =
        scene.walker && scene.walker->isSeen ? std::optional(gaitOf(*scene.walker, scene)) : std::nullopt;
    const bool isNewGait = std::exchange(m_gait, gait) != gait;
    if (isNewGait && gait) {
        m_walker = GpuMesh::of(m_gpu.device, walkerFigure(*gait));
        m_gpu.uploads += 1;
    }
    return isNewGait || scene.walkerFoot != before.walkerFoot ||
           (scene.walker && before.walker &&
            (scene.walker->facing != before.walker->facing || scene.walker->trail != before.walker->trail));
}

void GpuPlay::updateMarks(const PlayScene& scene, Instances& instances, const gpu::Buffer& buffer,
                          PlayUniforms& uniforms) {
    std::map<std::uint32_t, Mark> before = std::exchange(m_marks, {});
    const auto markOf = [&](std::uint32_t plant) -> Mark* {
        if (const auto old = before.find(plant); old != before.end()) {
            return &m_marks.try_emplace(plant, Mark{old->second.index, old->second.unmarked}).first->second;
        }
        const auto index = instanceAt(instances, scene.stand->footOf(plant), (*scene.stand)[plant].timber);
        return index ? &m_marks.try_emplace(plant, Mark{*index, instances.plants[*index]}).first->second : nullptr;
    };
    std::uint8_t sways = 0;
    const auto swayOf = [&](Mark& mark) -> glm::vec4* {
        mark.sway = mark.sway == 0 && sways < 255 ? ++sways : mark.sway;
        return mark.sway == 0 ? nullptr : &uniforms.sways[mark.sway];
    };
    for (const Alteration& alteration : scene.alterations) {
        if (Mark* mark = markOf(alteration.plant)) {
            mark->isHidden = alteration.replacesPlant();
            if (glm::vec4* sway = !mark->isHidden && m_remains.contains(alteration.plant) ? swayOf(*mark) : nullptr) {
                sway->w = 1;
            }
        }
    }
    for (const Sway& sway : scene.sways) {
        Mark* const mark = markOf(sway.plant);
        if (glm::vec4* own = mark == nullptr ? nullptr : swayOf(*mark)) {
            *own = {sway.bend, sway.rustle, own->w};
        }
    }
    const auto write = [&](std::uint32_t index, const ForestInstance& instance) {
        if (ForestInstance& held = instances.plants[index];
            held.sway != instance.sway || held.scale != instance.scale) {
            held = instance;
            buffer.write(m_gpu.device, index * sizeof(ForestInstance), std::as_bytes(std::span(&instance, 1)));
            m_gpu.uploads += 1;
        }
    };
    for (const auto& [plant, mark] : before) {
        if (!m_marks.contains(plant)) {
            write(mark.index, mark.unmarked);
        }
    }
    for (const auto& [plant, mark] : m_marks) {
        ForestInstance instance = mark.unmarked;
        instance.sway = mark.sway;
        instance.scale *= mark.isHidden ? 0.0F : 1.0F;
        write(mark.index, instance);
    }
}

std::vector<GpuPlay::Draw> GpuPlay::select(const Frustum& frustum, float texel,
                                           std::vector<ForestInstance>& instances) const {
    std::vector<Draw> draws;
    const auto add = [&](const ForestInstance& instance) {
        instances.push_back(instance);
        return static_cast<std::uint32_t>(instances.size() - 1);
    };
    for (const auto& [plant, remains] : m_remains) {
        const auto mark = m_marks.find(plant);
        if (mark == m_marks.end() || remains.primitives.empty()) {
            continue;
        }
        ForestInstance instance = mark->second.unmarked;
        instance.sway = mark->second.sway;
        const float reach =
            instance.scale * (glm::length(remains.bounds.centre()) + glm::length(remains.bounds.size()) / 2);
        if (reach > 4 * texel && frustum.meets({instance.foot - reach, instance.foot + reach})) {
            const Actor actor = remains.alteration.fall ? Actor::Lying : Actor::Standing;
            draws.push_back({actor, instance.prototype, remains.primitives, add(instance)});
            instance.tint = {255, 255, 255};
            if (!remains.faces.empty()) {
                draws.push_back({actor, instance.prototype, remains.faces, add(instance)});
            }
        }
    }
    if (!m_windfalls.empty() && texel < 0.05F && frustum.meets(m_windfallBounds)) {
        for (const auto& [prototype, parts] : m_windfalls) {
            draws.push_back({Actor::Loose, prototype, parts, add(plainInstance(m_windfallOrigin))});
        }
    }
    if (const Vec3 foot = m_scene->walkerFoot;
        m_gait && m_scene->walker && texel < 0.3F && frustum.meets({foot - 1.0F, foot + 2.0F})) {
        draws.push_back({Actor::Walker, std::nullopt, {}, add(plainInstance(foot, m_scene->walker->facing))});
    }
    return draws;
}

std::size_t GpuPlay::draw(VkCommandBuffer commands, Target target, std::span<const Draw> draws, PassConstants constants,
                          GpuPrototypes& prototypes, const gpu::DescriptorSet& sceneFrame) const {
    std::size_t triangles = 0;
    for (const Draw& each : draws) {
        constants.actor = each.actor;
        constants.prototype = static_cast<std::int32_t>(each.prototype.value_or(0));
        each.prototype ? prototypes.bindWeather(commands, *each.prototype)
                       : sceneFrame.bind(commands, m_gpu.layout.get(), 0);
        if (each.prototype) {
            triangles +=
                prototypes.draw(commands, target, {0, *each.prototype, each.instance, 1}, constants, each.primitives);
            continue;
        }
        m_gpu.push(commands, constants);
        m_gpu.use(commands, Subject::Plant, target, gpu::Layer::Solid);
        m_figure->bindQuick(commands, m_gpu.layout.get());
        m_walker.draw(commands, 1, each.instance);
        triangles += m_walker.count / 3;
    }
    return triangles;
}

bool GpuPlay::showsParticles() const {
    return !m_scene->particles.empty() && m_gpu.mode == ViewMode::Shaded;
}

void GpuPlay::drawParticles(VkCommandBuffer commands, Target target, const Vec3& eye) {
    std::vector<Particle> particles = m_scene->particles;
    std::ranges::stable_sort(particles, std::greater(),
                             [&](const Particle& particle) { return glm::distance(particle.position, eye); });
    m_gpu.uploads += 1;
    m_gpu.use(commands, Subject::Particles, target);
    gpu::bindTransient(m_gpu.device, commands, 0, std::as_bytes(std::span(particles)));
    vkCmdDraw(commands, 6, static_cast<std::uint32_t>(particles.size()), 0, 0);
}

} // namespace coppice
