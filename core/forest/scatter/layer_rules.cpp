#include "core/forest/scatter/layer_rules.h"

#include "core/base/text.h"
#include "core/forest/rules/operation.h"
#include "core/terrain/map_noise.h"

namespace coppice {
namespace {

/// The value below which `share` of `mapNoise` lies. A logistic curve fits its spread.
float noiseQuantile(float share) {
    const float held = std::clamp(share, 1e-4F, 1 - 1e-4F);
    return 0.3F * std::log(held / (1 - held));
}

} // namespace

SettingRules::SettingRules(const RuleContext& context)
    : m_layer(context.forest.layers[context.layer]), m_key(subKey(context.key, keyOfText("gaps"))),
      m_size(context.terrain.size()),
      m_painted(context.forest.strokes, m_layer.name, m_size, m_layer.needsPaint ? 0 : 1, context.cancel),
      m_steepest(m_layer.slopeHigh >= 90 ? -1 : cosine(radians(m_layer.slopeHigh))),
      m_flattest(m_layer.slopeLow <= 0 ? 2 : cosine(radians(m_layer.slopeLow))),
      m_gapLevel(noiseQuantile(m_layer.gaps)),
      m_reach{.plants = m_layer.nearness, .props = m_layer.nearness, .masks = {m_layer.name}},
      m_biomeShares(context.sources.sharesOf(m_layer.biome)) {
    for (std::size_t i = 0; i < context.layer && !m_layer.biome.empty(); ++i) {
        if (const ForestLayer& other = context.forest.layers[i];
            !other.biome.empty() && other.biome != m_layer.biome && !other.variations.empty()) {
            m_rivals.emplace_back(i + 1, std::min(other.spacing, m_layer.spacing));
            m_reach.plants = std::max(m_reach.plants, m_rivals.back().second);
        }
    }
    if (m_layer.heightDatum != HeightDatum::Zero) {
        m_reach.ground = Reach::everywhere;
        m_heightRange = context.terrain.heightRange();
        m_water = m_layer.heightDatum == HeightDatum::Water ? context.water() : nullptr;
    }
}

void SettingRules::judge(const Sites& sites, std::span<Verdict> verdicts, std::set<std::string>& /*faults*/) const {
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        const Vec2 place = sites.candidates[i].place;
        const float height = heightOf(sites, i);
        const float below = inside(m_layer.heightHigh - height);
        float probability = allowsSlope(sites.normals[i])
                                ? below * inside(height - m_layer.heightLow) * m_painted.at(place) * biomeShareAt(place)
                                : 0;
        probability *= probability > 0 ? outsideGaps(place) * insideBorder(place) : 0;
        verdicts[i].probability =
            probability > 0 && isNearEnough(place, sites.earlier) && hasRoom(place, sites.earlier) ? probability : 0;
        verdicts[i].scale = lerp(0.4F, 1.0F, below);
    }
}

std::vector<std::string> SettingRules::obstaclesAt(const Sites& sites) const {
    const Vec2 place = sites.candidates[0].place;
    std::vector<std::string> obstacles;
    const auto unless = [&](bool isAllowed, const char* obstacle) {
        if (!isAllowed) {
            obstacles.push_back(translate("coppice", obstacle));
        }
    };
    unless(allowsSlope(sites.normals[0]), COPPICE_TR_NOOP("The slope is outside the layer's limits."));
    unless(inside(m_layer.heightHigh - heightOf(sites, 0)) > 0,
           COPPICE_TR_NOOP("The ground is above the layer's height limit."));
    unless(inside(heightOf(sites, 0) - m_layer.heightLow) > 0,
           COPPICE_TR_NOOP("The ground is below the layer's height limit."));
    unless(m_painted.at(place) > 0, COPPICE_TR_NOOP("The layer's painted density is 0 here."));
    unless(outsideGaps(place) > 0, COPPICE_TR_NOOP("This is one of the layer's glades."));
    unless(insideBorder(place) > 0, COPPICE_TR_NOOP("This is in the layer's border, at the terrain's edge."));
    unless(isNearEnough(place, sites.earlier),
           COPPICE_TR_NOOP("No earlier plant or prop is as near as the layer needs."));
    return obstacles;
}

bool SettingRules::isNearEnough(Vec2 place, std::span<const Neighbours> earlier) const {
    return m_layer.nearness <= 0 || std::ranges::any_of(earlier, [&](const Neighbours& plants) {
               return plants.hasAnyWithin(place, m_layer.nearness);
           });
}

bool SettingRules::hasRoom(Vec2 place, std::span<const Neighbours> earlier) const {
    return std::ranges::none_of(
        m_rivals, [&](const auto& rival) { return earlier[rival.first].hasAnyWithin(place, rival.second); });
}

float SettingRules::biomeShareAt(Vec2 place) const {
    return m_biomeShares == nullptr ? 1 : maskAt(*m_biomeShares, m_size, place);
}

float SettingRules::heightOf(const Sites& sites, std::size_t site) const {
    const float height = sites.heights[site];
    if (m_layer.heightDatum == HeightDatum::Terrain) {
        return 100 * (height - m_heightRange.x) / std::max(m_heightRange.y - m_heightRange.x, 1e-3F);
    }
    return m_water ? height - m_water->level.at(sites.candidates[site].place) : height;
}

float SettingRules::inside(float depth) const {
    return depth >= m_layer.heightFade ? 1 : (depth <= 0 ? 0 : depth / m_layer.heightFade);
}

float SettingRules::outsideGaps(Vec2 place) const {
    return m_layer.gaps <= 0 ? 1 : smoothStep(-0.07F, 0.07F, mapNoise(m_key, place / m_layer.gapSize).x - m_gapLevel);
}

float SettingRules::insideBorder(Vec2 place) const {
    const Vec2 fromEdges = glm::min(place, m_size - place);
    if (std::min(fromEdges.x, fromEdges.y) >= m_layer.border) {
        return 1;
    }
    // The same wandering line for every layer, so that undergrowth ends where the trees do.
    const float depth = 1 - glm::length(glm::max(1.0F - fromEdges / m_layer.border, 0.0F));
    return smoothStep(-0.08F, 0.08F,
                      depth - 0.5F - 0.4F * glm::clamp(mapNoise(3, place / (1.2F * m_layer.border)).x, -1.0F, 1.0F));
}

} // namespace coppice
