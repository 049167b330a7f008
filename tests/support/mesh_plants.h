#pragma once

#include "core/plant/instancer/instanced.h"
#include "core/plant/spec/part_tree.h"
#include "tests/support/plants.h"

namespace coppice::test {

/// The parts `stem` and `flowers`, as Add Meshes makes them, with one ring of 14 petals.
inline PlantSpec plainFlower() {
    PlantSpec plant = with({}, {"bark.texture_size=256", "twig.texture_size=256"});
    plant.parts = {starterPart(Skin::Mesh, nullptr)};
    Part flowers = starterPart(Skin::Mesh, plant.parts.data());
    flowers.parent = "stem";
    flowers.petals.isOn = true;
    plant.parts.push_back(flowers);
    return plant;
}

inline Instanced instancesOf(const PlantSpec& plant) {
    return *must(PlantAssetBuilder().build(plant)).mesh->instanced;
}

} // namespace coppice::test
