#pragma once

#include "core/play/altered_trees.h"

namespace coppice {

/// What is held down during a step.
struct Controls {
    Vec2 move{0}; ///< To the right and forward, as the walker looks.
    bool runs = false;
};

/// Moves the walker among the trees, and bends the undergrowth that it treads on.
class Walking {
public:
    static constexpr float walkerRadius = 0.3F;

    /// All must outlive it.
    Walking(const Stand& stand, const ForestSpec& forest, const AlteredTrees& trees, PlayState& state)
        : m_stand(stand), m_forest(forest), m_trees(trees), m_state(state) {}

    void turn(Vec2 degrees);
    /// `onArrival` gets the errand in the step that brings the walker within reach of it.
    void stepWalker(const Controls& controls, const std::function<void(const Action&)>& onArrival);
    void stepBends();

    [[nodiscard]] Vec3 walkerFoot() const;
    /// The nearest place where the walker fits.
    [[nodiscard]] Vec2 clearOfWood(Vec2 place) const;

private:
    const Stand& m_stand;
    const ForestSpec& m_forest;
    const AlteredTrees& m_trees;
    PlayState& m_state;
};

} // namespace coppice
