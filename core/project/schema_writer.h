#pragma once

#include "core/base/schema.h"
#include "core/formats/yaml_tree.h"

namespace coppice {

inline std::string yamlValue(const ParameterInfo& info, const Value& value, YamlPlace place = YamlPlace::Block) {
    const std::string plain = formatValue(info, value);
    if (info.type == ParameterType::Color) {
        return '"' + plain + '"';
    }
    return std::holds_alternative<std::string>(value) ? yamlScalar(plain, place) : plain;
}

/// A script's lines as they are, under `indent`, if YAML would give them back exactly.
inline std::string yamlScript(const std::string& script, const std::string& indent) {
    const auto isOdd = [](unsigned char letter) {
        return (letter < ' ' && letter != '\n' && letter != '\t') || letter > '~';
    };
    if (script.find('\n') == std::string::npos || std::string_view(" \t\n").find(script[0]) != std::string_view::npos ||
        trimmed(script).size() + 1 < script.size() || script.back() == ' ' || script.back() == '\t' ||
        std::ranges::any_of(script, isOdd)) {
        return yamlScalar(script);
    }
    std::string text = script.ends_with('\n') ? "|" : "|-";
    for (std::size_t start = 0; start < script.size();) {
        const std::size_t end = std::min(script.find('\n', start), script.size());
        text += '\n' + (end == start ? "" : indent + script.substr(start, end - start));
        start = end + 1;
    }
    return text;
}

/// Appends a `key: value` line for each field.
template <class Owner>
void writeSections(const Schema<Owner>& schema, const Owner& owner, const std::string& indent, std::string& text) {
    for (const Section<Owner>& section : schema) {
        const bool nested = *section.info.key != 0;
        std::string lines;
        for (const Field<Owner>& field : section.fields) {
            // Whatever has an effect is written even at its default, so that a later default cannot alter the document.
            // The defaults of spreads and curves mean "no effect" for good.
            const Value value = field.get(owner);
            const bool matters = section.applies(owner) && field.info.role == ParameterInfo::Role::Main;
            if (matters || value != field.info.defaultValue) {
                const bool isScript = field.info.type == ParameterType::Script;
                lines += fill("%1%2%3: %4\n", {indent, nested ? "  " : "", field.info.key,
                                               isScript ? yamlScript(std::get<std::string>(value), indent + "    ")
                                                        : yamlValue(field.info, value)});
            }
        }
        if (nested && !lines.empty()) {
            text += indent + section.info.key + ":\n";
        }
        text += lines;
    }
}

/// Every field of one section, as `key: value, key: value`, to go between braces.
template <class Owner>
std::string flowFields(const Section<Owner>& section, const Owner& owner) {
    std::vector<std::string> pairs;
    pairs.reserve(section.fields.size());
    for (const Field<Owner>& field : section.fields) {
        pairs.push_back(field.info.key + ": " + yamlValue(field.info, field.get(owner), YamlPlace::Flow));
    }
    return join(pairs);
}

} // namespace coppice
