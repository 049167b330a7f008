#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "instance.glsl"
#include "surface_output.glsl"
#include "play.glsl"
#include "core/terrain/noise_rules.glsl"
#include "impostor.glsl"

void main() {
    View view = viewOfPixel();
    float mip = view.mip - (supersampled ? 0 : 0.4);
    vec4 color = textureLod(impostorColors, view.place, mip);
    float left = plays ? patchMoment() - leavesBurnt(burn.x, burn.z) : 1;
    float coverage = plays && left < 0 ? textureLod(bareImpostors, view.place, mip).r : color.a;
    cover(coverage * (draft ? 1.3 : 1.08), seenThrough(vec2(fadeAndSize.x, 1), fromEye), fract(91 * fadeAndSize.y));
    float whole = 1 / max(color.a, 0.01);
    vec4 normal = textureLod(impostorNormals, view.place, mip) * whole;
    vec3 depthAndKind = textureLod(impostorDepths, view.place, mip).xyw * whole;
    vec3 albedo = color.rgb * color.rgb * (whole * whole) * mix(vec3(1), tintAndLayer.rgb, depthAndKind.z);
    if (plays) {
        vec3 wood = mix(albedo, charredBark(albedo, 0.3), smoothstep(0, 0.06, charLine(burn.x) - burn.z));
        albedo = left < 0 ? charredBark(vec3(0.08), 0.3) : mix(wood, scorched(albedo, burn.x, burn.z), depthAndKind.z);
        depthAndKind.y = left < 0 ? woodKind : depthAndKind.y;
    }
    albedo *= mix(groundLightUnder(sky * (plays ? 1 - burn.x : 1)), 1, leafShareOf(depthAndKind.y));
    store(albedo, normal.a * sky, turned(turn, normal.xyz * 2 - 0.999), mix(view.lifts.x, view.lifts.y, depthAndKind.x) - eyeAndForward.w, depthAndKind.y);
    if (plays && burn.y > 0.45 && left > 0 && left < 0.09 && leavesBurnt(burn.x, burn.z) > 0) {
        storeEmber(mix(0.9, 0.25, left / 0.09));
    }
}
