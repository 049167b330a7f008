#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placing.glsl"

void main() {
    gl_Position = project(placed().position);
}
