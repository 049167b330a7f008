#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "noise.glsl"
#include "surface_output.glsl"

layout(constant_id = 2) const bool anisotropic = false;

// render/scene/terrain_maps.h says what each holds.
layout(set = 2, binding = 6) uniform usampler2D splats;
layout(set = 2, binding = 7) uniform sampler2D meanColors;
layout(set = 2, binding = 8) uniform sampler2D slopes;
layout(set = 2, binding = 9) uniform sampler2D canopy;
layout(set = 2, binding = 10) uniform sampler2DArray grounds;

layout(location = 0) in vec3 position;

struct Mixture {
    ivec2 grounds; // The two that weigh most.
    float blend;
    float hole;
};

// Indices are never interpolated: each corner's two grounds get weights, and equal ones add up.
Mixture mixtureAt(vec2 samples) {
    ivec2 last = textureSize(splats, 0) - 1;
    vec2 within = fract(samples);
    vec4 corners = vec4(1 - within.x, within.x, 1 - within.x, within.x) * vec4(1 - within.yy, within.yy);
    mat4 texels;
    for (int i = 0; i < 4; ++i) {
        texels[i] = vec4(texelFetch(splats, clamp(ivec2(floor(samples)) + ivec2(i & 1, i >> 1), ivec2(0), last), 0));
    }
    texels = transpose(texels);
    vec4 seconds = corners * texels[2] / 255;
    vec4 firsts = corners - seconds;
    vec2 best = vec2(0, -1); // A ground and its weight.
    vec2 next = vec2(0, 0);
    for (int i = 0; i < 8; ++i) {
        float ground = texels[i >> 2][i & 3];
        vec2 entry = vec2(ground, dot(firsts, vec4(equal(texels[0], vec4(ground)))) + dot(seconds, vec4(equal(texels[1], vec4(ground)))));
        next = entry.y > best.y ? vec2(best.x, max(best.y, 0)) : (entry.y > next.y && ground != best.x ? entry : next);
        best = entry.y > best.y ? entry : best;
    }
    return Mixture(ivec2(best.x, next.x), next.y / (best.y + next.y), dot(corners, texels[3]));
}

vec4 groundAt(int ground, vec2 place, float bias) {
    return texture(grounds, vec3(place * scene.grounds[ground].w, ground), bias);
}

// Its tilt and its gloss, from its normal map, which lies among the layers after the litter.
vec3 finishAt(int ground, vec2 place, float bias) {
    vec4 texel = texture(grounds, vec3(place * scene.grounds[ground].w, scene.groundCount + 1 + ground), bias);
    return vec3(texel.xy * 2 - 1, 1 - texel.a);
}

// The higher texture shows through first.
vec4 layered(vec4 under, vec4 over, float share) {
    return mix(under, over, smoothstep(0.3, 0.7, share + (over.a - under.a) * 2.2 * share * (1 - share)));
}

