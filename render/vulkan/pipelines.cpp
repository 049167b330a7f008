#include "render/vulkan/pipelines.h"

#include "render/guides.h"

#include <QFile>

#include <cstring>

namespace coppice::gpu {
namespace {

/// These count the attributes that they take, all but the last two.
enum class Input : std::uint8_t { None = 0, Positions = 8, Surfaces = 10, Lines, Sources };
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

bool isSolid(Layer layer) {
    return layer == Layer::Wood || layer == Layer::Fruit || layer == Layer::Solid;
}

Recipe litRecipe(Layer layer) {
    if (layer >= Layer::FallingLeaves) {
        return {"falling.vert", "foliage.frag", Input::Sources, Output::Opaque};
    }
    return isSolid(layer)
               ? Recipe{"surface.vert",
                        "wood.frag",
                        Input::Surfaces,
                        Output::Opaque,
                        VK_COMPARE_OP_GREATER_OR_EQUAL,
                        true}
               : Recipe{"surface.vert", "foliage.frag", Input::Surfaces, Output::Opaque, VK_COMPARE_OP_EQUAL};
}

Recipe recipeFor(Pass pass, Layer layer) {
    switch (pass) {
    case Pass::Shadow:
        return isSolid(layer) ? Recipe{"position.vert", nullptr, Input::Positions, Output::Shadow}
                              : Recipe{"cutout.vert", "cutout_shadow.frag", Input::Positions, Output::Shadow};
    case Pass::Occluder:
        return {"position.vert", nullptr, Input::Positions, Output::DepthOnly};
    case Pass::Ink:
        return {"ink.vert", "ink.frag", Input::Positions, Output::Opaque};
    case Pass::Depth:
        return {"cutout.vert", "cutout.frag", Input::Positions, Output::DepthOnly};
    case Pass::Lit:
        return litRecipe(layer);
    case Pass::Backdrop:
        return {"backdrop.vert", "backdrop.frag", Input::None, Output::Opaque};
    case Pass::Overdraw:
        return {"position.vert", "overdraw.frag", Input::Positions, Output::Additive, VK_COMPARE_OP_ALWAYS};
    case Pass::Lines:
    case Pass::SkeletonLines:
        break;
    }
    return {"line.vert", "line.frag", Input::Lines, Output::Opaque,
            pass == Pass::Lines ? VK_COMPARE_OP_GREATER_OR_EQUAL : VK_COMPARE_OP_ALWAYS};
}

VkVertexInputBindingDescription bindingOf(Input input) {
    if (input == Input::Sources) {
        return {0, 4 * sizeof(float), VK_VERTEX_INPUT_RATE_INSTANCE};
    }
    return {0, static_cast<std::uint32_t>(input == Input::Lines ? sizeof(LineVertex) : sizeof(Vertex)),
            VK_VERTEX_INPUT_RATE_VERTEX};
}

std::vector<VkVertexInputAttributeDescription> attributesOf(Input input) {
    if (input == Input::Sources) {
        return {{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, 0}};
    }
    static_assert(offsetof(Vertex, random) == offsetof(Vertex, wind) + sizeof(WindWeights));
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
        {7, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Vertex, wind)},
        {8, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, tangent)},
        {9, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, tint)}};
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

VkPipeline Pipelines::get(const PipelineKey& key) {
    Handle<VkPipeline>& pipeline = m_built[key];
    if (!pipeline) {
        pipeline = build(key);
    }
    return pipeline.get();
}

Handle<VkPipeline> Pipelines::build(const PipelineKey& key) const {
    VkDevice device = m_device.handle();
    const auto [pass, layer, samples, weather] = key;
    const Recipe recipe = recipeFor(pass, layer);
    const bool isShadow = recipe.output == Output::Shadow;

    // The constants of shaders/frame.glsl and material.glsl.
    const std::array<std::uint32_t, 5> constants{samples == VK_SAMPLE_COUNT_1_BIT ? VK_TRUE : VK_FALSE,
                                                 isShadow ? VK_TRUE : VK_FALSE, m_device.features().samplerAnisotropy,
                                                 static_cast<std::uint32_t>(layer), weather ? VK_TRUE : VK_FALSE};
    const std::array<VkSpecializationMapEntry, 5> entries{{{0, 0, 4}, {1, 4, 4}, {2, 8, 4}, {3, 12, 4}, {4, 16, 4}}};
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

    const std::vector<VkVertexInputAttributeDescription> attributes = attributesOf(recipe.input);
    const VkVertexInputBindingDescription binding = bindingOf(recipe.input);
    const VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = attributes.empty() ? 0U : 1U,
                                                     .pVertexBindingDescriptions = &binding,
                                                     .vertexAttributeDescriptionCount =
                                                         static_cast<std::uint32_t>(attributes.size()),
                                                     .pVertexAttributeDescriptions = attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology =
            recipe.input == Input::Lines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .cullMode = recipe.cullsBacks ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE,
        .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
        .depthBiasEnable = isShadow || pass == Pass::Occluder ? VK_TRUE : VK_FALSE,
        .depthBiasConstantFactor = -2,
        .depthBiasSlopeFactor = -1.5F,
        .lineWidth = pass == Pass::SkeletonLines && m_device.features().wideLines == VK_TRUE ? 2.0F : 1.0F};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = samples,
        .alphaToCoverageEnable = pass == Pass::Depth && samples != VK_SAMPLE_COUNT_1_BIT ? VK_TRUE : VK_FALSE};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = recipe.depthTest == VK_COMPARE_OP_EQUAL || pass == Pass::Backdrop ? VK_FALSE : VK_TRUE,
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
