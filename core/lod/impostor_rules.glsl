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

// One of the three cells that were drawn from around `eye`. Each takes its share of the `chance`s around 0.5, so a
// different one in each pixel blends them, and keeps their coverage. Up to 5 degrees above the horizon they are on it,
// since higher views hide the trunk.
RULE vec2 impostorCell(vec3 eye, float chance) {
    float last = impostorViewsAcross() - 1.0F;
    float sum = max(abs(eye.x) + max(eye.y - 0.09F, 0.0F) + abs(eye.z), 0.00001F);
    vec2 place = (vec2(eye.x + eye.z, eye.z - eye.x) / sum + 1.0F) * (0.5F * last);
    return clamp(floor(place + chance), 0.0F, last);
}

// Noise of about a pixel, which keeps its `place` on a surface. `footprint` is a pixel's share of that.
RULE float pixelChance(vec2 place, float footprint) {
    vec2 grain = floor(place * exp2(ceil(-log2(max(footprint, 0.0005F)))));
    return fract(52.9829189F * fract(dot(grain, vec2(0.06711056F, 0.00583715F))));
}

// For `impostorCell`. It leaves the views pure for some way around their own directions.
RULE float impostorChance(vec2 corner, float footprint) {
    return 0.2F + 0.6F * pixelChance(vec2(corner.y, corner.x) + 1.0F, footprint);
}

RULE vec2 impostorUv(vec2 cell, vec2 corner) {
    return (cell + 0.5F + 0.5F * clamp(corner, -0.99F, 0.99F)) / impostorViewsAcross();
}

// The right of the view from `toward`. Its up is `cross(toward, right)`.
RULE vec3 impostorRight(vec3 toward) {
    vec3 level = levelToward(toward);
    return vec3(level.z, 0.0F, -level.x);
}

// Half the width, height and depth of that view, with a margin so that mip levels keep the cells apart.
RULE vec3 impostorReach(vec3 toward, vec2 size) {
    float level = sqrt(max(1.0F - toward.y * toward.y, 0.0F));
    return 1.05F * vec3(size.x, size.y * level + size.x * abs(toward.y), size.y * abs(toward.y) + size.x * level);
}

// From the cylinder's middle to a point of the billboard that faces the unit vector `eye`. Over a low, wide plant its
// foot comes forward along the eye's ray, or the ground would hide the near half.
RULE vec3 billboardOffset(vec3 eye, vec2 corner, vec2 size) {
    vec3 right = impostorRight(eye);
    vec3 reach = impostorReach(eye, size);
    float forward = size.x * sqrt(max(1.0F - eye.y * eye.y, 0.0F)) * smoothstep(1.5F, 2.0F, size.x / size.y) *
                    smoothstep(0.0F, 0.1F, eye.y);
    return right * (corner.x * reach.x) + (eye * forward - cross(eye, right) * reach.y) * corner.y;
}

// Where the eye's ray through that point runs in a cell's view. At the depth d, from -1 at the back to 1 at the front,
// it meets the view's corner `xy + d * zw`.
RULE vec4 impostorRay(vec3 eye, vec3 offset, vec2 cell, vec2 size) {
    vec3 toward = impostorDirection(cell);
    vec3 right = impostorRight(toward);
    vec3 down = cross(right, toward);
    vec3 reach = impostorReach(toward, size);
    vec3 along = eye / max(dot(eye, toward), 0.3F);
    vec3 onPlane = offset - along * dot(offset, toward);
    return vec4(dot(onPlane, right) / reach.x, dot(onPlane, down) / reach.y, dot(along, right) * reach.z / reach.x,
                dot(along, down) * reach.z / reach.y);
}

// The cell's texel on that ray at a stored `depth`, from 0 to 1. The depth at 0.5, blurred, gives the one to show.
RULE vec2 impostorUvAt(vec2 cell, vec4 ray, float depth) {
    return impostorUv(cell, vec2(ray.x, ray.y) + vec2(ray.z, ray.w) * (2.0F * depth - 1.0F));
}

// How far a texel of that depth lies from the billboard, toward the eye.
RULE float impostorLift(vec3 eye, vec3 offset, vec2 cell, vec2 size, float depth) {
    vec3 toward = impostorDirection(cell);
    return ((2.0F * depth - 1.0F) * impostorReach(toward, size).z - dot(offset, toward)) / max(dot(eye, toward), 0.3F);
}

// A normal that is stored for a cell's view, in the plant's space.
RULE vec3 impostorNormal(vec2 cell, vec3 stored) {
    vec3 toward = impostorDirection(cell);
    vec3 right = impostorRight(toward);
    return normalize(right * stored.x + cross(toward, right) * stored.y + toward * (stored.z + 0.001F));
}

// How far behind its depth a texel casts its shadow. The views are coarse, and would otherwise shade each other.
RULE float impostorShadowBias(vec2 size) {
    return 0.03F * max(size.x, size.y);
}
