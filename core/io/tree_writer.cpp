#include "core/io/tree_format.h"

#include "core/base/path_data.h"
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
                const std::string plain = formatValue(field.info, value);
                const std::string shown =
                    field.info.type == ParameterType::Color
                        ? '"' + plain + '"'
                        : (std::holds_alternative<std::string>(value) ? yamlScalar(plain) : plain);
                lines += fill("%1%2%3: %4\n", {indent, nested ? "  " : "", field.info.key, shown});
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
    text += "outlines:\n";
    for (const LeafOutline& outline : plant.leaf.outlines) {
        const auto pair = [](Vec2 point) {
            return fill("[%1, %2]", {formatNumber(point.x + 0.0F), formatNumber(point.y + 0.0F)});
        };
        text += fill("  - path: %1\n    stalk: %2\n    tip: %3\n    mirror: %4\n",
                     {formatPathData(outline.contours), pair(outline.stalk), pair(outline.tip),
                      outline.isMirrored ? "true" : "false"});
    }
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
