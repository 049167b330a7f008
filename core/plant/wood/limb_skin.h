#pragma once

#include "core/plant/wood/stout_limb.h"

namespace coppice {

/// How bark lies on one limb. It keeps its size as the limb tapers, by parting along the grain at the seam.
struct BarkWrap {
    Vec2 origin{0};  ///< Opposite the seam, at distance 0.
    float sense = 1; ///< -1 where it runs against its parent's, as on a root.
    float tilesPerMetre = 1;
    float mostTiles = 1;
    float mostDensity = 1; ///< Around it, against the usual.
    float spiral = 0;      ///< Metres around for each metre along.

    /// Takes whole tiles, which hide the seam, if that changes the size by no more than the factor `slack`.
    BarkWrap(const WoodSpec& wood, float radius, float slack);

    [[nodiscard]] Vec2 uvAt(float distance, float radius, float turn) const;
};

/// Lays one limb's rings, in order.
class LimbSkin {
public:
    /// The arguments must outlive it.
    LimbSkin(const PlantSpec& plant, const Skeleton& skeleton, const StoutLimb& limb, const BarkWrap& wrap,
             WeldedMesh& mesh)
        : m_plant(plant), m_skeleton(skeleton), m_limb(limb), m_wrap(wrap), m_mesh(mesh) {}

    /// From a cap `depth` metres under its foot.
    void addStem(float depth);
    /// On from `ring`, which is at `distance`, to its closed end.
    void addRest(WeldedMesh::Ring ring, float distance);

private:
    WeldedMesh::Ring addRing(float distance, int sides);
    void joinFoot(std::span<const WeldedMesh::Ring> rings);
    void followLengths(const WeldedMesh::Ring& low, WeldedMesh::Ring& high) const;
    /// `beyond` metres past the ring at the limb's end.
    [[nodiscard]] Vec2 uvBeyond(const WeldedMesh::Ring& last, std::size_t side, float beyond, float radius) const;
    void addDome(const WeldedMesh::Ring& last);
    void addSawnEnd(const WeldedMesh::Ring& last);
    void addSplinters(const WeldedMesh::Ring& last);
    WeldedMesh::Index addOnAxis(float distance, float beyond, float bare);

    const PlantSpec& m_plant;
    const Skeleton& m_skeleton;
    const StoutLimb& m_limb;
    const BarkWrap& m_wrap;
    WeldedMesh& m_mesh;
};

} // namespace coppice
