#include "render/scene/figures.h"

#include "core/base/color.h"
#include "core/model/mesh_cutting.h"
#include "core/plant/mesh/wood_surface.h"

namespace coppice {
namespace {

struct Joint {
    Vec3 position;
    float radius;
};

/// A tapering rod with round ends, squashed front to back by `depth`.
void addLimb(Mesh& mesh, const Joint& from, const Joint& to, const Vec3& tint, float depth = 1) {
    constexpr int sides = 12;
    constexpr int capRings = 4;
    const Vec3 axis = glm::normalize(to.position - from.position);
    const Vec3 side = levelSide(axis);
    for (int ring = 0; ring < 2 * capRings; ++ring) {
        const Joint& joint = ring < capRings ? from : to;
        const float latitude = (static_cast<float>(ring < capRings ? ring : ring - 1) / (capRings - 1) - 1) * (pi / 2);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const Vec2 around : circleSteps(sides)) {
            const Vec3 outward = turnedAbout(axis, side, around);
            Vertex& vertex = mesh.vertices.emplace_back();
            vertex.wind = {};
            vertex.normal = outward * cosine(latitude) + axis * sine(latitude);
            vertex.position = joint.position + vertex.normal * Vec3(1, 1, depth) * joint.radius;
            vertex.tangent = glm::cross(axis, outward);
            vertex.uv = Vec2(0);
            vertex.tint = {toByte(tint.r), toByte(tint.g), toByte(tint.b)};
            vertex.sky = 220;
            vertex.branch = noBranch;
            vertex.along = vertex.random = 0;
            vertex.anchor = Vec3(-1000); // Far off, so that it never passes for young wood.
            vertex.shed = lasting;
            vertex.traits = vertex.foliage = 0;
            mesh.bounds.add(vertex.position);
        }
        for (std::uint32_t i = first; ring > 0 && i < first + sides; ++i) {
            mesh.indices.insert(mesh.indices.end(), {i - sides - 1, i - sides, i + 1, i - sides - 1, i + 1, i});
        }
    }
}

struct Clothes {
    Vec3 skin{1};
    Vec3 hair{1};
    Vec3 coat{1};
    Vec3 trousers{1};
    Vec3 boots{1};
};

/// `joint` swung forward about `pivot`.
Joint swung(Joint joint, const Joint& pivot, float angle) {
    joint.position = Placing().turnedAbout(pivot.position, rotationAbout({-1, 0, 0}, angle)).of(joint.position);
    return joint;
}

Mesh figureOf(const Gait& gait, const Clothes& clothes) {
    Mesh mesh;
    const float vigour = std::min(gait.speed / 2.2F, 1.0F) * (0.42F + 0.05F * gait.speed);
    const auto at = [](float x, float y, float z, float radius) { return Joint{{x, y, z}, radius}; };
    addLimb(mesh, at(0, 1.65F, 0.02F, 0.075F), at(0, 1.69F, 0.015F, 0.083F), clothes.skin);
    addLimb(mesh, at(0, 1.68F, -0.01F, 0.085F), at(0, 1.71F, 0, 0.09F), clothes.hair);
    addLimb(mesh, at(0, 1.45F, 0, 0.055F), at(0, 1.6F, 0, 0.048F), clothes.skin);
    addLimb(mesh, at(0, 1.08F, 0, 0.15F), at(0, 1.33F, 0, 0.175F), clothes.coat, 0.7F);
    addLimb(mesh, at(0, 0.96F, 0, 0.165F), at(0, 1.04F, 0, 0.14F), clothes.trousers, 0.7F);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 phase = side * onCircle(gait.stride * (fullTurn / 2));
        const float reach = side < 0 ? gait.reach : 0;
        const float armSwing = lerp(-0.8F * vigour * phase.y, 1.7F, reach);
        const Joint shoulder = at(0.19F * side, 1.42F, 0, 0.058F);
        const Joint stillElbow = at(0.24F * side, 1.13F, -0.01F, 0.044F);
        const Joint elbow = swung(stillElbow, shoulder, armSwing);
        const Joint hand =
            swung(swung(at(0.255F * side, 0.84F, 0.05F, 0.032F), stillElbow, vigour), shoulder, armSwing);
        addLimb(mesh, at(0, 1.46F, 0, 0.06F), shoulder, clothes.coat);
        addLimb(mesh, shoulder, elbow, clothes.coat);
        addLimb(mesh, elbow, hand, clothes.coat);
        const Vec3 forearm = glm::normalize(hand.position - elbow.position);
        addLimb(mesh, hand, {hand.position + 0.05F * forearm, 0.036F}, clothes.skin);
        if (gait.hasAxe && side < 0) {
            const Vec3 haft = rotationAbout({-1, 0, 0}, 0.7F) * forearm;
            const Vec3 head = hand.position + 0.62F * haft;
            const Vec3 edge = glm::cross(Vec3(1, 0, 0), haft);
            addLimb(mesh, {hand.position - 0.06F * haft, 0.017F}, {head, 0.017F}, {0.9F, 0.5F, 0.2F});
            addLimb(mesh, {head - 0.03F * edge, 0.028F}, {head + 0.09F * edge, 0.048F}, Vec3(0.4F));
        }
        const Joint hip = at(0.08F * side, 0.92F, 0, 0.088F);
        const Joint stillKnee = at(0.1F * side, 0.5F, 0.01F, 0.058F);
        const auto onShin = [&](const Joint& joint) {
            return swung(swung(joint, stillKnee, -vigour * (0.3F + 1.4F * saturate(phase.x))), hip,
                         vigour * (phase.y + 0.2F));
        };
        addLimb(mesh, hip, onShin(stillKnee), clothes.trousers);
        addLimb(mesh, onShin(stillKnee), onShin(at(0.11F * side, 0.07F, -0.01F, 0.042F)), clothes.trousers);
        addLimb(mesh, onShin(at(0.11F * side, 0.046F, -0.02F, 0.046F)), onShin(at(0.13F * side, 0.038F, 0.14F, 0.038F)),
                clothes.boots);
    }
    return mesh;
}

} // namespace

Mesh scaleFigure(const Vec3& foot) {
    return placed(figureOf({}, {}), {.shift = foot});
}

Mesh walkerFigure(const Gait& gait) {
    const Mesh mesh = figureOf(
        gait,
        {{1, 0.56F, 0.36F}, {0.13F, 0.07F, 0.035F}, {1, 0.17F, 0.05F}, {0.09F, 0.13F, 0.2F}, {0.12F, 0.07F, 0.04F}});
    return placed(mesh, {.shift = -up * mesh.bounds.low.y}); // The lower foot is on the ground.
}

} // namespace coppice
