#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "lighting.glsl"

layout(location = 0) in vec3 ray;
layout(location = 0) out vec4 color;

vec3 skyToward(vec3 direction) {
    float bearing = acos(clamp(dot(normalize(direction.xz + 1e-6), normalize(frame.towardSun.xz)), -1, 1));
    // The lowest few degrees are skipped: there the model turns murky.
    return textureLod(skyRadiance, vec2(bearing / pi, sqrt(0.05 + 0.95 * max(direction.y, 0))), 0).rgb;
}

// Lines one pixel wide, which fade before they crowd into a pattern.
float gridLines(vec2 place, vec2 perPixel, float spacing) {
    vec2 pixelsAway = abs(fract(place / spacing + 0.5) - 0.5) * spacing / perPixel;
    vec2 lines = clamp(1 - pixelsAway, 0, 1) * clamp(1 - perPixel / spacing * 4, 0, 1);
    return max(lines.x, lines.y);
}

vec3 litGround(vec3 place) {
    // The crown hides the sky as a ball would, and the trunk darkens the ground at its foot.
    vec3 toCrown = frame.crownCentre - place;
    float crown = frame.crownCover * frame.crownRadius * frame.crownRadius / (dot(toCrown, toCrown) + 0.6 * frame.crownRadius * frame.crownRadius);
    float foot = frame.footRadius * frame.footRadius / (dot(place, place) + 1e-6);
    float sky = (1 - min(crown, 0.75)) * (1 - 0.7 * min(1.6 * foot, 1));
    return frame.groundAlbedo * (frame.sunlight * frame.towardSun.y * softShadow(place, 8) + frame.ambient[0].rgb * sky * 1.15);
}

void main() {
    vec3 direction = normalize(ray);
    float distance = frame.eye.y / max(-direction.y, 1e-5);
    vec3 place = vec3(frame.eye.x + direction.x * distance, 0, frame.eye.z + direction.z * distance);
    vec2 perPixel = fwidth(place.xz);
    float ground = clamp(-direction.y / fwidth(direction.y), 0, 1);
    float lines = 0;
    if (frame.grid != 0) {
        float fade = 1 - smoothstep(0.5, 1.6, length(place) / max(frame.shadowSpan, 6));
        lines = ground * fade * max(0.5 * gridLines(place.xz, perPixel, 1), gridLines(place.xz, perPixel, 10));
    }
    if (frame.mode != shadedMode) {
        color = vec4(mix(vec3(0.115, 0.122, 0.135), vec3(0.14, 0.148, 0.16), ground) + 0.17 * lines, 1);
        return;
    }
    vec3 light = skyToward(direction);
    light += frame.sunlight * 20 * smoothstep(0.99993, 0.99997, dot(direction, frame.towardSun)) * (1 - ground);
    if (ground > 0) {
        float haze = 1 - exp(-distance / (50 * max(frame.shadowSpan, 10)));
        light = mix(light, litGround(place) * (1 + 0.7 * lines), ground * (1 - 0.6 * haze));
    }
    color = toneMapped(light);
}
