#pragma once

#include "core/base/math.h"
#include "core/model/mesh.h"
#include "core/plant/spec/plant_spec.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace coppice {

constexpr float never = std::numeric_limits<float>::infinity();

/// A point on a branch's axis, with a frame that does not twist along the branch.
struct Node {
    Vec3 position;
    float radius;
    Vec3 tangent;
    Vec3 side;
};

/// Where a point on a branch would be had no hand lengthened or drawn it. Its children take their room and their light
/// from there, so that a limb led out of the crown is clothed like one inside.
struct RestPlace {
    Vec3 shiftAtBase{0};
    Vec3 shiftAtTip{0};
    float scale = 1; ///< Of the crown that it carries.

    [[nodiscard]] RestPlace at(float share) const {
        const Vec3 shift = lerp(shiftAtBase, shiftAtTip, share);
        return {shift, shift, scale};
    }
    [[nodiscard]] Vec3 of(const Vec3& point) const { return point / scale + shiftAtBase; }
};

/// A branch that a hand has regrown or added takes light but casts no shade, and the one that it replaces casts its
/// shade until all has grown. So an edit never disturbs the rest of the plant.
enum class Standing : std::uint8_t { Own, Guest, Replaced };

struct Branch {
    std::uint32_t part = 0;
    std::uint32_t parent = noBranch;
    std::uint32_t slot = 0;  ///< Its number on its parent, which no change of density alters.
    bool isFork = false;     ///< The second arm of a fork, whose parent is of the same part.
    std::uint64_t place = 0; ///< A hash of the slots from the ground to here. It holds no seed.
    std::uint32_t firstNode = 0;
    std::uint32_t nodeCount = 0; ///< At least two, evenly spaced.
    float onParent = 0;          ///< From 0 at the parent's base to 1 at its tip.
    float length = 0;
    float forkedAt = 0; ///< A fork's arm stands for its part's whole path from this share on.
    float endsAt = 1;   ///< Below 1 where it stops short of that path's end: it is broken, or forks evenly.
    bool isBroken = false;
    bool isSawn = false;
    bool isDead = false;   ///< Shade has starved it, and it carries nothing.
    bool clings = false;   ///< It is a vine or a root, or grows from one.
    bool isSprout = false; ///< It has no parent, and stands on a model in place of the ground.
    Standing standing = Standing::Own;
    float kept = 1; ///< The share of its grown length that cuts have left. Edits name places by shares of that length.
    std::uint32_t reroll = 0; ///< Salts its random streams and those of all that it carries.
    RestPlace rest;
    float girth = 1;      ///< Multiplies the radius that the load gives.
    float thickening = 1; ///< The share of that which hand edits gave.
    float birth = 0;      ///< Times run from 0 at the seed to 1 for the mature plant.
    float duration = 1;   ///< From its birth until it has its whole length.
    float shed = never;   ///< Only a branch of the plant's youth has one.

    /// The length of the whole path that it is a stretch of.
    [[nodiscard]] float wholeLength() const { return length / (endsAt - forkedAt); }
    [[nodiscard]] float timeAt(float share) const { return birth + duration * share; }
};

/// A leafy twig, drawn as one textured polygon whose base is on the wood.
struct Card {
    Vec3 anchor;
    Vec3 direction;
    Vec3 facing;
    float scale;
    float random; ///< In [0, 1).
    float onBranch;
    std::uint32_t branch;
    std::uint32_t part;
    float arch = 0; ///< Radians.
    float shed = never;
    bool rides = false;       ///< It stays on the tip while its branch grows.
    bool isClipped = false;   ///< It lies in the surface of a volume or a support, and faces out of it.
    std::uint8_t foliage = 0; ///< Which of the plant's it wears.
};

struct Skeleton {
    std::vector<Branch> branches; ///< Parents come first, and those that are shed last.
    std::vector<Node> nodes;
    std::vector<Card> cards;
    std::vector<std::uint32_t> lostEdits; ///< The numbers of the edits that are on but whose branch is gone.

    [[nodiscard]] std::span<const Node> nodesOf(const Branch& branch) const {
        return std::span(nodes).subspan(branch.firstNode, branch.nodeCount);
    }
};

/// The node before `share` of an axis's length, and how far that is toward the next.
inline std::pair<const Node*, float> segmentAt(std::span<const Node> nodes, float share) {
    const float place = saturate(share) * static_cast<float>(nodes.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(static_cast<int>(place)), nodes.size() - 2);
    return {&nodes[index], place - static_cast<float>(static_cast<int>(index))};
}

/// The axis at `share` of its length. Wood, children and cards all sample it here, so nothing floats.
inline Node sampleAxis(std::span<const Node> nodes, float share) {
    const auto [ends, t] = segmentAt(nodes, share);
    const Node& from = ends[0];
    const Node& to = ends[1];
    const Vec3 tangent = unitOr(lerp(from.tangent, to.tangent, t), from.tangent);
    return {lerp(from.position, to.position, t), lerp(from.radius, to.radius, t), tangent,
            perpendicular(lerp(from.side, to.side, t), tangent)};
}

/// A name that lasts through edits, such as `trunk:0/:1/limbs:4`: the fifth limb on the second fork of the trunk.
std::string branchId(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t branch);

} // namespace coppice
