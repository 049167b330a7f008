#include "core/plant/spec/plant_parameters.h"

#include "core/base/parameter_paths.h"
#include "core/base/try.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

/// Calls `visit(path, section, field, owner)` for every field of the plant, its further materials and its parts.
template <class Plant, class Visitor>
void forEachField(Plant& plant, const Visitor& visit) {
    visitFields(plantSchema(), plant, "", visit);
    for (const MaterialId id : materialsOf(plant)) {
        if (!id.isDefault()) {
            visitList(plant, id.kind, [&](auto& list) {
                auto& material = list[id.index];
                visitFields(schemaOf(material), material, materialPrefix(material.name), visit);
            });
        }
    }
    for (auto& part : plant.parts) {
        visitFields(partSchema(), part, pathPrefix(part.name), visit);
    }
}

/// The same for its edits and shapers.
template <class Plant, class Visitor>
void forEachHandField(Plant& plant, const Visitor& visit) {
    for (std::size_t i = 0; i < plant.edits.size(); ++i) {
        visitFields(editSchema(), plant.edits[i], "edits." + std::to_string(i) + ".", visit);
    }
    for (std::size_t i = 0; i < plant.shapers.size(); ++i) {
        visitFields(shaperSchema(), plant.shapers[i], "shapers." + std::to_string(i) + ".", visit);
    }
}

/// False if the part, or one that it grows from, is set to have no members.
bool hasMembers(const PlantSpec& plant, const Part& part) {
    const bool byLength = !part.onGround() && part.attach.pattern != Pattern::Tip && part.attach.density.value > 0;
    const Part* const parent = findPart(plant, part.parent);
    return (part.zigzags() ? part.zigzag.total > 0 : part.attach.count > 0 || byLength) &&
           (parent == nullptr || hasMembers(plant, *parent));
}

bool isSeen(const PlantSpec& plant, const Part& part) {
    return isShown(plant, part) && hasMembers(plant, part);
}

template <class Test>
bool anyPart(const PlantSpec& plant, Skin skin, const Test& test) {
    return std::ranges::any_of(plant.parts, [&](const Part& part) { return part.skin == skin && test(part); });
}

bool usesTwigSetting(const TwigSpec& twig, std::string_view key) {
    return twig.content == CardContent::Twig || key == "content" || key == "texture_size" ||
           (key == "corners" && twig.content != CardContent::Blade) ||
           (twig.content == CardContent::Photo && (key == "length" || key == "segments"));
}

// These are false for a parameter whose subject is not on the plant. A material may be tuned before any part wears it.

bool hasSubject(const PlantSpec& plant, const BarkMaterial& material, std::string_view section, std::string_view key) {
    const bool isReplaced = section == "bark" && !material.bark.scan.color.empty() && key != "roughness" &&
                            key != "texture_size" && !key.starts_with("moss") && key != "young_color";
    return plant.model.file.empty() && !isReplaced && (key != "young_color" || plant.wood.youngRadius > 0);
}

bool hasSubject(const PlantSpec& plant, const FoliageMaterial& foliage, std::string_view section,
                std::string_view key) {
    const bool showsLeaves = foliage.twig.content != CardContent::Twig || foliage.twig.leaves > 0;
    const bool isOfTwigsLength =
        foliage.twig.content == CardContent::Photo && section == "leaf" && (key == "length" || key == "stalk");
    return plant.model.file.empty() && !isOfTwigsLength &&
           (section == "twig" ? usesTwigSetting(foliage.twig, key) : !isLeafSection(section) || showsLeaves);
}

bool hasSubject(const PlantSpec& plant, const SurfaceMaterial& /*surface*/, std::string_view /*section*/,
                std::string_view /*key*/) {
    return plant.model.file.empty();
}

