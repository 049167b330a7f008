#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"

#include <QCborMap>

namespace coppice {

/// Hands one request to `coppice-script`, a process of its own, since a JavaScript engine cannot be held to a memory
/// limit. A failure reads `place:line: cause`, or `place: cause`.
Result<QCborMap> runScript(const QCborMap& request, const std::string& place, const CancelToken& cancel);

/// What a script may change of an instance, as the process reads and writes it: position, rotation with w first, scale
/// and sRGB colour.
constexpr std::size_t numbersInPose = 13;

} // namespace coppice
