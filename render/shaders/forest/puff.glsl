// Paints a puff over the finished picture. The including shader gives `depthAt`.

#include "../lighting.glsl"
#include "play.glsl"
#include "noise.glsl"
#include "puff_kinds.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec4 traits;
layout(location = 2) flat in uint kind;

layout(location = 0) out vec4 color;

const float nearPlane = 0.1;

void main() {
    bool isFlame = kind == flameKind;
    vec2 flow = corner * (isFlame ? vec2(1.9, 2.1) : vec2(1.5)) + 97 * traits.y - vec2(0, isFlame ? 3.4 * play.seconds : 2 * traits.z);
    float coarse = smoothNoise(flow).x;
    float fine = smoothNoise(2.3 * flow + vec2(0, isFlame ? -2.5 * play.seconds : 0)).x;
    float behind = nearPlane / max(depthAt(ivec2(gl_FragCoord.xy)), 1e-9) - nearPlane / gl_FragCoord.z;
    float opacity = traits.x * clamp(behind / (isFlame ? 0.35 * traits.w : traits.w), 0, 1);
    if (isFlame) {
        // A drop that the rising noise tears into tongues.
        float rise = 0.5 + 0.5 * corner.y;
        float across = (corner.x + (coarse - 0.5) * 0.9 * rise) / (1 - 0.6 * rise);
        float heat = (1 - across * across) * smoothstep(0, 0.22, rise) * (1.1 - rise) + (0.6 * fine + 0.4 * coarse - 0.65) * (0.35 + 0.9 * rise);
        heat = clamp(heat * 1.5, 0, 1) * (1 - smoothstep(0.8, 1, max(abs(corner.x), rise)));
        vec3 flame = mix(mix(vec3(0.8, 0.17, 0.02), vec3(1, 0.52, 0.07), smoothstep(0.05, 0.5, heat)), vec3(1, 0.86, 0.42), smoothstep(0.5, 1, heat));
        color = vec4(flame, 0.88) * smoothstep(0, 0.3, heat) * opacity;
        return;
    }
    bool isSharp = kind >= chipKind;
    float density = isSharp ? step(abs(corner.x) + 0.6 * abs(corner.y + corner.x * (traits.y - 0.5)), 0.8)
                            : 0.62 * smoothstep(0, 0.9, (1 - dot(corner, corner)) * (0.2 + 0.8 * coarse + 0.45 * fine));
    vec3 albedo = kind == smokeKind ? mix(vec3(0.035, 0.03, 0.027), vec3(0.2, 0.195, 0.19), smoothstep(0, 0.7, traits.z))
                                    : (kind == dustKind ? vec3(0.3, 0.24, 0.16) : (kind == chipKind ? vec3(0.6, 0.42, 0.22) : vec3(0.55, 0.6, 0.66)));
    vec3 light = frame.ambient[0].rgb + frame.sunlight * (0.3 + 0.12 * corner.y + 0.2 * coarse);
    color = vec4(toneMapped(albedo * light).rgb, 1) * density * opacity;
}
