// Noise for our forest's shaders, and for the terrain of the kits.

float cellNumber(ivec2 cell) {
    uint bits = uint(cell.x) * 2654435761u + uint(cell.y) * 2246822519u;
    bits = (bits ^ (bits >> 15u)) * 739982445u;
    return float((bits ^ (bits >> 13u)) & 65535u) / 65535.0;
}

// Value noise from 0 to 1, and its slope.
vec3 smoothNoise(vec2 place) {
    ivec2 cell = ivec2(floor(place));
    vec2 t = fract(place);
    vec2 eased = t * t * (3.0 - 2.0 * t);
    vec2 near = vec2(cellNumber(cell), cellNumber(cell + ivec2(1, 0)));
    vec2 far = vec2(cellNumber(cell + ivec2(0, 1)), cellNumber(cell + ivec2(1, 1)));
    vec2 sides = mix(near, far, eased.y);
    return vec3(mix(sides.x, sides.y, eased.x), 6.0 * t * (1.0 - t) * vec2(sides.y - sides.x, mix(far.x - near.x, far.y - near.y, eased.x)));
}
