// How the ground is painted, in our view and in the kits for Godot and three.js. It follows noise_rules.glsl, and the
// rules of seasons and burns. A `footprint` is the metres that a pixel spans.

struct Mixture {
    ivec2 grounds; // The two that weigh most.
    float blend;
    float hole;
};

// Indices are never interpolated: each corner's two grounds get weights, and equal ones add up. `texels` has the splat
// of each corner, from 0 to 255, and then 1 in a hole.
Mixture mixtureOf(vec2 within, mat4 texels) {
    vec4 corners = vec4(1.0 - within.x, within.x, 1.0 - within.x, within.x) * vec4(1.0 - within.yy, within.yy);
    mat4 fields = transpose(texels);
    vec4 seconds = corners * fields[2] / 255.0;
    vec4 firsts = corners - seconds;
    vec2 best = vec2(0.0, -1.0); // A ground and its weight.
    vec2 next = vec2(0.0);
    for (int i = 0; i < 8; ++i) {
        float ground = fields[i >> 2][i & 3];
        vec2 entry = vec2(ground, dot(firsts, step(abs(fields[0] - ground), vec4(0.5))) + dot(seconds, step(abs(fields[1] - ground), vec4(0.5))));
        next = entry.y > best.y ? vec2(best.x, max(best.y, 0.0)) : (entry.y > next.y && ground != best.x ? entry : next);
        best = entry.y > best.y ? entry : best;
    }
    return Mixture(ivec2(int(best.x), int(next.x)), next.y / (best.y + next.y), dot(corners, fields[3]));
}

// From a texel of the map of slopes.
vec3 groundNormal(vec4 slope) {
    vec2 level = slope.xy * 2.0 - 1.0;
    return vec3(level.x, sqrt(max(1.0 - dot(level, level), 0.01)), level.y);
}

// A cliff is painted from the side, since from above its texture would smear.
vec2 groundPlace(vec3 point, vec3 normal) {
    return normal.y > 0.72 ? point.xz : (abs(normal.x) > abs(normal.z) ? point.zy : point.xy);
}

// The higher texture shows through first.
vec4 layered(vec4 under, vec4 over, float share) {
    return mix(under, over, smoothstep(0.3, 0.7, share + (over.a - under.a) * 2.2 * share * (1.0 - share)));
}

// Noise of four sizes breaks up the tiling, and gives steep ground crags too small for its samples.
vec3 groundPatches(vec3 point, float footprint) {
    vec3 patches = vec3(0.0);
    vec2 cells = (point.xz + point.y * vec2(0.9, -0.7)) / 17.0;
    for (float size = 17.0; size > 0.5; size /= 3.1) {
        patches += (smoothNoise(cells) - vec3(0.5, 0.0, 0.0)) * clamp(size / footprint / 2.0 - 0.5, 0.0, 1.0);
        cells = mat2(vec2(0.8, 0.6), vec2(-0.6, 0.8)) * cells * 3.1;
    }
    return patches;
}

float steepnessOf(vec3 normal) {
    return 1.0 - smoothstep(0.7, 0.92, normal.y);
}

vec3 craggy(vec3 normal, vec3 patches) {
    return normalize(normal + vec3(patches.y, 0.0, patches.z) * (0.06 + 0.15 * steepnessOf(normal)));
}

// `tilt` is from a ground's normal map at `place`.
vec3 groundRelief(vec3 normal, vec3 point, vec2 place, vec2 tilt) {
    vec3 across = place == point.zy ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
    vec3 down = place == point.xz ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    return normalize(normal + across * tilt.x - down * tilt.y);
}

// Once a pixel spans several samples, their indices would shimmer. This is the share that their mean colours take.
float farShare(float footprint, float spacing) {
    return smoothstep(0.4, 1.2, footprint / spacing);
}

struct GroundPoint {
    vec4 near; // Of the two textures, with their relief.
    vec3 mean; // Of the same two.
    vec3 broad; // That, or from afar the mean of all around.
    vec4 litter;
    vec2 crowns; // The sky that they hide, and the part of it that is lost with the leaves.
    float mottle;
    float dryness;
    float upward;
    float far;
    float footprint;
};

struct GroundPaint {
    vec3 albedo;
    float snow;
    float littered;
};

// `leafLitter` is the share of this autumn's leaves that lie on it.
GroundPaint groundPaint(GroundPoint at, Season season, float leafLitter) {
    vec3 albedo = at.broad * mix(at.near.rgb / max(at.mean, 0.002), vec3(1.0), max(at.far, 0.8 * smoothstep(0.06, 0.4, at.footprint)));
    float dryness = at.dryness + 0.5 * at.mottle;
    float grass = clamp(6.0 * (at.broad.g - at.broad.r) / (at.broad.g + 0.001), 0.0, 1.0);
    albedo *= 1.0 + 0.5 * at.mottle;
    albedo *= mix(vec3(0.85 + 0.3 * dryness), mix(vec3(0.72, 0.88, 0.8), vec3(1.42, 1.16, 1.15), dryness), grass);
    albedo *= mix(vec3(1.0), vec3(1.4, 1.0, 1.15), grass * max(0.6 * season.turned, season.fallen));
    albedo *= mix(vec3(1.0), vec3(1.0, 1.2, 0.9), grass * season.fresh);

    vec4 litter = at.litter;
    litter.rgb *= mix(vec3(1.0), vec3(2.1, 1.45, 0.75), leafLitter * at.crowns.y / max(at.crowns.x, 0.01));
    float littered = smoothstep(0.25, 1.1, at.crowns.x + 0.7 * at.mottle + 0.25 * leafLitter) * smoothstep(0.0, 0.2, at.crowns.x);
    albedo = layered(vec4(albedo, at.near.a), litter, littered * mix(0.3, 0.8, grass)).rgb * (1.0 - 0.35 * season.wet);

    float snow = smoothstep(0.0, 0.15, 1.5 * season.snow * smoothstep(0.6, 0.85, at.upward) - 0.35 * at.near.a - 0.3 * at.crowns.x - 0.3 * at.mottle - 0.2);
    return GroundPaint(mix(albedo, snowColor() * (0.86 + 0.1 * at.mottle), snow), snow, littered);
}

// How black a fire has left it.
float groundChar(float burn, float noise, float relief) {
    return smoothstep(0.08, 0.4, burn * (0.5 + 0.8 * noise + relief));
}

vec3 burntGround(GroundPaint paint, float burn, float noise, float relief, float grain) {
    float ash = smoothstep(0.75, 1.5, burn * (0.3 + 0.7 * noise + 0.45 * grain + 0.6 * relief));
    return mix(paint.albedo, mix(charredBark(paint.albedo, 0.0), vec3(0.17, 0.165, 0.155), ash), groundChar(burn, noise, relief) * (1.0 - paint.snow));
}

// The share of the sky that crowns leave it.
float skyUnder(vec2 crowns, Season season) {
    return 1.0 - 0.78 * (crowns.x - 0.75 * crowns.y * season.fallen);
}
