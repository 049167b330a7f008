#pragma once

#include "core/build/material_baker.h"
#include "core/lod/lit_color.h"
#include "core/lod/reducer.h"

namespace coppice {

/// What the seeds and ages of one plant have in common, where they are to share their images.
struct SharedBakes {
    BoughStore boughs = {};
    std::size_t impostors = 1; ///< How many will share a sheet.
    Shaders shaders = Shaders::Ours;
};

/// Of any image that an export has.
int longestSideOf(const ExportSpec& settings);

/// Brings the one LOD of `model` within its budget, and `withLods` adds the coarser ones, the impostor and any for
/// shadows. They are made from the standing plant and then cut, so that the faces of each are closed.
void addLods(const PlantAsset& asset, bool withLods, MaterialBaker& baker, const StateCutter* cutter,
             SharedBakes& shared, Model& model, const CancelToken& cancel);

} // namespace coppice
