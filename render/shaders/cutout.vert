#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "growth.glsl"

layout(location = 0) out vec2 uv;

invariant gl_Position; // The lit pass must meet this depth exactly.

void main() {
    uv = inUv;
    gl_Position = project(grown().position);
}
