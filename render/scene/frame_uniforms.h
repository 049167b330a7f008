#pragma once

#include "core/base/limits.h"
#include "core/build/plant_asset.h"
#include "core/plant/spec/plant_weather.h"
#include "render/scene/sky_model.h"
#include "render/view.h"

namespace coppice {

/// `Foliage` in shaders/frame.glsl.
struct alignas(16) FoliageUniforms {
    Season season;
    rules::LeafColors colors;
    alignas(16) Vec3 stemColor;
    float fruitRadius;
    glm::vec4 looseSizes;
    Shedding shedding;
    float underside;
};

/// The block `Frame` of shaders/frame.glsl, which says what each member means.
struct FrameUniforms {
    glm::mat4 clipFromWorld;
    glm::mat4 worldFromClip;
    glm::mat4 shadowFromWorld;
    Vec3 eye;
    float translucency;
    Vec3 towardSun;
    float shadowSpan;
    Vec3 sunlight;
    float footRadius;
    Vec3 groundAlbedo;
    float crownRadius;
    Vec3 crownCentre;
    float crownCover;
    std::array<glm::vec4, 4> ambient;
    std::int32_t mode;
    std::int32_t backdrop;
    float seconds;
    GrowthClock clock;
    float youngRadius;
    float inkDepth;
    float inkWidth;
    float inkPixels;
    float height;
    float barkTilesPerMetre;
    std::int32_t tone;
    alignas(16) Season season;
    FoliageUniforms litter;
    std::array<FoliageUniforms, limits::materials> foliages;
    alignas(16) Wind wind;
};

/// The stylised looks keep their flat colours.
std::int32_t toneOf(const Environment& environment, bool isNatural);

/// `casters` is the box of all that casts shadows.
FrameUniforms frameUniforms(const PlantAsset& plant, const View& view, const Daylight& light, const Bounds& casters);

} // namespace coppice
