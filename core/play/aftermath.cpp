#include "core/play/aftermath.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/play/fuel.h"
#include "core/play/world.h"

namespace coppice {
namespace {

const PlayState& keptBy(const ForestSpec& forest) {
    static const PlayState nothing;
    return forest.aftermath.state ? *forest.aftermath.state : nothing;
}

/// A model of a fallen tree lies along +Z on level ground, so it is tipped to the slope that its trunk lies on.
PlacedPlant lyingToward(float bearing, PlacedPlant plant, const Terrain& terrain) {
    const Vec2 heading = onCircle(radians(bearing));
    const Vec2 along = Vec2(heading.y, heading.x) * (4.5F * plant.scale);
    const Vec2 across = Vec2(along.y, -along.x) * 0.6F;
    const Vec2 foot = onMap(plant.position);
    const Vec3 normal =
        unitOr(glm::cross(terrain.pointAt(foot + 2.0F * along) - terrain.pointAt(foot),
                          terrain.pointAt(foot + along + across) - terrain.pointAt(foot + along - across)),
               up);
    plant.lean = {static_cast<std::int8_t>(roundToInt(127 * normal.x)),
                  static_cast<std::int8_t>(roundToInt(127 * normal.z))};
    // Tipping would turn it off its bearing.
    const Vec3 way = rotationBetween(plant.axis(), up) * (terrain.pointAt(foot + 2.0F * along) - terrain.pointAt(foot));
    plant.yaw = std::atan2(way.x, way.z) / radians(1);
    return plant;
}

class FateSorter {
public:
    FateSorter(ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain)
        : m_forest(forest), m_terrain(terrain), m_char(forest, terrain->size()), m_play(keptBy(forest)) {
        for (const TreeState& tree : m_play.trees) {
            m_trees.emplace(tree.place.x, &tree);
            if (tree.felled != notYet && std::ssize(m_fellings) < limits::ownFellings) {
                m_fellings.push_back(&tree);
            }
        }
    }

    void sort(std::size_t layer, std::vector<PlacedPlant>& plants) {
        using enum Fate::State;
        std::vector<PlacedPlant> lying;
        for (PlacedPlant& plant : plants) {
            const TreeState* const tree = stateAt(onMap(plant.position));
            const float burn = m_char.at(onMap(plant.position));
            if (tree != nullptr && tree->sown != notYet) {
                const int tenths =
                    1 + 10 * std::min(m_play.tick - tree->sown, World::growingTicks - 1) / World::growingTicks;
                plant = given({Sown}, tenths, layer, plant);
            } else if (tree != nullptr && tree->felled != notYet) {
                lying.push_back(felled(*tree, layer, plant));
                plant = given({Stump}, 10, layer, plant);
            } else if (burn > 0.12F) {
                plant = given({burn > 0.62F ? Burnt : Scorched}, 10, layer, plant);
            } else if (tree != nullptr && tree->notch > 0) {
                const int eighths = roundToInt(std::remainder(tree->bearing - plant.yaw, 360.0F) / 45);
                plant = given({Notched, 45 * ((eighths + 8) % 8)}, 10, layer, plant);
            }
        }
        plants.insert(plants.end(), lying.begin(), lying.end());
    }

private:
    /// As `Stand::plantAt`, to the centimetre.
    [[nodiscard]] const TreeState* stateAt(Vec2 place) const {
        for (auto each = m_trees.lower_bound(place.x - 0.01F); each != m_trees.end() && each->first < place.x + 0.01F;
             ++each) {
            if (glm::distance(each->second->place, place) < 0.01F) {
                return each->second;
            }
        }
        return nullptr;
    }

    PlacedPlant felled(const TreeState& tree, std::size_t layer, const PlacedPlant& plant) {
        const PlacedPlant lying = lyingToward(tree.bearing, plant, *m_terrain);
        Fate fate{tree.isBucked ? Fate::State::Logs : Fate::State::Fallen};
        if (const auto own = std::ranges::find(m_fellings, &tree); own != m_fellings.end()) {
            fate.felling = 1 + static_cast<int>(own - m_fellings.begin());
            fate.site = std::make_shared<const FallSite>(
                FallSite{siteOf(plant, m_terrain), tree.bearing, tree.notch, siteOf(lying, m_terrain).placing});
        }
        return given(fate, 10, layer, lying);
    }

