#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "growth.glsl"

layout(location = 6) in vec3 inNormal;
layout(location = 7) in vec3 inTangent;
layout(location = 8) in vec4 inTintAndSky;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 position;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec3 tangent;
layout(location = 4) out vec4 tintAndSky;
layout(location = 5) out float radius;
layout(location = 6) flat out float firstRadius;

invariant gl_Position;

void main() {
    Grown vertex = grown();
    uv = vertex.uv;
    position = vertex.position;
    normal = inNormal;
    tangent = inTangent;
    tintAndSky = inTintAndSky;
    radius = firstRadius = vertex.radius;
    gl_Position = project(position);
}
