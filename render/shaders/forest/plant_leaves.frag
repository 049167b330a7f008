#version 450
#extension GL_GOOGLE_include_directive : require

#include "../surface.glsl"
#include "../leaf_paint.glsl"
#include "constants.glsl"
#include "surface_output.glsl"

layout(location = 1) in vec3 fadeAndShade;

void main() {
    float alpha = cardAlpha(uv, slantBias(uv), ownNumber);
    cover((alpha - 0.5) / clamp(fwidth(alpha), 0.001, 0.6) + 0.5, fadeAndShade.xy, 0);
    vec3 tint;
    Paint paint = leafPaint(tint);
    store(paint.albedo, paint.sky * fadeAndShade.z, frame.look == toonLook ? vertexNormal : paint.normal, 0,
          mix(leafKind, 1, layer == flowerLayer ? 0 : paint.translucency));
}
