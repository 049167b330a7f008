#include "core/base/text.h"
#include "core/forest/rules/graph_editing.h"
#include "core/forest/rules/operation.h"
#include "core/forest/scatter/layer_ground.h"
#include "core/terrain/map_shapes.h"

#include <array>

namespace coppice {
namespace {

/// `Neighbours` leaves out what lies exactly at a radius, and rules count it.
constexpr float slack = 0.01F;

Vec3 offsetTo(const Neighbour& other, const Vec3& point) {
    return Vec3(other.place.x, other.height, other.place.y) - point;
}

/// The nearest, in three dimensions, of those that it is shown.
class Nearest {
public:
    Nearest(const Vec3& point, float radius) : m_point(point), m_radius(radius), m_squared(radius * radius) {}

    template <class Accepts>
    void search(const Neighbours& others, const Accepts& accepts) {
        others.anyWithin(onMap(m_point), m_radius + slack, [&](const Neighbour& other, float level) {
            const float squared = level + square(other.height - m_point.y);
            if (squared <= m_squared && accepts(other)) {
                const Vec3 offset = offsetTo(other, m_point);
                // A tie goes by place, and not by the order of the search.
                if (squared < m_squared ||
                    std::tie(offset.x, offset.y, offset.z) > std::tie(m_offset.x, m_offset.y, m_offset.z) ||
                    m_offset == Vec3(0)) {
                    m_squared = squared;
                    m_offset = offset;
                }
            }
            return false;
        });
    }

    /// The distance and the direction.
    [[nodiscard]] std::array<float, 4> outputs() const {
        if (m_radius < 0.001F) {
            return {1, 0, 0, 1};
        }
        const Vec3 direction = unitOr(m_offset, up);
        return {std::sqrt(m_squared), direction.x, direction.y, direction.z};
    }

private:
    Vec3 m_point;
    float m_radius;
    float m_squared;
    Vec3 m_offset{0};
};

Neighbours propsOf(const RuleNode& node, const RuleContext& context) {
    const auto& className = settingOf<std::string>(node, "class");
    std::vector<Neighbour> props;
    for (const Prop& prop : context.forest.props) {
        if (className.empty() || prop.className == className) {
            props.push_back(
                {.place = {prop.x, prop.z}, .height = context.terrain.heightAt({prop.x, prop.z}) + prop.lift});
        }
    }
    return Neighbours(props);
}

Operation closestProp(Neighbours props, float radius) {
    return forEachSite([props = std::move(props), radius](const RuleBatch& batch, std::size_t i) {
        Nearest nearest(batch.point(i), radius);
        nearest.search(props, [](const Neighbour&) { return true; });
        return nearest.outputs();
    });
}

Operation propCount(Neighbours props, float radius) {
    return forEachSite([props = std::move(props), radius](const RuleBatch& batch, std::size_t i) {
        float count = 0;
        props.anyWithin(batch.place(i), radius + slack, [&](const Neighbour& prop, float level) {
            count += level + square(prop.height - batch.sites.heights[i]) <= radius * radius ? 1.0F : 0.0F;
            return false;
        });
        return count;
    });
}

Operation closestVegetation(const RuleNode& node, const RuleContext& context, float radius) {
    const auto& layerName = settingOf<std::string>(node, "layer");
    const auto& plant = settingOf<std::string>(node, "plant");
    std::vector<std::pair<std::size_t, std::vector<std::uint8_t>>> wanted; // A layer, and a flag for each variation.
    for (std::size_t i = 0; i < context.layer; ++i) {
        const ForestLayer& layer = context.forest.layers[i];
        std::vector<std::uint8_t> flags;
        flags.reserve(layer.variations.size());
        for (const Variation& variation : layer.variations) {
            flags.push_back(plant.empty() || sameKey(plantNameOf(variation), plant) ? 1 : 0);
        }
        if ((layerName.empty() || sameKey(layer.name, layerName)) && std::ranges::count(flags, 1) > 0) {
            wanted.emplace_back(i, flags);
        }
    }
    if (wanted.empty()) {
        context.warn(
            node, translate("coppice",
                            "no earlier layer has the plants that it looks for; choose others, or move that layer up"));
    }
    return forEachSite([wanted, radius](const RuleBatch& batch, std::size_t i) {
        Nearest nearest(batch.point(i), radius);
        for (const auto& layer : wanted) {
            nearest.search(batch.sites.earlier[layer.first + 1],
                           [&](const Neighbour& other) { return !other.isCleared && layer.second[other.number] != 0; });
        }
        return nearest.outputs();
    });
}

class ShapeDistance {
public:
    ShapeDistance(const RuleNode& node, const RuleContext& context, float radius) : m_radius(radius) {
        const auto& name = settingOf<std::string>(node, "shape");
        for (const Road& road : context.forest.roads) {
            const std::vector<Vec2> line = curveThrough(road.points, false);
            for (std::size_t i = 0; i + 1 < line.size() && (name.empty() || sameKey(road.name, name)); ++i) {
                m_stretches.push_back({line[i], line[i + 1], road.width / 2});
            }
        }
        for (const Area& area : context.forest.areas) {
            if (sameKey(area.name, name) && area.points.size() >= 3) {
                m_areas.emplace_back(area);
            }
        }
        if (!name.empty() && m_stretches.empty() && m_areas.empty()) {
            context.lack(node, fill(translate("coppice", "there is no road or area %1; draw it, or choose another"),
                                    {inQuotes(name)}));
        }
    }

    void operator()(const RuleBatch& batch) const {
        const std::span distances(batch.out(0), batch.size());
        std::ranges::fill(distances, m_radius);
        MapBox box;
        std::ranges::for_each(batch.sites.candidates, [&](const Candidate& site) {
            box.add({site.place, site.place});
        });
        box = box.grown(m_radius + 1);
        for (const auto& [from, to, halfWidth] : m_stretches) {
            if (MapBox::around(std::array{from, to}).grown(halfWidth + 1).within(box).isEmpty()) {
                continue;
            }
            for (std::size_t i = 0; i < distances.size(); ++i) {
                distances[i] =
                    std::min(distances[i],
                             glm::distance(batch.place(i), nearestOnSegment(from, to, batch.place(i))) - halfWidth);
            }
        }
        for (const MapOutline& area : m_areas) {
            for (std::size_t i = 0; i < distances.size(); ++i) {
                if (area.box.grown(m_radius + 1).holds(batch.place(i))) {
                    distances[i] = std::min(distances[i], distanceToPolygon(area.polygon, batch.place(i)));
                }
            }
        }
    }

private:
    struct Stretch {
        Vec2 from;
        Vec2 to;
        float halfWidth;
    };

    float m_radius;
    std::vector<Stretch> m_stretches;
    std::vector<MapOutline> m_areas;
};

} // namespace

Operation nearbyOperation(const RuleNode& node, const RuleContext& context, Reach& reach) {
    const float radius = settingOf<float>(node, "radius");
    const NodeKind kind = typeOf(node).kind;
    if (kind == NodeKind::Distance) {
        reach.shapes = std::max(reach.shapes, radius);
        return ShapeDistance(node, context, radius);
    }
    if (kind == NodeKind::ClosestVegetation) {
        reach.plants = std::max(reach.plants, radius);
        return closestVegetation(node, context, radius);
    }
    reach.props = std::max(reach.props, radius);
    reach.ground = std::max(reach.ground, radius); // Props stand on it.
    return (kind == NodeKind::ClosestProp ? closestProp : propCount)(propsOf(node, context), radius);
}

} // namespace coppice
