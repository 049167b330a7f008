// Where a vertex of the plant in the viewport is now.

#include "placement.glsl"
#include "posing.glsl"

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
    vec3 foot = isBaked ? placement.foot : vec3(0);
    Grown vertex = posed(layer == impostorLayer ? facingViewer() : inPosition, frame.wind, foot);
    vertex.position += foot;
    return vertex;
}
