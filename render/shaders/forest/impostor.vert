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

layout(location = 0) out vec2 corner;
layout(location = 1) out float sky;
layout(location = 2) flat out vec4 tintAndLayer;
layout(location = 3) flat out vec4 turn;
layout(location = 4) flat out vec4 fadeAndSize; // Its fade, its rank, and the size of its cylinder.
layout(location = 5) out vec3 fromEye;
layout(location = 6) out vec3 burn;
layout(location = 7) flat out vec4 eyeAndForward; // In its own space, and how far the card stands before its middle.

// Four vertices to a plant, with no instancing: software devices pay dearly for each instance.
void main() {
    int index = gl_VertexIndex >> 2;
    corner = vec2(gl_VertexIndex & 1, (gl_VertexIndex >> 1) & 1) * 2 - 1;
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
    vec2 size = sizeOf(prototype) * scale;
    vec3 offset = turned(plant.turn, billboardOffset(own, corner, size));
    float height = 0.5 - 0.5 * corner.y;
    if (!fromSun) {
        Wind wind = frame.wind;
        wind.lean = prototype.lean;
        wind.pace = clamp(sqrt(15 / prototype.height), 0.6, 2.5);
        offset += trunkLean(wind, plant.foot, height * prototype.height * scale, 0.8);
    }
    burn = vec3(plays ? prototype.burns * burnAt(plant.foot.xz) : vec2(0), height);
    if (plays) {
        vec3 axis = vec3(0, height * prototype.height * scale, 0);
        offset += bent(axis, play.sways[plant.sway].xy, max(prototype.height * scale, 1e-3)) - axis;
    }

    // Seen, the card stands before the crown's middle, clear of a slope. From the sun it is a little behind its texels,
    // so that it does not shade the views that differ from it.
    float forward = min(0.4 * impostorReach(own, size).z, 0.5 * away);
    vec3 place = fromSun ? middle + offset - toViewer * (0.045 * scale * prototype.radius) : (middle + offset) * (1 - forward / away);
    bool isTooLow = fromSun && scale * prototype.height < 0.9; // Its shadow would be a speckle.
    gl_Position = fade < 1 && !isTooLow ? pass.clipFromEye * vec4(place, 1) : vec4(2, 2, 2, 1);
    eyeAndForward = vec4(own, forward);
    sky = mix(skyLeft(plant, height), skyLeft(plant, 0.75), max(own.y, 0));
    sky = mix(sky, 1, burn.x);
    fromEye = place;
    tintAndLayer = vec4(plant.tint, prototype.impostor);
    turn = plant.turn;
    fadeAndSize = vec4(fade, plant.rank, size);
}
