#include "core/plant/mesh/mesh_checks.h"

#include "core/base/text.h"
#include "core/plant/mesh/wood_surface.h"

#include "core/plant/spec/part_tree.h"
#include <map>

namespace coppice {
namespace {

class Checker {
public:
    Checker(const PlantSpec& plant, const PlantMesh& mesh) : m_plant(plant), m_skeleton(mesh.skeleton) {
        for (std::uint32_t index = 0; index < m_skeleton.branches.size(); ++index) {
            checkBranch(index);
        }
        std::ranges::for_each(m_skeleton.cards, [this](const Card& card) { checkCard(card); });
        for (const Mesh* each : {&mesh.wood, &mesh.foliage}) {
            checkVertices(*each);
            checkWinding(*each);
        }
        checkOpenEdges(mesh.wood);
        require(mesh.foliage.bounds.low.y >= 0, COPPICE_TR_NOOP("a leaf is under the ground"), noBranch);
    }

    [[nodiscard]] std::vector<std::string> faults() const {
        std::vector<std::string> lines;
        lines.reserve(m_firstOfEach.size());
        for (const auto& [fault, branch] : m_firstOfEach) {
            lines.push_back(translate("coppice", fault.c_str()) +
                            (branch == noBranch ? "" : " (" + branchId(m_plant, m_skeleton, branch) + ")"));
        }
        return lines;
    }

private:
    void require(bool holds, const char* fault, std::uint32_t branch) {
        if (!holds) {
            m_firstOfEach.try_emplace(fault, branch);
        }
    }

    [[nodiscard]] Node axisOf(std::uint32_t branch, float share) const {
        return sampleAxis(m_skeleton.nodesOf(m_skeleton.branches[branch]), share);
    }

    void checkBranch(std::uint32_t index) {
        const Branch& branch = m_skeleton.branches[index];
        const std::span<const Node> nodes = m_skeleton.nodesOf(branch);
        for (const Node& node : nodes) {
            require(std::isfinite(glm::length(node.position)) && node.radius > 0,
                    COPPICE_TR_NOOP("wood has no place or no girth"), index);
            require(node.position.y > -1e-4F || branch.clings || m_plant.parts[branch.part].zigzags(),
                    COPPICE_TR_NOOP("wood is under the ground"), index);
        }
        require(branch.birth >= 0 && branch.duration >= 0 && branch.timeAt(1) <= std::min(branch.shed, 1.0F) &&
                    (branch.shed == never || branch.shed <= 1),
                COPPICE_TR_NOOP("a branch is not born, grown and shed in that order"), index);
        if (branch.parent == noBranch) {
            return;
        }
        const Branch& parent = m_skeleton.branches[branch.parent];
        const Node joint = axisOf(branch.parent, branch.onParent);
        const float passed =
            isFrond(m_plant, m_plant.parts[branch.part]) ? parent.birth : parent.timeAt(branch.onParent);
        require(branch.parent < index && branch.birth >= passed - 1e-5F && branch.shed <= parent.shed,
                COPPICE_TR_NOOP("a branch lives without its parent"), index);
        require(glm::distance(joint.position, nodes[0].position) < 1e-3F,
                COPPICE_TR_NOOP("a branch floats off its parent"), index);
        require(std::ranges::max(nodes, {}, &Node::radius).radius <= joint.radius,
                COPPICE_TR_NOOP("a branch is thicker than its parent"), index);
    }

    void checkCard(const Card& card) {
        if (card.branch != noBranch) {
            const Node axis = axisOf(card.branch, card.onBranch);
            require(glm::distance(axis.position, card.anchor) <
                            1e-3F + (m_plant.parts[card.part].attach.startsAtBark ? axis.radius : 0) &&
                        card.shed <= m_skeleton.branches[card.branch].shed,
                    COPPICE_TR_NOOP("a leaf floats"), card.branch);
        }
    }

