#include "core/plant/mesh/tube_bases.h"

#include "core/base/hot.h"

namespace coppice {
namespace {

float writeFoot(Tube& tube) {
    const float flareHeight = tube.surface.flareHeight();
    const float buried = -tube.surface.footDepth();
    tube.writeRing(tube.surface.axisAt(buried), buried);
    // A cap, for when the tree lies felled or stands on a slope.
    const VertexRing base = tube.lastRing();
    const auto centre = static_cast<std::uint32_t>(tube.mesh.vertices.size());
    const Node axis = tube.surface.axisAt(buried);
    tube.addVertex({axis.position, -up}, axis, buried, 0, tube.shadeAt(axis));
    for (std::uint32_t i = 0; i < base.sides; ++i) {
        tube.addTriangle(base.first + i + 1, base.first + i, centre);
    }
    if (flareHeight <= 0) {
        return 0;
    }
    for (const float share : {0.03F, 0.14F, 0.3F, 0.52F, 0.78F}) {
        tube.writeRing(tube.surface.axisAt(share * flareHeight), share * flareHeight);
    }
    return 0.85F * flareHeight;
}

/// An open edge must not show, however the parent bends or thins beside the joint.
Vec3 heldInside(const Tube& tube, const WoodSurface& parent, const Vec3& position) {
    const WoodSurface::Nearest bark =
        parent.nearest(position, tube.branch.onParent, 2 * glm::distance(position, tube.nodes[0].position));
    return position - bark.normal * std::max(0.05F * bark.radius - bark.depth, 0.0F);
}

/// Rises from inside the parent's end, against the wall on the side that it leans to, so that the parent runs on
/// into its arms with no shoulder.
float writeArmOfTip(Tube& tube, int sides) {
    const WoodSurface parent(tube.wood, tube.input.skeleton, tube.branch.parent);
    const float parentLength = tube.input.skeleton.branches[tube.branch.parent].length;
    const float parentRadius = parent.axisAt(parentLength).radius;
    const float sunk = std::min(0.8F * parentRadius, 0.5F * parentLength);
    const Node inside = parent.axisAt(parentLength - sunk);
    const float room = 0.92F * std::min(parentRadius, inside.radius);
    const float radius = std::min(1.7F * tube.nodes[0].radius, room);
    const Vec3 lean = tube.nodes[0].tangent - inside.tangent * glm::dot(tube.nodes[0].tangent, inside.tangent);
    const Vec3 centre = inside.position + lean * ((room - radius) / std::max(glm::length(lean), 0.3F));
    const float reach = std::min(2.4F * parentRadius, 0.5F * tube.branch.length);
    tube.fitBarkTo(tube.nodes[0].radius);
    for (const float stage : {0.0F, 0.2F, 1.0F}) {
        const VertexRing ring = tube.beginRing(sides);
        const Node axis = tube.surface.axisAt(stage * reach);
        const Tube::Shade shade = tube.shadeAt(axis);
        const float clinging = stage == 0 ? 1 : 0.8F * (1 - stage);
        for (std::size_t side = 0; side <= ring.sides; ++side) {
            const Vec3 outward = turnedAbout(axis.tangent, axis.side, circleSteps(sides)[side]);
            const Vec3 level = perpendicular(outward, inside.tangent);
            const Vec3 carried = centre + level * radius +
                                 (stage == 0 ? Vec3(0)
                                             : inside.tangent * (0.55F * sunk) + lean * (0.3F * parentRadius) +
                                                   axis.position - tube.nodes[0].position);
            Vec3 position = lerp(axis.position + outward * axis.radius, carried, clinging);
            position = stage == 0 ? heldInside(tube, parent, position) : position;
            tube.addVertex({position, unitOr(lerp(outward, level, clinging), outward)}, axis,
                           stage == 0 ? -sunk : stage * reach, tube.aroundOf(side, sides), shade);
        }
        tube.joinTo(ring);
    }
    return reach;
}

/// Follows each side of the branch out to where it breaks through its parent's bark, and swells it there. The
/// first ring lies on the parent and takes its normals, and moves and grows with the joint, so that the two read as
/// one piece.
float writeCollar(Tube& tube, int sides) {
    const WoodSurface parent(tube.wood, tube.input.skeleton, tube.branch.parent);
    const std::span<const Vec2> circle = circleSteps(sides);
    const float radius = tube.nodes[0].radius;
    const float parentRadius = parent.nearest(tube.nodes[0].position, tube.branch.onParent, 0).radius;
    // The parent's flat sides and hollows lie inside its nominal radius.
    const float sunk = 1 - circleSteps(2 * std::min(sidesFor(tube.wood, parentRadius), mostSides / 2))[1].x + 0.03F +
                       0.2F * tube.wood.lumps;
    const float swelling =
        std::min(1 + tube.wood.collar * (tube.branch.isFork ? 0.5F : 1.0F), (0.97F - sunk) * parentRadius / radius);
    const float farthest = std::min(4 * parentRadius, 0.6F * tube.branch.length);
    const auto outwardAt = [&](const Node& axis, std::size_t side) {
        return turnedAbout(axis.tangent, axis.side, circle[side]);
    };

    const float nearTip = smoothStep(
        1.5F * parentRadius, 0, (1 - tube.branch.onParent) * tube.input.skeleton.branches[tube.branch.parent].length);
    std::array<float, mostSides + lanes> exits{};
    const Vec3 course =
        unitOr(tube.surface.axisAt(farthest / 2).position - tube.nodes[0].position, tube.nodes[0].tangent);
    for (std::size_t first = 0; first + 1 < circle.size(); first += lanes) {
        const Vec2s around = LaneItems(circle, first).gather(std::identity());
        const Vec3s start = tube.nodes[0].position +
                            turnedAbout(tube.nodes[0].tangent, tube.nodes[0].side, around) * (radius * swelling);
        Floats inside = 0;
        Floats outside = farthest;
        for (int round = 0; round < 6; ++round) {
            const Floats middle = (inside + outside) * 0.5F;
            const Truths isIn =
                parent.areSunk(start + Vec3s(course) * middle, tube.branch.onParent, middle + radius, sunk);
            inside = select(isIn, middle, inside);
            outside = select(isIn, outside, middle);
        }
        // A tip's few faces lie well inside its round end.
        (inside * lerp(1.0F, 0.55F, nearTip)).store_unaligned(&exits[first]);
    }
    const float lastExit = std::ranges::max(exits);
    exits[static_cast<std::size_t>(sides)] = exits[0];

    const float reach = std::min(1.6F * radius + sunk * parentRadius, 0.3F * tube.branch.length);
    tube.fitBarkTo(radius);
    // Each stage is how far the ring has come from the parent's bark to the plain tube.
    for (const float stage : {0.0F, 0.35F, 1.0F}) {
        if (stage == 0.35F && sides < 7) {
            continue;
        }
        const VertexRing ring = tube.beginRing(sides);
        const float clinging = square(1 - stage);
        const Tube::Shade shade = tube.shadeAt(tube.surface.axisAt(lastExit / 2 + stage * reach));
        for (std::size_t side = 0; side < circle.size(); ++side) {
            const float distance = lerp(exits[side], lastExit, 0.6F * stage * stage) + stage * reach;
            const Node axis = tube.surface.axisAt(distance);
            const Vec3 outward = outwardAt(axis, side);
            const Vec3 onParent =
                tube.nodes[0].position + outwardAt(tube.nodes[0], side) * (radius * swelling) + course * distance;
            const Vec3 position = stage == 0 ? heldInside(tube, parent, onParent)
                                             : lerp(axis.position + outward * axis.radius, onParent, clinging);
            const WoodSurface::Nearest bark = parent.nearest(position, tube.branch.onParent, distance + radius);
            const Vec3 normal = unitOr(lerp(outward, bark.normal, 0.9F * clinging), outward);
            Vertex& vertex = tube.addVertex({position, normal}, axis, distance, tube.aroundOf(side, sides), shade);
            if (stage == 0) {
                vertex.anchor = tube.nodes[0].position;
                vertex.along = 0;
            }
        }
        tube.joinTo(ring);
    }
    return lastExit + reach;
}

float writeJoint(Tube& tube) {
    const int sides = sidesFor(tube.wood, tube.nodes[0].radius);
    const Branch& parent = tube.input.skeleton.branches[tube.branch.parent];
    if (sides >= leastSidesForCollar && tube.input.plant.parts[parent.part].skin == Skin::Wood) {
        return tube.branch.onParent == 1 &&
                       glm::dot(tube.nodes[0].tangent, tube.input.skeleton.nodesOf(parent).back().tangent) > 0.4F
                   ? writeArmOfTip(tube, sides)
                   : writeCollar(tube, sides);
    }
    // The open base must fit inside a parent that may be a mere triangle across.
    Node base = tube.nodes[0];
    // The parent may also thin out right beside the joint.
    const std::span<const Node> around = tube.input.skeleton.nodesOf(parent);
    const float ahead = std::min(2 * base.radius / parent.length, 1.0F);
    const auto radiusAt = [&](float share) {
        const float place = saturate(share) * static_cast<float>(around.size() - 1);
        const auto node = std::min(static_cast<std::size_t>(place), around.size() - 2);
        return lerp(around[node].radius, around[node + 1].radius, place - static_cast<float>(node));
    };
    const float parentRadius = std::min({radiusAt(tube.branch.onParent - ahead), radiusAt(tube.branch.onParent),
                                         radiusAt(tube.branch.onParent + ahead)});
    base.radius = std::min(base.radius * (1 + 0.75F * tube.wood.collar), 0.7F * parentRadius);
    tube.writeRing(base, 0);
    if (tube.input.plant.parts[parent.part].path.profile != Curve()) { // A drawn girth can pinch anywhere.
        const WoodSurface surface(tube.wood, tube.input.skeleton, tube.branch.parent);
        for (Vertex& vertex : std::span(tube.mesh.vertices).subspan(tube.lastRing().first)) {
            vertex.position = heldInside(tube, surface, vertex.position);
        }
    }
    return 0;
}

} // namespace

COPPICE_HOT float writeBase(Tube& tube) {
    return tube.branch.parent == noBranch ? writeFoot(tube) : writeJoint(tube);
}

} // namespace coppice
