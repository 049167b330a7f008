#pragma once

#include "core/base/color.h"
#include "core/base/curve.h"
#include "core/base/scan_spec.h"
#include "core/plant/spec/leaf_outline.h"

#include <string>

// leaf_schema.cpp declares each member but the outlines.

namespace coppice {

enum class LeafForm : std::uint8_t { Simple, Pinnate, Palmate, Needles, Scales };
enum class Venation : std::uint8_t { Pinnate, Palmate, Parallel, None };

struct LeafSpec {
    std::vector<LeafOutline> outlines{plainOutline()}; ///< At least one. Leaves take them in turn.
    float length = 0.1F;
    float width = 1;
    float stalk = 0.15F;
    int variants = 3;
    Color color = Color::fromHex(0x4d7430);
    Color youngColor = Color::fromHex(0x76963c);
    float yellowed = 0;
    Color yellowedColor = Color::fromHex(0xa89a38);
    float mottle = 0.4F;
    float wrinkles = 0;
    float blemishes = 0;
    float underside = 0.4F;
    float roughness = 0.55F;

    int teeth = 0;
    float toothDepth = 0.5F;
    float toothPoint = 0.8F;
    int lobes = 0;
    float lobeDepth = 0.4F;
    float waviness = 0;
    int waves = 6;

    LeafForm form = LeafForm::Simple;
    int leaflets = 7;
    float leafletSize = 0.35F;
    float leafletAngle = 60;
    Curve leafletProfile{{0, 0.75F}, {0.5F, 1}, {1, 0.9F}};

    Venation venation = Venation::Pinnate;
    int veins = 6;
    float veinAngle = 50;
    float veinNet = 0.5F;
    float veinWidth = 1;
    float veinRelief = 0.5F;
    Color veinColor = Color::fromHex(0x93a85a);

    float fold = 15;
    float curl = 20;
    float twist = 0;
    std::string formula;
    float quality = 0.4F;
    float longestEdge = 0.4F;

    /// Images lie over the drawing from (0, 0), 100 units wide.
    ScanSpec scan;
    bool wearsPicture = false;

    bool operator==(const LeafSpec&) const = default;
};

constexpr float pictureWidth = 100;

} // namespace coppice
