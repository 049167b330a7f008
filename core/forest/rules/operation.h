#pragma once

#include "core/forest/rules/catalogue.h"
#include "core/forest/rules/rule_sources.h"
#include "core/forest/scatter/layer_rules.h"

namespace coppice {

/// One node's view of some sites. A register holds a number for each site, and a vector takes three registers.
struct RuleBatch {
    Sites sites;
    std::span<const std::size_t> inputs; ///< The registers of each link or setting, socket by socket.
    std::size_t firstOutput;
    float* registers;
    std::size_t stride;

    [[nodiscard]] std::size_t size() const { return sites.candidates.size(); }
    [[nodiscard]] Vec2 place(std::size_t site) const { return sites.candidates[site].place; }
    [[nodiscard]] Vec3 point(std::size_t site) const { return {place(site).x, sites.heights[site], place(site).y}; }
    [[nodiscard]] const float* in(std::size_t index) const { return registers + inputs[index] * stride; }
    [[nodiscard]] float* out(std::size_t index) const { return registers + (firstOutput + index) * stride; }
    [[nodiscard]] Vec3 vector(std::size_t first, std::size_t site) const {
        return {in(first)[site], in(first + 1)[site], in(first + 2)[site]};
    }
};

using Operation = std::function<void(const RuleBatch&)>;

/// An operation from `outputsAt(batch, site)`, which gives a float, or an array with one for each output register.
template <class OutputsAt>
Operation forEachSite(OutputsAt outputsAt) {
    return [outputsAt](const RuleBatch& shared) {
        const RuleBatch batch = shared;
        for (std::size_t site = 0; site < batch.size(); ++site) {
            const auto outputs = outputsAt(batch, site);
            if constexpr (std::is_same_v<decltype(outputs), const float>) {
                batch.out(0)[site] = outputs;
            } else {
                for (std::size_t i = 0; i < outputs.size(); ++i) {
                    batch.out(i)[site] = outputs[i];
                }
            }
        }
    };
}

/// What a layer's graph is compiled against. `forest` and `terrain` must outlive the outcome.
struct RuleContext {
    const ForestSpec& forest;
    const Terrain& terrain;
    std::size_t layer;
    std::uint64_t key; ///< The layer's.
    const RuleSources& sources;
    std::vector<std::string>& warnings;
    std::vector<std::string>& missing;
    const CancelToken& cancel;

    [[nodiscard]] std::shared_ptr<const WaterField> water() const;
    /// `cause` follows the names of the layer and the node.
    void warn(const RuleNode& node, const std::string& cause) const;
    /// The same for something that the node names and that is not there.
    void lack(const RuleNode& node, const std::string& cause) const;
};

// Each takes the nodes of its own categories, and widens `reach` to what they read.
Operation terrainOperation(const RuleNode& node, const RuleContext& context, Reach& reach);
Operation nearbyOperation(const RuleNode& node, const RuleContext& context, Reach& reach);
Operation patternOperation(const RuleNode& node, const RuleContext& context, Reach& reach);
Operation mathsOperation(const RuleNode& node);

/// The outputs are the probability, variation, scale and age, with -1 for those that have no input. `counts` has the
/// number of registers that each input socket reads.
Operation resultOperation(std::span<const std::size_t> counts);
constexpr float mostRuleScale = 4;

/// The most that the layer's graph can scale a plant by.
float mostScaleOf(const ForestLayer& layer);
/// A placed tree or model shades this many times its footprint.
constexpr float propCrown = 1.5F;
/// The radius that it shades, at scale 1.
inline float crownOf(const Variation& variation) {
    return variation.crown > 0 ? variation.crown : 3 * variation.footprint;
}

} // namespace coppice
