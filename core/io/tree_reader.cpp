#include "core/io/tree_format.h"

#include "core/base/limits.h"
#include "core/base/path_data.h"
#include "core/io/yaml_tree.h"
#include "core/plant/part_tree.h"
#include "core/plant/plant_schema.h"

namespace coppice {
namespace {

/// Reads the value of one key. `line` is the key's.
struct KeyReader {
    std::string key;
    std::function<Status(const YamlNode& value, int line)> read;
};

/// In `{width: 0,9}` YAML sees a 0 and then a key 9. This joins them again, so that the comma gets the blame.
YamlNode valueAt(const YamlNode& map, std::size_t index) {
    YamlNode value = *map.items[index];
    if (index + 2 < map.items.size() && map.items[index + 2]->kind == YamlNode::Kind::Empty) {
        const YamlNode& next = *map.items[index + 1];
        if (next.line == value.line && !next.text.empty() &&
            next.text.find_first_not_of("0123456789") == std::string::npos) {
            value.text += "," + next.text;
        }
    }
    return value;
}

class TreeReader {
public:
    explicit TreeReader(const std::string& source) : m_source(source) {}

    Result<PlantSpec> read(const YamlNode& root) {
        if (const Status known = checkFormat(root); !known) {
            return known.error();
        }
        std::vector<KeyReader> readers = readersFor(plantSchema(), m_plant);
        readers.push_back({"format", [](const YamlNode&, int) { return Status(); }});
        readers.push_back(textReader("name", m_plant.name));
        readers.push_back({"outlines", [this](const YamlNode& value, int line) { return readOutlines(value, line); }});
        readers.push_back({"parts", [this](const YamlNode& value, int line) { return readParts(value, line); }});
        if (const Status read = readMap(root, root.line, readers); !read) {
            return read.error();
        }
        if (!m_hasParts) {
            // Parts come last, so this is how a file that was cut short looks.
            return refuse(root.items[root.items.size() - 2]->line,
                          translate("coppice",
                                    "the file has no 'parts', and may have been cut short; write 'parts: {}' "
                                    "for a plant that has none"));
        }
        return std::move(m_plant);
    }

private:
    [[nodiscard]] Error refuse(int line, const std::string& cause) const {
        return Error::badInput(cause).at(m_source + ":" + std::to_string(line));
    }

    /// Comes before all else: a newer file's keys may be unknown, and that is not the news.
    Status checkFormat(const YamlNode& root) const {
        for (std::size_t i = 0; root.kind == YamlNode::Kind::Map && i < root.items.size(); i += 2) {
            if (!sameKey(root.items[i]->text, "format")) {
                continue;
            }
            ParameterInfo version;
            version.type = ParameterType::Integer;
            version.hard = {1, 1e9};
            const Result<Value> number = parseValue(version, root.items[i + 1]->flowText());
            if (!number) {
                return refuse(root.items[i]->line, "format: " + number.error().message);
            }
            if (std::get<int>(*number) > treeFormatVersion) {
                return refuse(root.items[i]->line,
                              fill(translate("coppice", "format %1 is newer than this Coppice, which reads up to %2; "
                                                        "update Coppice"),
                                   {formatValue(version, *number), std::to_string(treeFormatVersion)}));
            }
            return {};
        }
        return refuse(root.line,
                      translate("coppice", "this is not a Coppice plant; a .tree file begins with 'format: 1'"));
    }

    Status expectMap(const YamlNode& node, int line) const {
        if (node.kind == YamlNode::Kind::Map) {
            return {};
        }
        return refuse(line, translate("coppice", "settings are expected here; write each as an indented 'key: value' "
                                                 "line, or {} for none"));
    }

