#pragma once

#include "core/plant/mesh/wood_surface.h"
#include "core/plant/wood/welded_mesh.h"

namespace coppice {

/// The shade that the tubes have found along each branch.
class WoodShade {
public:
    WoodShade(const Mesh& tubes, std::span<const std::uint8_t> isWanted);

    void applyTo(WeldedMesh::Point& point) const;

private:
    std::vector<std::vector<const Vertex*>> m_samples; // By branch, from its base.
};

/// A branch, and the stoutest arms that go on from its tip, as one smooth tube. Distances are metres from its base.
class StoutLimb {
public:
    struct Place {
        Node axis;
        Vec3 seam; ///< The direction from which angles count.
        std::uint32_t branch;
        float distance; ///< Along that branch.
        const WoodSurface* surface;
    };

    /// The arguments must outlive it.
    StoutLimb(const PlantSpec& plant, const Skeleton& skeleton, const WoodShade& shade,
              std::span<const std::uint32_t> branches);

    /// Makes angles count from `direction`, at `distance` and all along it.
    void setSeam(float distance, const Vec3& direction);

    /// Makes it swell toward `exit`, where it leaves a parent of that radius.
    void setCollar(float exit, float parentRadius);

    /// Carries it straight on past its last node.
    void lengthenBy(float metres) { m_beyond = metres; }

    [[nodiscard]] float length() const { return m_stretches.back().start + m_stretches.back().length + m_beyond; }
    [[nodiscard]] std::uint32_t firstBranch() const { return m_stretches.front().branch; }
    [[nodiscard]] std::uint32_t lastBranch() const { return m_stretches.back().branch; }
    [[nodiscard]] bool holds(std::uint32_t branch) const {
        return std::ranges::count(m_stretches, branch, &Stretch::branch) > 0;
    }
    [[nodiscard]] float distanceOf(std::uint32_t branch, float along) const;
    [[nodiscard]] Place placeAt(float distance) const;
    [[nodiscard]] WeldedMesh::Point pointAt(float distance, Vec2 around) const;
    /// Metres from its bark to `point`, looking within `range` of `distance`. Negative inside.
    [[nodiscard]] float gapTo(const Vec3& point, float distance, float range) const;
    /// Where its rings belong, beyond `from`.
    [[nodiscard]] std::vector<float> ringDistances(float from) const;
    [[nodiscard]] int sidesAt(float distance) const;

    float barkSense = 1; ///< -1 where its bark runs from tip to base, as on a root.

private:
    struct Stretch {
        WoodSurface surface;
        std::uint32_t branch;
        float start;
        float length;
        float blend = 0; ///< How far its joint with the one before is smoothed, each way.
        Vec2 seam{1, 0}; ///< In the frames of its nodes.
    };

    [[nodiscard]] float swellingAt(float distance) const;
    [[nodiscard]] WeldedMesh::Point plainPointAt(float distance, Vec2 around) const;

    const PlantSpec& m_plant;
    const Skeleton& m_skeleton;
    const WoodShade& m_shade;
    std::vector<Stretch> m_stretches;
    float m_radius; // At its base.
    float m_beyond = 0;
    float m_exit = 0;
    float m_parentRadius = 0;
};

/// The branches of each limb that is to be welded, parents first and then by girth. `isShown` is by branch.
std::vector<std::vector<std::uint32_t>> stoutChains(const PlantSpec& plant, const Skeleton& skeleton,
                                                    std::span<const std::uint8_t> isShown, std::size_t most);

} // namespace coppice
