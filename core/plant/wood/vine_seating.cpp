#include "core/plant/wood/vine_seating.h"

#include "core/base/parallel.h"
#include "core/plant/grow/support.h"
#include "core/plant/instancer/instanced.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/closest_point.hpp>

namespace coppice {
namespace {

/// `points` have a position and a normal each, and `face` names three of them.
Support::Contact contactWith(const auto& points, const auto& face, const Vec3& point) {
    const auto cornerAt = [&](std::size_t corner) -> const auto& { return points[face[corner % 3]]; };
    const Vec3 flat = unitOr(glm::cross(unitOr(cornerAt(1).position - cornerAt(0).position, up),
                                        unitOr(cornerAt(2).position - cornerAt(0).position, up)),
                             cornerAt(0).normal);
    Support::Contact best;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const auto& from = cornerAt(corner);
        const auto& to = cornerAt(corner + 1);
        if (glm::dot(glm::cross(to.position - from.position, point - from.position), flat) < 0) {
            const Vec3 away = point - glm::closestPointOnLine(point, from.position, to.position);
            const float side = glm::dot(away, from.normal + to.normal) < 0 ? -1.0F : 1.0F;
            if (glm::length(away) < std::abs(best.distance)) {
                best = {side * glm::length(away), unitOr(side * away, flat)};
            }
        }
    }
    return best.distance == never ? Support::Contact{glm::dot(point - cornerAt(0).position, flat), flat} : best;
}

/// A branch that is not welded. Its faces cut across the bends of its axis.
struct DrawnTube {
    const Mesh* wood = nullptr;
    std::vector<std::uint32_t> firstCorners;

    [[nodiscard]] Support::Contact nearest(const Vec3& point) const {
        Support::Contact best;
        for (const std::uint32_t first : firstCorners) {
            const Support::Contact own = contactWith(wood->vertices, std::span(wood->indices).subspan(first), point);
            best = std::abs(own.distance) < std::abs(best.distance) ? own : best;
        }
        return best;
    }
};

/// By branch. Those that are welded, or that cling, have no faces.
std::vector<DrawnTube> tubesOf(const StoutWood& stout, const PlantMesh& mesh) {
    std::vector<DrawnTube> tubes(mesh.skeleton.branches.size(), {.wood = &mesh.wood});
    for (std::uint32_t first = 0; first < mesh.wood.indices.size(); first += 3) {
        const std::uint32_t branch = mesh.wood.vertices[mesh.wood.indices[first]].branch;
        if (branch != noBranch && !mesh.skeleton.branches[branch].clings && stout.limbOf(branch) == nullptr) {
            tubes[branch].firstCorners.push_back(first);
        }
    }
    return tubes;
}

/// The faces of the welded wood in one neighbourhood.
class DrawnBark {
public:
    explicit DrawnBark(const WeldedMesh& wood) : m_wood(&wood), m_faces(wood.boundedFaces()) {}
    DrawnBark(const DrawnBark& whole, const Vec3& centre, float reach)
        : m_wood(whole.m_wood), m_faces(WeldedMesh::within(whole.m_faces, centre, reach)) {}

    /// Its normal is the way out.
    [[nodiscard]] Support::Contact nearest(const Vec3& point) const {
        Support::Contact best;
        for (const WeldedMesh::BoundedFace& each : m_faces) {
            if (glm::distance(point, each.centre) - each.radius < std::abs(best.distance)) {
                const Support::Contact own = contactWith(m_wood->points, each.face->points, point);
                best = std::abs(own.distance) < std::abs(best.distance) ? own : best;
            }
        }
        return best;
    }

private:
    const WeldedMesh* m_wood;
    std::vector<WeldedMesh::BoundedFace> m_faces;
};

/// One that hangs, or lies on the ground or a rock, is only kept out of the wood.
Vec3 seatOf(const Node& node, const auto& bark, bool holdsWood, float reach) {
    Vec3 place = node.position;
    Vec3 lastNormal(0);
    for (int round = 0; round < 12; ++round) {
        const Support::Contact contact = bark.nearest(place);
        const float gap = contact.distance - node.radius;
        if (std::abs(gap) > reach || (gap > -0.3F * node.radius && (!holdsWood || gap < node.radius))) {
            break;
        }
        // In a crease it leaves along both walls.
        const Vec3 way = gap < 0 ? unitOr(contact.normal + lastNormal, contact.normal) : contact.normal;
        place -= way * (gap / std::max(glm::dot(way, contact.normal), 0.3F));
        lastNormal = contact.normal;
    }
    place.y = std::max(place.y, std::min(node.position.y, node.radius));
    return place;
}

class Shifts {
public:
    explicit Shifts(const Skeleton& skeleton) : m_skeleton(skeleton), m_byNode(skeleton.nodes.size(), Vec3(0)) {}

