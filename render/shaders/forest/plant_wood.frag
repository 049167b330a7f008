#version 450
#extension GL_GOOGLE_include_directive : require

#include "../surface.glsl"
#include "../wood_paint.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "core/terrain/noise_rules.glsl"
#include "surface_output.glsl"

layout(location = 1) in vec3 fadeAndShade;
layout(location = 7) in vec3 fromEye;
layout(location = 8) in vec3 burn;

void main() {
    cover(1, seenThrough(fadeAndShade.xy, fromEye), 0);
    Paint paint = woodPaint(normalize(vertexNormal));
    float glow = 0;
    if (plays) {
        vec3 place = fromEye + scene.eye;
        float patches = smoothNoise(vec2(3.3 * place.x + 1.1 * place.z, 1.3 * place.y) + vec2(0, 2.1 * place.z - 0.4 * play.seconds * step(0.01, burn.y))).x;
        float charred = smoothstep(0, 0.06, charLine(burn.x) - burn.z + 0.03 * patches - 0.015);
        // From afar the seams would glitter, so there they blur into specks.
        float specks = smoothNoise(vec2(place.x - place.z, place.y + place.z) * 9).x;
        float seam = mix(charSeam(uv), 0.45 * smoothstep(0.55, 0.9, specks), isBaked ? 1 : smoothstep(0.012, 0.04, length(fwidth(uv))));
        paint.albedo = mix(paint.albedo, charredBark(paint.albedo, seam), charred);
        glow = charred * seam * smoothstep(1.05, 1.7, patches + sqrt(burn.y));
    }
    store(paint.albedo * groundLightUnder(fadeAndShade.z * (plays ? 1 - burn.x : 1)), paint.sky * fadeAndShade.z, look == toonLook ? vertexNormal : paint.normal, 0, woodKind);
    if (glows) {
        storeGlow(paint.albedo, material.emission * (plays ? 1 - burn.x : 1) + 1e-6, paint.normal);
    }
    if (plays && glow > 0.05) {
        storeEmber(glow);
    }
}
