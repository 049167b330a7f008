#include "render/vulkan/bindings.h"

#include <vector>

namespace coppice::gpu {
namespace {

constexpr VkShaderStageFlags bothStages = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;
constexpr VkDescriptorType imageType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;

VkSamplerCreateInfo samplerInfo(VkFilter filter, VkSamplerAddressMode edges) {
    return {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
            .magFilter = filter,
            .minFilter = filter,
            .addressModeU = edges,
            .addressModeV = edges,
            .addressModeW = edges};
}

VkSamplerCreateInfo materialSamplerInfo(const Device& device, VkSamplerAddressMode edges) {
    VkSamplerCreateInfo info = samplerInfo(VK_FILTER_LINEAR, edges);
    info.mipmapMode = VK_SAMPLER_MIPMAP_MODE_LINEAR;
    info.maxLod = VK_LOD_CLAMP_NONE;
    info.anisotropyEnable = device.features().samplerAnisotropy;
    info.maxAnisotropy = 8;
    return info;
}

Handle<VkDescriptorSetLayout> setLayout(VkDevice device, std::initializer_list<VkDescriptorType> types) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (const VkDescriptorType type : types) {
        bindings.push_back({static_cast<std::uint32_t>(bindings.size()), type, 1, bothStages, nullptr});
    }
    return create(device, vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                  {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                   .bindingCount = static_cast<std::uint32_t>(bindings.size()),
                   .pBindings = bindings.data()},
                  "vkCreateDescriptorSetLayout");
}

} // namespace

Bindings::Bindings(const Device& device) : m_device(device.handle()) {
    const auto sampler = [this](const VkSamplerCreateInfo& info) {
        return create(m_device, vkCreateSampler, vkDestroySampler, info, "vkCreateSampler");
    };
    m_tiling = sampler(materialSamplerInfo(device, VK_SAMPLER_ADDRESS_MODE_REPEAT));
    m_clamped = sampler(materialSamplerInfo(device, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE));
    m_nearest = sampler(samplerInfo(VK_FILTER_NEAREST, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE));
    VkSamplerCreateInfo comparing = samplerInfo(VK_FILTER_LINEAR, VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE);
    comparing.compareEnable = VK_TRUE;
    comparing.compareOp = VK_COMPARE_OP_GREATER_OR_EQUAL;
    m_comparing = sampler(comparing);

    m_frameLayout = setLayout(m_device, {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, imageType, imageType, imageType,
                                         VK_DESCRIPTOR_TYPE_STORAGE_BUFFER});
    m_materialLayout = setLayout(m_device, {imageType, imageType, imageType, imageType});
    std::array<VkDescriptorSetLayout, 1 + materials> layouts{};
    layouts.fill(m_materialLayout.get());
    layouts[0] = m_frameLayout.get();
    const VkPushConstantRange pushed{bothStages, 0, pushBytes};
    m_pipelineLayout = create(m_device, vkCreatePipelineLayout, vkDestroyPipelineLayout,
                              {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                               .setLayoutCount = 2,
                               .pSetLayouts = layouts.data(),
                               .pushConstantRangeCount = 1,
                               .pPushConstantRanges = &pushed},
                              "vkCreatePipelineLayout");

    const std::array<VkDescriptorPoolSize, 3> sizes{{{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1},
                                                     {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1},
                                                     {imageType, 3 + 4 * materials}}};
    m_pool = create(m_device, vkCreateDescriptorPool, vkDestroyDescriptorPool,
                    {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                     .maxSets = layouts.size(),
                     .poolSizeCount = sizes.size(),
                     .pPoolSizes = sizes.data()},
                    "vkCreateDescriptorPool");
    const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                           .descriptorPool = m_pool.get(),
                                           .descriptorSetCount = layouts.size(),
                                           .pSetLayouts = layouts.data()};
    check(vkAllocateDescriptorSets(m_device, &info, m_sets.data()), "vkAllocateDescriptorSets");
}

void Bindings::writeImage(VkDescriptorSet set, std::uint32_t binding, const Texture& texture, VkSampler sampler) const {
    const VkDescriptorImageInfo image{sampler, texture.view(), VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set,
                                     .dstBinding = binding,
                                     .descriptorCount = 1,
                                     .descriptorType = imageType,
                                     .pImageInfo = &image};
    vkUpdateDescriptorSets(m_device, 1, &write, 0, nullptr);
}

void Bindings::writeBuffer(std::uint32_t binding, const Buffer& buffer, VkDescriptorType type) const {
    const VkDescriptorBufferInfo whole{buffer.handle(), 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = m_sets[0],
                                     .dstBinding = binding,
                                     .descriptorCount = 1,
                                     .descriptorType = type,
                                     .pBufferInfo = &whole};
    vkUpdateDescriptorSets(m_device, 1, &write, 0, nullptr);
}

void Bindings::setBranches(const Buffer& states) {
    writeBuffer(4, states, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER);
}

void Bindings::setFrame(const Buffer& uniforms, const Texture& shadowMap, const Texture& sky) {
    writeBuffer(0, uniforms, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
    writeImage(m_sets[0], 1, shadowMap, m_comparing.get());
    writeImage(m_sets[0], 2, shadowMap, m_nearest.get());
    writeImage(m_sets[0], 3, sky, m_clamped.get());
}

void Bindings::setMaterial(std::size_t material, std::span<const Texture> images, bool tiles) {
    for (std::uint32_t binding = 0; binding < 4; ++binding) {
        writeImage(m_sets[1 + material], binding, images[std::min<std::size_t>(binding, images.size() - 1)],
                   tiles ? m_tiling.get() : m_clamped.get());
    }
}

void Bindings::push(VkCommandBuffer commands, std::span<const std::byte, pushBytes> constants) const {
    vkCmdPushConstants(commands, layout(), bothStages, 0, pushBytes, constants.data());
}

void Bindings::bind(VkCommandBuffer commands, std::size_t material) const {
    const std::array sets{m_sets[0], m_sets[1 + material]};
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout(), 0, sets.size(), sets.data(), 0,
                            nullptr);
}

} // namespace coppice::gpu
