#pragma once

#include "core/base/result.h"
#include "core/model/model.h"
#include "core/plant/spec/body_spec.h"
#include "core/plant/spec/leaf_spec.h"
#include "core/plant/spec/material_list.h"

namespace coppice {

/// A shape and its material, ready to be repeated. A cut-out material is a sheet, seen from both sides.
struct Body {
    Mesh shape;
    Material material;
};

/// Any but a script's. A file or an outline that cannot be read adds to `warnings`, and has a stand-in.
Body bodyOf(const BodySpec& spec, const LeafSpec& ownLeaf, bool isPetal, std::vector<std::string>& warnings);

/// The library's outline of that name, with the sliders that go with it.
Result<LeafSpec> libraryLeafSpec(const std::string& name);

/// Puts the body's own image, if it has one, in place of what `maps` shows. True if that has clear texels.
bool wearTexture(const BodySpec& spec, SurfaceMaps& maps, std::vector<std::string>& warnings);

Lifespan lifespanOf(const BodySpec& spec, Role role, const FoliageMaterial& foliage);

/// In a material's colours. An outline that wears a foliage becomes its leaf; any other shape takes only its year.
BodySpec wearing(BodySpec spec, const PlantSpec& plant, MaterialId material);

/// `byShape` unless the artist has chosen.
Role roleOf(const BodySpec& spec, Role byShape);

} // namespace coppice
