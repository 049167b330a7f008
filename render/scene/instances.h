#pragma once

#include "core/build/forest_asset.h"
#include "core/forest/canopy.h"
#include "render/scene/scene_uniforms.h"

#include <span>

namespace coppice {

/// One plant, as shaders/forest/instance.glsl reads it.
struct ForestInstance {
    Vec3 foot;
    float scale;
    std::array<std::int16_t, 4> turn;
    std::array<std::uint8_t, 3> tint;
    std::uint8_t sway; ///< Into `PlayUniforms::sways`, whose first is none.
    std::uint8_t prototype;
    std::uint8_t rank;
    std::array<std::uint8_t, 2> shade;

    [[nodiscard]] float extent(const PrototypeUniforms& size) const {
        return scale * std::max(size.height, 1.6F * size.radius);
    }
};

/// Neighbours of one layer, which are culled together.
struct PlantBatch {
    std::uint32_t first;
    std::uint32_t count;
    Bounds bounds;
    float extent = 0; ///< These two are the greatest of its plants'.
    float detail = 1;
};

struct Instances {
    std::vector<ForestInstance> plants;
    std::vector<PlantBatch> batches;
    Canopy::Cover canopy;
};

/// Nothing for a plant that was thinned out.
std::optional<std::uint32_t> instanceAt(const Instances& all, const Vec3& foot, std::size_t prototype);

/// Where crowns lie so deep that more would only cost time, it keeps an even share of them.
Instances instancesOf(const ForestAsset& forest, std::span<const PrototypeUniforms> sizes);

} // namespace coppice
