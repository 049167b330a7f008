#include "material_block.glsl"

layout(constant_id = 2) const bool anisotropic = false; // For tiling maps only.

layout(set = 1, binding = 0) uniform sampler2D colorMap;
layout(set = 1, binding = 1) uniform sampler2D normalMap; // Roughness is in alpha.

// Without anisotropic filtering a slanting card would blur into a solid blob. This much sharper, its leaves stay apart.
float slantBias(vec2 uv) {
    vec2 across = dFdx(uv);
    vec2 down = dFdy(uv);
    float longest = max(dot(across, across), dot(down, down));
    float flatness = abs(across.x * down.y - across.y * down.x) / (longest + 1e-20);
    return 0.75 * log2(max(flatness, 0.15)) - 0.35;
}

// A body's colour in the season. `upward` is how much it faces the open sky, and `grain` frays the snow's edge.
vec3 bodyAlbedo(vec3 summer, float random, float upward, float grain) {
    vec3 color = bodyInSeason(FOLIAGE(0).season, FOLIAGE(0).colors, material.lifespan, material.brightness, summer, random);
    return mix(color, snowColor(), snowOnWood(frame.season, upward, clamp(grain, -1, 1)));
}
