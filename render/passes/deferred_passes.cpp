#include "render/passes/deferred_passes.h"

#include "render/passes/geometry_pass.h"

namespace coppice {
namespace {

/// Under the trees the eye adapts to the shade.
float exposureFor(const ForestAsset& forest, const ForestCamera& camera,
                  const Grid<std::array<std::uint8_t, 2>>& canopy, const GpuPlay& play) {
    constexpr int looks = 64;
    const Vec2 texelsAMetre = Vec2(canopy.width(), canopy.height()) / forest.terrain->size();
    const Season season = seasonOf(FoliageMaterial(), forest.spec.environment);
    float cover = 0;
    for (int i = 0; i < looks; ++i) {
        const Vec2 place = onMap(camera.eye + 14.0F * camera.forward()) +
                           onCircle(2.4F * static_cast<float>(i)) * (2.5F * std::sqrt(static_cast<float>(i)));
        if (forest.terrain->contains(place)) {
            const auto [all, deciduous] =
                canopy.clamped(floorToInt(place.x * texelsAMetre.x), floorToInt(place.y * texelsAMetre.y));
            cover += (fromByte(all) - 0.75F * fromByte(deciduous) * season.fallen) * (1 - play.charAt(place)) / looks;
        }
    }
    const float clearance = camera.eye.y - forest.terrain->heightAt(onMap(camera.eye));
    return 1 + 2.2F * square(cover) * forest.spec.age * smoothStep(22, 6, clearance) * (1 - season.snow);
}

} // namespace

DeferredPasses::DeferredPasses(RenderContext& context, Sampling sampling)
    : m_gpu(context),
      m_fine(sampling == Sampling::Multisampled || (sampling == Sampling::ForTheDevice && !context.device.isSoftware())
                 ? Target::Multisampled
                 : Target::Supersampled),
      m_forest(m_gpu), m_impostors(m_gpu), m_targets{Targets(m_gpu), Targets(m_gpu)} {
    m_gpu.drawsInSlices = m_fine == Target::Supersampled;
}

Result<Image> DeferredPasses::draw(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel) {
    m_gpu.beginPicture(view.mode);
    forgetShadows(m_forest.update(forest, view));
    Targets& targets = targetsFor(view);
    targets.shadows.place(view, view.camera.eye.y - forest.terrain->heightAt(onMap(view.camera.eye)), m_forest);
    m_forest.sendUniforms();

    if (m_impostors.update(forest, m_forest.prototypes, view.draft, cancel)) {
        forgetShadows(GpuPlay::Change::Lasting);
    }
    if (m_forest.play.hasBurns() && m_impostors.updateBare(forest, m_forest.prototypes, cancel)) {
        forgetShadows(GpuPlay::Change::Lasting);
    }
    for (std::size_t i = 0; i < forest.prototypes->plants.size(); ++i) {
        m_forest.uniforms.prototypes[i].impostor = static_cast<float>(m_impostors.layerFor(i, *forest.prototypes));
    }
    m_forest.sendUniforms();
    if (view.mode == ViewMode::Shaded) {
        targets.shadows.draw(m_forest, cancel);
    }
    m_figures = drawGeometry(m_gpu, m_forest, view, targetOf(view), *targets.surfaces, cancel);
    const bool isCancelled = cancel.isCancelled();
    if (!isCancelled) {
        light(forest, view, targets);
    }
    m_gpu.device.submit(); // Even so, since its shadows count as drawn.
    m_figures.uploads = m_gpu.uploads;
    m_figures.drawCalls = m_gpu.drawCalls;
    return isCancelled ? Result<Image>(Error::cancelled()) : targets.picture->picture();
}

DeferredPasses::Targets& DeferredPasses::targetsFor(const ForestView& view) {
    Targets& targets = m_targets[view.draft ? 0 : 1];
    if (const VkExtent2D size = gpu::extentOf(view.width, view.height);
        !targets.picture || !targets.picture->hasSize(size)) {
        targets.surfaces.emplace(m_gpu, gpu::extentOf(scaleOf(view) * view.width, scaleOf(view) * view.height),
                                 targetOf(view) == Target::Multisampled ? VK_SAMPLE_COUNT_4_BIT
                                                                        : VK_SAMPLE_COUNT_1_BIT);
        targets.picture.emplace(m_gpu.device, size, VK_IMAGE_USAGE_STORAGE_BIT);
        targets.pictureSet.setWritten(0, targets.picture->texture());
    }
    return targets;
}

void DeferredPasses::forgetShadows(GpuPlay::Change change) {
    for (Targets& targets : m_targets) {
        targets.shadows.forget(change);
    }
}

void DeferredPasses::light(const ForestAsset& forest, const ForestView& view, Targets& targets) {
    constexpr std::uint32_t groupSide = 8; // As in shaders/forest/deferred_lighting.glsl.
    gpu::Texture& picture = targets.picture->texture();
    const PassConstants constants{.clipFromEye = view.camera.clipFromEye(view.aspect()),
                                  .exposure =
                                      exposureFor(forest, view.camera, m_forest.instances.canopy, m_forest.play)};
    m_gpu.device.record("lighting", [&](VkCommandBuffer commands) {
        targets.surfaces->bindForReading(commands, m_gpu.layout.get());
        picture.transition(commands, VK_IMAGE_LAYOUT_GENERAL);
        m_forest.frame.bind(commands, m_gpu.layout.get(), 0, VK_PIPELINE_BIND_POINT_COMPUTE);
        targets.pictureSet.bind(commands, m_gpu.layout.get(), 3, VK_PIPELINE_BIND_POINT_COMPUTE);
        m_gpu.push(commands, constants);
        m_gpu.useLighting(commands, targetOf(view),
                          {static_cast<Look>(forest.spec.look),
                           forest.spec.cover.hasWater || !forest.terrain->water.cells().empty(),
                           view.overlay != nullptr});
        vkCmdDispatch(commands, (picture.size().width + groupSide - 1) / groupSide,
                      (picture.size().height + groupSide - 1) / groupSide, 1);
        if (m_forest.play.showsParticles()) {
            VkRenderingAttachmentInfo color = gpu::clearedAttachment(commands, picture);
            color.loadOp = VK_ATTACHMENT_LOAD_OP_LOAD;
            gpu::renderInto(commands, {{}, picture.size()}, {&color, 1}, nullptr, [&] {
                m_forest.bindFrame(commands, constants);
                m_forest.play.drawParticles(commands, targetOf(view), view.camera.eye);
            });
        }
        targets.picture->copyOut(commands);
    });
}

} // namespace coppice
