#include "core/model/mesh.h"
#include "core/image/image.h"

namespace coppice {

Vertex plainVertex(const Vec3& position, const Vec3& normal, Vec2 uv) {
    Vertex vertex;
    vertex.position = vertex.anchor = position;
    vertex.normal = normal;
    vertex.tangent = levelSide(normal);
    vertex.uv = uv;
    vertex.tint = {255, 255, 255};
    vertex.sky = 255;
    vertex.branch = noBranch;
    vertex.along = vertex.random = 0;
    vertex.wind = {};
    vertex.shed = lasting;
    vertex.traits = vertex.foliage = 0;
    return vertex;
}

void darken(Vertex& vertex, const Vec3& tint) {
    for (int channel = 0; channel < 3; ++channel) {
        vertex.tint[channel] = toByte(fromByte(vertex.tint[channel]) * tint[channel]);
    }
}

void append(Mesh& mesh, const Mesh& more) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), more.vertices.begin(), more.vertices.end());
    for (const std::uint32_t index : more.indices) {
        mesh.indices.push_back(first + index);
    }
    mesh.bounds.add(more.bounds);
}

void updateBounds(Mesh& mesh) {
    mesh.bounds = {};
    for (const Vertex& vertex : mesh.vertices) {
        mesh.bounds.add(vertex.position);
    }
}

Mesh trianglesOf(const Mesh& mesh, const std::function<bool(std::span<const std::uint32_t, 3>)>& keep) {
    constexpr std::uint32_t unused = 0xFFFFFFFFU;
    Mesh kept;
    std::vector<std::uint32_t> numbers(mesh.vertices.size(), unused);
    std::uint32_t used = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span<const std::uint32_t, 3> corners(&mesh.indices[first], 3);
        if (!keep(corners)) {
            continue;
        }
        for (const std::uint32_t corner : corners) {
            if (numbers[corner] == unused) {
                numbers[corner] = used++;
            }
            kept.indices.push_back(numbers[corner]);
        }
    }
    // The vertices are nearly all of a mesh's memory, so they are counted first.
    kept.vertices.resize(used);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers[i] != unused) {
            kept.vertices[numbers[i]] = mesh.vertices[i];
        }
    }
    updateBounds(kept);
    return kept;
}

Mesh withBackFaces(const Mesh& front, float gap) {
    Mesh back = front;
    std::vector<Vec3> facings(front.vertices.size(), Vec3(0));
    for (std::size_t i = 0; i < front.indices.size(); i += 3) {
        const auto at = [&](std::size_t corner) { return front.vertices[front.indices[i + corner]].position; };
        for (const std::uint32_t index : std::span(front.indices).subspan(i, 3)) {
            facings[index] += unitOr(glm::cross(unitOr(at(1) - at(0), up), unitOr(at(2) - at(0), up)), Vec3(0));
        }
        std::swap(back.indices[i + 1], back.indices[i + 2]);
    }
    for (std::size_t i = 0; i < facings.size(); ++i) {
        back.vertices[i].position -= unitOr(facings[i], Vec3(0)) * gap;
    }
    updateBounds(back);
    Mesh both = front;
    append(both, back);
    return both;
}

Mesh seenFromBothSides(const Mesh& front) {
    Mesh both = withBackFaces(front, 0);
    for (Vertex& vertex : std::span(both.vertices).last(front.vertices.size())) {
        vertex.normal = -vertex.normal;
        vertex.tangent = -vertex.tangent;
        vertex.traits ^= mirrorsImage;
    }
    return both;
}

} // namespace coppice
