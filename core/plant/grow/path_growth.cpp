#include "core/plant/grow/path_growth.h"

#include "core/base/hot.h"
#include "core/plant/grow/growth_limits.h"

#include <array>

namespace coppice {
namespace {

enum Stream : std::uint64_t { LengthStream = 1, ShapeStream, GnarlStream, ForkStream, BreakStream = 100, VigourStream };

constexpr int mostSegments = 96;
constexpr float longestPath = 1000;
constexpr std::size_t mostForks = 8;
constexpr std::size_t nodesPerReport = 4096;

struct Fork {
    int node = 0;
    std::uint32_t slot = 0;
    float angle = 0;
    float azimuth = 0;
    Vec3 direction{0};
    Vec3 side{0}; ///< The side on which the new arm leaves.
};

/// Taubin's smoothing: each step in is followed by a slightly larger one out, so kinks go and curves stay.
void smoothPath(std::span<Node> nodes, int rounds) {
    for (int pass = 0; pass < 2 * rounds; ++pass) {
        Vec3 before = nodes[0].position;
        for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
            const Vec3 pull =
                (std::exchange(before, nodes[i].position) + nodes[i + 1].position) / 2.0F - nodes[i].position;
            nodes[i].position += pull * (pass % 2 == 0 ? 0.5F : -0.53F);
            nodes[i].position.y = std::max(nodes[i].position.y, 0.0F);
        }
    }
}

/// Filled in place: a node that is put together elsewhere and copied in stalls the processor.
void addNode(std::vector<Node>& nodes, const Vec3& position, const Vec3& tangent) {
    Node& node = nodes.emplace_back();
    node.position = position;
    node.tangent = tangent;
}

} // namespace

COPPICE_HOT void fitFrames(std::span<Node> nodes, float twist) {
    constexpr float sharpest = radians(35); // More in one segment would pinch the tube.
    const Vec2 turn = onCircle(std::clamp(twist / static_cast<float>(nodes.size() - 1), -sharpest, sharpest));
    Vec3 side = levelSide(nodes[0].tangent);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Vec3 chord = nodes[std::min(i + 1, nodes.size() - 1)].position - nodes[i == 0 ? 0 : i - 1].position;
        nodes[i].tangent = unitOr(chord, nodes[i].tangent);
        nodes[i].side = side = perpendicular(side, nodes[i].tangent);
        side = twist == 0 ? side : turnedAbout(nodes[i].tangent, side, turn);
    }
}

void BranchBatch::report() {
    tally->add(nodes.size() - reported);
    reported = nodes.size();
}

bool BranchBatch::mustStop() {
    if (tally == nullptr) {
        return false;
    }
    if (nodes.size() - reported >= nodesPerReport) {
        report();
    }
    return tally->isPast();
}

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
    float stretch = 1; ///< How much longer a hand has made it, or the branch that it forks from.
};

/// Where an arm ends and forks, settled before it is traced.
struct PathGrower::Plan {
    float kept = 1; ///< The share of its wanted length that it has.
    bool isBroken = false;
    int segments = 1;
    std::array<Fork, mostForks + 1> forks;
    std::size_t forkCount = 0;
};

PathGrower::PathGrower(const PlantSpec& plant, const Part& part, std::uint32_t partIndex, const EditIndex* edits)
    : m_part(part), m_partIndex(partIndex), m_crown(plant, seedFor(plant, m_part)), m_plantHeight(m_crown.top()),
      m_edits(edits) {}

float PathGrower::reach(const RestPlace& rest, const Vec3& origin, const Vec3& direction) const {
    return m_crown.reach(rest.of(origin), direction) * rest.scale;
}

float PathGrower::fitted(const RestPlace& rest, const Vec3& origin, const Vec3& direction, float length) const {
    if (m_crown.contains(rest.of(origin + direction * length))) {
        return length;
    }
    return std::clamp(reach(rest, origin, direction), 0.25F * length, length);
}

