#pragma once

#include "render/vulkan/resources.h"

#include <array>

namespace coppice::gpu {

/// The descriptor sets that shaders/frame.glsl and shaders/material.glsl declare: one for the frame, and one for each
/// material.
class Bindings {
public:
    static constexpr std::size_t materials = 80;
    static constexpr std::uint32_t pushBytes = 20;

    explicit Bindings(const Device& device);

    [[nodiscard]] VkPipelineLayout layout() const { return m_pipelineLayout.get(); }

    void setFrame(const Buffer& uniforms, const Texture& shadowMap, const Texture& sky);
    void setBranches(const Buffer& states);
    /// Fills the four images of a material's set; where there are fewer, the last stands in for the rest.
    void setMaterial(std::size_t material, std::span<const Texture> images, bool tiles);
    void push(VkCommandBuffer commands, std::span<const std::byte, pushBytes> constants) const;
    void bind(VkCommandBuffer commands, std::size_t material) const;

private:
    void writeBuffer(std::uint32_t binding, const Buffer& buffer, VkDescriptorType type) const;
    void writeImage(VkDescriptorSet set, std::uint32_t binding, const Texture& texture, VkSampler sampler) const;

    VkDevice m_device;
    Handle<VkSampler> m_tiling;
    Handle<VkSampler> m_clamped;
    Handle<VkSampler> m_nearest;
    Handle<VkSampler> m_comparing;
    Handle<VkDescriptorSetLayout> m_frameLayout;
    Handle<VkDescriptorSetLayout> m_materialLayout;
    Handle<VkPipelineLayout> m_pipelineLayout;
    Handle<VkDescriptorPool> m_pool;
    std::array<VkDescriptorSet, 1 + materials> m_sets{}; // The frame's, then each material's.
};

} // namespace coppice::gpu
