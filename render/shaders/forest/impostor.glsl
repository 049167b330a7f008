// Each channel has been multiplied by the coverage, so that mip levels average them rightly.
layout(set = 2, binding = 2) uniform sampler2DArray impostorColors;  // And the coverage.
layout(set = 2, binding = 3) uniform sampler2DArray impostorNormals; // And the sky.
layout(set = 2, binding = 4) uniform sampler2DArray impostorDepths;  // And the kind, the coverage, and what a tint reaches.

layout(location = 0) in vec2 uv;
layout(location = 1) in float sky;
layout(location = 2) flat in vec4 tintAndLayer;
layout(location = 3) flat in vec4 turn;
layout(location = 4) flat in vec4 fadeAndLift;
