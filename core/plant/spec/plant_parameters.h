#pragma once

#include "core/base/parameter.h"
#include "core/plant/spec/plant_spec.h"

// A plant's parameters by path, such as `crown.width` or `parts.limbs.path.length`.

namespace coppice {

/// The plant's own parameters, its further materials', then each part's, less the sections that a part has no use for.
std::vector<Parameter> listParameters(const PlantSpec& plant);
/// Those of its edits and shapers, such as `edits.0.at` and `shapers.1.width`, less the ones that belong to other
/// kinds.
std::vector<Parameter> listHandParameters(const PlantSpec& plant);

/// Replaces the path of each file that the plant names.
void changeImagePaths(PlantSpec& plant, const std::function<std::string(const std::string&)>& change);
/// The same for the plants of its export's library that are files, and no presets.
void changeLibraryPaths(PlantSpec& plant, const std::function<std::string(const std::string&)>& change);
/// Both.
void changeLinks(PlantSpec& plant, const std::function<std::string(const std::string&)>& change);

/// What the paths of a part's parameters begin with.
std::string pathPrefix(std::string_view partName);
/// The same for any material but the first bark and the first foliage.
std::string materialPrefix(std::string_view materialName);

/// `value` must suit the parameter's type and hard range, as what `parseValue` returns does.
Status setParameter(PlantSpec& plant, std::string_view path, const Value& value);
Status setParameterFromText(PlantSpec& plant, std::string_view path, std::string_view text);

} // namespace coppice
