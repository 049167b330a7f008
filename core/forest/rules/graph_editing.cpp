#include "core/forest/rules/graph_editing.h"

#include "core/base/text.h"

#include <utility>

namespace coppice {
namespace {

Status checkRoom(const RuleGraph& graph, std::size_t nodes, std::size_t frames) {
    if (std::max(graph.nodes.size() + nodes, graph.frames.size() + frames) > mostRuleNodes) {
        return Error::badInput(
            fill(translate("coppice", "a graph can have %1 nodes at most; remove some, or use another layer"),
                 {std::to_string(mostRuleNodes)}));
    }
    return {};
}

class FreshIds {
public:
    explicit FreshIds(const RuleGraph& graph) {
        std::ranges::for_each(graph.nodes, [this](const RuleNode& node) { m_taken.insert(node.id); });
    }

    std::string like(std::string id) {
        const std::string stem = id.substr(0, id.find_last_not_of("_0123456789") + 1);
        while (!m_taken.insert(id).second) {
            id = stem + '_' + std::to_string(++m_tried[stem] + 1);
        }
        return id;
    }

private:
    std::set<std::string> m_taken;
    std::map<std::string, int> m_tried;
};

Error noSuchSocket(const std::string& pattern, const RuleNode& node, const std::string& key,
                   const std::vector<Socket>& sockets) {
    std::vector<std::string> keys;
    std::ranges::transform(sockets, std::back_inserter(keys), &Socket::key);
    return Error::badInput(fill(pattern, {inQuotes(node.id), inQuotes(key)}) +
                           (keys.empty() ? "" : "; " + suggest(key, keys)));
}

/// Whether `node` is `source`, or reads it through any number of links.
bool reads(const RuleGraph& graph, const std::string& node, const std::string& source) {
    std::set<std::string_view> seen{node};
    for (std::vector<const std::string*> open{&node}; !open.empty();) {
        const std::string& id = *open.back();
        open.pop_back();
        for (const RuleLink& link : linksInto(graph, id)) {
            if (seen.insert(link.from).second) {
                open.push_back(&link.from);
            }
        }
    }
    return seen.contains(source);
}

std::map<std::string_view, std::size_t> indicesOf(const RuleGraph& graph) {
    std::map<std::string_view, std::size_t> indices;
    for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
        indices.emplace(graph.nodes[i].id, i);
    }
    return indices;
}

/// Calls `visit(text)` for each setting that names one of `kind`.
template <class Forest, class Visit>
void forEachName(Forest& forest, Named kind, const Visit& visit) {
    for (auto& layer : forest.layers) {
        for (auto& node : layer.rules.nodes) {
            for (auto& [key, value] : node.values) {
                if (const NodeSetting* setting = typeOf(node).setting(key);
                    setting != nullptr && setting->names == kind) {
                    visit(std::get<std::string>(value));
                }
            }
        }
    }
}

} // namespace

const RuleNode* findNode(const RuleGraph& graph, std::string_view id) {
    const auto found = std::ranges::find(graph.nodes, id, &RuleNode::id);
    return found == graph.nodes.end() ? nullptr : &*found;
}

RuleNode* findNode(RuleGraph& graph, std::string_view id) {
    const auto found = std::ranges::find(graph.nodes, id, &RuleNode::id);
    return found == graph.nodes.end() ? nullptr : &*found;
}

const RuleNode* resultOf(const RuleGraph& graph) {
    const auto found = std::find_if(graph.nodes.rbegin(), graph.nodes.rend(), [](const RuleNode& node) {
        return !node.isMuted && typeOf(node).kind == NodeKind::Result;
    });
    return found == graph.nodes.rend() ? nullptr : &*found;
}

LinkRange linksInto(const RuleGraph& graph, const std::string& node, const std::string& input) {
    const auto first = graph.links.lower_bound({node, input});
    return {first, std::find_if(first, graph.links.end(), [&](const RuleLink& link) {
                return link.to != node || (!input.empty() && link.input != input);
            })};
}

