#pragma once

#include "core/plant/mesh/mesher_input.h"
#include "core/plant/mesh/wood_surface.h"

namespace coppice {

/// `sides + 1` vertices: the first comes twice, for the texture's seam.
struct VertexRing {
    std::uint32_t first = 0;
    std::uint32_t sides = 0;
};

/// The skin of one branch while it is written: rings of vertices, each joined to the last, with their bark and shade.
class Tube {
public:
    struct Shade {
        std::array<std::uint8_t, 3> tint;
        std::uint8_t sky;
    };

    Tube(const MesherInput& plant, std::uint32_t index, Mesh& target);

    /// A ring on the branch's own surface, `distance` metres from its base.
    void writeRing(const Node& axis, float distance);
    /// Closes the last ring, with a point `beyond` metres past the last node.
    void writeTip(float beyond);

    /// A ring of any other shape is begun, given its vertices, and joined.
    [[nodiscard]] VertexRing beginRing(int sides) const {
        return {static_cast<std::uint32_t>(mesh.vertices.size()), static_cast<std::uint32_t>(sides)};
    }
    Vertex& addVertex(const WoodSurface::Point& point, const Node& axis, float distance, float around, Shade shade);
    /// Joins the last ring to `next`, which may have another number of sides.
    void joinTo(VertexRing next);
    /// Makes `next` the last ring, with no faces between the two.
    void skipTo(VertexRing next) { m_ring = next; }
    [[nodiscard]] VertexRing lastRing() const { return m_ring; }
    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        mesh.indices.push_back(a);
        mesh.indices.push_back(b);
        mesh.indices.push_back(c);
    }

    /// Chooses how much bark goes around the next rings.
    void fitBarkTo(float radius) { m_tiles = tilesAround(radius); }
    [[nodiscard]] float aroundOf(std::size_t side, int sides) const {
        return m_tiles * (static_cast<float>(side) / static_cast<float>(sides) - 0.5F);
    }
    [[nodiscard]] Shade shadeAt(const Node& axis) const;

    const MesherInput& input;
    const WoodSpec& wood;
    const Branch& branch;
    const std::span<const Node> nodes;
    const WoodSurface surface;
    Mesh& mesh;

private:
    /// Sets what the vertices at one distance along the branch share.
    void bind(Vertex& vertex, const Node& axis, float distance, Shade shade) const;
    [[nodiscard]] float tilesAround(float radius) const;
    void evenOutBark(VertexRing ring);

    std::uint32_t m_index;
    Vec3 m_barkOffset;
    VertexRing m_ring;
    float m_tiles = 0;
};

} // namespace coppice
