#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/forest/forest_spec.h"
#include "core/forest/rules/rule_sources.h"
#include <span>

namespace coppice {

/// What a `.biome` file holds.
struct Biome {
    /// Only its name, grounds and layers count, and its biomes, which are those that it includes.
    ForestSpec contents{.grounds = {}};
    /// For each slider, the parameters that it multiplies, as "canopy.density; saplings.density".
    std::map<std::string, std::string> sliders;

    bool operator==(const Biome&) const = default;
};

/// What a forest calls a layer or a ground of one of its biomes.
std::string nameInBiome(const std::string& link, const std::string& own);

/// Whether the correction is of a layer that the link of that name brings.
bool isOfBiome(const ForestSpec& forest, const Correction& correction, const std::string& link);

/// Fails on a path that is not a number's.
Status applySliders(Biome& biome, const std::map<std::string, float>& values);

/// Adds each biome's layers and grounds after the forest's own. `biomes` has one for each link, with its sliders
/// applied. The biomes' layers are shuffled together so that all canopies come before any floor.
Status addBiomes(ForestSpec& forest, std::span<const Biome> biomes);

/// All that `biomeSharesOf` reads of a forest.
ForestSpec biomeLayoutOf(const ForestSpec& forest);
/// Adds each biome's share of the ground to `images`, which has their masks. Returns the areas that are not there.
std::vector<std::string> addBiomeShares(const ForestSpec& layout, Vec2 size, decltype(RuleSources::images)& images,
                                        const CancelToken& cancel);
/// Under this key is the image of a biome's mask.
MaskKey maskKeyOf(const BiomeLink& link);

/// The forest's own layers with the grounds that they name, and a slider for the density of each.
Biome biomeOfLayers(const ForestSpec& forest);

} // namespace coppice
