#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "material.glsl"
#include "cutout.glsl"
#include "fading.glsl"

layout(location = 0) in vec2 uv;
layout(location = 6) flat in float ownNumber;
layout(location = 0) out vec4 color;

void main() {
    float alpha = cardAlpha(uv, slantBias(uv), ownNumber);
    // Alpha to coverage, sharpened to an edge one pixel wide.
    float coverage = (alpha - 0.5) / clamp(fwidth(alpha), 0.001, 0.6) + 0.5;
    if (coverage < (draft ? 0.5 : 0.1) || isFadedOut()) {
        discard;
    }
    color = vec4(0, 0, 0, min(coverage, 1));
}
