#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"

layout(location = 0) out vec3 ray;

// Two triangles that each cover the screen. The first lies just under the ground, and hides what is buried there. The
// second is at infinity.
void main() {
    vec2 corner = vec2((gl_VertexIndex % 3) & 1, (gl_VertexIndex % 3) >> 1) * 4 - 1;
    vec4 ground = vec4(0, 1, 0, frame.eye.y + 0.0002 * frame.shadowSpan) * frame.worldFromClip;
    bool hides = (frame.mode == shadedMode || frame.mode == normalsMode) && !(isOrthographic() && frame.eye.y < 0.05 * length(frame.eye));
    float depth = hides ? -dot(ground.xyw, vec3(corner, 1)) / ground.z : -1;
    vec4 near = frame.worldFromClip * vec4(corner, isOrthographic() ? 0.5 : 1, 1);
    ray = near.xyz / near.w;
    gl_Position = vec4(corner, gl_VertexIndex < 3 ? depth : 0, 1);
}
