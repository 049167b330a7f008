#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"

layout(set = 2, binding = 5) uniform sampler2D heights;

// `Patch` in core/terrain/patches.h, whose `sampleAt` has the same rule.
layout(location = 0) in ivec3 cornerAndStep;
layout(location = 1) in ivec4 edgeSteps;

layout(location = 0) out vec3 position;

const int squares = 32;

void main() {
    ivec2 vertex = ivec2(gl_VertexIndex % (squares + 1), gl_VertexIndex / (squares + 1));
    ivec2 steps = ivec2(vertex.y == 0 ? edgeSteps.z : (vertex.y == squares ? edgeSteps.w : 1),
                        vertex.x == 0 ? edgeSteps.x : (vertex.x == squares ? edgeSteps.y : 1));
    ivec2 at = (cornerAndStep.xy + vertex * cornerAndStep.z) & -steps;
    ivec2 last = textureSize(heights, 0) - 1;
    ivec2 nearest = clamp(at, ivec2(0), last);
    float height = texelFetch(heights, nearest, 0).r;
    // Beyond the edge the land eases down to a plain, and forgets the edge's small bumps first.
    float beyond = length(vec2(at - nearest));
    if (beyond > 0) {
        float blurred = 0;
        for (int i = -3; i <= 3; ++i) {
            blurred += texelFetch(heights, clamp(at + int(i * 0.25 * beyond), ivec2(0), last), 0).r / 7;
        }
        height = mix(blurred, scene.apronHeight, smoothstep(0, 0.6 * max(last.x, last.y), beyond));
    }
    position = vec3(at.x * scene.terrainSpacing, height, at.y * scene.terrainSpacing);
    gl_Position = pass.clipFromEye * vec4(position - scene.eye - (fromSun ? vec3(0, 0.1 * cornerAndStep.z * scene.terrainSpacing, 0) : vec3(0)), 1);
}
