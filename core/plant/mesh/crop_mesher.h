#pragma once

#include "core/model/mesh.h"
#include "core/plant/mesh/card_shape.h"
#include "core/plant/mesh/mesher_input.h"

namespace coppice {

// Blossom and fruit. Both belong to a foliage card, and grow and swing with it.

std::vector<std::uint32_t> cardsInBloom(const BlossomSpec& blossom, const Skeleton& skeleton,
                                        std::span<const std::uint32_t> cards);
/// A card of flowers just in front of each of `cards`.
Mesh meshFlowers(const MesherInput& input, std::span<const std::uint32_t> cards, std::span<const CardShape> shapes);

std::size_t estimateFruitTriangles(const FruitSpec& fruit, std::size_t cards);
/// True balls of the ripe size, so that a vertex's normal leads back to its fruit's centre.
Mesh meshFruit(const MesherInput& input, std::span<const std::uint32_t> cards);

} // namespace coppice
