#pragma once

#include "core/plant/grow/path_growth.h"
#include "core/plant/grow/support.h"

// Vines and roots. They and all that they carry grow last, on wood that already has its radii.
namespace coppice {

/// Whether the part or one that it grows from clings.
bool growsLast(const PlantSpec& plant, const Part& part);

class ClingGrower {
public:
    /// The arguments must outlive it.
    ClingGrower(const PlantSpec& plant, std::uint32_t partIndex, const Skeleton& skeleton, const Support& support,
                const EditIndex& edits);

    void grow(const Shoot& shoot, BranchBatch& batch) const;

private:
    const PlantSpec& m_plant;
    const Part& m_part;
    std::uint32_t m_partIndex;
    const Skeleton& m_skeleton;
    const Support& m_support;
    const EditIndex& m_edits;
};

/// Gives the radii to a branch that grows last. It carries no load, so they go by its length and its parent.
void taperLate(const PlantSpec& plant, const Branch& branch, const Skeleton& skeleton, std::span<Node> nodes);

/// Lays a vine's leaf over what the vine holds, with its face outward.
void turnOutward(const Support& support, float length, Card& card);

} // namespace coppice
