#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "instance.glsl"
#include "surface_output.glsl"
#include "play.glsl"
#include "noise.glsl"
#include "impostor.glsl"

void main() {
    const float bias = supersampled ? 0 : -0.4;
    vec3 place = vec3(uv, tintAndLayer.w);
    vec4 color = texture(impostorColors, place, bias);
    float left = plays ? patchMoment() - leavesBurnt(burn.x, burn.z) : 1;
    float coverage = plays && left < 0 ? texture(bareImpostors, place, bias).r : color.a;
    cover(coverage * (draft ? 1.3 : 1.08), seenThrough(vec2(fadeAndLift.x, 1), fromEye), fract(91 * fadeAndLift.y));
    float whole = 1 / max(color.a, 0.01);
    vec4 normal = texture(impostorNormals, place, bias) * whole;
    vec3 depthAndKind = texture(impostorDepths, place, bias).xyw * whole;
    vec3 albedo = color.rgb * color.rgb * (whole * whole) * mix(vec3(1), tintAndLayer.rgb, depthAndKind.z);
    if (plays) {
        vec3 wood = mix(albedo, charredBark(albedo, 0.3), smoothstep(0, 0.06, charLine(burn.x) - burn.z));
        albedo = left < 0 ? charredBark(vec3(0.08), 0.3) : mix(wood, scorched(albedo, burn.x, burn.z), depthAndKind.z);
        depthAndKind.y = left < 0 ? woodKind : depthAndKind.y;
    }
    albedo *= mix(groundLightUnder(sky * (plays ? 1 - burn.x : 1)), 1, leafShareOf(depthAndKind.y));
    store(albedo, normal.a * sky, turned(turn, normal.xyz * 2 - 0.999), mix(fadeAndLift.z, fadeAndLift.w, depthAndKind.x), depthAndKind.y);
    if (plays && burn.y > 0.45 && left > 0 && left < 0.09 && leavesBurnt(burn.x, burn.z) > 0) {
        storeEmber(mix(0.9, 0.25, left / 0.09));
    }
}
