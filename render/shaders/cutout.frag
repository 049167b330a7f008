#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "material.glsl"
#include "cutout.glsl"
#include "fading.glsl"

layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 position;
layout(location = 6) flat in float ownNumber;

// Vulkan's standard places of four samples, from the pixel's middle.
const vec2 samplePlaces[4] = vec2[](vec2(-0.125, -0.375), vec2(0.375, -0.125), vec2(-0.375, 0.125), vec2(0.125, 0.375));

// Each sample is cut out by itself, from a finer mip level, and at a level of its own, so that
// needles and twigs do not merge into blots.
void main() {
    float bias = slantBias(uv);
    mat2 steps = mat2(dFdx(uv), dFdy(uv));
    int mask = 0;
    for (int i = 0; i < (draft ? 1 : 4); ++i) {
        // Cards differ in their order of levels, or the sky would show through one sample of a whole crown.
        float level = draft ? 0.5 : 0.32 + 0.12 * ((i + int(997 * ownNumber)) & 3);
        mask |= int(cardAlpha(draft ? uv : uv + steps * samplePlaces[i], draft ? bias : bias - 1, ownNumber) >= level) << i;
    }
    if (edgeOnAlpha(uv, position - frame.eye) == 0 || mask == 0 || isFadedOut()) {
        discard;
    }
    gl_SampleMask[0] = mask;
}
