#include "core/project/forests/deterrain_rules.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/forest/rules/graph_editing.h"

#include <charconv>

namespace coppice {
namespace {

/// Their name for a setting or a slot, and ours.
using Names = std::vector<std::pair<std::string, std::string>>;

struct Counterpart {
    std::string element;
    const char* type;
    Names inputs = {};
    Names settings = {};
    const char* note = nullptr;
};

const std::vector<Counterpart>& counterparts() {
    static const Names search{{"propClass", "class"}, {"searchRadius", "radius"}};
    static const std::vector<Counterpart> all{
        {"geometry", "geometry"},
        {"closestProp", "closest_prop", {}, search},
        {"propCount", "prop_count", {}, search},
        {"closestVegetation",
         "closest_vegetation",
         {},
         {{"vegetationType", "plant"}, {"searchRadius", "radius"}},
         COPPICE_TR_NOOP("closestVegetation finds nothing in Drag[en]gine, and finds the plants of earlier layers "
                         "here; check its layer and its plant")},
        {"random", "random"},
        {"constant", "constant"},
        {"combine", "combine", {{"x", "x"}, {"y", "y"}, {"z", "z"}}},
        {"components", "components", {{"vector", "vector"}}},
        {"mapping",
         "mapping",
         {{"value", "value"}, {"lower", "lower"}, {"upper", "upper"}},
         {{"inversed", "inversed"}}},
        {"curve", "curve", {{"value", "value"}}, {{"interpolation", "interpolation"}}},
        {"math", "math", {{"value1", "a"}, {"value2", "b"}}, {{"operator", "operator"}}},
        {"multimath",
         "multi_math",
         {{"values", "values"}},
         {{"operator", "operator"}},
         COPPICE_TR_NOOP("multimath always averages in Drag[en]gine, and follows its operator here")},
        {"vectormath", "vector_math", {{"vector1", "a"}, {"vector2", "b"}}, {{"operator", "operator"}}},
        {"result", "result", {{"probability", "probability"}, {"variation", "variation"}}}};
    return all;
}

/// They write "terrainType" and "lessthan" where we write "terrain_type" and "less_than".
bool isSpelling(std::string_view theirs, std::string ours) {
    std::erase(ours, '_');
    return sameKey(theirs, ours);
}

/// `count` unless `word` is a whole number below it.
std::size_t indexIn(std::string_view word, std::size_t count) {
    std::size_t index = count;
    const char* const end = word.data() + word.size();
    return std::from_chars(word.data(), end, index).ptr == end ? std::min(index, count) : count;
}

class RuleImport {
public:
    RuleImport(DeterrainValues& values, ForestLayer& layer) : m_values(values), m_layer(layer), m_graph(layer.rules) {}

    void addNode(pugi::xml_node element) {
        const auto counterpart = std::ranges::find(counterparts(), nameOf(element), &Counterpart::element);
        if (counterpart == counterparts().end()) {
            // Leaving it out would point each later link at the wrong node.
            std::vector<std::string> known;
            std::ranges::transform(counterparts(), std::back_inserter(known), &Counterpart::element);
            m_values.refuse(element, fill(translate("coppice", "there is no node %1; %2"),
                                          {inQuotes(nameOf(element)), suggest(nameOf(element), known)}));
            return;
        }
        RuleNode& node = m_graph.nodes[add(counterpart->type)];
        node.label = DeterrainValues::text(element, "name");
        m_sources.push_back({element, &*counterpart});
        for (const auto& [key, theirDefault] : {std::pair{"radius", 1.0F}, {"probability", 0.0F}}) {
            if (node.values.contains(key)) {
                node.values[key] = theirDefault;
            }
        }
        std::string known = "name position showParameters";
        for (const auto& [theirs, ours] : counterpart->inputs) {
            known += ' ' + theirs;
            readNumbers(element, theirs, typeOf(node).input(ours)->settings, node);
        }
        for (const auto& [theirs, ours] : counterpart->settings) {
            known += ' ' + theirs;
            readSetting(element, theirs, typeOf(node).setting(ours)->info, node);
        }
        if (typeOf(node).kind == NodeKind::Constant) {
            known += " vector";
            readNumbers(element, "vector", {"x", "y", "z"}, node);
        } else if (typeOf(node).kind == NodeKind::Curve) {
            known += " point";
            readCurve(element, node);
        } else if (typeOf(node).kind == NodeKind::Random) {
            node.values["seed"] = static_cast<int>(m_sources.size());
        }
        m_values.noteUnknown(element, known);
        if (counterpart->note != nullptr) {
            m_values.note(element, translate("coppice", counterpart->note));
        }
    }

