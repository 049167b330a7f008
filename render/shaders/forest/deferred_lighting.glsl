// Lights the surfaces. The including shader declares `albedos`, `normals` and `depths`, and how to read them.

#define COMPUTES
#include "../lighting.glsl"
#include "play.glsl"
#include "surfaces.glsl"
#include "sky_and_water.glsl"

layout(set = 2, binding = 11) uniform sampler2D overlay;
layout(set = 2, binding = 15) uniform sampler2D inlandWater;

layout(set = 3, binding = 0, rgba8) uniform writeonly image2D picture;

layout(local_size_x = 8, local_size_y = 8) in;

vec3 ray; // From the eye to the pixel on the near plane.

const float nearPlane = 0.1;
const vec2 multisamples[4] = {vec2(-0.125, -0.375), vec2(0.375, -0.125), vec2(-0.375, 0.125), vec2(0.125, 0.375)};

// Of a sample from its pixel's middle.
vec2 offsetOf(int number) {
    return multisampled ? multisamples[number] : (supersampled ? vec2(number & 1, number >> 1) / 2 - 0.25 : vec2(0));
}

// How far the eye has adapted to their shade, from 0 to 1.
float underCrowns() {
    return smoothstep(1, 1.8, pass.exposure);
}

// `place` is from the eye. `lift` is in texels, and keeps a surface out of its own shadow. `fineShade` stands for the
// shadows of leaf on leaf, which the lift and coarse texels lose.
float sunAt(vec3 place, vec3 lift, vec2 spoke, float beyond, float fineShade) {
    float border = 0.88 + 0.1 * pixelNoise();
    vec4 found = vec4(0, 0, 0, -1);
    float edge = 1;
    float texel = 1;
    for (int i = 3; i >= 0; --i) {
        vec3 seen = (scene.shadowFromEye[i] * vec4(place + lift * scene.shadowTexels[i], 1)).xyz;
        float reach = max(abs(seen.x), abs(seen.y));
        if (scene.shadowTexels[i] > 0 && reach < (found.w < 0 ? 0.98 : border) && seen.z > 0 && seen.z < 1) {
            edge = found.w < 0 ? smoothstep(0.8, 0.98, reach) : 0;
            found = vec4(seen, i);
            texel = scene.shadowTexels[i];
        }
    }
    vec2 quarter = vec2(mod(found.w, 2), floor(found.w / 2));
    vec2 uv = (found.xy * 0.5 + 0.5 + spoke * scene.shadowPixel + quarter) * 0.5;
    return mix(textureLod(shadowMap, vec3(uv, found.z), 0), beyond, edge) * mix(1, fineShade, 0.75 + 0.25 * smoothstep(0.03, 0.05, texel));
}

vec3 lit(vec4 albedo, vec4 normalAndKind, vec3 direction, float away, vec2 spoke, float open) {
    float leaf = leafShareOf(normalAndKind.w);
    bool isGround = normalAndKind.w < 0.05;
    float lift = (normalAndKind.z * 255 - 128) / 127;
    Paint paint = Paint(albedo.rgb * albedo.rgb, unpackedNormal(normalAndKind.xy), albedo.a, isGround ? 1 - lift : mix(0.85, 0.55, leaf),
                        max(normalAndKind.w - leafKind, 0) / (1 - leafKind));
    vec3 place = direction * (away - (isGround ? 0 : lift * farthestLift));
    // Shadows are cast by coarser LODs than are seen, whose larger cards would cover the finer ones.
    place += frame.towardSun * (leaf * (look == 0 ? 0.22 : 1.5)) + paint.normal * (0.03 + 0.0006 * away);
    float sun = sunAt(place, mix(2.5 * paint.normal, 2 * frame.towardSun, leaf), spoke, smoothstep(0.1, 0.85, paint.sky),
                      look == 0 ? mix(1, 0.42 + 0.5 * paint.sky, leaf) : 1);
    float facing = dot(paint.normal, frame.towardSun);
    if (look == toonLook) {
        return paint.albedo * toonLight(facing - 0.7 * fallingStep(0.3, 0.6, sun), 0.01);
    }
    if (look == painterlyLook) {
        return paint.albedo * washLight(facing, paint.sky, sun) * mix(mix(0.6, 0.85, sun), 1, leaf);
    }
    vec3 light = mix(woodLight(paint, -direction, sun), leafLight(paint, -direction, sun, false), leaf) + filteredSunlight(paint);
    // Under crowns the light comes through gaps, above and on the sun's side, which keeps trunks and boughs round.
    float toGaps = dot(paint.normal, normalize(frame.towardSun * vec3(1, 0.3, 1)));
    float shade = (1 - sun) * underCrowns();
    light *= mix(1, isGround ? 1.1 : 0.8 + 0.62 * toGaps + 0.25 * paint.normal.y, shade);
    // What is wet or waxy mirrors those gaps, so shade is greyer than the leaves that cast it.
    light = mix(light, brightnessOf(light) * vec3(1.02, 1, 0.95), 0.3 * shade);
    return light * mix(open, 1, 0.75 * sun);
}

