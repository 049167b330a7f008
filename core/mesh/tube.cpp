#include "core/mesh/tube.h"

#include "core/base/random.h"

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

[[gnu::flatten]] void Tube::writeRing(const Node& axis, float distance) {
    const float wanted = tilesAround(axis.radius);
    if (m_ring.sides == 0 || m_tiles < 1) {
        m_tiles = m_ring.sides == 0 ? wanted : std::min(wanted, 0.75F);
    }
    const int sides = surface.sidesAt(distance, axis.radius);
    const Girdle girdle = girdleAt(axis, distance, shadeAt(axis));
    WoodSurface::Ring points;
    surface.traceRing(axis, distance, sides, points);
    const VertexRing ring = beginRing(sides);
    Bounds bounds = mesh.bounds;
    for (std::size_t side = 0; side <= ring.sides; ++side) {
        Vertex& vertex = beginVertex(girdle, aroundOf(side, sides));
        vertex.position = points[side].position;
        vertex.normal = points[side].normal;
        vertex.tangent = points[side].tangent;
        bounds.add(points[side].position);
    }
    mesh.bounds = bounds;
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
    position.y = std::max(position.y, 0.0F);
    addVertex({position, last.tangent}, last, branch.length + beyond, 0, shadeAt(last));
    for (std::uint32_t i = 0; i < m_ring.sides; ++i) {
        addTriangle(m_ring.first + i, m_ring.first + i + 1, tip);
    }
}

void Tube::joinTo(VertexRing next) {
    const VertexRing last = std::exchange(m_ring, next);
    std::uint32_t low = 0;
    std::uint32_t high = 0;
    while (last.sides > 0 && (low < last.sides || high < next.sides)) {
        if (high == next.sides || (low < last.sides && (2 * low + 1) * next.sides <= (2 * high + 1) * last.sides)) {
            addTriangle(last.first + low, last.first + low + 1, next.first + high);
            ++low;
        } else {
            addTriangle(last.first + low, next.first + high + 1, next.first + high);
            ++high;
        }
    }
}

Tube::Shade Tube::shadeAt(const Node& axis) const {
    const float sky = branch.shed == never ? input.light.sample(axis.position).light : 0.7F;
    const float foot = wood.footShade * smoothStep(wood.footHeight, 0.2F * wood.footHeight, axis.position.y);
    const float occlusion = 0.6F * input.plant.foliage.occlusion * (1 - saturate(sky * 2));
    const Vec3 tint((1 - foot) * (1 - occlusion));
    return {{toByte(tint.r), toByte(tint.g), toByte(tint.b)}, toByte(sky)};
}

Tube::Girdle Tube::girdleAt(const Node& axis, float distance, Shade shade) const {
    return {axis.position, m_barkOffset.y - distance / wood.barkSize, saturate(distance / branch.length), shade};
}

Vertex& Tube::beginVertex(const Girdle& girdle, float around) {
    Vertex& vertex = mesh.vertices.emplace_back();
    vertex.wind = {};
    vertex.uv = {m_barkOffset.x + around, girdle.v};
    vertex.tint = girdle.shade.tint;
    vertex.sky = girdle.shade.sky;
    vertex.branch = m_index;
    vertex.along = girdle.along;
    vertex.anchor = girdle.anchor;
    vertex.random = 0;
    vertex.shed = lasting;
    vertex.rides = 0;
    return vertex;
}

Vertex& Tube::addVertex(const WoodSurface::Point& point, const Node& axis, float distance, float around, Shade shade) {
    Vertex& vertex = beginVertex(girdleAt(axis, distance, shade), around);
    vertex.position = point.position;
    vertex.normal = point.normal;
    vertex.tangent = unitOr(glm::cross(axis.tangent, point.normal), axis.side);
    mesh.bounds.add(point.position);
    return vertex;
}

} // namespace coppice
