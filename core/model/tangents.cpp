#include "core/model/tangents.h"

#include "core/base/contour.h"
#include "core/model/shapes.h"

namespace coppice {

void normalsFromFaces(Mesh& mesh) {
    std::vector<glm::dvec3> sums(mesh.vertices.size(), glm::dvec3(0));
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t number) {
            return glm::dvec3(mesh.vertices[mesh.indices[i + number]].position);
        };
        const glm::dvec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        std::for_each_n(&mesh.indices[i], 3, [&](std::uint32_t index) { sums[index] += normal; });
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        mesh.vertices[i].normal = glm::length(sums[i]) > 0 ? Vec3(glm::normalize(sums[i])) : up;
    }
}

void fitSignedTangents(Mesh& mesh) {
    constexpr std::uint32_t unused = 0xFFFFFFFFU;
    // For each vertex, the one that serves plain triangles and the one that serves mirrored ones.
    std::vector<std::array<std::uint32_t, 2>> twins(mesh.vertices.size(), {unused, unused});
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const Vec2 start = mesh.vertices[corners[0]].uv;
        // An image's v runs down, so a plain triangle is clockwise in it.
        const bool isMirrored = cross(mesh.vertices[corners[1]].uv - start, mesh.vertices[corners[2]].uv - start) > 0;
        for (std::uint32_t& corner : corners) {
            std::uint32_t& twin = twins[corner][isMirrored ? 1 : 0];
            if (twin == unused) {
                twin = corner;
                if (twins[corner][isMirrored ? 0 : 1] != unused) {
                    twin = static_cast<std::uint32_t>(mesh.vertices.size());
                    mesh.vertices.push_back(mesh.vertices[corner]);
                }
                mesh.vertices[twin].traits = isMirrored ? mirrorsImage : 0;
            }
            corner = twin;
        }
    }
    fitTangents(mesh);
}

} // namespace coppice
