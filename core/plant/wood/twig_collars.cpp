#include "core/plant/wood/twig_collars.h"

#include "core/base/color.h"
#include "core/base/parallel.h"
#include "core/model/shapes.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include <optional>

namespace coppice {
namespace {

constexpr std::size_t mostTwigCollars = 400;

/// A face of the welded wood, and a ball around it.
struct BarkFace {
    const WeldedMesh::Face* face;
    Vec3 centre;
    float radius;
};

class TwigCollar {
public:
    TwigCollar(const WoodSpec& spec, const Skeleton& skeleton, std::uint32_t twig, const WeldedMesh& wood,
               std::span<const BarkFace> faces)
        : m_spec(spec), m_twig(twig), m_nodes(skeleton.nodesOf(skeleton.branches[twig])),
          m_length(skeleton.branches[twig].length), m_wood(wood),
          m_parent(sampleAxis(skeleton.nodesOf(skeleton.branches[skeleton.branches[twig].parent]), skeleton.branches[twig].onParent)) {
        std::ranges::copy_if(faces, std::back_inserter(m_near), [&](const BarkFace& each) {
            return glm::dot(each.centre - m_parent.position, each.centre - m_parent.position) < square(each.radius + 4 * m_parent.radius);
        });
    }

    /// Empty for a twig that stays inside, or is nearly as thick as its parent.
    [[nodiscard]] Mesh mesh() const {
        const float step = m_length / static_cast<float>(m_nodes.size() - 1);
        for (std::size_t i = 0; i + 1 < m_nodes.size(); ++i) {
            if (const std::optional<Hit> exit = wayOut(m_nodes[i].position, m_nodes[i + 1].position)) {
                return meshAt(*exit, step * (static_cast<float>(i) + exit->share));
            }
        }
        return {};
    }

private:
    struct Hit {
        float share; ///< Of the way.
        Vertex bark;
        const WeldedMesh::Face* face;
    };

    /// The first bark that is met from inside.
    [[nodiscard]] std::optional<Hit> wayOut(const Vec3& from, const Vec3& to) const {
        std::optional<Hit> first;
        const Vec3 way = to - from;
        for (const BarkFace& each : m_near) {
            const WeldedMesh::Point& a = m_wood.points[each.face->points[0]];
            const WeldedMesh::Point& b = m_wood.points[each.face->points[1]];
            const WeldedMesh::Point& c = m_wood.points[each.face->points[2]];
            Vec2 weights(0);
            float share = 0;
            // The library's tolerance is for shapes of about a unit.
            const float scale = 1 / each.radius;
            if (glm::intersectRayTriangle(from * scale, way * scale, a.position * scale, b.position * scale, c.position * scale, weights, share) &&
                share > 0 && share < (first ? first->share : 1) && glm::dot(way, a.normal + b.normal + c.normal) > 0) {
                const auto mixed = [&](const auto& one, const auto& two, const auto& three) {
                    return one + (two - one) * weights.x + (three - one) * weights.y;
                };
                Vertex bark = plainVertex(from + way * share, unitOr(mixed(a.normal, b.normal, c.normal), up),
                                          mixed(each.face->uvs[0], each.face->uvs[1], each.face->uvs[2]));
                const Vec3 tint = mixed(a.tint, b.tint, c.tint);
                bark.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
                bark.sky = toByte(a.sky);
                std::tie(bark.anchor, bark.branch, bark.along, bark.random) = std::tuple(m_parent.position, m_twig, 0.0F, 0.0F);
                first = {share, bark, each.face};
            }
        }
        return first;
    }

