#include "core/plant/leaf/blade_surface.h"

#include "core/base/formula.h"

namespace coppice {
namespace {

Vec3 bent(const LeafSpec& leaf, Vec2 flat, float raised) {
    const float along = std::max(flat.y, 0.0F);
    const float ripple = leaf.waviness * 0.5F * std::min(square(flat.x), 0.1F) *
                         sine(fullTurn * flat.y * static_cast<float>(leaf.waves) + (flat.x > 0 ? 1.0F : 0.0F));
    const Vec2 fold = onCircle(radians(leaf.fold));
    const Vec2 section(flat.x * fold.x, std::abs(flat.x) * fold.y + raised + ripple);
    const Vec2 twist = onCircle(radians(leaf.twist) * along);
    const Vec2 turned(section.x * twist.x - section.y * twist.y, section.x * twist.y + section.y * twist.x);
    // The midrib is an arc. Its chord, at half the angle, stays exact as the arc straightens.
    const float half = radians(leaf.curl) * along / 2;
    const Vec2 chord = onCircle(half) * (std::abs(half) < 0.05F ? along : along * sine(half) / half);
    const Vec2 heading = onCircle(2 * half);
    return {turned.x, leaf.stalk + flat.y - along + chord.x + turned.y * heading.y, turned.y * heading.x - chord.y};
}

} // namespace

std::vector<SurfacePoint> bendLeaf(const LeafSpec& leaf, std::span<const Vec2> points) {
    constexpr float nudge = 0.004F;
    constexpr std::array<Vec2, 5> probes{{{0, 0}, {nudge, 0}, {-nudge, 0}, {0, nudge}, {0, -nudge}}};
    std::vector<Vec2> probed;
    probed.reserve(points.size() * probes.size());
    for (const Vec2 point : points) {
        for (const Vec2 probe : probes) {
            probed.push_back(point + probe);
        }
    }
    // Formulas are checked when they are typed or read. The stalk's end stays on the twig, whatever they say.
    probed.emplace_back(0);
    const Result<std::vector<float>> heights = evaluateFormula(leaf.formula, probed);
    const auto at = [&](std::size_t i) {
        const float onBlade = smoothStep(-std::max(leaf.stalk, 1e-3F), 0, probed[i].y + std::abs(probed[i].x));
        return bent(leaf, probed[i], heights ? ((*heights)[i] - heights->back()) * onBlade : 0);
    };
    std::vector<SurfacePoint> surface;
    surface.reserve(points.size());
    for (std::size_t i = 0; i + 1 < probed.size(); i += probes.size()) {
        surface.push_back(
            {at(i), unitOr(glm::cross(at(i + 1) - at(i + 2), at(i + 3) - at(i + 4)) / square(nudge), Vec3(0, 0, 1))});
    }
    return surface;
}

LeafSpec pressedFlat(LeafSpec leaf) {
    leaf.fold = leaf.curl = leaf.twist = 0;
    leaf.formula.clear();
    return leaf;
}

} // namespace coppice
