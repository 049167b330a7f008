#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "instance.glsl"
#include "surface_output.glsl"
#include "impostor.glsl"

void main() {
    vec3 place = vec3(uv, tintAndLayer.w);
    vec4 color = texture(impostorColors, place, -0.4);
    int samples = samplesOf(color.a * (draft ? 1.3 : 1.08), vec2(fadeAndLift.x, 1), fract(91 * fadeAndLift.y));
    if (samples == 0) {
        discard;
    }
    gl_SampleMask[0] = samples;
    float whole = 1 / max(color.a, 0.01);
    vec4 normal = texture(impostorNormals, place, -0.4) * whole;
    vec3 depthAndKind = texture(impostorDepths, place, -0.4).xyw * whole;
    store(color.rgb * whole * mix(vec3(1), tintAndLayer.rgb, depthAndKind.z), normal.a * sky, turned(turn, normal.xyz * 2 - 0.999),
          mix(fadeAndLift.z, fadeAndLift.w, depthAndKind.x), depthAndKind.y);
}
