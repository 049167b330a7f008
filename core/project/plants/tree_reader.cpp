#include "core/base/try.h"
#include "core/project/document_frame.h"
#include "core/project/plants/tree_format.h"

#include "core/base/limits.h"
#include "core/base/path_data.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/forests/play_format.h"
#include "core/project/plants/hand_format.h"
#include "core/project/schema_reader.h"
#include <random>

namespace coppice {
namespace {

class TreeReader : SchemaReader {
public:
    explicit TreeReader(const std::string& source) : SchemaReader(source) {}

    Result<PlantSpec> read(const YamlNode& root) {
        TRY(checkFormat(root, treeFormatVersion,
                        translate("coppice", "this is not a Coppice plant; a .tree file begins with 'format: 2'")));
        std::vector<KeyReader> readers = readersFor(plantSchema(), m_plant);
        KeyReader& seed = *std::ranges::find(readers, "seed", &KeyReader::key);
        seed.read = [this, asNumber = seed.read](const YamlNode& value, int line) {
            m_plant.seed = static_cast<int>(std::random_device()() % 1'000'000);
            return sameKey(trimmed(value.text), "random") ? Status() : asNumber(value, line);
        };
        readers.push_back(textReader("name", m_plant.name));
        readers.push_back({"outlines", [this](const YamlNode& value, int line) { return readOutlines(value, line); }});
        readers.push_back({"parts", [this](const YamlNode& value, int line) { return readParts(value, line); }});
        readers.push_back(aftermathReader(*this, m_plant.aftermath));
        std::ranges::move(handReaders(*this, m_plant), std::back_inserter(readers));
        TRY(readFramedDocument(*this, root, std::move(readers), "parts",
                               translate("coppice", "the file has no 'parts', and may have been cut short; write "
                                                    "'parts: {}' for a plant that has none")));
        return std::move(m_plant);
    }

private:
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

    PlantSpec m_plant;
};

} // namespace

Result<PlantSpec> parseTree(const std::string& text, const std::string& source, const CancelToken& cancel) {
    const Result<std::shared_ptr<const YamlNode>> root = parseYaml(text, source, cancel);
    return root ? TreeReader(source).read(**root) : root.error();
}

} // namespace coppice
