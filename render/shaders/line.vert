#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 inColor;

layout(location = 0) out vec4 lineColor;

void main() {
    lineColor = inColor;
    gl_Position = project(position);
}
