// The layout of every impostor: a square of orthographic views, whose directions lie on half an octahedron. Its border
// is the horizon, and its middle cell looks straight down. The baker, both viewports and the engines' shaders all
// compile this text.
//
// Vectors are in the plant's own space, with +Y up. `size` is the radius and half the height of an upright cylinder
// that holds the plant. A `corner` runs from -1 at a view's top left to 1 at its bottom right.

RULE float impostorViewsAcross() {
    return 7.0F;
}

RULE vec3 levelToward(vec3 eye) {
    return abs(eye.x) + abs(eye.z) > 0.00001F ? normalize(vec3(eye.x, 0.0F, eye.z)) : vec3(0.0F, 0.0F, 1.0F);
}

// The unit vector toward the eye that a cell was drawn for.
RULE vec3 impostorDirection(vec2 cell) {
    float last = impostorViewsAcross() - 1.0F;
    float x = cell.x - cell.y;
    float z = cell.x + cell.y - last;
    return normalize(vec3(x, last - abs(x) - abs(z), z));
}

// The reverse: the cell that was drawn from nearest to `eye`. From below it is one on the horizon.
RULE vec2 impostorCell(vec3 eye) {
    float sum = max(abs(eye.x) + max(eye.y, 0.0F) + abs(eye.z), 0.00001F);
    return floor((vec2(eye.x + eye.z, eye.z - eye.x) / sum + 1.0F) * (0.5F * (impostorViewsAcross() - 1.0F)) + 0.5F);
}

RULE vec2 impostorUv(vec2 cell, vec2 corner) {
    return (cell + 0.5F + 0.5F * corner) / impostorViewsAcross();
}

// The right of the view from `toward`. Its up is `cross(toward, right)`.
RULE vec3 impostorRight(vec3 toward) {
    vec3 level = levelToward(toward);
    return vec3(level.z, 0.0F, -level.x);
}

// Half the width, height and depth of that view, with a margin so that mip levels keep the cells apart.
RULE vec3 impostorReach(vec3 toward, vec2 size) {
    float level = sqrt(max(1.0F - toward.y * toward.y, 0.0F));
    return 1.05F * vec3(size.x, size.y * level + size.x * toward.y, size.y * toward.y + size.x * level);
}

// The right of a billboard that faces the unit vector `eye`. Upright views keep the trunk upright. The one from above
// keeps its own bearing, or it would spin under a passing eye.
RULE vec3 billboardRight(vec3 eye, vec2 cell) {
    return impostorDirection(cell).y > 0.99F ? normalize(vec3(1.0F, 0.0F, 0.0F) - eye * eye.x) : impostorRight(eye);
}

// From the cylinder's middle to a corner of that billboard.
RULE vec3 billboardOffset(vec3 eye, vec2 cell, vec2 corner, vec2 size) {
    vec3 right = billboardRight(eye, cell);
    vec3 reach = impostorReach(impostorDirection(cell), size);
    return right * (corner.x * reach.x) - cross(eye, right) * (corner.y * reach.y);
}
