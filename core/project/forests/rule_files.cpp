#include "core/project/forests/rule_files.h"

#include "core/base/try.h"
#include "core/forest/rules/graph_editing.h"
#include "core/forest/rules/rule_curve.h"
#include "core/project/schema_writer.h"

namespace coppice {
namespace {

constexpr Range canvas{-1e12, 1e12};

bool beginsLikeId(std::string_view text) {
    return !text.empty() && text[0] >= 'a' && text[0] <= 'z';
}

Result<Vec2> positionOf(const YamlNode& value) {
    if (value.kind != YamlNode::Kind::List || value.items.size() != 2) {
        return Error::badInput(translate("coppice", "a position is two numbers, such as [250, 0]"));
    }
    const Result<Value> x = parseValue({.hard = canvas}, value.items[0]->flowText());
    const Result<Value> y = parseValue({.hard = canvas}, value.items[1]->flowText());
    TRY(x);
    TRY(y);
    return Vec2(std::get<float>(*x), std::get<float>(*y));
}

class RulesReader {
public:
    RulesReader(const SchemaReader& reader, ImageFlip unstatedFlip, RuleGraph& graph)
        : m_reader(reader), m_unstatedFlip(unstatedFlip), m_graph(graph) {}

    Status read(const YamlNode& map, int line) {
        if (Status isMap = m_reader.expectMap(map, line); !isMap) {
            return isMap;
        }
        if (map.items.size() > 2 * mostRuleNodes) {
            return m_reader.refuse(line, fill(translate("coppice", "%1 has too many entries; the limit is %2"),
                                              {inQuotes("rules"), std::to_string(mostRuleNodes)}));
        }
        for (std::size_t i = 0; i < map.items.size(); i += 2) {
            if (Status read = readNode(map.items[i]->flowText(), *map.items[i + 1], map.items[i]->line); !read) {
                return read;
            }
        }
        for (const auto& [link, linkLine] : m_links) {
            if (const Status added = add(link); !added) {
                return m_reader.refuse(linkLine, added.error().message);
            }
        }
        if (const std::optional<std::size_t> node = orderOf(m_graph).inCycle) {
            return m_reader.refuse(
                map.items[2 * *node]->line,
                fill(translate("coppice",
                               "the links make a cycle, in which the node %1 depends on itself; take one of them out"),
                     {inQuotes(m_graph.nodes[*node].id)}));
        }
        if (m_positions < m_graph.nodes.size()) {
            layOut(m_graph);
        }
        return {};
    }

private:
    [[nodiscard]] Result<const NodeType*> typeIn(const YamlNode& map, int line) const {
        if (const Status isMap = m_reader.expectMap(map, line); !isMap) {
            return isMap.error();
        }
        for (std::size_t i = 0; i < map.items.size(); i += 2) {
            if (!sameKey(map.items[i]->text, "node")) {
                continue;
            }
            const std::string key = map.items[i + 1]->flowText();
            if (const NodeType* type = nodeTypeNamed(key)) {
                return type;
            }
            std::vector<std::string> known;
            std::ranges::transform(nodeTypes(), std::back_inserter(known), &NodeType::key);
            return m_reader.refuse(map.items[i]->line, fill(translate("coppice", "unknown node %1; %2"),
                                                            {inQuotes(key), suggest(key, known)}));
        }
        return m_reader.refuse(line, translate("coppice", "the node has no type; give it one, such as 'node: slope'"));
    }

    Status readNode(const std::string& id, const YamlNode& map, int line) {
        if (!beginsLikeId(id) || id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
            return m_reader.refuse(
                line, fill(translate("coppice",
                                     "%1 cannot name a node; use a small letter, and then small letters, digits or _"),
                           {inQuotes(id)}));
        }
        if (!m_indices.emplace(id, m_graph.nodes.size()).second) {
            return m_reader.refuse(line,
                                   fill(translate("coppice", "the name %1 is taken; choose another"), {inQuotes(id)}));
        }
        const Result<const NodeType*> type = typeIn(map, line);
        if (!type) {
            return type.error();
        }
        RuleNode& node = m_graph.nodes.emplace_back(makeNode(**type));
        node.id = id;
        if ((*type)->kind == NodeKind::ImageMask) {
            node.values["flip"] = static_cast<int>(m_unstatedFlip);
        }
        return m_reader.readMap(map, line, readersOf(node, **type));
    }

