#pragma once

#include "core/base/limits.h"
#include "core/base/math.h"

#include <array>
#include <glm/mat4x4.hpp>

namespace coppice {

// The blocks of shaders/forest/scene.glsl, which says what each member means.

constexpr int cascadeCount = 4;

struct alignas(16) PrototypeUniforms {
    float radius;
    float height;
    float growth = 1;
    float lean;
    float detail = 1;
    float burns = 1;
    float impostor = 0;
};

struct SceneUniforms {
    std::array<glm::mat4, cascadeCount> shadowFromEye;
    glm::vec4 shadowTexels;
    Vec3 eye;
    float pixelsPerRadian;
    Vec2 terrainSize;
    float terrainSpacing;
    float apronHeight;
    Vec3 apronColor;
    float haze;
    float waterLevel;
    float shadowPixel;
    std::int32_t groundCount;
    float leafLitter;
    std::array<glm::vec4, limits::grounds + 1> grounds;
    std::array<PrototypeUniforms, limits::forestModels> prototypes;
};

/// The block of shaders/forest/play.glsl.
struct PlayUniforms {
    glm::vec4 burnMap;
    glm::vec4 walker;
    glm::vec4 trail;
    glm::vec4 seen;
    Vec2 wind;
    float seconds;
    float unused;
    std::array<glm::vec4, 256> sways;
};

/// What a mesh is to play.
enum class Actor : std::int32_t { Prototypes, Standing, Lying, Loose, Walker };

struct PassConstants {
    glm::mat4 clipFromEye{1};
    Vec2 sizes{1e-3F, 1e9F};
    float texel = 0;
    float meshes = 0;
    float scale = 1;
    std::int32_t prototype = 0;
    float tintsAll = 0;
    float exposure = 1;
    Actor actor = Actor::Prototypes;
    float burn = 0;
    std::int32_t lod = 0; ///< For the debug views. After the meshes come the impostor and then the ground.
};

/// The bindings of set 2.
enum SceneBinding : std::uint32_t {
    SceneBlock,
    SceneInstances,
    SceneImpostors, ///< Three of them.
    SceneHeights = SceneImpostors + 3,
    SceneSplats,
    SceneMeanColors,
    SceneSlopes,
    SceneCanopy,
    SceneGrounds,
    SceneOverlay,
    ScenePlay,
    SceneBurns,
    SceneBareImpostors,
    SceneWater
};

} // namespace coppice
