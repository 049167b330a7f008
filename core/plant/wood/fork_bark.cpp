#include "core/plant/wood/fork_bark.h"

#include "core/plant/wood/flattening.h"

namespace coppice {
namespace {

using Rings = std::span<WeldedMesh::Ring>;

/// Eases the coordinates of `rings`, and joins them. Those of the first stay where `isPinned` says so, and if
/// `isEndRigid` the last keeps its width.
void easeAndJoin(Rings rings, const std::vector<bool>& isPinned, int sweeps, bool isEndRigid, float tilesPerMetre,
                 WeldedMesh& mesh) {
    Flattening patch(1);
    for (std::size_t number = 0, first = 0; number < rings.size(); first += rings[number++].points.size()) {
        const WeldedMesh::Ring& high = rings[number];
        const Vec2 freedom(isEndRigid && number + 1 == rings.size() ? 0 : 1, 1);
        for (std::size_t i = 0; i < high.points.size(); ++i) {
            patch.add(number == 0 && isPinned[i] ? Vec2(0) : freedom);
        }
        if (number > 0) {
            const WeldedMesh::Ring& low = rings[number - 1];
            const auto placeOf = [&](WeldedMesh::Index point) { return mesh.points[point].position * tilesPerMetre; };
            WeldedMesh::zip(low, high, [&](std::size_t i, std::size_t j, bool stepsLow) {
                const auto [ring, next] = stepsLow ? std::pair(&low, i + 1) : std::pair(&high, j + 1);
                const std::size_t lowFirst = first - low.points.size();
                patch.addTriangle({lowFirst + i, (stepsLow ? lowFirst : first) + next, first + j},
                                  {placeOf(low.points[i]), placeOf(ring->points[next]), placeOf(high.points[j])},
                                  {low.uvs[i], ring->uvs[next], high.uvs[j]});
            });
        }
    }
    patch.relax(sweeps, isEndRigid ? rings.back().points.size() : 0);
    std::size_t point = 0;
    for (WeldedMesh::Ring& ring : rings) {
        std::ranges::for_each(ring.uvs, [&](Vec2& uv) { uv += patch.shiftOf(point++); });
    }
    for (std::size_t i = 1; i < rings.size(); ++i) {
        mesh.join(rings[i - 1], rings[i]);
    }
}

void layParentBark(Rings rings, std::span<const Vec2> rimUvs, std::span<const Vec3> rimPlaces, float tilesPerMetre,
                   WeldedMesh& mesh) {
    Vec2 middle(0);
    std::ranges::for_each(rimUvs.subspan(1), [&](Vec2 uv) { middle += uv / static_cast<float>(rimUvs.size() - 1); });
    for (WeldedMesh::Ring& ring : rings.subspan(1)) {
        for (std::size_t side = 0; side < rimUvs.size(); ++side) {
            const Vec2 inward = middle - rimUvs[side];
            const float tiles = glm::distance(mesh.points[ring.points[side]].position, rimPlaces[side]) * tilesPerMetre;
            ring.uvs[side] = rimUvs[side] + inward * std::min(tiles / (glm::length(inward) + 1e-9F), 0.7F);
        }
    }
    easeAndJoin(rings, std::vector(rings[0].points.size(), true), 4, false, tilesPerMetre, mesh);
}

/// `parent` has that bark's coordinates on the first ring.
void layOwnBark(Rings rings, std::span<const Vec2> parent, BarkWrap& wrap, WeldedMesh& mesh) {
    const std::size_t middle = parent.size() / 2;
    wrap.origin = parent[middle] - rings[0].uvs[middle];
    for (WeldedMesh::Ring& ring : rings) {
        std::ranges::for_each(ring.uvs, [&](Vec2& uv) { uv = wrap.origin + uv; });
    }
    // From the middle outward it is the parent's, until that runs along the ring. The limb's then parts from it at a
    // narrow angle, so that the furrows sweep up the flanks and do not end on them.
    std::vector<bool> flows(parent.size());
    std::vector<Vec2> edge(parent.size(), parent[middle]);
    flows[middle] = true;
    for (const int way : {1, -1}) {
        const Vec2 across(wrap.sense * static_cast<float>(way), 0);
        Vec2 heading = across;
        for (std::size_t inner = middle, i = middle + way; i < parent.size(); inner = i, i += way) {
            const float length = wrap.tilesPerMetre * glm::distance(mesh.points[rings[0].points[i]].position,
                                                                    mesh.points[rings[0].points[inner]].position);
            const Vec2 theirs = parent[i] - parent[inner];
            const float round = std::abs(rings[0].turns[i] - 0.5F);
            flows[i] = flows[inner] && round < 0.24F && glm::dot(theirs, across) > 0.35F * length &&
                       glm::length(theirs) < 1.5F * length;
            const Vec2 plain = rings[0].uvs[i] - rings[0].uvs[inner];
            heading = flows[i] ? glm::normalize(theirs) : heading;
            const Vec2 step = lerp(heading * length, plain, 0.3F + 0.7F * smoothStep(0.2F, 0.45F, round));
            edge[i] = edge[inner] + (flows[i] ? theirs : step);
        }
    }
    std::ranges::transform(edge, rings[0].uvs, edge.begin(), std::minus());
    const Vec2 end = rings.back().uvs[middle];
    for (std::size_t number = 0; number < rings.size(); ++number) {
        const float share = static_cast<float>(number) / static_cast<float>(rings.size() - 1);
        for (std::size_t i = 0; i < parent.size(); ++i) {
            rings[number].uvs[i] += edge[i] * Vec2(square(1 - share), 1 - 0.4F * share);
        }
    }
    easeAndJoin(rings, flows, 10, true, wrap.tilesPerMetre, mesh);
    wrap.origin += rings.back().uvs[middle] - end;
}

/// By point, the way that furrows should run. On the saddles it blends those of the wood around, so that both sides of
/// a seam agree.
std::vector<Vec3> grainField(const WeldedMesh& mesh) {
    std::vector<Vec3> field(mesh.points.size(), Vec3(0));
    for (const WeldedMesh::Face& face : mesh.faces) {
        if (face.points[0] != WeldedMesh::none && face.coat == Coat::Bark) {
            const Vec3 grain = mesh.furrowsOn(face);
            std::ranges::for_each(face.points, [&](WeldedMesh::Index point) { field[point] += grain; });
        }
    }
    std::ranges::for_each(field, [](Vec3& grain) { grain /= glm::length(grain) + 1e-12F; });
    for (int pass = 0; pass < 6; ++pass) {
        for (WeldedMesh::Index index = 0; index < mesh.points.size(); ++index) {
            if (const WeldedMesh::Point& point = mesh.points[index]; point.saddle > 0 && mesh.isUsed(index)) {
                glm::vec4 sum(0);
                mesh.forEachCorner(index, [&](WeldedMesh::Index face, WeldedMesh::Index corner) {
                    const WeldedMesh::Index next = mesh.faces[face].points[(corner + 1) % 3];
                    sum +=
                        glm::vec4(field[next], 1) / (glm::distance(mesh.points[next].position, point.position) + 1e-9F);
                });
                field[index] = Vec3(sum) / sum.w;
            }
        }
    }
    return field;
}

/// Of length 1 on a saddle, and none beside it or at the bottom of a crotch, where `field` points out of the bark.
Vec3 grainWanted(const WeldedMesh& mesh, const WeldedMesh::Face& face, std::span<const Vec3> field) {
    Vec3 grain(0);
    Vec3 normal(0);
    float saddle = 0;
    for (const WeldedMesh::Index point : face.points) {
        grain += field[point] / 3.0F;
        normal += mesh.points[point].normal;
        saddle += mesh.points[point].saddle / 3;
    }
    normal = unitOr(normal, up);
    return perpendicular(grain, normal) * (saddle * smoothStep(0.15F, 0.5F, glm::length(glm::cross(grain, normal))));
}

} // namespace

void layForkBark(Rings rings, std::size_t ridge, std::span<const Vec2> rimUvs, std::span<const Vec3> rimPlaces,
                 BarkWrap& wrap, WeldedMesh& mesh) {
    std::vector<WeldedMesh::Ring> ofParent(rings.begin(), rings.begin() + static_cast<std::ptrdiff_t>(ridge) + 1);
    layParentBark(ofParent, rimUvs, rimPlaces, wrap.tilesPerMetre, mesh);
    layOwnBark(rings.subspan(ridge), ofParent.back().uvs, wrap, mesh);
}

void evenOutBark(float tilesPerMetre, WeldedMesh& mesh) {
    Flattening whole(1.08F);
    std::vector<std::array<std::size_t, 3>> numbers(mesh.faces.size());
    std::vector<std::pair<Vec2, std::size_t>> sides; // Of the seams through one point.
    for (WeldedMesh::Index point = 0; point < mesh.points.size(); ++point) {
        sides.clear();
        mesh.forEachCorner(point, [&](WeldedMesh::Index face, WeldedMesh::Index corner) {
            const Vec2 uv = mesh.faces[face].uvs[corner];
            // Where whole tiles meet no seam shows, and none must open.
            const auto side = std::ranges::find_if(sides, [&](const auto& other) {
                const Vec2 gap = uv - other.first;
                return std::abs(gap.x - static_cast<float>(roundToInt(gap.x))) + std::abs(gap.y) < 1e-3F;
            });
            numbers[face][corner] = (side == sides.end() ? sides.emplace_back(uv, whole.add(Vec2(1))) : *side).second;
        });
        mesh.points[point].ridge = sides.size() > 1 && mesh.points[point].saddle > 0.99F ? 1 : 0;
    }
    const std::vector<Vec3> field = grainField(mesh);
    const auto isBark = [&](const WeldedMesh::Face& face) {
        return face.points[0] != WeldedMesh::none && face.coat == Coat::Bark && mesh.points[face.points[2]].bare < 2;
    };
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        if (const WeldedMesh::Face& face = mesh.faces[i]; isBark(face)) {
            const auto placeOf = [&](int corner) { return mesh.points[face.points[corner]].position * tilesPerMetre; };
            whole.addTriangle(numbers[i], {placeOf(0), placeOf(1), placeOf(2)}, face.uvs,
                              grainWanted(mesh, face, field));
        }
    }
    whole.relax(40);
    for (std::size_t i = 0; i < mesh.faces.size(); ++i) {
        for (std::size_t corner = 0; corner < 3 && isBark(mesh.faces[i]); ++corner) {
            mesh.faces[i].uvs[corner] += whole.shiftOf(numbers[i][corner]);
        }
    }
}

} // namespace coppice
