#include "core/mesh/mesh.h"

namespace coppice {

Mesh trianglesOf(const Mesh& mesh, const std::function<bool(std::span<const std::uint32_t, 3>)>& keep) {
    constexpr std::uint32_t unused = 0xFFFFFFFFU;
    Mesh kept;
    std::vector<std::uint32_t> numbers(mesh.vertices.size(), unused);
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span<const std::uint32_t, 3> corners(&mesh.indices[first], 3);
        if (!keep(corners)) {
            continue;
        }
        for (const std::uint32_t corner : corners) {
            if (numbers[corner] == unused) {
                numbers[corner] = static_cast<std::uint32_t>(kept.vertices.size());
                kept.bounds.add(kept.vertices.emplace_back(mesh.vertices[corner]).position);
            }
            kept.indices.push_back(numbers[corner]);
        }
    }
    return kept;
}

} // namespace coppice