    std::span<Vec3> of(const Branch& branch) { return std::span(m_byNode).subspan(branch.firstNode, branch.nodeCount); }

    [[nodiscard]] Vec3 at(std::uint32_t index, float along) const {
        if (index == noBranch) {
            return Vec3(0);
        }
        const Branch& branch = m_skeleton.branches[index];
        const float place = saturate(along) * static_cast<float>(branch.nodeCount - 1);
        const std::uint32_t node = std::min(static_cast<std::uint32_t>(place), branch.nodeCount - 2);
        return lerp(m_byNode[branch.firstNode + node], m_byNode[branch.firstNode + node + 1],
                    place - static_cast<float>(node));
    }

    void applyTo(PlantMesh& mesh) const {
        for (Mesh* layer : mesh.layers()) {
            for (Vertex& vertex : layer->vertices) {
                const Vec3 shift = at(vertex.branch, vertex.along);
                vertex.position += shift;
                vertex.anchor += shift;
            }
            updateBounds(*layer);
        }
        for (Card& card : mesh.skeleton.cards) {
            card.anchor += at(card.branch, card.onBranch);
        }
        for (std::size_t node = 0; node < m_byNode.size(); ++node) {
            mesh.skeleton.nodes[node].position += m_byNode[node];
        }
        if (mesh.instanced) {
            Instanced moved = *mesh.instanced;
            std::ranges::for_each(moved.batches, [this](Batch& batch) { applyTo(batch); });
            mesh.instanced = std::make_shared<const Instanced>(std::move(moved));
        }
    }

private:
    void applyTo(Batch& batch) const {
        for (Instance& instance : batch.instances) {
            instance.pose.position += at(instance.branch, instance.along);
        }
        if (batch.clip) {
            Clip clip = *batch.clip;
            for (std::size_t pose = 0; pose < clip.poses.size(); ++pose) {
                const Instance& instance = batch.instances[pose % clip.instances];
                clip.poses[pose].position += at(instance.branch, instance.along);
            }
            batch.clip = std::make_shared<const Clip>(std::move(clip));
        }
    }

    const Skeleton& m_skeleton;
    std::vector<Vec3> m_byNode;
};

} // namespace

void seatVines(const PlantSpec& plant, const StoutWood& wood, PlantMesh& mesh) {
    const Skeleton& skeleton = mesh.skeleton;
    const auto isVine = [&](const Branch& branch) { return plant.parts[branch.part].style == PathStyle::Vine; };
    if (std::ranges::none_of(skeleton.branches, isVine) || isVine(skeleton.branches[0])) {
        return;
    }
    const Solids noObstacles;
    const Support estimate(plant, skeleton, noObstacles);
    const DrawnBark whole(wood.mesh);
    const std::vector<DrawnTube> tubes = tubesOf(wood, mesh);
    const float reach = 0.8F * skeleton.nodes[skeleton.branches[wood.limbs.front().firstBranch()].firstNode].radius;
    Shifts shifts(skeleton);
    forEachChunk(skeleton.branches.size(), 8, [&](Chunk chunk) {
        for (const Branch& vine : std::span(skeleton.branches).subspan(chunk.begin, chunk.end - chunk.begin)) {
            if (!isVine(vine)) {
                continue;
            }
            const std::span<const Node> nodes = skeleton.nodesOf(vine);
            const float step = vine.length / static_cast<float>(nodes.size() - 1);
            const DrawnBark around(whole, nodes[nodes.size() / 2].position, 0.6F * vine.length + 2 * reach);
            for (std::size_t i = 0; i < nodes.size(); ++i) {
                Node node = nodes[i];
                const Support::Contact hold = estimate.nearest(node.position);
                const bool holds = hold.distance < node.radius + 0.7F * step && hold.branch != noBranch;
                const bool holdsWeld = holds && wood.limbOf(hold.branch) != nullptr;
                if (holds && !holdsWeld) {
                    node.position = seatOf(node, tubes[hold.branch], true, reach);
                }
                const DrawnBark nearby(around, node.position, 1.5F * reach);
                shifts.of(vine)[i] = seatOf(node, nearby, holdsWeld, reach) - nodes[i].position;
            }
        }
    });
    for (const Branch& branch : skeleton.branches) {
        const std::span<Vec3> own = shifts.of(branch);
        const bool isCarried = branch.parent != noBranch;
        std::fill_n(own.begin(), !isVine(branch) ? own.size() : (isCarried ? 1 : 0),
                    shifts.at(branch.parent, branch.onParent));
    }
    shifts.applyTo(mesh);
}

} // namespace coppice
