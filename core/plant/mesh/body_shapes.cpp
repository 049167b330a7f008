#include "core/plant/mesh/body_shapes.h"

#include "core/base/random.h"
#include "core/base/space_noise.h"
#include "core/model/shapes.h"
#include "core/plant/grow/rock.h"
#include "core/plant/texture/rock_texture.h"
#include <map>

namespace coppice {
namespace {

/// Rings lie evenly along the outline, not its height, so that a flat rim gets its share.
Mesh turnedOutline(const BodySpec& body, glm::ivec2 faces) {
    constexpr int samples = 400;
    std::vector<Vec2> points;
    std::vector<float> passed;
    for (int i = samples; i >= 0; --i) {
        const float share = static_cast<float>(i) / samples;
        const Vec2 point(body.radius * body.lathe(share), body.length * share);
        passed.push_back(
            points.empty() ? 0 : passed.back() + glm::length((point - points.back()) / Vec2(body.radius, body.length)));
        points.push_back(point);
    }
    Mesh mesh = gridMesh(faces, [&](float u, float v) {
        const auto next = std::clamp<std::ptrdiff_t>(
            std::ranges::lower_bound(passed, v * passed.back()) - passed.begin(), 1, samples);
        const Vec2 point = lerp(points[next - 1], points[next],
                                saturate((v * passed.back() - passed[next - 1]) / (passed[next] - passed[next - 1])));
        const Vec2 on = onCircle(u == 1 ? 0 : fullTurn * u);
        return plainVertex({point.x * on.y, point.y, point.x * on.x}, up, {u, v});
    });
    smoothNormals(mesh);
    return mesh;
}

/// Smooth, and the same for vertices that share a place.
Vec3 noiseAt(const Vec3& place, std::uint64_t key) {
    return (wobble(key, 2.3F * place.x + 1.1F * place.y + 7) + wobble(key + 1, 2.3F * place.y - 1.3F * place.z + 7) +
            wobble(key + 2, 2.3F * place.z + 0.9F * place.x + 7)) /
           2.0F;
}

/// How far from a rock's middle the nearest of its sharp fractures is, along `way`.
float cleftReach(std::uint64_t key, const Vec3& way) {
    constexpr int fractures = 9;
    Random random(subKey(key, 1));
    float nearest = 0.1F;
    for (int i = 0; i < fractures; ++i) {
        const Vec3 normal = unitOr(random.inCube() + up * 0.2F, up);
        nearest = std::max(nearest, glm::dot(normal, way) / random.between(0.62F, 0.85F));
    }
    return (1 + 0.012F * spaceNoise(key, 9.0F * way).z) / nearest;
}

/// Its foot lies below the origin.
Mesh rockBody(const BodySpec& body) {
    const Rock rock(body.seed);
    const auto key = static_cast<std::uint64_t>(body.seed);
    const Vec3 radii(body.radius, 0.8F * body.length, body.radius);
    const auto placeOf = [&](const Vec3& way) {
        // Ledges, where beds of stone have weathered unevenly, and hollows where flakes have come away.
        const float bed = spaceNoise(key + 1, Vec3(0.9F, 4, 0.9F) * (way + Vec3(0, 0.35F * way.x, 0))).x;
        const float flake = smoothStep(0.1F, 0.25F, spaceNoise(key + 2, 2.2F * way).y);
        return way *
                   (std::min((1 + 0.04F * std::tanh(9 * bed) - 0.07F * flake) / rock.sizeAt(way),
                             cleftReach(key, way))) *
                   radii +
               up * (0.22F * body.length);
    };
    const Mesh ball = icosahedronMesh(1, std::min(body.rings - 1, 24));
    Mesh mesh;
    std::map<std::array<int, 3>, std::uint32_t> numbers;
    for (const std::uint32_t index : ball.indices) {
        const Vec3 way = ball.vertices[index].position;
        const glm::ivec3 cell(glm::round(way * 4096.0F));
        const auto [known, isNew] = numbers.try_emplace({cell.x, cell.y, cell.z}, mesh.vertices.size());
        mesh.indices.push_back(known->second);
        if (isNew) {
            constexpr float step = 0.025F;
            const Vec3 across = levelSide(way) * step;
            const auto slopeAlong = [&](const Vec3& toward) {
                return (placeOf(glm::normalize(way + toward)) - placeOf(glm::normalize(way - toward))) /
                       (step * body.radius);
            };
            const Vec3 normal = unitOr(glm::cross(slopeAlong(across), slopeAlong(glm::cross(way, across))), way);
            mesh.vertices.push_back(plainVertex(placeOf(way), normal, rockUvOf(way)));
        }
    }
    updateBounds(mesh);
    return mesh;
}

} // namespace

Mesh plainShapeOf(const BodySpec& body) {
    if (body.shape == BodyShape::Rock) {
        return rockBody(body);
    }
    const glm::ivec2 faces(std::max(body.sides, 3), body.rings);
    if (body.shape == BodyShape::Lathe) {
        return turnedOutline(body, {faces.x, std::max(faces.y, 2)});
    }
    // Each is first made 1 in radius, and from -1 to 1 in height.
    Mesh mesh;
    Vec3 scale(body.radius, body.length / 2, body.radius);
    if (body.shape == BodyShape::Sphere) {
        mesh = sphereMesh(1, {faces.x, std::max(faces.y, 2)});
    } else if (body.shape == BodyShape::Icosahedron) {
        mesh = icosahedronMesh(1, std::min(body.rings - 1, 16));
    } else if (body.shape == BodyShape::Torus) {
        mesh = torusMesh(1, body.tube, {faces.x, std::max(faces.y, 3)});
        scale.y /= body.tube;
    } else {
        mesh = body.shape == BodyShape::Disc ? discMesh(1, faces.x) : cylinderMesh({1, 1, 2}, faces);
    }
    const bool liesFlat = body.shape == BodyShape::Torus || body.shape == BodyShape::Disc;
    const auto upright = [liesFlat](const Vec3& vector) {
        return liesFlat ? Vec3(vector.x, vector.z, -vector.y) : vector;
    };
    for (Vertex& vertex : mesh.vertices) {
        // A disc lies at the segment's end.
        vertex.position =
            (upright(vertex.position) +
             up * (body.shape == BodyShape::Disc ? 2 : (body.shape == BodyShape::Torus ? body.tube : 1))) *
            scale;
        vertex.normal = unitOr(upright(vertex.normal) / scale, up);
    }
    updateBounds(mesh);
    return mesh;
}

void deform(const BodySpec& body, Mesh& mesh) {
    const Bounds box = mesh.bounds;
    const float girth = std::max({box.size().x, box.size().z, 1e-6F}) / 2;
    const Vec3 half(girth, std::max(box.size().y / 2, 1e-6F), girth);
    for (Vertex& vertex : mesh.vertices) {
        const float along = saturate((vertex.position.y - box.low.y) / (2 * half.y));
        const Vec2 turn = onCircle(radians(body.twist) * along);
        const auto twisted = [turn](const Vec3& v) {
            return Vec3(v.x * turn.x + v.z * turn.y, v.y, v.z * turn.x - v.x * turn.y);
        };
        const Vec3 stretch(body.width, 1, body.depth);
        const Vec3 dented =
            vertex.position + noiseAt((vertex.position - box.centre()) / half, 1) * half * (0.3F * body.positionNoise);
        vertex.position = twisted(dented * stretch * Vec3(body.profile(along), 1, body.profile(along)));
        vertex.normal = unitOr(twisted(vertex.normal / stretch), up);
    }
    if (body.twist != 0 || body.positionNoise > 0 || body.profile != Curve()) {
        smoothNormals(mesh);
    }
    for (Vertex& vertex : body.normalNoise > 0 ? std::span(mesh.vertices) : std::span<Vertex>()) {
        vertex.normal = unitOr(vertex.normal + noiseAt(3.0F * vertex.position / half, 5) * (0.7F * body.normalNoise),
                               vertex.normal);
    }
    if (body.isFaceted) {
        mesh = faceted(mesh);
    }
    updateBounds(mesh);
    fitTangents(mesh);
}

} // namespace coppice
