#pragma once

#include "core/base/schema.h"
#include "core/forest/forest_spec.h"

namespace coppice {

const Schema<ForestSpec>& forestSchema();
const Schema<Ground>& groundSchema();
const Schema<ForestLayer>& layerSchema();
const Schema<Variation>& variationSchema();
const Schema<Road>& roadSchema();
const Schema<Area>& areaSchema();
const Schema<River>& riverSchema();
const Schema<Prop>& propSchema();
const Schema<Correction>& correctionSchema();
/// With the sliders that the link has.
const Schema<BiomeLink>& schemaOf(const BiomeLink& link);

/// The forest's own parameters, such as `terrain.extent` and `wind.strength`, and then those that begin with
/// `grounds.N.`, `layers.NAME.`, `layers.NAME.variations.N.`, `layers.NAME.rules.NODE.`, `roads.NAME.`, `rivers.NAME.`,
/// `areas.NAME.`, `biomes.NAME.`, `things.N.` and `corrections.N.`, counting from 0. With a `prefix`, only the paths
/// that begin with it.
std::vector<Parameter> listParameters(const ForestSpec& forest, std::string_view prefix = {});

/// `value` must suit the parameter's type and hard range, as what `parseValue` returns does.
Status setParameter(ForestSpec& forest, std::string_view path, const Value& value);
Status setParameterFromText(ForestSpec& forest, std::string_view path, std::string_view text);

/// Whether a layer, road or area may be called `name` beside `others` of its kind.
Status checkItemName(std::string_view name, std::span<const std::string> others);

/// Replaces the path of each file that the forest names. Presets' names stay.
void changeFilePaths(ForestSpec& forest, const std::function<std::string(const std::string&)>& change);

} // namespace coppice
