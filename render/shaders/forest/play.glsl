// What play and fire add to a forest. `PlayUniforms` in render/scene/scene_uniforms.h has the same layout.

#include "core/weather/burn_rules.glsl"

layout(set = 2, binding = 12) uniform Play {
    vec4 burnMap; // Its corner, and one over its size.
    vec4 walker;  // These three are from the eye, and their last number is 0 while they do nothing.
    vec4 trail;
    vec4 seen; // What the camera sees through to, and the radius that is clear there.
    vec2 wind;
    float seconds;
    vec4 sways[256]; // A bend, a rustle, and 1 to hide the fruit.
} play;

layout(set = 2, binding = 13) uniform sampler2D burns;

// Actor's values.
const int prototypeActor = 0;
const int lyingActor = 2;
const int looseActor = 3;
const int walkerActor = 4;

// Char and heat.
vec2 burnAt(vec2 place) {
    return textureLod(burns, (place - play.burnMap.xy) * play.burnMap.zw, 0).rg;
}

// A shaken crown's limbs and leaves move as in a quick, strong wind.
vec3 rustling(Wind wind, float force, vec3 position, vec4 weights) {
    wind.clock = 2.6 * play.seconds;
    wind.turbulence = 1;
    return limbSway(wind, position, 0.55 * force, weights.x, weights.y) + leafFlutter(wind, 1.5 * force, weights.z, weights.w);
}

// `offset` is from the foot. The plant curves over, and keeps its length.
vec3 bent(vec3 offset, vec2 bend, float height) {
    float rise = max(offset.y, 0);
    float angle = length(bend) * sqrt(rise / height);
    vec2 toward = bend / max(length(bend), 1e-6);
    return offset + rise * vec3(toward.x * sin(angle), cos(angle) - 1, toward.y * sin(angle));
}

// Leaves and thin stems make way for the walker, and close along the trail. A plant stays rooted.
vec3 parting(vec3 fromEye, vec3 fromFoot, float radius) {
    const float room = 0.5;
    vec2 back = play.trail.xz - play.walker.xz;
    float behind = clamp(dot(fromEye.xz - play.walker.xz, back) / max(dot(back, back), 1e-6), 0, 1);
    vec2 away = fromEye.xz - play.walker.xz - back * behind;
    float push = play.walker.w * room * (1 - 0.7 * behind) * (1 - smoothstep(0, 2.4 * room, length(away))) *
                 (1 - smoothstep(1.7, 2.3, fromEye.y - play.walker.y)) * (1 - smoothstep(0.02, 0.05, radius)) *
                 smoothstep(0, 0.7, fromFoot.y + 0.3 * length(fromFoot.xz));
    away *= push / max(length(away), 0.12);
    return vec3(away.x, -min(0.35 * push, 0.5 * max(fromFoot.y, 0)), away.y);
}

// Narrows a cross-fade's share of the samples inside the cone from the eye to the walker.
vec2 seenThrough(vec2 fade, vec3 fromEye) {
    if (!plays || baking) {
        return fade;
    }
    float along = dot(fromEye, play.seen.xyz) / dot(play.seen.xyz, play.seen.xyz);
    float aside = distance(fromEye, play.seen.xyz * along) / max(play.seen.w * mix(0.5, 1, along), 1e-6);
    float clear = (1 - smoothstep(0.7, 1.1, aside)) * (1 - smoothstep(0.85, 0.97, along));
    return vec2(fade.x, pass.actor == walkerActor ? fade.y : mix(fade.y, fade.x, clear));
}
