#include "core/lod/mesh_tools.h"

#include <meshoptimizer.h>

#include <map>
#include <numeric>
#include <unordered_map>

namespace coppice {
namespace {

/// With one vertex for all that share a place, and if `keepsUvs` a texel. The mesh must have triangles.
std::vector<std::uint32_t> weldedIndices(const Mesh& mesh, bool keepsUvs = false) {
    const std::array<meshopt_Stream, 2> streams{{{&mesh.vertices[0].position, sizeof(Vec3), sizeof(Vertex)},
                                                 {&mesh.vertices[0].uv, sizeof(Vec2), sizeof(Vertex)}}};
    std::vector<std::uint32_t> welded(mesh.indices.size());
    meshopt_generateShadowIndexBufferMulti(welded.data(), mesh.indices.data(), welded.size(), mesh.vertices.size(),
                                           streams.data(), keepsUvs ? 2 : 1);
    return welded;
}

float surfaceArea(const Mesh& mesh) {
    const std::vector<std::uint32_t>& indices = mesh.indices;
    float area = 0;
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const Vec3& corner = mesh.vertices[indices[i]].position;
        area += glm::length(glm::cross(mesh.vertices[indices[i + 1]].position - corner,
                                       mesh.vertices[indices[i + 2]].position - corner));
    }
    return area / 2;
}

/// The first, unless the second keeps a tenth more of the surface.
Mesh fullerOf(Mesh preferred, Mesh other) {
    return surfaceArea(other) > 1.1F * surfaceArea(preferred) ? std::move(other) : std::move(preferred);
}

std::vector<Mesh> piecesOf(const Mesh& mesh) {
    const std::vector<std::uint32_t> islands = islandsOf(mesh);
    std::map<std::uint32_t, std::vector<std::uint32_t>> indices;
    for (const std::uint32_t index : mesh.indices) {
        indices[islands[index]].push_back(index);
    }
    std::vector<Mesh> pieces;
    pieces.reserve(indices.size());
    for (const auto& [island, own] : indices) {
        pieces.push_back(subMesh(mesh, own));
    }
    return pieces;
}

} // namespace

Mesh subMesh(const Mesh& mesh, std::span<const std::uint32_t> indices) {
    Mesh part;
    std::unordered_map<std::uint32_t, std::uint32_t> numbers;
    part.indices.reserve(indices.size());
    for (const std::uint32_t index : indices) {
        part.indices.push_back(numbers.try_emplace(index, numbers.size()).first->second);
    }
    part.vertices.resize(numbers.size());
    for (const auto& [index, number] : numbers) {
        part.vertices[number] = mesh.vertices[index];
    }
    updateBounds(part);
    return part;
}

Mesh decimated(const Mesh& mesh, std::size_t triangles, bool isStrict) {
    if (mesh.triangles() <= triangles) {
        return mesh;
    }
    const float* const positions = &mesh.vertices[0].position.x;
    std::vector<std::uint32_t> indices(mesh.indices.size());
    const auto collapse = [&](const std::vector<std::uint32_t>& source, float error) {
        return meshopt_simplify(indices.data(), source.data(), indices.size(), positions, mesh.vertices.size(),
                                sizeof(Vertex), 3 * triangles, error, 0, nullptr);
    };
    std::size_t count = collapse(mesh.indices, 0.25F);
    for (const bool keepsUvs : {true, false}) {
        if (isStrict && count > 3 * triangles) { // Seams have stopped it, as on any mesh with flat faces.
            count = collapse(weldedIndices(mesh, keepsUvs), 1);
        }
    }
    if (isStrict && count > 3 * triangles) {
        std::vector<std::uint32_t> sloppy(indices.size());
        sloppy.resize(meshopt_simplifySloppy(sloppy.data(), mesh.indices.data(), sloppy.size(), positions,
                                             mesh.vertices.size(), sizeof(Vertex), 3 * triangles, 1, nullptr));
        if (2 * sloppy.size() >= 3 * triangles) {
            count = sloppy.size();
            indices = std::move(sloppy);
        }
    }
    return count == 0 && !isStrict
               ? mesh
               : subMesh(mesh, std::span(indices).first(isStrict ? std::min(count, 3 * triangles) : count));
}

Mesh decimatedSolid(const Mesh& mesh, std::size_t triangles) {
    const auto keepsArea = [&](const Mesh& fewer) { return 2 * surfaceArea(fewer) >= surfaceArea(mesh); };
    if (Mesh fewer = decimated(mesh, triangles, false); keepsArea(fewer)) {
        return fewer;
    }
    // A seam that it may not move can leave the simplifier crushing all else against it, as a berry to a sliver.
    const Mesh seamless = subMesh(mesh, weldedIndices(mesh));
    for (std::size_t wanted = triangles; wanted < mesh.triangles(); wanted += wanted / 4 + 1) {
        if (Mesh fewer = decimated(seamless, wanted, false); keepsArea(fewer)) {
            return fewer;
        }
    }
    return mesh;
}

