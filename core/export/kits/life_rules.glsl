// How plants answer a game, in the kits for Godot and three.js. Places are in the world, and a bend is an angle in
// radians toward its own direction on the map. These are the values that a kit sets:
//   body      Its foot and its radius, which is 0 for none
//   trail     Where it was, and how many seconds ago
//   shake     Its middle on the map, its radius and its strength
//   swing     The way that it pushes, or 0 for outward, and the seconds since it began
//   seen      What the camera sees through to, and the radius that is clear there
//   physique  Rotation per force, restitution, the plant's height or 0, and its tint's reach: -1 for none of the material,
//             0 for its leaves, and 1 for all

// Undergrowth goes over as a body comes, and springs back along its trail as it does in play.
vec2 pushedBy(vec4 body, vec4 trail, vec3 foot, float height, vec4 physique) {
    vec2 back = trail.xz - body.xz;
    float behind = clamp(dot(foot.xz - body.xz, back) / max(dot(back, back), 0.000001), 0.0, 1.0);
    vec2 away = foot.xz - body.xz - back * behind;
    float force = 7.0 * (1.0 - smoothstep(0.2, body.w + 0.25 + min(0.8 * height, 1.2), length(away))) * step(0.001, body.w) *
                  (1.0 - smoothstep(2.0, 4.0, height)) * step(abs(body.y - foot.y), 1.5 + height);
    float liveliness = sqrt(clamp(physique.y, 0.0, 1.0));
    float phase = mix(4.0, 13.0, liveliness * liveliness) * behind * trail.w;
    float left = exp(-phase * mix(0.6, 0.15, liveliness)) * cos(phase * liveliness) * (1.0 - behind * behind);
    return away / max(length(away), 0.1) * (min(radians(physique.x * force), 1.22) * left);
}

// A bend, and how hard the crown rustles. A blast takes time to arrive, and a tall tree swings slowly and little.
vec3 shakenBy(vec4 shake, vec4 swing, vec3 foot, float height) {
    vec2 away = foot.xz - shake.xy;
    float time = max(swing.z - length(away) / 60.0, 0.0);
    float left = clamp(1.0 - swing.z / 3.5, 0.0, 1.0);
    float force = shake.w * left * left * (1.0 - smoothstep(0.0, shake.z + 0.001, length(away) - 0.5));
    vec2 way = dot(swing.xy, swing.xy) > 0.0 ? swing.xy : away + vec2(0.001, 0.0);
    float tall = max(height, 1.0);
    return vec3(normalize(way) * (0.17 * force / sqrt(tall) * sin(time * 22.0 / sqrt(tall + 2.0))), force * min(8.0 * time, 1.0));
}

// `position` is from the foot, and it and `bend` are along the plant's own axes. It curves over, and keeps its length.
vec3 stirred(vec3 position, vec3 bend, float rustle, float seconds, vec4 weights, float lean) {
    Wind wind = Wind(vec3(1.0, 0.0, 0.0), 1.0, 2.6 * seconds, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1.0);
    vec3 moved = position;
    if (rustle > 0.0) {
        moved += limbSway(wind, position, 0.55 * rustle, weights.x, weights.y) + leafFlutter(wind, 1.5 * rustle, weights.z, weights.w);
    }
    float angle = min(length(bend), 1.4) * sqrt(max(lean, 0.0));
    return moved + max(moved.y, 0.0) * (bend / max(length(bend), 0.000001) * sin(angle) + vec3(0.0, cos(angle) - 1.0, 0.0));
}

// The share of the pixels that go, inside the cone from the eye to what is seen.
float seenThrough(vec4 seen, vec3 eye, vec3 place) {
    vec3 sight = seen.xyz - eye;
    float along = dot(place - eye, sight) / max(dot(sight, sight), 0.000001);
    float aside = distance(place - eye, sight * along) / max(seen.w * mix(0.5, 1.0, along), 0.000001);
    return step(0.001, seen.w) * (1.0 - smoothstep(0.7, 1.1, aside)) * (1.0 - smoothstep(0.85, 0.97, along));
}

vec3 ownShade(vec3 tint, vec4 physique, float translucency) {
    return mix(vec3(1.0), tint, clamp(leafShare(translucency) + physique.w, 0.0, 1.0));
}
