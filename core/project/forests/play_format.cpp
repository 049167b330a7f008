#include "core/project/forests/play_format.h"

#include "core/forest/forest_schema.h"

#include <glm/gtc/type_ptr.hpp>

namespace coppice {
namespace {

constexpr Range anyTick{notYet, limits::playTicks};
constexpr Range share{0, 1};
constexpr Range brisk{-1000, 1000};
constexpr std::size_t mostFireCells = 20'000'000;
constexpr std::size_t mostSteps = 100'000;

std::vector<const char*> namesOf(PlayAction /*action*/) {
    return {"none", "stand", "walk",   "look",  "shake", "pick",  "axe", "saw",
            "sow",  "blast", "ignite", "douse", "rain",  "month", "view"};
}

std::vector<const char*> namesOf(Cause /*cause*/) {
    return {"hand", "axe", "blast", "landing", "water"};
}

/// Neighbours along X.
struct FireRow {
    int z = 0;
    int x = 0;
    std::string cells;
};

// Each calls `field(key, member, range)` for all that a file holds of its record.

void fieldsOf(Walker& walker, const auto& field) {
    field("at", walker.place, mapRange);
    field("yaw", walker.yaw, {-360, 360});
    field("pitch", walker.pitch, {-80, 80});
    field("seen", walker.isSeen, share);
    field("facing", walker.facing, {-2, 2});
    field("velocity", walker.velocity, brisk);
    field("trail", walker.trail, mapRange);
    field("stride", walker.stride, {0, 1000});
    field("fruit", walker.fruit, {0, 1e9});
    field("errand", walker.errand, share);
    field("goal", walker.goal, mapRange);
    field("gives_up", walker.givesUp, {0, 2.0 * limits::playTicks});
    field("swung", walker.swung, anyTick);
}

void fieldsOf(TreeState& tree, const auto& field) {
    field("at", tree.place, mapRange);
    field("bearing", tree.bearing, {-360, 360});
    field("notch", tree.notch, {0, 0.9});
    field("felled", tree.felled, anyTick);
    field("bucked", tree.isBucked, share);
    field("sown", tree.sown, anyTick);
    field("picked", tree.picked, {0, 1e8});
}

void fieldsOf(Shake& shake, const auto& field) {
    field("cause", shake.cause, share);
    field("at", shake.at, mapRange);
    field("radius", shake.radius, {0.001, 1000});
    field("strength", shake.strength, {0, 100});
    field("direction", shake.direction, {-2, 2});
    field("began", shake.began, anyTick);
}

void fieldsOf(LeafBurst& burst, const auto& field) {
    field("plant", burst.plant, mapRange);
    field("count", burst.count, {0, limits::leavesInABurst});
    field("began", burst.began, anyTick);
}

void fieldsOf(LooseFruit& fruit, const auto& field) {
    field("plant", fruit.plant, mapRange);
    field("at", fruit.position, mapRange);
    field("velocity", fruit.velocity, brisk);
    field("landed", fruit.landed, anyTick);
}

void fieldsOf(Bend& bend, const auto& field) {
    field("plant", bend.plant, mapRange);
    field("tilt", bend.tilt, {-4, 4});
    field("spin", bend.spin, brisk);
}

void fieldsOf(FireRow& row, const auto& field) {
    field("z", row.z, {-4e6, 4e6});
    field("x", row.x, {-4e6, 4e6});
    field("cells", row.cells, share);
}

void fieldsOf(PlayState& state, const auto& field) {
    field("tick", state.tick, {0, limits::playTicks});
    field("raining", state.isRaining, share);
    field("soak", state.soak, share);
    field("fire_cell", state.fire.cell, {0.5, 32});
}

void fieldsOf(ScriptStep& step, const auto& field) {
    field("time", step.time, {0, 86400});
    field("do", step.action, share);
    field("at", step.place, mapRange);
    field("height", step.height, {-1000, 1000});
}

void listsOf(PlayState& state, const auto& list) {
    list("trees", state.trees, limits::alteredTrees);
    list("shakes", state.shakes, limits::shakes);
    list("leaves", state.bursts, limits::leafBursts);
    list("fruit", state.fruit, limits::looseFruit);
    list("bends", state.bends, limits::bends);
}

template <class T>
constexpr bool isVector = std::is_same_v<T, Vec2> || std::is_same_v<T, Vec3>;

template <class T>
Status parseInto(T& value, std::string_view text, Range range) {
    if constexpr (std::is_same_v<T, std::string>) {
        value = text;
    } else if constexpr (isVector<T>) {
        const std::vector<std::string_view> words = split(text, "[], \t");
        if (std::ssize(words) != T::length()) {
            return Error::badInput(
                fill(translate("coppice", "%1 is not a place; write %2 numbers with decimal points, in brackets"),
                     {inQuotes(text), std::to_string(T::length())}));
        }
        for (int axis = 0; axis < T::length(); ++axis) {
            if (Status parsed = parseInto(value[axis], words[axis], range); !parsed) {
                return parsed;
            }
        }
    } else if constexpr (std::is_same_v<T, std::vector<int>>) {
        for (const std::string_view word : split(text, "[], \t")) {
            if (Status parsed = parseInto(value.emplace_back(), word, range); !parsed) {
                return parsed;
            }
        }
        std::ranges::sort(value);
    } else {
        using Held = std::conditional_t<std::is_enum_v<T>, int, T>;
        ParameterInfo info;
        info.hard = range;
        info.type = std::is_same_v<T, float> ? ParameterType::Number
                    : std::is_same_v<T, int> ? ParameterType::Integer
                    : std::is_enum_v<T>      ? ParameterType::Choice
                                             : ParameterType::Boolean;
        if constexpr (std::is_enum_v<T>) {
            std::ranges::for_each(namesOf(value), [&](const char* name) { info.options.push_back({name, ""}); });
        }
        const Result<Value> parsed = parseValue(info, text);
        if (!parsed) {
            return parsed.error();
        }
        value = static_cast<T>(std::get<Held>(*parsed));
    }
    return {};
}

template <class T>
std::string textOf(const T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
        return '"' + value + '"';
    } else if constexpr (isVector<T>) {
        return textOf(std::vector(glm::value_ptr(value), glm::value_ptr(value) + T::length()));
    } else if constexpr (std::is_enum_v<T>) {
        return namesOf(value)[static_cast<std::size_t>(value)];
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::is_integral_v<T> ? std::to_string(value) : formatNumber(static_cast<float>(value));
    } else {
        std::vector<std::string> words(value.size());
        std::ranges::transform(value, words.begin(), [](auto number) { return textOf(number); });
        return '[' + join(words) + ']';
    }
}

template <class Record>
std::vector<std::string> pairsOf(Record& record) {
    std::vector<std::string> pairs;
    fieldsOf(record, [&](const char* key, const auto& value, Range) { pairs.push_back(key + (": " + textOf(value))); });
    return pairs;
}

template <class Record>
std::vector<KeyReader> readersOf(const SchemaReader& reader, Record& record) {
    std::vector<KeyReader> readers;
    fieldsOf(record, [&](const char* key, auto& value, Range range) {
        readers.push_back({key, [&reader, key, &value, range](const YamlNode& node, int line) -> Status {
                               const Status parsed = parseInto(value, node.flowText(), range);
                               return parsed ? parsed : reader.refuse(line, parsed.error().at(key).message);
                           }});
    });
    return readers;
}

/// Each word is `CHAR`, or `CHAR@LIT` for a cell that is not cold, and may end in `*COUNT`.
std::vector<FireRow> rowsOf(const FireState& fire) {
    std::vector<FireRow> rows;
    CellKey next;
    for (auto cell = fire.cells.begin(); cell != fire.cells.end();) {
        if (rows.empty() || cell->first != next) {
            rows.push_back({cell->first.first, cell->first.second, {}});
        }
        const auto [key, first] = *cell;
        for (next = key; cell != fire.cells.end() && cell->first == next && cell->second == first; ++cell) {
            next.second += 1;
        }
        rows.back().cells += (rows.back().cells.empty() ? "" : " ") + textOf(first.charred) +
                             (first.lit < 0 ? "" : '@' + textOf(first.lit)) +
                             (next.second - key.second == 1 ? "" : '*' + textOf(next.second - key.second));
    }
    return rows;
}

Status addRow(const FireRow& row, FireState& fire) {
    CellKey key{row.z, row.x};
    for (const std::string_view word : split(row.cells, " \t\n")) {
        const std::string_view both = word.substr(0, word.find('*'));
        const std::size_t at = both.find('@');
        FireCell cell;
        int count = 1;
        for (const Status& parsed :
             {parseInto(cell.charred, both.substr(0, at), share),
              at == std::string_view::npos ? Status() : parseInto(cell.lit, both.substr(at + 1), {0, 1e9}),
              both == word ? Status() : parseInto(count, word.substr(both.size() + 1), {1, 1e6})}) {
            if (!parsed) {
                return parsed.error().at("cells");
            }
        }
        if (fire.cells.size() + static_cast<std::size_t>(count) > mostFireCells) {
            return Error::badInput(fill(translate("coppice", "the fire has too many cells; the limit is %1"),
                                        {std::to_string(mostFireCells)}));
        }
        for (; count > 0; --count, ++key.second) {
            fire.cells.insert_or_assign(fire.cells.end(), key, cell);
        }
    }
    return {};
}

} // namespace

