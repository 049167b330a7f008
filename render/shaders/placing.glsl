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
    vec3 offset = billboardOffset(towardViewer(), sign(inUv - 0.5), inWind.xy);
    return Grown(inWind.x > 0 ? inPosition + offset : vec3(0), inUv, 0, vec4(0));
}

Grown placed() {
    vec3 foot = isBaked ? placement.foot : vec3(0);
    Grown vertex = layer == impostorLayer ? blownVertex(opened(), frame.wind, foot) : posed(inPosition, frame.wind, foot);
    vertex.position += foot;
    return vertex;
}
