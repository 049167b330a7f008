#version 450
#extension GL_GOOGLE_include_directive : require

layout(set = 1, binding = 0) uniform sampler2D albedos;
layout(set = 1, binding = 1) uniform sampler2D reliefs;
layout(set = 1, binding = 2) uniform sampler2D depths;
const int samples = 1;

ivec2 pictureSize() {
    return textureSize(depths, 0);
}

#include "daylight.glsl"
