#pragma once

#include "core/model/card_shape.h"
#include "core/model/mesh.h"
#include "core/plant/mesh/foliage_mesher.h"
#include "core/plant/mesh/mesher_input.h"

namespace coppice {

// Blossom and fruit. Both belong to a foliage card, and grow and swing with it.

std::vector<std::uint32_t> cardsInBloom(const PlantSpec& plant, ShapesByFoliage shapes, const Skeleton& skeleton,
                                        std::span<const std::uint32_t> cards);
/// A card of flowers just in front of each of `cards`.
Mesh meshFlowers(const MesherInput& input, std::span<const std::uint32_t> cards, ShapesByFoliage shapes);

std::size_t estimateFruitTriangles(const PlantSpec& plant, const Skeleton& skeleton,
                                   std::span<const std::uint32_t> cards);
/// True balls of the ripe size, so that a vertex's normal leads back to its fruit's centre.
Mesh meshFruit(const MesherInput& input, std::span<const std::uint32_t> cards);

} // namespace coppice
