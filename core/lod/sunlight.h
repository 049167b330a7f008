#pragma once

#include "core/lod/sheet.h"

namespace coppice {

/// A level's shadows under suns from all round, for what is baked without knowing where the sun will be.
class Sunlight {
public:
    Sunlight(const Model& model, const Level& level);

    /// The share of those suns that reach a place, of the ones that its normal faces.
    [[nodiscard]] float at(const Vec3& position, const Vec3& normal) const;

private:
    std::vector<std::pair<Vec3, Framebuffer>> m_suns;
    float m_slack;
};

/// The colour that a level has in daylight with the sun over the viewer's shoulder: the mean of its pixels from three
/// sides, on the screen's scale.
Vec3 litColorOf(const Model& model, Palette& palette, const Level& level, float translucency);

/// Fewer and larger cards shade each other differently. Tints the foliage of `level` until it has `litColor`.
void matchLitColor(const Model& model, Palette& palette, Level& level, float translucency, const Vec3& litColor);
/// Among petals and leaves one tint would stain the petals. This gives each material its own, which is a grey.
void matchEachMaterial(const Model& model, Palette& palette, Level& level, const Level& full, float translucency);
/// The same for each view of an impostor.
void matchImpostorColor(Model& model, Palette& palette, Level& impostor, const Level& full, float translucency);

} // namespace coppice
