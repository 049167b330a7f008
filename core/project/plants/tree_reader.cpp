#include "core/base/try.h"
#include "core/project/document_frame.h"
#include "core/project/plants/tree_format.h"

#include "core/base/limits.h"
#include "core/base/path_data.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/forests/play_format.h"
#include "core/project/plants/hand_format.h"
#include "core/project/schema_reader.h"
#include <random>

namespace coppice {
namespace {

/// Format 1 gave a year to cards alone. A plant without them never said whether it sheds, and may be a cactus.
void keepMeshesAllYear(PlantSpec& plant) {
    if (std::ranges::count(plant.parts, Skin::Cards, &Part::skin) > 0) {
        return;
    }
    for (Part& part : plant.parts) {
        if (part.skin == Skin::Mesh) {
            part.mesh.year = part.petalMesh.year = BodyYear::Always;
        }
    }
}

/// Format 1 heeded no FBX file's up axis, and stood every model on its foot. One that is chosen later is not bound.
void keepModelsAsTheyLay(PlantSpec& plant) {
    if (plant.model == ModelSpec{.upAxis = UpAxis::Y, .pivot = Pivot::Foot}) {
        plant.model = {};
    }
    for (Shaper& shaper : plant.shapers) {
        shaper.upAxis = shaper.model.empty() ? UpAxis::AsFile : UpAxis::Y;
    }
}

/// In format 1 each card of a crossed pair or a tuft thickened the wood.
void keepLoads(PlantSpec& plant) {
    for (Part& part : plant.parts) {
        part.cards.load = static_cast<float>(cardsIn(part.cards.style));
    }
}

/// The key's node and its value's, or nulls.
std::pair<const YamlNode*, const YamlNode*> entryIn(const YamlNode& map, std::string_view key) {
    for (std::size_t i = 0; map.kind == YamlNode::Kind::Map && i < map.items.size(); i += 2) {
        if (sameKey(trimmed(map.items[i]->flowText()), key)) {
            return {map.items[i].get(), map.items[i + 1].get()};
        }
    }
    return {};
}

class TreeReader : SchemaReader {
public:
    explicit TreeReader(const std::string& source) : SchemaReader(source) {}

    Result<PlantSpec> read(const YamlNode& root) {
        const Result<int> version =
            checkFormat(root, treeFormatVersion,
                        translate("coppice", "this is not a Coppice plant; a .tree file begins with 'format: 2'"));
        TRY(version);
        if (*version == 1) {
            m_plant.model = {.upAxis = UpAxis::Y, .pivot = Pivot::Foot};
        }
        m_plant.foliages.reserve(limits::materials); // A reader refers to the first.
        std::vector<KeyReader> readers = readersFor(plantSchema(), m_plant);
        KeyReader& seed = *std::ranges::find(readers, "seed", &KeyReader::key);
        seed.read = [this, asNumber = seed.read](const YamlNode& value, int line) {
            m_plant.seed = static_cast<int>(std::random_device()() % 1'000'000);
            return sameKey(trimmed(value.text), "random") ? Status() : asNumber(value, line);
        };
        readers.push_back(textReader("name", m_plant.name));
        readers.push_back(outlinesReader(m_plant.foliages.front().leaf));
        readers.push_back(
            {"materials", [this](const YamlNode& value, int line) { return readMaterials(value, line); }});
        readers.push_back({"parts", [this](const YamlNode& value, int line) { return readParts(value, line); }});
        readers.push_back(aftermathReader(*this, m_plant.aftermath));
        std::ranges::move(handReaders(*this, m_plant), std::back_inserter(readers));
        TRY(readFramedDocument(*this, root, std::move(readers), "parts",
                               translate("coppice", "the file has no 'parts', and may have been cut short; write "
                                                    "'parts: {}' for a plant that has none")));
        for (const auto& [name, line] : m_mixLines) {
            if (const Status sound = checkMix(m_plant, *findPart(m_plant, name)); !sound) {
                return refuse(line, sound.error().message);
            }
        }
        if (*version == 1) {
            keepLoads(m_plant);
            keepMeshesAllYear(m_plant);
            keepModelsAsTheyLay(m_plant);
        }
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

    KeyReader outlinesReader(LeafSpec& leaf) const {
        return {"outlines", [this, &leaf](const YamlNode& value, int line) { return readOutlines(value, line, leaf); }};
    }

    Status readOutlines(const YamlNode& list, int line, LeafSpec& leaf) const {
        if (list.kind != YamlNode::Kind::List || list.items.empty() || list.items.size() > limits::outlines) {
            return refuse(
                line,
                fill(translate("coppice", "a list of 1 to %1 outlines is expected here; begin each with '- path:'"),
                     {std::to_string(limits::outlines)}));
        }
        leaf.outlines.clear();
        for (const auto& item : list.items) {
            Result<LeafOutline> outline = readOutline(*item);
            if (!outline) {
                return outline.error();
            }
            leaf.outlines.push_back(std::move(*outline));
        }
        return {};
    }

    Status readMaterials(const YamlNode& map, int mapLine) {
        TRY(expectMap(map, mapLine));
        for (std::size_t i = 0; i < map.items.size(); i += 2) {
            TRY(readMaterial(map.items[i]->flowText(), *map.items[i + 1], map.items[i]->line));
        }
        return {};
    }

    Status readMaterial(const std::string& name, const YamlNode& map, int line) {
        TRY(expectMap(map, line));
        const auto [key, value] = entryIn(map, "kind");
        if (key == nullptr) {
            return refuse(line,
                          fill(translate("coppice", "the material %1 has no 'kind'; write bark, foliage or surface"),
                               {inQuotes(name)}));
        }
        ParameterInfo info;
        info.type = ParameterType::Choice;
        info.options = materialKinds();
        const Result<Value> kind = parseValue(info, value->flowText());
        if (!kind) {
            return refuse(key->line, "kind: " + kind.error().message);
        }
        const Result<MaterialId> added = addMaterial(m_plant, static_cast<MaterialKind>(std::get<int>(*kind)), name);
        if (!added) {
            return refuse(line, added.error().message);
        }
        std::vector<KeyReader> readers = visitList(
            m_plant, added->kind, [this](auto& list) { return readersFor(schemaOf(list.back()), list.back()); });
        readers.push_back({"kind", [](const YamlNode&, int) { return Status(); }});
        if (added->kind == MaterialKind::Foliage) {
            readers.push_back(outlinesReader(m_plant.foliages.back().leaf));
        }
        return readMap(map, line, readers);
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
            if (const YamlNode* const material = entryIn(*map.items[i + 1], "material").second) {
                if (const YamlNode* const mix = entryIn(*material, "mix").first) {
                    m_mixLines.emplace_back(part.name, mix->line);
                }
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
    std::vector<std::pair<std::string, int>> m_mixLines; // By part. The materials may come later in the file.
};

} // namespace

Result<PlantSpec> parseTree(const std::string& text, const std::string& source, const CancelToken& cancel) {
    const Result<std::shared_ptr<const YamlNode>> root = parseYaml(text, source, cancel);
    return root ? TreeReader(source).read(**root) : root.error();
}

} // namespace coppice
