#pragma once

#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"
#include "tests/support/plants.h"

// Plants of several materials, in colours that nothing else in a picture has.
namespace coppice::test {

inline bool isRed(const Pixel& pixel) {
    return pixel[0] > 60 && pixel[0] > 3 * pixel[1] && pixel[0] > 3 * pixel[2];
}

inline bool isMagenta(const Pixel& pixel) {
    return std::min(pixel[0], pixel[2]) > 40 && std::min(pixel[0], pixel[2]) > 1.6 * pixel[1];
}

/// An oak with a further foliage, "holly", which is magenta and evergreen, and a further bark, "red". No part wears
/// them.
inline PlantSpec oakWithSpares() {
    PlantSpec oak = with(quickPreset("oak"), {"wind.strength=0"});
    must(copyMaterial(oak, oak, {MaterialKind::Foliage}, "holly"));
    must(copyMaterial(oak, oak, {MaterialKind::Bark}, "red"));
    return with(oak, {"materials.holly.leaf.color=#c010c0", "materials.holly.leaf.young_color=#c010c0",
                      "materials.holly.leaf_fall.deciduous=false", "materials.red.bark.color=#d00808",
                      "materials.red.bark.furrow_color=#900404", "materials.red.bark.young_color=#d00808",
                      "materials.red.bark.patches=0", "materials.red.bark.moss=0"});
}

/// A maple with red balls of role fruit at the tips of its twigs, as a part named "berries".
inline PlantSpec mapleWithBerries() {
    PlantSpec maple = with(releasedPreset("maple"), {"wind.strength=0", "season.year=0.46"});
    Part berries = starterPart(Skin::Mesh, findPart(maple, "twigs"));
    berries.name = "berries";
    must(insertSubtree(maple, "twigs", {berries}));
    return with(maple, {"parts.berries.attach.pattern=tip", "parts.berries.attach.count=1",
                        "parts.berries.path.length_basis=metres", "parts.berries.path.length=0.6",
                        "parts.berries.path.segment_length=2", "parts.berries.mesh.shape=sphere",
                        "parts.berries.mesh.radius=0.5", "parts.berries.instances.uniform=true",
                        "parts.berries.mesh.sides=6", "parts.berries.mesh.rings=3", "parts.berries.mesh.color=#e00808",
                        "parts.berries.mesh.tip_color=#e00808", "parts.berries.mesh.role=fruit",
                        "parts.berries.petals.enabled=false"});
}

} // namespace coppice::test
