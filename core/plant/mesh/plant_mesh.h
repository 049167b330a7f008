#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/model/mesh.h"
#include "core/plant/grow/skeleton.h"
#include "core/plant/grow/solid.h"
#include "core/plant/mesh/card_shape.h"

namespace coppice {

/// A plant's geometry. `Vertex::branch` indexes the skeleton's branches, which are the table that growth, wind and
/// picking read; a branch's pivot is its first node.
struct PlantMesh {
    Skeleton skeleton;
    Mesh wood;
    Mesh foliage;
    Mesh flowers = {}; ///< These two are all that the year will bring, whatever the season.
    Mesh fruit = {};
    Mesh lines = {}; ///< Each two indices are one line.
    /// Of the instanced meshes, which `PlantAsset` holds.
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
/// `cardShapes` must not be empty; without `flowerShapes` there is no blossom.
Result<PlantMesh> buildPlantMesh(const PlantSpec& plant, std::span<const CardShape> cardShapes,
                                 const CancelToken& cancel = {}, std::span<const CardShape> flowerShapes = {},
                                 const ShaperModels& models = {});

} // namespace coppice
