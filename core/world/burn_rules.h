#pragma once

#include "core/world/rules.h"

namespace coppice::rules {

#define RULE inline
#include "core/world/burn_rules.glsl"
#undef RULE

} // namespace coppice::rules
