#pragma once

#include "core/play/felling.h"

// Meshes here have been put in place by their `Site`. They may be of any LOD.
namespace coppice {

/// Wood that has been cut, and the end grain that closes it.
struct CutWood {
    Mesh bark;
    Mesh faces;
};

/// Parts a tree's meshes at a cut. Thin branches below it are trimmed off.
class Carver {
public:
    Carver(const Timber& timber, const Site& site, const Cut& cut);

    [[nodiscard]] CutWood notched(const Mesh& wood) const;
    [[nodiscard]] CutWood stump(const Mesh& wood) const;
    /// These two are what falls, as it stood.
    [[nodiscard]] CutWood top(const Mesh& wood) const;
    [[nodiscard]] Mesh topOfCards(const Mesh& cards) const;

private:
    /// Shares of a branch's length. They are 0 on one that falls whole, and infinite on one that is trimmed.
    struct Crossing {
        float at = 0;
        float clearAt = 0;
    };

    [[nodiscard]] Crossing crossingOf(std::uint32_t branch) const;
    /// Whether the saw may pass through a triangle.
    [[nodiscard]] bool isAtCut(const Mesh& mesh, std::span<const std::uint32_t, 3> corners) const;
    [[nodiscard]] Plane floor() const { return {m_cut.centre, up}; }
    [[nodiscard]] Plane slant() const { return {m_cut.hinge(), glm::normalize(m_cut.toward - up)}; }
    [[nodiscard]] CutWood aboveNotch(const Mesh& stem) const;

    Cut m_cut;
    std::uint32_t m_stem;
    std::vector<Crossing> m_crossings;
};

/// Each as it lies.
CutWood cutLogs(const Mesh& wood, std::span<const Log> logs);

enum class Stuff : std::uint8_t { Wood, Cards, Model };

/// Moves what falls by `pose`. Thin wood and cards sink by `slump`, and spread over the ground where they meet it.
Mesh laidDown(Mesh top, Stuff stuff, const Placing& pose, float slump, const Site& site, const Cut& cut);

} // namespace coppice
