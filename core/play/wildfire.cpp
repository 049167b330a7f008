#include "core/play/wildfire.h"
#include <utility>

namespace coppice {
namespace {

constexpr int ticksAFireStep = 6;
constexpr float tooWetToBurn = 0.6F;

} // namespace

Wildfire::Wildfire(const Stand& stand, const ForestSpec& forest, PlayState& state)
    : m_stand(stand), m_state(state), m_fuel(stand, forest),
      m_fire(
          forest.play, [this](Vec2 place, float slack) { return m_fuel.burns(place, slack); }, forest.seed,
          std::exchange(state.fire, {}), static_cast<float>(state.tick - state.tick % ticksAFireStep) * tickSeconds) {}

bool Wildfire::ignite(Vec2 place) {
    return m_state.soak < tooWetToBurn && m_fire.ignite(place, 1.5F);
}

bool Wildfire::douse(Vec2 place, float radius) {
    m_burns.reset();
    return m_fire.douse(place, radius);
}

void Wildfire::heal(Vec2 place) {
    m_fire.heal(place, 1.5F * m_fire.state().cell);
    m_burns.reset();
}

std::vector<std::uint32_t> Wildfire::step(Vec2 wind) {
    if (m_state.tick % ticksAFireStep != 0) {
        return {};
    }
    const float seconds = static_cast<float>(m_state.tick) * tickSeconds;
    if (!m_fire.isAlive()) {
        m_fire.advance(seconds, wind);
        return {};
    }
    m_burns.reset();
    if (m_state.soak >= tooWetToBurn) {
        m_fire.douse(Vec2(0), never);
    }
    std::vector<std::uint32_t> burnt;
    for (const MapBox& cell : m_fire.advance(seconds, wind)) {
        for (const std::uint32_t plant :
             m_stand.trunks().within((cell.low + cell.high) / 2.0F, cell.high.x - cell.low.x + 1)) {
            if (cell.holds(onMap(m_stand.footOf(plant))) && m_stand.timberOf(plant).burns) {
                burnt.push_back(plant);
            }
        }
    }
    return burnt;
}

const std::shared_ptr<const BurnMap>& Wildfire::burns() const {
    if (!m_burns) {
        m_burns = m_fire.map(m_fuel.oldBurns(), [this](Vec2 place) { return m_fuel.oldCharAt(place); });
    }
    return *m_burns;
}

} // namespace coppice
