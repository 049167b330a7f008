#include "core/lod/coarse_wood.h"

#include "core/base/color.h"
#include "core/base/random.h"
#include "core/lod/baked_trunk.h"
#include "core/lod/mesh_tools.h"
#include "core/model/shapes.h"
#include "core/plant/mesh/wood_surface.h"
#include <map>

namespace coppice {
namespace {

/// Douglas and Peucker's method, on the axis and the radius together.
void keepBends(std::span<const Node> nodes, std::size_t from, std::size_t to, float tolerance,
               std::vector<std::size_t>& kept) {
    std::size_t worst = from;
    float most = tolerance;
    for (std::size_t i = from + 1; i < to; ++i) {
        const float share = static_cast<float>(i - from) / static_cast<float>(to - from);
        const float miss =
            0.35F * glm::distance(lerp(nodes[from].position, nodes[to].position, share), nodes[i].position) +
            std::abs(lerp(nodes[from].radius, nodes[to].radius, share) - nodes[i].radius);
        if (miss > most) {
            most = miss;
            worst = i;
        }
    }
    if (worst == from) {
        kept.push_back(to);
        return;
    }
    keepBends(nodes, from, worst, tolerance, kept);
    keepBends(nodes, worst, to, tolerance, kept);
}

/// Zips two rings together. One of no sides is a single point.
void joinRings(std::uint32_t low, std::uint32_t lowSides, std::uint32_t high, std::uint32_t highSides, Mesh& mesh) {
    for (std::uint32_t i = 0, j = 0; i < lowSides || j < highSides;) {
        if (j == highSides || (i < lowSides && (2 * i + 1) * highSides <= (2 * j + 1) * lowSides)) {
            mesh.indices.insert(mesh.indices.end(), {low + i, low + i + 1, high + j});
            ++i;
        } else {
            mesh.indices.insert(mesh.indices.end(), {low + i, high + j + 1, high + j});
            ++j;
        }
    }
}

} // namespace

CoarseWood::CoarseWood(const PlantSpec& plant, const PlantMesh& full)
    : m_plant(plant), m_full(full), m_tilesPerMetre(1 / plant.wood.barkSize), m_tubes(full.skeleton.branches.size()) {
    for (const Vertex& vertex : full.wood.vertices) {
        std::vector<Vertex>& samples = m_tubes[vertex.branch].samples;
        if ((vertex.traits & isWelded) == 0 && (samples.empty() || vertex.along > samples.back().along)) {
            samples.push_back(vertex);
            samples.back().traits = 0;
        }
    }
    if (full.plainWelds) {
        sampleWelds(*full.plainWelds);
    }
    bool hasStem = false;
    for (std::size_t i = 0; i < m_tubes.size(); ++i) {
        const Branch& branch = full.skeleton.branches[i];
        // By the area that it shows, and never above its parent, which must stay if it does.
        const float own = m_tubes[i].samples.empty()
                              ? 0
                              : 0.1F * std::sqrt(full.skeleton.nodes[branch.firstNode].radius * branch.length);
        const bool hasParent = branch.parent != noBranch && !m_tubes[branch.parent].samples.empty();
        m_tubes[i].importance = hasParent ? std::min(own, m_tubes[branch.parent].importance) : own;
        if (own > 0 && !std::exchange(hasStem, true)) {
            m_tubes[i].importance = never;
        }
    }
}

/// With the mean tint around each node, since one vertex may lie in a hollow or under moss.
void CoarseWood::sampleWelds(const Mesh& welds) {
    std::map<std::pair<std::uint32_t, int>, std::vector<const Vertex*>> groups;
    for (const Vertex& vertex : welds.vertices) {
        const auto segments = static_cast<float>(m_full.skeleton.branches[vertex.branch].nodeCount - 1);
        groups[{vertex.branch, roundToInt(vertex.along * segments)}].push_back(&vertex);
    }
    for (const auto& [node, group] : groups) {
        Vec3 tint(0);
        for (const Vertex* vertex : group) {
            tint += Vec3(vertex->tint[0], vertex->tint[1], vertex->tint[2]) / (255 * static_cast<float>(group.size()));
        }
        if (!std::exchange(m_tubes[node.first].isWelded, true)) {
            m_tubes[node.first].samples.clear(); // Those were of the rolls on its ridges.
        }
        Vertex& sample = m_tubes[node.first].samples.emplace_back(*group.front());
        sample.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
        sample.traits = 0;
    }
}

Mesh CoarseWood::weldsWithin(const Mesh& welds, std::size_t triangles) const {
    // Decimation would flatten the thin ends of limbs before all else.
    const float thinnest = 0.07F * m_full.skeleton.nodes[0].radius;
    const auto isThin = [&](std::span<const std::uint32_t, 3> corners) {
        const Vertex& vertex = welds.vertices[corners[0]];
        return sampleAxis(m_full.skeleton.nodesOf(m_full.skeleton.branches[vertex.branch]), vertex.along).radius <
               thinnest;
    };
    Mesh kept = trianglesOf(welds, isThin);
    if (4 * (triangles - std::min(kept.triangles(), triangles)) <
        m_full.plainWelds->triangles() - std::min(kept.triangles(), m_full.plainWelds->triangles())) {
        return {};
    }
    append(kept,
           decimatedWithin(trianglesOf(welds, std::not_fn(isThin)), triangles - std::min(kept.triangles(), triangles)));
    return 10 * kept.triangles() <= 11 * triangles ? kept : Mesh();
}

std::vector<CoarseWood::Station> CoarseWood::stationsOf(std::uint32_t index, float tolerance) const {
    const Branch& branch = m_full.skeleton.branches[index];
    const std::span<const Node> nodes = m_full.skeleton.nodesOf(branch);
    const auto stationAt = [&](float along) {
        const Node axis = sampleAxis(nodes, along);
        const int sides = roundToInt(std::min(pi * std::sqrt(axis.radius / tolerance), float{mostSides}));
        return Station{along, axis.position, std::clamp(sides, 3, sidesFor(m_plant.wood, axis.radius))};
    };
    std::vector<Station> stations{stationAt(0)};
    if (branch.parent != noBranch && keeps(branch.parent)) {
        stations[0].position = footingOf(branch.parent, branch.onParent).position;
    } else if (branch.parent == noBranch && m_plant.wood.flare * nodes[0].radius > tolerance) {
        const float flare =
            std::min(WoodSurface(m_plant.wood, m_full.skeleton, index).flareHeight() / branch.length, 0.5F);
        for (const float share : {0.25F, 0.7F}) {
            if (flare > 0) {
                stations.push_back(stationAt(share * flare));
            }
        }
    }
    std::vector<std::size_t> kept;
    keepBends(nodes, 0, nodes.size() - 1, tolerance, kept);
    for (const std::size_t node : kept) {
        if (const float along = static_cast<float>(node) / static_cast<float>(nodes.size() - 1);
            along > stations.back().along) {
            stations.push_back(stationAt(along));
        }
    }
    if (const float baked = index == 0 && m_tubes[0].isWelded ? bakedShareOfTrunk(m_plant, m_full.skeleton) : 0;
        baked > 0) {
        stations.insert(std::ranges::upper_bound(stations, baked, {}, &Station::along), stationAt(baked));
    }
    // A stout end keeps its ring, since its forks go on from there.
    if (nodes.back().radius > std::max(0.7F * tolerance, 0.02F * branch.length) ||
        nodes.back().radius > 2 * tolerance) {
        stations.push_back({1, nodes.back().position + nodes.back().tangent * (0.8F * nodes.back().radius), 0});
    }
    stations.back().sides = 0;
    return stations;
}

std::size_t CoarseWood::plan(float tolerance) {
    std::size_t triangles = 0;
    for (std::uint32_t i = 0; i < m_tubes.size(); ++i) {
        std::vector<Station>& stations = m_tubes[i].stations;
        if (isInWelds(i)) { // Only for what stands on it.
            stations = stationsOf(i, 0.1F * m_full.skeleton.nodes[m_full.skeleton.branches[i].firstNode].radius);
            continue;
        }
        stations = m_tubes[i].importance > 0.7F * tolerance ? stationsOf(i, tolerance) : std::vector<Station>();
        for (std::size_t next = 1; next < stations.size(); ++next) {
            triangles += static_cast<std::size_t>(stations[next - 1].sides + stations[next].sides);
        }
    }
    return triangles;
}

void CoarseWood::fit(std::size_t triangles) {
    m_isWhole = m_full.wood.triangles() <= triangles;
    if (m_isWhole) {
        return;
    }
    m_welds = {};
    if (m_full.plainWelds) {
        const Mesh fine = trianglesOf(m_full.wood, [&](std::span<const std::uint32_t, 3> corners) {
            return (m_full.wood.vertices[corners[0]].traits & isWelded) != 0;
        });
        const std::size_t tubes = m_full.wood.triangles() - fine.triangles();
        const std::size_t plain = m_full.plainWelds->triangles();
        const std::size_t share = std::max(std::min(triangles * plain / (plain + tubes), 2 * triangles / 3),
                                           triangles - std::min(tubes, triangles)) *
                                  10 / 11;
        m_welds = share > 2 * plain ? weldsWithin(fine, share) : Mesh();
        if (m_welds.triangles() == 0) {
            m_welds = weldsWithin(*m_full.plainWelds, share);
        }
        triangles -= m_welds.triangles();
    }
    float coarse = glm::length(m_full.bounds().size());
    float fine = 1e-6F * coarse;
    for (int round = 0; round < 14; ++round) {
        const float middle = std::sqrt(fine * coarse);
        (plan(middle) > triangles ? fine : coarse) = middle;
    }
    plan(coarse);
    m_kept.clear();
    for (std::uint32_t i = 0; i < m_tubes.size(); ++i) {
        m_kept.insert(m_kept.end(), keeps(i) ? 1 : 0, i);
    }
}

Vertex CoarseWood::sampleAt(std::uint32_t branch, float along) const {
    const std::vector<Vertex>& samples = m_tubes[branch].samples;
    const auto next = std::ranges::lower_bound(samples, along, {}, &Vertex::along);
    Vertex vertex = next == samples.end() ? samples.back() : *next;
    if (samples.size() > 1) { // Sway grows evenly along a branch.
        const float share = (along - samples[0].along) / (samples.back().along - samples[0].along);
        vertex.wind.sway = std::max(lerp(samples[0].wind.sway, samples.back().wind.sway, share), 0.0F);
    }
    vertex.along = along;
    return vertex;
}

Vertex CoarseWood::footingOf(std::uint32_t branch, float along) const {
    const Skeleton& skeleton = m_full.skeleton;
    while (branch != noBranch && (!keeps(branch) || m_tubes[branch].samples.empty())) {
        along = skeleton.branches[branch].onParent;
        branch = skeleton.branches[branch].parent;
    }
    if (branch == noBranch) {
        return plainVertex(Vec3(0));
    }
    Vertex footing = sampleAt(branch, along);
    footing.position = sampleAxis(skeleton.nodesOf(skeleton.branches[branch]), along).position;
    if (const std::vector<Station>& stations = m_tubes[branch].stations; !m_isWhole && !isInWelds(branch)) {
        const auto next =
            std::ranges::lower_bound(stations.begin() + 1, stations.end() - 1, along, {}, &Station::along);
        const Station& last = *std::prev(next);
        footing.position = lerp(last.position, next->position,
                                saturate((along - last.along) / std::max(next->along - last.along, 1e-6F)));
    }
    footing.anchor = footing.position;
    return footing;
}

Vertex CoarseWood::footingNear(std::uint32_t branch, float along, const Vec3& point) const {
    constexpr std::size_t mostSearched = 4000; // With more, so little has gone that its own parent is near.
    if (branch == noBranch || keeps(branch) || m_kept.size() > mostSearched) {
        return footingOf(branch, along);
    }
    float least = never;
    for (const std::uint32_t kept : m_kept) {
        const std::vector<Station>& stations = m_tubes[kept].stations;
        for (std::size_t i = 1; i < stations.size(); ++i) {
            const Vec3 axis = stations[i].position - stations[i - 1].position;
            const Vec3 offset = point - stations[i - 1].position;
            const float share = saturate(glm::dot(offset, axis) / (glm::dot(axis, axis) + 1e-12F));
            if (const Vec3 gap = offset - axis * share; glm::dot(gap, gap) < least) {
                least = glm::dot(gap, gap);
                branch = kept;
                along = lerp(stations[i - 1].along, stations[i].along, share);
            }
        }
    }
    return footingOf(branch, along);
}

void CoarseWood::addTube(std::uint32_t index, float extraRadius, Mesh& mesh) const {
    const Branch& branch = m_full.skeleton.branches[index];
    const WoodSurface surface(m_plant.wood, m_full.skeleton, index);
    const std::vector<Station>& stations = m_tubes[index].stations;
    const Vec3 barkOffset = Random(branch.place).inCube();
    const float girth = fullTurn * surface.axisAt(0.25F * branch.length).radius / m_plant.wood.barkSize;
    const float tiles = girth < 0.75F ? girth : std::round(girth);
    std::uint32_t lastRing = 0;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Station& station = stations[i];
        const float distance = station.along * branch.length;
        const Node axis = surface.axisAt(distance);
        const auto ring = static_cast<std::uint32_t>(mesh.vertices.size());
        // A polygon is narrower than the circle through its corners.
        const float half = pi / static_cast<float>(std::max(station.sides, 3));
        const float widening = (half / sine(half)) * (1 + std::min(extraRadius / (axis.radius + 1e-6F), 1.5F));
        // What lies deep in its parent is only overdraw.
        const float parentRadius =
            i == 0 && branch.parent != noBranch
                ? sampleAxis(m_full.skeleton.nodesOf(m_full.skeleton.branches[branch.parent]), branch.onParent).radius
                : 0;
        const float sunk = 0.75F * parentRadius - 0.4F * axis.radius;
        const Vec3 centre =
            station.position + axis.tangent * std::clamp(sunk, 0.0F, 0.5F * stations[1].along * branch.length);
        WoodSurface::Ring points;
        points[0] = {axis.position, axis.tangent, axis.side};
        if (station.sides > 0) {
            surface.traceRing(axis, distance, station.sides, points);
        }
        for (int side = 0; side <= station.sides; ++side) {
            const WoodSurface::RingPoints& some = points[side / lanes];
            const auto own = [side](const Vec3s& vectors) { return Vec3ByLane(vectors)[side % lanes]; };
            Vertex& vertex = mesh.vertices.emplace_back(sampleAt(index, station.along));
            vertex.anchor = station.position;
            vertex.position = centre + (own(some.position) - axis.position) * widening;
            vertex.position.y -= i == 0 && branch.parent == noBranch ? 0.15F * axis.radius : 0;
            vertex.normal = own(some.normal);
            vertex.tangent = own(some.tangent);
            const float around =
                station.sides == 0 ? 0 : static_cast<float>(side) / static_cast<float>(station.sides) - 0.5F;
            vertex.uv = {barkOffset.x + tiles * around, barkOffset.y - distance * m_tilesPerMetre};
        }
        if (i > 0) {
            joinRings(lastRing, static_cast<std::uint32_t>(stations[i - 1].sides), ring,
                      static_cast<std::uint32_t>(station.sides), mesh);
        }
        lastRing = ring;
    }
}

Mesh CoarseWood::mesh(float thickening) const {
    if (m_isWhole) {
        return m_full.wood;
    }
    float thinnest = never;
    for (std::uint32_t i = 0; i < m_tubes.size(); ++i) {
        thinnest =
            std::min(thinnest, keeps(i) ? m_full.skeleton.nodes[m_full.skeleton.branches[i].firstNode].radius : never);
    }
    Mesh mesh = m_welds;
    for (std::uint32_t i = 0; i < m_tubes.size(); ++i) {
        if (keeps(i) && !isInWelds(i)) {
            addTube(i, thickening * thinnest, mesh);
        }
    }
    updateBounds(mesh);
    return m_plant.wood.isFaceted ? faceted(mesh) : mesh;
}

} // namespace coppice
