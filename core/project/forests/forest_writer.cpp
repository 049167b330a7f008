#include "core/project/document_frame.h"
#include "core/project/forests/forest_format.h"

#include "core/forest/forest_schema.h"
#include "core/formats/yaml_comments.h"
#include "core/project/forests/play_format.h"
#include "core/project/forests/rule_files.h"
#include "core/project/schema_writer.h"

namespace coppice {
namespace {

std::string formatPlaces(const std::vector<Vec2>& places) {
    std::vector<std::string> pairs;
    pairs.reserve(places.size());
    for (const Vec2 place : places) {
        pairs.push_back(formatNumber(place.x) + ' ' + formatNumber(place.y));
    }
    return '"' + join(pairs) + '"';
}

template <class Item>
void writeList(const char* key, const Schema<Item>& schema, const std::vector<Item>& items, const std::string& indent,
               std::string& text) {
    text += indent + key + (items.empty() ? ": []\n" : ":\n");
    for (const Item& item : items) {
        const std::size_t start = text.size();
        writeSections(schema, item, indent + "    ", text);
        text[start + indent.size() + 2] = '-';
    }
}

template <class Item, class WriteRest>
void writeNamed(const std::string& key, const Schema<Item>& schema, const std::vector<Item>& items, std::string& text,
                const WriteRest& writeRest) {
    text += key + (items.empty() ? ": {}\n" : ":\n");
    for (const Item& item : items) {
        text += "  " + yamlScalar(item.name) + ":\n";
        writeSections(schema, item, "    ", text);
        writeRest(item);
    }
}

/// A line for each.
template <class Item>
void writeLines(const std::string& key, const Schema<Item>& schema, const std::vector<Item>& items, std::string& text) {
    text += key + (items.empty() ? ": []\n" : ":\n");
    for (const Item& item : items) {
        text += "  - {" + flowFields(schema.front(), item) + "}\n";
    }
}

void writeGroundsAndLayers(const ForestSpec& forest, std::string& text) {
    writeList("grounds", groundSchema(), forest.grounds, "", text);
    writeNamed("layers", layerSchema(), forest.layers, text, [&](const ForestLayer& layer) {
        writeList("variations", variationSchema(), layer.variations, "    ", text);
        text += formatRules(layer.rules, "    ");
    });
}

} // namespace

std::string formatBiome(const Biome& biome) {
    std::vector<std::string> included;
    included.reserve(biome.contents.biomes.size());
    for (const BiomeLink& link : biome.contents.biomes) {
        included.push_back(yamlScalar(link.file, YamlPlace::Flow));
    }
    std::string text = "includes: [" + join(included) + (biome.sliders.empty() ? "]\n" : "]\nsliders:\n");
    for (const auto& [name, paths] : biome.sliders) {
        text += fill("  %1: %2\n", {yamlScalar(name), yamlScalar(paths)});
    }
    writeGroundsAndLayers(biome.contents, text);
    return framedDocument(biomeFormatVersion, biome.contents.name, text);
}

std::string formatForest(const ForestSpec& forest) {
    std::string text;
    writeSections(forestSchema(), forest, "", text);
    writeGroundsAndLayers(forest, text);
    if (!forest.biomes.empty()) {
        writeNamed("biomes", schemaOf(BiomeLink()), forest.biomes, text, [&](const BiomeLink& link) {
            text += link.sliders.empty() ? "" : "    sliders:\n";
            for (const auto& [name, value] : link.sliders) {
                text += fill("      %1: %2\n", {yamlScalar(name), formatNumber(value)});
            }
        });
    }
    const auto writePoints = [&](const auto& shape) { text += "    points: " + formatPlaces(shape.points) + '\n'; };
    writeNamed("roads", roadSchema(), forest.roads, text, writePoints);
    writeNamed("areas", areaSchema(), forest.areas, text, writePoints);
    if (!forest.rivers.empty()) {
        writeNamed("rivers", riverSchema(), forest.rivers, text, writePoints);
    }
    writeLines("things", propSchema(), forest.props, text);
    if (!forest.corrections.empty()) {
        writeLines("corrections", correctionSchema(), forest.corrections, text);
    }
    text += forest.strokes.empty() ? "strokes: []\n" : "strokes:\n";
    for (const Stroke& stroke : forest.strokes) {
        text += "  - {" + flowFields(strokeSchema().front(), stroke) + ", dabs: " + formatPlaces(stroke.dabs) + "}\n";
    }
    return withComments(framedDocument(forestFormatVersion, forest.name, text + formatAftermath(forest.aftermath)),
                        forest.comments);
}

} // namespace coppice
