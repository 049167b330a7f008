#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "particle_kinds.glsl"

layout(location = 0) in vec4 placeAndRadius;
layout(location = 1) in vec3 inTraits;
layout(location = 2) in uint inKind;

layout(location = 0) out vec2 corner;
layout(location = 1) flat out vec4 traits; // Its opacity, random number, age and radius.
layout(location = 2) flat out uint kind;

const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(-1, 1), vec2(1, 1), vec2(-1, -1), vec2(1, 1), vec2(1, -1));

void main() {
    corner = corners[gl_VertexIndex];
    kind = inKind;
    vec3 middle = placeAndRadius.xyz - scene.eye;
    float radius = placeAndRadius.w;
    vec3 forward = normalize(middle);
    vec3 right = normalize(cross(forward, vec3(0, 1, 0.001)));
    vec3 above = cross(right, forward);
    // Flames and rain stay upright, and lean with the wind.
    above = kind == flameKind ? mix(above, vec3(0.7 * play.wind.x, 1, 0.7 * play.wind.y), 0.7) * 1.9
                              : (kind == rainKind ? vec3(-0.3 * play.wind.x, 1, -0.3 * play.wind.y) * 22 : above);
    // One that the eye is in would only blind it.
    float opacity = inTraits.x * smoothstep(radius, 2.5 * radius + 1, length(middle));
    traits = vec4(opacity, inTraits.yz, radius);
    gl_Position = opacity > 0.004 ? pass.clipFromEye * vec4(middle + radius * (right * corner.x + above * corner.y), 1) : vec4(2, 2, 2, 1);
}
