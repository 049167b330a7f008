#pragma once

#include "core/base/result.h"
#include "core/plant/grow/skeleton.h"

#include <optional>

namespace coppice {

/// Branches that no bud of their part gave are numbered from these. An id spells them `s0`, `f0`, `r0` and `d0`.
namespace first_slot {
constexpr std::uint32_t sprout = 0x10000000U;
constexpr std::uint32_t filling = 0x20000000U;
constexpr std::uint32_t regrown = 0x30000000U;
constexpr std::uint32_t drawn = 0x40000000U;
constexpr std::uint32_t youth = 0x80000000U;
} // namespace first_slot

inline bool isDrawn(const Branch& branch) {
    return branch.slot >= first_slot::drawn && branch.slot < first_slot::youth;
}

/// False for the shoots of youth and those that fill a volume, which come after all edits but pruning.
inline bool takesEdits(const Branch& branch) {
    return branch.slot < first_slot::filling || (branch.slot >= first_slot::regrown && branch.slot < first_slot::youth);
}

/// One step of an id. A fork's has no part.
struct IdStep {
    std::string part;
    std::uint32_t slot = 0;
};

Result<std::vector<IdStep>> parseBranchId(std::string_view id);
std::string formatBranchId(std::span<const IdStep> steps);

/// What tells a branch from all others, without growing anything.
struct BranchKey {
    std::uint32_t part = 0;
    std::uint64_t place = 0;

    auto operator<=>(const BranchKey&) const = default;
};

inline BranchKey keyOf(const Branch& branch) {
    return {branch.part, branch.place};
}

/// Nothing if the plant's parts could not make such a branch.
std::optional<BranchKey> keyOf(const PlantSpec& plant, std::span<const IdStep> steps);

/// `noBranch` if there is none.
std::uint32_t findBranch(const PlantSpec& plant, const Skeleton& skeleton, std::string_view id);

} // namespace coppice
