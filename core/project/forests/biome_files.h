#pragma once

#include "core/forest/biomes.h"
#include "core/project/preset_lists.h"

namespace coppice {

/// The biomes built into the program, from presets/biomes.
std::vector<Preset> biomePresets();
bool isBiomeFile(const QString& path);

/// As it is stored, with absolute paths.
Result<Biome> loadBiomeFile(const std::string& fileOrPreset);
/// With its paths from the file's folder.
std::string formatBiomeFor(Biome biome, const QString& path);

/// With the layers, grounds and sliders of all that it includes. Each file that is tried joins `files`.
Result<Biome> loadWholeBiome(const std::string& fileOrPreset, QStringList* files = nullptr);

/// Links it over the whole terrain, under a free name.
Status linkBiome(ForestSpec& forest, const std::string& fileOrPreset);
/// Gives each link the sliders that its biome has gained. One that cannot be read stays as it is.
void offerSliders(ForestSpec& forest);

/// The forest with its biomes' layers and grounds after its own, unless it has them already. A biome that cannot be
/// read grows nothing, and its cause joins `missing`.
ForestSpec withBiomes(ForestSpec forest, std::vector<std::string>& missing, QStringList* files = nullptr);

} // namespace coppice
