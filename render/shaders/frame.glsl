// What every pass may read. frame_uniforms.h has the same layout.

layout(constant_id = 0) const bool draft = false; // One sample to a pixel.
layout(constant_id = 1) const bool fromSun = false;

layout(constant_id = 3) const int layer = 0;
layout(constant_id = 4) const bool weather = true; // Without it, no code for wind, season or rain is compiled.

layout(constant_id = 5) const bool mixesFoliages = false;
layout(constant_id = 6) const int look = 0;
layout(constant_id = 7) const bool glows = false; // The material has emission.
layout(constant_id = 14) const bool isDrySummer = false; // No season, rain or fire changes a texel.
layout(constant_id = 15) const bool fadesEdgeOn = true;
const bool paintsSeason = weather && !isDrySummer;

// Layer's values.
const int woodLayer = 0;
const int leafLayer = 1;
const int flowerLayer = 2;
const int fruitLayer = 3;
const int solidLayer = 4;
const int cutOutLayer = 5;
const int impostorLayer = 6;
const int fallingLeafLayer = 7;
const int fallingFlowerLayer = 8;
const bool isBaked = layer >= solidLayer && layer <= impostorLayer;

#define RULE
#include "core/weather/season_rules.glsl"
#include "core/weather/wind_rules.glsl"

// What the season does to one of the plant's foliages.
struct Foliage {
    Season season;
    LeafColors colors;
    vec3 stemColor;
    float fruitRadius;
    vec4 looseSizes; // A leaf's width and length, and a flower's.
    vec3 shedding;   // Leaves and flowers in the air, and leaves on the ground.
    float underside; // How much paler the back of a card is.
};

layout(set = 0, binding = 0) uniform Frame {
    mat4 clipFromWorld;
    mat4 worldFromClip; // With the eye at the origin.
    mat4 shadowFromWorld;
    vec3 eye;
    float translucency;
    vec3 towardSun;
    float shadowSpan; // Metres across the shadow map, and through its depth.
    vec3 sunlight;
    float footRadius;
    vec3 groundAlbedo;
    float crownRadius;
    vec3 crownCentre;
    float crownCover; // The share of the sky behind it that the crown hides.
    vec4 ambient[4];  // Facing up, down, toward the sun and away.
    int mode;
    int backdrop; // 1 for a grid, and 2 to leave it clear.
    float seconds;
    float time; // These four are the GrowthClock.
    float thickeningLag;
    float firstGirth;
    float cardScale;
    float youngRadius;
    float inkDepth; // Metres behind the leaves.
    float inkWidth; // Radians.
    float inkPixels;
    float height; // Of the plant.
    float barkTilesPerMetre;
    int tone;
    Season season;  // Of the crown as a whole.
    Foliage litter; // What lies on the ground.
    Foliage foliages[8];
    Wind wind;
} frame;

// ViewMode's values.
const int shadedMode = 0;
const int normalsMode = 3;

// Tone's values.
const int cameraTone = 0;

// Look's values.
const int painterlyLook = 1;
const int toonLook = 2;

const float pi = 3.14159265;

vec4 project(vec3 position) {
    return (fromSun ? frame.shadowFromWorld : frame.clipFromWorld) * vec4(position, 1);
}

bool isOrthographic() {
    return frame.clipFromWorld[0][3] == 0 && frame.clipFromWorld[1][3] == 0 && frame.clipFromWorld[2][3] == 0;
}
