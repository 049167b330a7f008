#include "core/forest/scatter/layer_ground.h"

#include "core/base/text.h"
#include "core/terrain/map_shapes.h"

#include "core/forest/rules/rule_sources.h"
#include "core/terrain/map_noise.h"
#include <bit>
#include <charconv>
#include <optional>

namespace coppice {
namespace {

std::optional<Vec2> sectorNamed(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ",");
    glm::ivec2 index(-1);
    for (int axis = 0; axis < 2 && words.size() == 2; ++axis) {
        const std::string_view word = words[axis];
        if (std::from_chars(word.data(), word.data() + word.size(), index[axis]).ptr != word.data() + word.size()) {
            return std::nullopt;
        }
    }
    return index.x < 0 || index.y < 0 ? std::nullopt : std::optional(Vec2(index));
}

MapBox boxOfShares(const Grid<std::uint8_t>& shares, Vec2 size) {
    const Vec2 step = size / Vec2(shares.width() - 1, shares.height() - 1);
    MapBox box;
    for (int z = 0; z < shares.height(); ++z) {
        const std::span row =
            std::span(shares.cells()).subspan(static_cast<std::size_t>(z) * shares.width(), shares.width());
        if (const auto first = std::ranges::find_if(row, std::identity()); first != row.end()) {
            const auto last = std::find_if(row.rbegin(), row.rend(), std::identity()).base();
            box.add({Vec2(first - row.begin() - 1, z - 1) * step, Vec2(last - row.begin(), z + 1) * step});
        }
    }
    return box;
}

/// From -1 to 1: bays that all layers share, and each plant's own luck.
float raggednessAt(Vec2 place) {
    const float luck =
        Random(subKey(std::bit_cast<std::uint32_t>(place.x), std::bit_cast<std::uint32_t>(place.y))).signedUnit();
    return 0.55F * std::clamp(1.5F * mapNoise(4, place / 14.0F).x, -1.0F, 1.0F) + 0.45F * luck;
}

} // namespace

MapOutline::MapOutline(const Area& area) : polygon(curveThrough(area.points, true)), box(MapBox::around(polygon)) {}

bool MapOutline::holds(Vec2 place, float margin) const {
    return polygon.size() >= 3 && box.grown(margin).holds(place) && distanceToPolygon(polygon, place) < margin;
}

Coverage::Coverage(const ForestSpec& forest, const ForestLayer& layer, const MapBox& terrain,
                   const Grid<std::uint8_t>* biomeShares, std::vector<std::string>& warnings)
    : m_isConfined(!split(layer.sectors, ";").empty() || !split(layer.areas, ";").empty()), m_biomeShares(biomeShares),
      m_size(terrain.high) {
    for (const std::string_view text : split(layer.sectors, ";")) {
        const std::optional<Vec2> index = sectorNamed(text);
        if (index && terrain.holds(*index * forest.sectorSize)) {
            m_box.add(m_sectors.emplace_back(MapBox{*index * forest.sectorSize, (*index + 1.0F) * forest.sectorSize}));
        } else {
            warnings.push_back(fill(translate("coppice", "the layer %1 names %2, which is not a sector of the terrain; "
                                                         "write them as 0,0; 1,0"),
                                    {inQuotes(layer.name), inQuotes(text)}));
        }
    }
    for (const std::string_view name : split(layer.areas, ";")) {
        const auto area =
            std::ranges::find_if(forest.areas, [&](const Area& each) { return sameKey(each.name, name); });
        if (area != forest.areas.end()) {
            m_box.add(m_areas.emplace_back(*area).box);
        } else {
            warnings.push_back(
                fill(translate("coppice", "the layer %1 names %2, which is not an area; draw it, or take "
                                          "the name out"),
                     {inQuotes(layer.name), inQuotes(name)}));
        }
    }
    m_box = m_isConfined ? m_box.within(terrain) : terrain;
    if (biomeShares != nullptr) {
        m_box = m_box.within(boxOfShares(*biomeShares, m_size));
    }
    if (layer.needsPaint) {
        MapBox painted;
        for (const Stroke& stroke : forest.strokes) {
            if (stroke.brush == Brush::Density && stroke.layer == layer.name) {
                painted.add(MapBox::around(stroke.dabs).grown(stroke.radius));
            }
        }
        m_box = m_box.within(painted);
    }
}

bool Coverage::covers(Vec2 place) const {
    if (m_biomeShares != nullptr && maskAt(*m_biomeShares, m_size, place) == 0) {
        return false;
    }
    return !m_isConfined || std::ranges::any_of(m_sectors, [&](const MapBox& sector) { return sector.holds(place); }) ||
           std::ranges::any_of(m_areas, [&](const MapOutline& area) { return area.holds(place, 0); });
}

OpenGround::OpenGround(const ForestSpec& forest) {
    for (const Road& road : forest.roads) {
        const std::vector<Vec2> line = curveThrough(road.points, false);
        for (std::size_t i = 0; i + 1 < line.size(); ++i) {
            m_stretches.push_back({line[i], line[i + 1], road.width / 2, road.verge});
        }
    }
    for (const Area& area : forest.areas) {
        if (area.kind == AreaKind::Clearing) {
            m_clearings.emplace_back(area);
        }
    }
}

OpenGround OpenGround::within(const MapBox& box) const {
    OpenGround some;
    std::ranges::copy_if(m_stretches, std::back_inserter(some.m_stretches), [&](const Stretch& stretch) {
        const MapBox own = MapBox::around(std::array{stretch.from, stretch.to});
        return !own.grown(stretch.halfWidth + stretch.verge + 1).within(box).isEmpty();
    });
    std::ranges::copy_if(m_clearings, std::back_inserter(some.m_clearings),
                         [&](const MapOutline& clearing) { return !clearing.box.within(box).isEmpty(); });
    return some;
}

bool OpenGround::excludes(Vec2 place, const ForestLayer& layer) const {
    const bool frays = layer.fray > 0 && !(m_stretches.empty() && m_clearings.empty());
    const float margin = layer.margin + (frays ? layer.fray * raggednessAt(place) : 0);
    const auto isOnRoad = [&](const Stretch& stretch) {
        const Vec2 offset = place - nearestOnSegment(stretch.from, stretch.to, place);
        return glm::dot(offset, offset) < square(stretch.halfWidth + std::max(stretch.verge + margin, 0.0F));
    };
    return std::ranges::any_of(m_stretches, isOnRoad) ||
           (!layer.growsInClearings && std::ranges::any_of(m_clearings, [&](const MapOutline& clearing) {
               return clearing.holds(place, margin);
           }));
}

} // namespace coppice
