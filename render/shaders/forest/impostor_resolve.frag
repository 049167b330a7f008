#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "surfaces.glsl"

layout(set = 1, binding = 0) uniform sampler2D albedos;
layout(set = 1, binding = 1) uniform sampler2D normals;
layout(set = 1, binding = 2) uniform sampler2D depths;

// As impostor.glsl declares them.
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 normal;
layout(location = 2) out vec4 depthAndKind;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depths, pixel, 0).r;
    float coverage = depth > 0 ? 1 : 0;
    vec4 albedo = texelFetch(albedos, pixel, 0);
    vec4 normalAndKind = texelFetch(normals, pixel, 0);
    color = coverage * vec4(albedo.rgb, 1);
    normal = coverage * vec4(unpackedNormal(normalAndKind.xy) * 0.5 + 0.5, albedo.a);
    depthAndKind = coverage * vec4(depth, normalAndKind.w, 1, max(step(leafKind + 0.01, normalAndKind.w), pass.tintsAll));
}