// How little of what is near stands before the pixel. Opposite taps cancel on a plane, whatever its slope.
float ssaoAt(ivec2 pixel, float metres) {
    float depth = max(sampleOf(depths, pixel, 0).r, 1e-7);
    float away = metres / depth;
    float reach = 0.7 + 0.018 * away; // Metres.
    // A turned pattern hides its few taps among far leaves, but would show as a screen on near ones.
    vec2 spoke = (away < 6 ? vec2(1, 0) : firstSpoke()) * min(reach / away, 0.06) * pictureSize().y;
    float hidden = 0;
    for (int i = 0; i < 5; ++i, spoke = goldenTurn * spoke) {
        ivec2 offset = ivec2(spoke * (i + 0.7) / 5);
        vec2 around = vec2(sampleOf(depths, clamp(pixel + offset, ivec2(0), pictureSize() - 1), 0).r,
                           sampleOf(depths, clamp(pixel - offset, ivec2(0), pictureSize() - 1), 0).r);
        float rise = (0.5 * (around.x + around.y) / depth - 1) * away / reach;
        hidden += clamp(2.5 * rise, 0, 1) * (1 - smoothstep(1.5, 4, rise));
    }
    return 1 - 0.175 * hidden;
}

// In a wood the air is lit by shafts of sun, and glows most toward it.
vec3 throughWood(vec3 light, vec3 direction, float metres) {
    float sunward = max(dot(direction, frame.towardSun), 0);
    vec3 shafts = frame.sunlight * vec3(0.17, 0.175, 0.135) * (1 + 2 * sunward * sunward) / pass.exposure;
    return mix(light, shafts, underCrowns() * (1 - exp(-6 * scene.haze * max(metres, 0))));
}

// The land around the terrain is gone into the haze before it ends.
vec3 throughHaze(vec3 light, vec3 mist, vec3 direction, float away) {
    vec2 place = scene.eye.xz + direction.xz * away;
    float outside = length(place - clamp(place, vec2(0), scene.terrainSize)) / max(scene.terrainSize.x, scene.terrainSize.y);
    // Haze lies low, so little of it is in the way from above.
    float clear = exp(-away * scene.haze * away / (away + 120) / (1 + 9 * direction.y * direction.y)) * fallingStep(0, 3.9, outside);
    return mix(mist * sqrt(pass.exposure), throughWood(light, direction, away - 8) * pass.exposure, clear);
}

// The level of a river or a lake, as `Terrain::waterAt` gives it. Not every device can filter such floats.
float inlandLevelAt(vec2 place) {
    vec2 samples = place / scene.terrainSpacing;
    vec4 levels = textureGather(inlandWater, (floor(samples) + 1) / textureSize(inlandWater, 0));
    vec2 within = fract(samples);
    bool isWet = place == clamp(place, vec2(0), scene.terrainSize) && all(greaterThan(levels, vec4(-1e19)));
    return isWet ? mix(mix(levels.w, levels.z, within.x), mix(levels.x, levels.y, within.x), within.y) : -1e20;
}

// The pixel that shows `place`, and how much nearer than it the surface there is. `steps` are those of `ray` from one
// pixel to the next. Outside the picture the ratio is negative.
vec3 sightingOf(vec3 place, mat2x3 steps) {
    vec3 ahead = cross(steps[0], steps[1]);
    float depth = dot(ray, ahead) / dot(place, ahead);
    ivec2 pixel = ivec2(pixelCentre() + ((place * depth - ray) * steps) / dot(steps[0], steps[0]));
    ivec2 inside = clamp(pixel, ivec2(0), pictureSize() - 1);
    return vec3(inside, depth <= 0 || pixel != inside ? -1 : sampleOf(depths, inside, 0).r / depth);
}

