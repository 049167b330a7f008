#pragma once

#include "core/base/parameter.h"
#include "core/base/text.h"

namespace coppice {

/// Which axis of a model's file points to the sky.
enum class UpAxis : std::uint8_t { AsFile, Y, Z };

inline std::vector<Option> upAxes() {
    return {{"file", COPPICE_TR_NOOP("As the file says")}, {"y", COPPICE_TR_NOOP("Y")}, {"z", COPPICE_TR_NOOP("Z")}};
}

} // namespace coppice
