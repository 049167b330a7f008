#pragma once

#include "core/base/comments.h"
#include "core/forest/rules/rule_graph.h"
#include "core/terrain/terrain_spec.h"
#include "core/weather/environment.h"
#include "core/weather/play_settings.h"

#include <memory>

namespace coppice {

// forest_schema.cpp declares each member's label, unit and range.

struct FallSite;

/// What fire or play has made of a plant. Only `withAftermath` sets one, and no file holds it.
struct Fate {
    enum class State : std::uint8_t { Untouched, Sown, Scorched, Burnt, Notched, Stump, Fallen, Logs };

    State state = State::Untouched;
    int bearing = 0; ///< Of a notch, in the plant's own space.
    int felling = 0; ///< From 1, for a felled tree that has a model of its own.
    std::shared_ptr<const FallSite> site = {};

    auto operator<=>(const Fate&) const = default;
};

/// One kind of plant in a layer.
struct Variation {
    std::string plant = "oak"; ///< A preset's name, a `.tree` or a model.
    float weight = 1;
    int seeds = 2; ///< From 1 to 16. They share out the range of ages, oldest first.
    float ageLow = 1;
    float ageHigh = 1;
    float scaleLow = 0.85F;
    float scaleHigh = 1.15F;
    float yawLow = -180;
    float yawHigh = 180;
    float tilt = 0;            ///< From upright at 0 to square on the slope at 1.
    float footprint = 1.5F;    ///< The radius that it claims from later layers, at scale 1.
    float neighbourhood = 12;  ///< Trees within this radius decide its form. At 0 it keeps its own, and crowds none.
    float crown = 0;           ///< The radius that it shades, at scale 1. 0 for three times its footprint.
    float sink = 0;            ///< Into the ground, at scale 1.
    float length = 0;          ///< Of a log, which lies along its own +X from its foot, at scale 1.
    Color tint{255, 255, 255}; ///< Of its leaves, or of all of a model.
    std::string barkImage;
    std::string leafImage;
    float rotationPerForce = 5;
    float restitution = 0.5F;
    std::string engineModel; ///< Its paths within a Drag[en]gine game.
    std::string engineSkin;
    Fate fate = {};

    bool operator==(const Variation&) const = default;
};

enum class Arrangement : std::uint8_t { Scattered, Rows, Natural };
/// What a layer's height limits count from. The terrain's are percent of its range.
enum class HeightDatum : std::uint8_t { Zero, Terrain, Water };
enum class Habitat : std::uint8_t { Land, Shallows, Surface };

struct ForestLayer {
    std::string name;
    bool isEnabled = true;
    int seed = 1;
    Arrangement arrangement = Arrangement::Scattered;
    float density = 140; ///< Plants to a hectare, as far as the spacing allows.
    float spacing = 6;
    float rowAngle = 0;
    float evenness = 1; ///< Clark and Evans's ratio, where the spacing is small.
    float clumpSize = 40;
    float youth = 0;           ///< Tips each variation's range of sizes and ages toward the small.
    bool isNearCamera = false; ///< It is never baked, and claims no ground.
    std::string ground;        ///< The name of one that it paints, as thickly as its rules let it grow.
    float groveSize = 70;      ///< 0 mixes the variations plant by plant.
    float groveMixing = 0.2F;  ///< The share of strangers in a grove.

    float slopeLow = 0; ///< Degrees.
    float slopeHigh = 40;
    float heightLow = -10000;
    float heightHigh = 10000;
    float heightFade = 0; ///< Plants thin out over this many metres inside each height limit, and dwindle at the upper.
    HeightDatum heightDatum = HeightDatum::Zero;
    Habitat habitat = Habitat::Land;
    float deepest = 0.6F; ///< Of the water that it stands in or floats on.
    float gaps = 0;       ///< The share of the ground that wandering glades take.
    float gapSize = 60;
    float nearness = 0; ///< It grows only this near to a plant of an earlier layer or a placed prop; 0 for anywhere.
    float border = 0;   ///< It ends raggedly within this distance of the terrain's edge.
    float margin = 0;   ///< Added to the verges of roads and to clearings; below 0 it creeps in.
    float fray = 0;     ///< How far that margin wanders either way.
    bool growsInClearings = false;
    bool needsPaint = false; ///< Its painted density starts at 0 and not at 1.
    std::string sectors;     ///< As "0,0; 1,0". With `areas` empty too, the whole terrain.
    std::string areas;       ///< Names, parted by semicolons.

