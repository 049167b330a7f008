// What the season and the rain do to a texel. The viewport's shaders and the exporter's baking compile this same text,
// so it keeps to what GLSL and C++ with glm share. Colours are linear.

// Each runs from 0 to 1.
struct Season {
    float turned;
    float fallen;
    float fresh; // The pale green of new leaves.
    float snow;
    float blossom;
    float fruit; // From just set to ripe.
    float fruitFallen;
    float wet;
};

struct LeafColors {
    vec3 early; // Autumn begins with this colour.
    float brightness; // Of the summer leaf, on average.
    vec3 late;
    float cardShare; // How much a leaf's moment follows its card, and not its place on the card.
    vec3 young;
};

// Rises evenly from 0 to 1 between two times of the year.
RULE float yearRamp(float year, float from, float to) {
    return clamp((year - from) / (to - from), 0.0F, 1.0F);
}

// `sheds` is 1 for a deciduous plant and 0 for an evergreen. Its leaves come `leafDelay` late, after the blossom.
RULE Season seasonAt(float year, float sheds, float leafDelay) {
    float leafing = year - leafDelay;
    Season season;
    season.turned = sheds * yearRamp(year, 0.52F, 0.68F);
    season.fallen = sheds * (year < 0.4F ? 1.0F - yearRamp(leafing, 0.02F, 0.135F) : yearRamp(year, 0.64F, 0.81F));
    season.fresh = sheds * 0.85F * (1.0F - yearRamp(leafing, 0.12F, 0.28F));
    season.snow = yearRamp(year, 0.86F, 0.92F) - yearRamp(year, 0.95F, 1.0F);
    season.blossom = yearRamp(year, 0.03F, 0.11F) - yearRamp(year, 0.14F, 0.23F);
    season.fruit = yearRamp(year, 0.21F, 0.45F);
    season.fruitFallen = yearRamp(year, 0.64F, 0.82F);
    season.wet = 0.0F;
    return season;
}

RULE float brightnessOf(vec3 color) {
    return dot(color, vec3(0.3F, 0.6F, 0.1F));
}

// When a leaf turns and falls, or a flower drops, from 0 for the first to 1 for the last.
RULE float momentOf(LeafColors colors, float number, float cardRandom) {
    return 0.002F + 0.996F * mix(number, cardRandom, colors.cardShare);
}

// 1 on a leaf and 0 on its twig, which lets no light through.
RULE float leafShare(float translucency) {
    return smoothstep(0.02F, 0.2F, translucency);
}

RULE vec3 leafInSeason(Season season, LeafColors colors, vec3 summer, float number, float cardRandom) {
    float shade = 0.15F + 0.55F * brightnessOf(summer) / colors.brightness;
    float since = 1.15F * season.turned - momentOf(colors, number, cardRandom);
    float lateness = clamp(0.9F * since + 0.6F * season.fallen - 0.05F + 0.14F * sin(23.0F * number + 5.0F * cardRandom), 0.0F, 1.0F);
    vec3 green = mix(summer, colors.young * shade, season.fresh);
    return mix(green, mix(colors.early, colors.late, lateness) * shade, smoothstep(0.0F, 0.15F, since));
}

// A wet leaf is richer, but hardly darker or glossier: the sky's sheen would grey the crown, and read as frost.
RULE vec3 wetLeaf(Season season, vec3 color) {
    float grey = brightnessOf(color);
    return max(mix(vec3(grey, grey, grey), color, 1.0F + 0.45F * season.wet), color * 0.3F) * (1.0F - 0.15F * season.wet);
}

RULE vec3 wetBark(Season season, vec3 color) {
    return color * mix(vec3(1.0F, 1.0F, 1.0F), 0.3F + 0.45F * sqrt(color), season.wet);
}

RULE float wetRoughness(Season season, float roughness) {
    return mix(roughness, min(roughness, 0.3F), season.wet);
}

RULE vec3 snowColor() {
    return vec3(0.77F, 0.83F, 0.88F);
}

// Snow settles first on what faces up. `grain` is from -1 to 1, and frays the edge.
RULE float snowOnWood(Season season, float upward, float grain) {
    return smoothstep(0.0F, 0.1F, upward + 0.12F * grain - 1.13F + 1.0F * sqrt(season.snow));
}

// How open to the snow a card is, from 0 to about 1.
RULE float snowExposure(float upward, float sky) {
    return clamp(0.5F + 0.6F * upward, 0.0F, 1.0F) * (0.55F + 0.6F * sky);
}

// It lies on a card in patches, which spread as more falls.
RULE float snowOnLeaves(Season season, float exposure, vec2 uv) {
    vec2 ripple = abs(fract(vec2(7.0F * uv.x + 3.0F * uv.y, 8.0F * uv.y - 2.0F * uv.x)) - 0.5F);
    return smoothstep(0.0F, 0.12F, 1.15F * season.snow * exposure - 0.08F - ripple.x - ripple.y);
}

RULE float fruitMoment(float cardRandom) {
    return fract(61.0F * cardRandom);
}

// Against the ripe fruit's. Each sets at its own moment.
RULE float fruitSize(Season season, float cardRandom) {
    return sqrt(clamp((1.6F * season.fruit - 0.4F * fruitMoment(cardRandom)), 0.0F, 1.0F));
}

RULE float lastFruitDrops() {
    return 0.6F;
}

// Below 0 while the fruit hangs, and from 0 to 1 while it drops, lies and rots.
RULE float fruitDrop(Season season, float cardRandom) {
    return (season.fruitFallen - 0.001F - lastFruitDrops() * fruitMoment(cardRandom)) / 0.39F;
}

RULE vec3 fruitInSeason(Season season, vec3 ripe) {
    return mix(vec3(0.2F, 0.32F, 0.05F), ripe, smoothstep(0.55F, 1.0F, season.fruit));
}

// Lifespan's values, for parts of meshes.
const int leafLifespan = 1;
const int summerLifespan = 2;
const int blossomLifespan = 3;
const int fruitLifespan = 4;

// Against its full size; 0 while it is off the plant.
RULE float bodySize(Season season, int lifespan, float random) {
    if (lifespan == fruitLifespan) {
        return fruitDrop(season, random) < 0.0F ? fruitSize(season, random) : 0.0F;
    }
    float gone = lifespan == blossomLifespan ? 1.0F - season.blossom
               : lifespan == leafLifespan || lifespan == summerLifespan ? season.fallen : 0.0F;
    return 0.002F + 0.996F * random < gone ? 0.0F : 1.0F;
}

// `brightness` is that of the body's own summer colour, on average.
RULE vec3 bodyInSeason(Season season, LeafColors colors, int lifespan, float brightness, vec3 summer, float random) {
    colors.brightness = brightness;
    colors.cardShare = 1.0F;
    vec3 color = lifespan == leafLifespan ? leafInSeason(season, colors, summer, 0.0F, random)
               : lifespan == fruitLifespan ? fruitInSeason(season, summer) : summer;
    return wetLeaf(season, color);
}
