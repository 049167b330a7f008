#pragma once

#include "core/model/mesh.h"
#include "core/plant/script/float_bytes.h"

namespace coppice {

/// Position, normal and texture coordinates, with v running up as in three.js.
constexpr std::size_t numbersInVertex = 8;

inline QByteArray vertexBytesOf(const Mesh& mesh) {
    std::vector<float> numbers;
    numbers.reserve(mesh.vertices.size() * numbersInVertex);
    for (const Vertex& v : mesh.vertices) {
        numbers.insert(numbers.end(), {v.position.x, v.position.y, v.position.z, v.normal.x, v.normal.y, v.normal.z,
                                       v.uv.x, 1 - v.uv.y});
    }
    return bytesOf(numbers);
}

inline QByteArray indexBytesOf(const Mesh& mesh) {
    std::vector<float> indices(mesh.indices.size());
    std::ranges::transform(mesh.indices, indices.begin(),
                           [](std::uint32_t index) { return static_cast<float>(index); });
    return bytesOf(indices);
}

} // namespace coppice
