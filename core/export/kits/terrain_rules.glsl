// The terrain of a package, after ground_rules.glsl. The kit declares these before it:
//   splat_map     Two grounds and their blend at each sample, with a lower alpha in a hole
//   mean_map      Their mean colour there
//   slope_map     The normal's x and z, the sky that hollows leave, and a patchy dryness
//   overhead_map  What crowns hide of the sky, the part of that which falls in autumn, and the char
//   ground_map    The grounds and then the leaf litter, with their relief in alpha. finish_map has any scans' normals
//   atlas         The columns and rows of those two, the margin of a tile, and the number of the litter
//   grounds       The mean colour of each, and its repeats in a metre
//   lie           The terrain's size along X and Z, and the metres between its samples
// No image is decoded from sRGB by the device.

vec4 linearTexel(vec4 texel) {
    return vec4(pow(texel.rgb, vec3(2.2)), texel.a);
}

// `blur` is in metres. It never goes past the margin.
vec4 tileOf(sampler2D image, int ground, vec2 place, float blur) {
    float repeats = grounds[ground].w;
    vec2 inner = (1.0 - 2.0 * atlas.z) / atlas.xy;
    vec2 tile = vec2(float(ground % int(atlas.x)), float(ground / int(atlas.x)));
    float mip = log2(min(blur * repeats, 0.06) * inner.x * float(textureSize(image, 0).x));
    return textureLod(image, (tile + atlas.z) / atlas.xy + fract(place * repeats) * inner, mip);
}

vec4 splatAt(ivec2 at) {
    vec4 texel = texelFetch(splat_map, clamp(at, ivec2(0), textureSize(splat_map, 0) - ivec2(1)), 0);
    return vec4(floor(255.0 * texel.rgb + 0.5), step(texel.a, 0.75));
}

struct ShadedGround {
    vec3 albedo;
    vec3 normal;
    float roughness;
    float sky;
    float hole;
};

// `point` is in the forest's own space, and `across` and `down` are its change from one pixel to the next.
ShadedGround shadedGround(vec3 point, vec3 across, vec3 down, vec4 calendar) {
    vec2 samples = point.xz / lie.z;
    vec2 mapUv = (samples + 0.5) / vec2(textureSize(splat_map, 0));
    float footprint = max(sqrt(length(across) * length(down)), 0.00001);
    float mip = log2(footprint / lie.z) - 1.0;
    vec4 slope = textureLod(slope_map, mapUv, mip);
    vec3 normal = groundNormal(slope);
    vec2 place = groundPlace(point, normal);
    float blur = mix(max(min(length(across), length(down)), 0.00001), footprint, 0.8);
    ivec2 at = ivec2(floor(samples));
    Mixture mixture = mixtureOf(fract(samples), mat4(splatAt(at), splatAt(at + ivec2(1, 0)), splatAt(at + ivec2(0, 1)), splatAt(at + ivec2(1, 1))));
    float second = smoothstep(0.3, 0.7, mixture.blend);
    vec4 near = layered(linearTexel(tileOf(ground_map, mixture.grounds.x, place, blur)),
                        linearTexel(tileOf(ground_map, mixture.grounds.y, place, blur)), mixture.blend);
    vec4 finish = mix(tileOf(finish_map, mixture.grounds.x, place, blur), tileOf(finish_map, mixture.grounds.y, place, blur), second);
    vec3 mean = mix(grounds[mixture.grounds.x].rgb, grounds[mixture.grounds.y].rgb, second);
    float far = farShare(footprint, lie.z);
    vec3 patches = groundPatches(point, footprint);
    float mottle = patches.x * (0.3 + 0.4 * steepnessOf(normal));
    normal = groundRelief(craggy(normal, patches), point, place, (2.0 * finish.xy - 1.0) * (1.0 - far));

    Season season = seasonAt(fract(calendar.x), 1.0, 0.0);
    season.snow = clamp(season.snow + calendar.y, 0.0, 1.0);
    season.wet = calendar.z;
    float leafLitter = step(0.4, fract(calendar.x)) * sqrt(season.fallen) * (1.0 - yearRamp(fract(calendar.x), 0.8, 0.92)) * clamp(1.0 - 2.0 * season.snow, 0.0, 1.0);
    vec2 crowns = textureLod(overhead_map, point.xz / lie.xy, 0.0).rg;
    float burn = textureLod(overhead_map, (point.xz + 1.2 * patches.yz) / lie.xy, 0.0).b;
    GroundPaint paint = groundPaint(GroundPoint(near, mean, mix(mean, linearTexel(textureLod(mean_map, mapUv, mip)).rgb, far),
                                                linearTexel(tileOf(ground_map, int(atlas.w), place, blur)), crowns, mottle, slope.a, normal.y, far, footprint),
                                    season, leafLitter);
    return ShadedGround(burntGround(paint, burn, patches.x, near.a, smoothNoise(point.xz * 3.7).x), normal, mix(finish.a, 1.0, max(paint.snow, paint.littered)),
                        slope.b * skyUnder(crowns, season), mixture.hole);
}
