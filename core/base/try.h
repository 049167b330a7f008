#pragma once

#include "core/base/result.h"

/// Returns the error of a `Result` or a `Status` that has failed, and otherwise goes on.
#define TRY(...)                                                                                                       \
    do {                                                                                                               \
        if (const auto& tried = (__VA_ARGS__); !tried) {                                                               \
            return tried.error();                                                                                      \
        }                                                                                                              \
    } while (false)

namespace coppice {

/// The same result, with `place: ` in front of its error.
template <class T>
Result<T> blaming(const std::string& place, Result<T> result) {
    return result ? std::move(result) : result.error().at(place);
}

} // namespace coppice
