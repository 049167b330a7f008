// The vertex inputs of wood and foliage, and their growth. core/mesh/growth.cpp has the same rules.
layout(constant_id = 3) const bool isFoliage = false;

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec2 inUv;
layout(location = 2) in vec3 inAnchor;
layout(location = 3) in uint inBranch;
layout(location = 4) in float inAlong;
layout(location = 5) in vec2 inShedAndRides;

struct BranchState {
    vec3 tip;
    float reached;
    float birth;
    float duration;
    float alive;
    float tiles;
};

layout(set = 0, binding = 4) readonly buffer Branches {
    BranchState branches[];
};

struct Grown {
    vec3 position;
    vec2 uv;
    float radius;
};

const uint noBranch = 0xFFFFFFFFu;
const float unfurlingTime = 0.025;
const float witheringTime = 0.06;

Grown grown() {
    vec3 offset = inPosition - inAnchor;
    if (frame.time >= 1 || (!isFoliage && inBranch == noBranch)) {
        return Grown(inPosition, inUv, length(offset));
    }
    BranchState branch = BranchState(vec3(0), 0, 0, 0, 0, 0);
    if (inBranch != noBranch) {
        branch = branches[inBranch];
    }
    bool rides = inShedAndRides.y > 0;
    float passed = branch.birth + (rides ? 0 : branch.duration * inAlong);
    float since = max(frame.time - passed, 0);
    float timeLeft = max(1 - passed, 1e-5);
    if (isFoliage) {
        float size = smoothstep(0, min(unfurlingTime, timeLeft), since) *
                     smoothstep(0, witheringTime, 2 * inShedAndRides.x - frame.time) * frame.cardScale;
        vec3 position = (rides ? branch.tip : inAnchor) + offset * size;
        return Grown(vec3(position.x, max(position.y, 0.002), position.z), inUv, 0);
    }
    if (branch.reached < 1 && inAlong >= branch.reached) {
        return Grown(branch.tip, inUv + vec2(0, (inAlong - branch.reached) * branch.tiles), 0);
    }
    float slow = pow(clamp(since / timeLeft, 1e-30, 1), frame.thickeningLag);
    float girth = max(slow, min(frame.firstGirth * since / max(length(offset), 1e-6), 1)) *
                  clamp(4 * (branch.alive - inAlong), 0, 1);
    return Grown(inAnchor + offset * girth, inUv, length(offset) * girth);
}
