#pragma once

#include "core/forest/scatter/candidates.h"

namespace coppice {

/// Chooses among a layer's variations by their weights, a grove at a time.
class Groves {
public:
    Groves(const ForestLayer& layer, std::uint64_t key);

    /// False if no variation has any weight.
    [[nodiscard]] bool hasAny() const { return !m_totals.empty() && m_totals.back() > 0; }
    [[nodiscard]] int variationOf(const Candidate& candidate) const;

private:
    [[nodiscard]] std::uint32_t groveAt(Vec2 place) const;

    std::vector<float> m_totals; // Of the weights so far.
    std::uint64_t m_key;
    float m_size;
    float m_mixing;
};

} // namespace coppice
