// The water of a Coppice forest, in Godot 4. It is clear where it is shallow.
shader_type spatial;

uniform sampler2D bed : filter_linear, repeat_disable;
uniform vec3 lie; // The terrain's size along X and Z, and the water's level.
uniform bool is_inland = false; // The mesh of rivers and lakes has their depth in its U.

varying vec2 place;

void vertex() {
    place = VERTEX.xz / lie.xy + 0.5;
}

void fragment() {
    float depth = place == clamp(place, 0.0, 1.0) ? lie.z - texture(bed, place).r : 100.0;
    depth = is_inland ? 2.0 * UV.x : depth;
    ALBEDO = mix(is_inland ? vec3(0.03, 0.07, 0.06) : vec3(0.03, 0.2, 0.22), vec3(0.012, 0.05, 0.085), clamp(depth / 7.0, 0.0, 1.0));
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
    ALBEDO = pow(ALBEDO, vec3(1.0 / 2.2));
#endif
    ALPHA = 1.0 - exp(-0.6 * max(depth, 0.0));
    ROUGHNESS = 0.25;
    SPECULAR = 0.3;
}
