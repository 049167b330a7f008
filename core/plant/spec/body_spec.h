#pragma once

#include "core/base/color.h"
#include "core/base/curve.h"

#include <string>

// Each member's meaning, unit and range is declared in body_schema.cpp.

namespace coppice {

enum class BodyShape : std::uint8_t { Cylinder, Sphere, Torus, Lathe, Disc, Icosahedron, Outline, Model, Rock, Script };
enum class Marking : std::uint8_t { None, Ribs, Spots, Seeds, Grain };
enum class BodyRole : std::uint8_t { ByShape, Wood, Foliage, Flower, Fruit, Other };
enum class BodyYear : std::uint8_t { ByRole, Always, Leaf, Summer, Blossom, Fruit };
enum class TintOrder : std::uint8_t { AlongPath, AcrossPart, Random };

/// A mesh that is repeated, along +Y, and its surface.
struct BodySpec {
    BodyShape shape = BodyShape::Cylinder;
    std::string outline;
    std::string model;
    std::string script;
    float length = 1;
    float radius = 0.02F;
    float width = 1;
    float depth = 1;
    float tube = 0.3F;
    Curve lathe{{0, 0.3F}, {0.3F, 1}, {1, 0}};
    int sides = 8;
    int rings = 4;
    float fold = 15;
    float curl = 20;
    float twist = 0;
    Curve profile;
    float positionNoise = 0;
    float normalNoise = 0;
    bool isFaceted = false;
    int seed = 0; ///< Of a rock. The plant's seed gives it, and no file holds it.

    Color color = Color::fromHex(0x5d8436);
    Color tipColor = Color::fromHex(0x5d8436);
    float colorChange = 0.5F;
    Marking marking = Marking::None;
    Color markColor = Color::fromHex(0xa9bd78);
    int marks = 12;
    std::string texture;
    float roughness = 0.6F;
    float translucency = 0.5F;
    Color emission;
    Color lastTint = Color::fromHex(0xffffff);
    TintOrder tintOrder = TintOrder::Random;
    BodyRole role = BodyRole::ByShape;
    BodyYear year = BodyYear::ByRole;

    bool operator==(const BodySpec&) const = default;
};

/// How a body stands on each segment.
struct InstanceSpec {
    float height = 1;
    float attenuation = 0.66F;
    bool isUniform = false;
    bool follows = true;

    bool operator==(const InstanceSpec&) const = default;
};

/// How a second body stands on the vertices of the first.
struct PetalSpec {
    bool isOn = false;
    float bloom = 1;
    float tiltFrom = -15;
    float tiltTo = -5;
    bool usesNormals = true;
    bool usesCentre = false;
    int skipFirst = 0;
    int skipLast = 0;
    float share = 1;
    Varying size{1};
    bool thins = false;

    bool operator==(const PetalSpec&) const = default;
};

struct AnimationSpec {
    bool isOn = false;
    std::string script;
    int frames = 120;
    int framesPerSecond = 30;

    bool operator==(const AnimationSpec&) const = default;
};

} // namespace coppice
