#pragma once

#include "core/base/rotation.h"
#include "core/forest/forest_spec.h"

#include <array>
#include <memory>

namespace coppice {

/// How a tree has grown among its neighbours. The edge form is fullest toward its own +X.
enum class Form : std::uint8_t { Open, Edge, Stand };
constexpr int formCount = 3;

struct PlacedPlant {
    Vec3 position;
    float yaw; ///< Degrees, counter-clockwise from above.
    float scale;
    std::uint16_t variation;         ///< In its layer; or the index of a prop.
    std::uint8_t variant;            ///< Its seed's number times `formCount`, plus its form.
    std::uint8_t rank;               ///< At random, so that the plants below any rank are an even thinning.
    std::array<std::int8_t, 2> lean; ///< The x and z of its axis, in 127ths.

    [[nodiscard]] Form form() const { return static_cast<Form>(variant % formCount); }
    /// It turns by `yaw` about +Y first, and then +Y tips to this by the shortest way.
    [[nodiscard]] Vec3 axis() const;
    [[nodiscard]] Rotation rotation() const;

    bool operator==(const PlacedPlant&) const = default;
};

/// No two crowns are quite the same green. This multiplies a scattered plant's tint, and is linear.
Vec3 shadeOf(std::uint8_t rank);

struct Sector {
    glm::ivec2 index{0};
    /// One list for each of the forest's layers, and a last one for its placed trees and models.
    std::vector<std::vector<PlacedPlant>> layers;

    bool operator==(const Sector&) const = default;
};

/// A node that gave "not a number" from sound inputs.
struct FaultyNode {
    std::size_t layer;
    std::string node;

    auto operator<=>(const FaultyNode&) const = default;
};

struct Placements {
    std::vector<Sector> sectors;       ///< Row by row.
    std::vector<std::string> warnings; ///< About layers that were thinned, and rules that cannot act.
    std::vector<std::string> missing;  ///< One for each mask, area, road, sector or ground that is named and not there.
    std::set<FaultyNode> faults;
    std::vector<std::size_t> orphans; ///< The corrections whose plants the rules no longer grow, in order.

    [[nodiscard]] std::size_t count() const;
    [[nodiscard]] std::size_t count(std::size_t layer) const;
};

/// The layer's variation, or one that stands for the prop.
Variation variationOf(const ForestSpec& forest, std::size_t layer, std::size_t variation);

} // namespace coppice