Mesh decimatedPieces(const Mesh& mesh, std::size_t triangles) {
    constexpr std::size_t leastOfAPiece = 8;
    Mesh together = decimated(mesh, triangles, true);
    if (surfaceArea(together) > 0.9F * surfaceArea(mesh)) {
        return together;
    }
    std::vector<Mesh> pieces = piecesOf(mesh);
    if (pieces.size() < 2 || leastOfAPiece * pieces.size() > triangles) {
        return together;
    }
    // The simplest come first, so that the others get what they leave.
    std::ranges::stable_sort(pieces, {}, &Mesh::triangles);
    const auto sizeOf = [](const Mesh& piece) { return std::sqrt(static_cast<double>(surfaceArea(piece))) + 1e-9; };
    double sizeLeft = std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus(), sizeOf);
    Mesh apart;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Mesh& piece = pieces[i];
        const std::size_t spare = triangles - apart.triangles() - leastOfAPiece * (pieces.size() - i);
        const double share = sizeOf(piece) / std::max(sizeLeft, sizeOf(piece));
        const std::size_t wanted = leastOfAPiece + static_cast<std::size_t>(share * static_cast<double>(spare));
        append(apart,
               fullerOf(decimated(piece, wanted, true), decimated(subMesh(piece, weldedIndices(piece)), wanted, true)));
        sizeLeft -= sizeOf(piece);
    }
    updateBounds(apart);
    return fullerOf(std::move(together), std::move(apart));
}

Mesh decimatedWithin(const Mesh& mesh, std::size_t triangles) {
    if (mesh.triangles() <= triangles) {
        return mesh;
    }
    std::vector<std::uint32_t> indices(mesh.indices.size());
    indices.resize(meshopt_simplify(indices.data(), mesh.indices.data(), indices.size(), &mesh.vertices[0].position.x,
                                    mesh.vertices.size(), sizeof(Vertex), 3 * triangles, 0.01F,
                                    meshopt_SimplifyLockBorder, nullptr));
    return subMesh(mesh, indices);
}

Mesh swollen(Mesh mesh, float share) {
    const std::vector<std::uint32_t> welded = mesh.indices.empty() ? mesh.indices : weldedIndices(mesh);
    std::vector<Vec3> normals(mesh.vertices.size(), Vec3(0));
    std::vector<float> edges(mesh.vertices.size(), std::numeric_limits<float>::max());
    std::vector<Vec3> places(welded.size());
    std::ranges::transform(welded, places.begin(), [&](std::uint32_t index) { return mesh.vertices[index].position; });
    for (std::size_t i = 0; i < welded.size(); ++i) {
        normals[welded[i]] += mesh.vertices[mesh.indices[i]].normal;
        edges[welded[i]] = std::min(edges[welded[i]], glm::distance(places[i], places[i - i % 3 + (i + 1) % 3]));
    }
    for (std::size_t i = 0; i < welded.size(); ++i) {
        mesh.vertices[mesh.indices[i]].position =
            places[i] + unitOr(normals[welded[i]], Vec3(0)) * (share * edges[welded[i]]);
    }
    updateBounds(mesh);
    return mesh;
}

void optimiseOrder(Mesh& mesh) {
    meshopt_optimizeVertexCache(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), mesh.vertices.size());
    std::vector<std::uint32_t> places(mesh.vertices.size());
    const std::size_t used =
        meshopt_optimizeVertexFetchRemap(places.data(), mesh.indices.data(), mesh.indices.size(), places.size());
    meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(), places.data());
    // By swaps, since the library would first copy all the vertices. An unused one has no place, and ends up last.
    for (std::size_t i = 0; i < places.size(); ++i) {
        while (places[i] != i && places[i] < used) {
            const std::size_t place = places[i];
            std::swap(mesh.vertices[i], mesh.vertices[place]);
            std::swap(places[i], places[place]);
        }
    }
    mesh.vertices.resize(used);
    updateBounds(mesh);
}

std::vector<std::uint32_t> islandsOf(const Mesh& mesh) {
    std::vector<std::uint32_t> roots(mesh.vertices.size());
    std::iota(roots.begin(), roots.end(), 0U);
    if (mesh.indices.empty()) {
        return roots;
    }
    const auto rootOf = [&](std::uint32_t vertex) {
        while (roots[vertex] != vertex) {
            vertex = roots[vertex] = roots[roots[vertex]];
        }
        return vertex;
    };
    const auto join = [&](std::uint32_t one, std::uint32_t other) {
        const std::uint32_t first = rootOf(one);
        const std::uint32_t second = rootOf(other);
        roots[std::max(first, second)] = std::min(first, second);
    };
    const std::vector<std::uint32_t> welded = weldedIndices(mesh);
    for (std::size_t i = 0; i < welded.size(); ++i) {
        join(mesh.indices[i], welded[i]);
        join(welded[i], welded[i - i % 3]);
    }
    for (std::uint32_t i = 0; i < roots.size(); ++i) {
        roots[i] = rootOf(i);
    }
    return roots;
}

} // namespace coppice
