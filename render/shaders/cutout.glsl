// Which texels of a card are there in this season.

layout(set = 1, binding = 2) uniform sampler2D cutOutMap; // As `cutOutChain` packs it.

bool isGone(float number, float cardRandom) {
    float gone = layer == flowerLayer ? 1 - frame.season.blossom : frame.season.fallen;
    return weather && momentOf(frame.leafColors, number, cardRandom) < gone;
}

float cardAlpha(vec2 uv, float bias, float cardRandom) {
    if (isBaked) {
        return texture(colorMap, uv, bias).a;
    }
    vec3 texel = texture(cutOutMap, uv, bias).rgb;
    return isGone(texel.b, cardRandom) ? texel.g : texel.r;
}
