#pragma once

#include "render/gpu/pipeline_cache.h"
#include "render/gpu/targets.h"
#include "render/model_view.h"
#include "render/scene/frame_uniforms.h"
#include "render/scene/gpu_instances.h"
#include "render/scene/gpu_plant.h"
#include "render/scene/gpu_sky.h"
#include "render/scene/render_context.h"

namespace coppice {

/// Draws one plant: a shadow map, a depth prepass for its cut-outs, and then each surface with its light.
class ForwardPasses {
public:
    explicit ForwardPasses(RenderContext& context);

    /// Throws `gpu::Failure`, after which it is of no more use.
    Image draw(const PlantAsset& plant, const View& view);

    /// Of the last picture, with its shadows if they were drawn again.
    [[nodiscard]] int drawCalls() const { return m_drawCalls; }

private:
    struct Recording {
        VkCommandBuffer commands;
        VkSampleCountFlagBits samples;
        const View& view;
        const FrameUniforms& frame;
        std::span<const PlacedLod> placed;
    };

    void upload(const PlantAsset& plant, const View& view);
    static bool shows(const GpuPrimitive& primitive, const Recording& into);
    void push(VkCommandBuffer commands, const Placement& placement) const;
    void draw(const Recording& into, gpu::Pass pass, std::initializer_list<gpu::Layer> layers);
    void draw(const Recording& into, gpu::Pass pass, gpu::Layer layer, const GpuLod& primitives);
    void draw(const Recording& into, gpu::Pass pass, const GpuMesh& guide);
    void use(const Recording& into, gpu::Pass pass, gpu::Layer layer, const GpuMaterial& material);
    void drawShadows(const Recording& into);
    void drawPrepass(const Recording& into);
    void drawScene(const Recording& into);
    void drawPlant(const Recording& into);

    const gpu::Device& m_device;
    const gpu::Bindings& m_bindings;
    gpu::Handle<VkPipelineLayout> m_layout;
    gpu::DescriptorSet m_frame;
    gpu::PipelineCache<gpu::PipelineKey> m_pipelines{48};
    std::shared_ptr<const GpuMaterial> m_figure;
    GpuInstances m_instances;
    gpu::ShadowTarget m_shadow;
    gpu::Buffer m_uniforms;
    GpuPlant m_plant;
    GpuSky m_sky;
    int m_drawCalls = 0;

    std::array<std::optional<gpu::FrameTarget>, 2> m_targets; // Draft and fine, which alternate at different sizes.
    std::vector<float> m_shadowKey;
};

} // namespace coppice
