#include "surfaces.glsl"

layout(location = 0) out vec4 albedoAndSky;
layout(location = 1) out vec4 normalAndKind;

void store(vec3 albedo, float sky, vec3 normal, float lift, float kind) {
    albedoAndSky = vec4(sqrt(max(albedo, 0)), sky); // The root keeps dark colours apart.
    normalAndKind = vec4(packedNormal(normal), (lift / farthestLift * 127 + 128) / 255, kind);
}

// `woodLight` expects sunlit ground around a trunk. This is what remains of that where other crowns leave `skyLeft`.
// Burnt ground gives as little as deep shade.
float groundLightUnder(float skyLeft) {
    return mix(0.62, 1, smoothstep(0.55, 1, skyLeft));
}

// For a surface that has light of its own.
void storeGlow(vec3 albedo, vec3 emission, vec3 normal) {
    store(albedo + emission, brightnessOf(emission) / brightnessOf(albedo + emission), normal, 0, glowKind);
}

// From dull red at 0 to yellow at 1.
void storeEmber(float glow) {
    store((vec3(1.15, 0.085, 0.004) * glow + vec3(0, 0.3, 0.015) * glow * glow * glow) / emberBrightness, 1, vec3(0, 1, 0), 0, emberKind);
}

// Sharpens a cut-out's alpha to an edge one pixel wide.
float coverageOf(float alpha) {
    return (alpha - 0.5) / clamp(fwidth(alpha), 0.001, 0.6) + 0.5;
}

// Keeps the samples that `coverage` takes, of those that fall to this LOD of a cross-fade.
void cover(float coverage, vec2 fade, float salt) {
    vec4 chances = fract(pixelNoise() + vec4(0, 0.25, 0.5, 0.75));
    ivec2 quarter = ivec2(gl_FragCoord.xy) & 1;
    float first = supersampled ? 0.125 + 0.5 * quarter.x + 0.25 * (quarter.x ^ quarter.y) : 0.125;
    vec4 covered = step(multisampled || supersampled ? fract(first + vec4(0, 0.5, 0.25, 0.75) + floor(4 * salt) / 4) : vec4(0.5), vec4(coverage));
    int samples = int(dot(covered * step(fade.x, chances) * (1 - step(fade.y, chances)), multisampled ? vec4(1, 2, 4, 8) : vec4(1, 0, 0, 0)));
    if (samples == 0) {
        discard;
    }
    gl_SampleMask[0] = samples;
}
