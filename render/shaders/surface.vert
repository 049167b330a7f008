#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "placing.glsl"

layout(location = 8) in vec3 inTangent;
layout(location = 9) in vec4 inTintAndSky;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 position;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec4 tangent;
layout(location = 4) out vec4 tintAndSky;
layout(location = 5) out float radius;
layout(location = 6) flat out float ownNumber;

invariant gl_Position;

void main() {
    Grown vertex = placed();
    uv = vertex.uv;
    position = vertex.position;
    normal = inNormal;
    tangent = vec4(inTangent, handednessOf(inCard.y));
    tintAndSky = inTintAndSky;
    radius = vertex.radius;
    ownNumber = layer == woodLayer ? radius : cardNumber();
    gl_Position = project(position);
}
