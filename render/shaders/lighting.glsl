// Sun, sky and shadows, in linear light. A colour of 1 is white paper on a bright day.

#include "paint.glsl"
#include "pixel.glsl"
#include "tone.glsl"

layout(set = 0, binding = 1) uniform sampler2DShadow shadowMap;
layout(set = 0, binding = 2) uniform sampler2D shadowDepths;
layout(set = 0, binding = 3) uniform sampler2D skyRadiance;

const float shadowTexel = 1.0 / 2048;
const float sunWidth = 0.012; // Radians; a little more than the true half degree, for the haze around it.

vec3 skyToward(vec3 direction) {
    vec2 sun = frame.towardSun.xz;
    float bearing = atan(direction.x * sun.y - direction.z * sun.x, dot(direction.xz, sun) + 1e-9);
    // The lowest few degrees are skipped: there the model turns murky.
    return textureLod(skyRadiance, vec2(0.5 + 0.5 * bearing / pi, sqrt(0.05 + 0.95 * max(direction.y, 0))), 0).rgb;
}

vec3 ambientLight(vec3 normal) {
    float sunward = dot(normal.xz, normalize(frame.towardSun.xz));
    vec3 vertical = normal.y > 0 ? frame.ambient[0].rgb : frame.ambient[1].rgb;
    vec3 level = mix(frame.ambient[3].rgb, frame.ambient[2].rgb, 0.5 + 0.5 * sunward);
    return mix(level, vertical, normal.y * normal.y);
}

vec3 shadowPlace(vec3 position) {
    vec3 place = (frame.shadowFromWorld * vec4(position, 1)).xyz;
    return vec3(place.xy * 0.5 + 0.5, max(place.z, 0.0001));
}

// Points on a spiral that fills the unit disc evenly, turned another way in each pixel.
vec2 firstSpoke() {
    float angle = 2 * pi * pixelNoise();
    return vec2(cos(angle), sin(angle));
}

const mat2 goldenTurn = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

float filteredShadow(vec3 place, float radius, int taps) {
    if (draft) {
        return textureLod(shadowMap, place, 0);
    }
    vec2 spoke = firstSpoke() * radius;
    float lit = 0;
    for (int i = 0; i < taps; ++i, spoke = goldenTurn * spoke) {
        lit += textureLod(shadowMap, vec3(place.xy + spoke * sqrt((i + 0.5) / taps), place.z), 0);
    }
    return lit / taps;
}

// The same in every pixel: among leaves, which are all edges, a turned pattern would show as a screen.
float crispShadow(vec3 place) {
    float lit = 0;
    vec2 spoke = draft ? vec2(0) : vec2(0.6, 0.25) * shadowTexel;
    for (int i = 0; i < (draft ? 1 : 4); ++i, spoke = vec2(-spoke.y, spoke.x)) {
        lit += textureLod(shadowMap, vec3(place.xy + spoke, place.z), 0);
    }
    return draft ? lit : lit / 4;
}

// In shade, most of the sky's light still comes from above and from the sun's side, and shows a surface's relief.
float reliefInShade(vec3 normal, vec3 smoothNormal, float sun) {
    return 1 + (1 - sun) * 0.55 * dot(normal - smoothNormal * dot(normal, smoothNormal), frame.towardSun + vec3(0, 0.5, 0));
}

// Shadows blur with the distance from what casts them (Fernando, "Percentage-closer soft shadows", 2005).
float softShadow(vec3 position, int taps) {
    vec3 place = shadowPlace(position);
    if (any(greaterThan(abs(place.xy - 0.5), vec2(0.5)))) {
        return 1;
    }
    float gaps = 0;
    float blockers = 0.001;
    vec2 spoke = firstSpoke() * sunWidth * 0.25;
    for (int i = 0; i < 4 && !draft; ++i, spoke = goldenTurn * spoke) {
        float gap = textureLod(shadowDepths, place.xy + spoke * (i / 3.0), 0).r - place.z;
        gaps += max(gap, 0);
        blockers += gap > 0 ? 1 : 0;
    }
    return filteredShadow(place, shadowTexel + 0.5 * sunWidth * gaps / blockers, taps);
}

// GGX with Schlick's Fresnel term and Kelemen's visibility, times pi to suit our units.
float highlight(vec3 normal, vec3 toEye, float roughness) {
    vec3 halfway = normalize(toEye + frame.towardSun);
    float alpha2 = pow(max(roughness, 0.15), 4);
    float aligned = max(dot(normal, halfway), 0);
    float spread = aligned * aligned * (alpha2 - 1) + 1;
    float facing = max(dot(toEye, halfway), 0.3);
    float fresnel = 0.04 + 0.96 * pow(1 - facing, 5);
    return alpha2 / (spread * spread) * fresnel / (4 * facing * facing) * max(dot(normal, frame.towardSun), 0);
}

