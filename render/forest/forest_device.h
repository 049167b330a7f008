#pragma once

#include "core/forest/forest_spec.h"
#include "render/forest/scene_uniforms.h"
#include "render/gpu/bindings.h"
#include "render/gpu/pipelines.h"
#include "render/gpu_store.h"
#include "render/view.h"

namespace coppice {

inline constexpr std::array surfaceFormats{VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R8G8B8A8_UNORM};
inline constexpr std::array impostorFormats{VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R8G8B8A8_UNORM,
                                            VK_FORMAT_R8G8B8A8_UNORM};

inline constexpr VkFormat bareFormat = VK_FORMAT_R8_UNORM;

/// What is drawn, and into what.
enum class Subject : std::uint8_t { Plant, Impostor, Terrain, Daylight, Particles, ImpostorResolve, BareResolve };
enum class Target : std::uint8_t { Multisampled, Supersampled, Draft, Shadow, ImpostorViews };

/// With a depth prepass, cut-outs are drawn twice, so that each sample is painted once however deep the crowns.
enum class Phase : std::uint8_t { Whole, DepthOnly, AfterDepth };

/// What a shader is compiled for: a software device runs both sides of every branch.
struct Extras {
    ForestLook look = ForestLook::Natural;
    bool hasWater = false;
    bool hasOverlay = false;
    bool mixesFoliages = false;
    Phase phase = Phase::Whole;
    ViewMode mode = ViewMode::Shaded; ///< `use` sets it.

    auto operator<=>(const Extras&) const = default;
};

/// The device, and what all the parts of a forest's renderer bind to it.
class ForestDevice {
public:
    ForestDevice();

    /// Builds the pipeline when it is first needed, and binds it with the scene's set for one draw call.
    void use(VkCommandBuffer commands, Subject subject, Target target, gpu::Layer layer = gpu::Layer::Wood,
             Extras extras = {});
    void push(VkCommandBuffer commands, const PassConstants& constants) const;

    [[nodiscard]] bool isSoftware() const { return device.kind() == DeviceInfo::Kind::Software; }

    /// With a blank in every binding. Mesa's software device reads even those that no shader uses.
    [[nodiscard]] gpu::DescriptorSet blankSet(const gpu::SetLayout& of) const;

    gpu::Device device;
    gpu::Bindings bindings;
    gpu::SetLayout sceneLayout;
    gpu::Handle<VkPipelineLayout> layout;
    gpu::DescriptorSet scene;
    GpuStore store;
    int uploads = 0; ///< Counted by whatever sends meshes or maps.
    int drawCalls = 0;
    ViewMode mode = ViewMode::Shaded;
    bool plays = false; ///< Without it, no code for play or fire is compiled.

private:
    gpu::Texture m_blankImage;
    gpu::Buffer m_blankBuffer;
    std::map<std::tuple<Subject, Target, gpu::Layer, Extras, bool>, gpu::Handle<VkPipeline>> m_pipelines;
};

} // namespace coppice
