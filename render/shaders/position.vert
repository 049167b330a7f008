#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "growth.glsl"

void main() {
    gl_Position = project(grown().position);
}
