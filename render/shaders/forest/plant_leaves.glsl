// Paints a card into the surfaces. With AFTER_DEPTH, a prepass has cut it out.

#include "../surface.glsl"
#include "../leaf_paint.glsl"
#include "scene.glsl"
#include "play.glsl"
#include "surface_output.glsl"

layout(location = 1) in vec3 fadeAndShade;
layout(location = 7) in vec3 fromEye;
layout(location = 8) in vec3 burn;

void main() {
    burntAway = plays ? leavesBurnt(burn.x, burn.z) : 0;
    float alpha = cardAlpha(uv, slantBias(uv), ownNumber);
#ifndef AFTER_DEPTH
    cover(coverageOf(alpha * edgeOnAlpha(uv, fromEye)), seenThrough(fadeAndShade.xy, fromEye), 0);
#endif
    vec3 tint;
    Paint paint = leafPaint(tint);
    if (plays) {
        paint.albedo = scorched(paint.albedo, burn.x, burn.z);
        paint.translucency *= 1 - burntAway;
    }
    store(paint.albedo, paint.sky * fadeAndShade.z, look == toonLook ? vertexNormal : paint.normal, 0,
          mix(leafKind, 1, layer == flowerLayer ? 0 : paint.translucency));
    if (glows) {
        storeGlow(paint.albedo, material.emission * (1 - burntAway) + 1e-6, paint.normal);
    }
    // Each leaf flares just before it goes.
    float left = (leafMoment - burntAway) / 0.09;
    if (plays && burn.y > 0.45 && burntAway > 0 && left > 0 && left < 1) {
        storeEmber(mix(1, 0.25, left));
    }
}
