#include "core/io/tree_format.h"

#include "core/io/yaml_tree.h"
#include "core/plant/plant_schema.h"

namespace coppice {
namespace {

template <class Owner>
void writeSections(const Schema<Owner>& schema, const Owner& owner, const std::string& indent, std::string& text) {
    for (const Section<Owner>& section : schema) {
        const bool nested = *section.info.key != 0;
        std::string lines;
        for (const Field<Owner>& field : section.fields) {
            // Whatever has an effect is written even at its default, so that a later default cannot alter the plant.
            // The defaults of spreads and curves mean "no effect" for good.
            const Value value = field.get(owner);
            const bool matters = section.applies(owner) && field.info.role == ParameterInfo::Role::Main;
            if (matters || value != field.info.defaultValue) {
                const char* const quote = field.info.type == ParameterType::Color ? "\"" : "";
                lines += fill("%1%2%3: %4%5%4\n",
                              {indent, nested ? "  " : "", field.info.key, quote, formatValue(field.info, value)});
            }
        }
        if (nested && !lines.empty()) {
            text += indent + section.info.key + ":\n";
        }
        text += lines;
    }
}

} // namespace

std::string formatTree(const PlantSpec& plant) {
    std::string text = fill("format: %1\nname: %2\n", {std::to_string(treeFormatVersion), yamlScalar(plant.name)});
    writeSections(plantSchema(), plant, "", text);
    text += plant.parts.empty() ? "parts: {}\n" : "parts:\n";
    for (const Part& part : plant.parts) {
        text += "  " + yamlScalar(part.name) + ":\n";
        if (!part.onGround()) {
            text += "    parent: " + yamlScalar(part.parent) + "\n";
        }
        writeSections(partSchema(), part, "    ", text);
    }
    return text;
}

} // namespace coppice
