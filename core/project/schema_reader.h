#pragma once

#include "core/base/schema.h"
#include "core/formats/yaml_tree.h"

namespace coppice {

/// Reads the value of one key. `line` is the key's.
struct KeyReader {
    std::string key;
    std::function<Status(const YamlNode& value, int line)> read;
};

/// What the readers of `.tree` and `.forest` share. Errors read `source:line: what is wrong; what would be right`.
/// Each `KeyReader` refers to this object, and to what it fills.
class SchemaReader {
public:
    explicit SchemaReader(std::string source) : m_source(std::move(source)) {}

    [[nodiscard]] Error refuse(int line, const std::string& cause) const;

    /// Gives the file's version. It comes before all else: a newer file's keys may be unknown, and that is not the
    /// news.
    Result<int> checkFormat(const YamlNode& root, int newest, const std::string& causeIfMissing) const;
    Status expectMap(const YamlNode& node, int line) const;
    /// Refuses unknown and repeated keys.
    Status readMap(const YamlNode& map, int mapLine, const std::vector<KeyReader>& readers) const;

    KeyReader textReader(const char* key, std::string& text) const;

    template <class Owner>
    KeyReader fieldReader(const Field<Owner>& field, Owner& owner) const {
        return {field.info.key, [this, &field, &owner](const YamlNode& node, int line) -> Status {
                    const Result<Value> value = readValue(field.info, node, line);
                    if (!value) {
                        return value.error();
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

    /// `readersOf(item)` gives the readers of an entry, and `check` may refuse it once it is read.
    template <class Item, class ReadersOf>
    KeyReader listReader(const char* key, std::vector<Item>& items, std::size_t most, ReadersOf readersOf,
                         std::size_t least = 0,
                         std::function<Status(const std::type_identity_t<Item>&)> check = {}) const {
        return {key, [this, key, &items, most, least, readersOf, check](const YamlNode& list, int line) -> Status {
                    if (Status isList = expectList(key, list, line, least, most); !isList) {
                        return isList;
                    }
                    items.clear();
                    for (const auto& entry : list.items) {
                        if (Status read = readMap(*entry, entry->line, readersOf(items.emplace_back())); !read) {
                            return read;
                        }
                        if (const Status sound = check ? check(items.back()) : Status(); !sound) {
                            return refuse(entry->line, sound.error().message);
                        }
                    }
                    return {};
                }};
    }

    Status expectList(const char* key, const YamlNode& list, int line, std::size_t least, std::size_t most) const;
    [[nodiscard]] Error tooMany(int line, const char* key, std::size_t most) const;

private:
    Result<Value> readValue(const ParameterInfo& info, const YamlNode& node, int line) const;

    std::string m_source;
};

} // namespace coppice
