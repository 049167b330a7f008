#pragma once

#include "core/base/result.h"

#include <vector>

namespace coppice {

/// A value in Rusty Object Notation: a word or a number, with or without a bracket of values after it.
struct RonValue {
    std::string key;  ///< Empty in a tuple.
    std::string word; ///< Empty for an unnamed record.
    std::vector<RonValue> items;
    int line = 0;
};

/// `Some(x)` and doubled brackets come back as what they hold.
Result<RonValue> parseRon(std::string_view text, const std::string& source);

} // namespace coppice
