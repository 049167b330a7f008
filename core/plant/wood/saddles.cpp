#include "core/plant/wood/saddles.h"

#include "core/base/space_noise.h"

namespace coppice {
namespace {

using Indices = std::vector<WeldedMesh::Index>;

Indices pointsWith(float WeldedMesh::Point::*share, float least, const WeldedMesh& mesh) {
    Indices found;
    for (WeldedMesh::Index point = 0; point < mesh.points.size(); ++point) {
        if (mesh.points[point].*share > least && mesh.points[point].bare == 0 && mesh.isUsed(point)) {
            found.push_back(point);
        }
    }
    return found;
}

Indices facesAt(const Indices& points, const WeldedMesh& mesh) {
    Indices faces;
    for (const WeldedMesh::Index point : points) {
        mesh.forEachCorner(point, [&](WeldedMesh::Index face, WeldedMesh::Index) { faces.push_back(face); });
    }
    std::ranges::sort(faces);
    faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
    return faces;
}

/// Forks that are far above the player get fewer triangles.
float coarsenessOf(const WoodSpec& wood, const WeldedMesh::Point& point) {
    return square(std::max(point.position.y / wood.detailHeight - 1.2F, 1.0F)) / std::clamp(wood.detail, 0.3F, 1.0F);
}

template <class Visit>
void forEachNeighbour(const WeldedMesh& mesh, WeldedMesh::Index point, const Visit& visit) {
    mesh.forEachCorner(point, [&](WeldedMesh::Index face, WeldedMesh::Index corner) {
        visit(mesh.points[mesh.faces[face].points[(corner + 1) % 3]]);
    });
}

/// The saddles, and two rings of points around them.
Indices pointsAtSaddles(const WeldedMesh& mesh) {
    Indices found = pointsWith(&WeldedMesh::Point::saddle, 0, mesh);
    std::vector<bool> isFound(mesh.points.size());
    std::ranges::for_each(found, [&](WeldedMesh::Index point) { isFound[point] = true; });
    for (std::size_t ring = 0, next = 0; ring < 2; ++ring) {
        for (const std::size_t end = found.size(); next < end; ++next) {
            mesh.forEachCorner(found[next], [&](WeldedMesh::Index face, WeldedMesh::Index corner) {
                const WeldedMesh::Index other = mesh.faces[face].points[(corner + 1) % 3];
                if (!isFound[other] && mesh.points[other].bare == 0) {
                    isFound[other] = true;
                    found.push_back(other);
                }
            });
        }
    }
    return found;
}

/// Cutting a rim leaves it many short edges and slivers, which would crease where they meet the limb's few sides.
void removeSlivers(WeldedMesh& mesh) {
    const auto placeOf = [&](WeldedMesh::Index point) { return mesh.points[point].position; };
    const Indices patch = pointsAtSaddles(mesh);
    for (int pass = 0; pass < 2; ++pass) {
        for (const WeldedMesh::Index point : patch) {
            std::pair nearest(std::numeric_limits<float>::max(), point);
            float farthest = 0;
            mesh.forEachCorner(point, [&](WeldedMesh::Index face, WeldedMesh::Index corner) {
                const WeldedMesh::Index next = mesh.faces[face].points[(corner + 1) % 3];
                const float length = glm::distance(placeOf(point), placeOf(next));
                nearest = std::min(nearest, {length, next});
                farthest = std::max(farthest, length);
            });
            const float radius = glm::distance(placeOf(point), mesh.points[point].anchor);
            if (nearest.first < 0.4F * std::min(farthest, radius)) {
                mesh.collapse(point, nearest.second);
            }
        }
        for (const WeldedMesh::Index face : facesAt(pointsWith(&WeldedMesh::Point::saddle, 0, mesh), mesh)) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::array<WeldedMesh::Index, 3> own = mesh.faces[face].points;
                const WeldedMesh::Index from = own[corner];
                const WeldedMesh::Index to = own[(corner + 1) % 3];
                const auto cosineAt = [&](WeldedMesh::Index apex) {
                    return glm::dot(unitOr(placeOf(from) - placeOf(apex), up), unitOr(placeOf(to) - placeOf(apex), up));
                };
                // Delaunay's rule, with a margin.
                if (const float first = cosineAt(own[(corner + 2) % 3]);
                    first < 0 && first + cosineAt(mesh.apexOf(to, from)) < -0.1F) {
                    mesh.flip(from, to);
                }
            }
        }
    }
}

