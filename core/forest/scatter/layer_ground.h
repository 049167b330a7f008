#pragma once

#include "core/base/grid.h"
#include "core/forest/forest_spec.h"
#include "core/terrain/map_box.h"

namespace coppice {

/// An area's curve, with the box that holds it.
struct MapOutline {
    std::vector<Vec2> polygon;
    MapBox box;

    explicit MapOutline(const Area& area);
    /// Whether the place is inside, or within `margin` of it.
    [[nodiscard]] bool holds(Vec2 place, float margin) const;
};

/// The sectors and areas that a layer is confined to.
class Coverage {
public:
    /// Adds to `warnings` whatever the layer names that is not there.
    Coverage(const ForestSpec& forest, const ForestLayer& layer, const MapBox& terrain,
             const Grid<std::uint8_t>* biomeShares, std::vector<std::string>& warnings);

    /// No plant of the layer stands outside it.
    [[nodiscard]] const MapBox& box() const { return m_box; }
    [[nodiscard]] bool covers(Vec2 place) const;

private:
    bool m_isConfined;
    std::vector<MapBox> m_sectors;
    std::vector<MapOutline> m_areas;
    MapBox m_box;
    const Grid<std::uint8_t>* m_biomeShares; // May be null.
    Vec2 m_size;
};

/// Roads and clearings.
class OpenGround {
public:
    explicit OpenGround(const ForestSpec& forest);

    /// Only those that come within `box`.
    [[nodiscard]] OpenGround within(const MapBox& box) const;
    [[nodiscard]] bool excludes(Vec2 place, const ForestLayer& layer) const;

private:
    struct Stretch {
        Vec2 from;
        Vec2 to;
        float halfWidth;
        float verge;
    };

    OpenGround() = default;

    std::vector<Stretch> m_stretches;
    std::vector<MapOutline> m_clearings;
};

} // namespace coppice
