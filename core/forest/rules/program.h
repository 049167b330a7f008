#pragma once

#include "core/forest/rules/operation.h"

#include <array>

namespace coppice {

/// A layer's graph as a list of operations on registers. For any thread.
class Program {
public:
    using Operand = std::array<std::size_t, 3>; ///< A number names one register three times.
    using Sockets = std::map<std::pair<std::string, std::string>, Operand>;

    /// The registers after a run on some of the sites.
    struct Values {
        std::size_t first; ///< The index of its first site among all.
        std::size_t size;
        std::size_t stride;
        const float* registers;

        [[nodiscard]] float at(std::size_t index, std::size_t site) const { return registers[index * stride + site]; }
    };

    /// Keeps the nodes that those in `wanted` read, and no others.
    Program(const RuleContext& context, const std::set<std::string>& wanted);

    /// By node and socket: the outputs, and the inputs of a result node after they are held to their ranges.
    [[nodiscard]] const Sockets& sockets() const { return m_sockets; }
    [[nodiscard]] const Reach& reach() const { return m_reach; }

    /// Hands over the values a few hundred sites at a time.
    void run(const Sites& sites, const std::function<void(const Values&)>& take) const;
    /// Adds the nodes that gave NaN at that site without being given one.
    void addFaults(const Values& values, std::size_t site, std::set<std::string>& faults) const;

private:
    struct Step {
        std::string node;
        std::vector<std::size_t> inputs;
        std::size_t firstOutput = 0;
        std::size_t endOutput = 0;
        Operation operation;
    };
    class Wiring;

    void add(const RuleNode& node, const Wiring& wiring, const RuleContext& context);

    std::vector<Step> m_steps;
    std::vector<std::pair<std::size_t, float>> m_constants;
    std::size_t m_registers = 0;
    Sockets m_sockets;
    Reach m_reach;
};

/// The layer's settings, and its graph if that has a result.
std::unique_ptr<LayerRules> rulesOf(const RuleContext& context);

} // namespace coppice
