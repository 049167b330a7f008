#include "core/plant/grow/edit_index.h"

#include "core/base/random.h"

#include <set>

namespace coppice {

EditIndex::EditIndex(const PlantSpec& plant) : m_plant(plant) {
    std::vector<std::pair<const HandEdit*, std::vector<IdStep>>> known;
    for (const HandEdit& edit : plant.edits) {
        Result<std::vector<IdStep>> steps = parseBranchId(edit.branch);
        if (m_keys.emplace_back(steps && edit.isOn ? keyOf(plant, *steps) : std::nullopt)) {
            known.emplace_back(&edit, std::move(*steps));
        }
    }
    std::ranges::stable_sort(known, {}, [](const auto& each) { return each.second.size(); });
    for (const auto& [edit, steps] : known) {
        add(*edit, steps, *m_keys[edit - plant.edits.data()]);
    }
}

void EditIndex::add(const HandEdit& edit, std::span<const IdStep> steps, BranchKey key) {
    constexpr float farthest = 20; // Several edits of a kind go no further than one can.
    BranchEdits& all = m_edits[key];
    switch (edit.tool) {
    case HandTool::Prune:
        all.prune = all.prune == nullptr || edit.at < all.prune->at ? &edit : all.prune;
        break;
    case HandTool::Bend:
        all.bends.push_back(&edit);
        break;
    case HandTool::Lengthen:
        all.stretch = std::clamp(all.stretch * edit.factor, 1 / farthest, farthest);
        break;
    case HandTool::Thicken:
        all.girth = std::clamp(all.girth * edit.factor, 1 / farthest, farthest);
        break;
    case HandTool::Slide:
        all.slide += edit.slide;
        all.turn += radians(edit.turn);
        all.footShift += Vec3(edit.x, 0, edit.z) * m_plant.height;
        break;
    case HandTool::Reroll:
        all.reroll = static_cast<std::uint32_t>(subKey(all.reroll, static_cast<std::uint64_t>(edit.seed))) | 1U;
        break;
    case HandTool::Draw:
        if (const std::uint32_t slot = steps.back().slot;
            slot >= first_slot::drawn && slot < first_slot::youth &&
            std::ranges::find(m_drawn, key, &DrawnBranch::key) == m_drawn.end()) {
            m_drawn.push_back(
                {&edit, key, keyOf(m_plant, steps.first(steps.size() - 1)), slot, steps.back().part.empty()});
        }
        break;
    case HandTool::Scar: // The mesher and the buds read these three themselves.
    case HandTool::Paint:
    case HandTool::Sprout:
        break;
    }
}

std::vector<std::uint32_t> EditIndex::lostIn(const Skeleton& skeleton, std::span<const float> kept) const {
    std::set<BranchKey> grown;
    std::set<BranchKey> standing;
    std::set<BranchKey> clinging;
    for (std::size_t i = 0; i < skeleton.branches.size(); ++i) {
        if (const Branch& branch = skeleton.branches[i]; of(branch) != nullptr) {
            grown.insert(keyOf(branch));
            if (branch.clings) {
                clinging.insert(keyOf(branch));
            }
            if (kept[i] > 0 && takesEdits(branch)) {
                standing.insert(keyOf(branch));
            }
        }
    }
    std::vector<std::uint32_t> lost;
    for (std::uint32_t i = 0; i < m_keys.size(); ++i) {
        const HandEdit& edit = m_plant.edits[i];
        const bool isIdle = edit.tool == HandTool::Bend && m_keys[i] && clinging.contains(*m_keys[i]);
        if (edit.isOn &&
            (isIdle || !(m_keys[i] && (edit.tool == HandTool::Prune ? grown : standing).contains(*m_keys[i])))) {
            lost.push_back(i);
        }
    }
    return lost;
}

} // namespace coppice