vec3 leafLight(Paint paint, vec3 toEye, float sun, bool isPetal) {
    float facing = dot(paint.normal, frame.towardSun);
    float againstSun = max(dot(-toEye, frame.towardSun), 0);

    // Light that has passed through a leaf is yellower, and mostly keeps its direction.
    vec3 glow = paint.albedo * (isPetal ? vec3(1.2, 1, 1) : vec3(1.25, 1.2, 0.45)) * paint.translucency * 1.2;
    vec3 direct = paint.albedo * clamp(facing * 0.8 + 0.2, 0, 1) +
                  glow * (0.5 * clamp(0.3 - facing, 0, 1) + 1.1 * againstSun * againstSun * againstSun) +
                  0.5 * highlight(paint.normal, toEye, paint.roughness) * (1 - againstSun * againstSun);
    // Sunlit neighbours pass some of their light on. Pale ones pass much, in their own colour.
    vec3 scattered = glow * frame.sunlight * (0.04 + 0.1 * paint.sky + 0.3 * (1 - sun) * paint.albedo);
    // A waxy leaf mirrors the sky, and more so at a slant.
    float slant = 1 - abs(dot(paint.normal, toEye));
    float mirrored = smoothstep(0.1, 0.9, reflect(-toEye, paint.normal).y) * (0.05 + 0.25 * slant * slant * slant);
    vec3 sheen = frame.ambient[0].rgb * (mirrored * paint.sky * 1.1 * (1 - paint.roughness));
    vec3 ambient = paint.albedo * ambientLight(normalize(paint.normal + vec3(0, 0.5, 0))) * (0.26 + 0.78 * paint.sky);
    // From below, each leaf is seen against the sky, and shows less of what it reflects and more of what it lets through.
    float fromBelow = smoothstep(0.15, 0.8, -toEye.y);
    vec3 through = mix(glow, paint.albedo * paint.translucency, 0.45) * (0.75 + 0.6 * facing) * ((frame.ambient[0].g + 0.3 * frame.sunlight) * (0.36 + 0.5 * paint.sky) + 0.6 * frame.sunlight * sun);
    return (frame.sunlight * direct * sun + ambient + sheen) * (1 - 0.5 * fromBelow) + scattered + through * fromBelow;
}

vec3 woodLight(Paint paint, vec3 toEye, float sun) {
    vec3 direct = paint.albedo * max(dot(paint.normal, frame.towardSun), 0) + highlight(paint.normal, toEye, paint.roughness);
    // Where leaves hide the sky, some of their own light comes instead.
    vec3 surroundings = mix(vec3(0.8, 0.66, 0.42), vec3(1.15), paint.sky);
    // More of it comes from the sun's side, which keeps wood round in the shade.
    surroundings *= 1 + 0.3 * dot(paint.normal, vec3(frame.towardSun.x, 0.2, frame.towardSun.z)) * (1 - sun);
    return frame.sunlight * direct * sun + paint.albedo * ambientLight(paint.normal) * surroundings;
}

// Where crowns hide the sky, the sun that has passed through them comes instead.
vec3 filteredSunlight(Paint paint) {
    float exposure = max(0.7 + 0.6 * paint.normal.y + 0.6 * dot(paint.normal, frame.towardSun), 0);
    return paint.albedo * frame.sunlight * vec3(0.07, 0.064, 0.028) * (1 - paint.sky) * exposure * sqrt(frame.towardSun.y);
}

// The painterly look. `open` is the share of the sun that arrives.
vec3 washLight(float lit, float sky, float open) {
    return frame.ambient[0].rgb * (0.45 + 0.6 * sky) + frame.sunlight * vec3(0.04, 0.08, 0.09) +
           frame.sunlight * mix(vec3(0.6, 0.75, 0.6), vec3(1.3, 1.12, 0.7), max(lit, 0)) * smoothstep(-0.15, 1.05, lit) * mix(0.3, 1, open);
}

// Three flat bands, from a cool shade to a warm light.
vec3 toonLight(float light, float edge) {
    float middle = smoothstep(0.2 - edge, 0.2 + edge, light);
    float bright = smoothstep(0.74 - edge, 0.74 + edge, light);
    return frame.ambient[0].rgb * 0.9 + frame.sunlight * (vec3(0.04, 0.1, 0.14) + 0.48 * middle + vec3(0.55, 0.52, 0.2) * bright);
}

#ifndef COMPUTES
// With edges one pixel wide.
vec3 toonLight(float light) {
    return toonLight(light, fwidth(light) * 0.5 + 0.002);
}
#endif
