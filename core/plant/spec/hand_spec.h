#pragma once

#include "core/base/math.h"
#include "core/model/up_axis.h"

#include <cstdint>
#include <string>
#include <vector>

// Each member's meaning, unit and range is declared in hand_schema.cpp.

namespace coppice {

enum class HandTool : std::uint8_t { Prune, Bend, Lengthen, Thicken, Slide, Reroll, Draw, Scar, Paint, Sprout };
enum class ScarKind : std::uint8_t { Knot, Eye, Burl, Split, Hollow, Peel, Fungus };
enum class WoodPaint : std::uint8_t { Moss, Lichen, Stain, Clean };

/// One thing that the artist did to one branch. Its measures are relative, so that it follows the sliders.
struct HandEdit {
    HandTool tool = HandTool::Prune;
    std::string branch; ///< Its id. For `HandTool::Draw` and `Sprout`, the id that the new branch takes.
    bool isOn = true;
    float at = 0;
    bool regrows = false;
    bool isSnapped = false;
    float softness = 0.9F;
    float x = 0;
    float y = 0;
    float z = 0;
    float factor = 1;
    float slide = 0;
    float turn = 0;
    int seed = 1;
    ScarKind scar = ScarKind::Knot;
    float stretch = 1;
    WoodPaint paint = WoodPaint::Moss;
    /// A drawn branch: from its base, which is left out, in heights of the plant. Paint: each dab's share of the
    /// branch, its turns about it, and its radius in metres. A sprout: its place in metres, and then its direction.
    std::vector<Vec3> stroke;

    [[nodiscard]] Vec3 offset() const { return {x, y, z}; }
    bool operator==(const HandEdit&) const = default;
};

enum class ShaperKind : std::uint8_t { Attractor, Wind, Obstacle, Volume };
enum class SolidShape : std::uint8_t { Box, Ball, Cylinder, Cone, Model, Rock };

/// Something beside the plant that it answers to as it grows. It keeps its place and size whatever the plant's.
struct Shaper {
    ShaperKind kind = ShaperKind::Attractor;
    bool isOn = true;
    SolidShape shape = SolidShape::Box;
    std::string model;
    UpAxis upAxis = UpAxis::AsFile;
    float x = 0;
    float y = 0;
    float z = 0;
    float width = 2;
    float height = 2;
    float depth = 2;
    float yaw = 0;
    float range = 5;
    float strength = 0.5F;
    float gap = 0.2F;
    bool isShown = true;
    bool isKept = false;
    int seed = 0;
    bool fills = false;
    float fullness = 1;
    float shagginess = 0.2F;

    [[nodiscard]] Vec3 centre() const { return {x, y, z}; }
    [[nodiscard]] Vec3 size() const { return {width, height, depth}; }
    [[nodiscard]] bool isSolid() const { return kind == ShaperKind::Obstacle || kind == ShaperKind::Volume; }
    bool operator==(const Shaper&) const = default;
};

} // namespace coppice
