#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "material.glsl"

layout(constant_id = 3) const bool isFoliage = false;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    vec2 across = dFdx(uv) * frame.inkPixels;
    vec2 down = dFdy(uv) * frame.inkPixels;
    if (isFoliage) {
        float bias = slantBias(uv);
        float near = max(max(texture(colorMap, uv + across, bias).a, texture(colorMap, uv - across, bias).a),
                         max(texture(colorMap, uv + down, bias).a, texture(colorMap, uv - down, bias).a));
        if (near < 0.4) {
            discard;
        }
    }
    color = vec4(0.07, 0.085, 0.08, 1);
}
