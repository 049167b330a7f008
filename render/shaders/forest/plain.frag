#version 450
#extension GL_GOOGLE_include_directive : require
#include "../frame.glsl"
#include "scene.glsl"

layout(location = 0) out vec4 color;
layout(location = 1) out vec4 unused;

// The three meshes, the impostor and the ground.
const vec3 lodColors[5] = {vec3(0.94, 0.77, 0.55), vec3(0.44, 0.77, 0.47), vec3(0.45, 0.65, 0.95), vec3(0.75, 0.5, 0.85), vec3(0.14, 0.148, 0.16)};

// For the debug views, which show the first image as it is. Overdraw adds up as in ../overdraw.frag.
void main() {
    color = vec4(viewMode == overdrawMode ? vec3(26, 9, 4) / 255 : lodColors[pass.lod], 1);
    unused = vec4(0);
}
