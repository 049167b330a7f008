#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace coppice {
namespace {

Translator installedTranslator = nullptr;

char folded(char letter) {
    if (letter == '-' || letter == ' ') {
        return '_';
    }
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (folded(letter) == folded(to[i - 1]) ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

void setTranslator(Translator translator) {
    installedTranslator = translator;
}

std::string translate(const char* context, const char* text) {
    return installedTranslator != nullptr ? installedTranslator(context, text) : text;
}

std::string fill(std::string_view pattern, std::initializer_list<std::string_view> arguments) {
    std::string filled;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const bool marker = pattern[i] == '%' && i + 1 < pattern.size() && pattern[i + 1] >= '1';
        const std::size_t index = marker ? static_cast<std::size_t>(pattern[i + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            filled += arguments.begin()[index];
            ++i;
        } else {
            filled += pattern[i];
        }
    }
    return filled;
}

std::string formatNumber(float number) {
    std::array<char, 64> digits{};
    const bool plain = number == 0 || (std::abs(number) >= 1e-6F && std::abs(number) < 1e9F);
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number == 0 ? 0.0F : number,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (const std::string_view piece = trimmed(text.substr(start, end - start)); !piece.empty()) {
            pieces.push_back(piece);
        }
        start = end + 1;
    }
    return pieces;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
    std::string joined;
    for (const std::string& word : words) {
        joined += &word == words.data() ? "" : separator;
        joined += word;
    }
    return joined;
}

bool sameKey(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, {}, folded, folded);
}

std::string inQuotes(std::string_view text) {
    std::size_t kept = std::min<std::size_t>(text.size(), 60);
    while (kept > 0 && kept < text.size() && (static_cast<unsigned char>(text[kept]) & 0xC0U) == 0x80U) {
        --kept; // Never cut inside a UTF-8 character.
    }
    std::string shown(text.substr(0, kept));
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' '; }, ' ');
    return "'" + shown + (kept < text.size() ? "...'" : "'");
}

std::string suggest(std::string_view wrong, std::span<const std::string> known) {
    const std::string_view compared = wrong.substr(0, 200);
    const auto distance = [&](const std::string& word) { return editDistance(compared, word); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest != known.end() && distance(*nearest) <= std::clamp<std::size_t>(compared.size() / 3 + 1, 1, 3)) {
        return fill(translate("coppice", "did you mean %1?"), {inQuotes(*nearest)});
    }
    return fill(translate("coppice", "use one of: %1"), {join(known)});
}

} // namespace coppice
