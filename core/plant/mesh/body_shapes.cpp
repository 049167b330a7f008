#include "core/plant/mesh/body_shapes.h"

#include "core/base/random.h"
#include "core/model/shapes.h"
#include "core/base/space_noise.h"
#include "core/plant/grow/rock.h"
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

/// A third of it lies below the origin. Each triangle takes a tiling image from the side that it faces most.
Mesh rockBody(const BodySpec& body) {
    const Rock rock(body.seed);
    const auto key = static_cast<std::uint64_t>(body.seed);
    const Vec3 radii(body.radius, 0.7F * body.length, body.radius);
    const auto placeOf = [&](const Vec3& way) {
        // Ledges, where beds of stone have weathered unevenly.
        const float bed = spaceNoise(key + 1, Vec3(0.8F, 5, 0.8F) * (way + Vec3(0, 0.3F * way.x, 0))).x;
        return way * ((1 + 0.035F * std::tanh(5 * bed)) / rock.sizeAt(way)) * radii + up * (0.35F * body.length);
    };
    const Mesh ball = icosahedronMesh(1, std::min(body.rings - 1, 24));
    Mesh mesh;
    std::map<std::array<int, 4>, std::uint32_t> numbers;
    for (std::size_t first = 0; first < ball.indices.size(); first += 3) {
        const auto wayOf = [&](std::size_t i) { return ball.vertices[ball.indices[first + i]].position; };
        const Vec3 middle = glm::abs(wayOf(0) + wayOf(1) + wayOf(2));
        const int side = middle.y > 0.8F * std::max(middle.x, middle.z) ? 1 : (middle.x > middle.z ? 0 : 2);
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3 way = wayOf(i);
            const glm::ivec3 cell(glm::round(way * 4096.0F));
            const auto [known, isNew] = numbers.try_emplace({cell.x, cell.y, cell.z, side}, mesh.vertices.size());
            mesh.indices.push_back(known->second);
            if (!isNew) {
                continue;
            }
            const Vec3 place = placeOf(way);
            const Vec3 across = levelSide(way) * 0.03F;
            const Vec3 normal = unitOr(glm::cross(placeOf(glm::normalize(way + across)) - place,
                                                  placeOf(glm::normalize(way + glm::cross(way, across))) - place) / square(0.03F * body.radius), way);
            const Vec2 uv = (side == 1 ? Vec2(place.x, place.z) : Vec2(place[2 - side], -place.y)) * (0.7F / body.radius);
            Vertex& vertex = mesh.vertices.emplace_back(plainVertex(place, normal, uv));
            // The tip colour, such as moss, lies in patches on what faces up. The foot is damp.
            const float upward = 0.5F + 0.35F * normal.y + 0.3F * spaceNoise(key + 2, 2.5F * way).x + 0.15F * spaceNoise(key + 3, 9.0F * way).x;
            darken(vertex, lerp(body.color.linear(), body.tipColor.linear(), smoothStep(-0.06F, 0.06F, upward - body.colorChange)) *
                               lerp(0.55F, 1.0F, smoothStep(0, 0.3F, place.y / body.length)));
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
