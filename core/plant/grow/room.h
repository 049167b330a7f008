#pragma once

#include "core/plant/grow/skeleton.h"
#include "core/plant/grow/solid.h"
#include "core/plant/spec/material_mix.h"

namespace coppice {

/// Where a plant may be: above the ground, outside its obstacles and, if it has volumes, inside one of them.
/// The arguments must outlive it.
class Room {
public:
    Room(const PlantSpec& plant, const ShaperModels& models);

    [[nodiscard]] const Solids& obstacles() const { return m_obstacles; }
    [[nodiscard]] const Solids& volumes() const { return m_volumes; }

    /// Metres to the nearest limit, roughly; negative beyond it.
    [[nodiscard]] float clearance(const Vec3& point) const;

    /// Cuts back the branches from `firstBranch` on, and fits the cards from `firstCard` on.
    void clip(Skeleton& skeleton, std::size_t firstBranch = 0, std::size_t firstCard = 0) const;
    /// Lays a card that would stick out along the limit, as shears do. False if it cannot stay.
    bool fit(Card& card) const;

private:
    [[nodiscard]] float keptOf(const Branch& branch, std::span<const Node> nodes) const;
    [[nodiscard]] float obstacleClearance(const Vec3& point) const;

    const PlantSpec& m_plant;
    std::vector<float> m_cardLengths = cardLengthsOf(m_plant);
    float m_longestCard = longestCardOf(m_plant);
    Solids m_obstacles;
    Solids m_volumes;
};

} // namespace coppice
