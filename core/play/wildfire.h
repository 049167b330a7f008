#pragma once

#include "core/play/fuel.h"
#include "core/play/play_state.h"

namespace coppice {

/// A fire on a stand's fuel, together with the burns that the forest was painted with.
class Wildfire {
public:
    /// Takes the fire out of `state`. `stand` and `state` must outlive it.
    Wildfire(const Stand& stand, const ForestSpec& forest, PlayState& state);
    Wildfire(const Wildfire&) = delete;
    Wildfire& operator=(const Wildfire&) = delete;
    ~Wildfire() = default;

    bool ignite(Vec2 place);
    bool douse(Vec2 place, float radius);
    /// Takes the char from the ground around a plant.
    void heal(Vec2 place);
    /// Returns the plants that have burnt in this step.
    std::vector<std::uint32_t> step(Vec2 wind);

    [[nodiscard]] float charAt(Vec2 place) const { return std::max(m_fire.charAt(place), m_fuel.oldCharAt(place)); }
    [[nodiscard]] const Fire& fire() const { return m_fire; }
    /// The same pointer until the fire has moved on. Null if nothing has burnt.
    [[nodiscard]] const std::shared_ptr<const BurnMap>& burns() const;

private:
    const Stand& m_stand;
    const PlayState& m_state;
    FuelMap m_fuel;
    Fire m_fire;
    mutable std::optional<std::shared_ptr<const BurnMap>> m_burns;
};

} // namespace coppice
