#pragma once

#include "render/gpu/device.h"

#include <vector>

namespace coppice::gpu {

enum class Blending : std::uint8_t { Replace, Add, KeepOld, Over }; ///< `Over` takes colours times their alpha.

/// Depth runs from 1 at the eye or the sun to 0 far away.
struct PipelineShape {
    const char* vertexShader;
    const char* fragmentShader;           ///< May be null.
    std::vector<std::uint32_t> constants; ///< By their `constant_id`.
    std::vector<VkVertexInputBindingDescription> bindings = {};
    std::vector<VkVertexInputAttributeDescription> attributes = {};
    VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    VkCullModeFlags culling = VK_CULL_MODE_NONE;
    bool hasDepthBias = false; ///< As shadows need.
    float lineWidth = 1;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    VkCompareOp depthTest = VK_COMPARE_OP_GREATER_OR_EQUAL;
    bool writesDepth = true;
    Blending blending = Blending::Replace;
    std::vector<VkFormat> colors = {};
    VkFormat depth = VK_FORMAT_UNDEFINED;
    bool isWireframe = false;
};

Handle<VkPipeline> buildPipeline(const Device& device, VkPipelineLayout layout, const PipelineShape& shape);
Handle<VkPipeline> buildComputePipeline(const Device& device, VkPipelineLayout layout, const char* shader,
                                        const std::vector<std::uint32_t>& constants);

} // namespace coppice::gpu