    /// Puts the place and the key before an error of `read`.
    template <class Read>
    KeyReader keyReader(const std::string& key, Read read) const {
        return {key, [this, key, read](const YamlNode& value, int line) -> Status {
                    const Status outcome = read(value, line);
                    return outcome ? outcome : m_reader.refuse(line, outcome.error().at(key).message);
                }};
    }

    template <class T, class Parsed>
    static Status assign(T& target, const Result<Parsed>& parsed) {
        if (!parsed) {
            return parsed.error();
        }
        if constexpr (std::is_same_v<T, Parsed>) {
            target = *parsed;
        } else {
            target = std::get<T>(*parsed);
        }
        return {};
    }

    std::vector<KeyReader> readersOf(RuleNode& node, const NodeType& type) {
        std::vector<KeyReader> readers{
            {"node", [](const YamlNode&, int) { return Status(); }},
            m_reader.textReader("label", node.label),
            keyReader("muted",
                      [&node](const YamlNode& value, int) {
                          return assign(node.isMuted, parseValue({.type = ParameterType::Boolean}, value.flowText()));
                      }),
            keyReader("at", [this, &node](const YamlNode& value, int) {
                m_positions += 1;
                return assign(node.position, positionOf(value));
            })};
        for (const Socket& input : type.inputs) {
            readers.push_back(keyReader(input.key, [this, &node, &input](const YamlNode& value, int line) {
                return readInput(value, line, node, input);
            }));
        }
        for (const NodeSetting& setting : type.settings) {
            if (const ParameterInfo& info = setting.info; type.input(info.key) == nullptr) {
                readers.push_back(keyReader(info.key, [&node, &info](const YamlNode& value, int) {
                    return assign(node.values[info.key], parseValue(info, value.flowText()));
                }));
            }
        }
        if (type.hasCurve) {
            readers.push_back(keyReader(knotsInfo().key, [&node](const YamlNode& value, int) {
                return assign(node.curve, parseKnots(value.flowText()));
            }));
        }
        return readers;
    }

    /// A number, a link, or a list of them.
    Status readInput(const YamlNode& value, int line, RuleNode& node, const Socket& input) {
        std::vector<std::string> words;
        if (value.kind == YamlNode::Kind::List) {
            std::ranges::transform(value.items, std::back_inserter(words), &YamlNode::flowText);
        } else {
            words.push_back(value.flowText());
        }
        for (const std::string& word : words) {
            if (beginsLikeId(word)) {
                const std::size_t dot = std::min(word.find('.'), word.size());
                m_links.emplace_back(
                    RuleLink{node.id, input.key, word.substr(0, dot), word.substr(std::min(dot + 1, word.size()))},
                    line);
            } else if (input.settings.size() != 1) {
                return Error::badInput(
                    fill(translate("coppice",
                                   "%1 is not a link; name a node, or a node and its output, such as ground.height"),
                         {inQuotes(word)}));
            } else if (Status read =
                           assign(node.values[input.key], parseValue(typeOf(node).setting(input.key)->info, word));
                       !read) {
                return read;
            }
        }
        return {};
    }

    Status add(RuleLink link) {
        const auto source = m_indices.find(link.from);
        if (source == m_indices.end()) {
            std::vector<std::string> known;
            std::ranges::transform(m_graph.nodes, std::back_inserter(known), &RuleNode::id);
            return Error::badInput(fill(translate("coppice", "there is no node %1; %2"),
                                        {inQuotes(link.from), suggest(link.from, known)}));
        }
        const RuleNode& from = m_graph.nodes[source->second];
        const RuleNode& to = m_graph.nodes[m_indices.at(link.to)];
        if (link.output.empty() && !typeOf(from).outputs.empty()) {
            link.output = typeOf(from).outputs[0].key;
        }
        if (!typeOf(to).input(link.input)->takesMany && !linksInto(m_graph, link.to, link.input).empty()) {
            return Error::badInput(
                fill(translate("coppice", "the input %1 takes one link; join several with a multi_math node"),
                     {inQuotes(link.input)}));
        }
        m_graph.links.insert(link);
        return checkSockets(from, to, link);
    }

