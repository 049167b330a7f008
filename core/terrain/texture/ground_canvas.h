#pragma once

#include "core/image/image.h"

namespace coppice {

/// A patch of ground from above, whose edges wrap. Lengths and heights are in texels, and colours are linear. What is
/// drawn shows where it is higher than what is there.
struct GroundCanvas {
    static constexpr int side = 512;

    Grid<Vec3> colors{side, side};
    Grid<float> heights{side, side};

    /// A blade or a twig. Each pair holds the values at its root and at its tip.
    struct Strand {
        Vec2 root;
        Vec2 reach;     ///< From the root to the tip.
        float bend = 0; ///< How far the tip curls aside, as a share of the length.
        Vec2 widths{1};
        Vec2 heights{0};
        Vec3 rootColor;
        Vec3 tipColor;
    };
    void draw(const Strand& strand);

    /// A stone, a crumb or a round leaf.
    struct Lump {
        Vec2 centre;
        Vec2 radii;
        float turn = 0;
        float foot = 0; ///< The height of its rim.
        float rise = 0;
        Vec3 color;
        std::uint64_t chips = 0; ///< The key of the faces that are broken off it; 0 for a smooth one.
    };
    void draw(const Lump& lump);

    [[nodiscard]] float heightAt(Vec2 place) const { return heights.wrapped(floorToInt(place.x), floorToInt(place.y)); }

    /// Darkens what lies `depth` below its surroundings within `radius` by about half, and lightens what stands out.
    void shadeHollows(int radius, float depth);
    /// Lightens slopes that face the top of the image, as the sky does on a cliff.
    void shadeSlopes(float strength);

    /// With `mean` as its mean colour, and without the broad blotches that would show the tiling.
    [[nodiscard]] Image finish(const Vec3& mean) const;
};

/// Spreads `heights` over the range of the image's alpha, with their mean at the middle.
void storeRelief(const Grid<float>& heights, Image& image);

} // namespace coppice
