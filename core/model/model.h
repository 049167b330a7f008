#pragma once

#include "core/model/collider_shapes.h"
#include "core/model/instances.h"
#include "core/model/material.h"
#include "core/model/shared_mesh.h"
#include "core/model/wind_response.h"

#include <memory>
#include <string>

namespace coppice {

/// One draw call.
struct Primitive {
    SharedMesh mesh;
    std::vector<std::size_t> materials; ///< One for each of the model's variants, or just one.
    /// Null unless it moves. Without `instances`, each vertex's `branch` is then its copy, as in the first frame.
    std::shared_ptr<const Clip> clip = {};
    /// Null unless the mesh is repeated. A baked model has none.
    std::shared_ptr<const std::vector<Instance>> instances = {};
    std::string part = {}; ///< Whose animation the clip is.

    [[nodiscard]] std::size_t triangles() const { return mesh->triangles() * (instances ? instances->size() : 1); }
};

struct Lod {
    std::vector<Primitive> primitives;
    float from = 0; ///< The distance in metres at which it takes over.

    [[nodiscard]] std::size_t triangles() const;
    [[nodiscard]] Bounds bounds() const;
};

constexpr std::size_t impostorLod = 3;

/// A finished plant, whether grown, instanced or imported. The views draw it, and the file writers read it once it is
/// baked.
struct Model {
    std::string name;
    float height = 0;
    WindResponse response;
    std::vector<std::string> variants; ///< The first is what a reader without variants shows. Empty for none.
    std::vector<Material> materials;
    std::vector<Lod> lods; ///< From the finest. Up to three, and then perhaps the impostor.
    Colliders colliders;
    float fullArea = 0;  ///< Of its silhouette before any budget.
    float trunkArea = 0; ///< The same of its foot, if that is mostly bare wood. Otherwise 0.
    Mesh lines = {};     ///< They go with the finest LOD. Each two indices are one line, and `sky` is opacity.
    std::vector<Lod> authored = {}; ///< The coarser LODs that an imported file brought, until an export takes them up.

    [[nodiscard]] std::size_t variantCount() const { return std::max<std::size_t>(variants.size(), 1); }
    [[nodiscard]] const Material& materialOf(const Primitive& primitive, std::size_t variant = 0) const {
        return materials[primitive.materials[variant]];
    }
    /// No shader need add a season to it.
    [[nodiscard]] bool isBaked() const;
    /// The first LOD of `other`, for this model, which gains the materials that it lacks.
    Lod adopt(const Model& other);
    /// Adds `material` unless there is its like, and returns its number. `suffix` parts it from another of its name.
    std::size_t add(Material material, const std::string& suffix = "2");
    /// The same for each variant.
    std::vector<std::size_t> addForEachVariant(const std::function<Material(std::size_t)>& materialIn);
};

/// With the copies of each repeated mesh made one mesh, which stands still.
Model flattened(Model model);

} // namespace coppice
