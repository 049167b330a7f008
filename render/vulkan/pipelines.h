#pragma once

#include "render/vulkan/device.h"

#include <map>

namespace coppice::gpu {

constexpr VkFormat colorFormat = VK_FORMAT_R8G8B8A8_UNORM; // The shaders encode sRGB themselves.
constexpr VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;
constexpr VkFormat shadowFormat = VK_FORMAT_D16_UNORM;

enum class Pass : std::uint8_t {
    WoodShadow,
    FoliageShadow,
    FoliageDepth, ///< Cuts the leaves out first, so that `Foliage` lights each sample once however deep the crown.
    Wood,
    Foliage,
    Backdrop,
    WoodOccluder, ///< Depth alone, to hide the wireframe's far side.
    FoliageOccluder,
    WoodOverdraw,
    FoliageOverdraw,
    WoodInk,
    FoliageInk,
    Lines,
    SkeletonLines,
};

/// Builds each pipeline when it is first needed: on a software device that takes a noticeable time.
class Pipelines {
public:
    Pipelines(const Device& device, VkPipelineLayout layout) : m_device(device), m_layout(layout) {}

    VkPipeline get(Pass pass, VkSampleCountFlagBits samples);

private:
    [[nodiscard]] Handle<VkPipeline> build(Pass pass, VkSampleCountFlagBits samples) const;

    const Device& m_device;
    VkPipelineLayout m_layout;
    std::map<std::pair<Pass, VkSampleCountFlagBits>, Handle<VkPipeline>> m_built;
};

} // namespace coppice::gpu
