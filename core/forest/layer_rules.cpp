#include "core/forest/layer_rules.h"

#include "core/terrain/map_noise.h"

namespace coppice {
namespace {

/// The value below which `share` of `mapNoise` lies. A logistic curve fits its spread.
float noiseQuantile(float share) {
    const float held = std::clamp(share, 1e-4F, 1 - 1e-4F);
    return 0.3F * std::log(held / (1 - held));
}

class SettingRules final : public LayerRules {
public:
    SettingRules(const ForestSpec& forest, const ForestLayer& layer, std::uint64_t key, Vec2 size,
                 const CancelToken& cancel)
        : m_layer(layer), m_key(subKey(key, keyOfText("gaps"))), m_size(size),
          m_painted(forest.strokes, layer.name, size, layer.needsPaint ? 0 : 1, cancel),
          m_steepest(layer.slopeHigh >= 90 ? -1 : cosine(radians(layer.slopeHigh))),
          m_flattest(layer.slopeLow <= 0 ? 2 : cosine(radians(layer.slopeLow))), m_gapLevel(noiseQuantile(layer.gaps)) {
    }

    void judge(const Sites& sites, std::span<Verdict> verdicts) const override {
        for (std::size_t i = 0; i < verdicts.size(); ++i) {
            const Vec2 place = sites.candidates[i].place;
            const float flatness = sites.normals[i].y;
            const float below = inside(m_layer.heightHigh - sites.heights[i]);
            float probability = flatness >= m_steepest && flatness <= m_flattest
                                    ? below * inside(sites.heights[i] - m_layer.heightLow) * m_painted.at(place)
                                    : 0;
            probability *= probability > 0 ? outsideGaps(place) * insideBorder(place) : 0;
            if (probability > 0 && m_layer.nearness > 0 &&
                std::ranges::none_of(sites.earlier, [&](const Neighbours& plants) {
                    return plants.hasAnyWithin(place, m_layer.nearness);
                })) {
                probability = 0;
            }
            verdicts[i].probability = probability;
            verdicts[i].scale = lerp(0.4F, 1.0F, below);
        }
    }

    [[nodiscard]] float reach() const override { return m_layer.nearness; }

private:
    /// For a place `depth` metres inside a height limit.
    [[nodiscard]] float inside(float depth) const {
        return depth >= m_layer.heightFade ? 1 : (depth <= 0 ? 0 : depth / m_layer.heightFade);
    }

    [[nodiscard]] float outsideGaps(Vec2 place) const {
        return m_layer.gaps <= 0 ? 1
                                 : smoothStep(-0.07F, 0.07F, mapNoise(m_key, place / m_layer.gapSize).x - m_gapLevel);
    }

    [[nodiscard]] float insideBorder(Vec2 place) const {
        const Vec2 fromEdges = glm::min(place, m_size - place);
        if (std::min(fromEdges.x, fromEdges.y) >= m_layer.border) {
            return 1;
        }
        // The same wandering line for every layer, so that undergrowth ends where the trees do.
        const float depth = 1 - glm::length(glm::max(1.0F - fromEdges / m_layer.border, 0.0F));
        return smoothStep(-0.08F, 0.08F,
                          depth - 0.5F -
                              0.4F * glm::clamp(mapNoise(3, place / (1.2F * m_layer.border)).x, -1.0F, 1.0F));
    }

    const ForestLayer& m_layer;
    std::uint64_t m_key;
    Vec2 m_size;
    PaintedDensity m_painted;
    float m_steepest; // These two are cosines.
    float m_flattest;
    float m_gapLevel;
};

} // namespace

std::unique_ptr<LayerRules> rulesOf(const ForestSpec& forest, const ForestLayer& layer, std::uint64_t key, Vec2 size,
                                    const CancelToken& cancel) {
    return std::make_unique<SettingRules>(forest, layer, key, size, cancel);
}

} // namespace coppice
