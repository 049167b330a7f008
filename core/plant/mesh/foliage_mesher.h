#pragma once

#include "core/model/card_shape.h"
#include "core/model/mesh.h"
#include "core/plant/mesh/mesher_input.h"

namespace coppice {

using ShapesByFoliage = std::span<const std::vector<CardShape>>;

inline const CardShape& shapeOf(const Card& card, ShapesByFoliage all) {
    const std::vector<CardShape>& shapes = all[card.foliage];
    // The same number orders the cards in time, so a baked atlas can have early cells and late ones.
    const auto count = static_cast<int>(shapes.size());
    return shapes[std::min(static_cast<int>(card.random * static_cast<float>(count)), count - 1)];
}

std::size_t countFoliageTriangles(const Skeleton& skeleton, std::span<const std::uint32_t> cards,
                                  ShapesByFoliage shapes);

/// One bent polygon for each of `cards`, with normals and tints that light the crown as a volume.
Mesh meshFoliage(const MesherInput& input, std::span<const std::uint32_t> cards, ShapesByFoliage shapes);

} // namespace coppice
