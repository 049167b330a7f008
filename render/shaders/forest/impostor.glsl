#include "core/lod/impostor_rules.glsl"

// Each channel has been multiplied by the coverage, so that mip levels average them rightly.
layout(set = 2, binding = 2) uniform sampler2DArray impostorColors;  // And the coverage.
layout(set = 2, binding = 3) uniform sampler2DArray impostorNormals; // And the sky.
layout(set = 2, binding = 4) uniform sampler2DArray impostorDepths;  // And the kind, the coverage, and what a tint reaches.
layout(set = 2, binding = 14) uniform sampler2DArray bareImpostors;  // The coverage of what fire leaves.

layout(location = 0) in vec2 corner;
layout(location = 1) in float sky;
layout(location = 2) flat in vec4 tintAndLayer;
layout(location = 3) flat in vec4 turn;
layout(location = 4) flat in vec4 fadeAndSize;
layout(location = 5) in vec3 fromEye;
layout(location = 6) in vec3 burn;
layout(location = 7) flat in vec4 eyeAndForward;

struct View {
    vec3 place; // In the images.
    float mip;
    vec2 lifts; // Toward the eye, of its farthest texel and its nearest.
};

// Shadows and drafts take the nearest view as it is.
View viewOfPixel() {
    vec3 eye = eyeAndForward.xyz;
    vec2 size = fadeAndSize.zw;
    vec2 footprint = fwidth(corner);
    vec3 offset = billboardOffset(eye, corner, size);
    vec2 cell = impostorCell(eye, draft || fromSun ? 0.5 : impostorChance(corner, min(footprint.x, footprint.y)));
    vec4 ray = impostorRay(eye, offset, cell, size);
    float mip = log2(max(footprint.x, footprint.y) * 0.5 * textureSize(impostorDepths, 0).x / impostorViewsAcross());
    vec2 uv = impostorUvAt(cell, ray, 0.5);
    if (!draft && !fromSun) {
        vec3 blurred = textureLod(impostorDepths, vec3(uv, tintAndLayer.w), 3).xyz;
        uv = impostorUvAt(cell, ray, (blurred.x + 0.01) / (blurred.z + 0.02));
    }
    return View(vec3(uv, tintAndLayer.w), mip, vec2(impostorLift(eye, offset, cell, size, 0), impostorLift(eye, offset, cell, size, 1)));
}

// When the leaves of a patch of texels burn, from 0 to 1.
float patchMoment() {
    return 0.02 + 0.96 * smoothNoise(corner * 16.3 + 50 * fadeAndSize.y).x;
}