    Status readMap(const YamlNode& map, int mapLine, const std::vector<KeyReader>& readers) const {
        if (Status isMap = expectMap(map, mapLine); !isMap) {
            return isMap;
        }
        std::vector<int> seenAt(readers.size());
        for (std::size_t i = 0; i < map.items.size(); i += 2) {
            const std::string key = map.items[i]->flowText();
            const int line = map.items[i]->line;
            const auto reader =
                std::ranges::find_if(readers, [&](const KeyReader& r) { return sameKey(r.key, trimmed(key)); });
            if (reader == readers.end()) {
                std::vector<std::string> known;
                std::ranges::transform(readers, std::back_inserter(known), &KeyReader::key);
                return refuse(line,
                              fill(translate("coppice", "unknown key %1; %2"), {inQuotes(key), suggest(key, known)}));
            }
            if (const int earlier = std::exchange(seenAt[reader - readers.begin()], line); earlier != 0) {
                return refuse(line, fill(translate("coppice", "the key %1 repeats line %2; keep one of them"),
                                         {inQuotes(key), std::to_string(earlier)}));
            }
            if (Status read = reader->read(valueAt(map, i + 1), line); !read) {
                return read;
            }
        }
        return {};
    }

    KeyReader textReader(const char* key, std::string& text) const {
        return {key, [this, key, &text](const YamlNode& value, int line) -> Status {
                    if (!value.items.empty()) {
                        return refuse(line,
                                      fill(translate("coppice", "%1 must be text; put it in quotes"), {inQuotes(key)}));
                    }
                    text = value.text;
                    return {};
                }};
    }

    template <class Owner>
    KeyReader fieldReader(const Field<Owner>& field, Owner& owner) const {
        return {field.info.key, [this, &field, &owner](const YamlNode& node, int line) -> Status {
                    if (node.kind == YamlNode::Kind::Empty &&
                        !std::holds_alternative<std::string>(field.info.defaultValue)) {
                        const std::string example = formatValue(field.info, field.info.defaultValue);
                        const bool isColor = field.info.type == ParameterType::Color; // A bare # starts a comment.
                        return refuse(line, fill(translate("coppice", "%1 has no value; write one, such as %2"),
                                                 {inQuotes(field.info.key), isColor ? '"' + example + '"' : example}));
                    }
                    const Result<Value> value = parseValue(field.info, node.flowText());
                    if (!value) {
                        return refuse(line, field.info.key + ": " + value.error().message);
                    }
                    field.set(owner, *value);
                    return {};
                }};
    }

    template <class Owner>
    std::vector<KeyReader> readersFor(const Schema<Owner>& schema, Owner& owner) const {
        std::vector<KeyReader> readers;
        for (const Section<Owner>& section : schema) {
            std::vector<KeyReader> fields;
            for (const Field<Owner>& field : section.fields) {
                (*section.info.key == 0 ? readers : fields).push_back(fieldReader(field, owner));
            }
            if (!fields.empty()) {
                readers.push_back({section.info.key, [this, fields](const YamlNode& value, int line) {
                                       return readMap(value, line, fields);
                                   }});
            }
        }
        return readers;
    }

    KeyReader pointReader(const char* key, Vec2& point) const {
        return {
            key, [this, key, &point](const YamlNode& value, int line) -> Status {
                ParameterInfo coordinate;
                coordinate.hard = {-1e9, 1e9};
                for (int axis = 0; axis < 2; ++axis) {
                    if (value.kind != YamlNode::Kind::List || value.items.size() != 2) {
                        return refuse(
                            line,
                            fill(translate(
                                     "coppice",
                                     "%1 is not a point; write two numbers with decimal points, such as [50, 12.5]"),
                                 {inQuotes(key)}));
                    }
                    const Result<Value> number = parseValue(coordinate, value.items[axis]->flowText());
                    if (!number) {
                        return refuse(line, key + (": " + number.error().message));
                    }
                    point[axis] = std::get<float>(*number);
                }
                return {};
            }};
    }