    void addLink(pugi::xml_node element) {
        const std::size_t from = nodeIn(element, "source");
        const std::size_t to = nodeIn(element, "destination");
        if (!m_values.status()) {
            return;
        }
        std::vector<std::string> outputs;
        std::vector<std::string> inputs;
        std::ranges::transform(typeOf(m_graph.nodes[from]).outputs, std::back_inserter(outputs), &Socket::key);
        std::ranges::transform(m_sources[to].counterpart->inputs, std::back_inserter(inputs),
                               &Names::value_type::first);
        const std::size_t output = slotIn(element, "output", from, outputs);
        const std::size_t input = slotIn(element, "input", to, inputs);
        if (!m_values.status()) {
            return;
        }
        const std::string& key = m_sources[to].counterpart->inputs[input].second;
        if (!m_linked.insert({to, key}).second && !typeOf(m_graph.nodes[to]).input(key)->takesMany) {
            m_values.note(element, translate("coppice", "a second link into one input has no effect, and is left out"));
            return;
        }
        m_links.push_back({{from, outputs[output]}, {to, key}, element});
        m_read.insert(m_links.back().from);
    }

    void finish(pugi::xml_node element) {
        checkForCycle();
        for (std::size_t i = 0; i < m_links.size() && m_values.status() && m_graph.nodes.size() <= mostRuleNodes; ++i) {
            connect(m_links[i]);
        }
        if (m_graph.nodes.size() > mostRuleNodes) {
            m_values.refuse(element, fill(translate("coppice", "the layer has more nodes than the limit of %1"),
                                          {std::to_string(mostRuleNodes)}));
        }
        if (m_values.status()) {
            chooseVariations(element);
            layOut(m_graph); // Our nodes are of other sizes than theirs.
        }
    }

private:
    using Slot = std::pair<std::size_t, std::string>;

    struct Source {
        pugi::xml_node element;
        const Counterpart* counterpart;
    };

    struct Link {
        Slot from;
        Slot to;
        pugi::xml_node element;
    };

    std::size_t add(const char* type, const Slot& reads = {}, const char* input = nullptr) {
        RuleNode& node = m_graph.nodes.emplace_back(makeNode(*nodeTypeNamed(type)));
        node.id += '_' + std::to_string(m_graph.nodes.size() - 1);
        if (input != nullptr) {
            link(reads, {m_graph.nodes.size() - 1, input});
        }
        return m_graph.nodes.size() - 1;
    }

    bool link(const Slot& from, const Slot& to) {
        return m_graph.links.insert({m_graph.nodes[to.first].id, to.second, m_graph.nodes[from.first].id, from.second})
            .second;
    }

    /// One number, or a vector's three.
    void readNumbers(pugi::xml_node element, const std::string& name, const std::vector<std::string>& keys,
                     RuleNode& node) {
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const float fallback = settingOf<float>(node, keys[i]);
            const float number =
                keys.size() == 1 ? m_values.number(element, name, fallback)
                                 : m_values.attribute(element.child(name.c_str()), std::string(1, "xyz"[i]), fallback);
            node.values[keys[i]] = m_values.held(element, typeOf(node).setting(keys[i])->info, number);
        }
    }

