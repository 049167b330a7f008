#include "render/gpu/descriptors.h"
#include <algorithm>

namespace coppice::gpu {
namespace {

VkSamplerCreateInfo samplerInfo(VkFilter filter, VkSamplerAddressMode edges) {
    return {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
            .magFilter = filter,
            .minFilter = filter,
            .addressModeU = edges,
            .addressModeV = edges,
            .addressModeW = edges};
}

VkSamplerCreateInfo materialSamplerInfo(const Device& device, VkSamplerMipmapMode betweenMips,
                                        VkSamplerAddressMode edges) {
    VkSamplerCreateInfo info = samplerInfo(VK_FILTER_LINEAR, edges);
    info.mipmapMode = betweenMips;
    info.maxLod = VK_LOD_CLAMP_NONE;
    info.anisotropyEnable = device.features().samplerAnisotropy;
    info.maxAnisotropy = 8;
    return info;
}

} // namespace

Samplers::Samplers(const Device& device, VkSamplerMipmapMode betweenMips) {
    const auto sampler = [&](const VkSamplerCreateInfo& info) {
        return create(device.handle(), vkCreateSampler, vkDestroySampler, info, "vkCreateSampler");
    };
    tiling = sampler(materialSamplerInfo(device, betweenMips, VK_SAMPLER_ADDRESS_MODE_REPEAT));
    VkSamplerCreateInfo info = materialSamplerInfo(device, betweenMips, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE);
    clamped = sampler(info);
    info.anisotropyEnable = VK_FALSE;
    cutOut = sampler(info);
    info.minFilter = betweenMips == VK_SAMPLER_MIPMAP_MODE_NEAREST ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
    cutOutNormals = sampler(info);
    nearest = sampler(samplerInfo(VK_FILTER_NEAREST, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE));
    info = samplerInfo(VK_FILTER_LINEAR, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE);
    info.compareEnable = VK_TRUE;
    info.compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL;
    comparing = sampler(info);
}

SetLayout::SetLayout(const Device& device, std::vector<VkDescriptorType> bindings)
    : owner(device.handle()), types(std::move(bindings)) {
    std::vector<VkDescriptorSetLayoutBinding> numbered(types.size());
    for (std::uint32_t i = 0; i < types.size(); ++i) {
        numbered[i] = {i, types[i], 1, allStages, nullptr};
    }
    handle = create(owner, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                    {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                     .bindingCount = static_cast<std::uint32_t>(numbered.size()),
                     .pBindings = numbered.data()},
                    "vkCreateDescriptorSetLayout");
}

Handle<VkPipelineLayout> pipelineLayoutOf(std::initializer_list<const SetLayout*> sets, std::uint32_t pushBytes) {
    std::vector<VkDescriptorSetLayout> handles(sets.size());
    std::ranges::transform(sets, handles.begin(), [](const SetLayout* set) { return set->handle.get(); });
    const VkPushConstantRange pushed{allStages, 0, pushBytes};
    return create((*sets.begin())->owner, vkCreatePipelineLayout, vkDestroyPipelineLayout,
                  {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                   .setLayoutCount = static_cast<std::uint32_t>(handles.size()),
                   .pSetLayouts = handles.data(),
                   .pushConstantRangeCount = 1,
                   .pPushConstantRanges = &pushed},
                  "vkCreatePipelineLayout");
}

DescriptorSet::DescriptorSet(const SetLayout& layout) : m_layout(&layout) {
    std::vector<VkDescriptorPoolSize> sizes(layout.types.size());
    std::ranges::transform(layout.types, sizes.begin(), [](VkDescriptorType type) {
        return VkDescriptorPoolSize{type, 1};
    });
    m_pool = create(layout.owner, vkCreateDescriptorPool, vkDestroyDescriptorPool,
                    {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                     .maxSets = 1,
                     .poolSizeCount = static_cast<std::uint32_t>(sizes.size()),
                     .pPoolSizes = sizes.data()},
                    "vkCreateDescriptorPool");
    VkDescriptorSetLayout handle = layout.handle.get();
    const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                           .descriptorPool = m_pool.get(),
                                           .descriptorSetCount = 1,
                                           .pSetLayouts = &handle};
    check(vkAllocateDescriptorSets(layout.owner, &info, &m_set), "vkAllocateDescriptorSets");
}

void DescriptorSet::write(std::uint32_t binding, const VkDescriptorImageInfo* image,
                          const VkDescriptorBufferInfo* buffer) const {
    const VkWriteDescriptorSet change{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = m_set,
                                      .dstBinding = binding,
                                      .descriptorCount = 1,
                                      .descriptorType = m_layout->types[binding],
                                      .pImageInfo = image,
                                      .pBufferInfo = buffer};
    vkUpdateDescriptorSets(m_layout->owner, 1, &change, 0, nullptr);
}

void DescriptorSet::set(std::uint32_t binding, const Buffer& buffer) const {
    const VkDescriptorBufferInfo whole{buffer.handle(), 0, VK_WHOLE_SIZE};
    write(binding, nullptr, &whole);
}

void DescriptorSet::set(std::uint32_t binding, const Texture& texture, const Handle<VkSampler>& sampler) const {
    const VkDescriptorImageInfo image{sampler.get(), texture.view(), VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    write(binding, &image, nullptr);
}

void DescriptorSet::setWritten(std::uint32_t binding, const Texture& texture) const {
    const VkDescriptorImageInfo image{VK_NULL_HANDLE, texture.view(), VK_IMAGE_LAYOUT_GENERAL};
    write(binding, &image, nullptr);
}

void DescriptorSet::bind(VkCommandBuffer commands, VkPipelineLayout layout, std::uint32_t number,
                         VkPipelineBindPoint use) const {
    vkCmdBindDescriptorSets(commands, use, layout, number, 1, &m_set, 0, nullptr);
}

} // namespace coppice::gpu
