#pragma once

#include "core/weather/rules.h"

namespace coppice::rules {

using glm::ceil, glm::cross, glm::exp2, glm::floor, glm::log2, glm::normalize;

#define RULE inline
#include "core/lod/impostor_rules.glsl"
#undef RULE

} // namespace coppice::rules
