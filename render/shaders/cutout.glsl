// Which texels of a card are there in this season.

layout(set = 1, binding = 2) uniform sampler2D cutOutMap; // As `cutOutChain` packs it.

float burntAway = 0; // Set before the cut: the share of the leaves that fire has taken.
float leafMoment = 1; // Left by the cut.

bool isGone(float number, float cardRandom) {
    float gone = layer == flowerLayer ? 1 - frame.season.blossom : frame.season.fallen;
    leafMoment = momentOf(frame.leafColors, number, cardRandom);
    return weather && leafMoment < max(gone, burntAway);
}

float cardAlpha(vec2 uv, float bias, float cardRandom) {
    if (isBaked || layer >= fallingLeafLayer) {
        leafMoment = cardRandom;
        return cardRandom < burntAway ? 0 : texture(colorMap, uv, bias).a;
    }
    vec3 texel = texture(cutOutMap, uv, bias).rgb;
    return isGone(texel.b, cardRandom) ? texel.g : texel.r;
}
