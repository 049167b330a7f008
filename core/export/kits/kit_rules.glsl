// What the shaders of all engines do to a Coppice plant. It keeps to what GLSL, Godot's language and HLSL share.
//
// The weather is the same for all plants:
//   breeze    Strength, degrees from +Z toward +X, turbulence, and gusts
//   timing    Seconds on the wind's clock, the strength of gust fronts, and the seconds between them
//   calendar  The fraction of the year, snow beyond what that brings, and wetness
// Each material has the vectors of `Species`, and these:
//   response  Lean, sway, flutter and pace
//   glow      Emission, and a factor for the translucency
//   sheet     The columns and rows of plants in an impostor's images; 1 if sway and pivot are in the fifth UV set, and
//             not the second; and 1 if the back of a card keeps the front's normal, plus 0.4 times its edge fade

struct Species {
    vec4 early; // Autumn's first colour, and the summer leaf's brightness.
    vec4 late; // Its last, and how much a leaf's moment follows its card.
    vec4 young; // Spring's colour, and 1 if the leaves fall.
    vec4 stem; // The colour that they uncover, and how late they come.
    vec4 blossom; // Its colour in boughs and impostors, and the lifespan of each card as a whole.
};

struct Texel {
    vec3 color;
    float alpha;
    vec3 normal; // In tangent space.
    float roughness;
    float translucency;
    float isImpostor;
};

RULE Species speciesOf(vec4 early, vec4 late, vec4 young, vec4 stem, vec4 blossom) {
    Species species;
    species.early = early;
    species.late = late;
    species.young = young;
    species.stem = stem;
    species.blossom = blossom;
    return species;
}

RULE Season seasonFor(Species species, vec4 calendar) {
    Season season = seasonAt(fract(calendar.x), species.young.w, species.stem.w);
    season.snow = clamp(season.snow + calendar.y, 0.0F, 1.0F);
    season.wet = calendar.z;
    return season;
}

// 0 for a flower, a fruit or a modelled leaf that is off the plant. Multiply its position by this.
RULE float presence(Species species, vec4 calendar, float random) {
    return step(0.5F, bodySize(seasonFor(species, calendar), int(species.blossom.w + 0.5F), random));
}

// `downwind` and `foot` are along the plant's own axes.
RULE vec3 swayed(vec4 breeze, vec4 timing, vec4 answer, vec3 downwind, vec3 foot, vec3 position, vec4 weights, float lean) {
    Wind wind;
    wind.toward = levelToward(downwind);
    wind.strength = breeze.x;
    wind.clock = timing.x;
    wind.turbulence = breeze.z;
    wind.gusts = breeze.w;
    wind.front = timing.y;
    wind.frontPeriod = max(timing.z, 0.1F);
    wind.lean = answer.x;
    wind.sway = answer.y;
    wind.flutter = answer.z;
    wind.pace = answer.w;
    return blown(wind, foot, position, weights, lean);
}

// Metres along the normal, by which limbs swell so that thin ones do not fall between pixels and break into dashes.
// `pixel` is one's width at the vertex, and `height` the plant's.
RULE float limbSwelling(float pixel, float height, vec4 weights) {
    return min(0.3F * pixel, 0.0016F * height) * clamp(weights.x / (0.1F * height + 0.0001F), 0.0F, 1.0F) * step(weights.z, 0.0F);
}

// From the UV of an impostor's billboard. The first two are its `corner`, and the others its plant's column and row.
RULE vec4 billboardPlace(vec2 uv, vec2 grid) {
    vec2 tile = floor(uv * grid);
    return vec4(4.0F * (uv * grid - tile) - 2.0F, tile);
}

RULE float edgeFadeOf(float cardFlags) {
    return fract(cardFlags) / 0.4F;
}

// Only near cards fade: the LODs' boughs share their sheet, and must keep their area.
RULE float keptOnSheet(float fade, vec3 ray, vec3 across, vec3 down, vec2 uv, vec2 footprints) {
    return keptEdgeOn(fade, ray, across, down, uv, 3.0F * footprints);
}

// A bare impostor's depth is in its year map, and otherwise in its normal map.
RULE float depthInSeason(Species species, vec4 calendar, float inLeaf, float bare) {
    return seasonFor(species, calendar).fallen > 0.5F ? bare : inLeaf;
}

