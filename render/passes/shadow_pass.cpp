#include "render/passes/shadow_pass.h"

#include "render/gpu/targets.h"

namespace coppice {

void ShadowPass::forget(GpuPlay::Change change) {
    for (std::size_t i = 0; i < m_drawn.size(); ++i) {
        if (change == GpuPlay::Change::Lasting || (change == GpuPlay::Change::Passing && m_hasMeshes[i])) {
            m_drawn[i].reset();
        }
    }
}

void ShadowPass::place(const ForestView& view, float clearance, GpuForest& forest) {
    // A small picture could not show finer shadows.
    const std::uint32_t side = view.draft || view.height < 400 ? 1280 : (m_gpu.device.isSoftware() ? 2688 : 4096);
    if (m_map.size().width != side) {
        m_map = {m_gpu.device,
                 {{side, side},
                  gpu::shadowFormat,
                  VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT}};
        m_drawn = {};
        // A debug view reads it before anything has drawn into it.
        m_gpu.device.run(
            [&](VkCommandBuffer commands) { m_map.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL); });
    }
    forest.frame.set(gpu::Bindings::ShadowMap, m_map, m_gpu.samplers.comparing);
    SceneUniforms& uniforms = forest.uniforms;
    uniforms.shadowPixel = 2 / static_cast<float>(side);
    uniforms.shadowTexels = glm::vec4(0);
    m_wanted = cascadesOf(view.camera, clearance, forest.bounds, forest.towardSun);
    for (int i = 0; i < std::ssize(m_wanted); ++i) {
        uniforms.shadowFromEye[i] = m_wanted[i].clipFromEye(view.camera.eye);
        uniforms.shadowTexels[i] = 2 * m_wanted[i].radius * uniforms.shadowPixel;
    }
}

void ShadowPass::draw(GpuForest& forest, const CancelToken& cancel) {
    for (std::size_t i = 0; i < m_wanted.size() && !cancel.isCancelled(); ++i) {
        if (m_drawn[i] != m_wanted[i]) {
            m_drawn[i] = m_wanted[i];
            drawCascade(i, forest);
        }
    }
}

void ShadowPass::drawCascade(std::size_t index, GpuForest& forest) {
    const PassConstants constants{.clipFromEye = forest.uniforms.shadowFromEye[index],
                                  .texel = forest.uniforms.shadowTexels[static_cast<int>(index)],
                                  .meshes = shadowMeshTexels};
    const Frustum frustum(constants.clipFromEye, forest.uniforms.eye);
    PassSelection selection = selectForShadows(forest.instances, forest.uniforms, frustum, constants.texel);
    const std::vector<GpuPlay::Draw> actors = forest.play.select(frustum, constants.texel, selection.meshes);
    const std::vector<Patch> patches =
        forest.terrain.select(frustum, m_wanted[index].centre, false, [&](float) { return 16 * constants.texel; });
    m_hasMeshes[index] = !selection.runs.empty() || !actors.empty() || (m_gpu.plays && index == 0);

    const std::uint32_t side = m_map.size().width / 2;
    const VkRect2D quarter{{static_cast<int>(index % 2 * side), static_cast<int>(index / 2 * side)}, {side, side}};
    m_gpu.addPass("shadows", [&](VkCommandBuffer commands) {
        const VkRenderingAttachmentInfo depth = gpu::clearedAttachment(commands, m_map);
        gpu::renderInto(commands, quarter, {}, &depth, [&] {
            gpu::bindTransient(m_gpu.device, commands, 1, std::as_bytes(std::span(selection.meshes)));
            for (const PassSelection::Run& run : selection.runs) {
                forest.prototypes.draw(commands, Target::Shadow, run, constants);
            }
            forest.play.draw(commands, Target::Shadow, actors, constants, forest.prototypes, forest.frame);
            forest.bindFrame(commands, constants);
            forest.terrain.draw(commands, Target::Shadow, patches);
            forest.drawImpostors(commands, Target::Shadow, selection.impostors);
        });
        m_map.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    });
}

} // namespace coppice
