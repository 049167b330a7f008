#include "core/io/forests/forest_format.h"

#include "core/forest/forest_schema.h"
#include "core/io/forests/play_format.h"
#include "core/io/forests/rule_files.h"
#include "core/io/schema_reader.h"
#include "nodes/graph/graph_editing.h"

namespace coppice {
namespace {

constexpr std::size_t mostShapes = 4096; ///< Of roads, and of areas.

/// Any line of YAML may be its last, so a saved file says at its top that it has a mark at its end.
struct EndMark {
    bool isPromised = false;
    bool isFound = false;
};

class ForestReader : SchemaReader {
public:
    explicit ForestReader(const std::string& source) : SchemaReader(source) { m_coordinate.hard = mapRange; }

    Result<ForestSpec> read(const YamlNode& root) const {
        if (const Status known = checkFormat(
                root, forestFormatVersion,
                translate("coppice", "this is not a Coppice forest; a .forest file begins with 'format: 1'"));
            !known) {
            return known.error();
        }
        ForestSpec forest;
        EndMark end;
        const Schema<EndMark> endSchema{SectionBuilder<EndMark>({"", ""})
                                            .add(&EndMark::isPromised, {"end_mark", "", ""})
                                            .add(&EndMark::isFound, {"end", "", ""})
                                            .build()};
        std::vector<KeyReader> readers = readersFor(forestSchema(), forest);
        std::ranges::move(readersFor(endSchema, end), std::back_inserter(readers));
        readers.insert(readers.end(), {{"format", [](const YamlNode&, int) { return Status(); }},
                                       textReader("name", forest.name),
                                       aftermathReader(*this, forest.aftermath),
                                       listReader("grounds", forest.grounds, limits::grounds, 1),
                                       namedReader("layers", forest.layers, limits::layers),
                                       namedReader("roads", forest.roads, mostShapes),
                                       namedReader("areas", forest.areas, mostShapes),
                                       listReader("things", forest.things, limits::things),
                                       listReader("strokes", forest.strokes, forestFileValues)});
        if (const Status read = readMap(root, root.line, readers); !read) {
            return read.error();
        }
        if (end.isPromised && !end.isFound) {
            return refuse(lastLine(root), translate("coppice", "the file has no last line 'end: true', and may have "
                                                               "been cut short; add that line to open what is left"));
        }
        if (!hasKey(root, "layers")) {
            return refuse(lastLine(root), translate("coppice", "the file has no 'layers', and may have been cut short; "
                                                               "write 'layers: {}' for a forest that has none"));
        }
        return forest;
    }

private:
    static int lastLine(const YamlNode& node) { return node.items.empty() ? node.line : lastLine(*node.items.back()); }

    static bool hasKey(const YamlNode& map, std::string_view key) {
        for (std::size_t i = 0; i < map.items.size(); i += 2) {
            if (sameKey(trimmed(map.items[i]->text), key)) {
                return true;
            }
        }
        return false;
    }

    template <class Item>
    std::vector<KeyReader> readersWith(const Schema<Item>& schema, Item& item, KeyReader extra) const {
        std::vector<KeyReader> readers = readersFor(schema, item);
        readers.push_back(std::move(extra));
        return readers;
    }

    std::vector<KeyReader> readersOf(Ground& ground) const { return readersFor(groundSchema(), ground); }
    std::vector<KeyReader> readersOf(Variation& variation) const { return readersFor(variationSchema(), variation); }
    std::vector<KeyReader> readersOf(Thing& thing) const { return readersFor(thingSchema(), thing); }
    std::vector<KeyReader> readersOf(ForestLayer& layer) const {
        std::vector<KeyReader> readers =
            readersWith(layerSchema(), layer, listReader("variations", layer.variations, limits::variations));
        readers.push_back({"rules", [this, &layer](const YamlNode& map, int line) {
                               return readRules(*this, map, line, layer.rules);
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

    template <class Item>
    KeyReader namedReader(const char* key, std::vector<Item>& items, std::size_t most) const {
        return {key, [this, key, &items, most](const YamlNode& map, int mapLine) -> Status {
                    if (Status isMap = expectMap(map, mapLine); !isMap) {
                        return isMap;
                    }
                    if (map.items.size() > 2 * most) {
                        return tooMany(mapLine, key, most);
                    }
                    std::vector<std::string> names;
                    for (std::size_t i = 0; i < map.items.size(); i += 2) {
                        const int line = map.items[i]->line;
                        Item& item = items.emplace_back();
                        item.name = map.items[i]->flowText();
                        if (const Status usable = checkItemName(item.name, names); !usable) {
                            return refuse(line, usable.error().message);
                        }
                        names.push_back(item.name);
                        if (Status read = readMap(*map.items[i + 1], line, readersOf(item)); !read) {
                            return read;
                        }
                    }
                    return {};
                }};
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
};

} // namespace

Result<ForestSpec> parseForest(const std::string& text, const std::string& source, const CancelToken& cancel) {
    const Result<std::shared_ptr<const YamlNode>> root = parseYaml(text, source, cancel, forestFileValues);
    return root ? ForestReader(source).read(**root) : root.error();
}

} // namespace coppice
