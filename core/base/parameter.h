#pragma once

#include "core/base/color.h"
#include "core/base/curve.h"
#include "core/base/result.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace coppice {

enum class ParameterType {
    Number,
    Integer,
    Boolean,
    Choice,
    Color,
    Curve,
    Formula,
    ImageFile,
    SkyFile,
    File,
    Text,
    Plant,
    TerrainFile,
    Outline,
    Script,
    RandomState
};

/// A choice is held as the index of its option, and an image as its path, which is empty for none.
using Value = std::variant<float, int, bool, Color, Curve, std::string>;

struct Range {
    double min = 0;
    double max = 1;
};

struct Option {
    const char* key;
    const char* label;
};

/// The one declaration of a parameter. Files, the inspector, `--set` and the reference page all read it.
struct ParameterInfo {
    /// The spread and the curve of a `Varying` follow their main parameter, and are shown folded under it.
    enum class Role { Main, Spread, Curve };

    std::string key;
    ParameterType type = ParameterType::Number;
    Role role = Role::Main;
    const char* label = "";
    const char* help = "";
    const char* unit = "";
    Range slider; ///< For a curve, the range of its y.
    Range hard;
    std::vector<Option> options;
    Value defaultValue;
};

struct SectionInfo {
    const char* key; ///< Empty for the parameters at the top of their owner.
    const char* label;
};

/// A parameter of one document, with its present value.
struct Parameter {
    std::string path;
    const SectionInfo* section = nullptr;
    const ParameterInfo* info = nullptr;
    Value value;
    bool enabled = true; ///< False while other settings leave it without effect.
};

/// The declarations that go with the main parameter of a `Varying`.
ParameterInfo spreadOf(const ParameterInfo& main);
ParameterInfo curveOf(const ParameterInfo& main);

const char* typeName(ParameterType type);
std::string formatValue(const ParameterInfo& info, const Value& value);

/// Reads a value as `formatValue` writes it or as a person types it. An error says what is wrong and what would be
/// right; the caller adds the place.
Result<Value> parseValue(const ParameterInfo& info, std::string_view text);

} // namespace coppice
