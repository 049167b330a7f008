#version 450

layout(set = 1, binding = 0) uniform sampler2D colorMap;
layout(location = 0) in vec2 uv;

void main() {
    if (texture(colorMap, uv).a < 0.5) {
        discard;
    }
}
