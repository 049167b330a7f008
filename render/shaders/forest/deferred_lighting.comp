#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"

layout(set = 1, binding = 0) uniform sampler2D albedos;
layout(set = 1, binding = 1) uniform sampler2D normals;
layout(set = 1, binding = 2) uniform sampler2D depths;

vec4 sampleOf(sampler2D image, ivec2 pixel, int number) {
    return texelFetch(image, supersampled ? 2 * pixel + ivec2(number & 1, number >> 1) : pixel, 0);
}

ivec2 pictureSize() {
    return textureSize(depths, 0) / (supersampled ? 2 : 1);
}

#include "deferred_lighting.glsl"
