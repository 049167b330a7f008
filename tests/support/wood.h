#pragma once

#include "core/build/plant_asset.h"
#include "core/model/mesh.h"
#include "tests/support/plants.h"

#include <map>

namespace coppice::test {

/// A plain round trunk, a metre across.
inline PlantSpec post() {
    PlantSpec plant =
        with(steadyOak(), {"wood.diameter=1", "wood.lumps=0", "wood.flare=0", "wood.foot_shade=0",
                           "parts.trunk.forks.count=0", "parts.trunk.path.gnarl=0", "parts.trunk.attach.angle=0"});
    plant.parts.resize(1);
    return plant;
}

inline Mesh weldsOf(const Mesh& wood) {
    return trianglesOf(wood, [&](auto corners) { return (wood.vertices[corners[0]].traits & isWelded) != 0; });
}

inline std::array<Vec3, 3> cornersOf(const Mesh& mesh, std::size_t triangle) {
    return {mesh.vertices[mesh.indices[3 * triangle]].position, mesh.vertices[mesh.indices[3 * triangle + 1]].position,
            mesh.vertices[mesh.indices[3 * triangle + 2]].position};
}

inline float areaOf(const std::array<Vec3, 3>& corners) {
    return glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) / 2;
}

/// The edges, by place, that do not have exactly one triangle on each side.
inline std::size_t unsoundEdges(const Mesh& mesh) {
    std::vector<std::array<float, 6>> edges;
    edges.reserve(mesh.indices.size());
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const Vec3& from = mesh.vertices[mesh.indices[i]].position;
        const Vec3& to = mesh.vertices[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
        edges.push_back({from.x, from.y, from.z, to.x, to.y, to.z});
    }
    std::ranges::sort(edges);
    return static_cast<std::size_t>(std::ranges::count_if(edges, [&](const auto& edge) {
        return std::ranges::equal_range(edges, edge).size() != 1 ||
               !std::ranges::binary_search(edges, std::array{edge[3], edge[4], edge[5], edge[0], edge[1], edge[2]});
    }));
}

/// How far a ray goes to each triangle that it meets, nearest first, and whether it meets its front.
inline std::map<float, bool> hitsOn(const Mesh& mesh, const Vec3& from, const Vec3& way) {
    std::map<float, bool> hits;
    for (std::size_t triangle = 0; triangle < mesh.triangles(); ++triangle) {
        const auto [a, b, c] = cornersOf(mesh, triangle);
        const Vec3 normal = glm::cross(b - a, c - a);
        const float distance = glm::dot(a - from, normal) / glm::dot(way, normal);
        const Vec3 point = from + way * distance;
        const auto isLeftOf = [&](const Vec3& start, const Vec3& end) {
            return glm::dot(glm::cross(end - start, point - start), normal) >= 0;
        };
        if (distance > 0 && isLeftOf(a, b) && isLeftOf(b, c) && isLeftOf(c, a)) {
            hits[distance] = glm::dot(way, normal) < 0;
        }
    }
    return hits;
}

} // namespace coppice::test