    std::vector<Variation> variations;
    RuleGraph rules;   ///< Its probability multiplies that of the limits and the paint.
    std::string biome; ///< The link that it came from. Only `withBiomes` sets it, and no file holds it.

    bool operator==(const ForestLayer&) const = default;
};

/// A `.biome` file's place in a forest. Later ones lie over earlier ones.
struct BiomeLink {
    std::string name;
    std::string file; ///< Or a preset's name.
    bool isEnabled = true;
    int seed = 1;
    std::string areas; ///< Names, parted by semicolons. Empty for the whole terrain.
    std::string mask;  ///< An image that multiplies its share.
    bool needsPaint = false;
    float blend = 40; ///< The width of an area's border.
    std::map<std::string, float> sliders;

    bool operator==(const BiomeLink&) const = default;
};

/// What was done by hand to one scattered plant, which is known by its layer and the place where it grew. Unless it
/// is removed, the plant stands as it is described here whatever the rules say.
struct Correction {
    std::string layer;
    float fromX = 0;
    float fromZ = 0;
    bool isRemoved = false;
    float x = 0;
    float z = 0;
    float yaw = 0;
    float scale = 1;
    int variation = 0;
    int variant = 0; ///< These two are as in `PlacedPlant`.
    int rank = 0;

    [[nodiscard]] Vec2 origin() const { return {fromX, fromZ}; }
    [[nodiscard]] Vec2 place() const { return isRemoved ? origin() : Vec2(x, z); }

    bool operator==(const Correction&) const = default;
};

enum class AreaKind : std::uint8_t { Clearing, Region, Lake };

struct Area {
    std::string name;
    AreaKind kind = AreaKind::Clearing; ///< A region does nothing until a layer names it.
    std::vector<Vec2> points;           ///< A smooth closed curve passes through them.
    Bed bed = {.depth = 2.5F, .bank = 10};
    float rise = 0; ///< A lake's level, above the lowest ground of its shore.

    bool operator==(const Area&) const = default;
};

/// Placed by hand. It claims its ground before any layer.
struct Prop {
    std::string plant; ///< As a variation's. Empty for a marker.
    std::string className;
    float x = 0;
    float z = 0;
    float lift = 0; ///< Above the ground.
    float yaw = 0;
    float scale = 1;
    int seed = 0; ///< Added to the plant's own.
    float age = 1;
    float footprint = 5;
    Fate fate = {};

    bool operator==(const Prop&) const = default;
};

/// Where the camera starts.
struct HomeView {
    float x = 0.5F; ///< These two are shares of the terrain.
    float z = 0.5F;
    float yaw = 20;
    float pitch = 24;
    float distance = 0.4F; ///< A share of the terrain's extent.

    bool operator==(const HomeView&) const = default;
};

enum class ForestLook : std::uint8_t { Natural, Painterly, Toon };

/// Whom a package is for. With none, an export is one file.
enum class ForestProfile : std::uint8_t { None, Generic, Godot, Unity, Unreal, Web };

struct ForestExportSpec {
    bool usesInstancing = false; ///< `EXT_mesh_gpu_instancing`, or else a node for each plant.
    bool hasTerrain = true;
    int triangles = 0; ///< The budget of each plant; 0 for none.
    ForestProfile profile = ForestProfile::None;
    float lodDistance = 1;
    bool hasCoverAsDensity = false;

    bool operator==(const ForestExportSpec&) const = default;
};

/// Everything that a `.forest` file holds. In memory, paths are absolute.
struct ForestSpec {
    std::string name;
    int seed = 1;
    float age = 1; ///< Multiplies every plant's.
    ForestLook look = ForestLook::Natural;
    float haze = 0.3F;
    float sectorSize = 128;
    bool updatesManually = false; ///< The editor bakes plants only when it is asked to.
    TerrainSpec terrain;
    CoverSpec cover;
    Environment environment;
    PlaySettings play;
    Aftermath aftermath;
    HomeView view;
    ForestExportSpec exporting;
    std::vector<Ground> grounds = standardGrounds(); ///< Never empty.
    std::vector<ForestLayer> layers;                 ///< Dominant first. Names are unique, as are roads' and areas'.
    std::vector<Road> roads;
    std::vector<Area> areas;
    std::vector<Prop> props;
    std::vector<Stroke> strokes;
    std::vector<River> rivers;
    std::vector<BiomeLink> biomes;
    std::vector<Correction> corrections;
    Comments comments;

    bool operator==(const ForestSpec&) const = default;
};

} // namespace coppice
