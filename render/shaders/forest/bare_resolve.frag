#version 450

layout(set = 1, binding = 2) uniform sampler2D depths;

layout(location = 0) out float coverage;

void main() {
    coverage = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r > 0 ? 1 : 0;
}
