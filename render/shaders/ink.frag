#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "material.glsl"
#include "cutout.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) flat in float ownNumber;
layout(location = 0) out vec4 color;

void main() {
    vec2 across = dFdx(uv) * frame.inkPixels;
    vec2 down = dFdy(uv) * frame.inkPixels;
    if (layer != woodLayer) {
        float bias = slantBias(uv);
        float near = max(max(cardAlpha(uv + across, bias, ownNumber), cardAlpha(uv - across, bias, ownNumber)),
                         max(cardAlpha(uv + down, bias, ownNumber), cardAlpha(uv - down, bias, ownNumber)));
        if (near < 0.4) {
            discard;
        }
    }
    color = vec4(0.07, 0.085, 0.08, 1);
}
