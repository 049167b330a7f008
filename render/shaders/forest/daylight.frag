#version 450
#extension GL_GOOGLE_include_directive : require

layout(set = 1, binding = 0) uniform sampler2DMS albedos;
layout(set = 1, binding = 1) uniform sampler2DMS reliefs;
layout(set = 1, binding = 2) uniform sampler2DMS depths;
const int samples = 4;

ivec2 pictureSize() {
    return textureSize(depths);
}

#include "daylight.glsl"
