#pragma once

#include "core/lod/atlas.h"
#include "core/lod/sprigs.h"

namespace coppice {

/// Replaces each clump of sprigs by two crossed cards on a stalk. One card faces out of the crown, and the other stands
/// edge on to it, for the outline. Cards of like shape share a picture of one of them, so leaves keep their size.
class Boughs {
public:
    static constexpr std::size_t trianglesEach = 5;

    /// Adds its materials to `model`. `wood` is null where there is no skeleton.
    Boughs(Model& model, Palette& palette, const Lod& full, std::span<const Sprig> sprigs, const CoarseWood* wood,
           std::size_t triangles, int imageSide);

    [[nodiscard]] std::vector<Primitive> primitives(float scale) const;

private:
    Primitive m_primitive; // Each vertex's anchor is its bough's middle, or its own place if it is not to move.
};

} // namespace coppice
