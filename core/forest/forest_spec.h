#pragma once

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

enum class Arrangement : std::uint8_t { Scattered, Rows };

struct ForestLayer {
    std::string name;
    bool isEnabled = true;
    int seed = 1;
    Arrangement arrangement = Arrangement::Scattered;
    float density = 140; ///< Plants to a hectare, as far as the spacing allows.
    float spacing = 6;
    float rowAngle = 0;
    float groveSize = 70;     ///< 0 mixes the variations plant by plant.
    float groveMixing = 0.2F; ///< The share of strangers in a grove.

    float slopeLow = 0; ///< Degrees.
    float slopeHigh = 40;
    float heightLow = -10000;
    float heightHigh = 10000;
    float heightFade = 0; ///< Plants thin out over this many metres inside each height limit, and dwindle at the upper.
    float gaps = 0;       ///< The share of the ground that wandering glades take.
    float gapSize = 60;
    float nearness = 0; ///< It grows only this near to a plant of an earlier layer or a placed prop; 0 for anywhere.
    float border = 0;   ///< It ends raggedly within this distance of the terrain's edge.
    float margin = 0;   ///< Added to the verges of roads and to clearings; below 0 it creeps in.
    bool growsInClearings = false;
    bool needsPaint = false; ///< Its painted density starts at 0 and not at 1.
    std::string sectors;     ///< As "0,0; 1,0". With `areas` empty too, the whole terrain.
    std::string areas;       ///< Names, parted by semicolons.

    std::vector<Variation> variations;
    RuleGraph rules; ///< Its probability multiplies that of the limits and the paint.

    bool operator==(const ForestLayer&) const = default;
};

enum class AreaKind : std::uint8_t { Clearing, Region };

struct Area {
    std::string name;
    AreaKind kind = AreaKind::Clearing; ///< A region does nothing until a layer names it.
    std::vector<Vec2> points;           ///< A smooth closed curve passes through them.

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

    bool operator==(const ForestSpec&) const = default;
};

} // namespace coppice
