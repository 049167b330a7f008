#include "core/model/shapes.h"

#include <map>

namespace coppice {
namespace {

void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c, Mesh& mesh) {
    const Vec3 one = mesh.vertices[b].position - mesh.vertices[a].position;
    const Vec3 other = mesh.vertices[c].position - mesh.vertices[a].position;
    if (glm::length(glm::cross(one, other)) > 1e-6F * std::max(glm::dot(one, one), glm::dot(other, other))) {
        mesh.indices.insert(mesh.indices.end(), {a, b, c});
    }
}

/// Exact at whole turns and their quarters, so that seams close and poles are points.
Vec2 pointOn(Sweep sweep, float share) {
    const float angle = sweep.start + sweep.length * share;
    const Vec2 point(std::cos(angle), std::sin(angle));
    return glm::mix(point, Vec2(0), glm::lessThan(glm::abs(point), Vec2(1e-6F)));
}

void addCap(float radius, float y, int sides, Sweep around, Mesh& mesh) {
    const Vec3 normal = y > 0 ? up : -up;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto count = static_cast<std::uint32_t>(sides);
    mesh.vertices.resize(first + count, plainVertex(up * y, normal, Vec2(0.5F)));
    for (std::uint32_t side = 0; side <= count; ++side) {
        const Vec2 on = pointOn(around, static_cast<float>(side) / static_cast<float>(sides));
        mesh.vertices.push_back(
            plainVertex({radius * on.y, y, radius * on.x}, normal, 0.5F + 0.5F * on * Vec2(1, -normal.y)));
    }
    for (std::uint32_t side = 0; side < count; ++side) {
        const std::uint32_t rim = first + count + side;
        addTriangle(y > 0 ? rim : rim + 1, y > 0 ? rim + 1 : rim, first + side, mesh);
    }
}

} // namespace

Mesh gridMesh(glm::ivec2 faces, const std::function<Vertex(float u, float v)>& vertexAt) {
    Mesh mesh;
    const auto width = static_cast<std::uint32_t>(faces.x) + 1;
    for (int row = 0; row <= faces.y; ++row) {
        for (int column = 0; column <= faces.x; ++column) {
            const auto own = static_cast<std::uint32_t>(mesh.vertices.size());
            const Vec2 share = Vec2(column, row) / Vec2(faces);
            mesh.bounds.add(mesh.vertices.emplace_back(vertexAt(share.x, share.y)).position);
            if (row > 0 && column > 0) {
                addTriangle(own - width - 1, own - 1, own - width, mesh);
                addTriangle(own - 1, own, own - width, mesh);
            }
        }
    }
    return mesh;
}

Mesh cylinderMesh(const Cylinder& cylinder, glm::ivec2 faces, Sweep around) {
    Mesh mesh = gridMesh(faces, [&](float u, float v) {
        const Vec2 on = pointOn(around, u);
        const float radius = lerp(cylinder.topRadius, cylinder.bottomRadius, v);
        return plainVertex(
            {radius * on.y, cylinder.height * (0.5F - v), radius * on.x},
            unitOr(Vec3(on.y, 0, on.x) * cylinder.height + up * (cylinder.bottomRadius - cylinder.topRadius), up),
            {u, v});
    });
    for (const auto& [radius, side] : {std::pair{cylinder.topRadius, 0.5F}, {cylinder.bottomRadius, -0.5F}}) {
        if (!cylinder.isOpen && radius > 0) {
            addCap(radius, side * cylinder.height, faces.x, around, mesh);
        }
    }
    return mesh;
}

Mesh sphereMesh(float radius, glm::ivec2 faces, Sweep around, Sweep down) {
    return gridMesh(faces, [&](float u, float v) {
        const Vec2 on = pointOn(around, u);
        const Vec2 ring = pointOn(down, v);
        const Vec3 normal(-on.x * ring.y, ring.x, on.y * ring.y);
        return plainVertex(normal * radius, normal, {u, v});
    });
}