bool hasSubject(const PlantSpec& plant, const PlantSpec& /*owner*/, std::string_view section, std::string_view key) {
    const auto seen = [&](const Part& part) { return isSeen(plant, part); };
    if (isViewSection(section)) {
        return true;
    }
    if (!plant.model.file.empty()) {
        return section == "model" || section == "export" || section == "response" || isEnvironmentSection(section) ||
               key == "translucency";
    }
    if (section == "wood" && key == "min_radius") {
        return anyPart(plant, Skin::Wood, [&](const Part& part) {
            return seen(part) && !anyPart(plant, Skin::Wood, [&](const Part& child) {
                       return child.parent == part.name && hasMembers(plant, child);
                   });
        });
    }
    if (section == "wood" && key == "collar") {
        return anyPart(plant, Skin::Wood,
                       [&](const Part& part) { return seen(part) && (!part.onGround() || part.forks.count > 0); });
    }
    const std::optional<MaterialKind> kind = kindOfSection(section);
    if (section == "wood" || section == "scars" || section == "weathering" || kind == MaterialKind::Bark) {
        return anyPart(plant, Skin::Wood, seen) && (!kind || hasSubject(plant, plant.barks.front(), section, key));
    }
    const auto wearsOwnLeaf = [&](const Part& part) {
        const auto wears = [](const BodySpec& body) {
            return body.shape == BodyShape::Outline && body.outline.empty();
        };
        return seen(part) && (wears(part.mesh) || (part.petals.isOn && wears(part.petalMesh)));
    };
    if ((isLeafSection(section) && anyPart(plant, Skin::Mesh, wearsOwnLeaf)) ||
        (section == "leaf_fall" && anyPart(plant, Skin::Mesh, seen))) {
        return true;
    }
    if (kind || section == "foliage" || key == "flutter") {
        return anyPart(plant, Skin::Cards, seen) && plant.density > 0 &&
               (!kind || hasSubject(plant, plant.foliages.front(), section, key));
    }
    // Hidden cards still thicken the wood.
    return key != "density" || anyPart(plant, Skin::Cards, [&](const Part& part) { return hasMembers(plant, part); });
}

bool hasSubject(const PlantSpec& plant, const Part& part, std::string_view section, std::string_view key) {
    if (section.empty() && key != "seed" && key != "locked_seed") {
        return true;
    }
    if (key == "total" || (section == "attach" && (key == "count" || key == "density" || key == "pattern"))) {
        const Part* const parent = findPart(plant, part.parent);
        return isShown(plant, part) && (parent == nullptr || hasMembers(plant, *parent));
    }
    if (const Part* const parent = findPart(plant, part.parent);
        key == "outward" && parent != nullptr && parent->onGround() && parent->forks.count == 0 &&
        parent->attach.count == 1 && parent->attach.angle.value < 2) {
        return false; // From one upright stem, every way leads out.
    }
    if (key == "rides_tip" && (plant.age >= 1 || !canBeFrond(plant, part))) {
        return false;
    }
    return isSeen(plant, part) && (key != "fit" || levelOf(plant, part) > 2);
}

template <class Owner>
const ParameterInfo& infoFor(const Owner& /*owner*/, std::string_view /*section*/, const ParameterInfo& info) {
    return info;
}

/// A length that is measured in metres says so.
const ParameterInfo& infoFor(const Part& part, std::string_view section, const ParameterInfo& info) {
    if (section != "path" || info.key != "length" || part.path.basis != LengthBasis::Metres) {
        return info;
    }
    static const ParameterInfo inMetres = [own = info]() mutable {
        own.unit = "m";
        own.slider = {0.05, 6};
        return own;
    }();
    return inMetres;
}

/// The first bark and the first foliage have the plant's own keys, and answer to their names too.
std::string_view withoutDefaultName(const PlantSpec& plant, std::string_view path) {
    const std::vector<std::string_view> steps = split(path, ".");
    if (steps.size() < 4 || !sameKey(steps[0], "materials")) {
        return path;
    }
    const std::optional<MaterialId> material = findMaterial(plant, steps[1]);
    const bool isAlias = material && material->isDefault() && kindOfSection(steps[2]) == material->kind;
    return isAlias ? path.substr(static_cast<std::size_t>(steps[2].data() - path.data())) : path;
}

