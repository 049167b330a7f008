#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "material_block.glsl"
#include "traits.glsl"

// `flattened` in core/model/instances.cpp has the same rules.
layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inUv;
layout(location = 2) in vec3 inNormal;
layout(location = 3) in vec3 inTangent;
layout(location = 4) in vec3 base;
layout(location = 5) in vec4 rotation;
layout(location = 6) in vec3 scale;
layout(location = 7) in vec4 inTintAndSky;
layout(location = 8) in vec4 inWind; // Sway and pivot, and what a metre adds to the sway and to the flutter.
layout(location = 9) in float inRandom;
layout(location = 10) in uint inTraits;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 position;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec4 tangent;
layout(location = 4) out vec4 tintAndSky;
layout(location = 5) out float radius;
layout(location = 6) flat out float ownNumber;

vec3 turned(vec3 vector) {
    return vector + 2 * cross(rotation.xyz, cross(rotation.xyz, vector) + rotation.w * vector);
}

void main() {
    vec3 offset = inPosition * scale * bodySizeAt(inRandom);
    position = base + turned(offset);
    if (weather) {
        float risen = max(offset.y, 0);
        vec4 weights = vec4(inWind.x + risen * inWind.z, inWind.y, risen * inWind.w, inRandom);
        position = blown(frame.wind, vec3(0), position, weights, clamp(position.y / frame.height, 0, 1));
    }
    uv = inUv;
    normal = turned(normalize(inNormal / scale));
    tangent = vec4(turned(inTangent), handednessOf(inTraits));
    tintAndSky = inTintAndSky;
    radius = 0;
    ownNumber = inRandom;
    gl_Position = project(position);
}
