#pragma once

#include "core/base/cancel.h"
#include "core/base/limits.h"
#include "core/base/result.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace coppice {

/// A YAML value with its line. Unlike yaml-cpp's own nodes, a map keeps repeated keys, so that they can be reported.
struct YamlNode {
    enum class Kind { Empty, Scalar, List, Map };

    Kind kind = Kind::Empty;
    int line = 1;
    std::string text;
    std::vector<std::shared_ptr<const YamlNode>> items; ///< A map's keys and values, in turn.
    std::size_t expandedValues = 1;                     ///< These three count every alias in full.
    std::size_t expandedBytes = 0;
    int expandedDepth = 0;

    /// The value on one line, as `[[0, 1], [1, 0]]`.
    [[nodiscard]] std::string flowText() const;
};

/// Parses one document within the limits on text files. Errors begin with `source:line: `.
Result<std::shared_ptr<const YamlNode>> parseYaml(const std::string& text, const std::string& source,
                                                  const CancelToken& cancel,
                                                  std::size_t mostValues = limits::textValues);

/// The quick part of those limits, for a writer to check that its text can be read again.
bool isWithinTextLimits(std::string_view text, std::size_t mostValues);

/// Between braces, more needs quotes.
enum class YamlPlace : std::uint8_t { Block, Flow };

/// `text` as a YAML scalar that reads back the same, in quotes only if it needs them.
std::string yamlScalar(const std::string& text, YamlPlace place = YamlPlace::Block);

} // namespace coppice
