#pragma once

#include "render/gpu/resources.h"

#include <vector>

namespace coppice::gpu {

constexpr VkShaderStageFlags allStages =
    VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT | VK_SHADER_STAGE_COMPUTE_BIT;
constexpr VkDescriptorType imageType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
constexpr VkDescriptorType writtenImageType = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
constexpr VkDescriptorType uniformType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
constexpr VkDescriptorType storageType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

struct Samplers {
    Samplers(const Device& device, VkSamplerMipmapMode betweenMips);

    Handle<VkSampler> tiling;
    Handle<VkSampler> clamped;
    /// Never anisotropic: each mip's alpha is scaled to keep its coverage, and a mean of several taps of a finer mip
    /// falls below the cut, which thins far crowns.
    Handle<VkSampler> cutOut;
    /// Where mip levels are not blended, nor are texels that are smaller than a sample.
    Handle<VkSampler> cutOutNormals;
    Handle<VkSampler> nearest;
    Handle<VkSampler> comparing;
};

struct SetLayout {
    /// The bindings are numbered from 0.
    SetLayout(const Device& device, std::vector<VkDescriptorType> bindings);

    VkDevice owner;
    std::vector<VkDescriptorType> types;
    Handle<VkDescriptorSetLayout> handle;
};

Handle<VkPipelineLayout> pipelineLayoutOf(std::initializer_list<const SetLayout*> sets, std::uint32_t pushBytes);

/// Its layout must outlive it.
class DescriptorSet {
public:
    explicit DescriptorSet(const SetLayout& layout);

    void set(std::uint32_t binding, const Buffer& buffer) const;
    void set(std::uint32_t binding, const Texture& texture, const Handle<VkSampler>& sampler) const;
    /// For a compute shader to write, in the general layout.
    void setWritten(std::uint32_t binding, const Texture& texture) const;
    void bind(VkCommandBuffer commands, VkPipelineLayout layout, std::uint32_t number,
              VkPipelineBindPoint use = VK_PIPELINE_BIND_POINT_GRAPHICS) const;

private:
    void write(std::uint32_t binding, const VkDescriptorImageInfo* image, const VkDescriptorBufferInfo* buffer) const;

    const SetLayout* m_layout;
    Handle<VkDescriptorPool> m_pool;
    VkDescriptorSet m_set = VK_NULL_HANDLE;
};

} // namespace coppice::gpu
