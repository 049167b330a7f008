#include "core/plant/wood/welded_mesh.h"

#include "core/base/color.h"
#include "core/model/shapes.h"

#include <queue>
#include <utility>

namespace coppice {
namespace {

using Index = WeldedMesh::Index;

/// Refinement stops here, whatever is asked of it.
constexpr std::size_t mostWeldedFaces = 400'000;

/// On the cubic that leaves each end at right angles to its normal (Vlachos et al., 2001).
WeldedMesh::Point pointBetween(const WeldedMesh::Point& from, const WeldedMesh::Point& to, float share) {
    const Vec3 edge = to.position - from.position;
    const Vec3 bulge =
        (to.normal * (glm::dot(edge, to.normal) * share) - from.normal * (glm::dot(edge, from.normal) * (1 - share))) *
        (share * (1 - share));
    WeldedMesh::Point point = share < 0.5F ? from : to;
    point.position = from.position + edge * share + (std::max(from.bare, to.bare) > 1 ? Vec3(0) : bulge);
    point.normal = unitOr(lerp(from.normal, to.normal, share), point.normal);
    point.tint = lerp(from.tint, to.tint, share);
    point.sky = lerp(from.sky, to.sky, share);
    point.saddle = lerp(from.saddle, to.saddle, share);
    point.ridge = lerp(from.ridge, to.ridge, share);
    point.bare = lerp(from.bare, to.bare, share);
    if (from.branch == to.branch) {
        point.anchor = lerp(from.anchor, to.anchor, share);
        point.along = lerp(from.along, to.along, share);
    }
    return point;
}

} // namespace

Index WeldedMesh::add(const Point& point) {
    points.push_back(point);
    m_firstCorners.push_back(none);
    return static_cast<Index>(points.size() - 1);
}

void WeldedMesh::link(Index corner) {
    m_nextCorners[corner] = std::exchange(m_firstCorners[pointOf(corner)], corner);
}

void WeldedMesh::unlink(Index corner) {
    Index* holder = &m_firstCorners[pointOf(corner)];
    while (*holder != corner) {
        holder = &m_nextCorners[*holder];
    }
    *holder = m_nextCorners[corner];
}

void WeldedMesh::addFace(const Face& face) {
    faces.push_back(face);
    for (int i = 0; i < 3; ++i) {
        m_nextCorners.push_back(none);
        link(static_cast<Index>(m_nextCorners.size() - 1));
    }
}

void WeldedMesh::join(const Ring& low, const Ring& high, Coat coat) {
    zip(low, high, [&](std::size_t i, std::size_t j, bool stepsLow) {
        const auto [ring, next] = stepsLow ? std::pair(&low, i + 1) : std::pair(&high, j + 1);
        addFace(
            {{low.points[i], ring->points[next], high.points[j]}, {low.uvs[i], ring->uvs[next], high.uvs[j]}, coat});
    });
}

void WeldedMesh::close(const Ring& ring, Index tip, Vec2 uv, Coat coat, bool isStart) {
    for (std::size_t i = 0; i + 1 < ring.points.size(); ++i) {
        const auto [first, second] = isStart ? std::pair(i + 1, i) : std::pair(i, i + 1);
        addFace({{ring.points[first], ring.points[second], tip}, {ring.uvs[first], ring.uvs[second], uv}, coat});
    }
}

Index WeldedMesh::cornerOf(Index from, Index to) const {
    Index corner = m_firstCorners[from];
    while (corner != none && pointOf(cornerAfter(corner)) != to) {
        corner = m_nextCorners[corner];
    }
    return corner;
}

Index WeldedMesh::apexOf(Index from, Index to) const {
    return pointOf(cornerAfter(cornerAfter(cornerOf(from, to))));
}

Index WeldedMesh::split(Index from, Index to, float share) {
    const Index middle = add(pointBetween(points[from], points[to], share));
    const std::array corners{cornerOf(from, to), cornerOf(to, from)};
    for (const Index corner : corners) {
        const Index next = cornerAfter(corner);
        Face other = faces[corner / 3];
        const Vec2 uv = corner == corners[0] ? lerp(other.uvs[corner % 3], other.uvs[next % 3], share)
                                             : lerp(other.uvs[next % 3], other.uvs[corner % 3], share);
        unlink(next);
        faces[next / 3].points[next % 3] = other.points[corner % 3] = middle;
        faces[next / 3].uvs[next % 3] = other.uvs[corner % 3] = uv;
        link(next);
        addFace(other);
    }
    return middle;
}

void WeldedMesh::refine(std::vector<Index> waiting, float alongGrain,
                        const std::function<bool(Index, Index, float)>& tooLong) {
    const float discount = (1 - square(alongGrain)) / 2;
    const auto longestOf = [&](Index face) {
        std::pair<float, Index> longest(-1, none);
        for (Index corner = 3 * face; corner < 3 * face + 3; ++corner) {
            const Point& from = points[pointOf(corner)];
            const Point& to = points[pointOf(cornerAfter(corner))];
            const Vec3 edge = to.position - from.position;
            longest = std::max(longest, {glm::dot(edge, edge) - discount * (square(glm::dot(edge, from.grain)) +
                                                                            square(glm::dot(edge, to.grain))),
                                         corner});
        }
        return longest;
    };
    while (!waiting.empty() && faces.size() < mostWeldedFaces) {
        const Index face = waiting.back();
        auto [length, corner] = faces[face].points[0] == none ? std::pair(0.0F, none) : longestOf(face);
        if (corner == none ||
            !tooLong(pointOf(corner), pointOf(cornerAfter(corner)), std::sqrt(std::max(length, 0.0F)))) {
            waiting.pop_back();
            continue;
        }
        // A neighbour with a much longer edge goes first, or it would be left a sliver.
        for (auto next = longestOf(cornerOf(pointOf(cornerAfter(corner)), pointOf(corner)) / 3);
             next.first > 1.5F * length;
             next = longestOf(cornerOf(pointOf(cornerAfter(corner)), pointOf(corner)) / 3)) {
            std::tie(length, corner) = next;
        }
        forEachCorner(split(pointOf(corner), pointOf(cornerAfter(corner)), 0.5F), [&](Index half, Index) {
            if (half != face) {
                waiting.push_back(half);
            }
        });
    }
}

std::vector<WeldedMesh::BoundedFace> WeldedMesh::boundedFaces() const {
    std::vector<BoundedFace> all;
    for (const Face& face : faces) {
        if (face.points[0] != none) {
            Bounds box;
            std::ranges::for_each(face.points, [&](Index point) { box.add(points[point].position); });
            all.push_back({&face, box.centre(), glm::length(box.size()) / 2 + 1e-9F});
        }
    }
    return all;
}

std::vector<WeldedMesh::BoundedFace> WeldedMesh::within(std::span<const BoundedFace> all, const Vec3& centre,
                                                        float reach) {
    std::vector<BoundedFace> found;
    std::ranges::copy_if(all, std::back_inserter(found), [&](const BoundedFace& each) {
        return glm::dot(each.centre - centre, each.centre - centre) < square(each.radius + reach);
    });
    return found;
}

std::vector<Index> WeldedMesh::pointsNear(const Vec3& centre, float radius) const {
    std::vector<Index> near;
    for (Index point = 0; point < points.size(); ++point) {
        if (const Vec3 offset = points[point].position - centre;
            glm::dot(offset, offset) < square(radius) && isUsed(point)) {
            near.push_back(point);
        }
    }
    return near;
}

std::vector<Index> WeldedMesh::facesNear(const Vec3& centre, float radius) const {
    std::vector<Index> near;
    for (const Index point : pointsNear(centre, radius)) {
        forEachCorner(point, [&](Index face, Index corner) {
            if (corner == 0) {
                near.push_back(face);
            }
        });
    }
    return near;
}

std::vector<Index> WeldedMesh::discAround(Index seed, const Field& field) const {
    std::vector<Index> disc;
    std::vector<bool> isIn(points.size());
    std::priority_queue<std::pair<float, Index>> front; // The deepest first.
    for (front.emplace(0, seed); !front.empty();) {
        const Index point = front.top().second;
        front.pop();
        // It stays a disc if the neighbours that are in it already make one unbroken arc.
        int ends = 0;
        forEachCorner(point, [&](Index face, Index corner) {
            ends += isIn[faces[face].points[(corner + 1) % 3]] != isIn[faces[face].points[(corner + 2) % 3]] ? 1 : 0;
        });
        if (isIn[point] || (ends != 2 && point != seed)) {
            continue;
        }
        isIn[point] = true;
        disc.push_back(point);
        forEachCorner(point, [&](Index face, Index corner) {
            const Index next = faces[face].points[(corner + 1) % 3];
            if (const float value = isIn[next] ? 0 : field(points[next]); value < 0) {
                front.emplace(-value, next);
            }
        });
    }
    return disc;
}

std::vector<Index> WeldedMesh::outline(std::span<const Index> inside, const std::function<float(Index)>& valueOf) {
    std::vector<bool> isIn(points.size());
    std::ranges::for_each(inside, [&](Index point) { isIn[point] = true; });
    std::vector<std::tuple<Index, Index, float>> crossings;
    for (const Index point : inside) {
        forEachCorner(point, [&](Index face, Index corner) {
            if (const Index next = faces[face].points[(corner + 1) % 3]; !isIn[next]) {
                const auto [here, there] = std::pair(valueOf(point), valueOf(next));
                constexpr float margin = 0.1F; // Against slivers.
                crossings.emplace_back(
                    point, next, here < 0 && there >= 0 ? std::clamp(here / (here - there), margin, 1 - margin) : 0.5F);
            }
        });
    }
    for (const auto& [from, to, share] : crossings) {
        split(from, to, share);
    }
    std::vector<Index> within;
    for (const Index point : inside) {
        forEachCorner(point, [&](Index face, Index) {
            if (*std::ranges::find_if(faces[face].points, [&](Index own) { return own < isIn.size() && isIn[own]; }) ==
                point) {
                within.push_back(face);
            }
        });
    }
    return within;
}

WeldedMesh::Ring WeldedMesh::open(std::span<const Index> disc, const Field& field) {
    const auto firstOfRim = static_cast<Index>(points.size());
    const std::vector<Index> within = outline(disc, [&](Index point) { return field(points[point]); });
    std::vector<std::pair<Index, Vec2>> steps(points.size() - firstOfRim);
    Vec2 uv = uvAt(firstOfRim);
    for (const Index face : within) {
        for (Index corner = 3 * face; corner < 3 * face + 3; ++corner) {
            if (const Index next = cornerAfter(corner); std::min(pointOf(corner), pointOf(next)) >= firstOfRim) {
                steps[pointOf(corner) - firstOfRim] = {pointOf(next),
                                                       faces[face].uvs[next % 3] - faces[face].uvs[corner % 3]};
            }
            unlink(corner);
        }
        faces[face].points.fill(none);
    }
    Ring rim;
    for (Index point = firstOfRim; rim.points.size() <= steps.size(); point = steps[point - firstOfRim].first) {
        rim.add(point, uv, static_cast<float>(rim.points.size()) / static_cast<float>(steps.size()));
        uv += steps[point - firstOfRim].second;
    }
    return rim;
}

Vec3 WeldedMesh::normalOfFaces(Index point) const {
    Vec3 sum(0);
    forEachCorner(point, [&](Index face, Index corner) { // By the sine of its angle.
        const Vec3 one = points[faces[face].points[(corner + 1) % 3]].position - points[point].position;
        const Vec3 other = points[faces[face].points[(corner + 2) % 3]].position - points[point].position;
        sum += glm::cross(one, other) / (std::sqrt(glm::dot(one, one) * glm::dot(other, other)) + 1e-20F);
    });
    return unitOr(sum, points[point].normal);
}

Vec3 WeldedMesh::furrowsOn(const Face& face) const {
    const Vec3& first = points[face.points[0]].position;
    return (points[face.points[2]].position - first) * (face.uvs[1].x - face.uvs[0].x) -
           (points[face.points[1]].position - first) * (face.uvs[2].x - face.uvs[0].x);
}

void WeldedMesh::shiftUvs(Index point, Vec2 shift) {
    forEachCorner(point, [&](Index face, Index corner) { faces[face].uvs[corner] += shift; });
}

Mesh WeldedMesh::toMesh() const {
    Mesh mesh;
    mesh.vertices.reserve(points.size() * 5 / 4);
    std::vector<Index> vertexOf(m_nextCorners.size(), none);
    for (Index index = 0; index < points.size(); ++index) {
        const Point& point = points[index];
        const std::size_t first = mesh.vertices.size();
        forEachCorner(index, [&](Index face, Index corner) {
            const auto traits = static_cast<std::uint8_t>(isWelded | traitOf(faces[face].coat));
            const Vec2 uv = faces[face].uvs[corner];
            std::size_t like = first;
            while (like < mesh.vertices.size() &&
                   (mesh.vertices[like].traits != traits || glm::distance(mesh.vertices[like].uv, uv) > 1e-4F)) {
                ++like;
            }
            if (like == mesh.vertices.size()) {
                Vertex& vertex = mesh.vertices.emplace_back(plainVertex(point.position, point.normal, uv));
                vertex.tint = {toByte(point.tint.r), toByte(point.tint.g), toByte(point.tint.b)};
                vertex.sky = toByte(point.sky);
                std::tie(vertex.branch, vertex.along, vertex.anchor, vertex.traits) =
                    std::tie(point.branch, point.along, point.anchor, traits);
                vertex.random = 0;
            }
            vertexOf[3 * face + corner] = static_cast<Index>(like);
        });
    }
    std::erase(vertexOf, none);
    mesh.indices = std::move(vertexOf);
    fitTangents(mesh);
    updateBounds(mesh);
    return mesh;
}

} // namespace coppice
