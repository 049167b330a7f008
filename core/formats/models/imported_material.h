#pragma once

#include "core/formats/images/scan_images.h"
#include "core/model/material.h"

namespace coppice {

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// A material as a model's file gives it. Its images are null where it has none, and as `workingCopyOf` gives them.
struct ImportedMaterial {
    std::string name;
    ScanImages images;
    QImage emissionImage;
    glm::vec4 factor{1}; ///< Linear colour and alpha.
    Vec3 emission{0};
    AlphaMode alphaMode = AlphaMode::Opaque;
    float cutoff = alphaCutoff;
    float roughness = 0.8F; ///< Multiplies its map.
    Vec2 normalScale{1};
    float occlusionStrength = 1;
    bool isTwoSided = false;
    bool tiles = true;
    glm::bvec2 mirrors{false}; ///< Every other repeat, along u and v. Its images are then doubled that way.

    /// Of the largest of its images.
    [[nodiscard]] QSize textureSize(int longestSide) const;
};

/// Opaque materials are wood, and those with clear texels are foliage.
Material materialOf(const ImportedMaterial& source, int longestSide);

} // namespace coppice