    const SchemaReader& m_reader;
    ImageFlip m_unstatedFlip;
    RuleGraph& m_graph;
    std::map<std::string, std::size_t> m_indices;
    std::vector<std::pair<RuleLink, int>> m_links; // With their lines.
    std::size_t m_positions = 0;
};

std::vector<std::string> fieldsOf(const RuleGraph& graph, const RuleNode& node) {
    const NodeType& type = typeOf(node);
    std::vector<std::string> fields{"node: " + node.type};
    if (!node.label.empty()) {
        fields.push_back("label: " + yamlScalar(node.label, YamlPlace::Flow));
    }
    if (node.isMuted) {
        fields.emplace_back("muted: true");
    }
    for (const Socket& input : type.inputs) {
        std::vector<std::string> words;
        for (const RuleLink& link : linksInto(graph, node.id, input.key)) {
            words.push_back(link.from + '.' + link.output);
        }
        if (const NodeSetting* own = type.setting(input.key);
            own != nullptr && (words.empty() || valueOf(node, input.key) != own->info.defaultValue)) {
            words.push_back(formatValue(own->info, valueOf(node, input.key)));
        }
        if (!words.empty()) {
            fields.push_back(fill(words.size() == 1 ? "%1: %2" : "%1: [%2]", {input.key, join(words)}));
        }
    }
    for (const NodeSetting& setting : type.settings) {
        if (const ParameterInfo& info = setting.info; type.input(info.key) == nullptr) {
            fields.push_back(info.key + ": " + yamlValue(info, valueOf(node, info.key), YamlPlace::Flow));
        }
    }
    if (type.hasCurve) {
        fields.push_back(fill("%1: \"%2\"", {knotsInfo().key, formatKnots(node.curve)}));
    }
    return fields;
}

Field<RuleFrame> frameField(const char* key, Vec2 RuleFrame::*member, int axis) {
    return {{.key = key, .hard = canvas, .defaultValue = 0.0F},
            [member, axis](const RuleFrame& frame) { return Value((frame.*member)[axis]); },
            [member, axis](RuleFrame& frame, const Value& value) { (frame.*member)[axis] = std::get<float>(value); }};
}

} // namespace

Status readRules(const SchemaReader& reader, const YamlNode& map, int line, ImageFlip unstatedFlip, RuleGraph& graph) {
    return RulesReader(reader, unstatedFlip, graph).read(map, line);
}

Status readLayout(const SchemaReader& reader, const YamlNode& map, int line, RuleGraph& graph) {
    TRY(reader.expectMap(map, line));
    std::map<std::string, RuleNode*> nodes;
    std::ranges::for_each(graph.nodes, [&](RuleNode& node) { nodes[node.id] = &node; });
    for (std::size_t i = 0; i < map.items.size(); i += 2) {
        const Result<Vec2> position = positionOf(*map.items[i + 1]);
        if (!position) {
            return reader.refuse(map.items[i]->line, position.error().message);
        }
        if (const auto node = nodes.find(map.items[i]->flowText()); node != nodes.end()) {
            node->second->position = *position;
        }
    }
    return {};
}

std::string formatRules(const RuleGraph& graph, const std::string& indent) {
    std::string text = graph.nodes.empty() ? "" : indent + "rules:\n";
    for (const RuleNode& node : graph.nodes) {
        text += fill("%1  %2: {%3}\n", {indent, yamlScalar(node.id), join(fieldsOf(graph, node))});
    }
    text += graph.nodes.empty() ? "" : indent + "layout:\n";
    for (const RuleNode& node : graph.nodes) {
        text += fill("%1  %2: [%3, %4]\n",
                     {indent, yamlScalar(node.id), formatNumber(node.position.x), formatNumber(node.position.y)});
    }
    text += graph.frames.empty() ? "" : indent + "frames:\n";
    for (const RuleFrame& frame : graph.frames) {
        text += fill("%1  - {%2}\n", {indent, flowFields(frameSchema().front(), frame)});
    }
    return text;
}

const Schema<RuleFrame>& frameSchema() {
    static const Schema<RuleFrame> schema = [] {
        Section<RuleFrame> section = SectionBuilder<RuleFrame>({"", ""})
                                         .addText(&RuleFrame::label, ParameterType::Text, {"label", "", ""})
                                         .build();
        section.fields.insert(section.fields.end(),
                              {frameField("x", &RuleFrame::position, 0), frameField("y", &RuleFrame::position, 1),
                               frameField("width", &RuleFrame::size, 0), frameField("height", &RuleFrame::size, 1)});
        return Schema<RuleFrame>{section};
    }();
    return schema;
}

} // namespace coppice
