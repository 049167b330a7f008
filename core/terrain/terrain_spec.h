#pragma once

#include "core/base/color.h"
#include "core/base/math.h"
#include "core/base/scan_spec.h"

#include <string>
#include <vector>

namespace coppice {

// A place on the map is (x, z) in metres, from the terrain's first sample.

enum class Landform : std::uint8_t { Hills, Mountain, Coast, Flat };
enum class SampleType : std::uint8_t { Guess, Bits8, Bits16, Float32 };
enum class ByteOrder : std::uint8_t { Guess, Little, Big };
/// How a picture's colours hold heights. The last two are those of map tiles.
enum class HeightEncoding : std::uint8_t { Guess, Grey, TerrainRgb, Terrarium };
enum class SplatType : std::uint8_t { Guess, Indices, Weights };
enum class MaskChannel : std::uint8_t { Brightness, Red, Green, Blue, Alpha };
/// How a mask or a splat map lies: flipped and transposed as the heightmap is, as it is stored, or top to bottom.
enum class ImageFlip : std::uint8_t { AsTerrain, Off, On };

struct TerrainSpec {
    std::string file;   ///< A heightmap or a `terrain_config.ron`. Empty for generated ground.
    float extent = 512; ///< From the first column to the last. For a file, 0 keeps its own.
    float low = 0;      ///< For a file, equal ends keep its own heights.
    float high = 30;

    // For generated ground.
    Landform landform = Landform::Hills;
    float hillSize = 240;
    float roughness = 0.4F;
    int samples = 513;

    // For a file.
    SampleType sampleType = SampleType::Guess;
    ByteOrder byteOrder = ByteOrder::Guess;
    int columns = 0;       ///< Of a raw file; 0 for a square one.
    bool isSquare = false; ///< Without columns a raw file is read as a square, however it looks as one.
    HeightEncoding encoding = HeightEncoding::Guess;
    bool usesGeoTags = true;
    bool isFlipped = false;
    bool isTransposed = false;
    bool zeroIsHole = false;
    float cropLeft = 0; ///< Shares that are cut off, once it is flipped and transposed.
    float cropRight = 0;
    float cropTop = 0;
    float cropBottom = 0;
    int resampled = 0; ///< The columns that it has in the end. 0 keeps its own.
    std::string splatFile;
    SplatType splatType = SplatType::Guess;
    ImageFlip splatFlip = ImageFlip::AsTerrain;

    bool operator==(const TerrainSpec&) const = default;
};

/// What covers a terrain that brings no splat map, and the water.
struct CoverSpec {
    float rockSlope = 38; ///< Degrees.
    float snowLine = 9000;
    bool hasWater = false;
    float waterLevel = 4;
    float beach = 1.5F; ///< Sand reaches this far above the water.

    std::string stack;   ///< One image of ground textures from top to bottom, which replace the list.
    int stackCount = 0;  ///< 0 for square ones.
    float stackSize = 4; ///< Metres across each.

    bool operator==(const CoverSpec&) const = default;
};

enum class GroundKind : std::uint8_t { Grass, Soil, Rock, Sand, Snow, Leaves, Needles, Moss, Pebbles };

/// One ground texture. Splats name it by its place in the list.
struct Ground {
    std::string name;
    GroundKind kind = GroundKind::Grass;
    Color tint{255, 255, 255};
    ScanSpec scan = {}; ///< Replaces the synthesised image.
    float size = 4;     ///< Metres across.

    bool operator==(const Ground&) const = default;
};

/// Grass, soil, rock, sand and snow.
std::vector<Ground> standardGrounds();

enum class Brush : std::uint8_t { Raise, Lower, Smooth, Flatten, Ground, Hole, Fill, Density, Burn };

/// A brush's path. Strokes are kept as they were drawn, and so survive a change of the terrain under them.
struct Stroke {
    Brush brush = Brush::Raise;
    float radius = 12;
    float strength = 0.5F;  ///< From 0 to 1.
    float value = 0;        ///< The height to flatten to, the ground's index, or the density or char from 0 to 1.
    std::string layer;      ///< Whose density it paints.
    std::vector<Vec2> dabs; ///< About a quarter of the radius apart.

    bool operator==(const Stroke&) const = default;
};

struct Road {
    std::string name;
    float width = 4;
    float verge = 2; ///< Kept free of plants on each side.
    int ground = 1;
    float levelling = 1;      ///< How fully it is cut level from side to side.
    std::vector<Vec2> points; ///< A smooth curve passes through them.

    bool operator==(const Road&) const = default;
};

/// How a river or a lake is cut into the ground.
struct Bed {
    float depth = 1.2F;
    float bank = 6; ///< The width over which the shore meets the land.
    int ground = 1;

    bool operator==(const Bed&) const = default;
};

struct River {
    std::string name;
    float width = 8;
    Bed bed = {};
    std::vector<Vec2> points; ///< From its source to its mouth.

    bool operator==(const River&) const = default;
};

} // namespace coppice
