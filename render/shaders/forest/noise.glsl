float cellNumber(ivec2 cell) {
    uint bits = uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x85EBCA77u;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    return float((bits ^ (bits >> 13)) & 0xFFFFu) / 65535;
}

// Value noise from 0 to 1, and its slope.
vec3 smoothNoise(vec2 place) {
    ivec2 cell = ivec2(floor(place));
    vec2 t = fract(place);
    vec2 eased = t * t * (3 - 2 * t);
    vec2 near = vec2(cellNumber(cell), cellNumber(cell + ivec2(1, 0)));
    vec2 far = vec2(cellNumber(cell + ivec2(0, 1)), cellNumber(cell + 1));
    vec2 sides = mix(near, far, eased.y);
    return vec3(mix(sides.x, sides.y, eased.x), 6 * t * (1 - t) * vec2(sides.y - sides.x, mix(far.x - near.x, far.y - near.y, eased.x)));
}
