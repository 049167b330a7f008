#include "core/plant/wood/welding.h"

#include "core/base/random.h"
#include "core/plant/mesh/collar.h"
#include "core/plant/wood/fork_bark.h"

#include <optional>

// A limb is welded on by opening the surface wherever it comes within a margin of the limb, and bridging from that rim
// to the limb's own rings with curves that are tangent to both. Only a disc is ever removed, so the surface stays
// closed however many limbs crowd together.

namespace coppice {
namespace {

using Point = WeldedMesh::Point;

/// Metres. A thinner weld is a few pixels wide even from one metre, so it has fewer triangles and swells more.
constexpr float fingerRadius = 0.01F;

/// Wood that a limb must grow out of, and the distance along it at which to look.
struct Host {
    const StoutLimb* limb;
    float distance;
};

/// The rim at one angle about the limb, and the curve from there.
struct Column {
    Point rim;
    Vec2 parentUv;
    float rimAt;    ///< These are distances along the limb.
    float cornerAt; ///< Where its side would meet the parent's bark.
    float freeAt;   ///< Where the curve has become its side.
};

class Weld {
public:
    Weld(const PlantSpec& plant, const Skeleton& skeleton, StoutLimb& limb, std::span<const Host> hosts,
         WeldedMesh& mesh)
        : m_plant(plant), m_skeleton(skeleton), m_limb(limb), m_hosts(hosts), m_mesh(mesh),
          m_parent(hosts[0].limb->placeAt(hosts[0].distance).axis), m_radius(limb.placeAt(0).axis.radius),
          m_wrap(plant.wood, m_radius, 1) {}

    /// Nothing, and no change, for a limb that hardly leaves its parent.
    std::optional<Drip> run() {
        if (!findExit() && !lengthenStub()) {
            return std::nullopt;
        }
        const Node exit = m_limb.placeAt(m_exit).axis;
        m_mouth = exit.position;
        // The grain runs on over the wide angle, and parts in the narrow one.
        const bool leavesTrunk = m_skeleton.branches[m_limb.firstBranch()].clings &&
                                 !m_skeleton.branches[m_hosts[0].limb->firstBranch()].clings;
        const float sense = glm::dot(exit.tangent, m_parent.tangent) < (leavesTrunk ? 0.5F : -0.1F) ? -1.0F : 1.0F;
        m_limb.setSeam(m_exit, m_parent.tangent * sense);
        m_wrap = BarkWrap(m_plant.wood, exit.radius, 1.18F);
        m_wrap.sense = m_limb.barkSense = m_hosts[0].limb->barkSense * sense;
        m_crotch = perpendicular(m_parent.tangent * sense, exit.tangent);
        m_sweeps = weldSweeps(m_plant.wood, m_radius, m_parent.radius, glm::dot(exit.tangent, m_parent.tangent));
        const WeldedMesh::Index seed = refinedSeed(exit);
        if (seed == WeldedMesh::none) {
            return std::nullopt;
        }
        const WeldedMesh::Field field = [this](const Point& point) { return gapOf(point); };
        WeldedMesh::Ring rim = m_mesh.open(m_mesh.discAround(seed, field), field);
        orderByAngle(rim);
        const int sides = std::clamp(m_limb.sidesAt(m_exit) * 3 / 4 * 2, m_radius < fingerRadius ? 8 : 10, mostSides);
        const std::vector<Column> columns = columnsOf(rim, sides);
        const Drip drip{columns[sense > 0 ? sides / 2 : 0].rim.position, 1.2F * m_radius};
        bridge(rim, columns);
        return drip;
    }

private:
    [[nodiscard]] float hostGap(const Vec3& point, float distance) const {
        float gap = never;
        for (const Host& host : m_hosts) {
            gap = std::min(gap, host.limb->gapTo(point, host.distance, distance + m_parent.radius));
        }
        return gap;
    }

    /// One that broke off just where it leaves its parent has no room for a collar.
    bool lengthenStub() {
        const Node end = m_limb.placeAt(m_limb.length()).axis;
        if (!m_skeleton.branches[m_limb.lastBranch()].isBroken ||
            hostGap(end.position, m_limb.length()) < -0.9F * end.radius) {
            return false;
        }
        for (const float radii : {1.5F, 2.5F, 4.0F, 0.0F}) {
            m_limb.lengthenBy(radii * m_radius);
            if (findExit()) {
                return true;
            }
        }
        return false;
    }

