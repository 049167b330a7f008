#include "core/plant/mesh/colliders.h"

#include "core/model/mesh_cutting.h"

namespace coppice {
namespace {

constexpr std::uint32_t colliderSides = 8;

/// Rings about `axis`, joined into a tube whose far end is closed.
Mesh lathe(std::span<const Disc> discs, const Vec3& axis, bool closesFoot) {
    Mesh mesh;
    for (const Disc& disc : discs) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t i = 0; i < colliderSides; ++i) {
            const Vec3 outward =
                turnedAbout(axis, levelSide(axis), onCircle(fullTurn * static_cast<float>(i) / colliderSides));
            mesh.vertices.push_back(plainVertex(disc.centre + outward * disc.radius, outward));
            if (const std::uint32_t next = first + (i + 1) % colliderSides; first > 0) {
                mesh.indices.insert(mesh.indices.end(), {first + i - colliderSides, next - colliderSides, next,
                                                         first + i - colliderSides, next, first + i});
            }
        }
    }
    const auto top = static_cast<std::uint32_t>(mesh.vertices.size()) - colliderSides;
    for (std::uint32_t i = 1; i + 1 < colliderSides; ++i) {
        mesh.indices.insert(mesh.indices.end(), {top, top + i, top + i + 1});
        if (closesFoot) {
            mesh.indices.insert(mesh.indices.end(), {0, i + 1, i});
        }
    }
    updateBounds(mesh);
    return mesh;
}

std::optional<Disc> sliceOf(const PlantMesh& plant, float height) {
    return sliceOf(plant.wood, height, [&](std::uint32_t branch) {
        return branch == noBranch || plant.skeleton.branches[branch].parent == noBranch;
    });
}

std::vector<Mesh> trunkProxy(const PlantMesh& mesh) {
    // As high as a person reaches, or to where the crown or the first fork widens it.
    const float tallest = std::min(0.6F * mesh.height(), 4.0F);
    std::optional<Disc> foot = sliceOf(mesh, 0.08F * tallest);
    if (!foot) {
        return {};
    }
    Disc top = *foot;
    for (int step = 2; step <= 10; ++step) {
        const std::optional<Disc> slice = sliceOf(mesh, 0.1F * static_cast<float>(step) * tallest);
        if (!slice || (step > 2 && slice->radius > 1.5F * foot->radius)) {
            break;
        }
        top = *slice;
    }
    foot->centre.y = 0;
    return {lathe(std::array{*foot, top}, up, false)};
}

} // namespace

Colliders collidersOf(const PlantMesh& mesh, float limbRadius) {
    Colliders colliders{{}, mesh.foliage.bounds, trunkProxy(mesh)};
    std::vector<std::uint8_t> isShown(mesh.skeleton.branches.size());
    for (const Vertex& vertex : mesh.wood.vertices) {
        if (vertex.branch != noBranch) {
            isShown[vertex.branch] = 1;
        }
    }
    for (std::size_t index = 0; index < isShown.size(); ++index) {
        const Branch& branch = mesh.skeleton.branches[index];
        const std::span<const Node> nodes = mesh.skeleton.nodesOf(branch);
        const bool isTrunk = branch.parent == noBranch;
        const float least = isTrunk ? 0.15F * nodes[0].radius : limbRadius;
        const auto thick =
            std::ranges::find_if(nodes, [&](const Node& node) { return node.radius < least; }) - nodes.begin();
        const float reach = static_cast<float>(thick - 1) / static_cast<float>(nodes.size() - 1);
        const int count = isTrunk ? 3 : (reach * branch.length > 12 * nodes[0].radius ? 2 : 1);
        for (int i = 0; i < count && reach > 0 && isShown[index] != 0; ++i) {
            const auto at = [&](float step) {
                return sampleAxis(nodes, reach * (static_cast<float>(i) + step) / static_cast<float>(count));
            };
            colliders.capsules.push_back({at(0).position, at(1).position, std::max(at(0.5F).radius, 1e-3F), isTrunk});
        }
    }
    std::ranges::stable_sort(colliders.capsules, std::greater(),
                             [](const Capsule& capsule) { return std::pair(capsule.isTrunk, capsule.radius); });
    colliders.capsules.resize(std::min(colliders.capsules.size(), mostCapsules));
    if (colliders.proxies.empty() || !colliders.capsules.empty()) {
        return colliders;
    }
    const Bounds& proxy = colliders.proxies[0].bounds;
    colliders.capsules.push_back({proxy.centre() * Vec3(1, 0, 1),
                                  {proxy.centre().x, proxy.high.y, proxy.centre().z},
                                  0.25F * (proxy.size().x + proxy.size().z),
                                  true});
    return colliders;
}

Mesh meshOf(const Capsule& capsule) {
    const Vec3 axis = unitOr(capsule.to - capsule.from, up);
    const float radius = capsule.radius;
    return lathe(std::array<Disc, 4>{{{capsule.from - axis * radius, 0.4F * radius},
                                      {capsule.from, radius},
                                      {capsule.to, radius},
                                      {capsule.to + axis * radius, 0.4F * radius}}},
                 axis, true);
}

} // namespace coppice
