#include "surfaces.glsl"

layout(location = 0) out vec4 albedoAndSky;
layout(location = 1) out vec4 relief;

void store(vec3 albedo, float sky, vec3 normal, float lift, float kind) {
    albedoAndSky = vec4(albedo, sky);
    relief = vec4(packedNormal(normal), (lift / farthestLift * 127 + 128) / 255, kind);
}

// The samples that `coverage` takes, of those that fall to this level of a cross-fade.
int samplesOf(float coverage, vec2 fade, float salt) {
    vec4 chances = fract(pixelNoise() + vec4(0, 0.25, 0.5, 0.75));
    vec4 covered = step(draft ? vec4(0.5) : fract(vec4(0.125, 0.625, 0.375, 0.875) + floor(4 * salt) / 4), vec4(coverage));
    return int(dot(covered * step(fade.x, chances) * (1 - step(fade.y, chances)), draft ? vec4(1, 0, 0, 0) : vec4(1, 2, 4, 8)));
}