    bool findExit() {
        m_margin = weldMargin(m_plant.wood, m_radius, m_parent.radius) * (m_radius < fingerRadius ? 2.0F : 1.0F);
        const float step = 0.3F * std::max(m_radius, 0.4F * m_parent.radius);
        const float farthest = std::min(0.85F * m_limb.length() - m_radius, 14 * m_parent.radius);
        float standsOut = 0;
        for (float distance = step, lastGap = -m_parent.radius; distance < farthest; distance += step) {
            const Node axis = m_limb.placeAt(distance).axis;
            const float gap = hostGap(axis.position, distance);
            standsOut = gap < -0.75F * axis.radius ? distance : standsOut;
            if (m_exit == 0 && gap > 0) {
                m_exit = distance - step * gap / (gap - lastGap);
            }
            lastGap = gap;
            m_clear = distance;
            if (m_exit > 0 && (gap > axis.radius + m_margin || distance > m_exit + 5 * m_radius)) {
                break;
            }
        }
        m_limb.setCollar(m_exit, m_parent.radius);
        for (std::size_t i = 0; i < m_core.size(); ++i) {
            const float start = std::max(0.6F * m_exit, std::min(m_exit - 2.5F * m_radius, standsOut));
            m_coreAt[i] = lerp(start, m_clear, static_cast<float>(i) / static_cast<float>(m_core.size() - 1));
            m_core[i] = m_limb.placeAt(m_coreAt[i]).axis;
        }
        return m_exit > 0;
    }

    /// The distance along the limb that is nearest to `point`, and the gap from there to the collar's edge.
    [[nodiscard]] std::pair<float, float> project(const Vec3& point) const {
        std::pair best(m_exit, never);
        for (std::size_t i = 1; i < m_core.size(); ++i) {
            const Vec3 along = m_core[i].position - m_core[i - 1].position;
            const float share = glm::dot(point - m_core[i - 1].position, along) / (glm::dot(along, along) + 1e-12F);
            const float radius =
                std::min(lerp(m_core[i - 1].radius, m_core[i].radius, saturate(share)), 0.85F * m_parent.radius);
            const float gap =
                glm::distance(point, m_core[i - 1].position + along * saturate(share)) - radius - m_margin;
            if (gap < best.second) {
                best = {lerp(m_coreAt[i - 1], m_coreAt[i], i == 1 ? std::min(share, 1.0F) : saturate(share)), gap};
            }
        }
        return best;
    }

    /// The collar sweeps further along the parent than round it, but not over another limb.
    [[nodiscard]] float gapOf(const Vec3& position, std::uint32_t branch) const {
        const auto [distance, gap] = project(position);
        if (!m_hosts[0].limb->holds(branch)) {
            return gap;
        }
        const float share = saturate((distance - m_coreAt.front()) / (m_coreAt.back() - m_coreAt.front() + 1e-9F));
        const Vec3 offset = position - lerp(m_core.front().position, m_core.back().position, share);
        const float toward = glm::dot(unitOr(offset, up), m_crotch);
        return gap - square(toward) * (toward > 0 ? m_sweeps.x : m_sweeps.y);
    }

    /// The far side of any wood is kept. Opened all round, a limb in the way would hang by a thread.
    [[nodiscard]] float gapOf(const Point& point) const {
        const Vec3 outward = point.position - point.anchor;
        const float facing =
            glm::dot(perpendicular(outward, point.grain), perpendicular(m_mouth - point.anchor, point.grain));
        const float least = m_hosts[0].limb->holds(point.branch) ? -0.45F : 0.0F;
        return std::max(gapOf(point.position, point.branch), (least - facing) * glm::length(outward));
    }