Result<std::string> addNode(RuleGraph& graph, const NodeType& type, Vec2 position) {
    const Result<std::vector<std::string>> ids = paste(graph, {{makeNode(type)}}, position);
    return ids ? Result<std::string>(ids->front()) : ids.error();
}

void removeNodes(RuleGraph& graph, std::span<const std::string> ids) {
    const std::set<std::string> gone(ids.begin(), ids.end());
    std::erase_if(graph.nodes, [&](const RuleNode& node) { return gone.contains(node.id); });
    std::erase_if(graph.links,
                  [&](const RuleLink& link) { return gone.contains(link.from) || gone.contains(link.to); });
}

Status checkSockets(const RuleNode& from, const RuleNode& to, const RuleLink& link) {
    const Socket* output = typeOf(from).output(link.output);
    const Socket* input = typeOf(to).input(link.input);
    if (output == nullptr) {
        return noSuchSocket(translate("coppice", "the node %1 has no output %2"), from, link.output,
                            typeOf(from).outputs);
    }
    if (input == nullptr) {
        return noSuchSocket(translate("coppice", "the node %1 has no input %2"), to, link.input, typeOf(to).inputs);
    }
    if (output->type == SocketType::Vector && input->type == SocketType::Number) {
        return Error::badInput(
            fill(translate("coppice", "%1 is a vector, and %2 takes a number; put a Components node between them"),
                 {inQuotes(translate("coppice", output->label)), inQuotes(translate("coppice", input->label))}));
    }
    return {};
}

Status checkLink(const RuleGraph& graph, const RuleLink& link) {
    const RuleNode* from = findNode(graph, link.from);
    const RuleNode* to = findNode(graph, link.to);
    if (from == nullptr || to == nullptr) {
        return Error::badInput(
            fill(translate("coppice", "there is no node %1"), {inQuotes(from == nullptr ? link.from : link.to)}));
    }
    if (reads(graph, link.from, link.to)) {
        return Error::badInput(fill(translate("coppice", "this link would make a cycle, in which %1 depends on itself"),
                                    {inQuotes(titleOf(*to))}));
    }
    return checkSockets(*from, *to, link);
}

Status addLink(RuleGraph& graph, const RuleLink& link) {
    if (Status allowed = checkLink(graph, link); !allowed || graph.links.contains(link)) {
        return allowed;
    }
    if (!typeOf(*findNode(graph, link.to)).input(link.input)->takesMany) {
        const LinkRange old = linksInto(graph, link.to, link.input);
        graph.links.erase(old.begin(), old.end());
    }
    graph.links.insert(link);
    return {};
}

NodeOrder orderOf(const RuleGraph& graph) {
    enum class State : std::uint8_t { New, Open, Done };
    const auto indices = indicesOf(graph);
    std::vector<State> states(graph.nodes.size());
    std::vector<std::pair<std::size_t, LinkRange>> path;
    const auto enter = [&](std::size_t node) {
        if (states[node] == State::New) {
            states[node] = State::Open;
            path.emplace_back(node, linksInto(graph, graph.nodes[node].id));
        }
    };
    NodeOrder order;
    for (std::size_t root = 0; root < graph.nodes.size(); ++root) {
        for (enter(root); !path.empty();) {
            auto& [node, links] = path.back();
            if (links.empty()) {
                states[node] = State::Done;
                order.nodes.push_back(node);
                path.pop_back();
                continue;
            }
            const std::size_t source = indices.at(links.front().from);
            links.advance(1);
            if (states[source] == State::Open) {
                order.inCycle = source;
                return order;
            }
            enter(source);
        }
    }
    return order;
}

RuleGraph copyOf(const RuleGraph& graph, std::span<const std::string> ids, std::span<const std::size_t> frames) {
    const std::set<std::string> chosen(ids.begin(), ids.end());
    RuleGraph piece = graph;
    std::erase_if(piece.nodes, [&](const RuleNode& node) { return !chosen.contains(node.id); });
    std::erase_if(piece.links,
                  [&](const RuleLink& link) { return !chosen.contains(link.from) || !chosen.contains(link.to); });
    piece.frames.clear();
    std::ranges::transform(frames, std::back_inserter(piece.frames), [&](std::size_t i) { return graph.frames[i]; });
    return piece;
}

