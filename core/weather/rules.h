#pragma once

#include "core/base/math.h"

#include <glm/exponential.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec4.hpp>

/// The rules that the processor shares with the shaders.
namespace coppice::rules {

using glm::abs, glm::clamp, glm::dot, glm::fract, glm::length, glm::max, glm::min, glm::mix, glm::sin, glm::smoothstep,
    glm::sqrt, glm::vec2, glm::vec3, glm::vec4;

#define RULE inline
#include "core/weather/season_rules.glsl"
#include "core/weather/wind_rules.glsl"
#undef RULE

} // namespace coppice::rules
