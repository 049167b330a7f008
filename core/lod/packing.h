#pragma once

#include "core/asset/model.h"

namespace coppice {

// The last steps before a model is written.

/// Puts the twigs and every level's boughs in one image of at most `longestSide`, so that all foliage has one material.
void mergeFoliage(Model& model, int longestSide);
/// Halves each image until it fits.
void limitImages(Model& model, int longestSide);
void dropUnusedMaterials(Model& model);

/// Reshapes alpha so that an engine's plain mip filter keeps its coverage. No texel changes sides of the cutoff.
Image withAlphaForPlainMips(Image image);

} // namespace coppice
