#pragma once

#include "core/plant/grow/buds.h"
#include "core/plant/grow/crown_envelope.h"
#include "core/plant/grow/edit_index.h"

namespace coppice {

class NodeTally;

/// A bud that has been given its length.
struct Shoot {
    Bud bud;
    float length = 0; ///< 0 if shade has starved it.
    Vec3 towardLight{0};
    bool isDead = false;
};

/// Branches whose nodes, and whose forks' parents, are counted from the start of this batch.
struct BranchBatch {
    std::vector<Branch> branches = {};
    std::vector<Node> nodes = {};
    NodeTally* tally = nullptr; ///< Shared by a plant's batches. Without one, nothing stops the growth.
    std::size_t reported = 0;

    /// Adds the new nodes to the tally.
    void report();
    /// Reports now and then, and tells whether the tally is past its limit.
    [[nodiscard]] bool mustStop();
};

/// Gives each node a tangent, and carries the side vector along, turning it by `twist` in all.
void fitFrames(std::span<Node> nodes, float twist);

/// The share of its length that pruning leaves of a branch. One that is to regrow keeps a knuckle to do it from.
inline float stubShare(const HandEdit& prune) {
    return prune.regrows ? std::max(prune.at, 0.08F) : prune.at;
}

/// Grows the paths of one part.
class PathGrower {
public:
    /// The arguments must outlive the grower.
    PathGrower(const PlantSpec& plant, const Part& part, std::uint32_t partIndex, const EditIndex* edits = nullptr);

    /// The length that the bud would reach in full light.
    [[nodiscard]] float lengthFor(const Bud& bud) const;
    [[nodiscard]] int segmentsFor(float length) const;
    /// The branches that one shoot becomes, on average.
    [[nodiscard]] double armsPerShoot() const;

    /// Appends the shoot's branch and then the arms of its forks, or as many as come before the batch must stop.
    void grow(const Shoot& shoot, BranchBatch& batch) const;

private:
    struct Arm;
    struct Plan;

    [[nodiscard]] Plan planOf(const Arm& arm) const;
    void planForks(const Arm& arm, Plan& plan) const;
    /// Appends the arm's nodes, aims its forks, and returns its girth.
    float trace(const Arm& arm, Plan& plan, std::vector<Node>& nodes) const;
    /// Grows the arm as its edits have it.
    void growEdited(const Arm& arm, BranchBatch& batch) const;
    void growArm(const Arm& arm, BranchBatch& batch) const;
    [[nodiscard]] Arm forkOf(const Arm& arm, std::uint32_t own, const Branch& branch, std::uint32_t slot,
                             float onParent) const;
    /// New arms from the cut, into the gap that pruning leaves.
    void regrow(const Arm& arm, std::uint32_t own, float cutAt, BranchBatch& batch) const;
    [[nodiscard]] float fitted(const RestPlace& rest, const Vec3& origin, const Vec3& direction, float length) const;
    [[nodiscard]] float reach(const RestPlace& rest, const Vec3& origin, const Vec3& direction) const;
    [[nodiscard]] Vec3 keepAboveFloor(const Vec3& position, const Vec3& direction, float step) const;

    const Part& m_part;
    std::uint32_t m_partIndex;
    CrownEnvelope m_crown;
    float m_plantHeight;
    const EditIndex* m_edits;
};

} // namespace coppice
