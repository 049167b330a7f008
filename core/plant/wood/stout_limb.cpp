#include "core/plant/wood/stout_limb.h"

#include "core/plant/mesh/wood_mesher.h"

#include "core/plant/mesh/collar.h"
#include <map>

namespace coppice {
namespace {

/// A plant whose trunk has fewer is too plain, or too slight, for its forks to be seen.
constexpr int leastSidesOfTrunk = 5;
constexpr std::size_t mostThinWelds = 8;

Vec2 seamIn(const Node& axis, const Vec3& direction) {
    const Vec3 way = perpendicular(direction, axis.tangent);
    return {glm::dot(way, axis.side), glm::dot(way, glm::cross(axis.tangent, axis.side))};
}

const Node& baseOf(const Skeleton& skeleton, std::uint32_t branch) {
    return skeleton.nodes[skeleton.branches[branch].firstNode];
}

/// A vine on a tree is no part of its wood. Vines grow last, so one comes first only in a plant that has no other stem.
bool isOwnWood(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t index) {
    const auto isVine = [&](const Branch& branch) { return plant.parts[branch.part].style == PathStyle::Vine; };
    return !isVine(skeleton.branches[index]) || isVine(skeleton.branches[0]);
}

bool isWithinReach(const WoodSpec& wood, const Vec3& position) {
    return position.y < 2 * wood.detailHeight;
}

/// Whether one ring at this node would show as a mitre from the ground.
bool isElbow(const WoodSpec& wood, std::span<const Node> nodes, std::size_t node) {
    constexpr float cosineOf20Degrees = 0.94F;
    const Vec3& position = nodes[node].position;
    return position.y < 3 * wood.detailHeight && nodes[node].radius > 0.05F * wood.barkSize &&
           glm::dot(unitOr(position - nodes[node - 1].position, up), unitOr(nodes[node + 1].position - position, up)) <
               cosineOf20Degrees;
}

/// If any limb counts, so do a few of half the thickness where a tube would show: within the player's reach, and on a
/// fork's saddle.
std::vector<std::uint32_t> stoutBranches(const PlantSpec& plant, const Skeleton& skeleton,
                                         std::span<const std::uint8_t> isShown) {
    float trunk = 0;
    for (std::uint32_t index = 0; index < isShown.size(); ++index) {
        if (isShown[index] != 0 && skeleton.branches[index].parent == noBranch) {
            trunk = std::max(trunk, baseOf(skeleton, index).radius);
        }
    }
    const float least = plant.wood.welds * trunk * 0.999F;
    std::vector<std::uint32_t> stout;
    std::vector<std::uint32_t> thin;
    for (std::uint32_t index = 0; index < isShown.size() && sidesFor(plant.wood, trunk) >= leastSidesOfTrunk; ++index) {
        const Branch& branch = skeleton.branches[index];
        const float shortest = endsInCut(plant, branch) ? 0.5F : 1.5F;
        if (const float radius = baseOf(skeleton, index).radius; isShown[index] != 0 && radius > least / 2 &&
                                                                 branch.length > shortest * radius &&
                                                                 isOwnWood(plant, skeleton, index)) {
            (radius > least ? stout : thin).push_back(index);
        }
    }
    if (std::ranges::all_of(stout, [&](std::uint32_t index) { return skeleton.branches[index].parent == noBranch; })) {
        return stout;
    }
    std::erase_if(thin, [&](std::uint32_t index) {
        const std::uint32_t parent = skeleton.branches[index].parent;
        const Vec3& base = baseOf(skeleton, index).position;
        const auto isOnSaddleOf = [&](std::uint32_t limb) {
            return skeleton.branches[limb].parent != noBranch &&
                   glm::distance(baseOf(skeleton, limb).position, base) < 5 * baseOf(skeleton, limb).radius;
        };
        return !std::ranges::binary_search(stout, parent) ||
               !(isWithinReach(plant.wood, base) || std::ranges::any_of(stout, isOnSaddleOf));
    });
    std::ranges::stable_sort(thin, std::greater(), [&](std::uint32_t index) { return baseOf(skeleton, index).radius; });
    std::copy_n(thin.begin(), std::min(thin.size(), mostThinWelds), std::back_inserter(stout));
    return stout;
}

} // namespace

WoodShade::WoodShade(const Mesh& tubes, std::span<const std::uint8_t> isWanted) : m_samples(isWanted.size()) {
    for (const Vertex& vertex : tubes.vertices) {
        if (isWanted[vertex.branch] != 0) {
            if (std::vector<const Vertex*>& own = m_samples[vertex.branch];
                own.empty() || vertex.along > own.back()->along) {
                own.push_back(&vertex);
            }
        }
    }
}

void WoodShade::applyTo(WeldedMesh::Point& point) const {
    const std::vector<const Vertex*>& own = m_samples[point.branch];
    const auto next = std::ranges::lower_bound(own.begin(), own.end() - 1, point.along, {}, &Vertex::along);
    const Vertex& from = next == own.begin() ? **next : **std::prev(next);
    const float share = saturate((point.along - from.along) / std::max((*next)->along - from.along, 1e-6F));
    point.tint = Vec3(lerp(fromByte(from.tint[0]), fromByte((*next)->tint[0]), share));
    point.sky = lerp(fromByte(from.sky), fromByte((*next)->sky), share);
}

StoutLimb::StoutLimb(const PlantSpec& plant, const Skeleton& skeleton, const WoodShade& shade,
                     std::span<const std::uint32_t> branches)
    : m_plant(plant), m_skeleton(skeleton), m_shade(shade),
      m_radius(skeleton.nodes[skeleton.branches[branches[0]].firstNode].radius) {
    for (const std::uint32_t index : branches) {
        Stretch next{WoodSurface(plant.wood, skeleton, index), index, m_stretches.empty() ? 0 : length(),
                     skeleton.branches[index].length};
        if (!m_stretches.empty()) {
            const Stretch& last = m_stretches.back();
            next.blend =
                std::min({1.6F * last.surface.axisAt(last.length).radius, 0.4F * last.length, 0.4F * next.length});
        }
        m_stretches.push_back(next);
    }
    setSeam(0, m_stretches[0].surface.axisAt(0).side);
}

void StoutLimb::setSeam(float distance, const Vec3& direction) {
    m_stretches[0].seam = seamIn(m_stretches[0].surface.axisAt(distance), direction);
    for (std::size_t i = 1; i < m_stretches.size(); ++i) {
        const Node end = m_stretches[i - 1].surface.axisAt(m_stretches[i - 1].length);
        m_stretches[i].seam =
            seamIn(m_stretches[i].surface.axisAt(0), turnedAbout(end.tangent, end.side, m_stretches[i - 1].seam));
    }
}

void StoutLimb::setCollar(float exit, float parentRadius) {
    m_exit = exit;
    m_parentRadius = parentRadius;
}

float StoutLimb::swellingAt(float distance) const {
    return 1 + collarSwelling(m_plant.wood, m_radius, m_parentRadius, distance - m_exit);
}

float StoutLimb::distanceOf(std::uint32_t branch, float along) const {
    const Stretch& own = *std::ranges::find(m_stretches, branch, &Stretch::branch);
    return own.start + along * own.length;
}

StoutLimb::Place StoutLimb::placeAt(float distance) const {
    const Stretch& own = *std::ranges::find_if(m_stretches.begin(), m_stretches.end() - 1, [&](const Stretch& each) {
        return distance <= each.start + each.length;
    });
    Node axis = own.surface.axisAt(distance - own.start);
    axis.position += axis.tangent * std::clamp(distance - own.start - own.length, 0.0F, m_beyond);
    axis.radius = std::max(axis.radius * swellingAt(distance), 1e-4F); // A growing tip has none.
    return {axis, turnedAbout(axis.tangent, axis.side, own.seam), own.branch, distance - own.start, &own.surface};
}

WeldedMesh::Point StoutLimb::plainPointAt(float distance, Vec2 around) const {
    const auto [axis, seam, branch, own, surface] = placeAt(distance);
    const WoodSurface::Point bark = surface->pointAt(axis, own, turnedAbout(axis.tangent, seam, around));
    WeldedMesh::Point point{
        bark.position, bark.normal, axis.position, branch, saturate(own / m_skeleton.branches[branch].length),
        axis.tangent};
    m_shade.applyTo(point);
    return point;
}

WeldedMesh::Point StoutLimb::pointAt(float distance, Vec2 around) const {
    WeldedMesh::Point point = plainPointAt(distance, around);
    for (const Stretch& stretch : m_stretches) {
        if (std::abs(distance - stretch.start) < stretch.blend) {
            const WeldedMesh::Point from = plainPointAt(stretch.start - stretch.blend, around);
            const WeldedMesh::Point to = plainPointAt(stretch.start + stretch.blend, around);
            const float share = 0.5F + 0.5F * (distance - stretch.start) / stretch.blend;
            const Vec3 joint = stretch.surface.axisAt(0).position;
            const float eased = smoothStep(0, 1, share);
            point.anchor = lerp(lerp(from.anchor, joint, share), lerp(joint, to.anchor, share), share);
            point.position = point.anchor + lerp(from.position - from.anchor, to.position - to.anchor, eased);
            point.normal = unitOr(lerp(from.normal, to.normal, share), point.normal);
        }
    }
    return point;
}

float StoutLimb::gapTo(const Vec3& point, float distance, float range) const {
    float gap = never;
    for (const Stretch& stretch : m_stretches) {
        if (distance + range >= stretch.start && distance - range <= stretch.start + stretch.length) {
            const WoodSurface::Nearest bark =
                stretch.surface.nearest(point, saturate((distance - stretch.start) / stretch.length), range);
            const Node axis = stretch.surface.axisAt(bark.along * stretch.length);
            const float relief =
                stretch.surface.reliefAt(axis, bark.along * stretch.length, perpendicular(bark.normal, axis.tangent));
            gap =
                std::min(gap, -bark.depth -
                                  bark.radius * (relief * swellingAt(stretch.start + bark.along * stretch.length) - 1));
        }
    }
    return gap;
}

std::vector<float> StoutLimb::ringDistances(float from) const {
    std::vector<float> wanted;
    if (const float flare = m_stretches[0].surface.flareHeight(); flare > 0) {
        std::ranges::transform(std::array{0.03F, 0.14F, 0.3F, 0.52F, 0.78F}, std::back_inserter(wanted),
                               [&](float share) { return share * flare; });
    }
    for (const Stretch& stretch : m_stretches) {
        if (stretch.blend > 0) {
            std::erase_if(wanted, [&](float distance) { return distance > stretch.start - 1.2F * stretch.blend; });
            for (const float share : {-1.0F, -0.35F, 0.35F, 1.0F}) {
                wanted.push_back(stretch.start + share * stretch.blend);
            }
        }
        const std::span<const Node> nodes = m_skeleton.nodesOf(m_skeleton.branches[stretch.branch]);
        const float step = stretch.length / static_cast<float>(nodes.size() - 1);
        for (std::size_t i = 1, written = 0; i < nodes.size(); ++i) {
            const float distance = stretch.start + step * static_cast<float>(i);
            const float room = distance - std::max(wanted.empty() ? 0 : wanted.back(), from);
            if (i + 1 < nodes.size() && room > 0.45F * step && isElbow(m_plant.wood, nodes, i)) {
                const float cut = std::min(0.25F * step, nodes[i].radius); // Two rings take half the bend each.
                wanted.insert(wanted.end(), {distance - cut, distance + cut});
                written = i;
            } else if (i + 1 == nodes.size() ||
                       (room > 0.2F * step && (written == 0 || !isStraight(m_plant.wood, nodes, written, i)))) {
                wanted.push_back(distance);
                written = i;
            }
        }
    }
    wanted.insert(wanted.end(), m_beyond > 0 ? 1 : 0, length());
    std::erase_if(wanted, [&](float distance) { return distance <= from; });
    return wanted;
}

int StoutLimb::sidesAt(float distance) const {
    const Place place = placeAt(distance);
    const int sides = place.surface->sidesAt(place.distance, place.axis.radius);
    // A stub has few rings, and its end shows their shape.
    const bool isStub = endsInCut(m_plant, m_skeleton.branches[lastBranch()]);
    return isStub && isWithinReach(m_plant.wood, place.axis.position) ? std::max(sides, 8) : sides;
}

std::vector<std::vector<std::uint32_t>> stoutChains(const PlantSpec& plant, const Skeleton& skeleton,
                                                    std::span<const std::uint8_t> isShown, std::size_t most) {
    const auto radiusOf = [&](std::uint32_t index) { return baseOf(skeleton, index).radius; };
    std::vector<std::uint32_t> stout = stoutBranches(plant, skeleton, isShown);
    std::ranges::stable_sort(stout, std::greater(), radiusOf);
    stout.resize(std::min(stout.size(), most));
    std::multimap<std::uint32_t, std::uint32_t> children;
    std::ranges::for_each(stout,
                          [&](std::uint32_t index) { children.emplace(skeleton.branches[index].parent, index); });

    constexpr float shortestArm = 0.002F; // The rings of one that has only just sprouted would fall together.
    // By branch, the stoutest arm that goes on from its tip. It may be too thin for a weld of its own.
    std::vector<std::uint32_t> leaders(isShown.size(), noBranch);
    for (std::uint32_t index = 0; index < isShown.size() && !stout.empty(); ++index) {
        const Branch& arm = skeleton.branches[index];
        if (arm.parent != noBranch && arm.onParent > 0.999F && isShown[index] != 0 &&
            arm.length > std::max(1.5F * radiusOf(index), shortestArm) && isOwnWood(plant, skeleton, index)) {
            const Node& tip = skeleton.nodesOf(skeleton.branches[arm.parent]).back();
            const float least = leaders[arm.parent] == noBranch ? 0.35F * tip.radius : radiusOf(leaders[arm.parent]);
            if (radiusOf(index) > least && !endsInCut(plant, skeleton.branches[arm.parent]) &&
                glm::dot(skeleton.nodes[arm.firstNode].tangent, tip.tangent) > 0.55F) {
                leaders[arm.parent] = index;
            }
        }
    }

    std::vector<std::vector<std::uint32_t>> chains;
    const auto addChildrenOf = [&](std::uint32_t parent, std::uint32_t but) {
        for (auto [child, end] = children.equal_range(parent); child != end; ++child) {
            if (child->second != but) {
                chains.push_back({child->second});
            }
        }
    };
    addChildrenOf(noBranch, noBranch);
    for (std::size_t chain = 0; chain < chains.size(); ++chain) {
        for (std::uint32_t last = chains[chain][0]; last != noBranch;) {
            const std::uint32_t next = leaders[last];
            addChildrenOf(last, next);
            chains[chain].insert(chains[chain].end(), next == noBranch ? 0 : 1, next);
            last = next;
        }
    }
    return chains;
}

} // namespace coppice
