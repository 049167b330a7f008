#pragma once

#include "core/lod/lod_table.h"
#include "render/scene/instances.h"

namespace coppice {

/// What a camera or a shadow cascade can see.
class Frustum {
public:
    Frustum(const glm::mat4& clipFromEye, const Vec3& eye);

    /// May hold for a box that is just outside.
    [[nodiscard]] bool meets(const Bounds& box) const;

private:
    std::array<glm::vec4, 5> m_planes;
    Vec3 m_eye;
};

/// In a shadow cascade, larger plants are meshes.
constexpr float shadowMeshTexels = 450;

/// The plants that one pass draws.
struct PassSelection {
    /// Copies of one of the prototypes.
    struct Run {
        std::size_t lod;
        std::size_t prototype;
        std::uint32_t first; ///< In `meshes`.
        std::uint32_t count;
    };

    std::vector<ForestInstance> meshes;
    std::vector<Run> runs; ///< Finest first.
    /// Of all instances, nearest first. These are large enough to hide much of each other.
    std::vector<std::uint32_t> nearImpostors;
    std::vector<PlantBatch> impostors; ///< The rest, nearest first. The shader drops any plant that is a mesh.
    std::size_t plants = 0;
};

PassSelection selectForCamera(const Instances& all, const SceneUniforms& scene, const Frustum& frustum);
/// `texel` is in metres.
PassSelection selectForShadows(const Instances& all, const SceneUniforms& scene, const Frustum& frustum, float texel);

} // namespace coppice
