#include "core/plant/mesh/tube.h"

#include "core/base/hot.h"
#include "core/base/prefetch.h"
#include "core/base/random.h"
#include "core/plant/mesh/vertex_lanes.h"

#include <utility>

namespace coppice {

Tube::Tube(const MesherInput& plant, std::uint32_t index, Mesh& target)
    : input(plant), wood(input.plant.wood), branch(input.skeleton.branches[index]),
      nodes(input.skeleton.nodesOf(branch)), surface(wood, input.skeleton, index), mesh(target), m_index(index),
      m_barkOffset(Random(branch.place).inCube()) {}

/// Whole tiles where the girth allows it, so that the seam is unseen. Thin wood takes a strip of one, since a
/// whole tile would shrink the grain.
float Tube::tilesAround(float radius) const {
    const float tiles = fullTurn * radius / wood.barkSize;
    return tiles < 0.75F ? tiles : static_cast<float>(roundToInt(tiles));
}

COPPICE_HOT void Tube::writeRing(const Node& axis, float distance) {
    const float wanted = tilesAround(axis.radius);
    if (m_ring.sides == 0 || m_tiles < 1) {
        m_tiles = m_ring.sides == 0 ? wanted : std::min(wanted, 0.75F);
    }
    const int sides = surface.sidesAt(distance, axis.radius);
    const Shade shade = shadeAt(axis);
    Vertex shared;
    bind(shared, axis, distance, shade);
    const VertexRing ring = beginRing(sides);
    mesh.vertices.resize(ring.first + ring.sides + lanes); // With room for the last lanes.
    prefetchForWriting(&mesh.vertices[ring.first], ring.sides + lanes);
    WoodSurface::Ring points;
    surface.traceRing(axis, distance, sides, points);
    const auto color = std::bit_cast<std::int32_t>(shade);
    for (std::size_t first = 0; first <= ring.sides; first += lanes) {
        const auto& [position, normal, tangent] = points[first / lanes];
        const Floats around =
            m_tiles *
            ((laneNumbers() + static_cast<float>(static_cast<int>(first))) / static_cast<float>(sides) - 0.5F);
        Vertex* const vertices = &mesh.vertices[ring.first + first];
        VertexLanes{position, normal, tangent, {m_barkOffset.x + around, shared.uv.y}, color}.store(
            inEachLane([vertices](std::size_t lane) { return vertices + lane; }),
            [&](std::size_t /*lane*/) -> const Vertex& { return shared; });
    }
    mesh.vertices.resize(ring.first + ring.sides + 1);
    if (distance < surface.flareHeight()) {
        evenOutBark(ring);
    }
    joinTo(ring);

    // Taper has squeezed the grain: go on from a copy of the ring with fewer tiles.
    if (m_tiles >= 1 && m_tiles * wood.barkSize > 1.45F * fullTurn * axis.radius && wanted < m_tiles &&
        distance < 0.999F * branch.length) {
        m_tiles = wanted;
        m_ring = beginRing(sides);
        for (std::size_t side = 0; side <= ring.sides; ++side) {
            Vertex copy = mesh.vertices[ring.first + side];
            copy.uv.x = m_barkOffset.x + aroundOf(side, sides);
            mesh.vertices.push_back(copy);
        }
    }
}

/// Shares a ring's bark out by distance and not by angle, which would smear it over the flanks of the roots.
void Tube::evenOutBark(VertexRing ring) {
    const std::span<Vertex> vertices = std::span(mesh.vertices).subspan(ring.first);
    std::array<float, mostSides + 1> passed{};
    for (std::size_t i = 1; i < vertices.size(); ++i) {
        passed[i] = passed[i - 1] + glm::distance(vertices[i].position, vertices[i - 1].position);
    }
    for (std::size_t i = 1; i < ring.sides; ++i) {
        vertices[i].uv.x = vertices[0].uv.x + m_tiles * passed[i] / (passed[ring.sides] + 1e-9F);
    }
}

void Tube::writeTip(float beyond) {
    const Node& last = nodes.back();
    const auto tip = static_cast<std::uint32_t>(mesh.vertices.size());
    Vec3 position = last.position + last.tangent * beyond;
    position.y = std::max(position.y, std::min(last.position.y, 0.0F));
    addVertex({position, last.tangent}, last, branch.length + beyond, 0, shadeAt(last));
    for (std::uint32_t i = 0; i < m_ring.sides; ++i) {
        addTriangle(m_ring.first + i, m_ring.first + i + 1, tip);
    }
}

void Tube::joinTo(VertexRing next) {
    const VertexRing last = std::exchange(m_ring, next);
    if (last.sides == 0) {
        return;
    }
    mesh.indices.resize(mesh.indices.size() + 3 * std::size_t{last.sides + next.sides});
    std::uint32_t* corner = &*(mesh.indices.end() - 3 * std::ptrdiff_t{last.sides + next.sides});
    for (std::uint32_t low = 0, high = 0; low < last.sides || high < next.sides; corner += 3) {
        corner[0] = last.first + low;
        corner[2] = next.first + high;
        // The ring that is further behind takes the step. One that has gone round is always ahead.
        corner[1] =
            (2 * low + 1) * next.sides <= (2 * high + 1) * last.sides ? last.first + ++low : next.first + ++high;
    }
}

Tube::Shade Tube::shadeAt(const Node& axis) const {
    const float sky = branch.shed == never ? input.light.lightAt(axis.position) : 0.7F;
    const float foot = wood.footShade * smoothStep(wood.footHeight, 0.2F * wood.footHeight, axis.position.y);
    const float occlusion = 0.6F * input.plant.foliage.occlusion * (1 - saturate(sky * 2));
    const Vec3 tint((1 - foot) * (1 - occlusion));
    return {{toByte(tint.r), toByte(tint.g), toByte(tint.b)}, toByte(sky)};
}

void Tube::bind(Vertex& vertex, const Node& axis, float distance, Shade shade) const {
    vertex.uv = {m_barkOffset.x, m_barkOffset.y - distance / wood.barkSize};
    vertex.tint = shade.tint;
    vertex.sky = shade.sky;
    vertex.branch = m_index;
    vertex.along = saturate(distance / branch.length);
    vertex.anchor = axis.position;
    vertex.wind = {};
    vertex.random = 0;
    vertex.shed = lasting;
    vertex.traits = vertex.foliage = 0;
}

Vertex& Tube::addVertex(const WoodSurface::Point& point, const Node& axis, float distance, float around, Shade shade) {
    Vertex& vertex = mesh.vertices.emplace_back();
    bind(vertex, axis, distance, shade);
    vertex.uv.x += around;
    vertex.position = point.position;
    vertex.normal = point.normal;
    vertex.tangent = unitOr(glm::cross(axis.tangent, point.normal), axis.side);
    return vertex;
}

} // namespace coppice
