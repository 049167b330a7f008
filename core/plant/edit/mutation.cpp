#include "core/plant/edit/mutation.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/plant/edit/hand_editing.h"
#include "core/plant/spec/plant_parameters.h"

#include <array>

namespace coppice {
namespace {

bool shapesThePlant(const Parameter& parameter) {
    constexpr std::array<std::string_view, 4> ofPlant{"height", "density", "wood.thickness", "wood.flare"};
    // These set a cost or a pattern, or would leave tips bare.
    constexpr std::array<std::string_view, 10> leftAlone{"load",     "bloom",          "segment_length", "divergence",
                                                         "rotation", "clearance",      "crown_limit",    "end",
                                                         "variety",  "sweep_direction"};
    if (std::ranges::count(leftAlone, parameter.info->key) > 0 || parameter.path.ends_with(".instances.height")) {
        return false;
    }
    return std::ranges::count(ofPlant, parameter.path) > 0 || parameter.path.starts_with("crown.") ||
           parameter.path.starts_with("parts.");
}

} // namespace

std::vector<Parameter> mutableParameters(const PlantSpec& plant) {
    std::vector<Parameter> parameters = listParameters(plant);
    std::erase_if(parameters, [](const Parameter& parameter) {
        return !parameter.enabled || parameter.info->type != ParameterType::Number ||
               parameter.info->role != ParameterInfo::Role::Main || std::get<float>(parameter.value) == 0 ||
               !shapesThePlant(parameter);
    });
    return parameters;
}

bool isLocked(const PlantSpec& plant, std::string_view path) {
    return std::ranges::any_of(plant.locks, [&](const std::string& lock) { return sameKey(lock, path); }) ||
           std::ranges::any_of(plant.parts, [&](const Part& part) {
               return part.seedLocked && path.starts_with(pathPrefix(part.name));
           });
}

PlantSpec mutated(const PlantSpec& plant, int number, float amount) {
    PlantSpec mutant = plant;
    for (const Parameter& parameter : mutableParameters(plant)) {
        // A stream for each, so that locking one leaves the others' changes as they were.
        Random random(subKey(keyOfText(parameter.path), static_cast<std::uint64_t>(number)));
        if (random.unit() < 0.5F || isLocked(plant, parameter.path)) {
            continue;
        }
        const float value = std::get<float>(parameter.value);
        const Range slider = parameter.info->slider;
        const float changed = std::clamp(tidied(value * (1 + 0.6F * amount * random.signedUnit())),
                                         std::min(static_cast<float>(slider.min), value),
                                         std::max(static_cast<float>(slider.max), value));
        static_cast<void>(setParameter(mutant, parameter.path, changed)); // The path came from this plant.
    }
    return mutant;
}

} // namespace coppice
