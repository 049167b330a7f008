// What fire does to a texel, for the shaders and for the exporter's baking. `burn` is the char at the plant's foot, from
// 0 to 1, and `height` is a share of the plant's own.

// The share of the leaves that are gone. They go by the same moments as in autumn.
RULE float leavesBurnt(float burn, float height) {
    return clamp(1.9F * burn - 0.45F - 0.35F * height, 0.0F, 1.0F);
}

RULE vec3 charcoalColor() {
    return vec3(0.016F, 0.015F, 0.015F);
}

// Leaves brown ahead of the flames, and the twigs that they leave are black.
RULE vec3 scorched(vec3 color, float burn, float height) {
    vec3 brown = vec3(1.15F, 0.5F, 0.15F) * (0.015F + 0.7F * dot(color, vec3(0.3F, 0.6F, 0.1F)));
    return mix(mix(color, brown, smoothstep(0.03F, 0.3F, burn - 0.15F * height)), charcoalColor(),
               smoothstep(0.35F, 1.0F, leavesBurnt(burn, height)));
}

// The share of the plant's height up to which its wood is charred.
RULE float charLine(float burn) {
    return 1.25F * burn * burn - 0.02F;
}

// Charcoal splits into blocks: 1 in a seam between them, and 0 on one. It tiles with the bark.
RULE float charSeam(vec2 uv) {
    float across = 11.0F * uv.x + 0.22F * sin(25.13274F * uv.y + 2.0F * sin(18.84956F * uv.x)) + 0.1F * sin(81.68141F * uv.y);
    float column = fract((across - fract(across) + 0.5F) / 11.0F);
    float along = 13.0F * uv.y + 3.7F * sin(91.0F * column) + 0.3F * sin(31.41593F * uv.y + 57.0F * column) + 0.12F * sin(106.81415F * uv.x);
    return smoothstep(0.36F, 0.48F, max(abs(fract(across) - 0.5F), abs(fract(along) - 0.5F)));
}

// Ash greys the ridges of the bark that was.
RULE vec3 charredBark(vec3 bark, float seam) {
    return (charcoalColor() + 0.13F * dot(bark, vec3(0.3F, 0.6F, 0.1F))) * (1.0F - 0.85F * seam);
}
