#pragma once

#include "core/plant/wood/limb_skin.h"

namespace coppice {

/// Gives a fork's rings their texture coordinates, and joins them. The first is the rim on the parent, and has its
/// coordinates; the others come with those of `wrap`. The parent's bark reaches to the ring `ridge`, and runs on into
/// the limb's where the grain agrees. `wrap` is moved to go on from the last ring.
void layForkBark(std::span<WeldedMesh::Ring> rings, std::size_t ridge, std::span<const Vec2> rimUvs,
                 std::span<const Vec3> rimPlaces, BarkWrap& wrap, WeldedMesh& mesh);

/// Spreads out what stretching is left, where forks crowd each other and on the insides of bends, and turns
/// the furrows on each saddle to one flow. The seams in the forks become their `ridge`.
void evenOutBark(float tilesPerMetre, WeldedMesh& mesh);

} // namespace coppice
