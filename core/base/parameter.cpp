#include "core/base/parameter.h"

#include "core/base/carry_random.h"
#include "core/base/formula.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <array>
#include <charconv>
#include <cstdio>
#include <fast_float/fast_float.h>
#include <optional>

namespace coppice {
namespace {

Error refuse(const std::string& pattern, std::initializer_list<std::string_view> arguments) {
    return Error::badInput(fill(pattern, arguments));
}

template <class Number>
std::optional<Number> readNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number = 0;
    const auto [end, status] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = status == std::errc() && end == text.data() + text.size();
    return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Error notANumber(std::string_view text) {
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    if (readNumber<double>(pointed)) {
        return refuse(translate("coppice", "%1 has a comma; write %2 for a decimal, and thousands with no separator"),
                      {inQuotes(text), pointed});
    }
    return refuse(translate("coppice", "%1 is not a number; write digits with no unit, such as 2.5"), {inQuotes(text)});
}

Error outOfRange(std::string_view text, const std::string& min, const std::string& max) {
    return refuse(translate("coppice", "%1 is out of range; use %2 to %3"), {inQuotes(text), min, max});
}

Result<Value> parseNumber(std::string_view text, Range range) {
    if (!readNumber<double>(text)) {
        return notANumber(text);
    }
    const auto min = static_cast<float>(range.min);
    const auto max = static_cast<float>(range.max);
    const std::optional<float> number = readNumber<float>(text);
    if (!number || *number < min || *number > max) {
        return outOfRange(text, formatNumber(min), formatNumber(max));
    }
    return Value(*number + 0.0F); // The sum turns -0 into 0.
}

Result<Value> parseInteger(std::string_view text, Range range) {
    const std::optional<double> number = readNumber<double>(text);
    if (!number) {
        return notANumber(text);
    }
    if (*number < range.min || *number > range.max) {
        return outOfRange(text, std::to_string(std::llround(range.min)), std::to_string(std::llround(range.max)));
    }
    if (*number != std::floor(*number)) {
        return refuse(translate("coppice", "%1 has a fraction; use a whole number"), {inQuotes(text)});
    }
    return Value(static_cast<int>(*number));
}

Result<Value> parseBoolean(std::string_view text) {
    constexpr std::array words{"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (sameKey(text, words[i])) {
            return Value(i % 2 == 1);
        }
    }
    return refuse(translate("coppice", "%1 is neither true nor false; use one of those"), {inQuotes(text)});
}

Result<Value> parseChoice(std::string_view text, const std::vector<Option>& options) {
    std::vector<std::string> keys;
    for (const Option& option : options) {
        if (sameKey(text, option.key)) {
            return Value(static_cast<int>(keys.size()));
        }
        keys.emplace_back(option.key);
    }
    return refuse(translate("coppice", "%1 is not one of the choices; %2"), {inQuotes(text), suggest(text, keys)});
}

Result<Value> parseColor(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    std::uint32_t rgb = 0;
    const auto [end, status] = std::from_chars(digits.data(), digits.data() + digits.size(), rgb, 16);
    if (digits.size() != 6 || status != std::errc() || end != digits.data() + digits.size()) {
        return refuse(translate("coppice", "%1 is not a colour; write six hex digits in quotes, such as \"#4a7a2c\""),
                      {inQuotes(text)});
    }
    return Value(Color::fromHex(rgb));
}

Result<Value> parseCurve(std::string_view text, Range range) {
    const Error malformed = refuse(
        translate("coppice", "%1 is not a curve; write [x, y] pairs with decimal points, such as [[0, 1], [1, 0.5]]"),
        {inQuotes(text)});
    if (!text.starts_with('[') || !text.ends_with(']')) {
        return malformed;
    }
    std::vector<Vec2> points;
    for (std::string_view rest = trimmed(text.substr(1, text.size() - 2)); !rest.empty();) {
        const std::size_t close = rest.find(']');
        if (!rest.starts_with('[') || close == std::string_view::npos ||
            std::ranges::count(rest.substr(0, close), ',') != 1) {
            return malformed;
        }
        const std::size_t comma = rest.find(',');
        const Result<Value> x = parseNumber(trimmed(rest.substr(1, comma - 1)), {0, 1});
        const Result<Value> y = parseNumber(trimmed(rest.substr(comma + 1, close - comma - 1)), range);
        if (!x || !y) {
            return x ? y : x;
        }
        if (!points.empty() && std::get<float>(*x) <= points.back().x) {
            return refuse(translate("coppice", "the point at %1 is out of order; list the points by rising x"),
                          {formatNumber(std::get<float>(*x))});
        }
        if (points.size() == limits::curvePoints) {
            return refuse(translate("coppice", "the curve has too many points; the limit is %1"),
                          {std::to_string(limits::curvePoints)});
        }
        points.emplace_back(std::get<float>(*x), std::get<float>(*y));
        rest = trimmed(rest.substr(close + 1));
        rest = trimmed(rest.substr(rest.starts_with(',') ? 1 : 0));
    }
    return points.empty() ? Result<Value>(malformed) : Value(Curve(std::move(points)));
}

Result<Value> parseFormula(const std::string& text) {
    const Result<std::vector<float>> tried = evaluateFormula(text, {});
    return tried ? Result<Value>(text) : tried.error();
}

std::string formatColor(Color color) {
    std::array<char, 8> text{};
    std::snprintf(text.data(), text.size(), "#%02x%02x%02x", color.red, color.green, color.blue);
    return text.data();
}

std::string formatCurve(const Curve& curve) {
    std::vector<std::string> pairs;
    for (const Vec2& point : curve.points()) {
        pairs.push_back(fill("[%1, %2]", {formatNumber(point.x), formatNumber(point.y)}));
    }
    return "[" + join(pairs) + "]";
}

} // namespace

