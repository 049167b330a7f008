#version 450
#extension GL_GOOGLE_include_directive : require

#include "../surface.glsl"
#include "../wood_paint.glsl"
#include "constants.glsl"
#include "surface_output.glsl"

layout(location = 1) in vec3 fadeAndShade;

void main() {
    cover(1, fadeAndShade.xy, 0);
    Paint paint = woodPaint(normalize(vertexNormal));
    store(paint.albedo, paint.sky * fadeAndShade.z, frame.look == toonLook ? vertexNormal : paint.normal, 0, woodKind);
}
