#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"

layout(set = 1, binding = 0) uniform sampler2DMS albedos;
layout(set = 1, binding = 1) uniform sampler2DMS normals;
layout(set = 1, binding = 2) uniform sampler2DMS depths;

vec4 sampleOf(sampler2DMS image, ivec2 pixel, int number) {
    return texelFetch(image, pixel, number);
}

ivec2 pictureSize() {
    return textureSize(depths);
}

#include "deferred_lighting.glsl"