float PathGrower::lengthFor(const Bud& bud) const {
    const PathSpec& path = m_part.path;
    float length = path.length.at(bud.inZone, Random(subKey(bud.key, LengthStream)).signedUnit());
    length *= m_part.onGround() || m_part.attach.pattern == Pattern::Tip ? 1 : 1 - 0.8F * path.dominance * bud.inZone;
    if (path.basis == LengthBasis::Crown) {
        length *= std::max(reach(bud.rest, bud.origin, bud.direction), 0.03F * m_plantHeight);
    } else {
        if (path.basis != LengthBasis::Metres) {
            length *= path.basis == LengthBasis::Height || m_part.onGround() ? m_plantHeight * bud.rest.scale
                                                                             : bud.parentLength;
        }
        if (path.crownLimit > 0 && !m_part.onGround() && !m_part.clings()) {
            length = lerp(length, fitted(bud.rest, bud.origin, bud.direction, length), path.crownLimit);
        }
    }
    if (Random random(subKey(bud.key, VigourStream)); !m_part.onGround() && random.unit() < path.longShoots) {
        length *= path.basis == LengthBasis::Crown ? random.between(1.15F, 1.45F) : random.between(1.5F, 2.3F);
    }
    length *= 1 - saturate(-1.3F * glm::dot(bud.direction, m_crown.sweep())) *
                      (m_part.onGround() ? 0.3F : 0.9F); // The wind stunts what faces it.
    // What hangs stops short of the ground, where a stiffer shoot would turn along it.
    const float hanging = m_part.onGround() || m_part.clings() ? 0 : saturate((path.gravity.value - 6) / 6);
    length = lerp(length, std::min(length, 0.9F * (bud.origin.y - path.clearance * m_plantHeight)), hanging);
    constexpr float shortest = 0.002F;

    return length < shortest ? 0 : std::min(length, longestPath);
}

int PathGrower::segmentsFor(float length) const {
    // A fork needs a node to stand on.
    return std::clamp(roundToInt(length / m_part.path.segmentLength), m_part.forks.count > 0 ? 2 : 1, mostSegments);
}

double PathGrower::armsPerShoot() const {
    double arms = 1;
    for (int level = 0; level < m_part.forks.levels; ++level) {
        arms = 1 + arms * (static_cast<double>(m_part.forks.count) +
                           (m_part.forks.areEven && m_part.forks.count > 0 ? 1 : 0));
    }
    return arms;
}

Vec3 PathGrower::keepAboveFloor(const Vec3& position, const Vec3& direction, float step) const {
    const float floor = m_part.path.clearance * m_plantHeight;
    const float below = floor - position.y;
    return noSteeperThan(direction, below < 0 ? below * 0.6F / step : std::min(1.2F * below / m_plantHeight, 0.9F));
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
    branch.isDead = shoot.isDead;
    branch.standing = bud.standing;
    branch.reroll = bud.reroll;
    branch.rest = bud.rest;
    branch.isSprout = bud.parent == noBranch && bud.slot >= first_slot::sprout;
    growEdited({branch, bud.origin, bud.direction, bud.inward, shoot.towardLight, bud.inZone, bud.key, 0}, batch);
}

void PathGrower::growEdited(const Arm& arm, BranchBatch& batch) const {
    const BranchEdits* const edits =
        m_edits == nullptr || arm.branch.standing == Standing::Replaced ? nullptr : m_edits->of(arm.branch);
    if (edits == nullptr) {
        growArm(arm, batch);
        return;
    }
    Arm edited = arm;
    if (edits->stretch != 1 || edits->reroll != 0) {
        edited.branch.standing = Standing::Guest;
        edited.branch.length = std::min(edited.branch.length * edits->stretch, longestPath);
        edited.branch.reroll ^= edits->reroll;
        edited.stretch *= edits->stretch;
        edited.key ^= edits->reroll;
    }
    const auto own = static_cast<std::uint32_t>(batch.branches.size());
    growArm(edited, batch);
    if (edits->prune != nullptr && edits->prune->regrows) {
        regrow(edited, own, stubShare(*edits->prune), batch);
    }
    // After its stand-in, whose children then meet the light that its own do.
    if (edited.branch.standing != arm.branch.standing) {
        Arm replaced = arm;
        replaced.branch.standing = Standing::Replaced;
        growArm(replaced, batch);
    }
}

void PathGrower::regrow(const Arm& arm, std::uint32_t own, float cutAt, BranchBatch& batch) const {
    constexpr std::uint32_t shoots = 3;
    const Branch branch = batch.branches[own];
    const float onParent = 0.85F * cutAt + 0.1F * square(cutAt);
    const Node axis = sampleAxis(std::span(batch.nodes).subspan(branch.firstNode, branch.nodeCount), onParent);
    const float lost = branch.wholeLength() * (1 - lerp(branch.forkedAt, branch.endsAt, cutAt));
    for (std::uint32_t i = 0; i < shoots; ++i) {
        Arm next = forkOf(arm, own, branch, first_slot::regrown + i, onParent);
        Random random(next.key);
        const float azimuth = fullTurn * (static_cast<float>(i) + 0.4F * random.unit()) / shoots;
        next.origin = axis.position;
        next.direction = unitOr(tilted(axis.tangent, axis.side, radians(26), azimuth) + up * 0.2F, axis.tangent);
        next.inward = perpendicular(axis.tangent, next.direction);
        next.forkLevel = m_part.forks.levels;
        next.branch.standing = Standing::Guest;
        next.branch.length = std::max(lost, 0.3F * branch.length) * random.between(0.4F, 0.65F);
        next.branch.forkedAt = std::min(next.branch.forkedAt, 0.3F);
        growEdited(next, batch);
    }
}

