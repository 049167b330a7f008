#version 450
#extension GL_GOOGLE_include_directive : require

#include "surface.glsl"
#include "leaf_paint.glsl"

layout(location = 1) in vec3 position;
layout(location = 0) out vec4 color;

void main() {
    vec3 tint;
    Paint paint = leafPaint(tint);
    vec3 normal = paint.normal;
    if (frame.mode == normalsMode) {
        color = vec4(normal * 0.5 + 0.5, 1);
        return;
    }
    vec3 toEye = normalize(frame.eye - position);
    if (look != 0) {
        // The shadow is looked up from the mass's sunny side, so that its own leaves do not speckle it.
        float open = filteredShadow(shadowPlace(position + frame.towardSun * 2.2 * frame.inkDepth), 14 * shadowTexel, 4);
        float lit = dot(look == toonLook ? normalize(vertexNormal) : normal, frame.towardSun);
        vec3 evened = pow(max(tint, 0.01), vec3(-0.7)); // Soft tints would blur the bands.
        color = toneMapped(paint.albedo * (look == toonLook ? evened * toonLight(lit - (open < 0.4 ? 0.45 : 0)) : washLight(lit, paint.sky, open)) + material.emission);
        return;
    }
    float sun = filteredShadow(shadowPlace(position + frame.towardSun * (3 * shadowTexel * frame.shadowSpan)), 2 * shadowTexel, 3);
    if (layer == impostorLayer) { // A flat card cannot shade itself, so it goes by how much sun the plant got when baked.
        sun = pow(max(ownNumber, 0.01), 1.25 * sqrt(0.5 - 0.499 * dot(toEye, frame.towardSun)) + 0.35); // From the sun, no shadow shows.
    }
    color = toneMapped(leafLight(paint, toEye, sun, layer == flowerLayer || layer == fallingFlowerLayer) + material.emission);
}
