#pragma once

#include "core/formats/images/png.h"
#include "core/model/material.h"

// The images that a material has in any file.
namespace coppice {

struct MapImage {
    Image pixels;
    PngAlpha alpha;

    /// Equal for equal images.
    [[nodiscard]] QByteArray digest() const;
};

/// All but `Packed`, which the export settings describe.
inline constexpr std::array ownMaps{MapKind::Color,     MapKind::Normal,   MapKind::Surface,
                                    MapKind::Occlusion, MapKind::Emission, MapKind::Year};

/// A word for the names of files and of shaders' inputs.
const char* nameOf(MapKind kind);
const char* nameOf(Role role);
bool hasMap(const Material& material, MapKind kind);
/// One that it has.
MapImage imageOf(const Material& material, MapKind kind);

} // namespace coppice
