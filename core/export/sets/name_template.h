#pragma once

#include "core/base/result.h"

#include <map>

namespace coppice {

/// By the word between the braces.
using NameValues = std::map<std::string, std::string>;

/// `pattern` with each `{word}` replaced. It must name only those, and hold nothing that a file's name cannot.
Result<std::string> fillName(const std::string& pattern, const NameValues& values);

/// Engines read orders into names, such as a `_col` at the end or a `UCX_` at the start. One word holds none.
std::string asOneWord(const std::string& name);

} // namespace coppice
