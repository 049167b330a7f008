#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "core/terrain/noise_rules.glsl"
#include "core/terrain/ground_rules.glsl"
#include "surface_output.glsl"

layout(constant_id = 2) const bool anisotropic = false;

// core/terrain/texture/terrain_maps.h says what each holds.
layout(set = 2, binding = 6) uniform usampler2D splats;
layout(set = 2, binding = 7) uniform sampler2D meanColors;
layout(set = 2, binding = 8) uniform sampler2D slopes;
layout(set = 2, binding = 9) uniform sampler2D canopy;
layout(set = 2, binding = 10) uniform sampler2DArray grounds;

layout(location = 0) in vec3 position;

Mixture mixtureAt(vec2 samples) {
    ivec2 last = textureSize(splats, 0) - 1;
    mat4 texels;
    for (int i = 0; i < 4; ++i) {
        texels[i] = vec4(texelFetch(splats, clamp(ivec2(floor(samples)) + ivec2(i & 1, i >> 1), ivec2(0), last), 0));
    }
    return mixtureOf(fract(samples), texels);
}

vec4 groundAt(int ground, vec2 place, float bias) {
    return texture(grounds, vec3(place * scene.grounds[ground].w, ground), bias);
}

// Its tilt and its gloss, from its normal map, which lies among the layers after the litter.
vec3 finishAt(int ground, vec2 place, float bias) {
    vec4 texel = texture(grounds, vec3(place * scene.grounds[ground].w, scene.groundCount + 1 + ground), bias);
    return vec3(texel.xy * 2 - 1, 1 - texel.a);
}

void main() {
    vec2 samples = position.xz / scene.terrainSpacing;
    vec2 mapUv = (samples + 0.5) / textureSize(splats, 0);
    vec2 outside = position.xz - clamp(position.xz, vec2(0), scene.terrainSize);
    float apron = smoothstep(0, 0.025 * scene.terrainSize.x, length(outside));
    vec2 pixel = vec2(length(dFdx(position)), length(dFdy(position)));
    float bias = look != 0 ? 3 : (anisotropic ? 0 : 0.6 * log2(min(pixel.x, pixel.y) / max(pixel.x, pixel.y)));

    float footprint = sqrt(pixel.x * pixel.y);

    vec4 slope = texture(slopes, mapUv, -1);
    vec3 facet = normalize(cross(dFdy(position), dFdx(position)));
    vec3 normal = normalize(mix(groundNormal(slope), facet * sign(facet.y) + vec3(0, 0.5, 0), apron));
    vec2 place = groundPlace(position, normal);

    Mixture mixture = mixtureAt(samples);
    if (mixture.hole > 0.5 && outside == vec2(0)) {
        discard;
    }
    float second = smoothstep(0.3, 0.7, mixture.blend);
    vec4 near = layered(groundAt(mixture.grounds.x, place, bias), groundAt(mixture.grounds.y, place, bias), mixture.blend);
    vec3 mean = mix(scene.grounds[mixture.grounds.x].rgb, scene.grounds[mixture.grounds.y].rgb, second);
    float far = farShare(footprint, scene.terrainSpacing);
    vec3 broad = mix(mix(mean, texture(meanColors, mapUv, -1).rgb, far), scene.apronColor, apron);

    vec3 patches = groundPatches(position, footprint);
    float mottle = patches.x * (0.3 + 0.4 * steepnessOf(normal));
    normal = craggy(normal, patches);
    float gloss = 0;
    if (hasGroundNormals) {
        vec3 finish = mix(finishAt(mixture.grounds.x, place, bias), finishAt(mixture.grounds.y, place, bias), second);
        gloss = finish.z * (1 - apron);
        normal = groundRelief(normal, position, place, finish.xy * (1 - far));
    }
    vec2 crowns = texture(canopy, position.xz / scene.terrainSize).rg * (1 - apron);
    GroundPaint paint = groundPaint(GroundPoint(near, mean, broad, groundAt(scene.groundCount, place, bias), crowns, mottle,
                                                mix(slope.a, 0.5, apron), normal.y, far, footprint), frame.season, scene.leafLitter);
    float glow = 0;
    if (plays) {
        vec2 burn = burnAt(position.xz + 1.2 * patches.yz);
        float grain = smoothNoise(position.xz * 3.7).x;
        paint.albedo = burntGround(paint, burn.x, patches.x, near.a, grain);
        crowns *= 1 - burn.x;
        glow = groundChar(burn.x, patches.x, near.a) * step(0.02, burn.y) *
               smoothstep(1.25, 1.9, 0.65 * grain + 0.7 * (1 - near.a) + sqrt(burn.y) * 0.75 + 0.25 * patches.x);
    }
    store(paint.albedo, mix(slope.b, 1, apron) * skyUnder(crowns, frame.season), normal,
          farthestLift * gloss * (1 - max(paint.snow, paint.littered)), groundKind);
    if (plays && glow > 0.08) {
        storeEmber(glow);
    }
}
