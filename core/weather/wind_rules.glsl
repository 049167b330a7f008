// How wind moves a vertex. The viewport, the tests and every engine's shader compile this same text, so it keeps to
// what GLSL, HLSL and C++ with glm share. Lengths are metres, and +Y is up.

struct Wind {
    vec3 toward; // Level, and of unit length.
    float strength;
    float clock; // Seconds, times the wind's speed.
    float turbulence;
    float gusts;
    float front; // How much stronger the wind is in a gust front.
    float frontPeriod;
    float lean; // These four are the species' response.
    float sway;
    float flutter;
    float pace;
};

// What a forest's rotation per force and restitution multiply a species' lean and pace by. Their defaults give 1.
RULE vec2 windAnswer(float rotationPerForce, float restitution) {
    return vec2(min(rotationPerForce / 5.0F, 8.0F), (4.0F + 9.0F * clamp(restitution, 0.0F, 1.0F)) / 8.5F);
}

// Gusts and fronts travel downwind, so that neighbours meet them one after the other.
RULE float windForce(Wind wind, vec3 place) {
    float t = wind.clock - dot(place, wind.toward) / 12.0F;
    float gust = 0.6F * sin(0.53F * t) + 0.4F * sin(1.31F * t);
    float fromFront = abs(fract(t / wind.frontPeriod) - 0.5F) * wind.frontPeriod;
    return wind.strength * (1.0F + 0.7F * wind.gusts * gust + wind.front * (1.0F - smoothstep(0.0F, 1.6F, fromFront)));
}

// The whole plant bows from its foot. `lean` is the vertex's share of the plant's height.
RULE vec3 trunkLean(Wind wind, vec3 foot, float height, float lean) {
    float t = wind.clock * wind.pace + 0.37F * foot.x + 0.61F * foot.z;
    vec3 across = vec3(wind.toward.z, 0.0F, -wind.toward.x);
    vec3 slope = (wind.toward * (0.7F + 0.3F * sin(1.3F * t)) + across * (0.4F * wind.turbulence * sin(0.83F * t + 1.0F))) *
                 (0.06F * wind.lean * lean * windForce(wind, foot));
    // The top sinks as it goes over, so the trunk keeps its length.
    return (slope - vec3(0.0F, 0.67F * dot(slope, slope), 0.0F)) * height;
}

// A limb turns about its base, `pivot` up the trunk, and bends more the farther a vertex is along its wood.
RULE vec3 limbSway(Wind wind, vec3 position, float force, float sway, float pivot) {
    vec3 arm = position - vec3(0.0F, pivot, 0.0F);
    // A strand may hang back down past its own pivot, where the direction would turn too quickly.
    arm = arm / sqrt(dot(arm, arm) + 0.2F * sway * sway + 0.0001F);
    float phase = 97.0F * pivot;
    float t = wind.clock * wind.pace * (2.3F + 0.5F * sin(phase)) + 3.0F * phase - 0.14F * sway;
    float eddy = sin(1.7F * t + 0.3F * (position.x + position.z) + 0.15F * position.y);
    vec3 push = wind.toward * (0.55F + 0.6F * sin(t)) + vec3(0.0F, 0.55F * sin(0.8F * t + 2.0F), 0.0F) +
                vec3(wind.toward.z, 0.6F, -wind.toward.x) * (0.35F * wind.turbulence * eddy);
    vec3 swing = (push - arm * dot(push, arm)) * (0.075F * wind.sway * force * sway * sway / (sway + 2.0F));
    // What hangs near the ground swings along it.
    return vec3(swing.x, swing.y * max(position.y, 0.0F) / (abs(position.y) + 0.6F * sway + 0.01F), swing.z);
}

// A card swings on its base. `flutter` is how far the vertex lies along it, and `random` is the card's own number.
RULE vec3 leafFlutter(Wind wind, float force, float flutter, float random) {
    float t = wind.clock * sqrt(wind.pace) * (7.0F + 4.0F * random) + 431.0F * random;
    vec3 swing = wind.toward * (0.7F + 0.5F * sin(t)) + vec3(0.0F, 0.6F * sin(0.73F * t + 1.0F), 0.0F) +
                 vec3(wind.toward.z, 0.0F, -wind.toward.x) * ((0.25F + 0.5F * wind.turbulence) * sin(1.37F * t));
    float angle = 0.24F * wind.flutter * force;
    return swing * (flutter * angle / (1.0F + angle));
}

// `position` is from the plant's foot, and `foot` is where that stands in the world. `weights` holds the vertex's sway,
// pivot, flutter and random number.
RULE vec3 blown(Wind wind, vec3 foot, vec3 position, vec4 weights, float lean) {
    float force = windForce(wind, foot + position);
    vec3 moved = position + trunkLean(wind, foot, max(position.y, 0.0F), lean) +
                 limbSway(wind, position, force, weights.x, weights.y) + leafFlutter(wind, force, weights.z, weights.w);
    return vec3(moved.x, max(moved.y, min(position.y, 0.002F)), moved.z);
}
