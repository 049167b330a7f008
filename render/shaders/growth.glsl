// The plant's vertex inputs, and their growth. core/plant/mesh/growth.cpp has the same rules.

#include "traits.glsl"

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inUv;
layout(location = 2) in vec3 inAnchor;
layout(location = 3) in uint inBranch;
layout(location = 4) in float inAlong;
layout(location = 5) in uvec2 inCard; // When it is shed; and a byte each for its traits and for its foliage.
layout(location = 6) in vec3 inNormal;
layout(location = 7) in vec4 inWind; // Sway, pivot, flutter, and the card's random number.

struct BranchState {
    vec3 tip;
    float reached;
    float birth;
    float duration;
    float alive;
    float wholeLength;
    vec3 shift;
    float scale;
};

layout(set = 0, binding = 4) readonly buffer Branches {
    BranchState branches[];
};

struct Grown {
    vec3 position;
    vec2 uv;
    float radius;
    vec4 wind;
};

const uint noBranch = 0xFFFFFFFFu;
const float unfurlingTime = 0.025;
const float witheringTime = 0.06;

Grown grown(vec3 mature) {
    const bool isFoliage = layer != woodLayer;
    vec3 offset = mature - inAnchor;
    if (frame.time >= 1 || (!isFoliage && (inBranch == noBranch || isWelded(inCard.y)))) {
        return Grown(mature, inUv, length(offset), inWind);
    }
    BranchState branch = BranchState(vec3(0), 0, 0, 0, 0, 0, vec3(0), 1);
    if (inBranch != noBranch) {
        branch = branches[inBranch];
    }
    bool rides = ridesTip(inCard.y);
    float passed = branch.birth + (rides ? 0 : branch.duration * inAlong);
    float since = max(frame.time - passed, 0);
    float timeLeft = max(1 - passed, 1e-5);
    float missing = max(inAlong - branch.reached, 0) * branch.wholeLength;
    vec4 wind = vec4(max(inWind.x - missing, 0), inWind.yzw);
    if (isFoliage) {
        float size = smoothstep(0, min(unfurlingTime, timeLeft), since) *
                     smoothstep(0, witheringTime, 2 * (inCard.x / 65535.0) - frame.time) * frame.cardScale;
        vec3 position = ((rides ? branch.tip : inAnchor) + offset * size) * branch.scale + branch.shift;
        return Grown(vec3(position.x, max(position.y, 0.002), position.z), inUv, 0, wind * vec4(1, 1, size, 1));
    }
    if (branch.reached < 1 && inAlong >= branch.reached) {
        return Grown(branch.tip, inUv + vec2(0, missing * frame.barkTilesPerMetre), 0, wind);
    }
    float slow = pow(clamp(since / timeLeft, 1e-30, 1), frame.thickeningLag);
    float girth = max(slow, min(frame.firstGirth * since / max(length(offset), 1e-6), 1)) *
                  clamp(4 * (branch.alive - inAlong), 0, 1);
    return Grown((inAnchor + offset * girth) * branch.scale + branch.shift, inUv, length(offset) * girth, wind);
}