    [[nodiscard]] Mesh meshAt(const Hit& exit, float distance) const {
        const auto axisAt = [&](float beyond) { return sampleAxis(m_nodes, (distance + beyond) / m_length); };
        const Node axis = axisAt(0);
        const float radius = axis.radius;
        const float wide = std::min(radius * (1.7F + 2.2F * m_spec.collar), 0.7F * m_parent.radius);
        if (wide < 1.4F * radius || distance + 3 * wide > m_length) {
            return {};
        }
        const auto sides = static_cast<std::uint32_t>(std::clamp(sidesFor(m_spec, 3 * wide), 4, 10));
        const Vec3& normal = exit.bark.normal;
        const float steepness = std::max(glm::dot(axis.tangent, normal), 0.45F);
        const Vec3 upward = perpendicular(m_wood.points[exit.face->points[0]].grain, normal);
        Mesh cone;
        const auto add = [&](const Vec3& position, const Vec3& facing, const Vec3& flat) {
            Vertex& vertex = cone.vertices.emplace_back(exit.bark);
            vertex.position = position;
            vertex.normal = unitOr(facing, normal);
            vertex.uv += Vec2(glm::dot(flat, glm::cross(upward, normal)), -glm::dot(flat, upward)) / m_spec.barkSize;
        };
        for (const Vec2 turn : circleSteps(static_cast<int>(sides)).subspan(1)) {
            const Vec3 outward = turnedAbout(axis.tangent, axis.side, turn);
            Vec3 flat = (outward - axis.tangent * (glm::dot(outward, normal) / steepness)) * wide;
            flat += upward * (0.6F * glm::dot(flat, upward)); // It is longer along the parent's grain.
            // A ragged neck hides where the two barks meet.
            const float rise = cone.vertices.size() % 4 == 0 ? 0.4F : 1.0F;
            const Node neck = axisAt(rise * wide / steepness);
            const Vec3 over = exit.bark.position + flat;
            const std::optional<Hit> ground = wayOut(over - normal * wide, over + normal * (0.5F * wide));
            add((ground ? ground->bark.position : lerp(over, exit.bark.anchor, 0.5F)) - normal * (0.05F * wide),
                (ground ? ground->bark.normal : normal), flat);
            add(neck.position + outward * lerp(neck.radius, wide, 0.4F - 0.3F * rise), outward + 0.35F * axis.tangent, (0.55F - 0.55F * rise) * flat);
        }
        add(exit.bark.position - normal * wide, -normal, Vec3(0));
        const std::uint32_t foot = 2 * sides;
        for (std::uint32_t rim = 0; rim < foot; rim += 2) {
            const std::uint32_t next = (rim + 2) % foot;
            cone.indices.insert(cone.indices.end(), {rim, next, rim + 1, next, next + 1, rim + 1, foot});
            for (const std::uint32_t corner : {next, rim}) {
                Vertex under = cone.vertices[corner];
                under.normal = -normal;
                cone.indices.push_back(static_cast<std::uint32_t>(cone.vertices.size()));
                cone.vertices.push_back(under);
            }
        }
        // From the neck it tapers into the twig, with its grain along that.
        const Vec3 tip = axisAt(std::min(4 * wide, 0.8F * (m_length - distance))).position;
        for (std::uint32_t side = 0; side < sides; ++side) {
            const Vertex first = cone.vertices[2 * side + 1];
            const Vertex second = cone.vertices[(2 * side + 3) % foot];
            const Vec2 size = Vec2(glm::distance(first.position, second.position), glm::distance(first.position, tip)) / m_spec.barkSize;
            const Vec2 uv = exit.bark.uv + Vec2(static_cast<float>(side) * size.x, 0);
            for (const auto& [vertex, place] : {std::pair(first, Vec2(0)), {second, {1, 0}}, {first, {0.5F, -1}}}) {
                cone.indices.push_back(static_cast<std::uint32_t>(cone.vertices.size()));
                cone.vertices.emplace_back(vertex).uv = uv + place * size;
            }
            cone.vertices.back().position = tip;
            cone.vertices.back().normal = perpendicular(first.normal + second.normal, axis.tangent);
        }
        fitTangents(cone);
        updateBounds(cone);
        return cone;
    }

    const WoodSpec& m_spec;
    std::uint32_t m_twig;
    std::span<const Node> m_nodes;
    float m_length;
    const WeldedMesh& m_wood;
    Node m_parent;
    std::vector<BarkFace> m_near;
};

} // namespace

Mesh twigCollars(const PlantSpec& plant, const Skeleton& skeleton, const StoutWood& wood, const Mesh& tubes) {
    std::vector<std::uint32_t> twigs;
    for (const Vertex& vertex : tubes.vertices) {
        if (const Branch& branch = skeleton.branches[vertex.branch];
            (twigs.empty() || twigs.back() != vertex.branch) && branch.parent != noBranch && branch.onParent < 1 &&
            wood.limbOf(branch.parent) != nullptr && wood.limbOf(vertex.branch) == nullptr) {
            twigs.push_back(vertex.branch);
        }
    }
    std::ranges::stable_sort(twigs, std::greater(), [&](std::uint32_t twig) { return skeleton.nodes[skeleton.branches[twig].firstNode].radius; });
    twigs.resize(plant.wood.collar > 0 ? std::min(twigs.size(), mostTwigCollars) : 0);
    std::vector<BarkFace> faces;
    for (const WeldedMesh::Face& face : wood.mesh.faces) {
        if (face.points[0] != WeldedMesh::none) {
            Bounds box;
            std::ranges::for_each(face.points, [&](WeldedMesh::Index point) { box.add(wood.mesh.points[point].position); });
            faces.push_back({&face, box.centre(), glm::length(box.size()) / 2 + 1e-9F});
        }
    }
    std::vector<Mesh> cones(twigs.size());
    forEachChunk(twigs.size(), 1, [&](Chunk each) {
        cones[each.index] = TwigCollar(plant.wood, skeleton, twigs[each.index], wood.mesh, faces).mesh();
    });
    Mesh all;
    std::ranges::for_each(cones, [&](const Mesh& cone) { append(all, cone); });
    return all;
}

} // namespace coppice