KeyReader aftermathReader(const SchemaReader& reader, Aftermath& aftermath) {
    return {"aftermath", [&reader, &aftermath](const YamlNode& map, int line) {
                const auto state = std::make_shared<PlayState>();
                const auto recordReaders = [&reader](auto& record) { return readersOf(reader, record); };
                std::vector<KeyReader> readers = readersOf(reader, *state);
                readers.push_back({"walker", [&](const YamlNode& value, int ownLine) {
                                       return reader.readMap(value, ownLine, readersOf(reader, state->walker));
                                   }});
                listsOf(*state, [&](const char* key, auto& list, std::size_t most) {
                    readers.push_back(reader.listReader(key, list, most, recordReaders));
                });
                std::vector<FireRow> rows;
                readers.push_back(reader.listReader("fire", rows, mostFireCells, recordReaders, 0,
                                                    [&](const FireRow& row) { return addRow(row, state->fire); }));
                aftermath.state = state;
                return reader.readMap(map, line, readers);
            }};
}

std::string formatAftermath(const Aftermath& aftermath) {
    if (!aftermath.state) {
        return {};
    }
    PlayState state = *aftermath.state;
    std::string text =
        "aftermath:\n  " + join(pairsOf(state), "\n  ") + "\n  walker: {" + join(pairsOf(state.walker)) + "}\n";
    const auto writeList = [&](const std::string& key, auto& list, std::size_t /*most*/) {
        text += list.empty() ? "" : "  " + key + ":\n";
        std::ranges::for_each(list, [&](auto& record) { text += "    - {" + join(pairsOf(record)) + "}\n"; });
    };
    listsOf(state, writeList);
    std::vector<FireRow> rows = rowsOf(state.fire);
    writeList("fire", rows, 0);
    return text;
}

Result<std::vector<ScriptStep>> parsePlayScript(const std::string& text, const std::string& source) {
    const Result<std::shared_ptr<const YamlNode>> root = parseYaml(text, source, {});
    const SchemaReader reader(source);
    const Result<int> known =
        root ? reader.checkFormat(**root, 1,
                                  translate("coppice", "this is not a play script; one begins with 'format: 1'"))
             : root.error();
    if (!known) {
        return known.error();
    }
    std::vector<ScriptStep> steps;
    const auto check = [](const ScriptStep& step) -> Status {
        if (step.action == PlayAction::None) {
            return Error::badInput(translate("coppice", "the step does nothing; add a deed, such as 'do: axe'"));
        }
        return {};
    };
    const Status read = reader.readMap(
        **root, (*root)->line,
        {{"format", [](const YamlNode&, int) { return Status(); }},
         reader.listReader(
             "steps", steps, mostSteps, [&](ScriptStep& step) { return readersOf(reader, step); }, 0, check)});
    if (!read) {
        return read.error();
    }
    std::ranges::stable_sort(steps, {}, &ScriptStep::time);
    return steps;
}

} // namespace coppice
