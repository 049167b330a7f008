#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Marks a label for lupdate. It is looked up later, with `translate("coppice", label)`.
#define COPPICE_TR_NOOP(text) text

namespace coppice {

/// The geometry library has no Qt, so the application lends it a translator. Set it before starting any work.
using Translator = std::string (*)(const char* context, const char* text);
void setTranslator(Translator translator);
std::string translate(const char* context, const char* text);

/// Replaces %1 to %9 in one pass, so an argument that holds "%2" stays as it is.
std::string fill(std::string_view pattern, std::initializer_list<std::string_view> arguments);

/// The shortest text that reads back as the same number, whatever the locale.
std::string formatNumber(float number);

std::string_view trimmed(std::string_view text);
/// The pieces between any of `separators`, trimmed, less the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(std::span<const std::string> words, std::string_view separator = ", ");

/// Keys and choices match whatever their letter case, and '-' or ' ' stands for '_'.
bool sameKey(std::string_view left, std::string_view right);

/// A user's text, quoted for a message: cut to a readable length, on one line.
std::string inQuotes(std::string_view text);

/// What would be right in place of `wrong`: the nearest of `known` if it looks like a typo, else all of them.
std::string suggest(std::string_view wrong, std::span<const std::string> known);

} // namespace coppice
