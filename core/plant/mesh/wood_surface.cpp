#include "core/plant/mesh/wood_surface.h"

#include "core/base/hot.h"
#include "core/base/random.h"

namespace coppice {
namespace {

constexpr float nudge = 0.08F; // Radians around, and radii along.

Vec2s rotated(const Vec2s& a, const Vec2s& b) {
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

/// One that has not sprouted yet has no length.
float shareOf(float distance, const Branch& branch) {
    return branch.length > 0 ? distance / branch.length : 0;
}

Vec2s aroundOf(const Node& axis, const Vec3& outward) {
    return {glm::dot(outward, axis.side), glm::dot(outward, glm::cross(axis.tangent, axis.side))};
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
    const bool isStem = m_branch.parent == noBranch && !m_branch.clings;
    m_flutes = isStem ? wood.flutes : 0;
    if (!isStem || wood.flare <= 0) {
        return;
    }
    m_flareHeight = std::min(wood.flareHeight * 2 * m_nodes[0].radius, 0.6F * m_branch.length);
    // The stem's lean stands in for its seed, which the skeleton does not keep.
    Random random(subKey(m_branch.place, static_cast<std::uint64_t>(std::abs(m_nodes[1].position.x) * 1e4F)));
    for (int i = 0; i < wood.roots; ++i) {
        const float angle = fullTurn * (static_cast<float>(i) + random.unit() * 0.55F) / static_cast<float>(wood.roots);
        m_roots[i] = {{cosine(angle), sine(angle)}, random.between(0.6F, 1.25F)};
    }
    // Each true root takes the buttress that is nearest to it. What clings comes last.
    std::array<bool, 9> isTaken{};
    for (auto root = skeleton.branches.rbegin(); root != skeleton.branches.rend() && root->clings; ++root) {
        if (root->parent == branch && root->onParent * m_branch.length < m_flareHeight && wood.roots > 0) {
            const Vec3& way = skeleton.nodes[root->firstNode].tangent;
            const Vec3 side = perpendicular(m_nodes[0].side, up);
            const Vec2 toward(unitOr(Vec3(glm::dot(way, side), glm::dot(way, glm::cross(up, side)), 0), Vec3(1, 0, 0)));
            const auto fit = [&](const Root& ridge) {
                return isTaken[&ridge - m_roots.data()] ? -2 : glm::dot(ridge.direction, toward);
            };
            Root& nearest = *std::ranges::max_element(m_roots.begin(), m_roots.begin() + wood.roots, {}, fit);
            nearest.direction = fit(nearest) > 0 ? toward : nearest.direction;
            isTaken[&nearest - m_roots.data()] = true;
        }
    }
}

Node WoodSurface::axisAt(float distance) const {
    Node axis = sampleAxis(m_nodes, shareOf(distance, m_branch));
    if (m_branch.isSprout || clingsFromTheGround()) {
        if (!m_branch.isSprout && distance < 0) { // It comes up out of the soil, even to creep along it.
            axis.tangent = unitOr(axis.tangent + 2.0F * up, up);
            axis.side = perpendicular(axis.side, axis.tangent);
        }
        axis.position += axis.tangent * std::min(distance, 0.0F);
    } else if (m_branch.parent == noBranch && distance < 3 * m_nodes[0].radius) {
        // Level rings at the foot meet the ground all round, however the stem leans.
        axis.tangent = unitOr(lerp(up, axis.tangent, saturate(distance / (3 * m_nodes[0].radius))), up);
        axis.side = perpendicular(axis.side, axis.tangent);
        axis.position.y += std::min(distance, 0.0F);
    }
    return axis;
}

int WoodSurface::sidesAt(float distance, float radius) const {
    const int round = sidesFor(m_wood, radius);
    const int plain = m_flutes > 0 ? std::clamp(std::min(6 * m_wood.fluteCount, 3 * round), round, mostSides) : round;
    if (m_flareHeight <= 0 || distance > 0.8F * m_flareHeight) {
        return plain;
    }
    return std::clamp(std::min(8 * m_wood.roots, 3 * plain), plain, mostSides);
}

bool WoodSurface::isPlain(float distance, float radius) const {
    return (m_flareHeight <= 0 || distance >= m_flareHeight) &&
           (m_wood.lumps + m_flutes <= 0 || radius <= m_lumpyRadius);
}

WoodSurface::Slice WoodSurface::sliceAt(float distance, float radius) const {
    const float place = distance / (3.5F * m_nodes[0].radius);
    const float shown = smoothStep(m_lumpyRadius, 1.4F * m_lumpyRadius, radius);
    return {distance,
            wobble(m_branch.place, place),
            wobble(~m_branch.place, place + 0.5F),
            0.16F * m_wood.lumps * shown,
            0.3F * m_flutes * shown * smoothStep(0.35F, 0.8F, radius / m_nodes[0].radius),
            m_wood.spiral == 0 ? Vec2(1, 0) : onCircle(-3.5F * place * radians(m_wood.spiral))};
}

Floats WoodSurface::relief(const Slice& slice, const Vec2s& around) const {
    // Two, three and five sinews around the stem, each swelling and winding along it at its own pace.
    const Vec2s wound = rotated(around, {slice.winding.x, slice.winding.y});
    const Vec2s twice = rotated(wound, wound);
    const Vec2s thrice = rotated(twice, wound);
    const Floats sinews = dot(slice.first, Vec3s(twice.x, thrice.x, 0.6F)) +
                          dot(slice.second, Vec3s(twice.y, thrice.y, 0.7F * rotated(twice, thrice).x));
    Floats scale = 1.0F + slice.lumpiness * sinews;

    if (slice.fluting > 0) { // Round ribs between narrow grooves, which wander and differ in depth.
        const Floats stray =
            0.9F * twice.y + 0.5F * thrice.x + 0.8F * dot(slice.second, Vec3s(wound.x, wound.y, twice.x));
        Vec2s ribs = onCircle(stray);
        for (int i = 0; i < m_wood.fluteCount; ++i) {
            ribs = rotated(ribs, wound);
        }
        scale += slice.fluting * (sqrt(0.53F + 0.5F * ribs.x) - 0.3F) *
                 (0.85F + 0.3F * dot(slice.first, Vec3s(thrice.y, wound.x, 0.4F)));
    }
    if (m_flareHeight > 0 && slice.distance < m_flareHeight) {
        // It stops widening a little below the ground, or a low flare would spread for metres there.
        const float low = std::min(1 - slice.distance / m_flareHeight, 1.2F);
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

inline WoodSurface::RingPoints WoodSurface::trace(const Node& axis, const Slice& here, const Slice& ahead,
                                                  const Vec2s& around) const {
    const Vec3s across = glm::cross(axis.tangent, axis.side);
    const Vec3s outward = Vec3s(axis.side) * around.x + across * around.y;
    Floats scale = 1;
    Vec3s normal = outward;
    if (ahead.distance > here.distance) {
        scale = relief(here, around);
        const Floats slopeAround = (relief(here, rotated(around, {0.9968F, nudge})) - scale) / nudge;
        const Floats slopeAlong = (relief(ahead, around) - scale) / nudge;
        const Vec3s sideways = across * around.x - Vec3s(axis.side) * around.y;
        normal = normalize(outward - sideways * (slopeAround / scale) - Vec3s(axis.tangent) * slopeAlong);
    }
    return {axis.position + outward * (axis.radius * scale), normal, unitOr(cross(axis.tangent, normal), axis.side)};
}

COPPICE_HOT void WoodSurface::traceRing(const Node& axis, float distance, int sides, Ring& ring) const {
    const bool hasRelief = !isPlain(distance, axis.radius);
    const Slice here = hasRelief ? sliceAt(distance, axis.radius) : Slice();
    const Slice ahead = hasRelief ? sliceAt(distance + nudge * axis.radius, axis.radius) : Slice();
    const std::span<const Vec2> circle = circleSteps(sides);
    for (std::size_t first = 0; first < circle.size(); first += lanes) {
        ring[first / lanes] = trace(axis, here, ahead, LaneItems(circle, first).gather(std::identity()));
    }
}

float WoodSurface::reliefAt(const Node& axis, float distance, const Vec3& outward) const {
    return isPlain(distance, axis.radius) ? 1
                                          : byLane(relief(sliceAt(distance, axis.radius), aroundOf(axis, outward)))[0];
}

WoodSurface::Point WoodSurface::pointAt(const Node& axis, float distance, const Vec3& outward) const {
    if (isPlain(distance, axis.radius)) {
        return {axis.position + outward * axis.radius, outward};
    }
    const RingPoints points = trace(axis, sliceAt(distance, axis.radius),
                                    sliceAt(distance + nudge * axis.radius, axis.radius), aroundOf(axis, outward));
    return {Vec3ByLane(points.position)[0], Vec3ByLane(points.normal)[0]};
}

float WoodSurface::meanRadiusAt(float distance) const {
    const Node axis = axisAt(distance);
    float sum = 0;
    for (const Vec2 turn : circleSteps(mostSides).subspan(1)) {
        sum += reliefAt(axis, distance, turnedAbout(axis.tangent, axis.side, turn));
    }
    return axis.radius * sum / mostSides;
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
    const float reach = shareOf(range, m_branch);
    Nearest best{-never, along, up, 0};
    for (std::size_t i = segmentAt(along - reach); i <= segmentAt(along + reach); ++i) {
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
