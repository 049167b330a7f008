#pragma once

#include "core/plant/mesh/plant_mesh.h"

namespace coppice {

/// A plant's wood as plain tubes on its skeleton, with the thinnest branches left out. The welded wood is decimated
/// instead for as long as there are triangles enough to keep its forks.
class CoarseWood {
public:
    /// `plant` and `full` must outlive it.
    CoarseWood(const PlantSpec& plant, const PlantMesh& full);

    /// Keeps as much as fits. One stem always stays, and if the whole wood fits it stays as it is.
    void fit(std::size_t triangles);
    /// `thickening` adds to the radius of thin wood, to stand for what is left out: at 1 the thinnest is twice as
    /// thick.
    [[nodiscard]] Mesh mesh(float thickening) const;

    [[nodiscard]] bool keeps(std::uint32_t branch) const { return m_isWhole || !m_tubes[branch].stations.empty(); }
    [[nodiscard]] bool clings(std::uint32_t branch) const {
        return branch != noBranch && m_full.skeleton.branches[branch].clings;
    }
    /// The point on the kept wood from which a place on any branch hangs, with its wind weights.
    [[nodiscard]] Vertex footingOf(std::uint32_t branch, float along) const;
    /// The same if that branch is kept, and otherwise the kept wood that is nearest to `point`.
    [[nodiscard]] Vertex footingNear(std::uint32_t branch, float along, const Vec3& point) const;

private:
    struct Station {
        float along;
        Vec3 position;
        int sides; ///< 0 for a pointed tip.
    };

    struct Tube {
        std::vector<Vertex>
            samples; ///< One of each ring of the full mesh, in order. Empty for a branch that has no wood.
        float importance = 0;
        bool isWelded = false;
        std::vector<Station> stations; ///< Empty if it is left out.
    };

    [[nodiscard]] bool isInWelds(std::uint32_t branch) const {
        return m_tubes[branch].isWelded && m_welds.triangles() > 0;
    }
    void sampleWelds(const Mesh& welds);
    /// Empty if `triangles` are too few.
    [[nodiscard]] Mesh weldsWithin(const Mesh& welds, std::size_t triangles) const;
    std::size_t plan(float tolerance);
    [[nodiscard]] std::vector<Station> stationsOf(std::uint32_t branch, float tolerance) const;
    [[nodiscard]] Vertex sampleAt(std::uint32_t branch, float along) const;
    void addTube(std::uint32_t branch, float extraRadius, Mesh& mesh) const;

    const PlantSpec& m_plant;
    const PlantMesh& m_full;
    float m_tilesPerMetre;
    std::vector<Tube> m_tubes;
    std::vector<std::uint32_t> m_kept; // Unless it is whole.
    Mesh m_welds;                      // Empty where they have become tubes.
    bool m_isWhole = true;
};

} // namespace coppice
