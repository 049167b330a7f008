#pragma once

#include "core/forest/forest_parameters.h"

namespace coppice {

/// The sections of `forestSchema` that are declared beside their kin.
Section<ForestSpec> terrainSection();
Section<ForestSpec> coverSection();
Schema<ForestSpec> forestEnvironmentSchema();

/// All of a stroke but its dabs.
const Schema<Stroke>& strokeSchema();

/// Less its key and its label.
ParameterInfo biomeSliderInfo();

/// Placed things are listed under this name wherever layers are.
constexpr const char* placedLayerName = "placed";

/// How far from the terrain's first sample anything may lie, in metres.
constexpr Range mapRange{-1e6, 1e6};

/// Whether what a variation or a thing calls its plant is a file's path, and not a preset's name.
bool namesPlantFile(std::string_view plant);

/// Of an `ImageFlip`, in its order.
std::vector<Option> imageFlipOptions();
/// In the order of `HeightEncoding`.
std::vector<Option> heightEncodings();

} // namespace coppice
