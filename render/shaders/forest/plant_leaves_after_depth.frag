#version 450
#extension GL_GOOGLE_include_directive : require
#define AFTER_DEPTH
#include "plant_leaves.glsl"
