// Each channel has been multiplied by the coverage, so that mip levels average them rightly.
layout(set = 2, binding = 2) uniform sampler2DArray impostorColors;  // And the coverage.
layout(set = 2, binding = 3) uniform sampler2DArray impostorNormals; // And the sky.
layout(set = 2, binding = 4) uniform sampler2DArray impostorDepths;  // And the kind, the coverage, and what a tint reaches.
layout(set = 2, binding = 14) uniform sampler2DArray bareImpostors;  // The coverage of what fire leaves.

layout(location = 0) in vec2 uv;
layout(location = 1) in float sky;
layout(location = 2) flat in vec4 tintAndLayer;
layout(location = 3) flat in vec4 turn;
layout(location = 4) flat in vec4 fadeAndLift;
layout(location = 5) in vec3 fromEye;
layout(location = 6) in vec3 burn;

// When the leaves of a patch of texels burn, from 0 to 1.
float patchMoment() {
    return 0.02 + 0.96 * smoothNoise(uv * 228 + 50 * fadeAndLift.y).x;
}
