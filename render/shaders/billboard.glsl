// Which texel of an exported impostor a pixel shows.

#include "core/lod/impostor_rules.glsl"

layout(set = 1, binding = 2) uniform sampler2D depthMap; // And the sky, and the normal's z.

layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 position;
layout(location = 2) flat in vec3 eye;
layout(location = 3) flat in vec2 size;

struct View {
    vec2 cell;
    vec2 uv;
    float mip;
    vec3 depthTexel;
    float lift;
};

View viewOfPixel() {
    View view;
    vec2 footprint = fwidth(corner);
    vec3 offset = billboardOffset(eye, corner, size);
    view.cell = impostorCell(eye, impostorChance(corner, min(footprint.x, footprint.y)));
    vec4 ray = impostorRay(eye, offset, view.cell, size);
    view.uv = impostorUvAt(view.cell, ray, textureLod(depthMap, impostorUvAt(view.cell, ray, 0.5), 2).r);
    view.mip = log2(min(footprint.x, footprint.y) * 0.5 * textureSize(depthMap, 0).x / impostorViewsAcross()) - 0.35;
    view.depthTexel = textureLod(depthMap, view.uv, view.mip).rgb;
    view.lift = impostorLift(eye, offset, view.cell, size, view.depthTexel.r);
    return view;
}
