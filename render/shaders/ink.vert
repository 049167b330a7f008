#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placing.glsl"

layout(location = 0) out vec2 uv;
layout(location = 1) flat out float ownNumber;

// A slightly larger copy, pushed away from the eye, so that it shows only past the edge of a whole mass.
void main() {
    const bool isFoliage = layer != woodLayer;
    ownNumber = cardNumber();
    Grown vertex = placed();
    vec3 fromEye = vertex.position - frame.eye;
    float width = frame.inkWidth * length(fromEye);
    vec3 swelling = isFoliage ? vec3(0) : inNormal * min(width, 1.5 * vertex.radius);
    uv = vertex.uv;
    gl_Position = project(max(vertex.position + swelling, vec3(-1e9, 0, -1e9)) + normalize(fromEye) * (isFoliage ? 1.6 * frame.inkDepth : 2 * vertex.radius + width));
}
