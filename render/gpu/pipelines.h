#pragma once

#include "core/plant/spec/plant_spec.h"
#include "render/gpu/pipeline_builder.h"

namespace coppice::gpu {

constexpr VkFormat colorFormat = VK_FORMAT_R8G8B8A8_UNORM; // The shaders encode sRGB themselves.
constexpr VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;
constexpr VkFormat shadowFormat = VK_FORMAT_D16_UNORM;

enum class Pass : std::uint8_t {
    Shadow,
    Depth, ///< Cuts the leaves out first, so that `Lit` shades each sample once however deep the crown.
    Lit,
    Backdrop,
    Occluder, ///< Depth alone, to hide the wireframe's far side.
    Overdraw,
    Ink,
    Lines,
    SkeletonLines,
};

/// What a pass draws: a grown plant, a baked model, or what falls. shaders/frame.glsl has the same numbers.
enum class Layer : std::uint8_t {
    Wood,
    Leaves,
    Flowers,
    Fruit,
    Solid,
    CutOut,
    Impostor,
    FallingLeaves,
    FallingFlowers,
    Instances
};

inline bool isSolid(Layer layer) {
    return layer == Layer::Wood || layer == Layer::Fruit || layer == Layer::Solid;
}

/// A software device runs both sides of every branch, so what it can know beforehand is compiled in.
struct PipelineKey {
    Pass pass;
    Layer layer;
    VkSampleCountFlagBits samples;
    bool weather;
    bool mixesFoliages = false;
    Look look = Look::Natural;
    bool glows = false;

    auto operator<=>(const PipelineKey&) const = default;
};

PipelineShape plantPipelineShape(const Device& device, const PipelineKey& key);

} // namespace coppice::gpu
