#pragma once

#include "render/scene/gpu_play.h"
#include "render/scene/gpu_sky.h"
#include "render/scene/gpu_terrain.h"

namespace coppice {

/// All of a forest that is on the device, for the passes to draw from.
class GpuForest {
public:
    explicit GpuForest(DeferredContext& gpu);

    /// Uploads what has changed, and sets the sun, the weather and the eye. Returns which shadows that has outdated.
    GpuPlay::Change update(const ForestAsset& forest, const ForestView& view);
    /// Once the shadow cascades too are in `uniforms`.
    void sendUniforms() const;

    /// For the ground, impostors and the light. Each prototype has a set of its own.
    void bindFrame(VkCommandBuffer commands, const PassConstants& constants) const;
    void drawImpostors(VkCommandBuffer commands, Target target, std::span<const PlantBatch> batches);
    void drawImpostors(VkCommandBuffer commands, Target target, std::span<const std::uint32_t> inOrder);

    GpuTerrain terrain;
    GpuPrototypes prototypes;
    GpuPlay play;
    gpu::DescriptorSet frame;
    SceneUniforms uniforms{};
    Instances instances;
    Bounds bounds; ///< Of the terrain and its plants.
    Vec3 towardSun{0};

private:
    bool upload(const ForestAsset& forest);
    void setFrame(const ForestSpec& forest, const ForestView& view);

    DeferredContext& m_gpu;
    GpuSky m_sky;
    gpu::Buffer m_frameBlock;
    gpu::Buffer m_sceneBlock;
    gpu::Buffer m_quads;
    gpu::Buffer m_instanceBuffer;
    std::shared_ptr<const Placements> m_placements;
    Environment m_environment; // These three are of the last update.
    float m_age = 1;
    float m_seconds = 0;
};

} // namespace coppice
