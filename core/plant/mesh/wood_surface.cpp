#include "core/plant/mesh/wood_surface.h"

#include "core/base/hot.h"
#include "core/base/random.h"

namespace coppice {
namespace {

Vec2s rotated(const Vec2s& a, const Vec2s& b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

} // namespace

std::span<const Vec2> circleSteps(int sides) {
    static const auto circles = [] {
        std::array<std::vector<Vec2>, mostSides + 1> all;
        for (int count = 3; count <= mostSides; ++count) {
            for (int i = 0; i <= count; ++i) {
                const float angle = fullTurn * static_cast<float>(i % count) / static_cast<float>(count);
                all[count].push_back(glm::normalize(Vec2(cosine(angle), sine(angle))));
            }
        }
        return all;
    }();
    return circles[sides];
}

WoodSurface::WoodSurface(const WoodSpec& wood, const Skeleton& skeleton, std::uint32_t branch)
    : m_wood(wood), m_branch(skeleton.branches[branch]), m_nodes(skeleton.nodesOf(m_branch)),
      m_lumpyRadius(square((m_branch.parent == noBranch ? 3.0F : 6.0F) / (wood.detail * sidesPerRootMetre))) {
    if (m_branch.parent != noBranch || wood.flare <= 0) {
        return;
    }
    m_flareHeight = std::min(wood.flareHeight * 2 * m_nodes[0].radius, 0.6F * m_branch.length);
    // The stem's lean stands in for its seed, which the skeleton does not keep.
    Random random(subKey(m_branch.place, static_cast<std::uint64_t>(std::abs(m_nodes[1].position.x) * 1e4F)));
    for (int i = 0; i < wood.roots; ++i) {
        const float angle = fullTurn * (static_cast<float>(i) + random.unit() * 0.55F) / static_cast<float>(wood.roots);
        m_roots[i] = {{cosine(angle), sine(angle)}, random.between(0.6F, 1.25F)};
    }
}

Node WoodSurface::axisAt(float distance) const {
    Node axis = sampleAxis(m_nodes, distance / m_branch.length);
    if (m_branch.parent == noBranch && distance < 3 * m_nodes[0].radius) {
        // Level rings at the foot meet the ground all round, however the stem leans.
        axis.tangent = unitOr(lerp(up, axis.tangent, saturate(distance / (3 * m_nodes[0].radius))), up);
        axis.side = perpendicular(axis.side, axis.tangent);
        axis.position.y += std::min(distance, 0.0F);
    }
    return axis;
}

int WoodSurface::sidesAt(float distance, float radius) const {
    const int plain = sidesFor(m_wood, radius);
    if (m_flareHeight <= 0 || distance > 0.8F * m_flareHeight) {
        return plain;
    }
    return std::clamp(std::min(8 * m_wood.roots, 3 * plain), plain, mostSides);
}

bool WoodSurface::isPlain(float distance, float radius) const {
    return (m_flareHeight <= 0 || distance >= m_flareHeight) && (m_wood.lumps <= 0 || radius <= m_lumpyRadius);
}

WoodSurface::Slice WoodSurface::sliceAt(float distance, float radius) const {
    const float place = distance / (3.5F * m_nodes[0].radius);
    return {distance, wobble(m_branch.place, place), wobble(~m_branch.place, place + 0.5F),
            0.16F * m_wood.lumps * smoothStep(m_lumpyRadius, 1.4F * m_lumpyRadius, radius)};
}

Floats WoodSurface::relief(const Slice& slice, const Vec2s& around) const {
    // Two, three and five sinews around the stem, each swelling and winding along it at its own pace.
    const Vec2s twice = rotated(around, around);
    const Vec2s thrice = rotated(twice, around);
    const Floats sinews = dot(slice.first, Vec3s(twice.x, thrice.x, 0.6F)) +
                          dot(slice.second, Vec3s(twice.y, thrice.y, 0.7F * rotated(twice, thrice).x));
    Floats scale = 1.0F + slice.lumpiness * sinews;

    if (m_flareHeight > 0 && slice.distance < m_flareHeight) {
        const float low = 1 - slice.distance / m_flareHeight;
        Floats ridge = m_wood.roots == 0 ? 0.5F : 0;
        const float narrowness = square(static_cast<float>(m_wood.roots)) * 0.42F;
        for (const Root& root : std::span(m_roots).first(static_cast<std::size_t>(m_wood.roots))) {
            const Floats alignment = root.direction.x * around.x + root.direction.y * around.y;
            ridge += root.size * smoothStep(1, 0, narrowness * (1.0F - alignment));
        }
        scale += m_wood.flare * low * low * (0.18F + ridge * (0.42F + 0.55F * low * low));
    }
    return scale;
}

COPPICE_HOT void WoodSurface::traceRing(const Node& axis, float distance, int sides, Ring& ring) const {
    constexpr float nudge = 0.08F; // Radians around, and radii along.
    const bool hasRelief = !isPlain(distance, axis.radius);
    const Slice here = hasRelief ? sliceAt(distance, axis.radius) : Slice();
    const Slice ahead = hasRelief ? sliceAt(distance + nudge * axis.radius, axis.radius) : Slice();
    const Vec3s across = glm::cross(axis.tangent, axis.side);
    const std::span<const Vec2> circle = circleSteps(sides);
    for (std::size_t first = 0; first < circle.size(); first += lanes) {
        const Vec2s around = LaneItems(circle, first).gather(std::identity());
        const Vec3s outward = Vec3s(axis.side) * around.x + across * around.y;
        Floats scale = 1;
        Vec3s normal = outward;
        if (hasRelief) {
            scale = relief(here, around);
            const Floats slopeAround = (relief(here, rotated(around, {0.9968F, nudge})) - scale) / nudge;
            const Floats slopeAlong = (relief(ahead, around) - scale) / nudge;
            const Vec3s sideways = across * around.x - Vec3s(axis.side) * around.y;
            normal = normalize(outward - sideways * (slopeAround / scale) - Vec3s(axis.tangent) * slopeAlong);
        }
        ring[first / lanes] = {axis.position + outward * (axis.radius * scale), normal,
                               unitOr(cross(axis.tangent, normal), axis.side)};
    }
}

COPPICE_HOT Truths WoodSurface::areSunk(const Vec3s& points, float along, Floats range, float share) const {
    const auto segments = static_cast<float>(m_nodes.size() - 1);
    const Floats from = to_float(to_int(atMost(saturate(along - range / m_branch.length) * segments, segments - 1)));
    const Floats to = atMost(saturate(along + range / m_branch.length) * segments, segments - 1);
    Floats deepest = -never;
    Floats radiusThere = 0;
    for (auto i = static_cast<std::size_t>(std::ranges::min(byLane(from))); any(Floats(static_cast<float>(i)) <= to);
         ++i) {
        const Vec3 segment = m_nodes[i + 1].position - m_nodes[i].position;
        const Vec3s offset = points - m_nodes[i].position;
        const Floats t = saturate(dot(offset, segment) / (glm::dot(segment, segment) + 1e-12F));
        const Floats radius = lerp(m_nodes[i].radius, m_nodes[i + 1].radius, t);
        const Floats depth = radius - length(offset - Vec3s(segment) * t);
        const Floats number = static_cast<float>(i);
        const Truths isBest = (depth > deepest) & (number >= from) & (number <= to);
        deepest = select(isBest, depth, deepest);
        radiusThere = select(isBest, radius, radiusThere);
    }
    return deepest > share * radiusThere;
}

COPPICE_HOT WoodSurface::Nearest WoodSurface::nearest(const Vec3& point, float along, float range) const {
    const auto segments = static_cast<float>(m_nodes.size() - 1);
    const auto segmentAt = [&](float share) {
        return static_cast<std::size_t>(std::min(saturate(share) * segments, segments - 1));
    };
    Nearest best{-never, along, up, 0};
    for (std::size_t i = segmentAt(along - range / m_branch.length); i <= segmentAt(along + range / m_branch.length);
         ++i) {
        const Vec3 segment = m_nodes[i + 1].position - m_nodes[i].position;
        const float t =
            saturate(glm::dot(point - m_nodes[i].position, segment) / (glm::dot(segment, segment) + 1e-12F));
        const Vec3 offset = point - m_nodes[i].position - segment * t;
        const float radius = lerp(m_nodes[i].radius, m_nodes[i + 1].radius, t);
        const float depth = radius - glm::length(offset);
        if (depth > best.depth) {
            best = {depth, (static_cast<float>(i) + t) / segments, offset, radius};
        }
    }
    best.normal = unitOr(best.normal, up);
    return best;
}

} // namespace coppice