    void readSetting(pugi::xml_node element, const std::string& name, const ParameterInfo& info, RuleNode& node) {
        const std::string word = DeterrainValues::text(element, name);
        const auto option =
            std::ranges::find_if(info.options, [&](const Option& each) { return isSpelling(word, each.key); });
        if (info.type == ParameterType::Number) {
            readNumbers(element, name, {info.key}, node);
        } else if (info.type == ParameterType::Boolean) {
            node.values[info.key] = m_values.number(element, name, 0) != 0;
        } else if (info.type == ParameterType::Text) {
            node.values[info.key] = word;
        } else if (option != info.options.end()) {
            node.values[info.key] = static_cast<int>(option - info.options.begin());
        } else if (!word.empty()) {
            m_values.note(element.child(name.c_str()),
                          fill(translate("coppice", "%1: %2 is unknown, and becomes %3"),
                               {name, inQuotes(word), formatValue(info, info.defaultValue)}));
        }
    }

    void readCurve(pugi::xml_node element, RuleNode& node) {
        const auto pairOf = [&](pugi::xml_node pair, Vec2 fallback) {
            return glm::clamp(
                Vec2{m_values.attribute(pair, "x", fallback.x), m_values.attribute(pair, "y", fallback.y)}, -1e9F,
                1e9F);
        };
        std::vector<CurveKnot> knots;
        for (const pugi::xml_node point : childrenNamed(element, "point")) {
            const Vec2 place = pairOf(point.child("coordinates"), Vec2(0));
            knots.push_back({place, pairOf(point.child("handle1"), place), pairOf(point.child("handle2"), place)});
        }
        if (knots.size() > limits::curvePoints) {
            m_values.refuse(element, fill(translate("coppice", "the curve has too many points; the limit is %1"),
                                          {std::to_string(limits::curvePoints)}));
        }
        std::ranges::stable_sort(knots, {}, [](const CurveKnot& knot) { return knot.point.x; });
        node.curve = knots.empty() ? node.curve : knots;
    }

    std::size_t nodeIn(pugi::xml_node link, const char* end) {
        const std::size_t index = indexIn(attributeOf(link, end), m_sources.size());
        if (index == m_sources.size()) {
            m_values.refuse(link, fill(translate("coppice", "the link's %1 is %2, which is none of the layer's %3 "
                                                            "nodes; they count from 0"),
                                       {end, inQuotes(attributeOf(link, end)), std::to_string(m_sources.size())}));
        }
        return index;
    }

    /// By its name or by its number.
    std::size_t slotIn(pugi::xml_node link, const char* side, std::size_t node, std::span<const std::string> keys) {
        const std::string_view word = attributeOf(link, side);
        const auto named = std::ranges::find_if(keys, [&](const std::string& key) { return isSpelling(word, key); });
        const std::size_t index = named != keys.end() ? named - keys.begin() : indexIn(word, keys.size());
        if (index == keys.size()) {
            m_values.refuse(link, fill(translate("coppice", "the link's %1 is %2, which node %3 (%4) does not have"),
                                       {side, inQuotes(word), std::to_string(node), nameOf(m_sources[node].element)}) +
                                      (keys.empty() ? "" : "; " + suggest(word, keys)));
        }
        return index;
    }

    void checkForCycle() {
        std::ranges::for_each(m_links, [this](const Link& each) { link(each.from, each.to); });
        if (const std::optional<std::size_t> node = orderOf(m_graph).inCycle) {
            const pugi::xml_node element = m_sources[*node].element;
            m_values.refuse(element, fill(translate("coppice", "the links make a cycle, in which node %1 (%2) depends "
                                                               "on itself; remove one of them"),
                                          {std::to_string(*node), nameOf(element)}));
        }
        m_graph.links.clear();
    }

    /// They let a vector be read as a number, each type in its own way.
    Slot asNumber(const Slot& vector) {
        const NodeKind kind = typeOf(m_graph.nodes[vector.first]).kind;
        if (vector.second == "direction") {
            return {add("components", vector, "vector"), "y"};
        }
        if (kind == NodeKind::Combine && m_linked.contains({vector.first, "x"})) {
            return {add("components", vector, "vector"), "x"};
        }
        return {kind == NodeKind::Constant ? vector.first : add("constant"), "x"};
    }

