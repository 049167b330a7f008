// Where a vertex is now: grown, ripened and blown.

#include "growth.glsl"

Grown blownVertex(Grown vertex) {
    // Only the scale figure is wood on no branch.
    if (weather && (layer != woodLayer || inBranch != noBranch)) {
        float lean = clamp(vertex.position.y / frame.height, 0, 1);
        vertex.position = blown(frame.wind, vec3(0), vertex.position, vertex.wind, lean);
    }
    return vertex;
}

Grown placedFruit() {
    float drop = fruitDrop(frame.season, inWind.w);
    float size = fruitSize(frame.season, inWind.w) * (1 - smoothstep(0.8, 1, drop));
    vec3 stalk = inPosition + (vec3(0, 1, 0) - inNormal) * frame.fruitRadius;
    Grown still = grown(mix(stalk, inPosition, size));
    if (drop < 0) {
        return blownVertex(still);
    }
    float fall = min(drop * 40, 1);
    float stalkHeight = grown(stalk).position.y;
    still.position.y -= fall * fall * max(stalkHeight - 2 * size * frame.fruitRadius, 0);
    return still;
}

// Of an impostor's cards, the one that best faces the viewer turns to face it fully, and the others shrink to nothing.
vec3 facingViewer() {
    vec3 toViewer = fromSun ? frame.towardSun : normalize(frame.eye - placement.foot - vec3(0, frame.height / 2, 0));
    if (inNormal.y > 0.5) {
        return toViewer.y > 0.64 ? inPosition * vec3(inWind.y, 1, inWind.y) : vec3(0);
    }
    vec2 heading = normalize(toViewer.xz + vec2(1e-4, 0));
    if (dot(heading, inNormal.xz) < cos(pi / 8)) {
        return vec3(0);
    }
    float across = (inPosition.x * inNormal.z - inPosition.z * inNormal.x) * inWind.y; // It is stored narrower.
    return vec3(heading.y * across, inPosition.y, -heading.x * across);
}

Grown placed() {
    if (isBaked) {
        vec3 position = layer == impostorLayer ? facingViewer() : inPosition;
        position = weather ? blown(frame.wind, placement.foot, position, inWind, clamp(position.y / frame.height, 0, 1)) : position;
        return Grown(placement.foot + position, inUv, distance(inPosition, inAnchor), inWind);
    }
    return layer == fruitLayer ? placedFruit() : blownVertex(grown(inPosition));
}