    WeldedMesh::Index refinedSeed(const Node& exit) {
        const float reach = std::max(m_clear - m_exit, 2.5F * m_radius) + m_radius + m_margin + m_sweeps.y;
        const Branch& parent = m_skeleton.branches[m_skeleton.branches[m_limb.firstBranch()].parent];
        const float ringGap = parent.length / static_cast<float>(parent.nodeCount - 1);
        const float size = std::min(0.75F * (m_radius + m_margin), 0.75F * m_parent.radius) /
                           std::clamp(m_plant.wood.detail, 0.7F, m_radius < fingerRadius ? 0.7F : 1.5F);
        const auto isOfHost = [this](const Point& point) {
            return std::ranges::any_of(m_hosts, [&](const Host& host) { return host.limb->holds(point.branch); });
        };
        m_mesh.refine(m_mesh.facesNear(exit.position, reach + (m_plant.wood.ringAngle > 0 ? 4 : 0.6F) * ringGap), 0.7F,
                      [&](WeldedMesh::Index from, WeldedMesh::Index to, float length) {
                          return length > size && isOfHost(m_mesh.points[from]) &&
                                 std::abs(gapOf(lerp(m_mesh.points[from].position, m_mesh.points[to].position, 0.5F),
                                                m_mesh.points[from].branch)) < 0.75F * length;
                      });
        std::pair nearest(never, WeldedMesh::none);
        for (const WeldedMesh::Index index : m_mesh.pointsNear(exit.position, reach)) {
            if (const Point& point = m_mesh.points[index]; isOfHost(point) && gapOf(point) < 0) {
                nearest = std::min(nearest, {glm::distance(point.position, exit.position), index});
            }
        }
        return nearest.second;
    }

    /// Begins the rim at the limb's seam, and gives each point its angle about the limb.
    void orderByAngle(WeldedMesh::Ring& rim) const {
        const std::size_t count = rim.points.size() - 1;
        std::vector<float> angles;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3& position = m_mesh.points[rim.points[i]].position;
            const StoutLimb::Place place = m_limb.placeAt(std::max(project(position).first, 0.0F));
            const Vec3 offset = position - place.axis.position;
            angles.push_back(
                std::atan2(glm::dot(offset, glm::cross(place.axis.tangent, place.seam)), glm::dot(offset, place.seam)) /
                fullTurn);
        }
        const auto first = static_cast<std::size_t>(
            std::ranges::min_element(angles, {}, [](float angle) { return std::abs(angle); }) - angles.begin());
        WeldedMesh::Ring ordered;
        float turn = 0;
        float highest = 0;
        for (std::size_t i = 0; i <= count; ++i) {
            const std::size_t own = (first + i) % count;
            // A rim that doubles back, as around another limb, still has to go forward.
            const float step = i == 0 ? 0 : std::remainder(angles[own] - angles[(own + count - 1) % count], 1.0F);
            turn += step;
            highest = std::max(highest + (i == 0 ? 0 : 0.1F / static_cast<float>(count)), turn);
            ordered.add(rim.points[own], rim.uvs[own] + (first + i >= count ? rim.uvs[count] - rim.uvs[0] : Vec2(0)),
                        highest);
        }
        std::ranges::for_each(ordered.turns, [&](float& each) { each /= highest; });
        // The parent's own seam may cross it, and the side where the grain runs on is the one that must match.
        const auto middle =
            static_cast<std::size_t>(std::ranges::lower_bound(ordered.turns, 0.5F) - ordered.turns.begin());
        const Vec2 shift = m_mesh.uvAt(ordered.points[middle]) - ordered.uvs[middle];
        std::ranges::for_each(ordered.uvs, [&](Vec2& uv) { uv += shift; });
        rim = std::move(ordered);
    }

