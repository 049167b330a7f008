#pragma once

#include "core/plant/buds.h"
#include "core/plant/light_grid.h"

namespace coppice {

/// Turns the buds of one part into cards.
class CardGrower {
public:
    CardGrower(const PlantSpec& plant, std::uint32_t partIndex, const LightGrid& light);

    /// Appends the bud's card, unless shade starves it.
    void grow(const Bud& bud, std::vector<Card>& cards) const;

private:
    const Part& m_part;
    std::uint32_t m_partIndex;
    const LightGrid& m_light;
    float m_twigLength;
    float m_crownMiddle;
    bool m_onBranches; // As against the ground or a stem.
};

} // namespace coppice
