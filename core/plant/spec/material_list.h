#pragma once

#include "core/base/parameter.h"
#include "core/base/result.h"
#include "core/plant/spec/plant_spec.h"
#include <optional>
#include <span>

// Questions about a plant's materials, and edits that keep its parts' mixes sound.
namespace coppice {

struct MaterialId {
    MaterialKind kind;
    std::size_t index = 0; ///< Among those of its kind.

    /// The first bark and the first foliage keep their names, and cannot be removed.
    [[nodiscard]] bool isDefault() const { return index == 0 && kind != MaterialKind::Surface; }

    bool operator==(const MaterialId&) const = default;
};

/// Calls `visit` with the plant's list of that kind.
template <class Plant, class Visitor>
auto visitList(Plant& plant, MaterialKind kind, const Visitor& visit) {
    if (kind == MaterialKind::Bark) {
        return visit(plant.barks);
    }
    return kind == MaterialKind::Foliage ? visit(plant.foliages) : visit(plant.surfaces);
}

/// The keys and labels of `MaterialKind`.
const std::vector<Option>& materialKinds();

/// Barks, then foliages, then plain surfaces.
std::vector<MaterialId> materialsOf(const PlantSpec& plant);
std::string nameOf(const PlantSpec& plant, MaterialId material);
std::optional<MaterialId> findMaterial(const PlantSpec& plant, std::string_view name);
Error noSuchMaterial(const PlantSpec& plant, std::string_view name);

void setTextureSizes(PlantSpec& plant, TextureSize ofBarks, TextureSize ofFoliages);

/// `wanted`, or if that is taken the same with a number.
std::string freeMaterialName(const PlantSpec& plant, const std::string& wanted);
/// With default settings.
Result<MaterialId> addMaterial(PlantSpec& plant, MaterialKind kind, const std::string& name);
/// `source` may be `plant` itself.
Result<MaterialId> copyMaterial(PlantSpec& plant, const PlantSpec& source, MaterialId material,
                                const std::string& name);
Status renameMaterial(PlantSpec& plant, MaterialId material, const std::string& newName);
/// The parts that wore it go without.
Status removeMaterial(PlantSpec& plant, MaterialId material);

/// Gives `plant` the materials of `source` that `parts` wear, unless it has their like, and has `parts` name them.
Status adoptMaterials(PlantSpec& plant, const PlantSpec& source, std::span<Part> parts);

} // namespace coppice
