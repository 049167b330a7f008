#version 450
#extension GL_GOOGLE_include_directive : require

#include "../frame.glsl"
#include "scene.glsl"
#include "surfaces.glsl"

layout(set = 1, binding = 0) uniform sampler2DMS albedos;
layout(set = 1, binding = 1) uniform sampler2DMS reliefs;
layout(set = 1, binding = 2) uniform sampler2DMS depths;

// As impostor.glsl declares them.
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 normal;
layout(location = 2) out vec4 depthAndKind;

void main() {
    color = normal = depthAndKind = vec4(0);
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    for (int i = 0; i < 4; ++i) {
        float depth = texelFetch(depths, pixel, i).r;
        float share = depth > 0 ? 0.25 : 0;
        vec4 albedo = texelFetch(albedos, pixel, i);
        vec4 relief = texelFetch(reliefs, pixel, i);
        color += share * vec4(albedo.rgb, 1);
        normal += share * vec4(unpackedNormal(relief.xy) * 0.5 + 0.5, albedo.a);
        depthAndKind += share * vec4(depth, relief.w, 1, max(step(leafKind - 0.05, relief.w), pass.tintsAll));
    }
}
