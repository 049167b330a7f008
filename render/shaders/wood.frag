#version 450
#extension GL_GOOGLE_include_directive : require

#include "surface.glsl"

void main() {
    vec3 smoothNormal = normalize(vertexNormal);
    float bias = slantBias(uv);
    vec4 relief = texture(normalMap, uv, bias);
    vec3 normal = mappedNormal(smoothNormal, relief.rgb);
    vec3 albedo = texture(colorMap, uv, bias).rgb * tintAndSky.rgb;
    if (position.y < 0) {
        discard; // The ground is painted behind everything, and has no depth to hide the roots with.
    }
    if (frame.mode == normalsMode) {
        color = vec4(normal * 0.5 + 0.5, 1);
        return;
    }
    // Ridges cannot catch the sun on the far side of the stem.
    float sun = smoothstep(-0.08, 0.15, dot(smoothNormal, frame.towardSun)) *
                softShadow(position + smoothNormal * (2.5 * shadowTexel * frame.shadowSpan), 6);
    vec3 direct = albedo * max(dot(normal, frame.towardSun), 0) + highlight(normal, normalize(frame.eye - position), relief.a);
    // Where leaves hide the sky, some of their own light comes instead.
    vec3 surroundings = mix(vec3(0.55, 0.58, 0.4), vec3(1.15), clamp(tintAndSky.a, 0, 1));
    color = toneMapped(frame.sunlight * direct * sun + albedo * ambientLight(normal) * surroundings);
}
