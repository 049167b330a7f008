#include "core/base/text.h"
#include "core/forest/rules/operation.h"
#include "core/forest/rules/terrain_fields.h"

#include "core/terrain/waters.h"
#include <array>

namespace coppice {
namespace {

/// The angle of (x, y) in degrees, within 0.001 (Abramowitz and Stegun 4.4.47), and the same on every platform.
float degreesOf(float x, float y) {
    const float ratio = std::min(std::abs(x), std::abs(y)) / std::max(std::max(std::abs(x), std::abs(y)), 1e-30F);
    const float squared = ratio * ratio;
    float angle =
        ratio *
        (0.999866F + squared * (-0.3302995F + squared * (0.180141F + squared * (-0.085133F + squared * 0.0208351F)))) /
        radians(1);
    angle = std::abs(y) > std::abs(x) ? 90 - angle : angle;
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? -angle : angle;
}

Operation aspect(const RuleNode& node) {
    return forEachSite(
        [heading = onCircle(radians(settingOf<float>(node, "bearing")))](const RuleBatch& batch, std::size_t i) {
            const Vec3 facing = unitOr(batch.sites.normals[i] * Vec3(1, 0, 1), Vec3(0));
            return std::array{degreesOf(facing.z, facing.x), facing.z * heading.x + facing.x * heading.y};
        });
}

Operation curvature(const Terrain& terrain, float radius) {
    return forEachSite([&terrain, radius](const RuleBatch& batch, std::size_t i) {
        const Vec2 place = batch.place(i);
        // The samples draw in at the terrain's edge, so that a plane gives 0 there too.
        const Vec2 arm = glm::clamp(glm::min(place, terrain.size() - place), 0.0F, radius);
        float around = 0;
        for (const Vec2 step : {Vec2(arm.x, 0), Vec2(0, arm.y)}) {
            around += terrain.heightAt(place + step) + terrain.heightAt(place - step);
        }
        return batch.sites.heights[i] - around / 4;
    });
}

/// How many crowns are overhead, in 4096ths: whole numbers add up the same in any order.
int crownsOver(Vec2 place, const Neighbours& plants) {
    int crowns = 0;
    plants.anyWithin(place, plants.widestCrown(), [&](const Neighbour& plant, float squared) {
        if (squared < square(plant.crown) && !plant.isCleared) {
            crowns += roundToInt(4096 * (1 - square(squared / square(plant.crown))));
        }
        return false;
    });
    return crowns;
}

Operation sunlight(const RuleNode& node, const RuleContext& context, Reach& reach) {
    reach.ground = Reach::everywhere;
    for (const ForestLayer& layer : std::span(context.forest.layers).first(context.layer)) {
        for (const Variation& variation : layer.variations) {
            reach.plants =
                std::max(reach.plants,
                         crownOf(variation) * std::max(variation.scaleLow, variation.scaleHigh) * mostScaleOf(layer));
        }
    }
    std::vector<Neighbour> placed;
    for (const Prop& prop : context.forest.props) {
        if (!prop.plant.empty()) {
            placed.push_back({.place = {prop.x, prop.z}, .crown = propCrown * prop.footprint * prop.scale});
        }
    }
    return forEachSite([field = context.sources.fields->sunlight(context.terrain, settingOf<float>(node, "bearing"),
                                                                 settingOf<float>(node, "elevation"), context.cancel),
                        props = Neighbours(placed), through = static_cast<double>(1 - settingOf<float>(node, "shade"))](
                           const RuleBatch& batch, std::size_t i) {
        int crowns = crownsOver(batch.place(i), props);
        for (const Neighbours& plants : batch.sites.earlier.subspan(1)) {
            crowns += crownsOver(batch.place(i), plants);
        }
        const float canopy = crowns == 0 ? 1 : static_cast<float>(std::pow(through, crowns / 4096.0));
        const float open = field->at(batch.place(i));
        return std::array{open * canopy, open, canopy};
    });
}

Operation moisture(const RuleContext& context) {
    return forEachSite([field = context.sources.fields->moisture(context.terrain),
                        water = context.terrain.water.cells().empty() ? nullptr : context.water()](
                           const RuleBatch& batch, std::size_t i) {
        const Vec2 place = batch.place(i);
        // A high bank is dry, however near the water is.
        const float seepage = !water ? 0
                                     : smoothStep(45, 3, water->distance.at(place)) *
                                           smoothStep(8, 1, batch.sites.heights[i] - water->level.at(place));
        return std::max(field->at(place), seepage);
    });
}

int groundNumberOf(const RuleNode& node, const RuleContext& context) {
    const auto& name = settingOf<std::string>(node, "ground");
    const std::vector<Ground>& grounds = context.forest.grounds;
    const auto named = std::ranges::find_if(grounds, [&](const Ground& ground) { return sameKey(ground.name, name); });
    if (named != grounds.end()) {
        return static_cast<int>(named - grounds.begin());
    }
    const Result<Value> number = parseValue({.type = ParameterType::Integer, .hard = {0, 255}}, name);
    if (!number) {
        context.lack(node,
                     fill(translate("coppice", "there is no ground texture %1; choose another"), {inQuotes(name)}));
    }
    return number ? std::get<int>(*number) : -1;
}

} // namespace

std::shared_ptr<const WaterField> RuleContext::water() const {
    return sources.fields->water(terrain, seaLevelOf(forest.cover));
}

Operation terrainOperation(const RuleNode& node, const RuleContext& context, Reach& reach) {
    const Terrain& terrain = context.terrain;
    switch (typeOf(node).kind) {
    case NodeKind::Geometry:
        return forEachSite([&terrain](const RuleBatch& batch, std::size_t i) {
            const Vec3 normal = batch.sites.normals[i];
            const Splat splat = terrain.splatAt(batch.place(i));
            return std::array{batch.sites.heights[i], normal.x, normal.y, normal.z,
                              static_cast<float>(splat.blend < 128 ? splat.first : splat.second)};
        });
    case NodeKind::Position:
        return forEachSite([](const RuleBatch& batch, std::size_t i) {
            const Vec3 point = batch.point(i);
            return std::array{point.x, point.y, point.z, point.x, point.y, point.z};
        });
    case NodeKind::Slope:
        return forEachSite([](const RuleBatch& batch, std::size_t i) {
            return degreesOf(batch.sites.normals[i].y, glm::length(onMap(batch.sites.normals[i])));
        });
    case NodeKind::Aspect:
        return aspect(node);
    case NodeKind::Curvature:
        reach.ground = std::max(reach.ground, settingOf<float>(node, "radius"));
        return curvature(terrain, settingOf<float>(node, "radius"));
    case NodeKind::Sunlight:
        return sunlight(node, context, reach);
    case NodeKind::Moisture:
        reach.ground = Reach::everywhere;
        return moisture(context);
    case NodeKind::Water:
        reach.ground = Reach::everywhere;
        return forEachSite([field = context.water()](const RuleBatch& batch, std::size_t i) {
            return std::array{field->distance.at(batch.place(i)),
                              batch.sites.heights[i] - field->level.at(batch.place(i))};
        });
    case NodeKind::RelativeHeight:
        reach.ground = Reach::everywhere;
        return forEachSite([range = terrain.heightRange()](const RuleBatch& batch, std::size_t i) {
            return (batch.sites.heights[i] - range.x) / std::max(range.y - range.x, 1e-3F);
        });
    default:
        return forEachSite([&terrain, ground = groundNumberOf(node, context)](const RuleBatch& batch, std::size_t i) {
            const Splat splat = terrain.splatAt(batch.place(i));
            return static_cast<float>((splat.first == ground ? 255 - splat.blend : 0) +
                                      (splat.second == ground ? splat.blend : 0)) /
                   255;
        });
    }
}

} // namespace coppice
