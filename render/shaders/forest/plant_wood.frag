#version 450
#extension GL_GOOGLE_include_directive : require

#include "../surface.glsl"
#include "../wood_paint.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "noise.glsl"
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
        float patches = smoothNoise(vec2(place.x + place.z, place.y) * 2.3 + vec2(place.z, -0.4 * play.seconds * step(0.01, burn.y))).x;
        float charred = smoothstep(0, 0.06, charLine(burn.x) - burn.z + 0.03 * patches - 0.015);
        // From afar the seams would glitter, so there they blur into patches.
        float seam = isBaked ? 0.3 : mix(charSeam(uv), 0.3, smoothstep(0.012, 0.04, length(fwidth(uv))));
        paint.albedo = mix(paint.albedo, charredBark(paint.albedo, seam), charred);
        glow = charred * seam * smoothstep(0.95, 1.5, patches + sqrt(burn.y));
    }
    store(paint.albedo, paint.sky * fadeAndShade.z, frame.look == toonLook ? vertexNormal : paint.normal, 0, woodKind);
    if (plays && glow > 0.08) {
        storeEmber(glow);
    }
}