    /// `tenths` is of its age.
    PlacedPlant given(const Fate& fate, int tenths, std::size_t layer, PlacedPlant plant) {
        const float age = static_cast<float>(tenths) / 10;
        if (layer == m_forest.layers.size()) { // A prop is one plant, so only what lies beside its stump needs another.
            if (fate.state == Fate::State::Fallen || fate.state == Fate::State::Logs) {
                m_forest.props.push_back(Prop(m_forest.props[plant.variation]));
                plant.variation = static_cast<std::uint16_t>(m_forest.props.size() - 1);
            }
            m_forest.props[plant.variation].fate = fate;
            m_forest.props[plant.variation].age *= age;
            return plant;
        }
        std::vector<Variation>& variations = m_forest.layers[layer].variations;
        const auto [known, isNew] = m_copies.try_emplace({layer, plant.variation, fate, tenths}, variations.size());
        if (isNew) {
            Variation& copy = variations.emplace_back(Variation(variations[plant.variation]));
            copy.fate = fate;
            copy.ageLow *= age;
            copy.ageHigh *= age;
        }
        plant.variation = static_cast<std::uint16_t>(known->second);
        return plant;
    }

    ForestSpec& m_forest;
    std::shared_ptr<const Terrain> m_terrain;
    CharMap m_char;
    const PlayState& m_play;
    std::multimap<float, const TreeState*> m_trees;
    std::vector<const TreeState*> m_fellings; // Those that get a model of their own.
    std::map<std::tuple<std::size_t, std::uint16_t, Fate, int>, std::size_t> m_copies;
};

} // namespace

CharMap::CharMap(const ForestSpec& forest, Vec2 size)
    : m_painted(paintedChar(forest, size)),
      m_fire(forest.play, {}, forest.seed, keptBy(forest).fire, static_cast<float>(keptBy(forest).tick) * tickSeconds) {
}

bool hasAftermath(const ForestSpec& forest) {
    return !keptBy(forest).trees.empty() || !keptBy(forest).fire.cells.empty() ||
           std::ranges::count(forest.strokes, Brush::Burn, &Stroke::brush) > 0;
}

void withAftermath(ForestSpec& forest, const std::shared_ptr<const Terrain>& terrain, Placements& placements) {
    FateSorter sorter(forest, terrain);
    for (Sector& sector : placements.sectors) {
        for (std::size_t layer = 0; layer < sector.layers.size(); ++layer) {
            sorter.sort(layer, sector.layers[layer]);
        }
    }
}

std::vector<std::string> describeViewAlone(const ForestSpec& forest) {
    const PlayState& play = keptBy(forest);
    std::vector<std::string> all;
    const auto add = [&](bool applies, const std::string& text) { all.insert(all.end(), applies ? 1 : 0, text); };
    add(true, translate("coppice", "the sky and its clouds"));
    add(true, translate("coppice", "the land around the terrain"));
    add(forest.cover.hasWater || !forest.rivers.empty() ||
            std::ranges::count(forest.areas, AreaKind::Lake, &Area::kind) > 0,
        translate("coppice", "waves and foam"));
    add(forest.look == ForestLook::Toon, translate("coppice", "the toon look's bands and outlines"));
    add(std::ranges::any_of(play.fire.cells, [](const auto& cell) { return cell.second.lit >= 0; }),
        translate("coppice", "flames, embers and smoke"));
    add(!play.fruit.empty() ||
            std::ranges::any_of(play.trees, [](const TreeState& tree) { return !tree.picked.empty(); }),
        translate("coppice", "fruit that was picked or has fallen"));
    add(std::ranges::count_if(play.trees, [](const TreeState& tree) { return tree.felled != notYet; }) >
            limits::ownFellings,
        fill(translate("coppice", "just how felled trees lie, after the first %1"),
             {std::to_string(limits::ownFellings)}));
    add(hasAftermath(forest),
        translate("coppice", "degrees of burn between scorched and burnt, and the char on felled trees"));
    return all;
}

} // namespace coppice
