#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 inUv;

layout(location = 0) out vec2 uv;
invariant gl_Position; // The lit pass must meet this depth exactly.

void main() {
    uv = inUv;
    gl_Position = project(position);
}
