// Where a vertex of the plant in the viewport is now.

#include "core/lod/impostor_rules.glsl"
#include "placement.glsl"
#include "posing.glsl"

// From an impostor's middle.
vec3 towardViewer() {
    return fromSun ? frame.towardSun : normalize(frame.eye - placement.foot - inPosition);
}

// An impostor's billboard opens toward the viewer, and its crossed cards shrink to nothing.
Grown opened() {
    vec2 cell = impostorCell(towardViewer());
    vec2 corner = 2 * inUv - 1;
    vec3 position = inWind.x > 0 ? inPosition + billboardOffset(towardViewer(), cell, corner, inWind.xy) : vec3(0);
    return Grown(position, impostorUv(cell, corner), 0, vec4(0, 0, 0, inWind.w));
}

Grown placed() {
    vec3 foot = isBaked ? placement.foot : vec3(0);
    Grown vertex = layer == impostorLayer ? blownVertex(opened(), frame.wind, foot) : posed(inPosition, frame.wind, foot);
    vertex.position += foot;
    return vertex;
}
