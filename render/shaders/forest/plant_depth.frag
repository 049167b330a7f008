#version 450
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"
#include "../material.glsl"
#include "../cutout.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "surface_output.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 fadeAndShade;
layout(location = 6) flat in float ownNumber;
layout(location = 7) in vec3 fromEye;
layout(location = 8) in vec3 burn;

void main() {
    burntAway = plays ? leavesBurnt(burn.x, burn.z) : 0;
    cover(coverageOf(cardAlpha(uv, slantBias(uv), ownNumber) * edgeOnAlpha(uv, fromEye)), seenThrough(fadeAndShade.xy, fromEye), 0);
    store(vec3(0), 0, vec3(0, 1, 0), 0, 0); // The pipeline writes no colour.
}
