#include "core/plant/grow/support.h"

#include "core/plant/mesh/collar.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

struct Bark {
    Node axis;
    Vec3 normal;
};

/// About how far along two barks their weld reaches from the crease.
float saddleBetween(const WoodSpec& wood, const Bark& one, const Bark& other) {
    const auto& [limb, parent] = one.axis.radius < other.axis.radius ? std::tie(one, other) : std::tie(other, one);
    const float cosine = glm::dot(limb.axis.tangent, parent.axis.tangent);
    const Vec2 sweeps = weldSweeps(wood, limb.axis.radius, parent.axis.radius, cosine);
    const float toward = glm::dot(limb.normal, perpendicular(parent.axis.tangent, limb.axis.tangent));
    return 1.2F * weldMargin(wood, limb.axis.radius, parent.axis.radius) +
           square(toward) * (toward > 0 ? sweeps.x : sweeps.y);
}

} // namespace

Support::Support(const PlantSpec& plant, const Skeleton& host, const Solids& obstacles)
    : m_obstacles(&obstacles), m_surfaces(std::make_shared<std::vector<WoodSurface>>()) {
    constexpr std::size_t mostBranches = 150;
    const auto radiusOf = [&](std::uint32_t index) { return host.nodes[host.branches[index].firstNode].radius; };
    std::vector<std::uint32_t> stoutest;
    for (std::uint32_t index = 0; index < host.branches.size(); ++index) {
        if (const Branch& branch = host.branches[index];
            !branch.clings && plant.parts[branch.part].skin == Skin::Wood) {
            stoutest.push_back(index);
        }
    }
    std::ranges::stable_sort(stoutest, std::greater(), radiusOf);
    stoutest.resize(std::min(stoutest.size(), mostBranches));
    m_surfaces->reserve(stoutest.size());
    for (const std::uint32_t index : stoutest) {
        const Branch& branch = host.branches[index];
        const std::span<const Node> nodes = host.nodesOf(branch);
        const WoodSurface& surface = m_surfaces->emplace_back(plant.wood, host, index);
        const float step = branch.length / static_cast<float>(nodes.size() - 1);
        const float parentRadius = branch.parent == noBranch
                                       ? 0
                                       : sampleAxis(host.nodesOf(host.branches[branch.parent]), branch.onParent).radius;
        const float collar = 1.5F * parentRadius;
        const bool isStout = radiusOf(index) > plant.wood.welds * radiusOf(stoutest[0]);
        const auto swellingAt = [&](float distance) {
            return isStout ? collarSwelling(plant.wood, radiusOf(index), parentRadius, distance - collar) : 0;
        };
        for (std::size_t i = 0; i + 1 < nodes.size() && nodes[i].radius > 0.04F * radiusOf(stoutest[0]); ++i) {
            const float start = step * static_cast<float>(i);
            const float widest =
                1.6F + swellingAt(start) + (start < surface.flareHeight() ? 1.5F * plant.wood.flare : 0);
            m_segments.push_back({&surface, index, isStout, &nodes[i], start, step,
                                  Vec2(swellingAt(start), swellingAt(start + step)),
                                  lerp(nodes[i].position, nodes[i + 1].position, 0.5F),
                                  0.55F * step + widest * std::max(nodes[i].radius, nodes[i + 1].radius)});
        }
    }
}

Support Support::around(const Vec3& centre, float reach) const {
    Support near(*m_obstacles);
    near.m_surfaces = m_surfaces;
    std::ranges::copy_if(m_segments, std::back_inserter(near.m_segments), [&](const Segment& segment) {
        return glm::dot(segment.middle - centre, segment.middle - centre) < square(reach + segment.reach);
    });
    return near;
}

Support::Contact Support::nearest(const Vec3& point) const {
    Contact best;
    // Relief is costly, so only the segments that are nearest without it are measured with it.
    std::array<std::pair<float, const Segment*>, 3> closest;
    closest.fill({never, nullptr});
    const auto shareOn = [&](const Segment& segment) {
        const Vec3 along = segment.from[1].position - segment.from[0].position;
        return saturate(glm::dot(point - segment.from[0].position, along) / (glm::dot(along, along) + 1e-12F));
    };
    for (const Segment& segment : m_segments) {
        if (glm::dot(point - segment.middle, point - segment.middle) >
            square(std::max(closest[0].first, 0.0F) + segment.reach)) {
            continue;
        }
        const float share = shareOn(segment);
        const float distance = glm::distance(point, lerp(segment.from[0].position, segment.from[1].position, share)) -
                               lerp(segment.from[0].radius, segment.from[1].radius, share);
        auto* slot = std::ranges::find_if(closest, [&](const auto& other) {
            return other.second == nullptr || other.second->surface == segment.surface;
        });
        slot = slot == closest.end() ? &closest.back() : slot;
        if (distance < slot->first) {
            *slot = {distance, &segment};
            std::ranges::sort(closest, {}, [](const auto& each) { return each.first; });
        }
    }
    Node bestAxis{};
    for (const auto& [plain, segment] : closest) {
        if (segment == nullptr) {
            break;
        }
        const float distance = segment->start + segment->length * shareOn(*segment);
        const Node axis = segment->surface->axisAt(distance);
        const Vec3 away = unitOr(point - axis.position, axis.side);
        const Vec3 outward = perpendicular(away, axis.tangent);
        const WoodSurface::Point bark = segment->surface->pointAt(axis, distance, outward);
        const float swelling = lerp(segment->swelling.x, segment->swelling.y, shareOn(*segment));
        const Vec3 normal = unitOr(away + bark.normal - outward, away);
        const float gap =
            (glm::distance(point, axis.position) - glm::distance(bark.position, axis.position) * (1 + swelling)) *
            std::max(glm::dot(normal, away), 0.3F);
        if (best.distance == never) {
            best = {gap, normal, axis.tangent, segment->branch};
            bestAxis = axis;
            continue;
        }
        // A weld fills the crease between two barks.
        const float saddle = (segment->isWelded && closest[0].second->isWelded
                                  ? saddleBetween(segment->surface->wood(), {axis, normal}, {bestAxis, best.normal})
                                  : 0) +
                             1e-6F;
        const float lead = std::clamp((best.distance - gap) / saddle, -1.0F, 1.0F);
        const float filled =
            0.25F * saddle * square(1 - std::abs(lead)) * saturate(2.5F * (1 - glm::dot(normal, best.normal)));
        bestAxis = lead > 0 ? axis : bestAxis;
        best = {std::min(gap, best.distance) - filled, unitOr(lerp(best.normal, normal, 0.5F + 0.5F * lead), normal),
                bestAxis.tangent, lead > 0 ? segment->branch : best.branch};
    }
    if (const auto [solid, least] = m_obstacles->nearest(point); solid != nullptr && least < best.distance) {
        const Vec3 slope = solid->slope(point);
        const Contact own{least / std::clamp(glm::length(slope), 0.1F, 2.0F), unitOr(slope, up)};
        best = own.distance < best.distance ? own : best;
    }
    return best;
}

} // namespace coppice
