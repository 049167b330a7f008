// From linear light to the colours of the picture.

vec3 srgbFromLinear(vec3 color) {
    return mix(color * 12.92, 1.055 * pow(color, vec3(1 / 2.4)) - 0.055, step(0.0031308, color));
}

// Leaves the mid tones as the artist chose them, and rolls highlights off toward white.
vec3 neutralToned(vec3 color) {
    const float knee = 0.65;
    float peak = max(max(color.r, color.g), max(color.b, knee));
    float rolled = 1 - (1 - knee) * (1 - knee) / (peak + 1 - 2 * knee);
    return mix(color * (rolled / peak), vec3(rolled), 1 - 1 / (0.25 * (peak - rolled) + 1));
}

// Exposed for leaves, which are dark. Each channel has its own shoulder, so what the sun strikes pales as on film.
vec3 cameraToned(vec3 color) {
    vec3 response = pow(mix(color, vec3(dot(color, vec3(0.25, 0.65, 0.1))), 0.08), vec3(1.3));
    return min(1.2 * response / (response + 0.42), 1);
}

vec4 toneMapped(vec3 color) {
    color = max(color, 0);
    return vec4(srgbFromLinear(frame.tone == cameraTone ? cameraToned(color) : neutralToned(color)), 1);
}
