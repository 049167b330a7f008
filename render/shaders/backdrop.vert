#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

layout(location = 0) out vec3 ray;

// One triangle that covers the screen, at infinity.
void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 4 - 1;
    vec4 near = frame.worldFromClip * vec4(corner, 1, 1);
    ray = near.xyz / near.w;
    gl_Position = vec4(corner, 0, 1);
}
