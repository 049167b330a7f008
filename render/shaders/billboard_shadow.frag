#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "material.glsl"
#include "billboard.glsl"

void main() {
    View view = viewOfPixel();
    if (textureLod(colorMap, view.uv, view.mip).a < 0.5) {
        discard;
    }
    gl_FragDepth = project(position + eye * (view.lift - impostorShadowBias(size))).z;
}
