#pragma once

#include "core/plant/leaf_spec.h"
#include "core/plant/part.h"
#include "core/plant/surface_spec.h"

#include <string>
#include <vector>

// Each member's meaning, unit and range is declared in plant_schema.cpp.

namespace coppice {

struct CrownSpec {
    float width = 0.8F;
    float base = 0.2F;
    Curve profile{{0, 0.45F}, {0.35F, 1}, {0.8F, 0.68F}, {1, 0.1F}};
    float lumps = 0.3F;

    bool operator==(const CrownSpec&) const = default;
};

struct WoodSpec {
    float thickness = 1;
    float pipeExponent = 2;
    float minRadius = 0.005F;
    float detail = 1;
    float barkSize = 1;
    float collar = 0.5F;
    float lumps = 0.2F;
    float flare = 0.6F;
    float flareHeight = 1.2F;
    int roots = 5;
    Color youngTint = Color::fromHex(0xc8bfae);
    float youngRadius = 0.05F;
    float footShade = 0.2F;
    float footHeight = 1;

    bool operator==(const WoodSpec&) const = default;
};

struct FoliageSpec {
    float normalBend = 0.7F;
    float occlusion = 0.5F;
    float tintVariation = 0.3F;
    float hueVariation = 0.3F;
    float translucency = 0.6F;

    bool operator==(const FoliageSpec&) const = default;
};

/// Everything that a `.tree` file holds.
struct PlantSpec {
    std::string name;
    int seed = 1;
    float height = 10;
    float density = 1;
    CrownSpec crown;
    WoodSpec wood;
    FoliageSpec foliage;
    BarkSpec bark;
    LeafSpec leaf;
    TwigSpec twig;
    std::vector<Part> parts; ///< Names are unique, and a parent comes before its children.

    /// Metres from the base of a card to its tip.
    [[nodiscard]] float cardLength() const {
        return twig.content == CardContent::Twig ? twig.length : leaf.length * (1 + leaf.stalk);
    }
    bool operator==(const PlantSpec&) const = default;
};

} // namespace coppice
