#include "app/directing/branch_picking.h"

#include "core/plant/grow/branch_ids.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

constexpr float reachPixels = 8;
constexpr float hairlinePixels = 0.5F; // A radius.

struct SeenSurface {
    std::optional<BranchHit> hit;
    float depth = never;
};

/// Where a stretch of a branch comes closest to a pixel.
struct AxisApproach {
    BranchHit hit;
    Vec2 offset;  ///< Pixels, to the axis.
    float radius; ///< Pixels.

    [[nodiscard]] float gap() const { return std::max(glm::length(offset) - radius, 0.0F); }
};

/// Of every stretch whose edge is within reach.
std::vector<AxisApproach> approachesTo(const PlantAsset& plant, const Projection& view, QPointF pixel) {
    std::vector<bool> isPartShown(plant.spec.parts.size());
    std::transform(plant.spec.parts.begin(), plant.spec.parts.end(), isPartShown.begin(),
                   [&](const Part& part) { return isShown(plant.spec, part); });
    const Skeleton& skeleton = plant.mesh->skeleton;
    std::vector<AxisApproach> approaches;
    for (std::uint32_t index = 0; index < skeleton.branches.size(); ++index) {
        const Branch& branch = skeleton.branches[index];
        if (branch.length <= 0 || !isPartShown[branch.part] || !takesEdits(branch)) {
            continue;
        }
        const std::span<const Node> nodes = skeleton.nodesOf(branch);
        Vec2 to = toVec2(view.pixelOf(nodes[0].position) - pixel);
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const Vec2 from = std::exchange(to, toVec2(view.pixelOf(nodes[i].position) - pixel));
            const float t = saturate(-glm::dot(from, to - from) / std::max(glm::dot(to - from, to - from), 1e-6F));
            const Vec3 point = lerp(nodes[i - 1].position, nodes[i].position, t);
            const float share = (static_cast<float>(i - 1) + t) / static_cast<float>(nodes.size() - 1);
            const float radius = lerp(nodes[i - 1].radius, nodes[i].radius, t) * view.pixelsPerMetre(point);
            const AxisApproach approach{{index, share, point}, lerp(from, to, t), radius};
            if (approach.gap() <= reachPixels && view.isInFront(nodes[i - 1].position) &&
                view.isInFront(nodes[i].position)) {
                approaches.push_back(approach);
            }
        }
    }
    return approaches;
}

/// The place on the branch's axis that is nearest to `point`.
BranchHit onAxis(const Skeleton& skeleton, std::uint32_t branch, const Vec3& point) {
    const std::span<const Node> nodes = skeleton.nodesOf(skeleton.branches[branch]);
    BranchHit nearest{branch, 0, nodes[0].position};
    for (std::size_t i = 1; i < nodes.size(); ++i) {
        const Vec3 from = nodes[i - 1].position;
        const Vec3 step = nodes[i].position - from;
        const float t = saturate(glm::dot(point - from, step) / std::max(glm::dot(step, step), 1e-12F));
        if (glm::distance(from + step * t, point) < glm::distance(nearest.point, point)) {
            nearest = {branch, (static_cast<float>(i - 1) + t) / static_cast<float>(nodes.size() - 1), from + step * t};
        }
    }
    return nearest;
}

/// Where a ray enters the front of a triangle, by the method of Möller and Trumbore.
std::optional<Vec3> pierce(const Vec3& eye, const Vec3& ray, const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 p = glm::cross(ray, c - a);
    const float determinant = glm::dot(b - a, p);
    const float u = glm::dot(eye - a, p);
    if (determinant <= 0 || u < 0 || u > determinant) {
        return std::nullopt;
    }
    const Vec3 q = glm::cross(eye - a, b - a);
    const float v = glm::dot(ray, q);
    if (v < 0 || u + v > determinant) {
        return std::nullopt;
    }
    return eye + ray * (glm::dot(c - a, q) / determinant);
}

