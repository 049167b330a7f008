#version 450
#extension GL_GOOGLE_include_directive : require

#include "frame.glsl"
#include "lighting.glsl"

layout(location = 0) in vec3 ray;
layout(location = 0) out vec4 color;

// Lines one pixel wide, which fade before they crowd into a pattern.
float gridLines(vec2 place, vec2 perPixel, float spacing) {
    vec2 pixelsAway = abs(fract(place / spacing + 0.5) - 0.5) * spacing / perPixel;
    vec2 lines = clamp(1 - pixelsAway, 0, 1) * clamp(1 - perPixel / spacing * 4, 0, 1);
    return max(lines.x, lines.y);
}

// One layer of fallen leaves: one or none to a square, each turned and shifted its own way. Alpha is the coverage.
vec4 litterAt(vec2 squares, float share, float blur) {
    uint bits = uint(int(floor(squares.x))) * 0x9E3779B1u + uint(int(floor(squares.y))) * 0x85EBCA77u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    vec4 chance = unpackUnorm4x8(bits ^ (bits >> 16));
    vec2 along = normalize(chance.zw - 0.499);
    vec2 offset = (fract(squares) - 0.5 - 0.4 * (fract(7 * chance.xy) - 0.5)) * 1.45;
    vec2 onLeaf = vec2(dot(offset, along), offset.x * along.y - offset.y * along.x);
    onLeaf.x *= frame.litter.looseSizes.y / frame.litter.looseSizes.x;
    float inside = 0.5 - abs(onLeaf.y) - 2.2 * onLeaf.x * onLeaf.x;
    vec3 color = mix(frame.litter.colors.late, frame.litter.colors.early, 0.25 + 0.7 * mix(chance.y, 0.5, blur));
    return vec4(color * mix(0.2 + 0.4 * chance.z, 0.4, blur) + vec3(0.04, 0.02, 0),
                mix(chance.x < share && inside > 0 ? 1 : 0, 0.3 * share, blur));
}

// Leaves that are smaller than a pixel merge into their mean colour.
vec3 withLitter(vec3 ground, vec2 place, float metresAPixel) {
    float spacing = frame.litter.looseSizes.y * 1.2;
    float share = frame.litter.shedding.z * (1 - smoothstep(0.3, 1.6, distance(place, frame.crownCentre.xz) / frame.crownRadius));
    float blur = clamp(1.6 * metresAPixel / spacing - 0.3, 0, 1);
    vec2 squares = place / spacing;
    for (int i = 0; i < 3; ++i) {
        squares = goldenTurn * squares * 1.09 + 17.3;
        vec4 leaves = litterAt(squares, share, blur);
        ground = mix(ground, leaves.rgb, leaves.a);
    }
    return ground;
}

// The share of the sky that near things leave to a place on the ground. What lies just behind the shadow map's surface
// is taken to be solid, which holds for rocks, trunks and low plants.
float openToSky(vec3 place) {
    const int taps = 36;
    float reach = min(0.09 * frame.shadowSpan, 0.9);
    int count = draft || any(greaterThan(abs(shadowPlace(place) - 0.5), vec3(0.5, 0.5, 0.499))) ? 0 : taps;
    vec2 spoke = vec2(1, 0); // The same in every pixel, since a turned pattern would show as a screen.
    float hidden = 0;
    for (int i = 0; i < count; ++i, spoke = goldenTurn * spoke) {
        float outward = reach * mix(0.08, 1, pow((i + 0.5) / taps, 1.5));
        vec3 probe = shadowPlace(place + outward * vec3(spoke.x, 0.15 + 0.9 * fract(0.41 * i), spoke.y));
        float depth = textureLod(shadowDepths, probe.xy, 0).r; // 0 where there is nothing.
        float gap = (depth - probe.z) * frame.shadowSpan / reach;
        hidden += sign(depth) * smoothstep(-0.15, 0.15, gap) * (1 - smoothstep(0.8, 4, gap));
    }
    return 1 - hidden / taps;
}

vec3 litGround(vec3 place, float metresAPixel) {
    // The crown hides the sky as a ball would, and the trunk darkens the ground at its foot.
    vec3 toCrown = frame.crownCentre - place;
    float crown = frame.crownCover * frame.crownRadius * frame.crownRadius / (dot(toCrown, toCrown) + 0.6 * frame.crownRadius * frame.crownRadius);
    float foot = frame.footRadius * frame.footRadius / (dot(place, place) + 1e-6);
    float open = openToSky(place);
    float sky = (1 - min(crown, 0.75)) * (1 - 0.7 * min(1.6 * foot, 1)) * mix(0.35, 1, open);
    // The camera's tone would make bare ground paler than the plant.
    vec3 albedo = frame.groundAlbedo * (frame.tone == cameraTone ? mix(0.62, 1, frame.season.snow) : 1);
    if (weather && frame.litter.shedding.z > 0) {
        albedo = withLitter(albedo, place.xz, metresAPixel);
    }
    return albedo * (frame.sunlight * frame.towardSun.y * softShadow(place, 8) * open * open + frame.ambient[0].rgb * sky * 1.15);
}

void main() {
    vec3 direction = normalize(ray);
    float distance = frame.eye.y / max(-direction.y, 1e-5);
    vec3 place = vec3(frame.eye.x + direction.x * distance, 0, frame.eye.z + direction.z * distance);
    vec2 perPixel = fwidth(place.xz);
    float ground = clamp(-direction.y / fwidth(direction.y), 0, 1);
    if (isOrthographic()) { // Its eye is far off, and would see the ground behind the plant rise to the middle.
        ground *= step(distance, length(frame.eye) + 2 * frame.shadowSpan);
        distance = 0;
    }
    float alpha = (frame.backdrop & 2) != 0 ? 0 : 1;
    float lines = 0;
    if ((frame.backdrop & 1) != 0) {
        float fade = 1 - smoothstep(0.5, 1.6, length(place) / max(frame.shadowSpan, 6));
        lines = ground * fade * max(0.5 * gridLines(place.xz, perPixel, 1), gridLines(place.xz, perPixel, 10));
    }
    if (frame.mode != shadedMode) {
        color = vec4(mix(vec3(0.115, 0.122, 0.135), vec3(0.14, 0.148, 0.16), ground) + 0.17 * lines, alpha);
        return;
    }
    vec3 light = skyToward(direction);
    float offSun = 1 - dot(direction, frame.towardSun);
    light += frame.sunlight * (0.0002 / (0.00001 + offSun * (1 + 60 * offSun))) * (1 - ground); // The sun and its glare.
    if (ground > 0) {
        float haze = 1 - exp(-distance / (50 * max(frame.shadowSpan, 10)));
        light = mix(light, litGround(place, sqrt(perPixel.x * perPixel.y)) * (1 + 0.7 * lines), ground * (1 - 0.6 * haze));
    }
    color = vec4(toneMapped(light).rgb, alpha);
}
