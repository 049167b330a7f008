#pragma once

#include "core/plant/spec/material_list.h"

// Which materials a part wears.
namespace coppice {

struct MaterialShare {
    std::string name;
    float weight = 1;

    bool operator==(const MaterialShare&) const = default;
};

constexpr Range shareWeights{0, 1000};

/// Reads `foliage=3; dead=1`. A name alone has a weight of 1.
Result<std::vector<MaterialShare>> parseShares(std::string_view text);
std::string formatShares(std::span<const MaterialShare> shares);
std::vector<MaterialShare> sharesOf(const Part& part);

/// Wood wears barks and plain surfaces, cards wear foliages, and meshes any.
bool canWear(Skin skin, MaterialKind kind);
/// Refuses a mix that cannot be read, or that names what the plant lacks or the part cannot wear.
Status checkMix(const PlantSpec& plant, const Part& part);
/// For a part that has been given another skin.
void dropUnwearable(const PlantSpec& plant, Part& part);
/// Has the part wear `material` alone, or beside what it wears already.
Status wear(const PlantSpec& plant, Part& part, MaterialId material, bool mixesIn);

struct WornMaterial {
    MaterialId material;
    float weight = 1;
};

/// Those that have any weight, or else the plant's first that suits. Empty for meshes in their own colours.
std::vector<WornMaterial> materialsWornBy(const PlantSpec& plant, const Part& part);

/// Of the longest card that the part wears. Growth makes room for that, so no change of weights moves a branch.
float cardLengthOf(const PlantSpec& plant, const Part& part);
/// The same for each part.
std::vector<float> cardLengthsOf(const PlantSpec& plant);
float longestCardOf(const PlantSpec& plant);

} // namespace coppice
