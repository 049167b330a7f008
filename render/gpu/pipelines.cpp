#include "render/gpu/pipelines.h"

#include "core/model/instances.h"
#include "render/scene/guides.h"

namespace coppice::gpu {
namespace {

/// These count the attributes that they take, all but the last two.
enum class Input : std::uint8_t { None = 0, Positions = 8, Surfaces = 10, Lines, Instances };
enum class Output : std::uint8_t { Shadow, DepthOnly, Opaque, Additive };

struct Recipe {
    const char* vertexShader;
    const char* fragmentShader; ///< May be null.
    Input input;
    Output output;
    VkCompareOp depthTest = VK_COMPARE_OP_GREATER_OR_EQUAL;
    bool cullsBacks = false;
};

Recipe litRecipe(Layer layer) {
    if (layer >= Layer::FallingLeaves) {
        return {"falling.vert", "foliage.frag", Input::Positions, Output::Opaque};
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

Recipe instanceRecipe(Pass pass) {
    const char* const fragments =
        pass == Pass::Lit ? "instance.frag" : (pass == Pass::Overdraw ? "overdraw.frag" : "instance_cutout.frag");
    const Output output =
        pass == Pass::Lit
            ? Output::Opaque
            : (pass == Pass::Overdraw ? Output::Additive : (pass == Pass::Shadow ? Output::Shadow : Output::DepthOnly));
    return {"instance.vert", fragments, Input::Instances, output,
            pass == Pass::Overdraw ? VK_COMPARE_OP_ALWAYS : VK_COMPARE_OP_GREATER_OR_EQUAL};
}

Recipe recipeFor(Pass pass, Layer layer) {
    if (layer == Layer::Instances) {
        return instanceRecipe(pass);
    }
    if (layer == Layer::Impostor && pass == Pass::Shadow) {
        return {"billboard.vert", "billboard_shadow.frag", Input::Positions, Output::Shadow};
    }
    if (layer == Layer::Impostor && pass == Pass::Lit) {
        return {"billboard.vert", "billboard.frag", Input::Positions, Output::Opaque};
    }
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
        return {"studio.vert", "backdrop.frag", Input::None, Output::Opaque};
    case Pass::Overdraw:
        return {"position.vert", "overdraw.frag", Input::Positions, Output::Additive, VK_COMPARE_OP_ALWAYS};
    case Pass::Lines:
    case Pass::SkeletonLines:
        break;
    }
    return {"line.vert", "line.frag", Input::Lines, Output::Opaque,
            pass == Pass::Lines ? VK_COMPARE_OP_GREATER_OR_EQUAL : VK_COMPARE_OP_ALWAYS};
}

std::vector<VkVertexInputBindingDescription> bindingsOf(Input input) {
    if (input == Input::None) {
        return {};
    }
    const VkVertexInputBindingDescription vertices{
        0, static_cast<std::uint32_t>(input == Input::Lines ? sizeof(LineVertex) : sizeof(Vertex)),
        VK_VERTEX_INPUT_RATE_VERTEX};
    return input == Input::Instances ? std::vector{vertices, {1, sizeof(Instance), VK_VERTEX_INPUT_RATE_INSTANCE}}
                                     : std::vector{vertices};
}

std::vector<VkVertexInputAttributeDescription> attributesOf(Input input) {
    if (input == Input::Instances) {
        static_assert(offsetof(Instance, pose) == 0 && offsetof(Rotation, w) == 3 * sizeof(float));
        return {{0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, position)},
                {1, 0, VK_FORMAT_R32G32_SFLOAT, offsetof(Vertex, uv)},
                {2, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, normal)},
                {3, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, tangent)},
                {4, 1, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Pose, position)},
                {5, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Pose, rotation)},
                {6, 1, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Pose, scale)},
                {7, 1, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Pose, tint)},
                {8, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Instance, sway)},
                {9, 1, VK_FORMAT_R32_SFLOAT, offsetof(Instance, random)},
                {10, 0, VK_FORMAT_R8_UINT, offsetof(Vertex, traits)}};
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
        {5, 0, VK_FORMAT_R16G16_UINT, offsetof(Vertex, shed)},
        {6, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, normal)},
        {7, 0, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(Vertex, wind)},
        {8, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(Vertex, tangent)},
        {9, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(Vertex, tint)}};
    attributes.resize(static_cast<std::size_t>(input));
    return attributes;
}

} // namespace

PipelineShape plantPipelineShape(const Device& device, const PipelineKey& key) {
    const auto [pass, layer, samples, weather, mixesFoliages, look, glows] = key;
    const Recipe recipe = recipeFor(pass, layer);
    const bool isShadow = recipe.output == Output::Shadow;
    const auto truth = [](bool value) { return value ? VK_TRUE : VK_FALSE; };
    return {.vertexShader = recipe.vertexShader,
            .fragmentShader = recipe.fragmentShader,
            // Those of shaders/frame.glsl and material.glsl.
            .constants = {truth(samples == VK_SAMPLE_COUNT_1_BIT), truth(isShadow), device.features().samplerAnisotropy,
                          static_cast<std::uint32_t>(layer), truth(weather), truth(mixesFoliages),
                          static_cast<std::uint32_t>(look), truth(glows)},
            .bindings = bindingsOf(recipe.input),
            .attributes = attributesOf(recipe.input),
            .topology =
                recipe.input == Input::Lines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
            .culling = recipe.cullsBacks ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE,
            .hasDepthBias = isShadow || pass == Pass::Occluder,
            .lineWidth = pass == Pass::SkeletonLines && device.features().wideLines == VK_TRUE ? 2.0F : 1.0F,
            .samples = samples,
            .depthTest = recipe.depthTest,
            .writesDepth = recipe.depthTest != VK_COMPARE_OP_EQUAL,
            .blending = recipe.output == Output::Additive
                            ? Blending::Add
                            : (recipe.output == Output::DepthOnly ? Blending::KeepOld : Blending::Replace),
            .colors = std::vector(isShadow || pass == Pass::Depth ? 0 : 1, colorFormat),
            .depth = isShadow ? shadowFormat : depthFormat};
}

} // namespace coppice::gpu