// What the picture shows along `way` from a place on the water, with 1 for its alpha, or else nothing.
vec4 mirroredAt(vec3 from, vec3 way, mat2x3 steps) {
    const float stride = 1.4;
    float along = 0.5;
    vec3 seen = vec3(0);
    for (int i = 0; i < 18 && seen.z >= 0 && (seen.z <= 1 || seen.z > 1.6); ++i) {
        seen = sightingOf(from + way * (along *= stride), steps);
    }
    if (seen.z <= 1 || seen.z > 1.6) {
        return vec4(0);
    }
    // Halving the last stride finds the surface. Jittered strides would show as a screen.
    for (float back = 0.5 * (along - along / stride), i = 0; i < 4; ++i, back /= 2) {
        vec3 nearer = sightingOf(from + way * (along - back), steps);
        along -= nearer.z > 1 && nearer.z < 1.6 ? back : 0;
        seen = nearer.z > 1 && nearer.z < 1.6 ? nearer : seen;
    }
    // Ripples too small to see smear it up and down.
    vec3 sum = vec3(0);
    vec2 spoke = vec2(1, 0.45);
    for (int i = 0; i < 4; ++i, spoke = vec2(-spoke.y, spoke.x)) {
        ivec2 pixel = clamp(ivec2(seen.xy + spoke * vec2(0.0015, 0.005) * pictureSize().y), ivec2(0), pictureSize() - 1);
        pixel = sampleOf(depths, pixel, 0).r > 0 ? pixel : ivec2(seen.xy);
        vec3 own = ray + steps * (pixel + 0.5 - pixelCentre() + offsetOf(0));
        sum += lit(sampleOf(albedos, pixel, 0), sampleOf(normals, pixel, 0), normalize(own), length(own) / sampleOf(depths, pixel, 0).r, spoke, 0.8);
    }
    return vec4(throughWood(sum / 4, way, along), 1);
}

// The toon look's outline, where a surface stands well before its neighbours.
float inkAt(ivec2 pixel, float depth) {
    float farthest = depth;
    int reach = int(frame.inkPixels);
    for (int i = 0; i < 4; ++i) {
        ivec2 other = clamp(pixel + reach * (i < 2 ? ivec2(2 * i - 1, 0) : ivec2(0, 2 * i - 5)), ivec2(0), pictureSize() - 1);
        farthest = min(farthest, sampleOf(depths, other, 0).r);
    }
    float away = nearPlane / depth;
    return smoothstep(0, 2, nearPlane / max(farthest, 1e-7) - away - 3 - 0.06 * away) * fallingStep(100, 600, away);
}

vec3 debugColorOf(ivec2 pixel, int number) {
    if (viewMode != overdrawMode && sampleOf(depths, pixel, number).r == 0) {
        return vec3(0.115, 0.122, 0.135);
    }
    return viewMode == normalsMode ? unpackedNormal(sampleOf(normals, pixel, number).xy) * 0.5 + 0.5 : sampleOf(albedos, pixel, number).rgb;
}

