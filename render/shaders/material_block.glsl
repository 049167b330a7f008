// What a material is, beside its images. render/scene/gpu_material.cpp has the same layout.
layout(set = 1, binding = 4) uniform Material {
    vec3 oldAtJoin; // These three are of a bark.
    float tallness;
    vec3 youngAtJoin;
    float brightness; // Of a body, as is the lifespan.
    vec3 emission;
    int foliage;
    int lifespan;
    float isBody;
    float isSheet;
    float isPetal;
    float opacity;
    float takesTint; // A forest's, if it is baked. A grown plant's wood, flowers and fruit do not.
    float edgeFade;
} material;

// Cards of several foliages share a draw, so each adds its foliage's number to its random one.
bool namesFoliage() {
    return mixesFoliages && (layer == leafLayer || layer == flowerLayer);
}

float randomIn(float ownNumber) {
    return namesFoliage() ? fract(ownNumber) : ownNumber;
}

// With one foliage the index is a constant, which a software device reads once and not for each pixel.
#define FOLIAGE(ownNumber) frame.foliages[namesFoliage() ? int(ownNumber) : (mixesFoliages ? material.foliage : 0)]

float bodySizeAt(float random) {
    return weather ? bodySize(FOLIAGE(0).season, material.lifespan, random) : 1;
}
