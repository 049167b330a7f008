// Which texels of a card are there in this season.

layout(set = 1, binding = 2) uniform sampler2D cutOutMap; // As `cutOutChain` packs it.
layout(set = 1, binding = 3) uniform sampler2D summerMap; // The root of the colour, and the coverage.

#include "core/model/card_rules.glsl"

float burntAway = 0; // Set before the cut: the share of the leaves that fire has taken.
float leafMoment = 1; // Left by the cut.

bool isGone(float number, float ownNumber) {
    float gone = layer == flowerLayer ? 1 - frame.season.blossom : FOLIAGE(ownNumber).season.fallen;
    leafMoment = momentOf(FOLIAGE(ownNumber).colors, number, randomIn(ownNumber));
    return paintsSeason && leafMoment < max(gone, burntAway);
}

float cardAlpha(vec2 uv, float bias, float ownNumber) {
    if (isBaked || layer >= fallingLeafLayer) {
        leafMoment = ownNumber;
        return ownNumber < burntAway ? 0 : texture(colorMap, uv, bias).a;
    }
    if (isDrySummer) {
        return texture(summerMap, uv, bias).a;
    }
    vec3 texel = texture(cutOutMap, uv, bias).rgb;
    return isGone(texel.b, ownNumber) ? texel.g : texel.r;
}

float edgeOnAlpha(vec2 uv, vec3 fromEye) {
    return !fadesEdgeOn ? 1 : keptEdgeOn(material.edgeFade, fromEye, dFdx(fromEye), dFdy(fromEye), uv, fwidth(uv));
}
