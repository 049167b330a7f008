#include "core/plant/wood/ridge_rolls.h"

#include "core/base/color.h"
#include "core/base/space_noise.h"
#include "core/model/shapes.h"

#include <map>

namespace coppice {
namespace {

using Line = std::vector<const WeldedMesh::Point*>;

constexpr std::size_t mostRollTriangles = 2000;

float radiusAt(const WeldedMesh::Point& point) {
    return glm::distance(point.position, point.anchor);
}

/// By point, its neighbours along edges whose two faces differ in their bark, and where the furrows part.
std::map<WeldedMesh::Index, std::vector<WeldedMesh::Index>> seamEdges(const WeldedMesh& mesh) {
    std::map<WeldedMesh::Index, std::vector<WeldedMesh::Index>> neighbours;
    const auto isOnRidge = [&](WeldedMesh::Index point) {
        const WeldedMesh::Point& own = mesh.points[point];
        // LODs take whatever is of the stem and not welded for its plain tube.
        return own.ridge > 0.99F && own.bare == 0 && own.position.y > 0 && own.branch > 0;
    };
    for (const WeldedMesh::Face& face : mesh.faces) {
        for (std::size_t i = 0; i < 3 && face.points[0] != WeldedMesh::none && face.coat != Coat::Moss; ++i) {
            const WeldedMesh::Index from = face.points[i];
            const WeldedMesh::Index to = face.points[(i + 1) % 3];
            if (from > to || !isOnRidge(from) || !isOnRidge(to)) {
                continue;
            }
            mesh.forEachCorner(to, [&](WeldedMesh::Index other, WeldedMesh::Index corner) {
                if (const WeldedMesh::Face& twin = mesh.faces[other];
                    twin.points[(corner + 1) % 3] == from && twin.uvs[corner] != face.uvs[(i + 1) % 3] &&
                    glm::dot(unitOr(mesh.furrowsOn(face), up), unitOr(mesh.furrowsOn(twin), up)) < 0.8F) {
                    neighbours[from].push_back(to);
                    neighbours[to].push_back(from);
                }
            });
        }
    }
    return neighbours;
}

/// Each goes as straight on as it can where seams meet.
std::vector<Line> seamLines(const WeldedMesh& mesh) {
    auto neighbours = seamEdges(mesh);
    const auto follow = [&](Line& line) {
        for (auto at = static_cast<WeldedMesh::Index>(line.back() - mesh.points.data()); !neighbours[at].empty();) {
            const Vec3 here = mesh.points[at].position;
            const Vec3 heading = here - line[line.size() - std::min<std::size_t>(line.size(), 2)]->position;
            const WeldedMesh::Index next = std::ranges::max(neighbours[at], {}, [&](WeldedMesh::Index point) {
                return glm::dot(unitOr(mesh.points[point].position - here, up), heading);
            });
            std::erase(neighbours[at], next);
            std::erase(neighbours[next], at);
            line.push_back(&mesh.points[at = next]);
        }
    };
    std::vector<Line> lines;
    for (const auto& [point, others] : neighbours) {
        while (!others.empty()) {
            Line& line = lines.emplace_back(1, &mesh.points[point]);
            follow(line);
            std::ranges::reverse(line);
            follow(line);
        }
    }
    return lines;
}

/// Rings of three: a dark edge on each side, and the crest.
Mesh rollAlong(const WoodSpec& wood, const Line& line) {
    std::vector<float> passed{0};
    for (std::size_t i = 1; i < line.size(); ++i) {
        passed.push_back(passed.back() + glm::distance(line[i]->position, line[i - 1]->position) + 1e-9F);
    }
    const auto pointAt = [&](float distance) {
        const auto next =
            static_cast<std::size_t>(std::upper_bound(passed.begin() + 1, passed.end() - 1, distance) - passed.begin());
        const float share = saturate((distance - passed[next - 1]) / (passed[next] - passed[next - 1]));
        WeldedMesh::Point point = *line[share < 0.5F ? next - 1 : next];
        point.position = lerp(line[next - 1]->position, line[next]->position, share);
        point.normal = unitOr(lerp(line[next - 1]->normal, line[next]->normal, share), point.normal);
        return point;
    };
    const float width = std::min(wood.barkSize / 32, 0.16F * radiusAt(*line[line.size() / 2]));
    const int steps = roundToInt(passed.back() / (1.7F * width));
    Mesh roll;
    if (width < wood.barkSize / 100 || steps < 4) {
        return roll;
    }
    for (int step = 0; step <= steps; ++step) {
        const float distance = passed.back() * static_cast<float>(step) / static_cast<float>(steps);
        const WeldedMesh::Point point = pointAt(distance);
        const Vec3 along = pointAt(distance + width).position - pointAt(distance - width).position;
        const Vec3 across = unitOr(glm::cross(along / width, point.normal), levelSide(point.normal));
        const Vec3 noise = spaceNoise(6, point.position * (0.45F / width));
        const float size =
            width * lerp(0.25F, 1.0F, smoothStep(0, 2.5F * width, std::min(distance, passed.back() - distance)));
        const std::array offsets{Vec2(-1 - 0.6F * noise.x, -0.3F),
                                 Vec2(0.5F * (noise.y - noise.x), 0.45F + 0.25F * noise.z),
                                 Vec2(1 + 0.6F * noise.y, -0.3F)};
        for (const Vec2 offset : offsets) {
            const bool isCrest = offset.y > 0;
            Vertex& vertex = roll.vertices.emplace_back(
                plainVertex(point.position + (across * offset.x + point.normal * offset.y) * size,
                            glm::normalize(point.normal + across * (isCrest ? 0 : offset.x)),
                            Vec2(offset.x * size + 0.6F * width * noise.z, -distance) / wood.barkSize));
            std::tie(vertex.branch, vertex.along, vertex.anchor) = std::tie(point.branch, point.along, point.anchor);
            vertex.sky = toByte(point.sky);
            darken(vertex, glm::min(point.tint * (isCrest ? 1.75F : 0.55F), Vec3(1))); // The seam is dark already.
        }
    }
    const auto last = static_cast<std::uint32_t>(roll.vertices.size() - 3);
    roll.indices = {0, 2, 1, last, last + 1, last + 2};
    const auto addQuad = [&](std::uint32_t low, std::uint32_t beside, std::uint32_t stride) {
        roll.indices.insert(roll.indices.end(), {low, beside, low + stride, beside, beside + stride, low + stride});
    };
    for (std::uint32_t ring = 0; ring <= last; ring += 3) {
        const auto underside = static_cast<std::uint32_t>(roll.vertices.size());
        for (const std::uint32_t edge : {ring + 2, ring}) {
            Vertex copy = roll.vertices[edge];
            copy.normal = -roll.vertices[ring + 1].normal;
            copy.uv.x = -copy.uv.x;
            roll.vertices.push_back(copy);
        }
        if (ring < last) {
            addQuad(ring, ring + 1, 3);
            addQuad(ring + 1, ring + 2, 3);
            addQuad(underside, underside + 1, 2);
        }
    }
    return roll;
}

} // namespace

Mesh ridgeRolls(const WoodSpec& wood, const WeldedMesh& mesh) {
    std::vector<Line> lines = seamLines(mesh);
    // By how large it looks from the ground.
    std::ranges::stable_sort(lines, std::greater(), [&](const Line& line) {
        const WeldedMesh::Point& middle = *line[line.size() / 2];
        return radiusAt(middle) / std::max(middle.position.y / wood.detailHeight - 1, 1.0F);
    });
    Mesh all;
    for (std::size_t i = 0; i < lines.size() && all.triangles() < mostRollTriangles; ++i) {
        append(all, rollAlong(wood, lines[i]));
    }
    fitTangents(all);
    updateBounds(all);
    return all;
}

} // namespace coppice
