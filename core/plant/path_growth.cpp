#include "core/plant/path_growth.h"

#include <array>

namespace coppice {
namespace {

enum Stream : std::uint64_t { LengthStream = 1, ShapeStream, GnarlStream, ForkStream };

constexpr int mostSegments = 96;
constexpr std::size_t mostForks = 8;

struct Fork {
    int node = 0;
    std::uint32_t slot = 0;
    float angle = 0;
    float azimuth = 0;
    Vec3 direction{0};
    Vec3 side{0}; ///< The side on which the new arm leaves.
};

/// Gives each node a tangent, and carries the side vector along without twist.
void fitFrames(std::span<Node> nodes) {
    Vec3 side = levelSide(nodes[0].tangent);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Vec3 chord = nodes[std::min(i + 1, nodes.size() - 1)].position - nodes[i == 0 ? 0 : i - 1].position;
        nodes[i].tangent = unitOr(chord, nodes[i].tangent);
        nodes[i].side = side = perpendicular(side, nodes[i].tangent);
    }
}

} // namespace

/// A shoot, or the new arm of one of its forks.
struct PathGrower::Arm {
    Branch branch;
    Vec3 origin;
    Vec3 direction;
    Vec3 inward;
    Vec3 towardLight;
    float inZone;
    std::uint64_t key;
    int forkLevel;
};

PathGrower::PathGrower(const PlantSpec& plant, std::uint32_t partIndex)
    : m_part(plant.parts[partIndex]), m_partIndex(partIndex), m_crown(plant, seedFor(plant, m_part)),
      m_plantHeight(plant.height) {}

float PathGrower::fitted(const Vec3& origin, const Vec3& direction, float length) const {
    if (m_crown.contains(origin + direction * length)) {
        return length;
    }
    return std::clamp(m_crown.reach(origin, direction), 0.25F * length, length);
}

float PathGrower::lengthFor(const Bud& bud) const {
    const PathSpec& path = m_part.path;
    float length = path.length.at(bud.inZone, Random(subKey(bud.key, LengthStream)).signedUnit());
    if (path.basis == LengthBasis::Crown) {
        length *= std::max(m_crown.reach(bud.origin, bud.direction), 0.03F * m_plantHeight);
    } else {
        if (path.basis != LengthBasis::Metres) {
            length *= path.basis == LengthBasis::Height || m_part.onGround() ? m_plantHeight : bud.parentLength;
        }
        if (path.crownLimit > 0 && !m_part.onGround()) {
            length = lerp(length, fitted(bud.origin, bud.direction, length), path.crownLimit);
        }
    }
    constexpr float shortest = 0.002F;
    constexpr float longest = 1000;
    return length < shortest ? 0 : std::min(length, longest);
}

int PathGrower::segmentsFor(float length) const {
    // A fork needs a node to stand on.
    return std::clamp(roundToInt(length / m_part.path.segmentLength), m_part.forks.count > 0 ? 2 : 1, mostSegments);
}

double PathGrower::armsPerShoot() const {
    double arms = 1;
    for (int level = 0; level < m_part.forks.levels; ++level) {
        arms = 1 + arms * static_cast<double>(m_part.forks.count);
    }
    return arms;
}

Vec3 PathGrower::keepAboveFloor(const Vec3& position, const Vec3& direction, float step) const {
    const float floor = 0.03F * m_plantHeight;
    return noSteeperThan(direction, std::min(floor - position.y, 0.0F) * 0.6F / step);
}

void PathGrower::grow(const Shoot& shoot, BranchBatch& batch) const {
    const Bud& bud = shoot.bud;
    Branch branch;
    branch.part = m_partIndex;
    branch.parent = bud.parent;
    branch.slot = bud.slot;
    branch.place = bud.place;
    branch.onParent = bud.onParent;
    branch.length = shoot.length;
    growArm({branch, bud.origin, bud.direction, bud.inward, shoot.towardLight, bud.inZone, bud.key, 0}, batch);
}

