#pragma once

#include "core/plant/grow/buds.h"
#include "core/plant/grow/light_grid.h"

namespace coppice {

template <class Item>
class LaneItems;

/// Turns the buds of one part into cards.
class CardGrower {
public:
    CardGrower(const PlantSpec& plant, std::uint32_t partIndex, const LightGrid& light);

    /// Appends the cards of each bud that shade does not starve.
    void grow(std::span<const Bud> buds, std::vector<Card>& cards) const;

private:
    void growSome(const LaneItems<Bud>& buds, std::vector<Card>& cards) const;
    /// Adds the cards that go with the last one.
    void addInStyle(Random& random, std::vector<Card>& cards) const;

    const Part& m_part;
    std::uint32_t m_partIndex;
    const LightGrid& m_light;
    float m_twigLength;
    Vec3 m_crownMiddle{0};
    Vec3 m_sweep{0};
    bool m_onBranches; // As against the ground or a stem.
};

} // namespace coppice
