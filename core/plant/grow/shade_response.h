#pragma once

#include "core/plant/grow/light_grid.h"
#include "core/plant/spec/part.h"

// How branches and cards alike answer to the light that reaches them.

namespace coppice {

inline bool respondsToLight(const Part& part) {
    return !part.onGround() && (part.light.pruning > 0 || part.light.pull > 0);
}

/// `hardiness` is the shoot's own random number in [0, 1), which blurs the edge between living and dying.
inline bool starves(const LightSpec& spec, float light, float hardiness) {
    return light < spec.pruning * (0.75F - 0.5F * hardiness);
}

/// The share of its length that a surviving shoot reaches.
inline float vigour(const LightSpec& spec, float light) {
    return 1 - 0.5F * spec.pruning * (1 - saturate(light * 1.3F));
}

/// For a `LightGrid::Sample`, or for `LightSamples`.
template <class Sample>
auto towardLight(const LightSpec& spec, const Sample& sample, float cellSize) {
    const auto slope = sample.gradient * cellSize;
    return slope * (spec.pull / (length(slope) + 0.03F));
}

} // namespace coppice
