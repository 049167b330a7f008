#pragma once

#include "core/lod/atlas.h"
#include "core/plant/mesh/wood_surface.h"

namespace coppice {

/// How far along the first stem, from 0 to 1, there are scars, moss or ridges that a tube would lose. 0 for none.
float bakedShareOfTrunk(const PlantSpec& plant, const Skeleton& skeleton);

/// The foot of a trunk, unrolled into one colour map and one normal map, for the LODs in which it is a plain tube.
class BakedTrunk {
public:
    /// The arguments must outlive it. Its images are at most `side` texels each way.
    BakedTrunk(const PlantSpec& plant, const Skeleton& skeleton, const Lod& full, int side);

    /// Gives the images to that part of `lod`, if it is a tube there. They are baked for the first such LOD.
    void dress(Lod& lod, Model& model, Palette& palette);

private:
    [[nodiscard]] float shareAt(float distance) const { return (distance - m_range.x) / (m_range.y - m_range.x); }
    /// Turns about the stem, the share of the baked length, and less the metres from the stem's plain surface.
    [[nodiscard]] Vec3 unrolled(const Vec3& position) const;
    [[nodiscard]] Mesh unrolled(const Mesh& wood) const;
    [[nodiscard]] SurfaceMaps bake(std::span<const Mesh> meshes, std::span<const Paint* const> paints) const;
    [[nodiscard]] std::vector<std::size_t> materialsIn(Model& model, Palette& palette) const;
    [[nodiscard]] Mesh withOwnUvs(const Mesh& tube) const;

    const Lod& m_full;
    WoodSurface m_surface;
    float m_length; // Of the stem.
    float m_share;
    Vec2 m_range; // Metres along it, from under the ground.
    glm::ivec2 m_size;
    std::vector<std::size_t> m_materials;
};

} // namespace coppice