    /// With z negated, so that the rest of the graph works in their left-handed numbers.
    Slot mirrored(const Slot& vector) {
        const auto [known, isNew] = m_mirrors.try_emplace(vector);
        if (isNew) {
            const std::size_t parts = add("components", vector, "vector");
            const std::size_t negated = add("math", {parts, "z"}, "a");
            m_graph.nodes[negated].values["operator"] = static_cast<int>(MathOperator::Multiply);
            m_graph.nodes[negated].values["b"] = -1.0F;
            known->second = {add("combine", {negated, "result"}, "z"), "vector"};
            link({parts, "x"}, {known->second.first, "x"});
            link({parts, "y"}, {known->second.first, "y"});
        }
        return known->second;
    }

    void connect(const Link& each) {
        const NodeType& reader = typeOf(m_graph.nodes[each.to.first]);
        Slot from = each.from;
        if (from.second == "terrain_type") {
            m_values.note(each.element, translate("coppice", "terrainType gives the number of a Coppice ground; "
                                                             "textures and their masks are not imported"));
        }
        if (typeOf(m_graph.nodes[from.first]).output(from.second)->type == SocketType::Vector) {
            const bool isOfTheWorld = from.second == "normal" || from.second == "direction";
            if (reader.input(each.to.second)->type == SocketType::Number) {
                from = asNumber(from);
            } else if (isOfTheWorld && (reader.kind != NodeKind::Components || m_read.contains({each.to.first, "z"}))) {
                from = mirrored(from);
            }
        }
        if (!link(from, each.to)) {
            link({add("multi_math", from, "values"), "result"}, each.to); // A repeated link counts again.
        }
    }

    void chooseVariations(pugi::xml_node element) {
        const RuleNode* result = resultOf(m_graph);
        if (result == nullptr) {
            m_layer.isEnabled = false;
            m_values.note(element, fill(translate("coppice", "the layer %1 has no result node, and is switched off"),
                                        {inQuotes(m_layer.name)}));
            return;
        }
        const auto index = static_cast<std::size_t>(result - m_graph.nodes.data());
        const pugi::xml_node source = m_sources[index].element;
        const float last = static_cast<float>(m_layer.variations.size()) - 1;
        if (!m_linked.contains({index, "variation"})) {
            const auto chosen =
                static_cast<std::size_t>(std::max(std::min(m_values.number(source, "variation", 0), last), 0.0F));
            for (std::size_t i = 0; i < m_layer.variations.size(); ++i) {
                m_layer.variations[i].weight = i == chosen ? 1 : 0;
            }
        } else if (last > 0) {
            m_values.note(source, translate("coppice", "a linked variation takes the nearest from 0 to 1, so that two "
                                                       "switch at 0.5; Drag[en]gine switches them at 0.25"));
        }
    }

    DeterrainValues& m_values;
    ForestLayer& m_layer;
    RuleGraph& m_graph;
    std::vector<Source> m_sources; // Of the graph's first nodes. Those after them convert values.
    std::vector<Link> m_links;
    std::set<Slot> m_linked; // Inputs.
    std::set<Slot> m_read;   // Outputs.
    std::map<Slot, Slot> m_mirrors;
};

} // namespace

void importRules(pugi::xml_node element, DeterrainValues& values, ForestLayer& layer) {
    RuleImport rules(values, layer);
    for (const pugi::xml_node list : childrenNamed(element, "rules")) {
        for (const pugi::xml_node node : childElements(list)) {
            if (values.status() && layer.rules.nodes.size() <= mostRuleNodes) {
                rules.addNode(node);
            }
        }
    }
    for (const pugi::xml_node link : childrenNamed(element, "link")) {
        if (layer.rules.nodes.size() <= mostRuleNodes) {
            rules.addLink(link);
        }
    }
    rules.finish(element);
}

} // namespace coppice
