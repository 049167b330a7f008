#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "lighting.glsl"
#include "material.glsl"
#include "fading.glsl"
#include "billboard.glsl"
#include "foliage_light.glsl"

layout(location = 0) out vec4 color;

void main() {
    View view = viewOfPixel();
    vec4 base = textureLod(colorMap, view.uv, view.mip);
    if (base.a < 0.5 || isFadedOut()) {
        discard;
    }
    vec4 relief = textureLod(normalMap, view.uv, view.mip);
    vec3 normal = impostorNormal(view.cell, vec3(relief.rg, view.depthTexel.b) * 2 - 1);
    Paint paint = Paint(base.rgb, normal, view.depthTexel.g, relief.a, frame.translucency * relief.b);
    vec3 place = position + eye * view.lift;
    vec3 leaf = foliageLight(paint, vec3(1), normal, place, 1);
    float sun = smoothstep(-0.08, 0.15, dot(normal, frame.towardSun)) * softShadow(place, 6);
    vec3 wood = look == toonLook ? leaf : woodLight(paint, normalize(frame.eye - place), sun);
    color = frame.mode == normalsMode ? vec4(normal * 0.5 + 0.5, 1) : toneMapped(mix(wood, leaf, leafShare(relief.b)));
}
