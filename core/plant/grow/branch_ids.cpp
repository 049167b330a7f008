#include "core/plant/grow/branch_ids.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/plant/spec/part_tree.h"

#include <array>
#include <charconv>

namespace coppice {
namespace {

constexpr std::uint32_t slotsOfAKind = 0x10000000U;
constexpr std::array<std::pair<char, std::uint32_t>, 4> slotLetters{
    {{'s', first_slot::sprout}, {'f', first_slot::filling}, {'r', first_slot::regrown}, {'d', first_slot::drawn}}};

std::string formatSlot(std::uint32_t slot) {
    for (const auto& [letter, first] : slotLetters) {
        if (slot >= first && slot - first < slotsOfAKind) {
            return letter + std::to_string(slot - first);
        }
    }
    return std::to_string(slot);
}

std::optional<std::uint32_t> parseSlot(std::string_view text) {
    std::uint32_t start = 0;
    for (const auto& [letter, first] : slotLetters) {
        if (start == 0 && sameKey(text.substr(0, 1), {&letter, 1})) {
            start = first;
            text.remove_prefix(1);
        }
    }
    std::uint32_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isSound =
        failure == std::errc() && end == text.data() + text.size() && (start == 0 || number < slotsOfAKind);
    return isSound ? std::optional(start + number) : std::nullopt;
}

} // namespace

Result<std::vector<IdStep>> parseBranchId(std::string_view id) {
    const std::vector<std::string_view> texts = split(id, "/");
    std::vector<IdStep> steps;
    for (const std::string_view text : texts) {
        const std::size_t colon = text.find(':');
        const std::optional<std::uint32_t> slot =
            colon == std::string_view::npos ? std::nullopt : parseSlot(trimmed(text.substr(colon + 1)));
        if (slot) {
            steps.push_back({std::string(trimmed(text.substr(0, colon))), *slot});
        }
    }
    if (steps.empty() || steps.size() != texts.size() || steps[0].part.empty()) {
        return Error::badInput(
            fill(translate("coppice", "%1 is not a branch's id; write one such as trunk:0/limbs:4"), {inQuotes(id)}));
    }
    return steps;
}

std::string formatBranchId(std::span<const IdStep> steps) {
    std::string id;
    for (const IdStep& step : steps) {
        id += (id.empty() ? "" : "/") + step.part + ':' + formatSlot(step.slot);
    }
    return id;
}

std::string branchId(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t branch) {
    std::vector<IdStep> steps;
    for (; branch != noBranch; branch = skeleton.branches[branch].parent) {
        const Branch& own = skeleton.branches[branch];
        // A fork's step has no name, so that no part's name can collide with it.
        steps.push_back({own.isFork ? "" : plant.parts[own.part].name, own.slot});
    }
    std::ranges::reverse(steps);
    return formatBranchId(steps);
}

std::optional<BranchKey> keyOf(const PlantSpec& plant, std::span<const IdStep> steps) {
    BranchKey key;
    const Part* bearer = nullptr;
    for (const IdStep& step : steps) {
        if (step.part.empty()) {
            key.place = subKey(~key.place, step.slot);
            continue;
        }
        const Part* const part = findPart(plant, step.part);
        const bool isFilling = step.slot >= first_slot::filling && step.slot < first_slot::regrown; // On any wood.
        const bool standsAnywhere = isFilling || (part != nullptr && part->zigzags() && part->zigzag.isAtTip);
        if (part == nullptr || !part->hasPaths() || (!standsAnywhere && findPart(plant, part->parent) != bearer)) {
            return std::nullopt;
        }
        bearer = part;
        key = {static_cast<std::uint32_t>(part - plant.parts.data()), subKey(key.place, step.slot)};
    }
    return bearer == nullptr ? std::nullopt : std::optional(key);
}

std::uint32_t findBranch(const PlantSpec& plant, const Skeleton& skeleton, std::string_view id) {
    const Result<std::vector<IdStep>> steps = parseBranchId(id);
    const std::optional<BranchKey> key = steps ? keyOf(plant, *steps) : std::nullopt;
    const auto found =
        std::ranges::find_if(skeleton.branches, [&](const Branch& branch) { return keyOf(branch) == key; });
    return found == skeleton.branches.end() ? noBranch : static_cast<std::uint32_t>(found - skeleton.branches.begin());
}

} // namespace coppice