// From what the colour, normal and roughness maps hold. Only an impostor's normal may face away.
RULE Texel texelOf(vec4 color, vec4 normal, vec4 surface, float isImpostor) {
    vec2 tilt = 2.0F * normal.xy - 1.0F;
    Texel texel;
    texel.color = color.rgb;
    texel.alpha = color.a;
    texel.normal = vec3(tilt, mix(sqrt(max(1.0F - dot(tilt, tilt), 0.0F)), 2.0F * normal.z - 1.0F, isImpostor));
    // An impostor's is a mean, and as much shorter as its leaves differ. Together they catch that much less sun.
    texel.color *= mix(1.0F, min(length(texel.normal), 1.0F), 0.38F * isImpostor);
    texel.roughness = surface.g;
    texel.translucency = surface.r;
    texel.isImpostor = isImpostor;
    return texel;
}

// `year` is the year map's texel, or white. `card` has the vertex's random number, how far its normal points up, the
// share of the sky that it sees, and the mip level. `pattern` spreads the snow, and `grain` is a pixel's share of it.
RULE Texel weathered(Texel summer, vec4 year, vec3 tint, Species species, vec4 calendar, vec4 card, vec2 pattern, float grain) {
    Season season = seasonFor(species, calendar);
    LeafColors colors;
    colors.early = species.early.rgb;
    colors.brightness = max(species.early.w, 0.001F);
    colors.late = species.late.rgb;
    colors.cardShare = species.late.w;
    colors.young = species.young.rgb;
    int lifespan = int(species.blossom.w + 0.5F);
    float leaf = leafShare(summer.translucency);
    float sheds = step(year.r, 0.985F);
    float number = min(year.r / 0.98F, 1.0F);

    // Where a pixel holds both leaves and gaps, that share of the pixels is drawn. A fixed bar would thin airy
    // twigs and fatten dense ones, since engines' mip levels do not keep coverage.
    float chance = 0.02F + 0.96F * pixelChance(pattern + 0.37F, grain);
    float isImpostor = summer.isImpostor;

    Texel texel = summer;
    texel.alpha = mix(texel.alpha, step(chance, texel.alpha), max(isImpostor, smoothstep(1.0F, 2.5F, card.w)));
    texel.color = mix(texel.color, leafInSeason(season, colors, texel.color, number, card.x), leaf * sheds);
    texel.color = lifespan > 0 ? bodyInSeason(season, colors, lifespan, colors.brightness, texel.color, card.x)
                               : mix(wetBark(season, texel.color), wetLeaf(season, texel.color), leaf);
    texel.roughness = mix(wetRoughness(season, texel.roughness), texel.roughness, leaf);
    vec3 shade = mix(tint, vec3(1.0F, 1.0F, 1.0F), sheds * season.fallen);
    if (sheds * season.fallen > momentOf(colors, number, card.x)) {
        // Mip levels dim a twig as they widen it. The bar follows them down, so that the stoutest stay whole lines.
        float bar = clamp((2.0F + 3.0F * card.x) * exp2(-card.w), 0.11F + 0.1F * card.x, 0.3F);
        texel.alpha = step(mix(bar, chance / 1.5F, isImpostor), year.g);
        texel.color = wetBark(season, species.stem.rgb);
        texel.normal = vec3(0.0F, 0.0F, 1.0F);
        texel.roughness = 0.85F;
        texel.translucency = 0.0F;
    }
    if (species.blossom.r + species.blossom.g > 0.0F && year.b * season.blossom > mix(0.45F, chance, isImpostor)) {
        texel.alpha = 1.0F;
        texel.color = species.blossom.rgb;
        texel.translucency = 0.6F;
    }
    float snow = mix(snowOnWood(season, card.y, clamp(2.0F * (texel.normal.x + texel.normal.y), -1.0F, 1.0F)),
                     snowOnLeaves(season, snowExposure(card.y, card.z), pattern), leaf);
    texel.color = mix(texel.color * shade, snowColor() * mix(shade, vec3(1.0F, 1.0F, 1.0F), 0.7F), snow);
    texel.roughness = mix(texel.roughness, 0.8F, snow);
    texel.translucency *= 1.0F - snow;
    return texel;
}

// The share of the light from behind that a leaf passes on, beyond its colour. It is yellower.
RULE vec3 lightThrough(Texel texel, float factor) {
    return vec3(0.75F, 0.72F, 0.27F) * (texel.translucency * factor);
}
