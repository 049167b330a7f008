#pragma once

#include "core/plant/buds.h"
#include "core/plant/crown_envelope.h"

namespace coppice {

/// A bud that has been given its length.
struct Shoot {
    Bud bud;
    float length = 0; ///< 0 if shade has starved it.
    Vec3 towardLight{0};
};

/// Branches whose nodes, and whose forks' parents, are counted from the start of this batch.
struct BranchBatch {
    std::vector<Branch> branches;
    std::vector<Node> nodes;
};

/// Grows the paths of one part.
class PathGrower {
public:
    /// `part` must outlive the grower.
    PathGrower(const PlantSpec& plant, const Part& part, std::uint32_t partIndex);

    /// The length that the bud would reach in full light.
    [[nodiscard]] float lengthFor(const Bud& bud) const;
    [[nodiscard]] int segmentsFor(float length) const;
    /// The branches that one shoot becomes, on average.
    [[nodiscard]] double armsPerShoot() const;

    /// Appends the shoot's branch and then the arms of its forks.
    void grow(const Shoot& shoot, BranchBatch& batch) const;

private:
    struct Arm;
    struct Plan;

    [[nodiscard]] Plan planOf(const Arm& arm) const;
    void planForks(const Arm& arm, Plan& plan) const;
    /// Appends the arm's nodes, aims its forks, and returns its girth.
    float trace(const Arm& arm, Plan& plan, std::vector<Node>& nodes) const;
    void growArm(const Arm& arm, BranchBatch& batch) const;
    [[nodiscard]] float fitted(const Vec3& origin, const Vec3& direction, float length) const;
    [[nodiscard]] Vec3 keepAboveFloor(const Vec3& position, const Vec3& direction, float step) const;

    const Part& m_part;
    std::uint32_t m_partIndex;
    CrownEnvelope m_crown;
    float m_plantHeight;
};

} // namespace coppice
