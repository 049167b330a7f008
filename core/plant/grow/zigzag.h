#pragma once

#include "core/base/cancel.h"
#include "core/base/carry_random.h"
#include "core/plant/grow/edit_index.h"

#include <glm/gtc/quaternion.hpp>

namespace coppice {

/// The shortest turn from +Y to `direction`.
glm::dquat arcTo(const glm::dvec3& direction);

enum class Stage : std::uint8_t { Shapes, Sites, Meshes };

/// Where one of a part's streams begins. A stored state holds as it is under the seeds that an import gives: 1 for the
/// plant and 0 for the part.
CarryRandom randomFor(const PlantSpec& plant, const Part& part, Stage stage);

/// A path before it has a place.
struct ZigzagShape {
    glm::dquat aim;
    std::vector<glm::dvec3> points;
};

ZigzagShape drawZigzag(const Part& part, CarryRandom& random);

/// Grows the parts whose paths zigzag.
class ZigzagGrower {
public:
    ZigzagGrower(const PlantSpec& plant, const EditIndex& edits, Skeleton& skeleton)
        : m_plant(plant), m_edits(edits), m_skeleton(skeleton) {}

    /// Appends the part's branches. `parents` holds `noBranch` for the ground.
    void grow(std::uint32_t partIndex, std::span<const std::uint32_t> parents, const CancelToken& cancel);

private:
    struct Site {
        std::uint32_t branch;
        std::uint32_t node;
    };

    [[nodiscard]] std::vector<Site> sitesOf(const ZigzagSpec& spec, std::span<const std::uint32_t> parents) const;
    [[nodiscard]] glm::dquat frameAt(const Site& site, const ZigzagSpec& spec) const;
    void add(Branch branch, ZigzagShape shape, const Site& site);

    const PlantSpec& m_plant;
    const EditIndex& m_edits;
    Skeleton& m_skeleton;
    std::vector<std::optional<glm::dquat>> m_frames; // Of each branch that zigzags, from before gravity bent it.
};

} // namespace coppice
