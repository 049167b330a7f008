// An impostor has an upright card for every 45 degrees, and a level one. `facing` is a card's normal and `eye` points
// from the foot to the camera, both in the tree's own space with +Y up.

RULE vec3 levelToward(vec3 eye) {
    return length(eye.xz) > 0.00001F ? normalize(vec3(eye.x, 0.0F, eye.z)) : vec3(0.0F, 0.0F, 1.0F);
}

// 1 for the upright card that best faces the eye, and for the level one from over 40 degrees up; otherwise 0.
RULE float cardShown(vec3 facing, vec3 eye) {
    // Rounding the bearing first leaves no angle with two cards or none. 0.3827 is the sine of 22.5 degrees.
    vec3 bearing = levelToward(eye);
    vec3 best = normalize(vec3(sign(bearing.x) * step(0.3827F, abs(bearing.x)), 0.0F,
                               sign(bearing.z) * step(0.3827F, abs(bearing.z))));
    return facing.y > 0.5F ? step(0.643F * length(eye), eye.y) : step(0.9F, dot(facing, best));
}

// The cards are stored narrower, so that together they cover the right area under a plain material. A card's pivot is the
// factor that undoes it.
RULE vec3 cardWidened(vec3 position, float pivot) {
    return position * vec3(pivot, 1.0F, pivot);
}

// Turns a position, normal or tangent of an upright card about Y, so that the card faces the eye.
RULE vec3 cardTurned(vec3 v, vec3 facing, vec3 eye) {
    vec3 bearing = levelToward(eye);
    float c = dot(facing, bearing);
    float s = facing.z * bearing.x - facing.x * bearing.z;
    return facing.y > 0.5F ? v : vec3(c * v.x + s * v.z, v.y, c * v.z - s * v.x);
}
