#version 450
#extension GL_GOOGLE_include_directive : require

#include "surface.glsl"
#include "leaf_paint.glsl"
#include "foliage_light.glsl"
#include "ssao.glsl"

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
    color = toneMapped(foliageLight(paint, tint, normalize(vertexNormal), position, opennessHere()) + material.emission);
}
