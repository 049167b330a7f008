#include "core/forest/scatter/groves.h"

#include "core/terrain/map_noise.h"

namespace coppice {

Groves::Groves(const ForestLayer& layer, std::uint64_t key)
    : m_key(subKey(key, keyOfText("groves"))), m_size(layer.groveSize), m_mixing(layer.groveMixing) {
    for (const Variation& variation : layer.variations) {
        m_totals.push_back((m_totals.empty() ? 0 : m_totals.back()) + variation.weight);
    }
}

[[gnu::flatten]] std::uint32_t Groves::groveAt(Vec2 place) const {
    place += 0.22F * mapNoise(m_key + 1, place * 1.6F);
    const glm::ivec2 cell(floorToInt(place.x), floorToInt(place.y));
    float least = 100;
    std::uint32_t grove = 0;
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 other = cell + glm::ivec2(i % 3 - 1, i / 3 - 1);
        const CellChance chance = chanceOfCell(m_key, other.x, other.y);
        const Vec2 offset = Vec2(other) + chance.point - place;
        const float squared = glm::dot(offset, offset);
        grove = squared < least ? chance.bits : grove;
        least = std::min(least, squared);
    }
    return grove;
}

int Groves::variationOf(const Candidate& candidate) const {
    if (m_totals.size() == 1) {
        return 0;
    }
    const CellChance own = chanceOfCell(candidate.key, 1, 0);
    const bool isStranger = m_size < 0.1F || own.point.x < m_mixing;
    const std::uint32_t bits = isStranger ? own.bits : groveAt(candidate.place / m_size);
    const float drawn = static_cast<float>(bits >> 9U) * 0x1p-23F * m_totals.back();
    return static_cast<int>(std::upper_bound(m_totals.begin(), m_totals.end() - 1, drawn) - m_totals.begin());
}

} // namespace coppice
