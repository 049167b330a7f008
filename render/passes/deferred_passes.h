#pragma once

#include "render/frame_figures.h"
#include "render/gpu/targets.h"
#include "render/passes/impostor_atlas.h"
#include "render/passes/shadow_pass.h"

namespace coppice {

/// Draws a forest: impostors that are out of date, shadow cascades, a G-buffer, and then the light on it.
class DeferredPasses {
public:
    DeferredPasses(RenderContext& context, Sampling sampling);

    /// Throws `gpu::Failure`, after which it is of no more use.
    Result<Image> draw(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel);

    /// The G-buffer's size against the picture's.
    [[nodiscard]] int scaleOf(const ForestView& view) const { return targetOf(view) == Target::Supersampled ? 2 : 1; }
    /// Of the last picture.
    [[nodiscard]] const FrameFigures& figures() const { return m_figures; }

private:
    /// What one quality of picture is drawn into. Drafts and fine pictures alternate, at different sizes.
    struct Targets {
        explicit Targets(DeferredContext& gpu) : shadows(gpu), pictureSet(gpu.pictureLayout) {}

        ShadowPass shadows;
        std::optional<GBuffer> surfaces;
        std::optional<gpu::PictureTarget> picture;
        gpu::DescriptorSet pictureSet;
    };

    [[nodiscard]] Target targetOf(const ForestView& view) const { return view.draft ? Target::Draft : m_fine; }
    Targets& targetsFor(const ForestView& view);
    void forgetShadows(GpuPlay::Change change);
    void light(const ForestAsset& forest, const ForestView& view, Targets& targets);

    DeferredContext m_gpu;
    Target m_fine;
    GpuForest m_forest;
    ImpostorAtlas m_impostors;
    std::array<Targets, 2> m_targets;
    FrameFigures m_figures;
};

} // namespace coppice