PathGrower::Arm PathGrower::forkOf(const Arm& arm, std::uint32_t own, const Branch& branch, std::uint32_t slot,
                                   float onParent) const {
    Arm next = arm;
    next.key = subKey(arm.key, ForkStream + 1 + slot);
    next.forkLevel = arm.forkLevel + 1;
    next.branch.part = m_partIndex;
    next.branch.isFork = true;
    next.branch.isSprout = false;
    next.branch.parent = own;
    next.branch.slot = slot;
    next.branch.place = subKey(~branch.place, slot);
    next.branch.onParent = onParent;
    next.branch.forkedAt = lerp(branch.forkedAt, branch.endsAt, onParent);
    next.branch.rest = branch.rest.at(onParent);
    return next;
}

PathGrower::Plan PathGrower::planOf(const Arm& arm) const {
    Plan plan;
    if (arm.branch.isDead) {
        plan.isBroken = true;
        plan.kept = Random(subKey(arm.key, BreakStream)).between(0.25F, 0.8F);
    } else if (m_part.path.breakage.value > 0) {
        Random random(subKey(arm.key, BreakStream));
        const float chance = m_part.path.breakage.at(arm.inZone, random.signedUnit());
        plan.isBroken = random.unit() < chance;
        plan.kept = plan.isBroken ? std::clamp(m_part.path.stub * random.between(0.6F, 1.4F), 0.03F, 0.92F) : 1;
    }
    plan.segments = segmentsFor(arm.branch.length * plan.kept);
    if (m_part.forks.count > 0 && arm.forkLevel < m_part.forks.levels) {
        planForks(arm, plan);
    }
    return plan;
}

void PathGrower::planForks(const Arm& arm, Plan& plan) const {
    const ForkSpec& spec = m_part.forks;
    Random random(subKey(arm.key, ForkStream));
    const auto wanted = static_cast<std::uint32_t>(std::ceil(std::max(spec.count - random.unit(), 0.0F)));
    const float phase = random.unit() * fullTurn;
    if (spec.areEven) {
        if (wanted > 0 && !plan.isBroken) {
            plan.kept = std::clamp(random.between(spec.start, spec.end), 0.05F, 0.7F);
            plan.segments = segmentsFor(arm.branch.length * plan.kept);
            for (std::uint32_t slot = 0; slot <= wanted; ++slot) {
                // Each fork lies roughly across the last one.
                plan.forks[plan.forkCount++] = {
                    plan.segments, slot, radians(spec.angle.at(arm.inZone, random.signedUnit())),
                    pi / 2 + 0.2F * (phase - pi) +
                        fullTurn * static_cast<float>(slot) / static_cast<float>(wanted + 1)};
            }
        }
        return;
    }
    for (std::uint32_t slot = 0; slot < wanted; ++slot) {
        const float place =
            lerp(spec.start, spec.end, evenSequence(slot) + random.unit() * (slot == 0 ? 0.4F : 0.2F)) / plan.kept;
        const float angle = radians(spec.angle.at(arm.inZone, random.signedUnit()));
        if (!plan.isBroken || place < 0.9F) {
            plan.forks[plan.forkCount++] = {
                std::clamp(roundToInt(place * static_cast<float>(plan.segments)), 1, plan.segments - 1), slot, angle,
                phase + static_cast<float>(slot) * radians(137.5F)};
        }
    }
}

