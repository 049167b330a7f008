#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../material.glsl"
#include "../cutout.glsl"
#include "scene.glsl"
#include "play.glsl"

layout(location = 0) in vec2 uv;
layout(location = 6) flat in float ownNumber;
layout(location = 8) in vec3 burn;

void main() {
    burntAway = plays ? leavesBurnt(burn.x, burn.z) : 0;
    if (cardAlpha(uv, slantBias(uv), ownNumber) < 0.5) {
        discard;
    }
}
