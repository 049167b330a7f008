#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../posing.glsl"
#include "scene.glsl"
#include "instance.glsl"

layout(location = 8) in vec3 inTangent;
layout(location = 9) in vec4 inTintAndSky;
layout(location = 10) in uvec4 inPlace;
layout(location = 11) in uvec4 inRest;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 fadeAndShade;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec3 tangent;
layout(location = 4) out vec4 tintAndSky;
layout(location = 5) out float radius;
layout(location = 6) flat out float ownNumber;

// Each instance is one view, in its own cell of the image.
vec4 inView(Species species, vec3 position) {
    ivec2 cell = ivec2(gl_InstanceIndex % impostorViews.x, gl_InstanceIndex / impostorViews.x);
    ImpostorView view = impostorViewOf(species, cell);
    vec3 offset = vec3(position.x, max(position.y, -0.015 * species.height) - species.height / 2, position.z);
    vec3 seen = offset * mat3(view.right, -view.up, view.toward) / view.reach * 0.5 + 0.5;
    return vec4((cell + seen.xy) / impostorViews * 2 - 1, seen.z, 1);
}

void main() {
    Species species = scene.species[pass.species];
    Instance plant = baking ? Instance(vec3(0), 1, vec4(0, 0, 0, 1), vec3(1), 0, 0, vec2(0)) : unpacked(inPlace, inRest);
    Wind wind = frame.wind;
    wind.toward = turnedBack(plant.turn, wind.toward);
    wind.strength = baking ? 0 : wind.strength;
    Grown vertex = posed(inPosition, wind, turnedBack(plant.turn, plant.foot));
    uv = vertex.uv;
    radius = vertex.radius;
    ownNumber = layer == woodLayer ? radius : inWind.w;
    normal = turned(plant.turn, inNormal);
    tangent = turned(plant.turn, inTangent);
    tintAndSky = inTintAndSky;
    tintAndSky.rgb *= layer == leafLayer || isBaked ? plant.tint : vec3(1);
    float pixels = pixelsOf(plant, species);
    fadeAndShade = baking ? vec3(0, 1, 1)
                          : vec3(shareAbove(pass.sizes.y, pixels), shareAbove(pass.sizes.x, pixels), skyLeft(plant, inPosition.y / species.height));
    gl_Position = baking ? inView(species, vertex.position)
                         : pass.clipFromEye * vec4(plant.foot - scene.eye + turned(plant.turn, vertex.position * (plant.scale * pass.scale)), 1);
}