void main() {
    vec2 samples = position.xz / scene.terrainSpacing;
    vec2 mapUv = (samples + 0.5) / textureSize(splats, 0);
    vec2 outside = position.xz - clamp(position.xz, vec2(0), scene.terrainSize);
    float apron = smoothstep(0, 0.025 * scene.terrainSize.x, length(outside));
    vec2 pixel = vec2(length(dFdx(position)), length(dFdy(position)));
    float bias = look != 0 ? 3 : (anisotropic ? 0 : 0.6 * log2(min(pixel.x, pixel.y) / max(pixel.x, pixel.y)));

    vec4 slope = texture(slopes, mapUv, -1);
    vec2 level = slope.xy * 2 - 1;
    vec3 facet = normalize(cross(dFdy(position), dFdx(position)));
    vec3 normal = normalize(mix(vec3(level.x, sqrt(max(1 - dot(level, level), 0.01)), level.y), facet * sign(facet.y) + vec3(0, 0.5, 0), apron));
    // A cliff is painted from the side, since from above its texture would smear.
    vec2 place = normal.y > 0.72 ? position.xz : (abs(normal.x) > abs(normal.z) ? position.zy : position.xy);

    Mixture mixture = mixtureAt(samples);
    if (mixture.hole > 0.5 && outside == vec2(0)) {
        discard;
    }
    vec4 near = layered(groundAt(mixture.grounds.x, place, bias), groundAt(mixture.grounds.y, place, bias), mixture.blend);
    vec3 mean = mix(scene.grounds[mixture.grounds.x].rgb, scene.grounds[mixture.grounds.y].rgb, smoothstep(0.3, 0.7, mixture.blend));
    // Once a pixel spans several samples, their indices would shimmer.
    float far = smoothstep(0.4, 1.2, sqrt(pixel.x * pixel.y) / scene.terrainSpacing);
    vec3 broad = mix(mix(mean, texture(meanColors, mapUv, -1).rgb, far), scene.apronColor, apron);
    vec3 albedo = broad * mix(near.rgb / max(mean, 0.002), vec3(1), max(far, 0.8 * smoothstep(0.02, 0.2, sqrt(pixel.x * pixel.y))));

    // Noise of three sizes breaks up the tiling, and gives steep ground crags too small for its samples.
    vec3 patches = vec3(0);
    vec2 cells = (position.xz + position.y * vec2(0.9, -0.7)) / 17;
    for (float size = 17; size > 1; size /= 3.1, cells = mat2(0.8, 0.6, -0.6, 0.8) * cells * 3.1) {
        patches += (smoothNoise(cells) - vec3(0.5, 0, 0)) * clamp(size / sqrt(pixel.x * pixel.y) / 2 - 0.5, 0, 1);
    }
    float steepness = fallingStep(0.7, 0.92, normal.y);
    float mottle = patches.x * (0.3 + 0.4 * steepness);
    normal = normalize(normal + vec3(patches.y, 0, patches.z) * (0.025 + 0.2 * steepness));
    float gloss = 0;
    if (hasGroundNormals) {
        vec3 finish = mix(finishAt(mixture.grounds.x, place, bias), finishAt(mixture.grounds.y, place, bias), smoothstep(0.3, 0.7, mixture.blend));
        gloss = finish.z * (1 - apron);
        vec3 across = place == position.zy ? vec3(0, 0, 1) : vec3(1, 0, 0);
        vec3 down = place == position.xz ? vec3(0, 0, 1) : vec3(0, 1, 0);
        normal = normalize(normal + (across * finish.x - down * finish.y) * (1 - far));
    }
    float dryness = mix(slope.a, 0.5, apron) + 0.5 * mottle;
    float grass = clamp(6 * (broad.g - broad.r) / (broad.g + 0.001), 0, 1);
    albedo *= 1 + 0.5 * mottle;
    albedo *= mix(vec3(0.85 + 0.3 * dryness), mix(vec3(0.72, 0.88, 0.8), vec3(1.42, 1.16, 1.15), dryness), grass);
    Season season = frame.season;
    albedo *= mix(vec3(1), vec3(1.4, 1, 1.15), grass * max(0.6 * season.turned, season.fallen));
    albedo *= mix(vec3(1), vec3(1, 1.2, 0.9), grass * season.fresh);

    vec2 crowns = texture(canopy, position.xz / scene.terrainSize).rg * (1 - apron);
    vec4 litter = groundAt(scene.groundCount, place, bias);
    litter.rgb *= mix(vec3(1), vec3(2.1, 1.45, 0.75), scene.leafLitter * crowns.y / max(crowns.x, 0.01));
    float littered = smoothstep(0.25, 1.1, crowns.x + 0.7 * mottle + 0.25 * scene.leafLitter) * smoothstep(0, 0.2, crowns.x);
    albedo = layered(vec4(albedo, near.a), litter, littered * mix(0.3, 0.8, grass)).rgb;
    albedo *= 1 - 0.35 * season.wet;

    float snow = smoothstep(0, 0.15, 1.5 * season.snow * smoothstep(0.6, 0.85, normal.y) - 0.35 * near.a - 0.3 * crowns.x - 0.3 * mottle - 0.2);
    albedo = mix(albedo, snowColor() * (0.86 + 0.1 * mottle), snow);
    float glow = 0;
    if (plays) {
        vec2 burn = burnAt(position.xz + 1.2 * patches.yz);
        float grain = smoothNoise(position.xz * 3.7).x;
        float black = smoothstep(0.08, 0.4, burn.x * (1 + 0.8 * patches.x + near.a - 0.5));
        float ash = smoothstep(0.75, 1.5, burn.x * (0.3 + 0.7 * patches.x + 0.45 * grain + 0.6 * near.a));
        albedo = mix(albedo, mix(charredBark(albedo, 0), vec3(0.17, 0.165, 0.155), ash), black * (1 - snow));
        crowns *= 1 - burn.x;
        glow = black * smoothstep(1.25, 1.9, 0.65 * grain + 0.7 * (1 - near.a) + sqrt(burn.y) * 0.75 + 0.25 * patches.x) * step(0.02, burn.y);
    }
    float sky = mix(slope.b, 1, apron) * (1 - 0.78 * (crowns.x - 0.75 * crowns.y * season.fallen));
    store(albedo, sky, normal, farthestLift * gloss * (1 - max(snow, littered)), groundKind);
    if (plays && glow > 0.08) {
        storeEmber(glow);
    }
}
