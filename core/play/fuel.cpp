#include "core/play/fuel.h"

#include "core/terrain/map_shapes.h"

namespace coppice {

PaintedDensity paintedChar(const ForestSpec& forest, Vec2 size) {
    std::vector<Stroke> strokes;
    for (const Stroke& stroke : forest.strokes) {
        if (stroke.brush == Brush::Burn) {
            // Stronger than other paint, so that one pass at half strength burns trees through.
            strokes.push_back(
                {Brush::Density, stroke.radius, std::sqrt(stroke.strength), stroke.value, {}, stroke.dabs});
        }
    }
    return {strokes, {}, size, 0, {}};
}

FuelMap::FuelMap(const Stand& stand, const ForestSpec& forest)
    : m_stand(stand), m_settings(forest.play), m_waterLevel(forest.cover.hasWater ? forest.cover.waterLevel : -never),
      m_oldChar(paintedChar(forest, stand.terrain().size())) {
    for (const Road& road : forest.roads) {
        const std::vector<Vec2> line = curveThrough(road.points, false);
        m_roads.push_back({line, road.width / 2, MapBox::around(line)});
    }
    for (const Area& area : forest.areas) {
        if (area.kind == AreaKind::Clearing) {
            m_clearings.emplace_back(area);
        }
    }
    for (const Stroke& stroke : forest.strokes) {
        const MapBox box = MapBox::around(stroke.dabs).grown(stroke.radius).within({Vec2(0), stand.terrain().size()});
        if (stroke.brush == Brush::Burn && !box.isEmpty()) {
            m_oldBurns.add(box);
        }
    }
}

bool FuelMap::burns(Vec2 place, float slack) const {
    const Terrain& terrain = m_stand.terrain();
    const auto isOnRoad = [&](const Stretch& road) {
        const float reach = std::max(road.halfWidth, slack);
        return road.box.grown(reach).holds(place) && distanceToLine(road.line, place) <= reach;
    };
    if (!terrain.contains(place) || terrain.isHole(place) ||
        terrain.heightAt(place) < std::max(m_waterLevel, terrain.waterAt(place)) || oldCharAt(place) > 0.8F ||
        std::ranges::any_of(m_roads, isOnRoad) ||
        std::ranges::any_of(m_clearings, [&](const MapOutline& clearing) { return clearing.holds(place, slack); })) {
        return false;
    }
    const auto feeds = [&](std::uint32_t plant) {
        return m_stand.timberOf(plant).burns &&
               glm::distance(onMap(m_stand.footOf(plant)), place) <=
                   std::max({m_settings.fireReach, m_stand.crownRadiusOf(plant), slack});
    };
    return m_settings.groundBurns ||
           m_stand.trunks().nearest(place, std::max({m_settings.fireReach, m_stand.widestCrown(), slack}), {feeds});
}

} // namespace coppice
