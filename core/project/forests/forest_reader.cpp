#include "core/base/try.h"
#include "core/project/document_frame.h"
#include "core/project/forests/forest_format.h"

#include "core/forest/forest_schema.h"
#include "core/forest/rules/graph_editing.h"
#include "core/formats/yaml_comments.h"
#include "core/project/forests/play_format.h"
#include "core/project/forests/rule_files.h"
#include "core/project/schema_reader.h"
#include "core/project/terrain/heightmap.h"

namespace coppice {
namespace {

constexpr std::size_t mostShapes = 4096; ///< Of roads, of rivers, and of areas.
constexpr std::size_t mostSliders = 64;

/// Format 1 took every file's numbers as plain samples. A file that is chosen later is not bound.
void keepGroundAsItWasRead(TerrainSpec& terrain) {
    const TerrainFormat format = terrainFormatOf(QString::fromStdString(terrain.file));
    if (!terrain.file.empty()) {
        terrain.isSquare = format == TerrainFormat::Raw;
        terrain.usesGeoTags = format != TerrainFormat::Tiff;
        terrain.encoding = HeightEncoding::Grey;
    }
    terrain.splatType = terrain.splatFile.empty() ? SplatType::Guess : SplatType::Indices;
}

class ForestReader : SchemaReader {
public:
    explicit ForestReader(const std::string& source) : SchemaReader(source) { m_coordinate.hard = mapRange; }

    Result<ForestSpec> read(const YamlNode& root) {
        const Result<int> version =
            checkFormat(root, forestFormatVersion,
                        translate("coppice", "this is not a Coppice forest; a .forest file begins with 'format: 2'"));
        TRY(version);
        // In format 1, masks and splat maps lay as they were stored, whichever way the terrain did.
        m_unstatedFlip = *version == 1 ? ImageFlip::Off : ImageFlip::AsTerrain;
        ForestSpec forest;
        forest.terrain.splatFlip = m_unstatedFlip;
        std::vector<KeyReader> readers = readersFor(forestSchema(), forest);
        readers.insert(readers.end(),
                       {textReader("name", forest.name), aftermathReader(*this, forest.aftermath),
                        listReader("grounds", forest.grounds, limits::grounds, 1),
                        namedReader("layers", forest.layers, limits::layers),
                        namedReader("roads", forest.roads, mostShapes), namedReader("areas", forest.areas, mostShapes),
                        namedReader("rivers", forest.rivers, mostShapes),
                        namedReader("biomes", forest.biomes, limits::biomes),
                        listReader("corrections", forest.corrections, limits::corrections),
                        listReader("things", forest.props, limits::props),
                        listReader("strokes", forest.strokes, forestFileValues)});
        TRY(readFramedDocument(*this, root, std::move(readers), "layers",
                               translate("coppice", "the file has no 'layers', and may have been cut short; "
                                                    "write 'layers: {}' for a forest that has none")));
        if (*version == 1 && forest.terrain.splatFile.empty()) {
            forest.terrain.splatFlip = ImageFlip::AsTerrain; // For one that is chosen later.
        }
        if (*version == 1) {
            keepGroundAsItWasRead(forest.terrain);
        }
        return forest;
    }

    Result<Biome> readBiome(const YamlNode& root) const {
        TRY(checkFormat(root, biomeFormatVersion,
                        translate("coppice", "this is not a Coppice biome; a .biome file begins with 'format: 1'")));
        Biome biome;
        ForestSpec& contents = biome.contents;
        const auto readSlider = [&](const std::string& name, const YamlNode& value, int) {
            biome.sliders[name] = value.flowText();
            return Status();
        };
        const auto readIncludes = [&](const YamlNode& list, int line) -> Status {
            TRY(expectList("includes", list, line, 0, limits::biomes));
            for (const auto& entry : list.items) {
                contents.biomes.push_back({.name = std::to_string(contents.biomes.size()), .file = entry->flowText()});
            }
            return {};
        };
        TRY(readFramedDocument(*this, root,
                               {textReader("name", contents.name),
                                {"includes", readIncludes},
                                mapReader("sliders", mostSliders, readSlider),
                                listReader("grounds", contents.grounds, limits::grounds),
                                namedReader("layers", contents.layers, limits::layers)},
                               "layers",
                               translate("coppice", "the file has no 'layers', and may have been cut short; "
                                                    "write 'layers: {}' for a biome that has none")));
        return biome;
    }

private:
    template <class Item>
    std::vector<KeyReader> readersWith(const Schema<Item>& schema, Item& item, KeyReader extra) const {
        std::vector<KeyReader> readers = readersFor(schema, item);
        readers.push_back(std::move(extra));
        return readers;
    }

