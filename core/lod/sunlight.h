#pragma once

#include "core/lod/atlas.h"

namespace coppice {

/// A LOD's shadows under suns from all round, for what is baked without knowing where the sun will be.
class Sunlight {
public:
    Sunlight(const Model& model, const Lod& lod);

    /// The share of those suns that reach a place, of the ones that its normal faces.
    [[nodiscard]] float at(const Vec3& position, const Vec3& normal) const;

private:
    std::vector<std::pair<Vec3, Framebuffer>> m_suns;
    float m_slack;
};

/// The colour that a LOD has in daylight with the sun over the viewer's shoulder: the mean of its pixels from three
/// sides, on the screen's scale.
Vec3 litColorOf(const Model& model, Palette& palette, const Lod& lod, float translucency);

/// Fewer and larger cards shade each other differently. Tints the foliage of `lod` until it has `litColor`.
void matchLitColor(const Model& model, Palette& palette, Lod& lod, float translucency, const Vec3& litColor);
/// Among petals and leaves one tint would stain the petals. This gives each material its own, which is a grey.
void matchEachMaterial(const Model& model, Palette& palette, Lod& lod, const Lod& full, float translucency);
/// The same for each view of an impostor.
void matchImpostorColor(Model& model, Palette& palette, Lod& impostor, const Lod& full, float translucency);

} // namespace coppice
