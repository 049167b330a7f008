#include "core/plant/spec/plant_parameters.h"

#include "core/base/parameter_paths.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_schema.h"

namespace coppice {
namespace {

/// Calls `visit(path, section, field, owner)` for every field of the plant and its parts.
template <class Plant, class Visitor>
void forEachField(Plant& plant, const Visitor& visit) {
    visitFields(plantSchema(), plant, "", visit);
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
           (key == "corners" && twig.content == CardContent::Leaf);
}

/// False for a parameter whose subject is not on the plant.
bool hasSubject(const PlantSpec& plant, const PlantSpec& /*owner*/, std::string_view section, std::string_view key) {
    const auto seen = [&](const Part& part) { return isSeen(plant, part); };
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
    if (section == "wood" || section == "bark" || section == "bark_scan") {
        const bool isReplaced =
            section == "bark" && !plant.bark.scan.empty() && key != "roughness" && key != "texture_size";
        return anyPart(plant, Skin::Wood, seen) && !isReplaced;
    }
    const auto wearsOwnLeaf = [&](const Part& part) {
        const auto wears = [](const BodySpec& body) {
            return body.shape == BodyShape::Outline && body.outline.empty();
        };
        return seen(part) && (wears(part.mesh) || (part.petals.isOn && wears(part.petalMesh)));
    };
    if (isLeafSection(section) && anyPart(plant, Skin::Mesh, wearsOwnLeaf)) {
        return true;
    }
    if (isLeafSection(section) || section == "twig" || section == "foliage") {
        const bool inUse = section == "twig" ? usesTwigSetting(plant.twig, key)
                                             : section == "foliage" || plant.twig.content != CardContent::Twig ||
                                                   plant.twig.leaves > 0;
        return anyPart(plant, Skin::Cards, seen) && plant.density > 0 && inUse;
    }
    if (section == "leaf_fall" || section == "blossom" || section == "fruit" || key == "flutter") {
        return anyPart(plant, Skin::Cards, seen) && plant.density > 0;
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
    return isSeen(plant, part) && (key != "fit" || levelOf(plant, part) > 2);
}

Status assign(PlantSpec& plant, std::string_view path, const std::function<Result<Value>(const ParameterInfo&)>& read) {
    bool isFound = false;
    std::optional<Error> refusal;
    std::vector<std::string> paths;
    const auto visit = [&](std::string fieldPath, const auto&, const auto& field, auto& owner) {
        if (!sameKey(fieldPath, path)) {
            paths.push_back(std::move(fieldPath));
        } else if (const Result<Value> value = read(field.info)) {
            field.set(owner, *value);
            isFound = true;
        } else {
            refusal = value.error();
        }
    };
    forEachField(plant, visit);
    if (!isFound && !refusal) {
        forEachHandField(plant, visit);
    }
    return isFound ? Status() : refusal.value_or(noSuchParameter(path, paths));
}

} // namespace

std::vector<Parameter> listParameters(const PlantSpec& plant) {
    std::vector<Parameter> parameters;
    forEachField(plant, [&](std::string path, const auto& section, const auto& field, const auto& owner) {
        if (section.applies(owner)) {
            const bool enabled = field.isEnabled(owner) && hasSubject(plant, owner, section.info.key, field.info.key);
            parameters.push_back({std::move(path), &section.info, &field.info, field.get(owner), enabled});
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
        if ((field.info.type == ParameterType::ImageFile || field.info.type == ParameterType::File) &&
            field.get(owner) != field.info.defaultValue) {
            field.set(owner, change(std::get<std::string>(field.get(owner))));
        }
    };
    forEachField(plant, visit);
    forEachHandField(plant, visit);
}

std::string pathPrefix(std::string_view partName) {
    return "parts." + std::string(partName) + ".";
}

Status setParameter(PlantSpec& plant, std::string_view path, const Value& value) {
    return assign(plant, path, [&](const ParameterInfo&) { return value; });
}

Status setParameterFromText(PlantSpec& plant, std::string_view path, std::string_view text) {
    return assign(plant, path, [&](const ParameterInfo& info) { return parseValue(info, text); });
}

} // namespace coppice
