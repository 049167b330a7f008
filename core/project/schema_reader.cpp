#include "core/project/schema_reader.h"

#include <algorithm>

namespace coppice {
namespace {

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

} // namespace

Error SchemaReader::refuse(int line, const std::string& cause) const {
    return Error::badInput(cause).at(m_source + ":" + std::to_string(line));
}

Result<int> SchemaReader::checkFormat(const YamlNode& root, int newest, const std::string& causeIfMissing) const {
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
        if (std::get<int>(*number) > newest) {
            return refuse(root.items[i]->line,
                          fill(translate("coppice", "format %1 is newer than this Coppice, which reads up to %2; "
                                                    "update Coppice"),
                               {formatValue(version, *number), std::to_string(newest)}));
        }
        return std::get<int>(*number);
    }
    return refuse(root.line, causeIfMissing);
}

Status SchemaReader::expectMap(const YamlNode& node, int line) const {
    if (node.kind == YamlNode::Kind::Map) {
        return {};
    }
    return refuse(line, translate("coppice", "settings are expected here; write each as an indented 'key: value' "
                                             "line, or {} for none"));
}

Status SchemaReader::readMap(const YamlNode& map, int mapLine, const std::vector<KeyReader>& readers) const {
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
            return refuse(line, fill(translate("coppice", "unknown key %1; %2"), {inQuotes(key), suggest(key, known)}));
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

Error SchemaReader::tooMany(int line, const char* key, std::size_t most) const {
    return refuse(line, fill(translate("coppice", "%1 has too many entries; the limit is %2"),
                             {inQuotes(key), std::to_string(most)}));
}

Status SchemaReader::expectList(const char* key, const YamlNode& list, int line, std::size_t least,
                                std::size_t most) const {
    if (list.kind != YamlNode::Kind::List || list.items.size() < least) {
        return refuse(line,
                      fill(translate("coppice", "%1 needs a list; begin each entry with '- ', or leave the key out"),
                           {inQuotes(key)}));
    }
    return list.items.size() > most ? tooMany(line, key, most) : Status();
}

KeyReader SchemaReader::textReader(const char* key, std::string& text) const {
    return {key, [this, key, &text](const YamlNode& value, int line) -> Status {
                if (!value.items.empty()) {
                    return refuse(line,
                                  fill(translate("coppice", "%1 must be text; put it in quotes"), {inQuotes(key)}));
                }
                text = value.text;
                return {};
            }};
}

Result<Value> SchemaReader::readValue(const ParameterInfo& info, const YamlNode& node, int line) const {
    if (node.kind == YamlNode::Kind::Empty && !std::holds_alternative<std::string>(info.defaultValue)) {
        const std::string example = formatValue(info, info.defaultValue);
        const bool isColor = info.type == ParameterType::Color; // A bare # starts a comment.
        return refuse(line, fill(translate("coppice", "%1 has no value; write one, such as %2"),
                                 {inQuotes(info.key), isColor ? '"' + example + '"' : example}));
    }
    const Result<Value> value = parseValue(info, node.flowText());
    return value ? value : refuse(line, info.key + ": " + value.error().message);
}

} // namespace coppice