void fair(int passes, WeldedMesh& mesh) {
    const Indices saddles = pointsWith(&WeldedMesh::Point::saddle, 0, mesh);
    for (int pass = 0; pass < passes; ++pass) {
        for (const WeldedMesh::Index index : saddles) {
            Vec3 normal = 4.0F * mesh.normalOfFaces(index);
            forEachNeighbour(mesh, index, [&](const WeldedMesh::Point& other) { normal += other.normal; });
            mesh.points[index].normal = unitOr(normal, mesh.points[index].normal);
        }
        // On a ball or a tube each edge is square to the mean of its normals, so round wood does not shrink.
        for (const WeldedMesh::Index index : saddles) {
            WeldedMesh::Point& point = mesh.points[index];
            Vec2 lift(0);
            forEachNeighbour(mesh, index, [&](const WeldedMesh::Point& other) {
                const Vec3 edge = other.position - point.position;
                lift += Vec2(glm::dot(edge, point.normal + other.normal) / 2, 1) / (glm::length(edge) + 1e-9F);
            });
            point.position += point.normal * (0.8F * lift.x / lift.y);
        }
    }
}

} // namespace

void fairSaddles(const WoodSpec& wood, WeldedMesh& mesh) {
    removeSlivers(mesh);
    fair(4, mesh);
    mesh.refine(facesAt(pointsWith(&WeldedMesh::Point::saddle, 0, mesh), mesh), 1,
                [&](WeldedMesh::Index from, WeldedMesh::Index to, float length) {
                    const WeldedMesh::Point& one = mesh.points[from];
                    const WeldedMesh::Point& other = mesh.points[to];
                    const float radius = glm::distance(one.position, one.anchor);
                    const float most = std::min(0.04F * wood.barkSize, 0.3F * radius + 0.01F * wood.barkSize);
                    // By how far the edge cuts under the curve.
                    return std::max(one.saddle, other.saddle) > 0.4F &&
                           length * glm::distance(one.normal, other.normal) > most * coarsenessOf(wood, one);
                });
    mesh.unfold(pointsWith(&WeldedMesh::Point::saddle, 0, mesh), 20);
    fair(3, mesh);
}

void raiseBarkRidges(const WoodSpec& wood, WeldedMesh& mesh) {
    constexpr float onSeam = 0.99F;
    const float grain = wood.barkSize / 16;
    mesh.refine(facesAt(pointsWith(&WeldedMesh::Point::ridge, onSeam, mesh), mesh), 1,
                [&](WeldedMesh::Index from, WeldedMesh::Index to, float length) {
                    return length > grain * coarsenessOf(wood, mesh.points[from]) &&
                           std::max(mesh.points[from].ridge, mesh.points[to].ridge) > onSeam;
                });
    mesh.unfold(pointsWith(&WeldedMesh::Point::ridge, 0, mesh), 4);
    const Indices seam = pointsWith(&WeldedMesh::Point::ridge, onSeam, mesh);
    std::vector<Vec3> moves(mesh.points.size(), Vec3(0));
    for (const WeldedMesh::Index index : seam) {
        WeldedMesh::Point& point = mesh.points[index];
        const float size = std::min(grain, 0.35F * glm::distance(point.position, point.anchor));
        float room = size;
        mesh.forEachCorner(index, [&](WeldedMesh::Index face, WeldedMesh::Index corner) {
            const WeldedMesh::Index next = mesh.faces[face].points[(corner + 1) % 3];
            const WeldedMesh::Point& beside = mesh.points[next];
            room = std::min(room, glm::distance(beside.position, point.position));
            moves[next] = beside.ridge > onSeam
                              ? moves[next]
                              : beside.normal * (size * (0.12F + 0.14F * spaceNoise(5, beside.position / size).x));
        });
        const Vec3 stray = spaceNoise(4, point.position * (0.8F / size));
        moves[index] = (stray - point.normal * glm::dot(stray, point.normal)) * (0.55F * room);
        point.tint *= 0.55F + 0.15F * stray.x;
    }
    Indices moved;
    for (WeldedMesh::Index index = 0; index < moves.size(); ++index) {
        // Among slivers there is room for only a part of the move, or for none.
        WeldedMesh::Point& point = mesh.points[index];
        const Vec3 rest = point.position;
        for (float share = 1; share > 0.2F && moves[index] != Vec3(0); share /= 2) {
            point.position = rest + moves[index] * share;
            if (!mesh.isFoldedAt(index)) {
                moved.push_back(index);
                break;
            }
            point.position = rest;
        }
    }
    for (const WeldedMesh::Index index : moved) {
        mesh.points[index].normal = unitOr(mesh.points[index].normal + mesh.normalOfFaces(index), up);
    }
}

} // namespace coppice
