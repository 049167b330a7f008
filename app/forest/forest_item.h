#pragma once

#include "core/base/result.h"
#include "core/forest/forest_spec.h"

namespace coppice {

/// One prop in a forest that can be selected, or the heading of a list of them.
struct ForestItem {
    enum class Kind : std::uint8_t {
        Forest,
        Terrain,
        Ground,
        Layer,
        Variation,
        Road,
        Area,
        Prop,
        River,
        Biome,
        Correction
    };
    static constexpr int none = -1;

    Kind kind = Kind::Forest;
    int index = none; ///< In the forest's list, or `none` for the list itself. A variation has its layer's.
    int part = none;  ///< The variation in its layer, or one point of a curve.

    [[nodiscard]] bool isMember() const { return index != none; }
    [[nodiscard]] bool isCurve() const {
        return isMember() && (kind == Kind::Road || kind == Kind::River || kind == Kind::Area);
    }
    [[nodiscard]] bool isOnMap() const {
        return isCurve() || (isMember() && (kind == Kind::Prop || kind == Kind::Correction));
    }
    /// Without its point.
    [[nodiscard]] ForestItem whole() const { return {kind, index, isCurve() ? none : part}; }

    auto operator<=>(const ForestItem&) const = default;
};

/// Coordinates are stored like this, so that files stay short.
float toCentimetres(float metres);
Vec2 toCentimetres(Vec2 place);

/// `item` if the forest has it, or else the nearest that it has.
ForestItem nearestItem(const ForestSpec& forest, ForestItem item);
/// How many there are in the item's list.
int siblingCount(const ForestSpec& forest, ForestItem item);
/// Where the item's parameters' paths begin. Empty unless it is a member of a list.
std::string prefixOf(const ForestSpec& forest, ForestItem item);
/// The plant of a variation or a prop. Empty for any other item, and for a marker.
std::string plantOf(const ForestSpec& forest, ForestItem item);
/// Of an item that `isOnMap`: its points, or its one place.
std::vector<Vec2> placesOf(const ForestSpec& forest, ForestItem item);
/// Of a road, a river or an area.
const std::vector<Vec2>& pointsOf(const ForestSpec& forest, ForestItem curve);
std::vector<Vec2>& pointsOf(ForestSpec& forest, ForestItem curve);
constexpr int fewestPoints(ForestItem::Kind curve) {
    return curve == ForestItem::Kind::Area ? 3 : 2;
}

bool usesPlant(const ForestSpec& forest, const std::string& plant);
/// Whether the stroke is the item's own: a layer's density, a ground's paint, or any but density for the terrain.
bool isStrokeOf(const ForestSpec& forest, ForestItem item, const Stroke& stroke);

} // namespace coppice
