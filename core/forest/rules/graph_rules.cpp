#include "core/forest/rules/graph_editing.h"
#include "core/forest/rules/program.h"

namespace coppice {
namespace {

class GraphRules final : public LayerRules {
public:
    GraphRules(const RuleContext& context, std::unique_ptr<LayerRules> settings, const std::string& result)
        : m_settings(std::move(settings)), m_program(context, {result}),
          m_result(m_program.sockets().at({result, "probability"})[0]),
          m_lastVariation(static_cast<float>(context.forest.layers[context.layer].variations.size()) - 1),
          m_reach(m_program.reach()) {
        const Reach& own = m_settings->reach();
        m_reach.plants = std::max(m_reach.plants, own.plants);
        m_reach.props = std::max(m_reach.props, own.props);
        m_reach.ground = std::max(m_reach.ground, own.ground);
        m_reach.masks.insert(own.masks.begin(), own.masks.end());
    }

    void judge(const Sites& sites, std::span<Verdict> verdicts, std::set<std::string>& faults) const override {
        m_settings->judge(sites, verdicts, faults);
        // The graph sees only the sites that the settings leave.
        std::vector<Verdict*> open(verdicts.size());
        std::vector<Candidate> candidates(verdicts.size());
        std::vector<float> heights(verdicts.size());
        std::vector<Vec3> normals(verdicts.size());
        std::size_t count = 0;
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            open[count] = &verdicts[i];
            candidates[count] = sites.candidates[i];
            heights[count] = sites.heights[i];
            normals[count] = sites.normals[i];
            count += verdicts[i].probability > 0 ? 1 : 0;
        }
        m_program.run({std::span(candidates).first(count), heights, normals, sites.earlier},
                      [&](const Program::Values& values) {
                          for (std::size_t i = 0; i < values.size; ++i) {
                              decide(values, i, *open[values.first + i], faults);
                          }
                      });
    }

    [[nodiscard]] const Reach& reach() const override { return m_reach; }

private:
    void decide(const Program::Values& values, std::size_t site, Verdict& verdict,
                std::set<std::string>& faults) const {
        const float probability = values.at(m_result, site);
        const float variation = values.at(m_result + 1, site);
        const float scale = values.at(m_result + 2, site);
        const float age = values.at(m_result + 3, site);
        if (std::isnan(probability + variation + scale + age)) {
            verdict.probability = 0;
            m_program.addFaults(values, site, faults);
            return;
        }
        verdict = {verdict.probability * probability,
                   variation < 0 ? Verdict::byGroves : roundToInt(variation * std::max(m_lastVariation, 0.0F)),
                   verdict.scale * scale, age};
    }

    std::unique_ptr<LayerRules> m_settings;
    Program m_program;
    std::size_t m_result; // The first of four registers.
    float m_lastVariation;
    Reach m_reach;
};

} // namespace

float mostScaleOf(const ForestLayer& layer) {
    const RuleNode* result = resultOf(layer.rules);
    if (result == nullptr) {
        return 1;
    }
    return linksInto(layer.rules, result->id, "scale").empty() ? settingOf<float>(*result, "scale") : mostRuleScale;
}

std::unique_ptr<LayerRules> rulesOf(const RuleContext& context) {
    const ForestLayer& layer = context.forest.layers[context.layer];
    auto settings = std::make_unique<SettingRules>(context);
    if (const RuleNode* result = resultOf(layer.rules); result != nullptr && layer.isEnabled) {
        return std::make_unique<GraphRules>(context, std::move(settings), result->id);
    }
    return settings;
}

} // namespace coppice
