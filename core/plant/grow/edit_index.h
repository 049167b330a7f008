#pragma once

#include "core/plant/grow/branch_ids.h"

#include <map>

namespace coppice {

/// The edits that are on for one branch, with those of a kind gathered.
struct BranchEdits {
    float stretch = 1;
    float girth = 1;
    std::uint32_t reroll = 0;
    float slide = 0;
    float turn = 0; ///< Radians.
    Vec3 footShift{0};
    std::vector<const HandEdit*> bends;
    const HandEdit* prune = nullptr; ///< The one that leaves least.
};

/// A branch that a stroke makes.
struct DrawnBranch {
    const HandEdit* edit;
    BranchKey key;
    std::optional<BranchKey> parent;
    std::uint32_t slot;
    bool isFork;
};

/// Finds a plant's hand edits by their branch. The plant must outlive it.
class EditIndex {
public:
    explicit EditIndex(const PlantSpec& plant);

    [[nodiscard]] bool isEmpty() const { return m_edits.empty(); }
    /// Null for most.
    [[nodiscard]] const BranchEdits* of(const Branch& branch) const {
        const auto found = m_edits.find(keyOf(branch));
        return found == m_edits.end() ? nullptr : &found->second;
    }
    /// Parents come first.
    [[nodiscard]] const std::vector<DrawnBranch>& drawn() const { return m_drawn; }

    /// The numbers of the edits that are on and whose branch is missing. `kept` is the share of each branch that
    /// pruning is about to leave, or a negative number for those that go with another.
    [[nodiscard]] std::vector<std::uint32_t> lostIn(const Skeleton& skeleton, std::span<const float> kept) const;

private:
    void add(const HandEdit& edit, std::span<const IdStep> steps, BranchKey key);

    const PlantSpec& m_plant;
    std::vector<std::optional<BranchKey>> m_keys; // Of each edit.
    std::map<BranchKey, BranchEdits> m_edits;
    std::vector<DrawnBranch> m_drawn;
};

} // namespace coppice