    [[nodiscard]] std::vector<Column> columnsOf(const WeldedMesh::Ring& rim, int sides) const {
        std::vector<Column> columns;
        for (int side = 0; side < sides; ++side) {
            const float turn = static_cast<float>(side) / static_cast<float>(sides);
            const auto next = static_cast<std::size_t>(
                std::upper_bound(rim.turns.begin() + 1, rim.turns.end() - 1, turn) - rim.turns.begin());
            const float share = saturate((turn - rim.turns[next - 1]) / (rim.turns[next] - rim.turns[next - 1]));
            Point point = m_mesh.points[rim.points[next - 1]];
            point.position = lerp(point.position, m_mesh.points[rim.points[next]].position, share);
            point.normal = unitOr(lerp(point.normal, m_mesh.points[rim.points[next]].normal, share), point.normal);
            const float rimAt = project(point.position).first;
            const Point beside = m_limb.pointAt(std::max(rimAt, 0.0F), circleSteps(sides)[side]);
            const float lift = glm::dot(point.position - beside.position, point.normal) /
                               std::max(glm::dot(beside.grain, point.normal), 0.35F);
            // A limb that runs along its host stands out of it long before it leaves. A ramp leads up to it.
            const float ledge = std::max(
                glm::distance(beside.position, beside.anchor) - glm::distance(point.position, beside.anchor), 0.0F);
            const float corner = std::max(rimAt, 0.0F) + lerp(std::clamp(lift, -2 * m_margin, 2.5F * m_margin),
                                                              3 * ledge, smoothStep(0, 0.15F * m_radius, ledge));
            const float leg =
                glm::distance(point.position, beside.position + beside.grain * (corner - std::max(rimAt, 0.0F)));
            columns.push_back({point, lerp(rim.uvs[next - 1], rim.uvs[next], share), rimAt, corner,
                               std::max(corner + std::max(leg, std::min(2.2F * m_margin, 1.8F * m_radius)),
                                        rimAt + 0.5F * m_margin)});
        }
        const std::vector<Column> rough = columns;
        for (std::size_t i = 0; i < rough.size(); ++i) {
            const Column& before = rough[(i + rough.size() - 1) % rough.size()];
            const Column& after = rough[(i + 1) % rough.size()];
            columns[i].cornerAt = (before.cornerAt + 2 * rough[i].cornerAt + after.cornerAt) / 4;
            columns[i].freeAt =
                std::min((before.freeAt + 2 * rough[i].freeAt + after.freeAt) / 4, 0.9F * m_limb.length());
        }
        columns.push_back(columns[0]);
        columns.back().parentUv = rim.uvs.back();
        return columns;
    }

    /// 1 where the parent's bark runs on into the limb, and 0 along the ridge.
    static float flowAt(float turn) { return smoothStep(0.32F, 0.17F, std::abs(turn - 0.5F)); }

    /// From the rim, at 0, to the limb's side, at 1.
    struct Curve {
        Point rim;
        Point corner;
        Point end;

        /// Also gives the metres that are left of it.
        [[nodiscard]] std::pair<Point, float> at(float share) const {
            const auto placeAt = [&](float t) {
                return lerp(lerp(rim.position, corner.position, t), lerp(corner.position, end.position, t), t);
            };
            Point point = end;
            point.position = placeAt(share);
            point.normal = unitOr(lerp(rim.normal, end.normal, share), end.normal);
            point.tint = lerp(rim.tint, end.tint, share);
            point.sky = lerp(rim.sky, end.sky, share);
            point.anchor = lerp(corner.anchor, end.anchor, share);
            point.along = corner.branch == end.branch ? lerp(corner.along, end.along, share) : end.along;
            const Vec3 halfway = placeAt((1 + share) / 2);
            return {point, glm::distance(point.position, halfway) + glm::distance(halfway, end.position)};
        }
    };

