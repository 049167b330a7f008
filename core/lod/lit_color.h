#pragma once

#include "core/lod/atlas.h"

namespace coppice {

/// Whose shaders LODs are to look alike in. An engine's shadows are coarser than ours, and often end before its LODs
/// do.
enum class Shaders : std::uint8_t { Ours, Engine };

struct Lighting {
    Shaders shaders;
    float translucency;
};

/// The colour that a LOD has in daylight with the sun over the viewer's shoulder: the mean of its pixels from three
/// sides, on the screen's scale.
Vec3 litColorOf(Palette& palette, const Lod& lod, const Lighting& lighting);

/// Fewer and larger cards shade each other differently. Tints the foliage of `lod` until it has `litColor`.
void matchLitColor(const Model& model, Palette& palette, Lod& lod, const Lighting& lighting, const Vec3& litColor);

/// What can be seen of a picture of a plant from one side.
struct SunlitTexel {
    Framebuffer::Texel texel;
    bool isInSun;
};
using PictureOfPlant = std::function<std::vector<SunlitTexel>(const Vec3& towardEye, const Vec3& towardSun)>;
enum class Brightened : std::uint8_t { Leaves, All };
/// The factor for its colours that makes it as bright as `lod`.
float gainToMatch(Palette& palette, const Lod& lod, const PictureOfPlant& picture, const Lighting& lighting,
                  Brightened brightened);

/// Among petals and leaves one tint would stain the petals. This gives each material its own, which is a grey.
void matchEachMaterial(Palette& palette, Lod& lod, const Lod& full, const Lighting& lighting);

} // namespace coppice
