#include "core/project/plants/hand_format.h"

#include "core/plant/grow/branch_ids.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/schema_writer.h"

namespace coppice {
namespace {

Result<Vec3> parsePoint(std::string_view text) {
    const std::vector<std::string_view> words = split(text, " \t\n");
    if (words.size() != 3) {
        return Error::badInput(fill(translate("coppice", "%1 is not a point; write x, y and z with decimal points, and "
                                                         "a comma before the next, such as \"0 0.2 0, 0.1 0.4 0\""),
                                    {inQuotes(text)}));
    }
    ParameterInfo coordinate;
    coordinate.hard = {-100, 100};
    Vec3 point(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Result<Value> number = parseValue(coordinate, words[axis]);
        if (!number) {
            return number.error();
        }
        point[axis] = std::get<float>(*number);
    }
    return point;
}

std::vector<KeyReader> readersOf(const SchemaReader& reader, HandEdit& edit) {
    std::vector<KeyReader> readers = reader.readersFor(editSchema(), edit);
    readers.push_back(reader.textReader("branch", edit.branch));
    readers.push_back({"stroke", [&](const YamlNode& value, int line) -> Status {
                           const std::string text = value.flowText();
                           const std::vector<std::string_view> points = split(text, ",");
                           if (points.size() > limits::strokePoints) {
                               return reader.tooMany(line, "stroke", limits::strokePoints);
                           }
                           for (const std::string_view each : points) {
                               const Result<Vec3> point = parsePoint(each);
                               if (!point) {
                                   return reader.refuse(line, point.error().at("stroke").message);
                               }
                               edit.stroke.push_back(*point);
                           }
                           return {};
                       }});
    return readers;
}

Status checkEdit(const HandEdit& edit) {
    const Result<std::vector<IdStep>> steps = parseBranchId(edit.branch);
    if (!steps) {
        return steps.error().at("branch");
    }
    if (Branch last{.slot = steps->back().slot};
        edit.tool == HandTool::Draw && (edit.stroke.empty() || !isDrawn(last))) {
        return Error::badInput(translate(
            "coppice",
            "a drawn branch needs a 'stroke', and an id that ends in d and a number, such as trunk:0/limbs:d0"));
    }
    const std::uint32_t slot = steps->back().slot;
    if (edit.tool == HandTool::Sprout &&
        (edit.stroke.size() != 2 || steps->size() != 1 || slot < first_slot::sprout || slot >= first_slot::filling)) {
        return Error::badInput(translate(
            "coppice", "a sprout needs a 'stroke' of its place and its direction, and an id such as limbs:s0"));
    }
    return {};
}

/// The fields of the item's own kind, and any other that it has kept from being of another.
template <class Item>
std::vector<std::string> pairsOf(const Schema<Item>& schema, const Item& item) {
    std::vector<std::string> pairs;
    for (const Field<Item>& field : schema.front().fields) {
        if (const Value value = field.get(item); field.isEnabled(item) || value != field.info.defaultValue) {
            pairs.push_back(field.info.key + ": " + yamlValue(field.info, value, YamlPlace::Flow));
        }
    }
    return pairs;
}

std::string formatEdit(const HandEdit& edit) {
    std::vector<std::string> pairs = pairsOf(editSchema(), edit);
    pairs.insert(pairs.begin() + 1, "branch: " + yamlScalar(edit.branch, YamlPlace::Flow));
    std::vector<std::string> points;
    points.reserve(edit.stroke.size());
    for (const Vec3& point : edit.stroke) {
        points.push_back(fill("%1 %2 %3", {formatNumber(point.x), formatNumber(point.y), formatNumber(point.z)}));
    }
    if (!points.empty()) {
        pairs.push_back("stroke: \"" + join(points) + '"');
    }
    return '{' + join(pairs) + '}';
}

template <class Item, class Format>
std::string formatList(const std::string& key, const std::vector<Item>& items, const Format& format) {
    std::string text = items.empty() ? "" : key + ":\n";
    for (const Item& item : items) {
        text += "  - " + format(item) + '\n';
    }
    return text;
}

} // namespace

std::vector<KeyReader> handReaders(const SchemaReader& reader, PlantSpec& plant) {
    const KeyReader locks{
        "locks", [&](const YamlNode& list, int line) -> Status {
            if (Status isList = reader.expectList("locks", list, line, 0, limits::textValues); !isList) {
                return isList;
            }
            for (const auto& item : list.items) {
                if (Status read = reader.textReader("locks", plant.locks.emplace_back()).read(*item, item->line);
                    !read) {
                    return read;
                }
            }
            return {};
        }};
    return {reader.listReader(
                "edits", plant.edits, limits::handEdits, [&](HandEdit& edit) { return readersOf(reader, edit); }, 0,
                checkEdit),
            reader.listReader("shapers", plant.shapers, limits::shapers,
                              [&](Shaper& shaper) { return reader.readersFor(shaperSchema(), shaper); }),
            locks};
}

std::string formatHandLists(const PlantSpec& plant) {
    return formatList("edits", plant.edits, formatEdit) +
           formatList("shapers", plant.shapers,
                      [](const Shaper& shaper) { return '{' + join(pairsOf(shaperSchema(), shaper)) + '}'; }) +
           formatList("locks", plant.locks, [](const std::string& path) { return yamlScalar(path); });
}

} // namespace coppice
