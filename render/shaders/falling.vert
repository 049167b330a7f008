#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "posing.glsl"
#include "falling.glsl"

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 position;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec4 tangent;
layout(location = 4) out vec4 tintAndSky;
layout(location = 5) out float radius;
layout(location = 6) flat out float ownNumber;

void main() {
    Falling leaf = falling(frame.wind, frame.seconds, frame.eye);
    uv = inUv;
    position = leaf.position;
    normal = leaf.normal;
    tangent = vec4(leaf.tangent, 1);
    tintAndSky = leaf.tintAndSky;
    radius = 0;
    ownNumber = leaf.random;
    gl_Position = project(position);
}
