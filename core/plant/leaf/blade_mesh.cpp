#include "core/plant/leaf/blade_mesh.h"

#include "core/plant/leaf/mask.h"

#include <map>
#include <optional>
#include <unordered_map>

namespace coppice {
namespace {

using Triangle = std::array<std::uint32_t, 3>;

std::uint64_t edgeKey(std::uint32_t a, std::uint32_t b) {
    return std::uint64_t{std::min(a, b)} << 32U | std::max(a, b);
}

FlatMesh welded(const std::vector<std::array<Vec2, 3>>& triangles) {
    FlatMesh mesh;
    std::map<std::pair<float, float>, std::uint32_t> numbers;
    for (const std::array<Vec2, 3>& corners : triangles) {
        Triangle triangle{};
        for (std::size_t i = 0; i < 3; ++i) {
            const auto [entry, isNew] = numbers.try_emplace({corners[i].x, corners[i].y}, mesh.points.size());
            if (isNew) {
                mesh.points.push_back(corners[i]);
            }
            triangle[i] = entry->second;
        }
        if (cross(corners[1] - corners[0], corners[2] - corners[0]) < 0) {
            std::swap(triangle[1], triangle[2]);
        }
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0]) {
            mesh.triangles.push_back(triangle);
        }
    }
    return mesh;
}

/// Splits each edge for which `where` gives a point, in both of its triangles. False if there was none.
bool splitEdges(FlatMesh& mesh, const std::function<std::optional<Vec2>(Vec2, Vec2)>& where) {
    std::unordered_map<std::uint64_t, std::uint32_t> splits;
    for (const Triangle& triangle : mesh.triangles) {
        for (std::size_t i = 0; i < 3; ++i) {
            const std::optional<Vec2> point = where(mesh.points[triangle[i]], mesh.points[triangle[(i + 1) % 3]]);
            if (point && splits.try_emplace(edgeKey(triangle[i], triangle[(i + 1) % 3]), mesh.points.size()).second) {
                mesh.points.push_back(*point);
            }
        }
    }
    std::vector<Triangle> waiting = std::exchange(mesh.triangles, {});
    while (!waiting.empty()) {
        Triangle t = waiting.back();
        waiting.pop_back();
        const auto splitLength = [&](std::size_t i) {
            return splits.contains(edgeKey(t[i], t[(i + 1) % 3]))
                       ? glm::distance(mesh.points[t[i]], mesh.points[t[(i + 1) % 3]])
                       : -1;
        };
        const std::size_t longest = std::ranges::max({std::size_t{0}, std::size_t{1}, std::size_t{2}}, {}, splitLength);
        if (splitLength(longest) < 0) {
            mesh.triangles.push_back(t);
            continue;
        }
        std::ranges::rotate(t, t.begin() + longest);
        const std::uint32_t middle = splits.at(edgeKey(t[0], t[1]));
        waiting.insert(waiting.end(), {{t[0], middle, t[2]}, {middle, t[1], t[2]}});
    }
    return !splits.empty();
}

/// Lawson's flips toward a Delaunay mesh, which trade slivers for plump triangles. None crosses the midrib.
void flipEdges(FlatMesh& mesh, bool keepMidrib) {
    for (int round = 0, flips = 1; round < 12 && flips > 0; ++round) {
        flips = 0;
        std::unordered_map<std::uint64_t, std::pair<std::size_t, std::size_t>> seen;
        std::vector<bool> flipped(mesh.triangles.size());
        for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
            for (std::size_t i = 0; i < 3 && !flipped[index]; ++i) {
                Triangle& own = mesh.triangles[index];
                const auto [entry, isNew] = seen.try_emplace(edgeKey(own[i], own[(i + 1) % 3]), index, i);
                if (isNew || flipped[entry->second.first]) {
                    continue;
                }
                Triangle& other = mesh.triangles[entry->second.first];
                const std::array corners{own[i], other[(entry->second.second + 2) % 3], own[(i + 1) % 3],
                                         own[(i + 2) % 3]};
                const auto [a, b, c, d] = std::array{mesh.points[corners[0]], mesh.points[corners[1]],
                                                     mesh.points[corners[2]], mesh.points[corners[3]]};
                // The angles at b and d sum to more than a half turn when the sine of their sum is negative.
                const float sum =
                    cross(c - b, a - b) * glm::dot(a - d, c - d) + glm::dot(c - b, a - b) * cross(a - d, c - d);
                if (sum < -1e-12F && cross(b - a, d - a) > 0 && cross(d - c, b - c) > 0 &&
                    !(keepMidrib && b.x * d.x < 0)) {
                    own = {corners[0], corners[1], corners[3]};
                    other = {corners[1], corners[2], corners[3]};
                    flipped[index] = flipped[entry->second.first] = true;
                    ++flips;
                }
            }
        }
    }
}

} // namespace

float FlatMesh::area() const {
    double twice = 0;
    for (const auto& [a, b, c] : triangles) {
        twice += static_cast<double>(cross(points[b] - points[a], points[c] - points[a]));
    }
    return static_cast<float>(twice / 2);
}

FlatMesh meshBlade(const LeafRegion& silhouette, const LeafSpec& leaf) {
    const float size = glm::length(boundsOf(ringsOf(silhouette)).size());
    const float area = areaOf(silhouette);
    LeafRegion coarse = silhouette;
    float tolerance = 0.008F * size * std::pow(0.03F, leaf.quality);
    for (int attempt = 0; attempt < 10; ++attempt, tolerance *= 0.6F) {
        if (LeafRegion tried = simplified(silhouette, tolerance); std::abs(areaOf(tried) - area) <= 0.01F * area) {
            coarse = std::move(tried);
            break;
        }
    }
    FlatMesh mesh = welded(triangulate(coarse));
    const bool isFolded = leaf.fold != 0 || !leaf.formula.empty();
    if (isFolded) {
        splitEdges(mesh, [](Vec2 a, Vec2 b) {
            return a.x * b.x < 0 ? std::optional(Vec2(0, lerp(a.y, b.y, a.x / (a.x - b.x)))) : std::nullopt;
        });
    }
    const auto halveIfLong = [longest = leaf.longestEdge * size](Vec2 a, Vec2 b) {
        return glm::distance(a, b) > longest ? std::optional((a + b) / 2.0F) : std::nullopt;
    };
    for (int round = 0; splitEdges(mesh, halveIfLong); ++round) {
        if (round < 10) { // A flip may lengthen an edge, so the last rounds go without.
            flipEdges(mesh, isFolded);
        }
    }
    return mesh;
}

} // namespace coppice
