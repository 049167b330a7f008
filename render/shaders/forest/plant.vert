#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../posing.glsl"
#include "../falling.glsl"
#include "core/lod/impostor_rules.glsl"
#include "scene.glsl"
#include "instance.glsl"
#include "play.glsl"

layout(location = 8) in vec3 inTangent;
layout(location = 9) in vec4 inTintAndSky;
layout(location = 10) in uvec4 inPlace;
layout(location = 11) in uvec4 inRest;

layout(location = 0) out vec2 uv;
layout(location = 1) out vec3 fadeAndShade;
layout(location = 2) out vec3 normal;
layout(location = 3) out vec4 tangent;
layout(location = 4) out vec4 tintAndSky;
layout(location = 5) out float radius;
layout(location = 6) flat out float ownNumber;
layout(location = 7) out vec3 fromEye;
layout(location = 8) out vec3 burn; // Char, heat, and the share of the plant's height.

invariant gl_Position; // What follows the depth prepass must meet its depth exactly.

// Each instance is one view, in its own cell of the image.
vec4 inView(Prototype prototype, vec3 position) {
    int across = int(impostorViewsAcross());
    vec2 cell = vec2(gl_InstanceIndex % across, gl_InstanceIndex / across);
    vec3 toward = impostorDirection(cell);
    vec3 right = impostorRight(toward);
    vec3 offset = vec3(position.x, max(position.y, -0.015 * prototype.height) - prototype.height / 2, position.z);
    vec3 seen = offset * mat3(right, cross(right, toward), toward) / impostorReach(toward, sizeOf(prototype));
    return vec4(impostorUv(cell, clamp(seen.xy, -0.99, 0.99)) * 2 - 1, seen.z * 0.5 + 0.5, 1);
}

void main() {
    Prototype prototype = scene.prototypes[pass.prototype];
    Instance plant = baking ? Instance(vec3(0), 1, vec4(0, 0, 0, 1), vec3(1), 0, 0, 0, vec2(0)) : unpacked(inPlace, inRest);
    Wind wind = frame.wind;
    wind.toward = turnedBack(plant.turn, wind.toward);
    wind.strength = baking ? 0 : wind.strength;
    bool isLoose = plays && pass.actor >= looseActor;
    if (plays && pass.actor == lyingActor) {
        wind.lean = 0;
        wind.flutter *= 0.4;
    }
    Grown vertex = posed(inPosition, wind, turnedBack(plant.turn, plant.foot));
    Falling leaf = Falling(inPosition, inNormal, inTangent, inTintAndSky, cardNumber());
    if (layer >= fallingLeafLayer && !isLoose) {
        leaf = falling(wind, frame.seconds + 60 * plant.rank, turnedBack(plant.turn, scene.eye - plant.foot) / plant.scale);
    }
    if (isLoose || layer >= fallingLeafLayer) {
        vertex.position = leaf.position;
    }
    vec4 sway = play.sways[plant.sway];
    if (plays && !baking) {
        vertex.position += rustling(wind, sway.z, vertex.position, vertex.wind);
    }
    vec3 offset = turned(plant.turn, vertex.position * (plant.scale * pass.scale));
    burn = vec3(0);
    if (plays && !isLoose) {
        float height = prototype.height * prototype.growth * plant.scale;
        burn = vec3(prototype.burns * (baking ? vec2(pass.burn, 0) : burnAt(plant.foot.xz)), clamp(offset.y / height, 0, 1));
        if (!baking && pass.actor != lyingActor) {
            offset = bent(offset, sway.xy, height);
            offset += parting(plant.foot - scene.eye + offset, offset, layer == woodLayer ? vertex.radius * plant.scale : 0);
        }
        // Fruit is gone in a fire, and a tree that has been picked brings its own.
        offset *= layer == fruitLayer && (burn.x > 0.5 || (sway.w > 0 && pass.actor == prototypeActor)) ? 0 : 1;
    }
    fromEye = plant.foot - scene.eye + offset;
    uv = vertex.uv;
    radius = vertex.radius;
    ownNumber = layer == woodLayer ? radius : leaf.random;
    normal = turned(plant.turn, leaf.normal);
    tangent = vec4(turned(plant.turn, leaf.tangent), handednessOf(inCard.y));
    tintAndSky = leaf.tintAndSky;
    tintAndSky.rgb *= layer == leafLayer || (isBaked && material.takesTint > 0) ? plant.tint : vec3(1);
    float pixels = pixelsOf(plant, prototype);
    fadeAndShade = baking ? vec3(0, 1, 1)
                          : vec3(shareAbove(pass.sizes.y, pixels), shareAbove(pass.sizes.x, pixels), skyLeft(plant, inPosition.y / prototype.height));
    if (plays) {
        fadeAndShade = vec3(pass.actor == prototypeActor ? fadeAndShade.xy : vec2(0, 1), isLoose ? 0.8 : mix(fadeAndShade.z, 1, burn.x));
    }
    gl_Position = baking ? inView(prototype, vertex.position) : pass.clipFromEye * vec4(fromEye, 1);
}
