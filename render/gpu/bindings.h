#pragma once

#include "render/gpu/descriptors.h"

namespace coppice::gpu {

/// The descriptor sets that shaders/frame.glsl, lighting.glsl, growth.glsl, ssao.glsl and material.glsl declare.
struct Bindings {
    enum FrameBinding : std::uint32_t { Uniforms, ShadowMap, ShadowDepths, Sky, Branches, FoliageDepths };

    static constexpr std::uint32_t materialImages = 4; ///< The material's uniforms follow them.

    explicit Bindings(const Device& device)
        : samplers(device, VK_SAMPLER_MIPMAP_MODE_LINEAR),
          quickSamplers(device, device.isSoftware() ? VK_SAMPLER_MIPMAP_MODE_NEAREST : VK_SAMPLER_MIPMAP_MODE_LINEAR),
          frame(device, {uniformType, imageType, imageType, imageType, storageType, imageType}),
          material(device, {imageType, imageType, imageType, imageType, uniformType}) {}

    Samplers samplers;
    Samplers quickSamplers; ///< For forests. A software device then reads one mip level and not two.
    SetLayout frame;        ///< Set 0.
    SetLayout material;     ///< Set 1.
};

} // namespace coppice::gpu
