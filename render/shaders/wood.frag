#version 450
#extension GL_GOOGLE_include_directive : require

#include "surface.glsl"
#include "fading.glsl"
#include "wood_paint.glsl"
#include "ssao.glsl"

layout(location = 1) in vec3 position;
layout(location = 0) out vec4 color;

void main() {
    vec3 smoothNormal = normalize(vertexNormal);
    Paint paint = woodPaint(smoothNormal);
    if (position.y < 0 || isFadedOut()) {
        discard; // The ground is painted behind everything, and has no depth to hide the roots with.
    }
    if (frame.mode == normalsMode) {
        color = vec4(paint.normal * 0.5 + 0.5, 1);
        return;
    }
    // Ridges cannot catch the sun on the far side of the stem.
    float sun = smoothstep(-0.08, 0.15, dot(smoothNormal, frame.towardSun)) *
                softShadow(position + smoothNormal * (2.5 * shadowTexel * frame.shadowSpan), 6);
    if (look == toonLook) {
        color = toneMapped(paint.albedo * toonLight(dot(smoothNormal, frame.towardSun) - (sun < 0.5 ? 0.6 : 0)) + material.emission);
        return;
    }
    paint.albedo *= reliefInShade(paint.normal, smoothNormal, sun);
    vec3 light = woodLight(paint, normalize(frame.eye - position), sun) + filteredSunlight(paint);
    color = toneMapped(light * mix(min(opennessHere(), 1), 1, 0.4 + 0.5 * sun) + material.emission);
}
