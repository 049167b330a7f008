#pragma once

#include "core/model/material.h"
#include "core/plant/spec/plant_weather.h"

// A material's images with a season and its rain painted in, by the rules that the shaders follow.
namespace coppice {

using SharedMaps = std::shared_ptr<const SurfaceMaps>;

SharedMaps barkIn(const Season& season, const SharedMaps& dry);
SharedMaps brightened(const SurfaceMaps& maps, const Vec3& gain);
/// For a shell whose v is how much it faces up.
SharedMaps snowIn(const Season& season);
/// `seasons` has one for each foliage. `exposure` is to the snow.
SharedMaps leavesIn(std::span<const Season> seasons, const PlantSpec& plant, const Material& leaves, float exposure);
/// The summer's, with the map by which an engine's shader takes them through the year.
SharedMaps leavesWithYear(const Season& season, const PlantSpec& plant, const Material& leaves);
SharedMaps flowersIn(std::span<const Season> seasons, const PlantSpec& plant, const Material& flowers);
SharedMaps fruitIn(const Season& season, const SurfaceMaps& ripe);
/// Of the copies whose random number is near `random`.
SharedMaps bodyIn(const Season& season, const PlantSpec& plant, const Material& body, float random);
/// Wholly clear.
SharedMaps hiddenMaps();

} // namespace coppice
