#include "core/forest/rules/program.h"

#include "core/base/text.h"
#include "core/forest/rules/graph_editing.h"

namespace coppice {
namespace {

std::string messageAbout(const ForestLayer& layer, const RuleNode& node, const std::string& cause) {
    return fill(translate("coppice", "the layer %1, node %2: %3"), {inQuotes(layer.name), inQuotes(node.id), cause});
}

} // namespace

/// Finds what an input really reads. A muted node passes on its first linked input of each output's type; where it
/// has none, links from it count as absent.
class Program::Wiring {
public:
    using Source = std::pair<std::string, std::string>;

    Wiring(const RuleGraph& graph, std::span<const std::size_t> order) : m_graph(graph) {
        for (const std::size_t index : order) {
            const RuleNode& node = graph.nodes[index];
            const NodeType& type = typeOf(node);
            for (const Socket& output : type.outputs) {
                if (!node.isMuted) {
                    m_sources[{node.id, output.key}] = {node.id, output.key};
                    continue;
                }
                for (const Socket& input : type.inputs) {
                    if (const auto read = sourcesOf(node.id, input.key); input.type == output.type && !read.empty()) {
                        m_sources.emplace(Source(node.id, output.key), read.front());
                    }
                }
            }
        }
    }

    /// Of all of its inputs, if `input` is empty.
    [[nodiscard]] std::vector<Source> sourcesOf(const std::string& node, const std::string& input) const {
        std::vector<Source> sources;
        for (const RuleLink& link : linksInto(m_graph, node, input)) {
            if (const auto found = m_sources.find({link.from, link.output}); found != m_sources.end()) {
                sources.push_back(found->second);
            }
        }
        return sources;
    }

    [[nodiscard]] const std::map<Source, Source>& sources() const { return m_sources; }

private:
    const RuleGraph& m_graph;
    std::map<Source, Source> m_sources;
};

Program::Program(const RuleContext& context, const std::set<std::string>& wanted) {
    const RuleGraph& graph = context.forest.layers[context.layer].rules;
    const std::vector<std::size_t> order = orderOf(graph).nodes;
    const Wiring wiring(graph, order);
    std::set<std::string> live = wanted;
    for (auto index = order.rbegin(); index != order.rend(); ++index) {
        if (const std::string& id = graph.nodes[*index].id; live.contains(id)) {
            std::ranges::for_each(wiring.sourcesOf(id, {}),
                                  [&](const Wiring::Source& source) { live.insert(source.first); });
        }
    }
    for (const std::size_t index : order) {
        if (const RuleNode& node = graph.nodes[index]; live.contains(node.id) && !node.isMuted) {
            add(node, wiring, context);
        }
    }
    for (const auto& [socket, source] : wiring.sources()) {
        if (const auto found = m_sockets.find(source); found != m_sockets.end()) {
            m_sockets.emplace(socket, found->second);
        }
    }
}

void Program::add(const RuleNode& node, const Wiring& wiring, const RuleContext& context) {
    const NodeType& type = typeOf(node);
    Step& step = m_steps.emplace_back(Step{node.id});
    std::vector<std::size_t> counts;
    for (const Socket& input : type.inputs) {
        const std::size_t before = step.inputs.size();
        for (const Wiring::Source& source : wiring.sourcesOf(node.id, input.key)) {
            const Operand& operand = m_sockets.at(source);
            step.inputs.insert(step.inputs.end(), operand.begin(),
                               operand.begin() + (input.type == SocketType::Vector ? 3 : 1));
        }
        if (step.inputs.size() == before) {
            for (const std::string& key : input.settings) {
                step.inputs.push_back(m_constants.emplace_back(m_registers++, settingOf<float>(node, key)).first);
            }
        }
        counts.push_back(step.inputs.size() - before);
    }
    step.firstOutput = m_registers;
    const bool isResult = type.kind == NodeKind::Result;
    const std::vector<Socket>& outputs = isResult ? type.inputs : type.outputs;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const std::size_t spread = outputs[i].type == SocketType::Vector ? 1 : 0;
        if (!isResult || counts[i] > 0) {
            m_sockets[{node.id, outputs[i].key}] = {m_registers, m_registers + spread, m_registers + 2 * spread};
        }
        m_registers += 1 + 2 * spread;
    }
    step.endOutput = m_registers;
    switch (type.category) {
    case NodeCategory::Terrain:
        step.operation = terrainOperation(node, context, m_reach);
        break;
    case NodeCategory::Nearby:
        step.operation = nearbyOperation(node, context, m_reach);
        break;
    case NodeCategory::Pattern:
        step.operation = patternOperation(node, context, m_reach);
        break;
    case NodeCategory::Maths:
    case NodeCategory::Vectors:
        step.operation = mathsOperation(node);
        break;
    case NodeCategory::Output:
        step.operation = resultOperation(counts);
        break;
    }
}

void Program::run(const Sites& sites, const std::function<void(const Values&)>& take) const {
    const std::size_t all = sites.candidates.size();
    // A huge graph takes fewer sites at a time, so that its registers stay within a few megabytes.
    const std::size_t stride = std::min(all, std::clamp<std::size_t>(1'000'000 / (m_registers + 1), 8, 256));
    std::vector<float> registers(m_registers * stride);
    for (const auto& [index, value] : m_constants) {
        std::fill_n(registers.data() + index * stride, stride, value);
    }
    for (std::size_t first = 0; first < all; first += stride) {
        const std::size_t size = std::min(stride, all - first);
        const Sites some{sites.candidates.subspan(first, size), sites.heights.subspan(first, size),
                         sites.normals.subspan(first, size), sites.earlier};
        for (const Step& step : m_steps) {
            step.operation({some, step.inputs, step.firstOutput, registers.data(), stride});
        }
        take({first, size, stride, registers.data()});
    }
}

void Program::addFaults(const Values& values, std::size_t site, std::set<std::string>& faults) const {
    const auto isNaN = [&](std::size_t index) { return std::isnan(values.at(index, site)); };
    for (const Step& step : m_steps) {
        for (std::size_t output = step.firstOutput; output < step.endOutput; ++output) {
            if (isNaN(output) && std::ranges::none_of(step.inputs, isNaN)) {
                faults.insert(step.node);
            }
        }
    }
}

void RuleContext::warn(const RuleNode& node, const std::string& cause) const {
    warnings.push_back(messageAbout(forest.layers[layer], node, cause));
}

void RuleContext::lack(const RuleNode& node, const std::string& cause) const {
    missing.push_back(messageAbout(forest.layers[layer], node, cause));
}

} // namespace coppice
