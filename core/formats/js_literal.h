#pragma once

#include "core/base/result.h"

#include <vector>

namespace coppice {

/// A value in a JavaScript object literal. It is parsed, and never run.
struct JsValue {
    std::string key;  ///< Empty in an array.
    std::string text; ///< A string's contents, or a number or a word as it was written.
    std::vector<JsValue> items;
    int line = 0;

    /// Null if there is none. Of repeated keys the last counts, as in JavaScript.
    [[nodiscard]] const JsValue* find(std::string_view wanted) const;
};

/// Errors begin with `source:line: `.
Result<JsValue> parseJsLiteral(std::string_view text, const std::string& source);

} // namespace coppice
