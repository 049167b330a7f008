#include "core/terrain/noise_rules.glsl"

// With a few fair-weather clouds, and the sun.
vec3 cloudy(vec3 sky, vec3 direction) {
    vec2 place = direction.xz / (max(direction.y, 0) + 0.12) * 1.3 + 3.7;
    vec3 sum = vec3(0);
    float weight = 0.5;
    for (int octave = 0; octave < (draft ? 3 : 5); ++octave, weight *= 0.5, place = goldenTurn * place * 2.2) {
        sum += weight * (smoothNoise(place) - vec3(0.5, 0, 0));
    }
    float cloud = smoothstep(0.05, 0.26, sum.x) * smoothstep(0.01, 0.16, direction.y);
    vec3 white = frame.ambient[0].rgb * 0.9 + frame.sunlight * (0.4 - 0.7 * clamp(sum.x - 0.16, 0, 0.3));
    return mix(sky + frame.sunlight * 20 * smoothstep(0.99993, 0.99997, dot(direction, frame.towardSun)), white, 0.9 * cloud);
}

// The normal of water at `place`, which is `away` metres from the eye, and how high its crest is there.
vec4 wavesAt(vec2 place, vec3 direction, float away, bool isInland) {
    vec2 slope = vec2(0);
    float wavelength = isInland ? 3 : 14;
    vec2 ripples = place * vec2(0.7, 1.26) / wavelength + 1.5 * smoothNoise(place / 70).x;
    float crest = 0;
    for (int octave = 0; octave < 4; ++octave, ripples = goldenTurn * ripples * 2.9, wavelength /= 2.9) {
        vec3 noise = smoothNoise(ripples + frame.wind.clock * 0.2);
        float seen = clamp(wavelength * 150 * sqrt(abs(direction.y)) / away - 0.5, 0, 1);
        slope += noise.yz * seen * (0.045 + 0.08 * frame.wind.strength);
        crest += (noise.x - 0.5) * seen;
    }
    return vec4(normalize(vec3(-slope.x, 1, -slope.y)), crest);
}

// `bed` is what lies `depth` metres under the surface. `sky` is the share of it that is open there, and `banks` whatever
// else is mirrored.
vec3 waterOver(vec3 bed, float depth, vec4 waves, vec3 direction, float sun, bool isInland, float sky, vec4 banks) {
    vec3 normal = waves.xyz;
    float crest = waves.w;
    vec3 daylight = frame.ambient[0].rgb + frame.sunlight * frame.towardSun.y * sun;
    vec3 body = isInland ? mix(vec3(0.012, 0.018, 0.011) * daylight, 0.65 * bed, exp(-depth * vec3(1.7, 1.4, 2.2)))
                         : mix(vec3(0.012, 0.05, 0.075) * daylight, bed, exp(-depth * vec3(0.9, 0.34, 0.3)));
    vec3 mirrored = reflect(direction, normal);
    float fresnel = 0.02 + 0.6 * pow(1 - clamp(dot(-direction, normal), 0, 1), 5);
    vec3 above = skyToward(vec3(mirrored.x, abs(mirrored.y) + 0.08, mirrored.z));
    // Under crowns, what the picture does not show is more likely leaves than sky.
    above = isInland ? mix(mix(vec3(0.03, 0.045, 0.02) * daylight, above, sky * sky), banks.rgb, banks.a) : above;
    vec3 water = mix(body, above, isInland ? 0.05 + 1.3 * fresnel : fresnel) +
                 frame.sunlight * sun * min(highlight(normal, -direction, 0.3), 2);
    float foam = fallingStep(0.02, 0.16, depth + 0.12 * crest) + 0.5 * fallingStep(0, 0.1, abs(depth - 0.5 + 0.35 * crest));
    return mix(bed, mix(water, 0.62 * daylight, clamp(foam, 0, 1) * (isInland ? 0 : 0.65) * smoothstep(0.15, 0.45, frame.wind.strength)), smoothstep(0, 0.03, depth));
}
