#pragma once

#include "core/base/curve.h"
#include "core/plant/spec/body_spec.h"

#include <cstdint>
#include <string>

// Each member's meaning, unit and range is declared in part_schema.cpp. Lengths are metres and angles degrees.

namespace coppice {

enum class Pattern : std::uint8_t { Spiral, Alternate, Opposite, Whorled, Random, Tip };
enum class LengthBasis : std::uint8_t { Parent, Crown, Height, Metres };
enum class Skin : std::uint8_t { Wood, Cards, None, Mesh };
enum class PathStyle : std::uint8_t { Grown, Zigzag, Vine, Root };

enum class Ending : std::uint8_t { Leader, Pointed, Flat };
enum class CardStyle : std::uint8_t { Single, Crossed, Star, Ball, Tuft };
enum class Orientation : std::uint8_t { Branch, Outward, Upward, Level };

/// Where a part sits on its parent, or on the ground.
struct AttachSpec {
    Pattern pattern = Pattern::Spiral;
    int count = 1;
    Varying density{0};
    float start = 0.3F;
    float end = 1;
    int whorlSize = 5;
    Varying angle{50};
    float divergence = 137.5F;
    float rotation = 0;
    float jitter = 0.3F;
    float flatten = 0;
    float outward = 0;
    float footSpread = 0;
    bool startsAtBark = false;
    bool ridesTip = false;

    bool operator==(const AttachSpec&) const = default;
};

struct PathSpec {
    LengthBasis basis = LengthBasis::Parent;
    Varying length{0.5F};
    float dominance = 0;
    float crownLimit = 1;
    float longShoots = 0;
    Varying curvature{0};
    Varying gravity{0};
    float stiffness = 0;
    float rise = 0;
    float clearance = 0.03F;
    float gnarl = 0.15F;
    float gnarlSize = 1.5F;
    float zigzag = 0;
    float snake = 0;
    float snakeBends = 3;
    float twist = 0;
    float smoothing = 0;
    float segmentLength = 0.8F;
    Varying thickness{1};
    float radius = 0;
    Curve profile;
    Ending ending = Ending::Leader;
    Varying breakage{0};
    float stub = 0.3F;

    bool operator==(const PathSpec&) const = default;
};

struct ForkSpec {
    float count = 0;
    bool areEven = false;
    int levels = 1;
    Varying angle{40};
    float start = 0.3F;
    float end = 0.6F;

    bool operator==(const ForkSpec&) const = default;
};

/// For vines and roots.
struct ClingSpec {
    float climb = 0.6F;
    float twine = 0;
    float hang = 0;
    float exposure = 0.6F;

    bool operator==(const ClingSpec&) const = default;
};

constexpr int cardsIn(CardStyle style) {
    return style == CardStyle::Tuft ? 6 : static_cast<int>(style) + 1;
}

struct LightSpec {
    float pruning = 0;
    float deadWood = 0;
    float pull = 0;

    bool operator==(const LightSpec&) const = default;
};

struct CardSpec {
    CardStyle style = CardStyle::Single;
    Orientation orientation = Orientation::Branch;
    bool onOlderWood = false;
    Varying size{1};
    float fit = 0;
    Varying droop{0};
    float faceOut = 0.5F;
    float roll = 0.4F;
    float fold = 0.2F;
    float curl = 0.2F;
    float crumple = 0;
    Varying arch{0};
    float load = 1;

    bool operator==(const CardSpec&) const = default;
};

/// Paths through random points, on random vertices of the parents. zigzag_schema.cpp declares these and the lines.
struct ZigzagSpec {
    float length = 1;
    float width = 0.03F;
    int vertices = 12;
    float leastSegment = 0.1F;
    float tiltX = 0;
    float tiltZ = 0;
    float gravity = 0;
    int total = 1;
    int startOffset = 1;
    int endOffset = 0;
    bool isOnlyAtEnds = false;
    bool isAtTip = false;
    float angleFrom = 40;
    float angleTo = 70;
    float azimuthFrom = 0;
    float azimuthTo = 360;
    float otherAzimuthFrom = 0;
    float otherAzimuthTo = 360;
    bool isRelative = true;
    /// Where the streams of the shapes, the sites and the meshes begin. Empty ones come from the seeds alone.
    std::string shapeState;
    std::string siteState;
    std::string meshState;

    bool operator==(const ZigzagSpec&) const = default;
};

struct LineSpec {
    bool areShown = false;
    bool hasOwnColor = false;
    Color color = Color::fromHex(0xffffff);
    float opacity = 1;

    bool operator==(const LineSpec&) const = default;
};

enum class MixBy : std::uint8_t { Weight, Height, Shade };

/// The materials that a part wears. material_schema.cpp declares these.
struct MaterialMix {
    std::string shares; ///< As `parseShares` reads it.
    MixBy by = MixBy::Weight;
    float blend = 0.25F;

    bool operator==(const MaterialMix&) const = default;
};

/// One level of a plant: all its limbs, say, or all its leaves.
struct Part {
    std::string name;
    std::string parent; ///< Empty for a part that stands on the ground.
    Skin skin = Skin::Wood;
    bool visible = true;
    int seed = 0;
    bool seedLocked = false;
    int lockedSeed = 0; ///< The plant's seed at the time of locking.
    MaterialMix material;
    AttachSpec attach;
    PathSpec path;
    ClingSpec cling;
    ForkSpec forks;
    LightSpec light;
    CardSpec cards;
    PathStyle style = PathStyle::Grown;
    ZigzagSpec zigzag;
    LineSpec lines;
    BodySpec mesh;
    InstanceSpec instances;
    PetalSpec petals;
    BodySpec petalMesh{.shape = BodyShape::Outline,
                       .outline = "daisy-petal",
                       .length = 0.05F,
                       .radius = 0.01F,
                       .color = Color::fromHex(0xf2eee4),
                       .tipColor = Color::fromHex(0xffffff),
                       .markColor = Color::fromHex(0xdedacb)};
    AnimationSpec animation;

    [[nodiscard]] bool onGround() const { return parent.empty(); }
    [[nodiscard]] bool hasPaths() const { return skin != Skin::Cards; }
    [[nodiscard]] bool zigzags() const { return hasPaths() && style == PathStyle::Zigzag; }
    [[nodiscard]] bool clings() const { return hasPaths() && style >= PathStyle::Vine; }
    [[nodiscard]] bool hasMeshScript() const { return skin == Skin::Mesh && mesh.shape == BodyShape::Script; }
    bool operator==(const Part&) const = default;
};

} // namespace coppice
