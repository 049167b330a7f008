#include "core/plant/leaf/margins.h"

#include "core/base/random.h"
#include "core/plant/leaf/curve_fit.h"
#include "core/plant/leaf/mask.h"

namespace coppice {
namespace {

struct EdgePoint {
    Vec2 position;
    Vec2 inward;
    Vec2 forward; ///< Along the edge, toward the tip.
    float share;  ///< From 0 at the stalk to 1 at the tip.
    float length; ///< Of this whole side.
    float room;   ///< The way across the blade from here.
    float side;   ///< 1 or -1.
};

using Carver = std::function<Vec2(const EdgePoint&)>;

/// 0 on a drawn stalk, 1 on the blade.
float bladeness(Vec2 point, float room) {
    return point.y > 0.45F ? 1 : smoothStep(0.03F, 0.08F, room);
}

void carveSide(const Ring& ring, std::pair<std::size_t, std::size_t> ends, float side, const DepthField& field,
               const Carver& carve, Ring& carved) {
    const std::size_t count = ring.size();
    const auto stepped = [&](std::size_t index, float way, std::size_t steps) {
        return (index + (way > 0 ? steps : count - steps % count)) % count;
    };
    std::vector<std::pair<std::size_t, EdgePoint>> points;
    float passed = 0;
    for (std::size_t i = ends.first; i != ends.second; i = stepped(i, side, 1)) {
        const Vec2 forward = unitOr(ring[stepped(i, side, 2)] - ring[stepped(i, -side, 2)], Vec2(0, 1));
        const Vec2 inward = Vec2(-forward.y, forward.x) * side;
        const float room = field.reach(ring[i], inward, field.pixelSize());
        points.push_back({i, {ring[i], inward, forward, passed, 0, room, side}});
        passed += glm::distance(ring[i], ring[stepped(i, side, 1)]) * bladeness(ring[i], room);
    }
    for (auto& [index, point] : points) {
        point.length = passed + 1e-6F;
        point.share /= point.length;
        carved[index] = lerp(point.position, carve(point), bladeness(point.position, point.room));
    }
}

LeafRegion carveEdges(const LeafRegion& blade, float spacing, const Carver& carve) {
    const std::vector<Ring> rings = ringsOf(blade);
    const DepthField field(rings, 160);
    std::vector<Layer> layers;
    for (const Ring& coarse : rings) {
        const float area = signedArea(coarse);
        if (area < 0.1F * signedArea(rings.front())) {
            layers.push_back({coarse, area < 0});
            continue;
        }
        const Ring ring = densified(coarse, spacing * std::max(glm::length(boundsOf({coarse}).size()), 1.0F));
        const auto nearest = [&](Vec2 marker) {
            return static_cast<std::size_t>(
                std::ranges::min_element(ring, {}, [&](Vec2 p) { return glm::distance(p, marker); }) - ring.begin());
        };
        Ring carved = ring;
        for (const float side : {1.0F, -1.0F}) {
            carveSide(ring, {nearest({0, 0}), nearest({0, 1})}, side, field, carve, carved);
        }
        layers.push_back({carved, false});
    }
    return overlay(layers);
}

/// Counts periods along a side. The two sides are a little out of step, as on a real leaf.
float phaseAt(const EdgePoint& point, float periods, std::uint64_t key) {
    const float drift = wobble(key + (point.side > 0 ? 1 : 0), point.share * periods * 0.6F).x;
    return point.share * periods + 0.2F * drift * smoothStep(1, 0.85F, point.share);
}

} // namespace

LeafRegion withLobes(const LeafRegion& blade, const LeafSpec& leaf, std::uint64_t key) {
    if (leaf.lobes == 0 || leaf.lobeDepth <= 0 || blade.empty()) {
        return blade;
    }
    const float sweep = 0.7F * cosine(radians(leaf.veinAngle)) / sine(radians(leaf.veinAngle));
    return carveEdges(blade, 0.004F, [&](const EdgePoint& point) {
        // The last half period is the lobe at the tip.
        const float bay = 0.5F + 0.5F * cosine(fullTurn * phaseAt(point, static_cast<float>(leaf.lobes) + 0.5F, key));
        // Cuts run back along the veins, which makes the lobes point toward the tip.
        const Vec2 onMidrib(0, std::max(point.position.y - std::abs(point.position.x) * sweep,
                                        0.5F * std::max(point.position.y, 0.0F)));
        return lerp(point.position, onMidrib, leaf.lobeDepth * bay * bay);
    });
}

LeafRegion withTeethAndWaves(const LeafRegion& blade, const LeafSpec& leaf, std::uint64_t key) {
    if (((leaf.teeth == 0 || leaf.toothDepth <= 0) && leaf.waviness <= 0) || blade.empty()) {
        return blade;
    }
    const auto teeth = static_cast<float>(leaf.teeth);
    const auto waves = static_cast<float>(leaf.waves);
    return carveEdges(blade, std::min(0.1F / std::max(teeth, 1.0F), 0.005F), [&](const EdgePoint& point) {
        const float fade = smoothStep(0, 0.15F, point.share) * smoothStep(1, 0.97F, point.share);
        float cut = leaf.waviness * 0.16F * point.length / (waves + 3) * sine(fullTurn * phaseAt(point, waves, ~key));
        float lean = 0;
        if (leaf.teeth > 0) {
            const float phase = phaseAt(point, teeth, key);
            const float place = phase - std::floor(phase);
            const float saw = place < 0.75F ? 1 - place / 0.75F : (place - 0.75F) / 0.25F;
            const float notch =
                lerp(1 - sine(pi * place), saw, leaf.toothPoint) * leaf.toothDepth * 0.7F * point.length / (teeth + 4);
            cut += notch;
            lean = notch * 0.5F * leaf.toothPoint;
        }
        const float allowed = std::min(0.25F * point.room / (std::abs(cut) + 1e-6F), 1.0F) * fade;
        return point.position + (point.inward * cut - point.forward * lean) * allowed;
    });
}

} // namespace coppice
