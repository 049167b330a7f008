#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "noise.glsl"
#include "impostor.glsl"

void main() {
    vec3 texel = texture(impostorDepths, vec3(uv, tintAndLayer.w)).xyz;
    float coverage = plays && patchMoment() < leavesBurnt(burn.x, burn.z) ? texture(bareImpostors, vec3(uv, tintAndLayer.w)).r : texel.z;
    // By chance, so that a thin crown casts a light shadow.
    if (coverage < 0.15 + 0.7 * fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))) + fadeAndLift.y)) {
        discard;
    }
    gl_FragDepth = clamp(gl_FragCoord.z + mix(fadeAndLift.z, fadeAndLift.w, texel.x / max(texel.z, 0.01)), 0, 1);
}
