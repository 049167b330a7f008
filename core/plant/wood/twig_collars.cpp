#include "core/plant/wood/twig_collars.h"

#include "core/base/color.h"
#include "core/base/parallel.h"
#include "core/model/shapes.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include <optional>

namespace coppice {
namespace {

constexpr std::size_t mostTwigCollars = 200;

class TwigCollar {
public:
    TwigCollar(const WoodSpec& spec, const Skeleton& skeleton, std::uint32_t twig, const WeldedMesh& wood,
               std::span<const WeldedMesh::BoundedFace> faces)
        : m_spec(spec), m_twig(twig), m_nodes(skeleton.nodesOf(skeleton.branches[twig])),
          m_length(skeleton.branches[twig].length), m_wood(wood),
          m_parent(sampleAxis(skeleton.nodesOf(skeleton.branches[skeleton.branches[twig].parent]),
                              skeleton.branches[twig].onParent)),
          m_near(WeldedMesh::within(faces, m_parent.position, 4 * m_parent.radius)) {}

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
        for (const WeldedMesh::BoundedFace& each : m_near) {
            const WeldedMesh::Point& a = m_wood.points[each.face->points[0]];
            const WeldedMesh::Point& b = m_wood.points[each.face->points[1]];
            const WeldedMesh::Point& c = m_wood.points[each.face->points[2]];
            Vec2 weights(0);
            float share = 0;
            // The library's tolerance is for shapes of about a unit.
            const float scale = 1 / each.radius;
            if (glm::intersectRayTriangle(from * scale, way * scale, a.position * scale, b.position * scale,
                                          c.position * scale, weights, share) &&
                share > 0 && share < (first ? first->share : 1) && glm::dot(way, a.normal + b.normal + c.normal) > 0) {
                const auto mixed = [&](const auto& one, const auto& two, const auto& three) {
                    return one + (two - one) * weights.x + (three - one) * weights.y;
                };
                Vertex bark = plainVertex(from + way * share, unitOr(mixed(a.normal, b.normal, c.normal), up),
                                          mixed(each.face->uvs[0], each.face->uvs[1], each.face->uvs[2]));
                const Vec3 tint = mixed(a.tint, b.tint, c.tint);
                bark.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
                bark.sky = toByte(a.sky);
                std::tie(bark.anchor, bark.branch, bark.along, bark.random) =
                    std::tuple(m_parent.position, m_twig, 0.0F, 0.0F);
                first = {share, bark, each.face};
            }
        }
        return first;
    }

    /// Carries the bark over the edge between two corners of a triangle to its third, at its true size.
    void unfoldFrom(const Vertex& first, const Vertex& second, Vertex& third) const {
        const Vec3 edge = second.position - first.position;
        const Vec3 offset = third.position - first.position;
        const float share = glm::dot(offset, edge) / (glm::dot(edge, edge) + 1e-12F);
        const Vec2 along = second.uv - first.uv;
        third.uv = first.uv + along * share +
                   Vec2(along.y, -along.x) *
                       (glm::length(offset - edge * share) / (m_spec.barkSize * glm::length(along) + 1e-9F));
    }

