// Where a vertex is, from its plant's foot: grown, ripened and blown.

#include "growth.glsl"
#include "material_block.glsl"

// As `randomIn` and `FOLIAGE` read it.
float cardNumber() {
    return namesFoliage() ? min(inWind.w, 0.9999) + (inCard.y >> 8) : inWind.w;
}

Grown blownVertex(Grown vertex, Wind wind, vec3 foot) {
    // Only the scale figure is wood on no branch.
    if (weather && (layer != woodLayer || inBranch != noBranch)) {
        float lean = clamp(vertex.position.y / frame.height, 0, 1);
        vertex.position = blown(wind, foot, vertex.position, vertex.wind, lean);
    }
    return vertex;
}

Grown posedFruit(Wind wind, vec3 foot) {
    float drop = fruitDrop(frame.season, inWind.w);
    float size = fruitSize(frame.season, inWind.w) * (1 - smoothstep(0.8, 1, drop));
    vec3 stalk = inPosition + (vec3(0, 1, 0) - inNormal) * FOLIAGE(0).fruitRadius;
    Grown still = grown(mix(stalk, inPosition, size));
    if (drop < 0) {
        return blownVertex(still, wind, foot);
    }
    float fall = min(drop * 40, 1);
    float stalkHeight = grown(stalk).position.y;
    still.position.y -= fall * fall * max(stalkHeight - 2 * size * FOLIAGE(0).fruitRadius, 0);
    return still;
}

Grown posed(vec3 mature, Wind wind, vec3 foot) {
    if (isBaked) {
        float size = bodySizeAt(inWind.w);
        vec3 position = size == 1 ? mature : mix(inAnchor, mature, size);
        return blownVertex(Grown(position, inUv, distance(inPosition, inAnchor), inWind * vec4(1, 1, size, 1)), wind, foot);
    }
    if (layer == fruitLayer) {
        return posedFruit(wind, foot);
    }
    Grown vertex = blownVertex(grown(mature), wind, foot);
    if (layer == woodLayer) {
        vertex.uv.y /= material.tallness;
    }
    return vertex;
}
