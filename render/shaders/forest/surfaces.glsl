// A forest is drawn in two steps: surfaces into two images, and then the light on them. Meshes and impostors so share
// their lighting, and it costs the same however deep the crowns.

#include "../pixel.glsl"

// The last channel. Leaves run from `leafKind` to 1 by their translucency; petals and twigs stay at `leafKind`.
const float groundKind = 0; // Its gloss stands in place of a lift.
const float emberKind = 0.03; // It gives its own light, which is its albedo times `emberBrightness`.
const float emberBrightness = 1.5;
const float glowKind = 0.06; // The share of its colour that is its own light stands in place of the sky.
const float woodKind = 0.1;
const float leafKind = 0.3;

// An impostor's mip levels mix wood and leaves.
float leafShareOf(float kind) {
    return smoothstep(woodKind + 0.02, leafKind - 0.02, kind);
}

const float farthestLift = 24; // Metres that an impostor's texel may lie before or behind its card.

// Cigolle et al., "A survey of efficient representations for independent unit vectors", 2014.
vec2 packedNormal(vec3 normal) {
    normal /= abs(normal.x) + abs(normal.y) + abs(normal.z);
    vec2 folded = (1 - abs(normal.zx)) * (2 * step(0, normal.xz) - 1);
    return (normal.y < 0 ? folded : normal.xz) * 0.5 + 0.5;
}

vec3 unpackedNormal(vec2 texel) {
    vec2 level = texel * 2 - 1;
    float up = 1 - abs(level.x) - abs(level.y);
    level -= max(-up, 0) * (2 * step(0, level) - 1);
    return normalize(vec3(level.x, up, level.y));
}

float fallingStep(float from, float to, float x) {
    return 1 - smoothstep(from, to, x);
}
