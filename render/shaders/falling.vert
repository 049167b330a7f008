#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "material_block.glsl"

layout(location = 0) in vec4 source; // Where it hung, and its rank among those that fall, from 0 to 1.

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 position;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec3 tangent;
layout(location = 4) out vec4 tintAndSky;
layout(location = 5) out float radius;
layout(location = 6) flat out float ownNumber;

const float restingTime = 5;
const vec2 corners[6] = vec2[](vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(0, 0), vec2(1, 1), vec2(1, 0));

vec3 turned(vec3 vector, vec3 axis, float angle) {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

// Each leaf falls, lies, fades and starts again, as a function of the time alone.
void main() {
    const bool isLeaf = layer == fallingLeafLayer;
    vec4 chance = fract(source.w * vec4(173.31, 291.77, 419.13, 613.49));
    float flight = source.y / mix(0.8, 1.4, chance.x);
    float life = flight + restingTime;
    float age = fract(frame.seconds / life + chance.y) * life;
    float flown = min(age, flight);

    float swing = flown * mix(2.0, 3.5, chance.z) + 6.28 * chance.w;
    vec3 heading = vec3(sin(6.28 * chance.z), 0, cos(6.28 * chance.z));
    vec3 centre = source.xyz + frame.wind.toward * (2.5 * frame.wind.strength * flown * flown / (flown + 1)) +
                  heading * (0.3 * sin(swing) * min(flown, 1));
    centre.y = source.y * (1 - flown / flight) + 0.004 + 0.01 * chance.x;

    // It tumbles about an axis of its own, and the angle runs out as it lands, so that it lies flat.
    vec3 axis = normalize(vec3(chance.w, 0.4 * chance.x, chance.y) - vec3(0.5, 0.2, 0.5) + 1e-3);
    float angle = (flight - flown) * mix(2.5, 6.0, chance.y);
    tangent = turned(heading, axis, angle);
    normal = turned(vec3(0, 1, 0), axis, angle);

    float size = clamp(12 * ((isLeaf ? FOLIAGE(0).shedding.x : FOLIAGE(0).shedding.y) - source.w), 0, 1) * min(4 * age, 1) *
                 min(life - age, 1) * (1 - smoothstep(70, 90, distance(centre, frame.eye)));
    uv = corners[gl_VertexIndex];
    vec2 offset = (uv - 0.5) * size * (isLeaf ? FOLIAGE(0).looseSizes.xy : FOLIAGE(0).looseSizes.zw);
    position = centre + tangent * offset.x - cross(normal, tangent) * offset.y;
    normal = normalize(normal * sign(dot(normal, frame.eye - centre) + 1e-6) + vec3(0, 0.6, 0));
    tintAndSky = vec4(vec3(mix(0.75, 1, chance.z)), 0.9);
    radius = 0;
    ownNumber = chance.w;
    gl_Position = project(position);
}
