#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/model/card_shape.h"
#include "core/model/mesh.h"
#include "core/plant/grow/skeleton.h"
#include "core/plant/grow/solid.h"

namespace coppice {

class BarkMix;
struct Instanced;
struct Model;

/// A plant's geometry. `Vertex::branch` indexes the skeleton's branches, which are the table that growth, wind and
/// picking read; a branch's pivot is its first node.
struct PlantMesh {
    Skeleton skeleton;
    Mesh wood;
    Mesh foliage;
    Mesh flowers = {}; ///< These two are all that the year will bring, whatever the season.
    Mesh fruit = {};
    Mesh lines = {};                                 ///< Each two indices are one line.
    std::shared_ptr<const BarkMix> barks = {};       ///< Null if all the wood wears the first bark.
    std::shared_ptr<const Instanced> instanced = {}; ///< Null unless a part is made of meshes.
    std::shared_ptr<const Model> solids = {};        ///< The obstacles that are part of it, baked. Null for none.
    std::shared_ptr<const Mesh> plainWelds = {};     ///< The welded wood without its finest detail, for LODs.
    /// Of those meshes and solids.
    Bounds instanceBounds = {};
    std::size_t instanceTriangles = 0;

    std::array<Mesh*, 4> layers() { return {&wood, &foliage, &flowers, &fruit}; }
    [[nodiscard]] std::size_t triangles() const {
        return wood.triangles() + foliage.triangles() + flowers.triangles() + fruit.triangles() + instanceTriangles;
    }
    [[nodiscard]] Bounds bounds() const {
        Bounds both = wood.bounds;
        for (const Bounds& more : {foliage.bounds, lines.bounds, instanceBounds}) {
            both.add(more);
        }
        return both;
    }
    /// Metres above the ground.
    [[nodiscard]] float height() const { return std::max(bounds().high.y, 0.0F); }
    /// The mean of the extents along x and z.
    [[nodiscard]] float width() const { return (bounds().size().x + bounds().size().z) / 2; }
};

/// Grows the skeleton and skins its visible parts. Below age 1 this is the lifelong mesh, for `meshAt`.
/// `shapes` must have leaves for each foliage that is worn.
Result<PlantMesh> buildPlantMesh(const PlantSpec& plant, const CardShapes& shapes, const CancelToken& cancel = {},
                                 const ShaperModels& models = {});

} // namespace coppice
