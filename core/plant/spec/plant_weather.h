#pragma once

#include "core/plant/spec/plant_spec.h"
#include "core/weather/rules.h"

namespace coppice {

// What an environment means to one species.

using rules::Season;
using rules::Wind;

Wind windOn(const PlantSpec& plant, float seconds);
/// The share of the year by which its leaves wait for its blossom.
float leafDelayOf(const FoliageMaterial& foliage);
Season seasonOf(const FoliageMaterial& foliage, const Environment& environment);
/// `brightness` is the summer leaf's.
rules::LeafColors leafColorsOf(const FoliageMaterial& foliage, float brightness);

/// What has left the plant, each from 0 to 1.
struct Shedding {
    float leaves;  ///< In the air.
    float flowers; ///< In the air.
    float litter;  ///< Leaves on the ground.
};

Shedding sheddingOf(const FoliageMaterial& foliage, const Environment& environment);

/// Only what is baked into a model: the time of year and the rain.
Environment seasonAlone(const Environment& now);

} // namespace coppice