Result<std::vector<std::string>> paste(RuleGraph& graph, const RuleGraph& piece, Vec2 offset) {
    if (const Status room = checkRoom(graph, piece.nodes.size(), piece.frames.size()); !room) {
        return room.error();
    }
    FreshIds fresh(graph);
    std::vector<std::string> ids;
    for (RuleNode node : piece.nodes) {
        node.id = ids.emplace_back(fresh.like(node.id));
        node.position += offset;
        graph.nodes.push_back(std::move(node));
    }
    const auto indices = indicesOf(piece);
    for (const RuleLink& link : piece.links) {
        graph.links.insert({ids[indices.at(link.to)], link.input, ids[indices.at(link.from)], link.output});
    }
    for (const RuleFrame& frame : piece.frames) {
        graph.frames.push_back({frame.label, frame.position + offset, frame.size});
    }
    return ids;
}

void layOut(RuleGraph& graph) {
    constexpr float columnWidth = 250;
    constexpr std::size_t rowHeight = 26;
    const auto indices = indicesOf(graph);
    const std::vector<std::size_t> order = orderOf(graph).nodes;
    std::vector<std::size_t> columns(graph.nodes.size()); // From the right.
    std::size_t last = 0;
    for (auto node = order.rbegin(); node != order.rend(); ++node) {
        for (const RuleLink& link : linksInto(graph, graph.nodes[*node].id)) {
            std::size_t& column = columns[indices.at(link.from)];
            column = std::max(column, columns[*node] + 1);
            last = std::max(last, column);
        }
    }
    std::vector<std::size_t> rows(last + 1);
    for (const std::size_t index : order) {
        const NodeType& type = typeOf(graph.nodes[index]);
        std::size_t& row = rows[columns[index]];
        graph.nodes[index].position = {static_cast<float>(last - columns[index]) * columnWidth, row * rowHeight};
        row += 3 + type.outputs.size() + type.settings.size() + (type.hasCurve ? 6 : 0) +
               std::ranges::count_if(type.inputs, [](const Socket& input) { return input.settings.size() != 1; });
    }
}

void renameInRules(ForestSpec& forest, Named kind, std::string_view from, const std::string& to) {
    forEachName(forest, kind,
                [&, old = std::string(from)](std::string& name) { name = sameKey(name, old) ? to : name; });
}

std::string plantNameOf(const Variation& variation) {
    return variation.plant.substr(variation.plant.find_last_of("/\\") + 1);
}

std::vector<std::string> choicesFor(const ForestSpec& forest, std::size_t layer, Named kind) {
    std::vector<std::string> names;
    std::set<std::string> seen{""};
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second) {
            names.push_back(name);
        }
    };
    const auto earlier = std::span(forest.layers).first(std::min(layer, forest.layers.size()));
    switch (kind) {
    case Named::Layer:
        std::ranges::for_each(earlier, add, &ForestLayer::name);
        break;
    case Named::Plant:
        std::ranges::for_each(
            earlier, [&](const ForestLayer& each) { std::ranges::for_each(each.variations, add, plantNameOf); });
        break;
    case Named::Class:
        std::ranges::for_each(forest.props, add, &Prop::className);
        break;
    case Named::Shape:
        std::ranges::for_each(forest.roads, add, &Road::name);
        std::ranges::for_each(forest.areas, add, &Area::name);
        break;
    case Named::Ground:
        std::ranges::for_each(forest.grounds, add, &Ground::name);
        break;
    case Named::MaskImage:
        forEachName(forest, kind, add);
        std::ranges::for_each(forest.layers, [&](const ForestLayer& each) { seen.insert(each.name); });
        std::ranges::for_each(forest.biomes, add, &BiomeLink::name);
        std::ranges::for_each(forest.strokes, add, &Stroke::layer);
        break;
    case Named::Nothing:
        break;
    }
    return names;
}

} // namespace coppice