    void bridge(const WeldedMesh::Ring& rim, std::span<const Column> columns) {
        const int sides = static_cast<int>(columns.size()) - 1;
        const auto [lowest, highest] = std::ranges::minmax(columns, {}, &Column::freeAt);
        const float end = std::min(highest.freeAt + 1.2F * m_radius, 0.95F * m_limb.length());
        const bool isSlight = sides <= 8;
        const int ridge = sides > 12 ? 2 : 1;
        const int curved = ridge + (isSlight ? 2 : 3);
        const int straight = std::clamp(roundToInt((end - lowest.freeAt) / ((isSlight ? 3 : 1.6F) * m_radius)), 1, 4);
        std::vector<Curve> curves;
        std::vector<Vec2> rimUvs;
        std::vector<Vec3> rimPlaces;
        for (const Column& column : columns) {
            const Vec2 around = circleSteps(sides)[curves.size()];
            curves.push_back({column.rim, m_limb.pointAt(std::max(column.cornerAt, 0.0F), around),
                              m_limb.pointAt(column.freeAt, around)});
            rimUvs.push_back(column.parentUv);
            rimPlaces.push_back(column.rim.position);
        }
        std::vector<WeldedMesh::Ring> rings{rim};
        for (int number = 1; number <= curved + straight; ++number) {
            WeldedMesh::Ring& ring = rings.emplace_back();
            const float beyond = static_cast<float>(std::max(number - curved, 0)) / static_cast<float>(straight);
            for (int side = 0; side <= sides; ++side) {
                const float turn = static_cast<float>(side) / static_cast<float>(sides);
                // The ridge runs from the bottom of the crotch down onto the parent's flanks.
                const float ridgeShare = lerp(0.46F, 0.2F, smoothStep(0.45F, 0.22F, std::abs(turn - 0.5F)));
                const float share =
                    number < ridge
                        ? ridgeShare / 2
                        : lerp(ridgeShare, 1.0F,
                               saturate(static_cast<float>(number - ridge) / static_cast<float>(curved - ridge)));
                const float distance = lerp(columns[side].freeAt, end, beyond);
                auto [point, left] = beyond > 0 ? std::pair(m_limb.pointAt(distance, circleSteps(sides)[side]), 0.0F)
                                                : curves[side].at(share);
                // The collar is a roll of the parent's wood, fullest underneath.
                const float roll =
                    m_plant.wood.collar * (0.06F + 0.12F * flowAt(turn)) * square(share) * (beyond > 0 ? 0 : 1);
                point.position += point.normal * (roll * std::min(m_radius, m_parent.radius - 0.8F * m_radius));
                ring.add(side == sides ? ring.points[0] : m_mesh.add(point),
                         m_wrap.uvAt(distance - left, m_limb.placeAt(distance).axis.radius, turn), turn);
            }
        }
        layForkBark(rings, ridge, rimUvs, rimPlaces, m_wrap, m_mesh);
        LimbSkin(m_plant, m_skeleton, m_limb, m_wrap, m_mesh).addRest(rings.back(), end);
        std::vector<WeldedMesh::Index> saddle;
        for (const WeldedMesh::Ring& ring : std::span(rings).first(rings.size() - 1)) {
            saddle.insert(saddle.end(), ring.points.begin() + 1, ring.points.end());
        }
        std::ranges::for_each(saddle, [this](WeldedMesh::Index point) { m_mesh.points[point].saddle = 1; });
        m_mesh.unfold(std::move(saddle), 10);
    }

