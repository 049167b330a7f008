// How a foliage card is drawn, in our shaders and the engines'. It keeps to what GLSL, Godot's language and HLSL share.

// 1, or 0 where a card is seen so nearly edge-on that it would streak. It goes in patches, which hide among its leaves.
// `ray` runs from the eye to the pixel, and `across` and `down` are its steps to the next ones. `footprints` is those
// steps' size in `uv`, which the slant stretches. A card that is a few pixels long cannot streak, and stays.
RULE float keptEdgeOn(float fade, vec3 ray, vec3 across, vec3 down, vec2 uv, vec2 footprints) {
    vec3 face = cross(across, down);
    float facing = abs(dot(face, ray)) / max(length(face) * length(ray), 1e-30F);
    float patches = 0.8F + 0.07F * sin(31.0F * uv.x + 3.0F * sin(23.0F * uv.y)) + 0.07F * sin(37.0F * uv.y);
    float nearness = 1.0F - smoothstep(0.004F, 0.01F, facing * max(footprints.x, footprints.y));
    return step(0.6F * fade * patches * nearness, facing);
}