template <class Owner>
Status setField(const PlantSpec& plant, const Field<Owner>& field, Owner& owner, const Value& value) {
    if constexpr (std::is_same_v<Owner, Part>) {
        Part changed = owner;
        field.set(changed, value);
        if (changed.skin != owner.skin) {
            dropUnwearable(plant, changed);
        } else if (changed.material.shares != owner.material.shares) {
            TRY(checkMix(plant, changed));
        }
        owner = std::move(changed);
    } else {
        field.set(owner, value);
    }
    return {};
}

Status assign(PlantSpec& plant, std::string_view path, const std::function<Result<Value>(const ParameterInfo&)>& read) {
    const std::string wanted(withoutDefaultName(plant, path));
    std::optional<Status> outcome;
    std::vector<std::string> paths;
    const auto visit = [&](std::string fieldPath, const auto&, const auto& field, auto& owner) {
        if (sameKey(fieldPath, wanted)) {
            const Result<Value> value = read(field.info);
            outcome = value ? setField(plant, field, owner, *value) : value.error();
        } else {
            paths.push_back(std::move(fieldPath));
        }
    };
    forEachField(plant, visit);
    if (!outcome) {
        forEachHandField(plant, visit);
    }
    return outcome ? *outcome : noSuchParameter(path, paths);
}

} // namespace

std::vector<Parameter> listParameters(const PlantSpec& plant) {
    std::vector<Parameter> parameters;
    forEachField(plant, [&](std::string path, const auto& section, const auto& field, const auto& owner) {
        if (section.applies(owner)) {
            const bool enabled = field.isEnabled(owner) && hasSubject(plant, owner, section.info.key, field.info.key);
            parameters.push_back({std::move(path), &section.info, &infoFor(owner, section.info.key, field.info),
                                  field.get(owner), enabled});
        }
    });
    return parameters;
}

std::vector<Parameter> listHandParameters(const PlantSpec& plant) {
    std::vector<Parameter> parameters;
    forEachHandField(plant, [&](std::string path, const auto& section, const auto& field, const auto& owner) {
        if (field.isEnabled(owner)) {
            parameters.push_back({std::move(path), &section.info, &field.info, field.get(owner)});
        }
    });
    return parameters;
}

void changeImagePaths(PlantSpec& plant, const std::function<std::string(const std::string&)>& change) {
    const auto visit = [&](const std::string&, const auto&, const auto& field, auto& owner) {
        if ((field.info.type == ParameterType::ImageFile || field.info.type == ParameterType::SkyFile ||
             field.info.type == ParameterType::File) &&
            field.get(owner) != field.info.defaultValue) {
            field.set(owner, change(std::get<std::string>(field.get(owner))));
        }
    };
    forEachField(plant, visit);
    forEachHandField(plant, visit);
}

void changeLibraryPaths(PlantSpec& plant, const std::function<std::string(const std::string&)>& change) {
    std::vector<std::string> plants;
    bool hasFiles = false;
    for (const std::string_view entry : split(plant.exporting.library, ";")) {
        const bool isFile = entry.find('.') != std::string_view::npos;
        plants.push_back(isFile ? change(std::string(entry)) : std::string(entry));
        hasFiles = hasFiles || isFile;
    }
    plant.exporting.library = hasFiles ? join(plants, "; ") : plant.exporting.library;
}

void changeLinks(PlantSpec& plant, const std::function<std::string(const std::string&)>& change) {
    changeImagePaths(plant, change);
    changeLibraryPaths(plant, change);
}

std::string pathPrefix(std::string_view partName) {
    return "parts." + std::string(partName) + ".";
}

std::string materialPrefix(std::string_view materialName) {
    return "materials." + std::string(materialName) + ".";
}

Status setParameter(PlantSpec& plant, std::string_view path, const Value& value) {
    return assign(plant, path, [&](const ParameterInfo&) { return value; });
}

Status setParameterFromText(PlantSpec& plant, std::string_view path, std::string_view text) {
    return assign(plant, path, [&](const ParameterInfo& info) { return parseValue(info, text); });
}

} // namespace coppice
