#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "material.glsl"
#include "cutout.glsl"

layout(location = 0) in vec2 uv;
layout(location = 6) flat in float ownNumber;

void main() {
    if (cardAlpha(uv, slantBias(uv), ownNumber) < 0.5) {
        discard;
    }
}