/// From the mesh, since flares, lobes and collars reach well beyond the skeleton's radii.
SeenSurface barkAt(const PlantMesh& mesh, const Projection& view, QPointF pixel) {
    const Vec3 ray = view.rayThrough(pixel);
    const Mesh& wood = mesh.wood;
    SeenSurface nearest;
    for (std::size_t i = 0; i + 2 < wood.indices.size(); i += 3) {
        const Vertex& first = wood.vertices[wood.indices[i]];
        const std::optional<Vec3> point =
            pierce(view.eye(), ray, first.position, wood.vertices[wood.indices[i + 1]].position,
                   wood.vertices[wood.indices[i + 2]].position);
        if (!point || !view.isInFront(*point) || view.depthOf(*point) >= nearest.depth || first.branch == noBranch ||
            !takesEdits(mesh.skeleton.branches[first.branch])) {
            continue;
        }
        BranchHit hit = onAxis(mesh.skeleton, first.branch, *point);
        hit.bark = point;
        const Node axis = sampleAxis(mesh.skeleton.nodesOf(mesh.skeleton.branches[hit.branch]), hit.share);
        if (axis.radius * view.pixelsPerMetre(*point) >= hairlinePixels) {
            nearest = {hit, view.depthOf(*point)};
        }
    }
    return nearest;
}

/// Paths that have no bark, such as those dressed in meshes, count as round tubes.
SeenSurface surfaceAt(const PlantAsset& plant, const Projection& view, QPointF pixel) {
    SeenSurface nearest = barkAt(*plant.mesh, view, pixel);
    for (const AxisApproach& approach : approachesTo(plant, view, pixel)) {
        const Part& part = plant.spec.parts[plant.mesh->skeleton.branches[approach.hit.branch].part];
        if (part.skin == Skin::Wood || approach.gap() > 0 || approach.radius < hairlinePixels) {
            continue;
        }
        const float bulge = std::sqrt(std::max(square(approach.radius) - square(glm::length(approach.offset)), 0.0F));
        const float depth = view.depthOf(approach.hit.point) - bulge / view.pixelsPerMetre(approach.hit.point);
        if (depth < nearest.depth) {
            nearest = {approach.hit, depth};
        }
    }
    return nearest;
}

} // namespace

std::optional<BranchHit> pickBranch(const PlantAsset& plant, const Projection& view, QPointF pixel) {
    if (!plant.mesh || !plant.spec.model.file.empty()) {
        return std::nullopt;
    }
    if (const SeenSurface surface = surfaceAt(plant, view, pixel); surface.hit) {
        return surface.hit;
    }
    const std::vector<AxisApproach> approaches = approachesTo(plant, view, pixel);
    if (approaches.empty()) {
        return std::nullopt;
    }
    // In pixels, with a head start for thick wood. The last two terms only part near equals: the nearer wood, and the
    // nearer stretch of it.
    const AxisApproach closest = std::ranges::min(approaches, {}, [&](const AxisApproach& approach) {
        return approach.gap() - 2 * std::min(approach.radius, 4.0F) + 4 * std::log(view.depthOf(approach.hit.point)) +
               0.05F * glm::length(approach.offset);
    });
    // It may be buried or hidden there.
    const SeenSurface cover = surfaceAt(plant, view, pixel + toPoint(closest.offset));
    const bool isCovered =
        cover.hit && cover.hit->branch != closest.hit.branch && cover.depth < view.depthOf(closest.hit.point);
    return isCovered ? cover.hit : closest.hit;
}

std::optional<WoodSurface::Point> pickObstacle(const PlantAsset& plant, const Projection& view, QPointF pixel) {
    const Vec3 ray = view.rayThrough(pixel);
    const Solids obstacles(plant.spec.shapers, ShaperKind::Obstacle, plant.shaperModels);
    std::optional<WoodSurface::Point> nearest;
    for (const Solid& solid : obstacles.all()) {
        const std::vector<Vec3> corners = solid.triangles();
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            const std::optional<Vec3> point = pierce(view.eye(), ray, corners[i], corners[i + 1], corners[i + 2]);
            if (point && view.isInFront(*point) &&
                (!nearest || view.depthOf(*point) < view.depthOf(nearest->position))) {
                nearest = {*point, solid.normal(*point)};
            }
        }
    }
    return nearest;
}

float grownShare(const PlantAsset& plant, const BranchHit& hit) {
    const float reached = plant.growth ? plant.growth->branches[hit.branch].reached : 1;
    return hit.share * reached * plant.mesh->skeleton.branches[hit.branch].kept;
}

} // namespace coppice
