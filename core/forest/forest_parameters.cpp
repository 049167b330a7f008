#include "core/forest/forest_parameters.h"

#include "core/base/parameter_paths.h"
#include "core/forest/forest_schema.h"

#include "core/forest/rules/node_schema.h"
#include "core/forest/rules/rule_curve.h"
#include <algorithm>
#include <utility>

namespace coppice {
namespace {

constexpr std::size_t longestName = 80;

bool beginsWith(std::string_view path, std::string_view prefix) {
    return sameKey(path.substr(0, prefix.size()), prefix);
}

/// Calls `visit(path, section, field, owner)` for every field whose path begins with `wanted`.
template <class Forest, class Visitor>
void forEachField(Forest& forest, std::string_view wanted, const Visitor& visit) {
    const auto visitOwner = [&](const auto& schema, auto& owner, const std::string& prefix) {
        // A forest may have tens of thousands of props, so owners are passed over whole.
        if (beginsWith(prefix, wanted) || beginsWith(wanted, prefix)) {
            visitFields(schema, owner, prefix, [&](std::string path, const auto& section, const auto& field, auto&) {
                if (beginsWith(path, wanted)) {
                    visit(std::move(path), section, field, owner);
                }
            });
        }
    };
    const auto visitList = [&](const auto& schema, auto& list, const std::string& prefix) {
        const bool isWanted = beginsWith(prefix, wanted) || beginsWith(wanted, prefix);
        for (std::size_t i = 0; isWanted && i < list.size(); ++i) {
            visitOwner(schema, list[i], prefix + std::to_string(i) + ".");
        }
    };
    visitOwner(forestSchema(), forest, "");
    visitList(groundSchema(), forest.grounds, "grounds.");
    for (auto& layer : forest.layers) {
        visitOwner(layerSchema(), layer, "layers." + layer.name + ".");
        visitList(variationSchema(), layer.variations, "layers." + layer.name + ".variations.");
        for (auto& node : layer.rules.nodes) {
            visitOwner(schemaOf(typeOf(node)), node, "layers." + layer.name + ".rules." + node.id + ".");
        }
    }
    for (auto& road : forest.roads) {
        visitOwner(roadSchema(), road, "roads." + road.name + ".");
    }
    for (auto& area : forest.areas) {
        visitOwner(areaSchema(), area, "areas." + area.name + ".");
    }
    for (auto& river : forest.rivers) {
        visitOwner(riverSchema(), river, "rivers." + river.name + ".");
    }
    for (auto& link : forest.biomes) {
        visitOwner(schemaOf(link), link, "biomes." + link.name + ".");
    }
    visitList(propSchema(), forest.props, "things.");
    visitList(correctionSchema(), forest.corrections, "corrections.");
}

Status assign(ForestSpec& forest, std::string_view path,
              const std::function<Result<Value>(const ParameterInfo&)>& read) {
    std::optional<Status> outcome;
    forEachField(forest, path, [&](const std::string& fieldPath, const auto&, const auto& field, auto& owner) {
        if (fieldPath.size() != path.size()) {
            return;
        }
        Result<Value> value = read(field.info);
        if (value && field.info.key == knotsInfo().key) {
            const auto knots = parseKnots(std::get<std::string>(*value));
            value = knots ? value : knots.error();
        }
        if (value) {
            field.set(owner, *value);
        }
        outcome = value ? Status() : value.error();
    });
    if (outcome) {
        return *outcome;
    }
    std::vector<std::string> paths;
    for (Parameter& parameter : listParameters(forest)) {
        paths.push_back(std::move(parameter.path));
    }
    return noSuchParameter(path, paths);
}

} // namespace

std::vector<Parameter> listParameters(const ForestSpec& forest, std::string_view prefix) {
    std::vector<Parameter> parameters;
    forEachField(forest, prefix, [&](std::string path, const auto& section, const auto& field, const auto& owner) {
        parameters.push_back({std::move(path), &section.info, &field.info, field.get(owner), field.isEnabled(owner)});
    });
    return parameters;
}

Status setParameter(ForestSpec& forest, std::string_view path, const Value& value) {
    return assign(forest, path, [&](const ParameterInfo&) { return value; });
}

Status setParameterFromText(ForestSpec& forest, std::string_view path, std::string_view text) {
    return assign(forest, path, [&](const ParameterInfo& info) { return parseValue(info, text); });
}

Status checkItemName(std::string_view name, std::span<const std::string> others) {
    const bool hasControls = std::ranges::any_of(name, [](unsigned char letter) { return letter < ' '; });
    if (name.empty() || name.size() > longestName || name != trimmed(name) || hasControls ||
        name.find_first_of("./:=;") != std::string_view::npos) {
        return Error::badInput(
            fill(translate("coppice", "%1 cannot be a name; use 1 to %2 bytes, with none of . / : = ;"),
                 {inQuotes(name), std::to_string(longestName)}));
    }
    if (sameKey(name, placedLayerName)) {
        return Error::badInput(
            fill(translate("coppice", "the name %1 is kept for props; choose another"), {inQuotes(name)}));
    }
    if (std::ranges::any_of(others, [&](const std::string& other) { return sameKey(other, name); })) {
        return Error::badInput(fill(translate("coppice", "the name %1 is taken; choose another"), {inQuotes(name)}));
    }
    return {};
}

bool namesPlantFile(std::string_view plant) {
    return plant.find_first_of("./\\") != std::string_view::npos;
}

void changeFilePaths(ForestSpec& forest, const std::function<std::string(const std::string&)>& change) {
    std::vector<Correction> corrections = std::exchange(forest.corrections, {}); // They are many, and name no file.
    forEachField(forest, {}, [&](const std::string&, const auto&, const auto& field, auto& owner) {
        const ParameterType type = field.info.type;
        if (type == ParameterType::ImageFile || type == ParameterType::TerrainFile || type == ParameterType::Plant) {
            const std::string path = std::get<std::string>(field.get(owner));
            if (type == ParameterType::Plant ? namesPlantFile(path) : !path.empty()) {
                field.set(owner, change(path));
            }
        }
    });
    forest.corrections = std::move(corrections);
    for (BiomeLink& link : forest.biomes) {
        link.file = namesPlantFile(link.file) ? change(link.file) : link.file;
    }
}

} // namespace coppice
