#include "core/base/carry_random.h"

#include "core/base/text.h"

#include <charconv>

namespace coppice {

std::optional<CarryRandom> CarryRandom::parse(std::string_view text) {
    const std::vector<std::string_view> words = split(text, " ");
    const auto read = [](std::string_view word, std::uint32_t& number) {
        const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
        return failure == std::errc() && end == word.data() + word.size();
    };
    CarryRandom state;
    return words.size() == 2 && read(words[0], state.z) && read(words[1], state.w) ? std::optional(state)
                                                                                   : std::nullopt;
}

} // namespace coppice
