#include "core/plant/spec/material_list.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/plant/spec/material_mix.h"

#include <map>

namespace coppice {
namespace {

constexpr std::size_t longestMaterialName = 64;

/// Names appear in parameter paths and in mixes, which limits their characters.
Status checkMaterialName(const PlantSpec& plant, std::string_view name, std::optional<MaterialId> bearer = {}) {
    const bool hasControls = std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; });
    if (name.empty() || name.size() > longestMaterialName || name != trimmed(name) || hasControls ||
        name.find_first_of("./:=;") != std::string_view::npos) {
        return Error::badInput(
            fill(translate("coppice", "%1 cannot name a material; use 1 to %2 bytes, with none of . / : = ;"),
                 {inQuotes(name), std::to_string(longestMaterialName)}));
    }
    if (const std::optional<MaterialId> other = findMaterial(plant, name); other && other != bearer) {
        return Error::badInput(
            fill(translate("coppice", "there is already a material named %1; choose another name"), {inQuotes(name)}));
    }
    return {};
}

Error defaultMustStay(const PlantSpec& plant, MaterialId material) {
    return Error::badInput(
        fill(translate("coppice", "parts that name no material wear %1, so it stays under that name"),
             {inQuotes(nameOf(plant, material))}));
}

/// `newNames` is by the old ones. An empty name takes the material out.
void renameInMix(const std::map<std::string, std::string>& newNames, Part& part) {
    std::vector<MaterialShare> shares = sharesOf(part);
    for (MaterialShare& share : shares) {
        const auto found =
            std::ranges::find_if(newNames, [&](const auto& pair) { return sameKey(pair.first, share.name); });
        if (found != newNames.end()) {
            share.name = found->second;
        }
    }
    std::erase_if(shares, [](const MaterialShare& share) { return share.name.empty(); });
    part.material.shares = formatShares(shares);
}

/// The list in `plant` that is of the same kind as `like`.
template <class Material>
auto& listLike(const std::vector<Material>& /*like*/, auto& plant) {
    return std::get<static_cast<std::size_t>(Material::kind)>(std::tie(plant.barks, plant.foliages, plant.surfaces));
}

bool hasTheSame(const PlantSpec& plant, const PlantSpec& source, MaterialId material) {
    return visitList(source, material.kind, [&](const auto& list) {
        return std::ranges::count(listLike(list, plant), list[material.index]) > 0;
    });
}

} // namespace

const std::vector<Option>& materialKinds() {
    static const std::vector<Option> kinds{{"bark", COPPICE_TR_NOOP("Bark")},
                                           {"foliage", COPPICE_TR_NOOP("Foliage")},
                                           {"surface", COPPICE_TR_NOOP("Plain surface")}};
    return kinds;
}

std::vector<MaterialId> materialsOf(const PlantSpec& plant) {
    std::vector<MaterialId> materials;
    for (const MaterialKind kind : {MaterialKind::Bark, MaterialKind::Foliage, MaterialKind::Surface}) {
        const std::size_t count = visitList(plant, kind, [](const auto& list) { return list.size(); });
        for (std::size_t index = 0; index < count; ++index) {
            materials.push_back({kind, index});
        }
    }
    return materials;
}

std::string nameOf(const PlantSpec& plant, MaterialId material) {
    return visitList(plant, material.kind, [&](const auto& list) { return list[material.index].name; });
}

std::optional<MaterialId> findMaterial(const PlantSpec& plant, std::string_view name) {
    for (const MaterialId material : materialsOf(plant)) {
        if (sameKey(nameOf(plant, material), name)) {
            return material;
        }
    }
    return std::nullopt;
}

Error noSuchMaterial(const PlantSpec& plant, std::string_view name) {
    std::vector<std::string> names;
    for (const MaterialId material : materialsOf(plant)) {
        names.push_back(nameOf(plant, material));
    }
    return Error::badInput(
        fill(translate("coppice", "the plant has no material %1; %2"), {inQuotes(name), suggest(name, names)}));
}

void setTextureSizes(PlantSpec& plant, TextureSize ofBarks, TextureSize ofFoliages) {
    for (BarkMaterial& material : plant.barks) {
        material.bark.textureSize = ofBarks;
    }
    for (FoliageMaterial& foliage : plant.foliages) {
        foliage.twig.textureSize = ofFoliages;
    }
}

std::string freeMaterialName(const PlantSpec& plant, const std::string& wanted) {
    std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    if (stem.empty() || stem.size() + 2 > longestMaterialName) {
        stem = "material";
    }
    std::string name = wanted;
    for (int number = 2; !checkMaterialName(plant, name); ++number) {
        name = checkMaterialName({}, stem + "2") ? stem + std::to_string(number) : "material" + std::to_string(number);
    }
    return name;
}

Result<MaterialId> addMaterial(PlantSpec& plant, MaterialKind kind, const std::string& name) {
    TRY(checkMaterialName(plant, name));
    return visitList(plant, kind, [&](auto& list) -> Result<MaterialId> {
        if (list.size() == limits::materials) {
            return Error::badInput(fill(translate("coppice", "the limit is %1 materials of each kind in a plant"),
                                        {std::to_string(limits::materials)}));
        }
        list.emplace_back().name = name;
        return MaterialId{kind, list.size() - 1};
    });
}

Result<MaterialId> copyMaterial(PlantSpec& plant, const PlantSpec& source, MaterialId material,
                                const std::string& name) {
    Result<MaterialId> added = addMaterial(plant, material.kind, name);
    TRY(added);
    visitList(plant, material.kind, [&](auto& list) {
        list.back() = listLike(list, source)[material.index];
        list.back().name = name;
    });
    return added;
}

Status renameMaterial(PlantSpec& plant, MaterialId material, const std::string& newName) {
    const std::string name = nameOf(plant, material);
    if (newName == name) {
        return {};
    }
    if (material.isDefault()) {
        return defaultMustStay(plant, material);
    }
    TRY(checkMaterialName(plant, newName, material));
    for (Part& part : plant.parts) {
        renameInMix({{name, newName}}, part);
    }
    visitList(plant, material.kind, [&](auto& list) { list[material.index].name = newName; });
    return {};
}

Status removeMaterial(PlantSpec& plant, MaterialId material) {
    if (material.isDefault()) {
        return defaultMustStay(plant, material);
    }
    for (Part& part : plant.parts) {
        renameInMix({{nameOf(plant, material), ""}}, part);
    }
    visitList(plant, material.kind,
              [&](auto& list) { list.erase(list.begin() + static_cast<std::ptrdiff_t>(material.index)); });
    return {};
}

Status adoptMaterials(PlantSpec& plant, const PlantSpec& source, std::span<Part> parts) {
    std::map<std::string, std::string> newNames;
    for (const Part& part : parts) {
        for (const WornMaterial& worn : materialsWornBy(source, part)) {
            const std::string name = nameOf(source, worn.material);
            if (!worn.material.isDefault() && !newNames.contains(name) && !hasTheSame(plant, source, worn.material)) {
                newNames[name] = freeMaterialName(plant, name);
                TRY(copyMaterial(plant, source, worn.material, newNames[name]));
            }
        }
    }
    for (Part& part : parts) {
        renameInMix(newNames, part);
    }
    return {};
}

} // namespace coppice
