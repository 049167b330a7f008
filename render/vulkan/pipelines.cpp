#include "render/vulkan/pipelines.h"

#include "render/guides.h"

#include <QFile>

#include <cstring>

namespace coppice::gpu {
namespace {

/// These count the attributes that they take, all but `Lines`.
enum class Input : std::uint8_t { None = 0, Positions = 6, Normals = 7, Surfaces = 9, Lines };
enum class Output : std::uint8_t { Shadow, DepthOnly, Opaque, Additive };

/// Depth runs from 1 at the eye or the sun to 0 far away.
struct Recipe {
    const char* vertexShader;
    const char* fragmentShader; ///< May be null.
    Input input;
    Output output;
    VkCompareOp depthTest = VK_COMPARE_OP_GREATER_OR_EQUAL;
    bool cullsBacks = false;
};

Recipe recipeFor(Pass pass) {
    switch (pass) {
    case Pass::WoodShadow:
        return {"position.vert", nullptr, Input::Positions, Output::Shadow};
    case Pass::WoodOccluder:
    case Pass::FoliageOccluder:
        return {"position.vert", nullptr, Input::Positions, Output::DepthOnly};
    case Pass::WoodInk:
    case Pass::FoliageInk:
        return {"ink.vert", "ink.frag", Input::Normals, Output::Opaque};
    case Pass::FoliageShadow:
        return {"cutout.vert", "cutout_shadow.frag", Input::Positions, Output::Shadow};
    case Pass::FoliageDepth:
        return {"cutout.vert", "cutout.frag", Input::Positions, Output::DepthOnly};
    case Pass::Wood:
        return {"surface.vert", "wood.frag", Input::Surfaces, Output::Opaque, VK_COMPARE_OP_GREATER_OR_EQUAL, true};
    case Pass::Foliage:
        return {"surface.vert", "foliage.frag", Input::Surfaces, Output::Opaque, VK_COMPARE_OP_EQUAL};
    case Pass::Backdrop:
        return {"backdrop.vert", "backdrop.frag", Input::None, Output::Opaque};
    case Pass::WoodOverdraw:
    case Pass::FoliageOverdraw:
        return {"position.vert", "overdraw.frag", Input::Positions, Output::Additive, VK_COMPARE_OP_ALWAYS};
    case Pass::Lines:
    case Pass::SkeletonLines:
        break;
    }
    return {"line.vert", "line.frag", Input::Lines, Output::Opaque,
            pass == Pass::Lines ? VK_COMPARE_OP_GREATER_OR_EQUAL : VK_COMPARE_OP_ALWAYS};
}

bool drawsFoliage(Pass pass) {
    return pass == Pass::FoliageShadow || pass == Pass::FoliageDepth || pass == Pass::Foliage ||
           pass == Pass::FoliageOccluder || pass == Pass::FoliageOverdraw || pass == Pass::FoliageInk;
}

std::vector<VkVertexInputAttributeDescription> attributesOf(Input input) {
    if (input == Input::Lines) {
        return {{0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(LineVertex, position)},
                {1, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(LineVertex, color)}};
    }
    std::vector<VkVertexInputAttributeDescription> attributes{
        {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, position)},
        {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(Vertex, uv)},
        {2, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, anchor)},
        {3, 0, VK_FORMAT_R32_UINT, offsetof(Vertex, branch)},
        {4, 0, VK_FORMAT_R32_SFLOAT, offsetof(Vertex, along)},
        {5, 0, VK_FORMAT_R16G16_UNORM, offsetof(Vertex, shed)},
        {6, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, normal)},
        {7, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, tangent)},
        {8, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, tint)}};
    attributes.resize(static_cast<std::size_t>(input));
    return attributes;
}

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

VkPipelineColorBlendAttachmentState blendingFor(Output output) {
    return {.blendEnable = output == Output::Additive ? VK_TRUE : VK_FALSE,
            .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
            .dstColorBlendFactor = VK_BLEND_FACTOR_ONE,
            .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
            .colorWriteMask = output == Output::DepthOnly ? 0U : 0xFU};
}

} // namespace

