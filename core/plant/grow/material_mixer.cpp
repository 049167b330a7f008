#include "core/plant/grow/material_mixer.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/plant/grow/light_grid.h"

#include <bit>

namespace coppice {
namespace {

/// Among the cards of the mature crown, before it is known what they show.
LightGrid lightAmongCards(const PlantSpec& plant, const Skeleton& skeleton) {
    constexpr int cells = 16000;
    constexpr float usualCover = 0.2F; // Of the square of a card's length.
    const std::vector<float> lengths = cardLengthsOf(plant);
    Bounds bounds;
    bounds.add(Vec3(0));
    for (const Card& card : skeleton.cards) {
        if (card.shed == never) {
            bounds.add(card.anchor);
        }
    }
    LightGrid light(bounds, cells);
    for (const Card& card : skeleton.cards) {
        if (card.shed == never) {
            light.addFoliage(card.anchor, usualCover * square(card.scale * lengths[card.part]));
        }
    }
    light.illuminate();
    return light;
}

} // namespace

MaterialMixer::MaterialMixer(const PlantSpec& plant, const Part& part, std::span<const Spot> spots)
    : m_by(part.material.by), m_reach(m_by == MixBy::Weight ? 0 : part.material.blend / 2),
      m_worn(materialsWornBy(plant, part)) {
    float total = 0;
    for (const WornMaterial& worn : m_worn) {
        total += worn.weight;
        m_ends.push_back(total);
    }
    m_ends.pop_back();
    for (float& end : m_ends) {
        end /= total;
    }
    for (const Spot& spot : spots) {
        m_heights = {std::min(m_heights.x, spot.height), std::max(m_heights.y, spot.height)};
        if (m_by == MixBy::Shade) {
            m_lights.push_back(spot.light);
        }
    }
    std::ranges::sort(m_lights, std::greater());
}

float MaterialMixer::placeOf(const Spot& spot) const {
    const float chance = Random(spot.key).unit();
    if (m_by == MixBy::Height && m_heights.x < m_heights.y) {
        return saturate((spot.height - m_heights.x) / (m_heights.y - m_heights.x));
    }
    if (m_lights.empty()) {
        return chance;
    }
    const auto equals = std::ranges::equal_range(m_lights, spot.light, std::greater());
    return (static_cast<float>(equals.begin() - m_lights.begin()) + chance * static_cast<float>(equals.size())) /
           static_cast<float>(m_lights.size());
}

std::size_t MaterialMixer::entryAt(float place) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(m_ends, place) - m_ends.begin());
}

MaterialId MaterialMixer::pick(const Spot& spot) const {
    // Folded back at both ends, which keeps the shares.
    const float place = std::abs(placeOf(spot) + m_reach * Random(~spot.key).signedUnit());
    return at(std::min(place, 2 - place));
}

MaterialMixer::Join MaterialMixer::joinNear(float place) const {
    const std::size_t entry = entryAt(place);
    const float below = entry == 0 ? never : place - m_ends[entry - 1];
    const float above = entry == m_ends.size() ? never : m_ends[entry] - place;
    if (std::min(below, above) >= m_reach) {
        return {m_worn[entry].material, 0};
    }
    return {m_worn[below < above ? entry - 1 : entry + 1].material, smoothStep(m_reach, 0, std::min(below, above))};
}

void assignFoliages(const PlantSpec& plant, Skeleton& skeleton) {
    std::optional<LightGrid> light;
    for (std::uint32_t index = 0; index < plant.parts.size(); ++index) {
        const Part& part = plant.parts[index];
        if (part.skin != Skin::Cards || part.material.shares.empty()) {
            continue;
        }
        if (part.material.by == MixBy::Shade && !light) {
            light = lightAmongCards(plant, skeleton);
        }
        const auto spotOf = [&](const Card& card) {
            // The cards of one bud share a key. A leaf of youth stood in the open.
            const std::uint64_t bud = card.branch == noBranch ? std::bit_cast<std::uint32_t>(card.anchor.x)
                                                              : skeleton.branches[card.branch].place;
            return MaterialMixer::Spot{card.anchor.y, light && card.shed == never ? light->lightAt(card.anchor) : 1,
                                       subKey(bud + index, std::bit_cast<std::uint32_t>(card.onBranch))};
        };
        std::vector<MaterialMixer::Spot> spots;
        for (const Card& card : skeleton.cards) {
            if (card.part == index && card.shed == never) {
                spots.push_back(spotOf(card));
            }
        }
        const MaterialMixer mixer(plant, part, spots);
        for (Card& card : skeleton.cards) {
            if (card.part == index) {
                card.foliage = static_cast<std::uint8_t>(mixer.pick(spotOf(card)).index);
            }
        }
    }
}

std::size_t commonestFoliage(const Skeleton& skeleton) {
    std::array<std::size_t, limits::materials> counts{};
    for (const Card& card : skeleton.cards) {
        counts[card.foliage] += 1;
    }
    return static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace coppice