Mesh torusMesh(float radius, float tube, glm::ivec2 faces, float arc) {
    Mesh mesh = gridMesh(faces, [&](float u, float v) {
        const Vec2 on = pointOn({0, arc}, u);
        const Vec2 ring = pointOn({}, v);
        const Vec3 normal(on * ring.x, ring.y);
        return plainVertex(Vec3(on * radius, 0) + normal * tube, normal, {u, 1 - v});
    });
    std::ranges::reverse(mesh.indices); // Its v runs up.
    return mesh;
}

Mesh latheMesh(std::span<const Vec2> outline, int sides, Sweep around) {
    const int last = static_cast<int>(outline.size()) - 1;
    return gridMesh({last, sides}, [&](float u, float v) {
        const int point = roundToInt(u * static_cast<float>(last));
        const Vec2 along = outline[std::min(point + 1, last)] - outline[std::max(point - 1, 0)];
        const Vec2 on = pointOn(around, v);
        return plainVertex({outline[point].x * on.y, outline[point].y, outline[point].x * on.x},
                           unitOr(Vec3(along.y * on.y, -along.x, along.y * on.x) * 1e3F, up), {v, 1 - u});
    });
}

Mesh discMesh(float radius, int sides, Sweep around) {
    Mesh mesh;
    mesh.vertices.push_back(plainVertex(Vec3(0), {0, 0, 1}, Vec2(0.5F)));
    for (std::uint32_t side = 0; side <= static_cast<std::uint32_t>(sides); ++side) {
        const Vec2 on = pointOn(around, static_cast<float>(side) / static_cast<float>(sides));
        mesh.vertices.push_back(plainVertex(Vec3(on * radius, 0), {0, 0, 1}, 0.5F + on * Vec2(0.5F, -0.5F)));
        addTriangle(side, side + 1, 0, mesh);
    }
    updateBounds(mesh);
    return mesh;
}

Mesh icosahedronMesh(float radius, int detail) {
    constexpr float g = std::numbers::phi_v<float>;
    constexpr std::array<Vec3, 12> corners{{{-1, g, 0},
                                            {1, g, 0},
                                            {-1, -g, 0},
                                            {1, -g, 0},
                                            {0, -1, g},
                                            {0, 1, g},
                                            {0, -1, -g},
                                            {0, 1, -g},
                                            {g, 0, -1},
                                            {g, 0, 1},
                                            {-g, 0, -1},
                                            {-g, 0, 1}}};
    constexpr std::array<glm::ivec3, 20> faces{{{0, 11, 5}, {0, 5, 1},  {0, 1, 7},   {0, 7, 10}, {0, 10, 11},
                                                {1, 5, 9},  {5, 11, 4}, {11, 10, 2}, {10, 7, 6}, {7, 1, 8},
                                                {3, 9, 4},  {3, 4, 2},  {3, 2, 6},   {3, 6, 8},  {3, 8, 9},
                                                {4, 9, 5},  {2, 4, 11}, {6, 2, 10},  {8, 6, 7},  {9, 8, 1}}};
    const int steps = detail + 1;
    Mesh mesh;
    for (const glm::ivec3& face : faces) {
        const auto add = [&](const std::array<glm::ivec2, 3>& places) {
            std::array<Vec3, 3> points{};
            std::ranges::transform(places, points.begin(), [&](glm::ivec2 place) {
                const Vec3 weights(steps - place.x - place.y, place.y, place.x);
                return glm::normalize(corners[face.x] * weights.x + corners[face.y] * weights.y +
                                      corners[face.z] * weights.z);
            });
            const Vec3 middle = glm::normalize(points[0] + points[1] + points[2]);
            const float heading = std::atan2(middle.z, -middle.x);
            for (const Vec3& point : points) {
                // Each face keeps to one side of the texture's seam.
                const float azimuth = heading + std::remainder(std::atan2(point.z, -point.x) - heading, fullTurn);
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(plainVertex(point * radius, detail == 0 ? middle : point,
                                                    {azimuth / fullTurn + 0.5F, std::acos(point.y) / pi}));
            }
        };
        for (int row = 0; row < steps; ++row) {
            for (int column = 0; column < steps - row; ++column) {
                add({{{row, column + 1}, {row + 1, column}, {row, column}}});
                if (column + 1 < steps - row) {
                    add({{{row, column + 1}, {row + 1, column + 1}, {row + 1, column}}});
                }
            }
        }
    }
    updateBounds(mesh);
    return mesh;
}

