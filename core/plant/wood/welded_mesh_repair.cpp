#include "core/plant/wood/welded_mesh.h"

// The members that mend slivers and folds.

namespace coppice {
namespace {

/// A face may come to lean this far from its points' normals, as a cosine.
constexpr float goodFit = 0.85F;

} // namespace

float WeldedMesh::fitOf(const std::array<Index, 3>& triangle) const {
    const auto& [a, b, c] = triangle;
    const Vec3 normal =
        unitOr(glm::cross(points[b].position - points[a].position, points[c].position - points[a].position), Vec3(0));
    return std::min(
        {glm::dot(normal, points[a].normal), glm::dot(normal, points[b].normal), glm::dot(normal, points[c].normal)});
}

void WeldedMesh::replace(Index face, const Face& with) {
    for (Index corner = 3 * face; corner < 3 * face + 3; ++corner) {
        unlink(corner);
    }
    faces[face] = with;
    for (Index corner = 3 * face; corner < 3 * face + 3 && with.points[0] != none; ++corner) {
        link(corner);
    }
}

void WeldedMesh::collapse(Index from, Index to) {
    const Index leaving = cornerOf(from, to);
    const Index arriving = cornerOf(to, from);
    const Vec2 step = uvOf(cornerAfter(leaving)) - uvOf(leaving);
    bool isSafe = glm::distance(step, uvOf(arriving) - uvOf(cornerAfter(arriving))) < 1e-4F;
    int shared = 0; // Neighbours of both. A third would pinch the surface.
    Vec2 fits(1);   // The worst before and after.
    std::vector<std::pair<Index, Face>> changes;
    forEachCorner(from, [&](Index face, Index corner) {
        Face changed = faces[face];
        isSafe = isSafe && changed.coat == Coat::Bark && glm::distance(changed.uvs[corner], uvOf(leaving)) < 1e-4F;
        shared += cornerOf(to, changed.points[(corner + 1) % 3]) != none ? 1 : 0;
        fits.x = std::min(fits.x, fitOf(changed.points));
        if (face == leaving / 3 || face == arriving / 3) {
            changed.points.fill(none);
        } else {
            changed.points[corner] = to;
            changed.uvs[corner] += step;
            fits.y = std::min(fits.y, fitOf(changed.points));
        }
        changes.emplace_back(face, changed);
    });
    if (isSafe && shared == 2 && fits.y >= std::min(fits.x, goodFit)) {
        for (const auto& [face, changed] : changes) {
            replace(face, changed);
        }
    }
}

void WeldedMesh::flip(Index from, Index to) {
    const Index leaving = cornerOf(from, to);
    const Index arriving = cornerOf(to, from);
    const Index left = cornerAfter(cornerAfter(leaving));
    const Index right = cornerAfter(cornerAfter(arriving));
    const Face first{{from, pointOf(right), pointOf(left)}, {uvOf(leaving), uvOf(right), uvOf(left)}, Coat::Bark};
    const Face second{{to, pointOf(left), pointOf(right)}, {uvOf(arriving), uvOf(left), uvOf(right)}, Coat::Bark};
    const bool isSeam = glm::distance(uvOf(leaving), uvOf(cornerAfter(arriving))) +
                            glm::distance(uvOf(arriving), uvOf(cornerAfter(leaving))) >
                        1e-4F;
    if (!isSeam && faces[leaving / 3].coat == Coat::Bark && faces[arriving / 3].coat == Coat::Bark &&
        cornerOf(pointOf(left), pointOf(right)) == none &&
        std::min(fitOf(first.points), fitOf(second.points)) >=
            std::min({fitOf(faces[leaving / 3].points), fitOf(faces[arriving / 3].points), goodFit})) {
        replace(leaving / 3, first);
        replace(arriving / 3, second);
    }
}

bool WeldedMesh::isFoldedAt(Index point) const {
    const auto normalOf = [&](Index face) {
        const auto& [a, b, c] = faces[face].points;
        return unitOr(glm::cross(points[b].position - points[a].position, points[c].position - points[a].position),
                      points[point].normal);
    };
    bool isFolded = false;
    forEachCorner(point, [&](Index face, Index corner) {
        const Vec3 normal = normalOf(face);
        const Index twin = cornerOf(faces[face].points[(corner + 1) % 3], point);
        isFolded =
            isFolded || glm::dot(normal, points[point].normal) < 0.25F || glm::dot(normal, normalOf(twin / 3)) < 0.2F;
    });
    return isFolded;
}

void WeldedMesh::unfold(std::vector<Index> patch, int passes) {
    for (int pass = 0; pass < passes && !patch.empty(); ++pass) {
        std::erase_if(patch, [this](Index point) { return points[point].saddle <= 0 || !isFoldedAt(point); });
        const std::size_t folded = patch.size();
        for (std::size_t i = 0; i < folded; ++i) {
            Vec3 sum(0); // Of the ring around it by length, so that a crowded side pulls no harder.
            float girth = 0;
            forEachCorner(patch[i], [&](Index face, Index corner) {
                patch.push_back(faces[face].points[(corner + 1) % 3]);
                const Vec3& one = points[patch.back()].position;
                const Vec3& other = points[faces[face].points[(corner + 2) % 3]].position;
                const float length = glm::distance(one, other) + 1e-9F;
                sum += (one + other) * (length / 2);
                girth += length;
            });
            points[patch[i]].position = lerp(points[patch[i]].position, sum / girth, 0.6F);
        }
        for (const Index point : std::span(patch).first(folded)) {
            points[point].normal = normalOfFaces(point);
        }
        std::ranges::sort(patch);
        patch.erase(std::unique(patch.begin(), patch.end()), patch.end());
    }
}

} // namespace coppice
