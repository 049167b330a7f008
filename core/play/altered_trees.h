#pragma once

#include "core/play/play_state.h"
#include "core/play/stand.h"

namespace coppice {

/// What follows from a `TreeState` for a tree that has been cut.
struct Felling {
    Cut cut;
    std::optional<Fall> fall = {};
    std::vector<Log> logs = {};
};

/// Keeps `PlayState::trees`: which plants stand, lie or grow again, and where their wood is.
class AlteredTrees {
public:
    static constexpr float nearEnough = 1.2F; ///< From an action's place to the wood that it means.

    /// All three must outlive it.
    AlteredTrees(const Stand& stand, const PlaySettings& settings, PlayState& state);

    /// Null past the limit.
    TreeState* alter(std::uint32_t plant);
    /// One blow of an axe, or a whole cut of a saw, by someone at `from`. False past the limit.
    bool cut(std::uint32_t plant, PlayAction tool, const Vec3& from);
    void buck(std::uint32_t plant);
    /// False past the limit.
    bool sow(std::uint32_t plant);
    /// Returns the sown plants that are full-grown as of this step.
    std::vector<std::uint32_t> mature(int growingTicks);
    /// Drops the states of plants that are as the forest placed them.
    void forgetUnaltered();

    /// For the stand's index: the trees that have not been felled.
    [[nodiscard]] TrunkQuery standing() const;
    [[nodiscard]] std::optional<std::uint32_t> standingAt(const Vec3& point) const;
    [[nodiscard]] std::optional<std::uint32_t> lyingAt(const Vec3& point) const;
    [[nodiscard]] std::optional<std::uint32_t> sowableAt(const Vec3& point) const;
    /// A point of a plant's own space, wherever the plant has fallen to.
    [[nodiscard]] Vec3 pointOn(std::uint32_t plant, const Vec3& point) const;
    [[nodiscard]] bool isAtRest() const;

    /// Into `PlayState::trees`, by plant. A state whose plant is no longer in the forest is kept, but is not here.
    [[nodiscard]] const std::map<std::uint32_t, std::size_t>& altered() const { return m_altered; }
    [[nodiscard]] const TreeState* stateOf(std::uint32_t plant) const;
    [[nodiscard]] const std::map<std::uint32_t, Felling>& fellings() const { return m_fellings; }

private:
    void findTrees();
    void workOutFelling(std::uint32_t plant);

    const Stand& m_stand;
    const PlaySettings& m_settings;
    PlayState& m_state;
    std::map<std::uint32_t, std::size_t> m_altered;
    std::map<std::uint32_t, Felling> m_fellings;
};

} // namespace coppice
