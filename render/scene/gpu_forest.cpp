#include "render/scene/gpu_forest.h"

#include <cstring>

namespace coppice {
namespace {

constexpr std::uint32_t quadsInADraw = 4096;
constexpr std::array<std::uint32_t, 6> quadCorners{0, 1, 2, 2, 1, 3};

gpu::Buffer quadIndices(const gpu::Device& device) {
    std::vector<std::uint16_t> indices;
    for (std::uint32_t quad = 0; quad < quadsInADraw; ++quad) {
        for (const std::uint32_t corner : quadCorners) {
            indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
        }
    }
    return gpu::Buffer::onDevice(device, std::as_bytes(std::span(indices)), VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
}

/// The sun, the sky and the weather, as the ground and the light meet them.
FrameUniforms sceneFrame(const ForestSpec& forest, const ForestView& view, const View& sun, const Daylight& light) {
    FrameUniforms frame{};
    frame.worldFromClip = glm::inverse(view.camera.clipFromEye(view.aspect()));
    frame.towardSun = directionAt(sun.sunAzimuth, sun.sunElevation);
    frame.sunlight = light.sun;
    frame.tone = toneOf(forest.environment, static_cast<Look>(forest.look) == Look::Natural);
    frame.inkPixels = std::max(static_cast<float>(view.height) / 600, 1.0F);
    const PlantSpec meadow{.environment = forest.environment}; // The ground goes through the year as this plant does.
    frame.season = seasonOf(meadow.foliages.front(), forest.environment);
    frame.wind = windOn(meadow, view.seconds);
    frame.litter.shedding = sheddingOf(meadow.foliages.front(), forest.environment);
    for (std::size_t i = 0; i < light.ambient.size(); ++i) {
        frame.ambient[i] = glm::vec4(light.ambient[i] * (i == 0 ? 1 : 1 + 0.6F * frame.season.snow), 0);
    }
    return frame;
}

} // namespace

GpuForest::GpuForest(DeferredContext& gpu)
    : terrain(gpu), prototypes(gpu), play(gpu), frame(gpu.blankSet(gpu.bindings.frame)), m_gpu(gpu),
      m_frameBlock(gpu.device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
      m_sceneBlock(gpu.device, sizeof(SceneUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
      m_quads(quadIndices(gpu.device)) {
    frame.set(gpu::Bindings::Uniforms, m_frameBlock);
    gpu.scene.set(SceneBlock, m_sceneBlock);
}

GpuPlay::Change GpuForest::update(const ForestAsset& forest, const ForestView& view) {
    using enum GpuPlay::Change;
    const ForestSpec& spec = forest.spec;
    const bool isNew = upload(forest) || spec.age != m_age;
    const bool hasMoved = spec.environment != m_environment || (view.seconds != m_seconds && spec.environment.wind > 0);
    m_age = spec.age;
    m_environment = spec.environment;
    m_seconds = view.seconds;
    terrain.setOverlay(view.overlay);
    setFrame(spec, view);
    return std::max(
        {isNew ? Lasting : None, hasMoved ? Passing : None, play.update(forest, view, instances, m_instanceBuffer)});
}

bool GpuForest::upload(const ForestAsset& forest) {
    const bool isNewTerrain = terrain.update(forest, uniforms);
    const bool hasNewPrototypes = prototypes.update(forest.prototypes, uniforms);
    if (m_placements == forest.placements && !hasNewPrototypes && !isNewTerrain) {
        return false;
    }
    m_placements = forest.placements;
    m_instanceBuffer = {};
    play.forgetInstances();
    instances = instancesOf(forest, uniforms.prototypes);
    m_instanceBuffer = gpu::Buffer::onDevice(m_gpu.device, std::as_bytes(std::span(instances.plants)),
                                             VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    m_gpu.scene.set(SceneInstances, m_instanceBuffer);
    terrain.setCanopy(instances.canopy);
    bounds = terrain.bounds();
    for (const PlantBatch& batch : instances.batches) {
        bounds.add(batch.bounds);
    }
    return true;
}

void GpuForest::setFrame(const ForestSpec& forest, const ForestView& view) {
    const View sun{.sunAzimuth = forest.environment.sunAzimuth(),
                   .sunElevation = forest.environment.sunElevation(),
                   .seconds = view.seconds};
    if (m_sky.update(m_gpu.device, sun.sunElevation)) {
        frame.set(gpu::Bindings::Sky, m_sky.texture(), m_gpu.samplers.clamped);
    }
    prototypes.setFrame(forest, sun, m_sky.daylight(), uniforms);
    const FrameUniforms block = sceneFrame(forest, view, sun, m_sky.daylight());
    std::memcpy(m_frameBlock.data(), &block, sizeof(block));
    towardSun = block.towardSun;
    uniforms.eye = view.camera.eye;
    uniforms.pixelsPerRadian = (view.draft ? 0.3F : 0.5F) * static_cast<float>(view.height) /
                               std::tan(radians(ForestCamera::verticalField / 2));
    uniforms.haze = square(forest.haze) / 300;
    uniforms.waterLevel = forest.cover.hasWater ? forest.cover.waterLevel : noWater;
    uniforms.leafLitter = block.litter.shedding.litter;
}

void GpuForest::sendUniforms() const {
    std::memcpy(m_sceneBlock.data(), &uniforms, sizeof(uniforms));
}

void GpuForest::bindFrame(VkCommandBuffer commands, const PassConstants& constants) const {
    frame.bind(commands, m_gpu.layout.get(), 0);
    m_gpu.push(commands, constants);
}

void GpuForest::drawImpostors(VkCommandBuffer commands, Target target, std::span<const PlantBatch> batches) {
    m_gpu.use(commands, Subject::Impostor, target);
    vkCmdBindIndexBuffer(commands, m_quads.handle(), 0, VK_INDEX_TYPE_UINT16);
    for (const PlantBatch& batch : batches) {
        for (std::uint32_t done = 0; done < batch.count; done += quadsInADraw) {
            m_gpu.drawCalls += &batch == batches.data() && done == 0 ? 0 : 1;
            vkCmdDrawIndexed(commands, 6 * std::min(batch.count - done, quadsInADraw), 1, 0,
                             static_cast<std::int32_t>(4 * (batch.first + done)), 0);
        }
    }
}

void GpuForest::drawImpostors(VkCommandBuffer commands, Target target, std::span<const std::uint32_t> inOrder) {
    std::vector<std::uint32_t> indices;
    indices.reserve(quadCorners.size() * inOrder.size());
    for (const std::uint32_t instance : inOrder) {
        for (const std::uint32_t corner : quadCorners) {
            indices.push_back(4 * instance + corner);
        }
    }
    const auto buffer = std::make_shared<const gpu::Buffer>(m_gpu.device, std::as_bytes(std::span(indices)),
                                                            VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
    m_gpu.device.keep(buffer);
    m_gpu.use(commands, Subject::Impostor, target);
    vkCmdBindIndexBuffer(commands, buffer->handle(), 0, VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexed(commands, static_cast<std::uint32_t>(indices.size()), 1, 0, 0, 0);
}

} // namespace coppice
