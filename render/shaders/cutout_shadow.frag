#version 450
#extension GL_GOOGLE_include_directive : require

#include "material.glsl"

layout(location = 0) in vec2 uv;

void main() {
    if (texture(colorMap, uv, slantBias(uv)).a < 0.5) {
        discard;
    }
}
