#pragma once

#include "core/lod/atlas.h"

namespace coppice {

/// The colour that a LOD has in daylight with the sun over the viewer's shoulder: the mean of its pixels from three
/// sides, on the screen's scale.
Vec3 litColorOf(Palette& palette, const Lod& lod, float translucency);

/// Fewer and larger cards shade each other differently. Tints the foliage of `lod` until it has `litColor`.
void matchLitColor(const Model& model, Palette& palette, Lod& lod, float translucency, const Vec3& litColor);
/// What can be seen of a picture of a plant from one side.
struct SunlitTexel {
    Framebuffer::Texel texel;
    bool isInSun;
};
using PictureOfPlant = std::function<std::vector<SunlitTexel>(const Vec3& towardEye, const Vec3& towardSun)>;
/// The factor for the colours of its leaves that makes it as bright as `lod`.
float gainToMatch(Palette& palette, const Lod& lod, const PictureOfPlant& picture, float translucency);

/// Among petals and leaves one tint would stain the petals. This gives each material its own, which is a grey.
void matchEachMaterial(Palette& palette, Lod& lod, const Lod& full, float translucency);

} // namespace coppice
