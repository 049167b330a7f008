#pragma once

#include "core/lod/bough_pictures.h"

namespace coppice {

/// Replaces each clump of sprigs by two crossed cards on a stalk. Each card takes the picture that is most like its
/// clump, so leaves keep about their size.
class Boughs {
public:
    /// Two cards and a stalk.
    static constexpr std::size_t trianglesEach = 2 * (BoughPictures::corners - 2) + 1;

    /// Adds the pictures' materials to `model`. `wood` is null where there is no skeleton.
    Boughs(Model& model, const BoughPictures& pictures, std::span<const Sprig> sprigs, const CoarseWood* wood,
           std::size_t count);

    [[nodiscard]] std::vector<Primitive> primitives(float scale) const;

private:
    Primitive m_primitive; // Each vertex's anchor is its bough's hub, or its own place if it is not to move.
};

} // namespace coppice
