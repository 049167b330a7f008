#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "instance.glsl"
#include "surface_output.glsl"
#include "impostor.glsl"

void main() {
    const float bias = twiceTheSize ? 0 : -0.4;
    vec3 place = vec3(uv, tintAndLayer.w);
    vec4 color = texture(impostorColors, place, bias);
    cover(color.a * (draft ? 1.3 : 1.08), vec2(fadeAndLift.x, 1), fract(91 * fadeAndLift.y));
    float whole = 1 / max(color.a, 0.01);
    vec4 normal = texture(impostorNormals, place, bias) * whole;
    vec3 depthAndKind = texture(impostorDepths, place, bias).xyw * whole;
    store(color.rgb * color.rgb * (whole * whole) * mix(vec3(1), tintAndLayer.rgb, depthAndKind.z), normal.a * sky, turned(turn, normal.xyz * 2 - 0.999),
          mix(fadeAndLift.z, fadeAndLift.w, depthAndKind.x), depthAndKind.y);
}
