#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "core/lod/impostor_rules.glsl"
#include "scene.glsl"
#include "instance.glsl"
#include "play.glsl"

layout(set = 2, binding = 1) readonly buffer Instances {
    uvec4 instances[];
};

layout(location = 0) out vec2 uv;
layout(location = 1) out float sky;
layout(location = 2) flat out vec4 tintAndLayer;
layout(location = 3) flat out vec4 turn;
layout(location = 4) flat out vec4 fadeAndLift; // Also its rank. The lift is from the farthest texel to the nearest.
layout(location = 5) out vec3 fromEye;
layout(location = 6) out vec3 burn;

// Four vertices to a plant, with no instancing: software devices pay dearly for each instance.
void main() {
    int index = gl_VertexIndex >> 2;
    vec2 corner = vec2(gl_VertexIndex & 1, (gl_VertexIndex >> 1) & 1) * 2 - 1;
    Instance plant = unpacked(instances[2 * index], instances[2 * index + 1]);
    Prototype prototype = scene.prototypes[plant.prototype];
    float pixels = pixelsOf(plant, prototype);
    float fade = fromSun ? step(pass.meshes * pass.texel, extentOf(plant, prototype)) : shareAbove(pass.sizes.y, pixels);
    float least = 0.6 + 9 * (1 - smoothstep(2, 7, extentOf(plant, prototype))); // As in render/scene/culling.cpp.
    float scale = plant.scale * prototype.growth * (fromSun ? 1 : smoothstep(1, 2.2, pixels / prototype.detail / least));

    vec3 middle = plant.foot - scene.eye + turned(plant.turn, vec3(0, scale * prototype.height / 2, 0));
    float away = length(middle);
    vec3 toViewer = fromSun ? frame.towardSun : -middle / away;
    vec3 own = turnedBack(plant.turn, toViewer);
    // Each plant changes its view at an elevation of its own, so that there is no ring at which all do.
    vec2 cell = impostorCell(own + vec3(0, 0.16 * fract(37 * plant.rank) - 0.08, 0));
    vec3 offset = turned(plant.turn, billboardOffset(own, cell, corner, sizeOf(prototype) * scale));
    float height = 0.5 - 0.5 * corner.y;
    if (!fromSun) {
        Wind wind = frame.wind;
        wind.lean = prototype.lean;
        wind.pace = clamp(sqrt(15 / prototype.height), 0.6, 2.5);
        offset += trunkLean(wind, plant.foot, height * prototype.height * scale, 0.8);
    }
    burn = vec3(plays ? burnAt(plant.foot.xz) : vec2(0), height);
    if (plays) {
        vec3 axis = vec3(0, height * prototype.height * scale, 0);
        offset += bent(axis, play.sways[plant.sway].xy, max(prototype.height * scale, 1e-3)) - axis;
    }

    // Seen, the card stands before the crown's middle, clear of a slope. From the sun it is a little behind its texels,
    // so that it does not shade the views that differ from it.
    float depth = impostorReach(impostorDirection(cell), sizeOf(prototype)).z * scale;
    float forward = min(0.4 * depth, 0.5 * away);
    vec3 place = fromSun ? middle + offset - toViewer * (0.045 * scale * prototype.radius) : (middle + offset) * (1 - forward / away);
    vec2 lift = fromSun ? vec2(-depth, depth) * (pass.clipFromEye * vec4(toViewer, 0)).z : vec2(-depth, depth) - forward;
    bool isTooLow = fromSun && scale * prototype.height < 0.9; // Its shadow would be a speckle.
    gl_Position = fade < 1 && !isTooLow ? pass.clipFromEye * vec4(place, 1) : vec4(2, 2, 2, 1);
    uv = impostorUv(cell, corner);
    sky = mix(skyLeft(plant, height), skyLeft(plant, 0.75), max(own.y, 0));
    sky = mix(sky, 1, burn.x);
    fromEye = place;
    tintAndLayer = vec4(plant.tint, plant.prototype);
    turn = plant.turn;
    fadeAndLift = vec4(fade, plant.rank, lift);
}
