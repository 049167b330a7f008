#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "../pixel.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "core/terrain/noise_rules.glsl"
#include "impostor.glsl"

void main() {
    View view = viewOfPixel();
    vec3 texel = textureLod(impostorDepths, view.place, view.mip).xyz;
    float coverage = plays && patchMoment() < leavesBurnt(burn.x, burn.z) ? textureLod(bareImpostors, view.place, view.mip).r : texel.z;
    // By chance, so that a thin crown casts a light shadow.
    if (coverage < 0.15 + 0.7 * fract(pixelNoise() + fadeAndSize.y)) {
        discard;
    }
    gl_FragDepth = clamp(gl_FragCoord.z + mix(view.lifts.x, view.lifts.y, texel.x / max(texel.z, 0.01)) * (pass.clipFromEye * vec4(frame.towardSun, 0)).z, 0, 1);
}
