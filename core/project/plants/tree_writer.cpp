#include "core/project/document_frame.h"
#include "core/project/plants/tree_format.h"

#include "core/base/path_data.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/forests/play_format.h"
#include "core/project/plants/hand_format.h"
#include "core/project/schema_writer.h"

namespace coppice {

std::string formatTree(const PlantSpec& plant) {
    std::string text;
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
