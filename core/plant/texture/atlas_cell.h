#pragma once

#include "core/plant/leaf/leaf_sprite.h"
#include "core/plant/texture/twig_atlas.h"

namespace coppice {

/// One square of an atlas, stretched over a box in metres.
class AtlasCell {
public:
    AtlasCell(TwigAtlas& atlas, int cellsAcross, int index);

    /// Makes `box` fill the cell, but for a margin that leaves room for the cut-out's corners and parts the mips.
    void cover(const Bounds& box);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] int margin() const { return m_size / 20; }
    [[nodiscard]] Vec2 texelsPerMetre() const { return glm::abs(m_texelsPerMetre); }
    [[nodiscard]] Vec2 toTexels(Vec2 metres) const {
        return (metres - m_centre) * m_texelsPerMetre + static_cast<float>(m_size) / 2;
    }
    [[nodiscard]] Vec2 uvOf(Vec2 metres) const {
        return (toTexels(metres) + Vec2(m_origin)) / static_cast<float>(m_atlas.bare.width());
    }

    void store(int x, int y, const LeafTexel& texel, std::uint8_t leafNumber);
    void storeBare(int x, int y, const Vec3& color, float coverage) {
        m_atlas.bare(m_origin.x + x, m_origin.y + y) = colorPixel(color, coverage);
    }

    /// A flat card of at most `corners` corners around all that has been stored.
    [[nodiscard]] CardShape cutOut(int corners) const;

    /// The same as a ribbon of three rows of corners, which can fold along its middle and arch.
    [[nodiscard]] CardShape cutRibbon(int segments) const;

private:
    /// For each row of texels, the first opaque one and the one after the last. Also measures the leaf area.
    [[nodiscard]] std::vector<glm::ivec2> opaqueSpans(CardShape& shape) const;
    [[nodiscard]] CardShape::Corner cornerAt(Vec2 texel) const;

    TwigAtlas& m_atlas;
    int m_size;
    glm::ivec2 m_origin;
    Vec2 m_centre{0};
    Vec2 m_texelsPerMetre{1};
};

} // namespace coppice
