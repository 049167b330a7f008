#pragma once

#include "render/vulkan/resources.h"

#include <array>

namespace coppice::gpu {

/// Young bark is bound with the old, in one set.
enum class Material : std::uint8_t { Bark, Twigs, Figure, YoungBark };

/// The descriptor sets that shaders/frame.glsl and shaders/material.glsl declare: one for the frame, and one for each
/// material.
class Bindings {
public:
    explicit Bindings(const Device& device);

    [[nodiscard]] VkPipelineLayout layout() const { return m_pipelineLayout.get(); }

    void setFrame(const Buffer& uniforms, const Texture& shadowMap, const Texture& sky);
    void setBranches(const Buffer& states);
    void setMaterial(Material material, const Texture& color, const Texture& normal);
    void bind(VkCommandBuffer commands, Material material) const;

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
    std::array<VkDescriptorSet, 4> m_sets{}; // The frame's, then each material's.
};

} // namespace coppice::gpu
