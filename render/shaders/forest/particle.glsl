// Paints a particle over the finished picture. The including shader gives `depthAt`.

#include "../lighting.glsl"
#include "play.glsl"
#include "core/terrain/noise_rules.glsl"
#include "particle_kinds.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) flat in vec4 traits;
layout(location = 2) flat in uint kind;

layout(location = 0) out vec4 color;

const float nearPlane = 0.1;

void main() {
    bool isFlame = kind == flameKind;
    vec2 flow = corner * (isFlame ? vec2(2.2, 2) : vec2(1.5)) + 97 * traits.y - vec2(0, isFlame ? 3.4 * play.seconds : 2 * traits.z);
    float coarse = smoothNoise(flow).x;
    float fine = smoothNoise(2.3 * flow + vec2(0, isFlame ? -2.5 * play.seconds : 0)).x;
    float behind = nearPlane / max(depthAt(ivec2(gl_FragCoord.xy)), 1e-9) - nearPlane / gl_FragCoord.z;
    float opacity = traits.x * clamp(behind / (isFlame ? 0.35 * traits.w : traits.w), 0, 1);
    if (isFlame) {
        // A drop that the rising noise tears into tongues.
        float rise = 0.5 + 0.5 * corner.y;
        float wisps = smoothNoise(5.1 * flow + vec2(3 * coarse, -9 * play.seconds)).x;
        float across = (corner.x + (coarse - 0.5) * 1.1 * rise) / (0.95 - 0.5 * rise);
        float body = (1 - across * across) * smoothstep(-0.05, 0.3, rise) * (1.05 - rise);
        float heat = body * 1.45 + (0.3 * coarse + 0.45 * fine + 0.25 * wisps - 0.72) * (1.1 + 0.6 * rise);
        heat = clamp(heat * (0.75 + 0.5 * fract(13 * traits.y)), 0, 1) * (1 - smoothstep(0.75, 1, max(abs(corner.x), abs(corner.y))));
        vec3 flame = mix(mix(vec3(0.72, 0.15, 0.02), vec3(0.98, 0.44, 0.05), smoothstep(0.05, 0.45, heat)), vec3(1, 0.8, 0.33), smoothstep(0.45, 1, heat));
        color = vec4(flame, 0.93) * smoothstep(0, 0.5, heat) * 0.85 * opacity;
        return;
    }
    bool isSharp = kind >= chipKind;
    float density = isSharp ? step(abs(corner.x) + 0.6 * abs(corner.y + corner.x * (traits.y - 0.5)), 0.8)
                            : 0.6 * smoothstep(0, 0.85, (1 - length(corner)) * 1.5 + 0.7 * coarse + 0.4 * fine - 0.85) * (1 - smoothstep(0.7, 1, length(corner)));
    vec3 albedo = kind == smokeKind ? mix(vec3(0.035, 0.03, 0.027), vec3(0.2, 0.195, 0.19), smoothstep(0, 0.7, traits.z))
                                    : (kind == dustKind ? vec3(0.3, 0.24, 0.16) : (kind == chipKind ? vec3(0.6, 0.42, 0.22) : vec3(0.55, 0.6, 0.66)));
    vec3 light = frame.ambient[0].rgb + frame.sunlight * (0.3 + 0.12 * corner.y + 0.2 * coarse);
    color = vec4(toneMapped(albedo * light).rgb, 1) * density * opacity;
}
