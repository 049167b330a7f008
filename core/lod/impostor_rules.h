#pragma once

#include "core/weather/rules.h"

namespace coppice::rules {

using glm::cross, glm::floor, glm::normalize;

#define RULE inline
#include "core/lod/impostor_rules.glsl"
#undef RULE

} // namespace coppice::rules
