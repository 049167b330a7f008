#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"

layout(set = 1, binding = 2) uniform sampler2D depths;

float depthAt(ivec2 pixel) {
    return texelFetch(depths, supersampled ? 2 * pixel : pixel, 0).r;
}

#include "particle.glsl"
