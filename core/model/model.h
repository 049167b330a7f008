#pragma once

#include "core/model/collider_shapes.h"
#include "core/model/instances.h"
#include "core/model/material.h"
#include "core/model/shared_mesh.h"
#include "core/model/wind_response.h"

#include <memory>
#include <string>

namespace coppice {

struct Bone {
    static constexpr std::uint16_t none = 0xFFFF;

    Vec3 head;
    std::uint16_t parent = none; ///< It comes before this one.
    int order = 0;               ///< 0 for a stem, 1 for a limb, and so on.
};

inline std::string boneName(std::size_t number) {
    return number == 0 ? "Root" : "Bone_" + std::to_string(number);
}

/// A vertex follows one bone, and for the rest of its weight that bone's parent.
struct Binding {
    std::uint16_t bone = 0;
    std::uint16_t parent = 0;
    float weight = 1;
};

/// One draw call.
struct Primitive {
    SharedMesh mesh;
    std::vector<std::size_t> materials; ///< One for each of the model's variants, or just one.
    /// Null unless it moves. Without `instances`, each vertex's `branch` is then its copy, as in the first frame.
    std::shared_ptr<const Clip> clip = {};
    /// Null unless the mesh is repeated. A baked model has none.
    std::shared_ptr<const std::vector<Instance>> instances = {};
    std::string part = {}; ///< Whose animation the clip is.

    // What an export may add for each vertex. A repeated mesh has a binding for each copy instead.
    std::vector<Vec2> lightmapUvs = {};
    std::vector<Vec2> pivotUvs = {};
    std::vector<Binding> bindings = {};

    [[nodiscard]] std::size_t triangles() const { return mesh->triangles() * (instances ? instances->size() : 1); }
};

struct Lod {
    std::vector<Primitive> primitives;
    float from = 0; ///< The distance in metres at which it takes over.

    [[nodiscard]] std::size_t triangles() const;
    [[nodiscard]] Bounds bounds() const;
};

constexpr std::size_t mostMeshLods = 5;

/// A finished plant, whether grown, instanced or imported. The views draw it, and the file writers read it once it is
/// baked.
struct Model {
    std::string name;
    float height = 0;
    WindResponse response;
    std::vector<std::string> variants; ///< The first is what a reader without variants shows. Empty for none.
    std::vector<Material> materials;
    std::vector<Lod> lods; ///< From the finest. The last may be the impostor.
    Colliders colliders;
    float fullArea = 0;  ///< Of its silhouette before any budget.
    float trunkArea = 0; ///< The same of its foot, if that is mostly bare wood. Otherwise 0.
    Mesh lines = {};     ///< They go with the finest LOD. Each two indices are one line, and `sky` is opacity.
    std::vector<Lod> authored = {}; ///< The coarser LODs that an imported file brought, until an export takes them up.
    Lod shadow = {};                ///< Empty unless the artist asked for a cheaper one to cast shadows.
    std::vector<Bone> bones = {};

    [[nodiscard]] bool hasImpostor() const;
    /// The LODs, and then any for shadows.
    std::vector<Lod*> allLods();
    [[nodiscard]] std::vector<const Lod*> allLods() const;
    /// As a file has them.
    [[nodiscard]] std::size_t trianglesOf(const Lod& lod) const;
    /// The texture coordinates after the first set. docs/export.md lists them.
    [[nodiscard]] std::vector<std::vector<Vec2>> dataUvsOf(const Primitive& primitive) const;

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
