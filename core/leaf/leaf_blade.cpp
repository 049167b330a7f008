#include "core/leaf/leaf_blade.h"

namespace coppice {
namespace {

constexpr int outlineSteps = 320;
constexpr int veinSteps = 8;

/// One side of the blade. The two are a little out of step, as on a real leaf.
class Margin {
public:
    Margin(const LeafSpec& leaf, float side)
        : m_leaf(leaf), m_side(side), m_shift(0.5F + 0.14F * side),
          m_sweep(cosine(radians(leaf.veinAngle)) / sine(radians(leaf.veinAngle))) {}

    [[nodiscard]] Vec2 pointAt(float t) const {
        float cut = 0;
        if (m_leaf.lobes > 0) {
            const float bay = 0.5F + 0.5F * cosine(fullTurn * (t * lobePeriods() - m_shift + 0.5F));
            cut = m_leaf.lobeDepth * bay * bay * smoothStep(1, 0.9F, t);
        }
        if (m_leaf.teeth > 0) {
            const float place = t * static_cast<float>(m_leaf.teeth) + m_shift;
            cut = lerp(cut, 1.0F, m_leaf.toothDepth * (1 - place + std::floor(place)) * smoothStep(0.05F, 0.25F, t));
        }
        // Cuts run back along the veins, which makes lobes and teeth point toward the tip.
        const float whole = halfWidthAt(t);
        return {m_side * whole * (1 - cut), std::max(t - whole * cut * m_sweep * 0.7F, 0.0F)};
    }

    void addVeins(std::vector<LeafBlade::Vein>& veins) const {
        const int count = m_leaf.lobes > 0 ? m_leaf.lobes : m_leaf.veins;
        for (int i = 0; i < count; ++i) {
            const float place = static_cast<float>(i) + m_shift;
            const float t =
                m_leaf.lobes > 0 ? place / lobePeriods() : lerp(0.12F, 0.92F, place / static_cast<float>(count));
            const Vec2 end(0.92F * pointAt(t).x, t);
            const Vec2 start(0, std::max(t - std::abs(end.x) * m_sweep, 0.15F * t));
            LeafBlade::Vein& vein = veins.emplace_back(LeafBlade::Vein{{}, 0.013F});
            for (int step = 0; step <= veinSteps; ++step) {
                const float share = static_cast<float>(step) / veinSteps;
                vein.points.emplace_back(end.x * share, lerp(start.y, end.y, lerp(share, share * share, 0.25F)));
            }
        }
    }

private:
    [[nodiscard]] float lobePeriods() const { return static_cast<float>(m_leaf.lobes) + 0.55F; }
    [[nodiscard]] float halfWidthAt(float t) const { return m_leaf.profile(t) * m_leaf.width / 2; }

    const LeafSpec& m_leaf;
    float m_side;
    float m_shift;
    float m_sweep;
};

} // namespace

LeafBlade shapeLeafBlade(const LeafSpec& leaf) {
    LeafBlade blade;
    LeafBlade::Vein& midrib = blade.veins.emplace_back(LeafBlade::Vein{{}, std::min(0.028F, 0.25F * leaf.width)});
    for (int step = 0; step <= veinSteps; ++step) {
        midrib.points.emplace_back(0, lerp(-leaf.stalk, 0.96F, static_cast<float>(step) / veinSteps));
    }
    for (const float side : {1.0F, -1.0F}) {
        const Margin margin(leaf, side);
        for (int step = 0; step <= outlineSteps; ++step) {
            const float t = static_cast<float>(step) / outlineSteps;
            blade.outline.push_back(margin.pointAt(side > 0 ? t : 1 - t));
        }
        margin.addVeins(blade.veins);
    }
    return blade;
}

} // namespace coppice
