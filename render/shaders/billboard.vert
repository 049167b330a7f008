#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placing.glsl"

layout(location = 0) out vec2 corner;
layout(location = 1) out vec3 position;
layout(location = 2) flat out vec3 eye;
layout(location = 3) flat out vec2 size;

void main() {
    corner = sign(inUv - 0.5);
    position = placed().position;
    eye = towardViewer();
    size = inWind.xy;
    gl_Position = project(position);
}
