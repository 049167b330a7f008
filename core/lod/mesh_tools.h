#pragma once

#include "core/model/mesh.h"

namespace coppice {

/// The triangles at `indices`, with only the vertices that they use.
Mesh subMesh(const Mesh& mesh, std::span<const std::uint32_t> indices);
/// Collapses edges toward `triangles`. Unless `isStrict` it stops short where seams or the shape forbid more.
Mesh decimated(const Mesh& mesh, std::size_t triangles, bool isStrict);
/// The same, but it stops short of losing half of its area.
Mesh decimatedSolid(const Mesh& mesh, std::size_t triangles);
/// Keeps strictly to `triangles`. Where that would crush the small pieces of a body, each piece gets a share of its
/// own.
Mesh decimatedPieces(const Mesh& mesh, std::size_t triangles);
/// Like `decimated`, but its open edges stay as they are.
Mesh decimatedWithin(const Mesh& mesh, std::size_t triangles);
/// Moves the surface outward by `share` of each vertex's shortest edge. Seams stay closed.
Mesh swollen(Mesh mesh, float share);
/// Orders triangles and vertices for a GPU's caches.
void optimiseOrder(Mesh& mesh);
/// For each vertex, the lowest-numbered vertex that triangles, or a shared place, join it to.
std::vector<std::uint32_t> islandsOf(const Mesh& mesh);

} // namespace coppice
