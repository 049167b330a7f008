#include "app/cli/commands.h"

#include "core/forest/forest_parameters.h"
#include "core/plant/spec/plant_schema.h"

#include "core/forest/rules/node_schema.h"
#include <iostream>

namespace coppice::cli {
namespace {

std::string rangeOf(const ParameterInfo& info) {
    const auto span = [&](Range range) {
        const auto number = [&](double limit) {
            return info.type == ParameterType::Integer ? std::to_string(std::llround(limit))
                                                       : formatNumber(static_cast<float>(limit));
        };
        return number(range.min) + " to " + number(range.max);
    };
    if (info.type == ParameterType::Number || info.type == ParameterType::Integer) {
        const std::string typed = span(info.hard) == span(info.slider) ? "" : " (" + span(info.hard) + ")";
        return span(info.slider) + (*info.unit == 0 ? "" : " ") + info.unit + typed;
    }
    std::vector<std::string> keys;
    std::ranges::transform(info.options, std::back_inserter(keys), &Option::key);
    return keys.empty() ? typeName(info.type) : join(keys);
}

constexpr const char* tableHead = "| Key | Label | Range | Default | Meaning |\n|---|---|---|---|---|\n";

template <class Owner>
void printRows(std::span<const Field<Owner>> fields) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const ParameterInfo& info = fields[i].info;
        const bool varies = i + 1 < fields.size() && fields[i + 1].info.role == ParameterInfo::Role::Spread;
        if (info.role == ParameterInfo::Role::Main) {
            std::cout << fill("| `%1`%2 | %3 | %4 | `%5` | %6 |\n",
                              {info.key, varies ? " ~" : "", info.label, rangeOf(info),
                               formatValue(info, info.defaultValue), info.help});
        }
    }
}

template <class Owner>
void printTables(const Schema<Owner>& schema, const std::string& prefix) {
    for (const Section<Owner>& section : schema) {
        const std::string path = prefix + section.info.key + (*section.info.key == 0 ? "" : ".");
        std::cout << "\n## " << section.info.label << (path.empty() ? "" : " (`" + path + "`)") << "\n\n" << tableHead;
        printRows<Owner>(section.fields);
    }
}

void printSockets(const char* title, const std::vector<Socket>& sockets) {
    std::vector<std::string> keys;
    keys.reserve(sockets.size());
    for (const Socket& socket : sockets) {
        keys.push_back(fill("`%1`%2%3", {socket.key, socket.type == SocketType::Vector ? " (vector)" : "",
                                         socket.takesMany ? " (any number of links)" : ""}));
    }
    std::cout << (keys.empty() ? "" : fill("- %1: %2\n", {title, join(keys)}));
}

void printNodes() {
    std::cout << "\n# Rule nodes\n\nA setting's path is `layers.NAME.rules.NODE.KEY`, and every node also has `muted`. "
                 "See [Rules](rules.md).\n";
    for (const NodeType& type : nodeTypes()) {
        std::cout << fill("\n## %1 (`%2`)\n\n%3\n\n", {type.label, type.key, type.help});
        printSockets("Inputs", type.inputs);
        printSockets("Outputs", type.outputs);
        if (const auto settings = std::span(schemaOf(type).front().fields).subspan(1); !settings.empty()) {
            std::cout << '\n' << tableHead;
            printRows(settings);
        }
    }
}

} // namespace

Status printReference(const Options& /*options*/) {
    std::cout << "# Parameters\n\n"
                 "`coppice reference` writes this page from the declarations in the `*_schema.cpp` files of `core`.\n\n"
                 "A range is the slider's; typed values may go on to the range in brackets. A key marked ~ has two\n"
                 "companions: `KEY_spread`, its random spread from 0 to 1, and `KEY_curve`, which multiplies it along\n"
                 "the parent.\n";
    printTables(plantSchema(), "");
    std::cout << "\nThe sections from `bark` to `fruit`, but for `foliage`, are those of the first bark and the first "
                 "foliage. A further\n"
                 "[material](materials.md) has them under `materials.NAME.`.\n";
    printTables(surfaceSchema(), "materials.NAME.");
    printTables(partSchema(), "parts.NAME.");
    printTables(editSchema(), "edits.N.");
    printTables(shaperSchema(), "shapers.N.");
    std::cout
        << "\n# Forest parameters\n\nN counts from 0. The [`.forest` format](forest-format.md) has the same keys.\n";
    printTables(forestSchema(), "");
    printTables(groundSchema(), "grounds.N.");
    printTables(layerSchema(), "layers.NAME.");
    printTables(variationSchema(), "layers.NAME.variations.N.");
    printTables(roadSchema(), "roads.NAME.");
    printTables(areaSchema(), "areas.NAME.");
    printTables(riverSchema(), "rivers.NAME.");
    printTables(schemaOf(BiomeLink{.sliders = {{"trees", 1}}}), "biomes.NAME.");
    printTables(propSchema(), "things.N.");
    printTables(correctionSchema(), "corrections.N.");
    printNodes();
    return {};
}

} // namespace coppice::cli