ParameterInfo spreadOf(const ParameterInfo& main) {
    ParameterInfo spread;
    spread.key = main.key + "_spread";
    spread.role = ParameterInfo::Role::Spread;
    spread.label = COPPICE_TR_NOOP("Random spread");
    spread.help = COPPICE_TR_NOOP("How much the value differs by chance: 0.2 is up to a fifth more or less.");
    return spread;
}

ParameterInfo curveOf(const ParameterInfo& main) {
    ParameterInfo curve;
    curve.key = main.key + "_curve";
    curve.role = ParameterInfo::Role::Curve;
    curve.label = COPPICE_TR_NOOP("Along the parent");
    curve.help = COPPICE_TR_NOOP("Multiplies the value, from the start of the part's zone (left) to its end (right).");
    curve.slider = {0, 2};
    curve.hard = {0, 10};
    return curve;
}

const char* typeName(ParameterType type) {
    switch (type) {
    case ParameterType::Number:
        return "number";
    case ParameterType::Integer:
        return "integer";
    case ParameterType::Boolean:
        return "boolean";
    case ParameterType::Choice:
        return "choice";
    case ParameterType::Color:
        return "color";
    case ParameterType::Curve:
        return "curve";
    case ParameterType::Formula:
        return "formula";
    case ParameterType::ImageFile:
        return "image";
    case ParameterType::SkyFile:
        return "sky";
    case ParameterType::File:
        return "file";
    case ParameterType::Text:
        return "text";
    case ParameterType::Plant:
        return "plant";
    case ParameterType::TerrainFile:
        return "terrain";
    case ParameterType::Outline:
        return "outline";
    case ParameterType::Script:
        return "script";
    case ParameterType::RandomState:
        return "state";
    }
    return "";
}

std::string formatValue(const ParameterInfo& info, const Value& value) {
    switch (info.type) {
    case ParameterType::Number:
        return formatNumber(std::get<float>(value));
    case ParameterType::Integer:
        return std::to_string(std::get<int>(value));
    case ParameterType::Boolean:
        return std::get<bool>(value) ? "true" : "false";
    case ParameterType::Choice:
        return info.options[std::get<int>(value)].key;
    case ParameterType::Color:
        return formatColor(std::get<Color>(value));
    case ParameterType::Formula:
    case ParameterType::ImageFile:
    case ParameterType::SkyFile:
    case ParameterType::File:
    case ParameterType::Text:
    case ParameterType::Plant:
    case ParameterType::TerrainFile:
    case ParameterType::Outline:
    case ParameterType::Script:
    case ParameterType::RandomState:
        return std::get<std::string>(value);
    case ParameterType::Curve:
        break;
    }
    return formatCurve(std::get<Curve>(value));
}

Result<Value> parseValue(const ParameterInfo& info, std::string_view text) {
    text = info.type == ParameterType::Script ? text : trimmed(text); // Its lines keep their numbers.
    switch (info.type) {
    case ParameterType::Number:
        return parseNumber(text, info.hard);
    case ParameterType::Integer:
        return parseInteger(text, info.hard);
    case ParameterType::Boolean:
        return parseBoolean(text);
    case ParameterType::Choice:
        return parseChoice(text, info.options);
    case ParameterType::Color:
        return parseColor(text);
    case ParameterType::Formula:
        return parseFormula(std::string(text));
    case ParameterType::ImageFile:
    case ParameterType::SkyFile:
    case ParameterType::File:
    case ParameterType::Text:
    case ParameterType::Plant:
    case ParameterType::TerrainFile:
    case ParameterType::Outline:
    case ParameterType::Script:
        return Value(std::string(text));
    case ParameterType::RandomState:
        if (!text.empty() && !CarryRandom::parse(text)) {
            return refuse(translate("coppice", "%1 is not a random state; write two whole numbers, or nothing"),
                          {inQuotes(text)});
        }
        return Value(std::string(text));
    case ParameterType::Curve:
        break;
    }
    return parseCurve(text, info.hard);
}

} // namespace coppice