    Result<LeafOutline> readOutline(const YamlNode& map) const {
        LeafOutline outline;
        const KeyReader path{"path", [&](const YamlNode& value, int line) -> Status {
                                 Result<std::vector<Contour>> contours = parsePathData(value.flowText());
                                 if (!contours) {
                                     return refuse(line, contours.error().message);
                                 }
                                 outline.contours = std::move(*contours);
                                 return {};
                             }};
        const Section<LeafOutline> flags =
            SectionBuilder<LeafOutline>({"", ""}).add(&LeafOutline::isMirrored, {"mirror", "", ""}).build();
        if (const Status read = readMap(map, map.line,
                                        {path, pointReader("stalk", outline.stalk), pointReader("tip", outline.tip),
                                         fieldReader(flags.fields[0], outline)});
            !read) {
            return read.error();
        }
        if (const Status sound = checkOutline(outline); !sound) {
            return refuse(map.line, sound.error().message);
        }
        markHoles(outline.contours);
        orientContours(outline);
        return outline;
    }

    Status readOutlines(const YamlNode& list, int line) {
        if (list.kind != YamlNode::Kind::List || list.items.empty() || list.items.size() > limits::outlines) {
            return refuse(
                line,
                fill(translate("coppice", "a list of 1 to %1 outlines is expected here; begin each with '- path:'"),
                     {std::to_string(limits::outlines)}));
        }
        m_plant.leaf.outlines.clear();
        for (const auto& item : list.items) {
            Result<LeafOutline> outline = readOutline(*item);
            if (!outline) {
                return outline.error();
            }
            m_plant.leaf.outlines.push_back(std::move(*outline));
        }
        return {};
    }

    Status readParts(const YamlNode& map, int mapLine) {
        if (Status isMap = expectMap(map, mapLine); !isMap) {
            return isMap;
        }
        m_hasParts = true;
        PlantSpec named;
        std::vector<int> lines;
        for (std::size_t i = 0; i < map.items.size(); i += 2) {
            const int line = map.items[i]->line;
            Part part;
            part.name = map.items[i]->flowText();
            part.seed = seedFromName(part.name);
            if (const Status usable = checkPartName(named, part.name); !usable) {
                return refuse(line, usable.error().message);
            }
            if (named.parts.size() == limits::parts) {
                return refuse(line, tooManyParts().message);
            }
            std::vector<KeyReader> readers = readersFor(partSchema(), part);
            readers.push_back(textReader("parent", part.parent));
            if (Status read = readMap(*map.items[i + 1], line, readers); !read) {
                return read;
            }
            named.parts.push_back(std::move(part));
            lines.push_back(line);
        }
        for (std::size_t i = 0; i < named.parts.size(); ++i) {
            if (Status adopted = adopt(named, lines, i, 1); !adopted) {
                return adopted;
            }
        }
        return {};
    }

    /// Adds a part to the plant after its ancestors, so that a file may list its parts in any order.
    Status adopt(const PlantSpec& named, const std::vector<int>& lines, std::size_t index, std::size_t steps) {
        Part part = named.parts[index];
        if (findPart(m_plant, part.name) != nullptr) {
            return {};
        }
        if (steps > named.parts.size()) {
            return refuse(lines[index],
                          fill(translate("coppice", "the part %1 is its own ancestor; give it another parent"),
                               {inQuotes(part.name)}));
        }
        if (!part.onGround()) {
            const Part* const parent = findPart(named, part.parent);
            if (parent == nullptr) {
                std::vector<std::string> names;
                std::ranges::transform(named.parts, std::back_inserter(names), &Part::name);
                return refuse(lines[index], fill(translate("coppice", "the parent %1 is not a part; %2"),
                                                 {inQuotes(part.parent), suggest(part.parent, names)}));
            }
            part.parent = parent->name;
            if (Status adopted = adopt(named, lines, static_cast<std::size_t>(parent - named.parts.data()), steps + 1);
                !adopted) {
                return adopted;
            }
        }
        if (levelOf(m_plant, part) > limits::partLevels) {
            return refuse(lines[index], tooManyLevels().message);
        }
        m_plant.parts.push_back(std::move(part));
        return {};
    }

    const std::string& m_source;
    PlantSpec m_plant;
    bool m_hasParts = false;
};

} // namespace

Result<PlantSpec> parseTree(const std::string& text, const std::string& source, const CancelToken& cancel) {
    const Result<std::shared_ptr<const YamlNode>> root = parseYaml(text, source, cancel);
    return root ? TreeReader(source).read(**root) : root.error();
}

} // namespace coppice
