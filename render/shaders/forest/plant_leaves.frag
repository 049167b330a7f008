#version 450
#extension GL_GOOGLE_include_directive : require

#include "../surface.glsl"
#include "../leaf_paint.glsl"
#include "surface_output.glsl"

layout(location = 1) in vec3 fadeAndShade;

void main() {
    float alpha = cardAlpha(uv, slantBias(uv), ownNumber);
    int samples = samplesOf((alpha - 0.5) / clamp(fwidth(alpha), 0.001, 0.6) + 0.5, fadeAndShade.xy, 0);
    if (samples == 0) {
        discard;
    }
    gl_SampleMask[0] = samples;
    vec3 tint;
    Paint paint = leafPaint(tint);
    store(paint.albedo, paint.sky * fadeAndShade.z, frame.look == toonLook ? vertexNormal : paint.normal, 0,
          mix(leafKind, 1, layer == flowerLayer ? 0.3 * paint.translucency : paint.translucency));
}