    [[nodiscard]] Mesh meshAt(const Hit& exit, float distance) const {
        const auto axisAt = [&](float beyond) { return sampleAxis(m_nodes, (distance + beyond) / m_length); };
        const Node axis = axisAt(0);
        const float radius = axis.radius;
        const float wide = std::min(radius * (1.7F + 2.2F * m_spec.collar), 0.7F * m_parent.radius);
        if (wide < 1.4F * radius || distance + 3 * wide > m_length) {
            return {};
        }
        const int sides = std::clamp(sidesFor(m_spec, 2 * wide), 4, 10);
        const Vec3& normal = exit.bark.normal;
        const float steepness = std::max(glm::dot(axis.tangent, normal), 0.45F);
        const Vec3 upward = perpendicular(m_wood.points[exit.face->points[0]].grain, normal);
        const Node neck = axisAt(0.6F * wide / steepness);
        std::vector<std::array<Vertex, 2>> columns; // On the parent's bark, and at the neck.
        for (const Vec2 turn : circleSteps(sides)) {
            const Vec3 outward = turnedAbout(axis.tangent, axis.side, turn);
            Vec3 flat = (outward - axis.tangent * (glm::dot(outward, normal) / steepness)) * wide;
            flat += upward * (0.5F * glm::dot(flat, upward)); // It is longer along the parent's grain.
            const Vec3 over = exit.bark.position + flat;
            const std::optional<Hit> ground = wayOut(over - normal * wide, over + normal * (0.5F * wide));
            auto& [rim, high] = columns.emplace_back(std::array{exit.bark, exit.bark});
            rim.position =
                (ground ? ground->bark.position : lerp(over, m_parent.position, 0.5F)) - normal * (0.05F * wide);
            rim.normal = ground ? ground->bark.normal : normal;
            rim.uv += Vec2(glm::dot(flat, glm::cross(upward, normal)), -glm::dot(flat, upward)) / m_spec.barkSize;
            high.position = neck.position + outward * lerp(neck.radius, wide, 0.2F);
            high.normal = glm::normalize(outward + 0.35F * axis.tangent);
        }
        Mesh cone;
        for (std::size_t side = 1; side < columns.size(); ++side) {
            auto [first, firstHigh] = columns[side - 1];
            auto [second, secondHigh] = columns[side];
            Vertex tip = firstHigh;
            tip.position = axisAt(std::min(3.5F * wide, 0.8F * (m_length - distance))).position;
            unfoldFrom(first, second, firstHigh);
            unfoldFrom(firstHigh, second, secondHigh);
            unfoldFrom(firstHigh, secondHigh, tip);
            std::array under{second, first, exit.bark};
            under[2].position -= normal * wide;
            std::ranges::for_each(under, [&](Vertex& vertex) { vertex.normal = -normal; });
            append(cone, Mesh{{first, second, firstHigh, secondHigh, tip, under[0], under[1], under[2]},
                              {0, 1, 2, 2, 1, 3, 2, 3, 4, 5, 6, 7},
                              {}});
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
    std::vector<WeldedMesh::BoundedFace> m_near;
};

} // namespace

Mesh twigCollars(const PlantSpec& plant, const Skeleton& skeleton, const StoutWood& wood, const Mesh& tubes) {
    std::vector<std::uint32_t> twigs;
    for (const Vertex& vertex : tubes.vertices) {
        if (const Branch& branch = skeleton.branches[vertex.branch];
            (twigs.empty() || twigs.back() != vertex.branch) && branch.parent != noBranch &&
            wood.limbOf(branch.parent) != nullptr && wood.limbOf(vertex.branch) == nullptr &&
            (branch.onParent < 1 || wood.limbOf(branch.parent)->lastBranch() != branch.parent)) {
            twigs.push_back(vertex.branch);
        }
    }
    // How thick it looks from the ground.
    const auto sizeOf = [&](std::uint32_t twig) {
        const Node& base = skeleton.nodes[skeleton.branches[twig].firstNode];
        return base.radius / std::max(base.position.y / plant.wood.detailHeight - 1, 1.0F);
    };
    // Against a trunk or a main limb even a thin one shows, at any height.
    const auto isOnStoutest = [&](std::uint32_t twig) {
        const Branch& branch = skeleton.branches[twig];
        return sampleAxis(skeleton.nodesOf(skeleton.branches[branch.parent]), branch.onParent).radius >
               0.25F * wood.limbs[0].placeAt(0).axis.radius;
    };
    std::erase_if(twigs, [&](std::uint32_t twig) {
        return sizeOf(twig) < std::min(0.014F * plant.wood.barkSize, 0.012F) && !isOnStoutest(twig);
    });
    std::ranges::stable_sort(twigs, std::greater(), sizeOf);
    // On a plain pole no fork covers their own.
    twigs.resize(plant.wood.collar > 0 && wood.limbs.size() > 1 ? std::min(twigs.size(), mostTwigCollars) : 0);
    const std::vector<WeldedMesh::BoundedFace> faces = wood.mesh.boundedFaces();
    std::vector<Mesh> cones(twigs.size());
    forEachChunk(twigs.size(), 1, [&](Chunk each) {
        cones[each.index] = TwigCollar(plant.wood, skeleton, twigs[each.index], wood.mesh, faces).mesh();
    });
    Mesh all;
    std::ranges::for_each(cones, [&](const Mesh& cone) { append(all, cone); });
    return all;
}

} // namespace coppice
