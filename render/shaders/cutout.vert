#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placing.glsl"

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 position;
layout(location = 6) flat out float ownNumber;

invariant gl_Position; // The lit pass must meet this depth exactly.

void main() {
    Grown vertex = placed();
    uv = inUv;
    position = vertex.position;
    ownNumber = cardNumber();
    gl_Position = project(vertex.position);
}