void PathGrower::growArm(const Arm& arm, BranchBatch& batch) const {
    const PathSpec& path = m_part.path;
    const float length = arm.branch.length;
    const int segments = segmentsFor(length);
    const float step = length / static_cast<float>(segments);

    std::array<Fork, mostForks> forks;
    std::size_t forkCount = 0;
    if (m_part.forks.count > 0 && arm.forkLevel < m_part.forks.levels) {
        Random random(subKey(arm.key, ForkStream));
        const float rounding = random.unit();
        const float phase = random.unit() * fullTurn;
        for (; static_cast<float>(forkCount) + rounding < m_part.forks.count && forkCount < mostForks; ++forkCount) {
            Fork& fork = forks[forkCount];
            fork.slot = static_cast<std::uint32_t>(forkCount);
            const float place = lerp(m_part.forks.start, m_part.forks.end,
                                     evenSequence(fork.slot) + random.unit() * (fork.slot == 0 ? 0.4F : 0.2F));
            fork.node = std::clamp(roundToInt(place * static_cast<float>(segments)), 1, segments - 1);
            fork.angle = radians(m_part.forks.angle.at(arm.inZone, random.signedUnit()));
            fork.azimuth = phase + static_cast<float>(fork.slot) * radians(137.5F);
        }
    }

    Random random(subKey(arm.key, ShapeStream));
    const float bend = radians(path.curvature.at(arm.inZone, random.signedUnit())) / static_cast<float>(segments);
    // The load is the part's own estimate, from its length alone, so that editing its children never moves it.
    const float load = 2 * length / (length + 0.15F * m_plantHeight);
    const float sag = path.gravity.at(arm.inZone, random.signedUnit()) * load;
    const float girth = path.thickness.at(arm.inZone, random.signedUnit());
    float kink = sine(radians(path.zigzag)) * (random.unit() < 0.5F ? 1.0F : -1.0F);
    const std::uint64_t gnarlKey = subKey(arm.key, GnarlStream);

    const auto own = static_cast<std::uint32_t>(batch.branches.size());
    Branch& branch = batch.branches.emplace_back(arm.branch);
    branch.firstNode = static_cast<std::uint32_t>(batch.nodes.size());
    branch.nodeCount = static_cast<std::uint32_t>(segments) + 1;
    branch.girth = std::max(girth, 0.02F); // A curve or a spread may reach zero.

    // Forces turn the course for good. Gnarl and zigzag only stray from it, so a crooked limb keeps its aim.
    Vec3 course = arm.direction;
    Vec3 inward = arm.inward;
    Vec3 position = arm.origin;
    batch.nodes.push_back({position, 0, course, Vec3(0)});
    for (int i = 0; i < segments; ++i) {
        for (Fork& fork : std::span(forks).first(forkCount)) {
            if (fork.node == i) {
                fork.side = turnedAbout(course, levelSide(course), onCircle(fork.azimuth));
                fork.direction = course * cosine(fork.angle * 0.68F) + fork.side * sine(fork.angle * 0.68F);
            }
            // The old arm gives way over two segments, since thick wood shows every kink.
            if (fork.node == i || fork.node + 1 == i) {

                const Vec2 turn = onCircle(fork.angle * 0.16F);
                course = course * turn.x - perpendicular(fork.side, course) * turn.y;
            }
        }
        const float t = (static_cast<float>(i) + 0.5F) / static_cast<float>(segments);
        const float share = (i == 0 ? 0.5F : 1.0F) / static_cast<float>(segments);
        if (bend != 0) {
            inward = perpendicular(inward, course);
            const float turn = i == 0 ? bend / 2 : bend;
            const Vec3 before = course;
            course = before * cosine(turn) + inward * sine(turn);
            inward = inward * cosine(turn) - before * sine(turn);
        }
        const float lift = path.rise * 3 * t * t - sag * (1.5F - t);
        course = unitOr(course + (up * lift + arm.towardLight) * share, course);
        course = keepAboveFloor(position, course, step);

        // The first stretch holds its angle, so that the joint is clean.
        const float settled = std::min(0.4F + static_cast<float>(i) * 0.3F, 1.0F);
        Vec3 stray = wobble(gnarlKey, t * length / path.gnarlSize) * (path.gnarl * settled);
        if (kink != 0) {
            stray += levelSide(course) * kink;
            kink = -kink;
        }
        const Vec3 heading =
            keepAboveFloor(position, unitOr(course + stray - course * glm::dot(stray, course), course), step);
        position += heading * step;
        batch.nodes.push_back({position, 0, heading, Vec3(0)});
    }
    fitFrames(std::span(batch.nodes).last(static_cast<std::size_t>(segments) + 1));

    for (const Fork& fork : std::span(forks).first(forkCount)) {
        const float onParent = static_cast<float>(fork.node) / static_cast<float>(segments);
        const Node& node = batch.nodes[batch.branches[own].firstNode + static_cast<std::uint32_t>(fork.node)];
        Arm next = arm;
        next.origin = node.position;
        next.direction = fork.direction;
        next.inward = perpendicular(node.tangent, fork.direction);
        next.key = subKey(arm.key, ForkStream + 1 + fork.slot);
        next.forkLevel = arm.forkLevel + 1;
        next.branch.isFork = true;
        next.branch.parent = own;
        next.branch.slot = fork.slot;
        next.branch.place = subKey(~arm.branch.place, fork.slot);
        next.branch.onParent = onParent;
        next.branch.forkedAt = lerp(arm.branch.forkedAt, 1.0F, onParent);
        const float wanted = length * (1 - onParent) * Random(next.key).between(0.85F, 1.05F);
        const float margin = 1.15F; // Leaves room inside the crown for what the arm carries.
        next.branch.length = fitted(next.origin, next.direction, wanted * margin) / margin;
        if (next.branch.length > 0.002F && next.branch.forkedAt < 0.99F) {
            growArm(next, batch);
        }
    }
}

} // namespace coppice
