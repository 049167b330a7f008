// One plant of a forest. `ForestInstance` in render/scene/instances.h has the same layout.

struct Instance {
    vec3 foot;
    float scale;
    vec4 turn; // A quaternion.
    vec3 tint;
    int sway;
    int prototype;
    float rank;
    vec2 shade; // The sky that other crowns hide from its foot and from its top.
};

Instance unpacked(uvec4 place, uvec4 rest) {
    vec4 bytes = unpackUnorm4x8(rest.w);
    return Instance(uintBitsToFloat(place.xyz), uintBitsToFloat(place.w), vec4(unpackSnorm2x16(rest.x), unpackSnorm2x16(rest.y)),
                    unpackUnorm4x8(rest.z).rgb, int(rest.z >> 24), int(rest.w & 0xFFu), bytes.y, bytes.zw);
}

vec3 turned(vec4 turn, vec3 vector) {
    return vector + 2 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

vec3 turnedBack(vec4 turn, vec3 vector) {
    return turned(vec4(-turn.xyz, turn.w), vector);
}

float extentOf(Instance plant, Prototype prototype) {
    return plant.scale * max(prototype.height, 1.6 * prototype.radius);
}

// Each plant changes LOD at a distance of its own, so that there is no ring at which all do.
float pixelsOf(Instance plant, Prototype prototype) {
    vec3 middle = plant.foot + vec3(0, plant.scale * prototype.height / 2, 0);
    return extentOf(plant, prototype) * prototype.detail * scene.pixelsPerRadian * (0.85 + 0.3 * plant.rank) / max(distance(middle, scene.eye), 0.01);
}

// The share of its samples that a plant of `pixels` gives to the LODs that are finer than `size`.
float shareAbove(float size, float pixels) {
    return clamp((pixels / size - 1) / 0.1 + 0.5, 0, 1);
}

// `height` is a share of the plant's own.
float skyLeft(Instance plant, float height) {
    return 1 - mix(plant.shade.x, plant.shade.y, clamp(height * height, 0, 1));
}
