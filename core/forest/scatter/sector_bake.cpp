#include "core/forest/scatter/sector_bake.h"

#include "core/base/text.h"
#include <utility>

namespace coppice {
namespace {

/// A tree with neighbours all round is drawn up. One with neighbours on one side turns its crown to the other.
void takeForm(PlacedPlant& plant, const Variation& variation, const Neighbours& crowd) {
    constexpr int packed = 48;
    constexpr float unit = Neighbours::directionSteps;
    const auto [count, open] = crowd.crowdingAt(onMap(plant.position), variation.neighbourhood, packed);
    if (count < 2) {
        return;
    }
    const bool isOneSided = count < packed && glm::length(Vec2(open)) > 0.46F * unit * static_cast<float>(count);
    plant.variant = static_cast<std::uint8_t>(plant.variant + static_cast<int>(isOneSided ? Form::Edge : Form::Stand));
    // A narrower range is the artist's choice, as for wind-swept trees. Whole degrees are the same on every platform.
    if (isOneSided && std::abs(variation.yawHigh - variation.yawLow) >= 360) {
        plant.yaw = std::round(std::atan2(static_cast<float>(-open.y), static_cast<float>(open.x)) / radians(1));
    }
}

} // namespace

SectorBake::SectorBake(const ForestPlan& plan, glm::ivec2 index)
    : m_index(index), m_box{Vec2(index) * plan.forest.sectorSize, Vec2(index + 1) * plan.forest.sectorSize},
      m_layers(plan.layers.size()), m_claims(plan.layers.size() + 1) {}

bool SectorBake::isStale() const {
    return m_needsForms || std::ranges::any_of(m_layers, &Layer::isStale);
}

void SectorBake::notice(const ForestPlan& plan, std::size_t layer, std::span<const MapBox> changes) {
    Layer& kept = m_layers[layer];
    const MapBox box = workingBox(plan.layers[layer], m_box);
    kept.isStale = kept.isStale || box.low != kept.box.low || box.high != kept.box.high ||
                   std::ranges::any_of(changes, [&](const MapBox& change) { return !change.within(box).isEmpty(); });
}

void SectorBake::update(const ForestPlan& plan, const CancelToken& cancel) {
    m_claims[0] = propsAround(plan, m_box);
    for (std::size_t i = 0; i < m_layers.size(); ++i) {
        if (!m_layers[i].isStale) {
            continue;
        }
        LayerBake bake = bakeLayer(plan, m_box, std::span(m_claims).first(i + 1), cancel);
        if (cancel.isCancelled()) {
            return;
        }
        if (bake.claims != m_claims[i + 1]) {
            std::ranges::for_each(std::span(m_layers).subspan(i), [](Layer& later) { later.isStale = true; });
        }
        m_claims[i + 1] = std::exchange(bake.claims, {});
        m_needsForms = m_needsForms || !bake.crowd.empty() || !m_layers[i].bake.crowd.empty();
        std::vector<float> yaws(bake.crowd.empty() ? 0 : bake.plants.size());
        std::ranges::transform(std::span(bake.plants).first(yaws.size()), yaws.begin(), &PlacedPlant::yaw);
        m_layers[i] = {false, workingBox(plan.layers[i], m_box), std::move(bake), std::move(yaws)};
    }
    if (m_needsForms) {
        takeForms(plan, cancel);
        m_needsForms = cancel.isCancelled();
    }
}

void SectorBake::takeForms(const ForestPlan& plan, const CancelToken& cancel) {
    std::vector<Neighbour> trees;
    for (const Layer& layer : m_layers) {
        trees.insert(trees.end(), layer.bake.crowd.begin(), layer.bake.crowd.end());
    }
    const Neighbours crowd(trees);
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        Layer& layer = m_layers[index];
        for (std::size_t i = 0; i < layer.yaws.size() && !cancel.isCancelled(); ++i) {
            PlacedPlant& plant = layer.bake.plants[i];
            if (const Variation& variation = plan.forest.layers[index].variations[plant.variation];
                variation.neighbourhood > 0) {
                plant.yaw = layer.yaws[i];
                plant.variant = static_cast<std::uint8_t>(plant.variant / formCount * formCount);
                takeForm(plant, variation, crowd);
            }
        }
    }
}

Sector SectorBake::sector() const {
    Sector sector{m_index};
    std::ranges::for_each(m_layers, [&](const Layer& layer) { sector.layers.push_back(layer.bake.plants); });
    sector.layers.emplace_back();
    return sector;
}

void SectorBake::addFaults(std::set<FaultyNode>& faults) const {
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        std::ranges::for_each(m_layers[layer].bake.faults, [&](const std::string& node) {
            faults.insert({layer, node});
        });
    }
}

void placeProps(const ForestSpec& forest, const Terrain& terrain, Placements& placements) {
    const glm::ivec2 counts = sectorCounts(forest, terrain);
    for (std::size_t i = 0; i < forest.props.size(); ++i) {
        const Prop& prop = forest.props[i];
        const Vec2 place(prop.x, prop.z);
        const glm::ivec2 index(glm::clamp(place / forest.sectorSize, Vec2(0), Vec2(counts - 1)));
        Sector& sector = placements.sectors[placements.sectors.size() == 1 ? 0 : index.y * counts.x + index.x];
        if (!prop.plant.empty() && sector.index == index && !sector.layers.empty()) {
            sector.layers.back().push_back({terrain.pointAt(place) + up * prop.lift,
                                            prop.yaw,
                                            prop.scale,
                                            static_cast<std::uint16_t>(i),
                                            0,
                                            0,
                                            {}});
        }
    }
}

void warnOfFaults(const ForestSpec& forest, Placements& placements) {
    for (const auto& [layer, node] : placements.faults) {
        placements.warnings.push_back(
            fill(translate("coppice", "the layer %1, node %2: it gives no number in places, so nothing grows there; "
                                      "keep its inputs within its range"),
                 {inQuotes(forest.layers[layer].name), inQuotes(node)}));
    }
}

} // namespace coppice
