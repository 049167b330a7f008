#include "core/project/document_frame.h"
#include "core/project/plants/tree_format.h"

#include "core/base/path_data.h"
#include "core/plant/spec/material_list.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/forests/play_format.h"
#include "core/project/plants/hand_format.h"
#include "core/project/schema_writer.h"

namespace coppice {

namespace {

std::string formatOutlineList(const LeafSpec& leaf, const std::string& indent) {
    const auto pair = [](Vec2 point) {
        return fill("[%1, %2]", {formatNumber(point.x + 0.0F), formatNumber(point.y + 0.0F)});
    };
    std::string text = indent + "outlines:\n";
    for (const LeafOutline& outline : leaf.outlines) {
        text += fill("%1  - path: %2\n%1    stalk: %3\n%1    tip: %4\n%1    mirror: %5\n",
                     {indent, formatPathData(outline.contours), pair(outline.stalk), pair(outline.tip),
                      outline.isMirrored ? "true" : "false"});
    }
    return text;
}

/// All but the first bark and the first foliage.
std::string formatMaterials(const PlantSpec& plant) {
    std::string text;
    for (const MaterialId id : materialsOf(plant)) {
        if (id.isDefault()) {
            continue;
        }
        text += fill("  %1:\n    kind: %2\n",
                     {yamlScalar(nameOf(plant, id)), materialKinds()[static_cast<std::size_t>(id.kind)].key});
        visitList(plant, id.kind,
                  [&](const auto& list) { writeSections(schemaOf(list[id.index]), list[id.index], "    ", text); });
        if (id.kind == MaterialKind::Foliage) {
            text += formatOutlineList(plant.foliages[id.index].leaf, "    ");
        }
    }
    return text.empty() ? text : "materials:\n" + text;
}

} // namespace

std::string formatTree(const PlantSpec& plant) {
    std::string text;
    writeSections(plantSchema(), plant, "", text);
    text += formatOutlineList(plant.foliages.front().leaf, "") + formatMaterials(plant);
    text += formatHandLists(plant) + formatAftermath(plant.aftermath);
    text += plant.parts.empty() ? "parts: {}\n" : "parts:\n";
    for (const Part& part : plant.parts) {
        text += "  " + yamlScalar(part.name) + ":\n";
        if (!part.onGround()) {
            text += "    parent: " + yamlScalar(part.parent) + "\n";
        }
        writeSections(partSchema(), part, "    ", text);
    }
    return framedDocument(treeFormatVersion, plant.name, text);
}

std::string formatTreeWithoutChance(PlantSpec plant) {
    plant.seed = 0;
    for (Part& part : plant.parts) {
        part.zigzag.shapeState = part.zigzag.siteState = part.zigzag.meshState = "";
        part.seedLocked = false;
        part.lockedSeed = 0;
    }
    std::string text = formatTree(plant);
    const std::string_view seedLine = "\nseed: 0\n"; // No other key of that name is at the margin.
    return text.replace(text.find(seedLine), seedLine.size(), "\nseed: random\n");
}

} // namespace coppice