COPPICE_HOT float PathGrower::trace(const Arm& arm, Plan& plan, std::vector<Node>& nodes) const {
    const PathSpec& path = m_part.path;
    const float length = arm.branch.length;
    const float stride = plan.kept / static_cast<float>(plan.segments);
    const float step = length * stride;
    const std::span<Fork> forks = std::span(plan.forks).first(plan.forkCount);

    Random random(subKey(arm.key, ShapeStream));
    const float bend = radians(path.curvature.at(arm.inZone, random.signedUnit())) * stride;
    // The load is the part's own estimate, from its length alone, so that editing its children never moves it.
    const float load = 2 * length / (length + 0.15F * m_plantHeight);
    const float sag = path.gravity.at(arm.inZone, random.signedUnit()) * load;
    const float girth = path.thickness.at(arm.inZone, random.signedUnit());
    float kink = sine(radians(path.zigzag)) * (random.unit() < 0.5F ? 1.0F : -1.0F);
    const float swing = path.snake > 0 ? std::tan(radians(path.snake)) : 0;
    const float swingPhase = random.signedUnit() * 0.6F;
    const std::uint64_t gnarlKey = subKey(arm.key, GnarlStream);

    // Forces turn the course for good. Gnarl and zigzag only stray from it, so a crooked limb keeps its aim.
    Vec3 course = arm.direction;
    Vec3 inward = arm.inward;
    Vec3 position = arm.origin;
    addNode(nodes, position, course);
    for (int i = 0; i < plan.segments; ++i) {
        for (Fork& fork : forks) {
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
        const float t = (static_cast<float>(i) + 0.5F) * stride;
        const float share = i == 0 ? stride / 2 : stride;
        if (bend != 0) {
            inward = perpendicular(inward, course);
            const Vec2 turn = onCircle(i == 0 ? bend / 2 : bend);
            const Vec3 before = course;
            course = before * turn.x + inward * turn.y;
            inward = inward * turn.x - before * turn.y;
        }
        const float lift = path.rise * 3 * t * t - sag * lerp(1.5F - t, 2.5F * t * t, path.stiffness);
        course = unitOr(course + (up * lift + arm.towardLight + m_crown.sweep() * 1.3F) * share, course);
        course = keepAboveFloor(position, course, step);

        // The first stretch holds its angle, so that the joint is clean.
        const float settled = std::min(0.4F + static_cast<float>(i) * 0.3F, 1.0F);
        Vec3 stray = wobble(gnarlKey, t * length / path.gnarlSize) * (path.gnarl * settled);
        if (kink != 0) {
            stray += levelSide(course) * kink;
            kink = -kink;
        }
        if (swing > 0) {
            // A flattened helix, so that the curve shows from every side.
            const Vec2 turn = onCircle(pi * path.snakeBends * t + swingPhase) * Vec2(1, 0.6F);
            stray += turnedAbout(course, perpendicular(inward, course), turn) * (swing * settled * (1 - 0.4F * t));
        }
        const Vec3 heading =
            keepAboveFloor(position, unitOr(course + stray - course * glm::dot(stray, course), course), step);
        position += heading * step;
        addNode(nodes, position, heading);
    }
    for (Fork& fork : m_part.forks.areEven ? forks : std::span<Fork>()) {
        fork.direction = tilted(course, perpendicular(inward, course), fork.angle / 2, fork.azimuth);
    }
    return std::max(girth, 0.02F); // A curve or a spread may reach zero.
}

void PathGrower::growArm(const Arm& arm, BranchBatch& batch) const {
    Plan plan = planOf(arm);
    Branch branch = arm.branch;
    branch.length *= plan.kept;
    branch.endsAt = plan.kept == 1 ? 1 : lerp(branch.forkedAt, 1.0F, plan.kept);
    branch.isBroken = plan.isBroken && !branch.isDead;
    branch.firstNode = static_cast<std::uint32_t>(batch.nodes.size());
    branch.nodeCount = static_cast<std::uint32_t>(plan.segments) + 1;
    branch.girth = trace(arm, plan, batch.nodes);
    smoothPath(std::span(batch.nodes).last(branch.nodeCount), roundToInt(8 * m_part.path.smoothing));
    fitFrames(std::span(batch.nodes).last(branch.nodeCount),
              radians(m_part.path.twist) * (branch.endsAt - branch.forkedAt));
    branch.rest.shiftAtTip += (batch.nodes.back().position - arm.origin) * ((1 / arm.stretch - 1) / branch.rest.scale);
    const auto own = static_cast<std::uint32_t>(batch.branches.size());
    batch.branches.push_back(branch);

    for (const Fork& fork : std::span(plan.forks).first(plan.forkCount)) {
        const float onParent = static_cast<float>(fork.node) / static_cast<float>(plan.segments);
        const Node& node = batch.nodes[branch.firstNode + static_cast<std::uint32_t>(fork.node)];
        Arm next = forkOf(arm, own, branch, fork.slot, onParent);
        next.origin = node.position;
        next.direction = fork.direction;
        next.inward = perpendicular(node.tangent, fork.direction);
        const float wanted =
            arm.branch.length * (1 - onParent * plan.kept) * Random(next.key).between(0.85F, 1.05F) / arm.stretch;
        const float margin = 1.15F; // Leaves room inside the crown for what the arm carries.
        // Even arms aim afresh at the crown's edge, so that all their tips come to lie on it.
        next.branch.length =
            m_part.forks.areEven && m_part.path.basis == LengthBasis::Crown
                ? std::clamp(reach(next.branch.rest, next.origin, next.direction) * m_part.path.length.value,
                             0.4F * wanted, 1.6F * wanted)
                : fitted(next.branch.rest, next.origin, next.direction, wanted * margin) / margin;
        next.branch.length *= arm.stretch;
        if (next.branch.length > 0.002F && next.branch.forkedAt < 0.999F && !batch.mustStop()) {
            growEdited(next, batch);
        }
    }
}

} // namespace coppice