void smoothNormals(Mesh& mesh) {
    updateBounds(mesh);
    const float scale = 1 / std::max(glm::length(mesh.bounds.size()), 1e-9F);
    std::vector<Vec3> sums(mesh.vertices.size(), Vec3(0));
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t number) {
            return mesh.vertices[mesh.indices[i + number]].position * scale;
        };
        const Vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) * 1e4F;
        std::for_each_n(&mesh.indices[i], 3, [&](std::uint32_t index) { sums[index] += normal; });
    }
    std::map<std::array<int, 3>, std::vector<std::size_t>> places;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const Vec3 place = (mesh.vertices[i].position - mesh.bounds.low) * (scale * 31417);
        places[{roundToInt(place.x), roundToInt(place.y), roundToInt(place.z)}].push_back(i);
    }
    std::vector<Vec3> normals(sums.size(), Vec3(0));
    for (const auto& [place, sharers] : places) {
        for (const std::size_t one : sharers) {
            for (const std::size_t other : std::span(sharers).first(std::min<std::size_t>(sharers.size(), 512))) {
                normals[one] +=
                    glm::dot(mesh.vertices[one].normal, mesh.vertices[other].normal) > 0.8F ? sums[other] : Vec3(0);
            }
        }
    }
    for (std::size_t i = 0; i < normals.size(); ++i) {
        mesh.vertices[i].normal = unitOr(normals[i], mesh.vertices[i].normal);
    }
}

Mesh faceted(const Mesh& smooth) {
    Mesh flat{{}, {}, smooth.bounds};
    for (std::size_t first = 0; first < smooth.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) -> const Vertex& { return smooth.vertices[smooth.indices[first + i]]; };
        const Vec3 across =
            glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
        const float area = glm::length(across);
        for (std::size_t i = 0; i < 3; ++i) {
            flat.indices.push_back(static_cast<std::uint32_t>(flat.vertices.size()));
            Vertex& vertex = flat.vertices.emplace_back(corner(i));
            vertex.normal = area > 0 ? across / area : vertex.normal;
            vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
        }
    }
    return flat;
}

bool isFaceted(const Mesh& mesh) {
    bool isFlat = mesh.vertices.size() == mesh.indices.size();
    for (std::size_t i = 0; isFlat && i < mesh.indices.size(); ++i) {
        isFlat = mesh.vertices[mesh.indices[i]].normal == mesh.vertices[mesh.indices[i / 3 * 3]].normal;
    }
    return isFlat;
}

void fitTangents(Mesh& mesh) {
    std::vector<Vec3> sums(mesh.vertices.size(), Vec3(0));
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Vertex& a = mesh.vertices[mesh.indices[i]];
        const Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        const Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        const Vec2 one = b.uv - a.uv;
        const Vec2 other = c.uv - a.uv;
        const Vec3 alongU = ((b.position - a.position) * other.y - (c.position - a.position) * one.y) *
                            (one.x * other.y < one.y * other.x ? -1e4F : 1e4F);
        std::for_each_n(&mesh.indices[i], 3, [&](std::uint32_t index) { sums[index] += unitOr(alongU, Vec3(0)); });
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        mesh.vertices[i].tangent = perpendicular(sums[i], mesh.vertices[i].normal);
    }
}

} // namespace coppice