    const PlantSpec& m_plant;
    const Skeleton& m_skeleton;
    StoutLimb& m_limb;
    std::span<const Host> m_hosts; // The parent is the first.
    WeldedMesh& m_mesh;
    Node m_parent;
    float m_radius;
    BarkWrap m_wrap;
    float m_margin = 0;
    Vec3 m_mouth{0};   // The axis at `m_exit`.
    Vec3 m_crotch{0};  // From the limb's axis toward it.
    Vec2 m_sweeps{0};  // More margin on that side, and on the other.
    float m_exit = 0;  // Where the limb's axis leaves its hosts,
    float m_clear = 0; // and where all of it has.
    std::array<Node, 4> m_core{};
    std::array<float, 4> m_coreAt{};
};

/// Its parent, and the limbs that leave that beside it. `withAll` adds whatever else begins there.
std::vector<Host> hostsOf(const StoutLimb& limb, const Skeleton& skeleton, const StoutWood& wood, bool withAll) {
    const auto footOf = [&](const StoutLimb& each) -> Host {
        const Branch& base = skeleton.branches[each.firstBranch()];
        const StoutLimb* const bearer = base.parent == noBranch ? nullptr : wood.limbOf(base.parent);
        return {bearer, bearer == nullptr ? 0 : bearer->distanceOf(base.parent, base.onParent)};
    };
    const Host parent = footOf(limb);
    const Node joint = parent.limb->placeAt(parent.distance).axis;
    std::vector<Host> hosts{parent};
    for (const StoutLimb& other : wood.limbs) {
        if (&other != &limb && &other != parent.limb && (withAll || footOf(other).limb == parent.limb) &&
            glm::distance(other.placeAt(0).axis.position, joint.position) < (withAll ? 8.0F : 4.0F) * joint.radius) {
            hosts.push_back({&other, 0});
        }
    }
    // A limb near its parent's base may have to leave the wood below that, too.
    if (const Host below = footOf(*parent.limb); below.limb != nullptr && parent.distance < 8 * joint.radius) {
        hosts.push_back(below);
    }
    return hosts;
}

void addStem(const PlantSpec& plant, const Skeleton& skeleton, StoutLimb& limb, WeldedMesh& mesh) {
    const Branch& stem = skeleton.branches[limb.firstBranch()];
    const StoutLimb::Place foot = limb.placeAt(0);
    // Its seam opens where it tapers, so that goes under its first fork, or else to the back.
    const auto fork = std::ranges::find_if(
        skeleton.branches, [&](const Branch& branch) { return branch.isFork && branch.parent == limb.firstBranch(); });
    limb.setSeam(0, fork == skeleton.branches.end() ? Vec3(0, 0, -1) : skeleton.nodes[fork->firstNode].tangent);
    BarkWrap wrap(plant.wood, limb.placeAt(std::min(foot.surface->flareHeight(), limb.length())).axis.radius, 1.42F);
    wrap.origin = Vec2(Random(stem.place).inCube());
    const bool hasRoots = std::ranges::any_of(
        skeleton.branches, [&](const Branch& branch) { return branch.clings && branch.parent == limb.firstBranch(); });
    LimbSkin(plant, skeleton, limb, wrap, mesh)
        .addStem(std::max(foot.surface->footDepth(), hasRoots ? foot.axis.radius : 0));
}

} // namespace

StoutWood::StoutWood(const PlantSpec& plant, const Skeleton& skeleton, const Mesh& tubes, std::size_t most)
    : m_limbs(skeleton.branches.size()) {
    std::vector<std::uint8_t> isShown(skeleton.branches.size());
    std::ranges::for_each(tubes.vertices, [&](const Vertex& vertex) { isShown[vertex.branch] = 1; });
    const std::vector<std::vector<std::uint32_t>> chains = stoutChains(plant, skeleton, isShown, most);
    std::ranges::fill(isShown, 0);
    for (const std::vector<std::uint32_t>& chain : chains) {
        std::ranges::for_each(chain, [&](std::uint32_t branch) { isShown[branch] = 1; });
    }
    m_shade = std::make_unique<WoodShade>(tubes, isShown);
    for (const std::vector<std::uint32_t>& chain : chains) {
        const Branch& first = skeleton.branches[chain[0]];
        if (first.parent != noBranch && m_limbs[first.parent] == nullptr) {
            continue;
        }
        StoutLimb& limb = limbs.emplace_back(plant, skeleton, *m_shade, chain);
        if (first.parent == noBranch) {
            addStem(plant, skeleton, limb, mesh);
        } else {
            std::optional<Drip> drip = Weld(plant, skeleton, limb, hostsOf(limb, skeleton, *this, false), mesh).run();
            if (!drip) { // A further limb may have taken the bark where it leaves.
                drip = Weld(plant, skeleton, limb, hostsOf(limb, skeleton, *this, true), mesh).run();
            }
            if (!drip) {
                limbs.pop_back();
                continue;
            }
            drips.push_back(*drip);
        }
        std::ranges::for_each(chain, [&](std::uint32_t branch) { m_limbs[branch] = &limb; });
    }
    // Rain runs down from a stem's thinner limbs too.
    constexpr std::size_t mostDrips = 32;
    for (std::uint32_t index = 0; index < m_limbs.size() && drips.size() < mostDrips; ++index) {
        if (const Branch& branch = skeleton.branches[index];
            branch.parent == 0 && m_limbs[index] == nullptr && !branch.clings) {
            const Node joint = sampleAxis(skeleton.nodesOf(skeleton.branches[0]), branch.onParent);
            const Vec3 outward = perpendicular(skeleton.nodes[branch.firstNode].tangent, joint.tangent);
            drips.push_back({joint.position + outward * joint.radius, 0.3F * joint.radius});
        }
    }
}

} // namespace coppice