    std::vector<KeyReader> readersOf(Ground& ground) const { return readersFor(groundSchema(), ground); }
    std::vector<KeyReader> readersOf(Variation& variation) const { return readersFor(variationSchema(), variation); }
    std::vector<KeyReader> readersOf(Prop& prop) const { return readersFor(propSchema(), prop); }
    std::vector<KeyReader> readersOf(Correction& correction) const {
        return readersFor(correctionSchema(), correction);
    }
    std::vector<KeyReader> readersOf(River& river) const {
        return readersWith(riverSchema(), river, placesReader("points", river.points));
    }
    std::vector<KeyReader> readersOf(BiomeLink& link) const {
        return readersWith(schemaOf(BiomeLink()), link,
                           mapReader("sliders", mostSliders,
                                     [this, &link](const std::string& name, const YamlNode& node, int line) -> Status {
                                         const Result<Value> value = parseValue(biomeSliderInfo(), node.flowText());
                                         if (!value) {
                                             return refuse(line, value.error().at(name).message);
                                         }
                                         link.sliders[name] = std::get<float>(*value);
                                         return {};
                                     }));
    }
    std::vector<KeyReader> readersOf(ForestLayer& layer) const {
        std::vector<KeyReader> readers =
            readersWith(layerSchema(), layer, listReader("variations", layer.variations, limits::variations));
        readers.push_back({"rules", [this, &layer](const YamlNode& map, int line) {
                               return readRules(*this, map, line, m_unstatedFlip, layer.rules);
                           }});
        readers.push_back({"layout", [this, &layer](const YamlNode& map, int line) {
                               return readLayout(*this, map, line, layer.rules);
                           }});
        readers.push_back(listReader("frames", layer.rules.frames, mostRuleNodes));
        return readers;
    }
    std::vector<KeyReader> readersOf(RuleFrame& frame) const { return readersFor(frameSchema(), frame); }
    std::vector<KeyReader> readersOf(Road& road) const {
        return readersWith(roadSchema(), road, placesReader("points", road.points));
    }
    std::vector<KeyReader> readersOf(Area& area) const {
        return readersWith(areaSchema(), area, placesReader("points", area.points));
    }
    std::vector<KeyReader> readersOf(Stroke& stroke) const {
        return readersWith(strokeSchema(), stroke, placesReader("dabs", stroke.dabs));
    }

    template <class Item>
    KeyReader listReader(const char* key, std::vector<Item>& items, std::size_t most, std::size_t least = 0) const {
        return SchemaReader::listReader(
            key, items, most, [this](Item& item) { return readersOf(item); }, least);
    }

    /// Of a map whose keys are the user's names.
    KeyReader mapReader(const char* key, std::size_t most,
                        const std::function<Status(const std::string&, const YamlNode&, int)>& readEntry) const {
        return {key, [this, key, most, readEntry](const YamlNode& map, int mapLine) -> Status {
                    TRY(expectMap(map, mapLine));
                    if (map.items.size() > 2 * most) {
                        return tooMany(mapLine, key, most);
                    }
                    std::vector<std::string> names;
                    for (std::size_t i = 0; i < map.items.size(); i += 2) {
                        const int line = map.items[i]->line;
                        const std::string name = map.items[i]->flowText();
                        if (const Status usable = checkItemName(name, names); !usable) {
                            return refuse(line, usable.error().message);
                        }
                        TRY(readEntry(names.emplace_back(name), *map.items[i + 1], line));
                    }
                    return {};
                }};
    }

    template <class Item>
    KeyReader namedReader(const char* key, std::vector<Item>& items, std::size_t most) const {
        return mapReader(key, most, [this, &items](const std::string& name, const YamlNode& value, int line) {
            items.emplace_back().name = name;
            return readMap(value, line, readersOf(items.back()));
        });
    }

    KeyReader placesReader(const char* key, std::vector<Vec2>& places) const {
        return {key, [this, key, &places](const YamlNode& value, int line) -> Status {
                    const std::string text = value.flowText();
                    for (const std::string_view pair : split(text, ",")) {
                        const Result<Vec2> place = parsePlace(pair);
                        if (!place) {
                            return refuse(line, place.error().at(key).message);
                        }
                        places.push_back(*place);
                    }
                    return {};
                }};
    }

    [[nodiscard]] Result<Vec2> parsePlace(std::string_view pair) const {
        const std::vector<std::string_view> words = split(pair, " \t\n");
        if (words.size() != 2) {
            return Error::badInput(fill(translate("coppice", "%1 is not a place; write x and z with decimal points, "
                                                             "and a comma before the next, such as \"10 20.5, 30 40\""),
                                        {inQuotes(pair)}));
        }
        const Result<Value> x = parseValue(m_coordinate, words[0]);
        const Result<Value> z = parseValue(m_coordinate, words[1]);
        if (!x || !z) {
            return x ? z.error() : x.error();
        }
        return Vec2(std::get<float>(*x), std::get<float>(*z));
    }

    ParameterInfo m_coordinate;
    ImageFlip m_unstatedFlip = ImageFlip::AsTerrain;
};

} // namespace

Result<ForestSpec> parseForest(const std::string& text, const std::string& source, const CancelToken& cancel) {
    const Result<std::shared_ptr<const YamlNode>> root = parseYaml(text, source, cancel, forestFileValues);
    Result<ForestSpec> forest = root ? ForestReader(source).read(**root) : root.error();
    TRY(forest);
    if (Comments comments = commentsIn(text, **root); !comments.all.empty()) {
        noteEntries(comments, formatForest(*forest));
        forest->comments = std::move(comments);
    }
    return forest;
}

Result<Biome> parseBiome(const std::string& text, const std::string& source) {
    const Result<std::shared_ptr<const YamlNode>> root = parseYaml(text, source, {});
    return root ? ForestReader(source).readBiome(**root) : root.error();
}

} // namespace coppice