VkPipeline Pipelines::get(Pass pass, VkSampleCountFlagBits samples) {
    Handle<VkPipeline>& pipeline = m_built[{pass, samples}];
    if (!pipeline) {
        pipeline = build(pass, samples);
    }
    return pipeline.get();
}

Handle<VkPipeline> Pipelines::build(Pass pass, VkSampleCountFlagBits samples) const {
    VkDevice device = m_device.handle();
    const Recipe recipe = recipeFor(pass);
    const bool isShadow = recipe.output == Output::Shadow;

    // The constants of shaders/frame.glsl, material.glsl and growth.glsl.
    const std::array<VkBool32, 4> constants{samples == VK_SAMPLE_COUNT_1_BIT ? VK_TRUE : VK_FALSE,
                                            isShadow ? VK_TRUE : VK_FALSE, m_device.features().samplerAnisotropy,
                                            drawsFoliage(pass) ? VK_TRUE : VK_FALSE};
    const std::array<VkSpecializationMapEntry, 4> entries{{{0, 0, 4}, {1, 4, 4}, {2, 8, 4}, {3, 12, 4}}};
    const VkSpecializationInfo specialisation{entries.size(), entries.data(), sizeof(constants), constants.data()};
    std::vector<Handle<VkShaderModule>> shaders;
    std::vector<VkPipelineShaderStageCreateInfo> stages;
    for (const char* name : {recipe.vertexShader, recipe.fragmentShader}) {
        if (name != nullptr) {
            stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                              .stage = stages.empty() ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
                              .module = shaders.emplace_back(loadShader(device, name)).get(),
                              .pName = "main",
                              .pSpecializationInfo = &specialisation});
        }
    }

    const bool drawsLines = recipe.input == Input::Lines;
    const std::vector<VkVertexInputAttributeDescription> attributes = attributesOf(recipe.input);
    const VkVertexInputBindingDescription binding{
        0, static_cast<std::uint32_t>(drawsLines ? sizeof(LineVertex) : sizeof(Vertex)), VK_VERTEX_INPUT_RATE_VERTEX};
    const VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = attributes.empty() ? 0U : 1U,
                                                     .pVertexBindingDescriptions = &binding,
                                                     .vertexAttributeDescriptionCount =
                                                         static_cast<std::uint32_t>(attributes.size()),
                                                     .pVertexAttributeDescriptions = attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = drawsLines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .cullMode = recipe.cullsBacks ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE,
        .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
        .depthBiasEnable = isShadow || pass == Pass::WoodOccluder || pass == Pass::FoliageOccluder ? VK_TRUE : VK_FALSE,
        .depthBiasConstantFactor = -2,
        .depthBiasSlopeFactor = -1.5F,
        .lineWidth = pass == Pass::SkeletonLines && m_device.features().wideLines == VK_TRUE ? 2.0F : 1.0F};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = samples,
        .alphaToCoverageEnable = pass == Pass::FoliageDepth && samples != VK_SAMPLE_COUNT_1_BIT ? VK_TRUE : VK_FALSE};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = pass == Pass::Foliage || pass == Pass::Backdrop ? VK_FALSE : VK_TRUE,
        .depthCompareOp = recipe.depthTest};
    const VkPipelineColorBlendAttachmentState blending = blendingFor(recipe.output);
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = isShadow ? 0U : 1U,
                                                    .pAttachments = &blending};
    const std::array changing{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = changing.size(),
                                                   .pDynamicStates = changing.data()};
    const VkPipelineRenderingCreateInfo targets{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                .colorAttachmentCount = blend.attachmentCount,
                                                .pColorAttachmentFormats = &colorFormat,
                                                .depthAttachmentFormat = isShadow ? shadowFormat : depthFormat};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &targets,
                                            .stageCount = static_cast<std::uint32_t>(stages.size()),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = m_layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline), "vkCreateGraphicsPipelines");
    return {pipeline, [device](VkPipeline owned) { vkDestroyPipeline(device, owned, nullptr); }};
}

} // namespace coppice::gpu
