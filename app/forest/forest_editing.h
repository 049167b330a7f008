#pragma once

#include "app/forest/forest_item.h"

namespace coppice {

// Edits that keep a forest whole: whatever names a layer, an area or a ground follows it. Each returns what to select
// afterwards, or why it was refused.

Result<ForestItem> addLayer(ForestSpec& forest, const std::string& plant);
Result<ForestItem> addVariation(ForestSpec& forest, int layer, const std::string& plant);
Result<ForestItem> addGround(ForestSpec& forest);
/// One that paints patches of that ground, and grows nothing.
Result<ForestItem> addGroundLayer(ForestSpec& forest, int ground);
/// It is kept to `within`, if that is a region.
Result<ForestItem> addBiome(ForestSpec& forest, const std::string& fileOrPreset, ForestItem within);
/// Copies of another's layers and grounds.
Result<ForestItem> addLayers(ForestSpec& forest, ForestSpec from);
Result<ForestItem> addProp(ForestSpec& forest, Prop prop);
/// A name that is taken gets a number.
ForestItem addRoad(ForestSpec& forest, Road road);
ForestItem addRiver(ForestSpec& forest, River river);
ForestItem addArea(ForestSpec& forest, Area area);

Result<ForestItem> duplicateItem(ForestSpec& forest, ForestItem item);
/// A curve's point goes alone, unless it cannot be spared.
Result<ForestItem> removeItem(ForestSpec& forest, ForestItem item);
/// A prop's name is its class.
Result<ForestItem> renameItem(ForestSpec& forest, ForestItem item, const std::string& name);
/// Swaps it with the one `step` further down its list.
ForestItem moveItem(ForestSpec& forest, ForestItem item, int step);

/// Adds the area to those that the layer is kept to.
ForestItem confineLayer(ForestSpec& forest, int layer, int area);

void relinkPlant(ForestSpec& forest, const std::string& from, const std::string& to);

} // namespace coppice
