#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inUv;
layout(location = 2) in vec3 inNormal;
layout(location = 3) in vec3 inTangent;
layout(location = 4) in vec4 inTintAndSky;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 position;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec3 tangent;
layout(location = 4) out vec4 tintAndSky;
invariant gl_Position;

void main() {
    uv = inUv;
    position = inPosition;
    normal = inNormal;
    tangent = inTangent;
    tintAndSky = inTintAndSky;
    gl_Position = project(inPosition);
}