    void checkVertices(const Mesh& mesh) {
        const auto isUnit = [](const Vec3& vector) { return std::abs(glm::length(vector) - 1) < 4e-4F; };
        for (const Vertex& vertex : mesh.vertices) {
            require(std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv)) &&
                        vertex.position == glm::clamp(vertex.position, mesh.bounds.low, mesh.bounds.high),
                    COPPICE_TR_NOOP("a vertex is not finite or not in the bounds"), vertex.branch);
            require(isUnit(vertex.normal) && isUnit(vertex.tangent),
                    COPPICE_TR_NOOP("a normal or tangent is not of unit length"), vertex.branch);
        }
    }

    /// Neighbours that face the same way run along their shared edge in opposite directions.
    void checkWinding(const Mesh& mesh) {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> edges(mesh.indices.size());
        for (std::size_t i = 0; i < edges.size(); ++i) {
            edges[i] = {mesh.indices[i], mesh.indices[i % 3 == 2 ? i - 2 : i + 1]};
        }
        std::ranges::sort(edges);
        if (const auto twice = std::ranges::adjacent_find(edges); twice != edges.end()) {
            require(false, COPPICE_TR_NOOP("triangles are wound both ways"), mesh.vertices[twice->first].branch);
        }
    }

    /// An edge that only one triangle has must be at a branch's base, inside its parent.
    void checkOpenEdges(const Mesh& wood) {
        using Edge = std::array<float, 6>;
        const auto edgeOf = [&](std::size_t from, std::size_t to) {
            const Vec3& a = wood.vertices[wood.indices[from]].position;
            const Vec3& b = wood.vertices[wood.indices[to]].position;
            return Edge{a.x, a.y, a.z, b.x, b.y, b.z};
        };
        const auto next = [](std::size_t i) { return i % 3 == 2 ? i - 2 : i + 1; };
        std::vector<Edge> edges(wood.indices.size());
        for (std::size_t i = 0; i < edges.size(); ++i) {
            edges[i] = edgeOf(i, next(i));
        }
        std::ranges::sort(edges);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (const Vertex& vertex = wood.vertices[wood.indices[i]];
                !std::ranges::binary_search(edges, edgeOf(next(i), i))) {
                const Branch& own = m_skeleton.branches[vertex.branch];
                require(own.parent != noBranch && vertex.along == 0 &&
                            WoodSurface(m_plant.wood, m_skeleton, own.parent)
                                    .nearest(vertex.position, own.onParent, m_skeleton.branches[own.parent].length)
                                    .depth > -1e-4F,
                        COPPICE_TR_NOOP("wood is open"), vertex.branch);
            }
        }
    }

    const PlantSpec& m_plant;
    const Skeleton& m_skeleton;
    std::map<std::string, std::uint32_t> m_firstOfEach;
};

} // namespace

std::vector<std::string> meshFaults(const PlantSpec& plant, const PlantMesh& mesh) {
    return Checker(plant, mesh).faults();
}

float crownBalance(const PlantSpec& plant, const Skeleton& skeleton) {
    if (skeleton.cards.empty()) {
        return 1;
    }
    const auto middleOf = [&](const Card& card) {
        return card.anchor + card.direction * (0.5F * card.scale * plant.foliages[card.foliage].cardLength());
    };
    Bounds crown;
    std::ranges::for_each(skeleton.cards, [&](const Card& card) { crown.add(middleOf(card)); });
    std::ptrdiff_t fewest = std::ssize(skeleton.cards);
    for (const Vec2 side : circleSteps(16)) {
        fewest = std::min(fewest, std::ranges::count_if(skeleton.cards, [&](const Card& card) {
                              return glm::dot(middleOf(card) - crown.centre(), {side.x, 0, side.y}) >= 0;
                          }));
    }
    return 2 * static_cast<float>(fewest) / static_cast<float>(skeleton.cards.size());
}

} // namespace coppice