vec4 colorOf(ivec2 pixel, mat2x3 steps) {
    const int samples = draft ? 1 : 4;
    vec4 color = vec4(0, 0, 0, 1);
    if (viewMode != shadedMode) {
        for (int i = 0; i < samples; ++i) {
            color.rgb += debugColorOf(pixel, i) / samples;
        }
        return color;
    }
    vec3 direction = normalize(ray);
    float metres = length(ray); // At a depth of 1.
    vec3 clearSky = skyToward(direction);
    vec3 mist = mix(clearSky, vec3(1.25 * brightnessOf(clearSky)), 0.45 * exp(-14 * max(direction.y, 0)));
    vec3 sky = cloudy(mist, direction);
    // Water is seen where what lies behind it is under its level.
    vec3 behind = scene.eye + ray / max(sampleOf(depths, pixel, 0).r, 1e-7);
    float level = hasWater ? max(scene.waterLevel, inlandLevelAt(behind.xz)) : 0;
    bool isInland = level > scene.waterLevel;
    float toWater = hasWater && direction.y < 0 && scene.eye.y > level ? min((level - scene.eye.y) / direction.y, 1e9) : 1e9;
    // A river may run above the eye, or uphill of it.
    float depthBehind = level - behind.y;
    toWater = isInland && depthBehind > 0 ? max(distance(behind, scene.eye) - depthBehind / max(-direction.y, 0.08), 0.1) : (isInland ? 1e9 : toWater);

    vec3 sum = vec3(0);
    vec3 bed = vec3(0);
    vec3 shares = vec3(0); // Of the pixel: under water, the same times its depth, and what an overlay covers.
    float nearest = 1e7;
    vec2 spoke = draft ? vec2(0) : vec2(1, 0.45);
    float open = draft || look != 0 ? 0.85 : ssaoAt(pixel, metres);
    vec3 firelight = vec3(0);
    if (plays) {
        vec2 place = scene.eye.xz + ray.xz / max(sampleOf(depths, pixel, 0).r, 1e-6);
        float heat = 0.5 * burnAt(place).y + 0.25 * (burnAt(place + 3 * firstSpoke()).y + burnAt(place - 3 * firstSpoke()).y);
        firelight = vec3(2.2, 0.75, 0.16) * heat * heat / pass.exposure;
    }
    for (int i = 0; i < samples; ++i, spoke = vec2(-spoke.y, spoke.x)) {
        float depth = sampleOf(depths, pixel, i).r;
        // Seen edge on, the ground is far from where the pixel's own ray has this depth.
        vec3 own = ray + steps * offsetOf(i);
        float away = min(length(own) / max(depth, 1e-12), 1e7);
        vec4 normalAndKind = sampleOf(normals, pixel, i);
        vec4 surface = sampleOf(albedos, pixel, i);
        float glow = abs(normalAndKind.w - glowKind) < 0.012 ? surface.a : 0;
        vec3 light = lit(vec4(surface.rgb, glow > 0 ? 0.8 : surface.a), normalAndKind, normalize(own), away, spoke, open);
        light = mix(light, surface.rgb * surface.rgb / pass.exposure, glow);
        if (plays) {
            vec3 albedo = surface.rgb;
            light = abs(normalAndKind.w - emberKind) < 0.015 ? albedo * albedo * emberBrightness / pass.exposure : light + albedo * albedo * firelight;
        }
        // Banks are dark with damp for a hand's breadth above the water.
        light *= hasWater && isInland && normalAndKind.w < leafKind - 0.02 ? mix(0.5, 1, smoothstep(0.04, 0.3, -depthBehind)) : 1;
        float wet = hasWater && toWater < away ? 1 : 0;
        bed += wet * (depth > 0 ? light : vec3(0));
        shares += vec3(wet, wet * (isInland ? depthBehind : (away - toWater) * -direction.y), depth > 0 ? (normalAndKind.w < 0.05 ? 1 : 0.45) : 0);
        sum += (1 - wet) * (depth > 0 ? throughHaze(light, mist, direction, away) : sky * pass.exposure);
        nearest = min(nearest, away);
    }
    if (hasWater && shares.x > 0) {
        vec3 surface = direction * toWater;
        vec4 waves = wavesAt(surface.xz + scene.eye.xz, direction, toWater, isInland);
        vec4 mirrored = vec4(0);
        if (isInland && !draft) {
            mirrored = mirroredAt(surface, reflect(direction, normalize(waves.xyz * vec3(1, 2.5 + 0.12 * toWater, 1))), steps);
        }
        vec3 water = waterOver(bed / shares.x, shares.y / shares.x, waves, direction, sunAt(surface, vec3(0), spoke, 1, 1), isInland,
                               sampleOf(albedos, pixel, 0).a, mirrored);
        sum += shares.x * throughHaze(water, mist, direction, toWater);
    }
    color = toneMapped(sum / samples);
    if (look == toonLook && nearest < 1e6 && sampleOf(normals, pixel, 0).w > 0.05) {
        color.rgb = mix(color.rgb, vec3(0.07, 0.085, 0.08), 0.75 * inkAt(pixel, metres / nearest));
    }
    vec2 onMap = (scene.eye.xz + direction.xz * nearest) / scene.terrainSize;
    if (hasOverlay && onMap == clamp(onMap, 0, 1)) {
        vec4 paint = textureLod(overlay, onMap, 0);
        color.rgb = mix(color.rgb, paint.rgb * (0.8 + 0.5 * color.g), paint.a * shares.z / samples);
    }
    return color;
}

void main() {
    ivec2 pixel = ivec2(pixelCentre());
    vec2 size = pictureSize();
    if (all(lessThan(pixel, size))) {
        vec4 near = frame.worldFromClip * vec4(2 * pixelCentre() / size - 1, 1, 1);
        ray = near.xyz / near.w;
        imageStore(picture, pixel, colorOf(pixel, mat2x3(frame.worldFromClip[0].xyz / size.x, frame.worldFromClip[1].xyz / size.y) * (2 / near.w)));
    }
}
