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
    // A bunch swells about its card's base, and so stays on the twig.
    Grown still = grown(mix(inAnchor, inPosition, drop < 1 ? fruitSize(frame.season, inWind.w) : 0));
    if (drop < 0) {
        return blownVertex(still, wind, foot);
    }
    // Its normal tells a vertex's height on the ball. It lies a while, and sinks as it rots.
    float radius = FOLIAGE(0).fruitRadius;
    float lying = radius * (1 + inNormal.y - 2.1 * smoothstep(0.8, 1, drop));
    float fall = min(drop * 40, 1);
    still.position.y = mix(still.position.y, lying, fall * fall);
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
