#include "render/gpu/pipeline_builder.h"

#include <QFile>
#include <array>
#include <cstring>

namespace coppice::gpu {
namespace {

Handle<VkShaderModule> loadShader(VkDevice device, const char* name) {
    QFile file(QString(":/shaders/%1.spv").arg(name));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    std::vector<std::uint32_t> words(static_cast<std::size_t>(bytes.size()) / 4);
    std::memcpy(words.data(), bytes.data(), words.size() * 4);
    return create(
        device, vkCreateShaderModule, vkDestroyShaderModule,
        {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = words.size() * 4, .pCode = words.data()},
        name);
}

template <class T>
std::uint32_t countOf(const std::vector<T>& items) {
    return static_cast<std::uint32_t>(items.size());
}

std::vector<VkSpecializationMapEntry> entriesOf(const std::vector<std::uint32_t>& constants) {
    std::vector<VkSpecializationMapEntry> entries(constants.size());
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
        entries[i] = {i, 4 * i, 4};
    }
    return entries;
}

Handle<VkPipeline> owning(const Device& device, VkPipeline pipeline) {
    return {pipeline, [&owner = device.shared()](VkPipeline owned) {
                const std::unique_lock held = owner.lockContext();
                vkDestroyPipeline(owner.handle(), owned, nullptr);
            }};
}

} // namespace

Handle<VkPipeline> buildComputePipeline(const Device& device, VkPipelineLayout layout, const char* shader,
                                        const std::vector<std::uint32_t>& constants) {
    const std::vector<VkSpecializationMapEntry> entries = entriesOf(constants);
    const VkSpecializationInfo specialisation{countOf(entries), entries.data(), 4 * entries.size(), constants.data()};
    const Handle<VkShaderModule> code = loadShader(device.handle(), shader);
    const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                           .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                     .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                     .module = code.get(),
                                                     .pName = "main",
                                                     .pSpecializationInfo = &specialisation},
                                           .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    const std::unique_lock lock = device.shared().lockContext();
    check(vkCreateComputePipelines(device.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "vkCreateComputePipelines");
    return owning(device, pipeline);
}

Handle<VkPipeline> buildPipeline(const Device& device, VkPipelineLayout layout, const PipelineShape& shape) {
    const std::vector<VkSpecializationMapEntry> entries = entriesOf(shape.constants);
    const VkSpecializationInfo specialisation{countOf(entries), entries.data(), 4 * entries.size(),
                                              shape.constants.data()};
    std::vector<Handle<VkShaderModule>> shaders;
    std::vector<VkPipelineShaderStageCreateInfo> stages;
    for (const char* name : {shape.vertexShader, shape.fragmentShader}) {
        if (name != nullptr) {
            stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                              .stage = stages.empty() ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
                              .module = shaders.emplace_back(loadShader(device.handle(), name)).get(),
                              .pName = "main",
                              .pSpecializationInfo = &specialisation});
        }
    }
    const VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = countOf(shape.bindings),
                                                     .pVertexBindingDescriptions = shape.bindings.data(),
                                                     .vertexAttributeDescriptionCount = countOf(shape.attributes),
                                                     .pVertexAttributeDescriptions = shape.attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, .topology = shape.topology};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .polygonMode = shape.isWireframe ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL,
        .cullMode = shape.culling,
        .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
        .depthBiasEnable = shape.hasDepthBias ? VK_TRUE : VK_FALSE,
        .depthBiasConstantFactor = -2,
        .depthBiasSlopeFactor = -1.5F,
        .lineWidth = shape.lineWidth};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, .rasterizationSamples = shape.samples};
    const VkPipelineDepthStencilStateCreateInfo depth{.sType =
                                                          VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                                                      .depthTestEnable = VK_TRUE,
                                                      .depthWriteEnable = shape.writesDepth ? VK_TRUE : VK_FALSE,
                                                      .depthCompareOp = shape.depthTest};
    const bool isOver = shape.blending == Blending::Over;
    const std::vector<VkPipelineColorBlendAttachmentState> blendings(
        shape.colors.size(), {.blendEnable = shape.blending == Blending::Add || isOver ? VK_TRUE : VK_FALSE,
                              .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
                              .dstColorBlendFactor = isOver ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE,
                              .srcAlphaBlendFactor = isOver ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE,
                              .dstAlphaBlendFactor = isOver ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO,
                              .colorWriteMask = shape.blending == Blending::KeepOld ? 0U : 0xFU});
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = countOf(blendings),
                                                    .pAttachments = blendings.data()};
    const std::array changing{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = changing.size(),
                                                   .pDynamicStates = changing.data()};
    const VkPipelineRenderingCreateInfo targets{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                .colorAttachmentCount = countOf(shape.colors),
                                                .pColorAttachmentFormats = shape.colors.data(),
                                                .depthAttachmentFormat = shape.depth};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &targets,
                                            .stageCount = countOf(stages),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    const std::unique_lock lock = device.shared().lockContext();
    check(vkCreateGraphicsPipelines(device.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "vkCreateGraphicsPipelines");
    return owning(device, pipeline);
}

} // namespace coppice::gpu
