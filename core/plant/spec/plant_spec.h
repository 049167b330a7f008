#pragma once

#include "core/plant/spec/export_spec.h"
#include "core/plant/spec/hand_spec.h"
#include "core/plant/spec/material_spec.h"
#include "core/plant/spec/part.h"
#include "core/plant/spec/wood_spec.h"
#include "core/weather/environment.h"
#include "core/weather/play_settings.h"

#include <string>
#include <vector>

// Each member's meaning, unit and range is declared in plant_schema.cpp.

namespace coppice {

enum class CrownShape : std::uint8_t {
    Drawn,
    Cylindrical,
    Conical,
    InverseConical,
    TaperedCylindrical,
    Spherical,
    Hemispherical,
    Flame,
    TendFlame,
    Spreading
};
enum class Look : std::uint8_t { Natural, Painterly, Toon };

struct CrownSpec {
    float width = 0.8F;
    float base = 0.2F;
    CrownShape shape = CrownShape::Drawn;
    Curve profile{{0, 0.45F}, {0.35F, 1}, {0.8F, 0.68F}, {1, 0.1F}};
    float lumps = 0.3F;
    float variety = 0;
    float sweep = 0;
    float sweepDirection = 90;

    bool operator==(const CrownSpec&) const = default;
};

struct FoliageSpec {
    float clumpSize = 0.25F;
    float normalBend = 0.7F;
    float occlusion = 0.5F;
    float tintVariation = 0.3F;
    float hueVariation = 0.3F;
    float translucency = 0.6F;
    float normalsUp = 0;
    float edgeFade = 0;
    Color lowTint = Color::fromHex(0xffffff);
    Color highTint = Color::fromHex(0xffffff);
    Color innerTint = Color::fromHex(0xffffff);
    Color outerTint = Color::fromHex(0xffffff);

    bool operator==(const FoliageSpec&) const = default;
};

struct GrowthSpec {
    float branchTime = 0.95F;
    float thickeningLag = 1.5F;
    float leafLife = 0.3F;
    float crowding = 0;

    bool operator==(const GrowthSpec&) const = default;
};

/// Where the artist last looked from. view_schema.cpp declares this, the reference and the sky.
struct CameraSpec {
    float distance = 0; ///< 0 for none.
    float x = 0;
    float y = 0;
    float z = 0;
    float yaw = 0;
    float pitch = 0;
    bool isOrthographic = false;

    bool operator==(const CameraSpec&) const = default;
};

/// A picture to model against.
struct ReferenceSpec {
    std::string image;
    float height = 10;
    float x = 0;
    float y = 0;
    float opacity = 0.8F;

    bool operator==(const ReferenceSpec&) const = default;
};

enum class SkyKind : std::uint8_t { Clear, Hazy, Overcast };

/// What lights the plant in its viewport.
struct SkySpec {
    SkyKind kind = SkyKind::Clear;
    std::string image;

    bool operator==(const SkySpec&) const = default;
};

/// What a forest and play take it for.
enum class Substance : std::uint8_t { Plant, DeadWood, Rock };

/// Everything that a `.tree` file holds.
struct PlantSpec {
    std::string name;
    int seed = 1;
    float height = 10;
    float density = 1;
    float age = 1;
    Look look = Look::Natural;
    Substance substance = Substance::Plant;
    GrowthSpec growth;
    CrownSpec crown;
    WoodSpec wood;
    ScarSpec scars;
    WeatheringSpec weathering;
    FoliageSpec foliage;
    /// The first of these two are always there, under their default names, for the parts that name no material.
    std::vector<BarkMaterial> barks{BarkMaterial()};
    std::vector<FoliageMaterial> foliages{FoliageMaterial()};
    std::vector<SurfaceMaterial> surfaces;
    WindResponse response;
    Environment environment;
    PlaySettings play;
    Aftermath aftermath;
    ExportSpec exporting;
    ModelSpec model;
    CameraSpec camera;
    ReferenceSpec reference;
    SkySpec sky;
    std::vector<Part> parts; ///< Names are unique, and a parent comes before its children.
    std::vector<HandEdit> edits;
    std::vector<Shaper> shapers;
    std::vector<std::string> locks; ///< The paths of the parameters that mutations leave alone.

    /// Of the masses that the painterly and toon looks shade.
    [[nodiscard]] float clumpRadius() const { return 0.5F * foliage.clumpSize * height * std::sqrt(crown.width); }

    bool operator==(const PlantSpec&) const = default;
};

} // namespace coppice
