#pragma once

#include "core/forest/forest_spec.h"
#include "render/gpu/bindings.h"
#include "render/gpu/pipeline_cache.h"
#include "render/gpu/pipelines.h"
#include "render/scene/render_context.h"
#include "render/scene/scene_uniforms.h"
#include "render/view.h"

namespace coppice {

inline constexpr std::array surfaceFormats{VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R8G8B8A8_UNORM};
inline constexpr std::array impostorFormats{VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R8G8B8A8_UNORM,
                                            VK_FORMAT_R8G8B8A8_UNORM};

inline constexpr VkFormat bareFormat = VK_FORMAT_R8_UNORM;

/// What is drawn, and into what.
enum class Subject : std::uint8_t { Plant, Impostor, Terrain, Particles, ImpostorResolve, BareResolve };
enum class Target : std::uint8_t { Multisampled, Supersampled, Draft, Shadow, ImpostorViews };

/// With a depth prepass, cut-outs are drawn twice, so that each sample is painted once however deep the crowns.
enum class Phase : std::uint8_t { Whole, DepthOnly, AfterDepth };

/// What a shader is compiled for: a software device runs both sides of every branch.
struct Extras {
    Look look = Look::Natural;
    bool hasWater = false;
    bool hasOverlay = false;
    bool mixesFoliages = false;
    bool glows = false;
    bool hasGroundNormals = false;
    bool isDrySummer = false;
    bool fadesEdgeOn = false;
    Phase phase = Phase::Whole;
    ViewMode mode = ViewMode::Shaded; ///< `use` sets it.

    auto operator<=>(const Extras&) const = default;
};

/// The pipelines of a forest's passes, and the set that all its parts bind their images to.
class DeferredContext {
public:
    explicit DeferredContext(RenderContext& shared);

    void beginPicture(ViewMode shown);

    /// Builds the pipeline when it is first needed, and binds it with the scene's set for one draw call.
    void use(VkCommandBuffer commands, Subject subject, Target target, gpu::Layer layer = gpu::Layer::Wood,
             Extras extras = {});
    /// The same for one dispatch of the light.
    void useLighting(VkCommandBuffer commands, Target target, Extras extras);
    void push(VkCommandBuffer commands, const PassConstants& constants) const;

    /// Records it, and submits it too if the frame is drawn in slices.
    void addPass(const char* name, const gpu::Device::Recorder& recorder) const;

    /// With a blank in every binding. Mesa's software device reads even those that no shader uses.
    [[nodiscard]] gpu::DescriptorSet blankSet(const gpu::SetLayout& of) const;

    const gpu::Device& device;
    const gpu::Bindings& bindings;
    const gpu::Samplers& samplers;
    gpu::SetLayout sceneLayout;
    gpu::SetLayout pictureLayout; ///< Set 3, which the light writes.
    gpu::Handle<VkPipelineLayout> layout;
    gpu::DescriptorSet scene;
    GpuStore& store;
    int uploads = 0; ///< Counted by whatever sends meshes or maps.
    int drawCalls = 0;
    /// A software device holds all of a submission's triangles in memory until it has painted them, and takes long
    /// enough to be worth cancelling. So it gets a frame in slices, where a card gets it whole.
    bool drawsInSlices = false;
    ViewMode mode = ViewMode::Shaded;
    bool plays = false; ///< Without it, no code for play or fire is compiled.

private:
    gpu::Texture m_blankImage;
    gpu::Buffer m_blankBuffer;
    gpu::PipelineCache<std::tuple<Subject, Target, gpu::Layer, Extras, bool>> m_pipelines{64};
    gpu::PipelineCache<std::tuple<Target, Extras, bool>> m_lightings{8};
};

} // namespace coppice
