// Leaves and flowers in the air. It follows posing.glsl, whose inputs are those of render/scene/falling.cpp.

struct Falling {
    vec3 position;
    vec3 normal;
    vec3 tangent;
    vec4 tintAndSky;
    float random;
};

const float restingTime = 5;

vec3 turnedAbout(vec3 vector, vec3 axis, float angle) {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
}

// Each leaf falls, lies, fades and starts again, as a function of the time alone. All is in the plant's own space.
Falling falling(Wind wind, float seconds, vec3 eye) {
    vec4 source = vec4(inAnchor, inWind.w);
    const bool isLeaf = layer == fallingLeafLayer;
    vec4 chance = fract(source.w * vec4(173.31, 291.77, 419.13, 613.49));
    float flight = source.y / mix(0.8, 1.4, chance.x);
    float life = flight + restingTime;
    float age = fract(seconds / life + chance.y) * life;
    float flown = min(age, flight);

    float swing = flown * mix(2.0, 3.5, chance.z) + 6.28 * chance.w;
    vec3 heading = vec3(sin(6.28 * chance.z), 0, cos(6.28 * chance.z));
    vec3 centre = source.xyz + wind.toward * (2.5 * wind.strength * flown * flown / (flown + 1)) +
                  heading * (0.3 * sin(swing) * min(flown, 1));
    centre.y = source.y * (1 - flown / flight) + 0.004 + 0.01 * chance.x;

    // It tumbles about an axis of its own, and the angle runs out as it lands, so that it lies flat.
    vec3 axis = normalize(vec3(chance.w, 0.4 * chance.x, chance.y) - vec3(0.5, 0.2, 0.5) + 1e-3);
    float angle = (flight - flown) * mix(2.5, 6.0, chance.y);
    vec3 tangent = turnedAbout(heading, axis, angle);
    vec3 normal = turnedAbout(vec3(0, 1, 0), axis, angle);

    float size = clamp(12 * ((isLeaf ? FOLIAGE(0).shedding.x : FOLIAGE(0).shedding.y) - source.w), 0, 1) * min(4 * age, 1) *
                 min(life - age, 1) * (1 - smoothstep(70, 90, distance(centre, eye)));
    vec2 offset = (inUv - 0.5) * size * (isLeaf ? FOLIAGE(0).looseSizes.xy : FOLIAGE(0).looseSizes.zw);
    vec3 position = centre + tangent * offset.x - cross(normal, tangent) * offset.y;
    normal = normalize(normal * sign(dot(normal, eye - centre) + 1e-6) + vec3(0, 0.6, 0));
    return Falling(position, normal, tangent, vec4(vec3(mix(0.75, 1, chance.z)), 0.9), chance.w);
}
