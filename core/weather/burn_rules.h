#pragma once

#include "core/weather/rules.h"

namespace coppice::rules {

#define RULE inline
#include "core/weather/burn_rules.glsl"
#undef RULE

} // namespace coppice::rules
