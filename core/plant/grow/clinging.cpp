#include "core/plant/grow/clinging.h"

#include "core/base/rotation.h"
#include "core/plant/spec/part_tree.h"

#include <bit>

namespace coppice {
namespace {

constexpr int mostClingingSteps = 200;

float baseRadiusOf(const PlantSpec& plant, const Branch& branch, const Skeleton& skeleton) {
    const Part& part = plant.parts[branch.part];
    const float parent = branch.parent == noBranch
                             ? never
                             : sampleAxis(skeleton.nodesOf(skeleton.branches[branch.parent]), branch.onParent).radius;
    const float byLength = part.style == PathStyle::Root ? 0.05F * branch.length : 0.002F + 0.003F * branch.length;
    const float usual = branch.girth * std::min(byLength, (part.style == PathStyle::Root ? 0.42F : 0.7F) * parent);
    return std::min(std::max(part.path.radius > 0 ? part.path.radius : usual, 0.0005F) * branch.thickening, parent);
}

/// Against the base's.
float taperAt(const Part& part, float share) {
    return (part.style == PathStyle::Root
                ? lerp(1.0F, lerp(0.7F, 0.3F, saturate(3 * part.cling.exposure)), share * (1.6F - 0.6F * share))
                : lerp(1.0F, 0.3F, share)) *
           std::clamp(part.path.profile(share), 0.02F, 1.0F);
}

/// The tip of one vine or root, as it feels its way.
struct Feeler {
    const Part& part;
    const Support& support;
    std::uint64_t key;
    float length;
    float step;
    float radius;
    Vec3 position;
    Vec3 heading;
    std::vector<Vec3> line = {position};

    [[nodiscard]] Vec3 wander() const {
        return wobble(key, step * static_cast<float>(line.size()) / part.path.gnarlSize) * part.path.gnarl;
    }

    /// Brings `point` to `gap` from the support if it is nearer than `reach`. In a corner it takes several rounds.
    Support::Contact settle(Vec3& point, float gap, float reach) const {
        Support::Contact contact = support.nearest(point);
        for (int round = 0; round < 5 && contact.distance < reach && std::abs(contact.distance - gap) > 0.15F * radius;
             ++round) {
            point += contact.normal * (gap - contact.distance);
            contact = support.nearest(point);
        }
        return contact;
    }

    void moveTo(const Vec3& point) {
        heading = unitOr(point - position, heading);
        line.push_back(position = point);
    }
};

/// Lets go, and sags across to other wood if there is any within `steps`.
void swingAcross(Feeler& vine, int steps, Random& random) {
    const Vec3 way = unitOr(random.inCube() * Vec3(1, 0.2F, 1), {1, 0, 0});
    Vec3 landing =
        vine.position + way * std::min(random.between(1.2F, 3.5F), 0.5F * vine.step * static_cast<float>(steps));
    vine.settle(landing, vine.radius, never);
    const Vec3 start = vine.position;
    const float span = glm::distance(start, landing);
    const float sag = span * random.between(0.2F, 0.45F);
    const int count = roundToInt((span + 1.2F * sag) / vine.step);
    const Vec3 lowest = lerp(start, landing, 0.5F) - up * sag;
    if (count < 5 || count > steps || lowest.y < sag || vine.support.nearest(lowest).distance < 0.1F * span) {
        return;
    }
    for (int i = 1; i <= count; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(count);
        Vec3 point = lerp(start, landing, share) - up * (4 * sag * share * (1 - share));
        vine.settle(point, vine.radius, vine.radius);
        vine.moveTo(point);
    }
}

void climb(Feeler& vine, bool isOnGround) {
    const ClingSpec& spec = vine.part.cling;
    const int steps = roundToInt(vine.length / vine.step);
    Random random(subKey(vine.key, 1));
    Support::Contact hold = vine.support.nearest(vine.position);
    if (isOnGround) { // One that is sown inside a trunk or a wall comes up beside it.
        const Vec3 outward = unitOr(vine.heading * Vec3(1, 0, 1), {1, 0, 0});
        for (int i = 0; i < 400 && hold.distance < vine.radius; ++i) {
            vine.position += outward * std::max(-0.5F * hold.distance, vine.radius);
            hold = vine.support.nearest(vine.position);
        }
        vine.line = {vine.position};
    }
    while (std::ssize(vine.line) <= steps) {
        const int left = steps + 1 - static_cast<int>(vine.line.size());
        const float radius = vine.radius * taperAt(vine.part, 1 - static_cast<float>(left) / static_cast<float>(steps));
        const bool holds = hold.distance < radius + 0.7F * vine.step;
        Vec3 wish = vine.heading + 0.6F * vine.wander();
        if (holds) {
            // Among buttresses it needs more will, or it would wander round the foot.
            const float rise = spec.climb * (1 + 3 * saturate(1 - vine.position.y / (4 * vine.step)));
            wish += (up * rise + glm::cross(hold.grain, hold.normal) * (1.5F * spec.twine)) * 0.35F;
            wish = perpendicular(wish, hold.normal);
        } else if (vine.position.y < 3 * vine.radius) { // It creeps toward whatever it can reach.
            const bool canReach = hold.distance < vine.step * static_cast<float>(left);
            wish = unitOr((wish - hold.normal * (canReach ? 0.5F : 0.0F)) * Vec3(1, 0, 1), {1, 0, 0});
        } else {
            wish = unitOr(wish - up * 0.6F, -up);
        }
        Vec3 next = vine.position + wish * vine.step;
        next.y = std::max(next.y, 0.8F * radius);
        hold = vine.settle(next, radius, holds ? 2 * vine.step : radius + 0.5F * vine.step);
        const bool creeps = hold.distance >= radius + 0.7F * vine.step && next.y < radius + vine.step;
        next.y = creeps ? 0.8F * radius : std::max(next.y, 0.8F * radius);
        const Vec3 moved = next - vine.position;
        if (vine.line.size() > 2 &&
            (glm::length(moved) < 0.2F * vine.step || glm::dot(unitOr(moved, up), vine.heading) < -0.3F)) {
            return; // It is caught in a crotch, or has run out of limb.
        }
        vine.moveTo(next);
        if (holds && std::abs(hold.grain.y) < 0.8F && hold.grain != Vec3(0) &&
            random.unit() < 2 * spec.hang * vine.step) {
            swingAcross(vine, left - 1, random);
            hold = vine.support.nearest(vine.position);
        }
    }
}

/// Its length counts from where it first touches, so that one from any height reaches the ground.
void creep(Feeler& root, float sag) {
    const float exposure = root.part.cling.exposure;
    float run = 0;
    bool hasLanded = false;
    bool touches = false;
    Support::Contact rock;
    Vec3 course = unitOr(root.heading * Vec3(1, 0, 1), Vec3(1, 0, 0));
    for (bool isUnder = false; !isUnder && root.line.size() <= mostClingingSteps;) {
        const float share = saturate(run / root.length);
        const float radius = root.radius * taperAt(root.part, share);
        // It dips and rises like a real one, and then dives.
        const float ride = radius * (0.15F - 3 * saturate(1 - 6 * exposure) +
                                     0.5F * wobble(~root.key, run / (6 * root.radius + root.step)).x);
        const float sunk = lerp(ride, std::min(ride, -1.6F * radius), smoothStep(0.95F * exposure - 0.01F, 1, share));
        const float pull =
            hasLanded || root.position.y < 2.5F * radius
                ? (hasLanded && root.position.y > 1.5F * radius ? 2 : 0.5F) // A rock must not launch it.
                : std::min(root.step * (0.4F + sag), 1.5F) + 0.004F * static_cast<float>(root.line.size());
        const Vec3 level = root.wander() * Vec3(1, hasLanded ? 0 : 0.3F, 1);
        Vec3 next = root.position + unitOr(root.heading + 0.5F * level - up * pull, -up) * root.step;
        if (next.y < sunk) { // It keeps its stride along the ground, unless it has come straight down.
            const float stride = std::sqrt(std::max(square(root.step) - square(root.position.y - sunk), 0.0F));
            next = root.position + unitOr((next - root.position) * Vec3(1, 0, 1), {1, 0, 0}) * stride;
            next.y = sunk;
        }
        // It keeps its course over a rock, where it might more easily slide around it.
        rock = touches ? rock : root.support.nearest(next);
        const bool meets = rock.distance < 0.5F * radius;
        if (touches || meets) {
            course = unitOr(course + 0.12F * level * Vec3(1, 0, 1), course);
            next = root.position + unitOr(glm::cross(glm::cross(up, course), rock.normal), course) * root.step;
        } else {
            course = unitOr((next - root.position) * Vec3(1, 0, 1), course);
        }
        rock = root.settle(next, 0.45F * radius,
                           (touches || meets) && next.y > radius ? radius + root.step : 0.45F * radius);
        // It lets go under an overhang, and where it is back on the ground.
        touches =
            rock.distance < radius && (glm::dot(rock.normal, course) < 0 || (next.y > radius && rock.normal.y > -0.2F));
        // An overhang presses it down, and the ground holds it up, so it must give way sideways.
        for (int round = 0; round < 4 && next.y < sunk && sunk > -radius; ++round) {
            const Support::Contact foot = root.support.nearest({next.x, sunk, next.z});
            next += unitOr(foot.normal * Vec3(1, 0, 1), course) * std::max(-foot.distance, 0.0F);
        }
        next.y = std::max(next.y, sunk);
        hasLanded = hasLanded || next.y <= radius;
        // It cannot end on a rock.
        run = std::min(run + (hasLanded ? root.step : 0), touches && next.y > radius ? 0.9F * root.length : never);
        isUnder = share == 1 && next.y < -radius;
        if (glm::distance(next, root.position) < 0.05F * root.step) {
            next -= up * (0.3F * root.step);
        }
        root.moveTo(next);
    }
}

} // namespace

bool growsLast(const PlantSpec& plant, const Part& part) {
    const Part* const parent = findPart(plant, part.parent);
    return part.clings() || (parent != nullptr && growsLast(plant, *parent));
}

ClingGrower::ClingGrower(const PlantSpec& plant, std::uint32_t partIndex, const Skeleton& skeleton,
                         const Support& support, const EditIndex& edits)
    : m_plant(plant), m_part(plant.parts[partIndex]), m_partIndex(partIndex), m_skeleton(skeleton), m_support(support),
      m_edits(edits) {}

void ClingGrower::grow(const Shoot& shoot, BranchBatch& batch) const {
    const Bud& bud = shoot.bud;
    Branch branch{
        .part = m_partIndex, .parent = bud.parent, .slot = bud.slot, .place = bud.place, .onParent = bud.onParent};
    branch.clings = true;
    const BranchEdits edits = m_edits.of(branch) == nullptr ? BranchEdits() : *m_edits.of(branch);
    branch.reroll = bud.reroll ^ edits.reroll;
    branch.length = shoot.length * edits.stretch;
    Random random(subKey(bud.key ^ edits.reroll, 2));
    branch.girth = m_part.path.thickness.at(bud.inZone, random.signedUnit());
    branch.thickening = edits.girth;
    Node joint{bud.origin + edits.footShift, 0, up, {1, 0, 0}};
    if (bud.parent != noBranch) {
        branch.onParent = saturate(bud.onParent + edits.slide);
        joint = sampleAxis(m_skeleton.nodesOf(m_skeleton.branches[bud.parent]), branch.onParent);
    }
    const float radius = baseRadiusOf(m_plant, branch, m_skeleton);
    const bool isRoot = m_part.style == PathStyle::Root;
    const float farthest = branch.length + (isRoot ? 1.6F * std::max(joint.position.y, 0.0F) : 0);
    const float step = std::clamp(m_part.path.segmentLength, 1.4F * farthest / mostClingingSteps, farthest / 2);
    const Support near = m_support.around(joint.position, farthest + 2 * radius);
    Feeler feeler{m_part, near,   random.bits(),  branch.length,
                  step,   radius, joint.position, rotationAbout(joint.tangent, edits.turn) * bud.direction};
    if (isRoot) {
        // Straight out of its parent first, or it would sink inside a wide trunk.
        if (joint.position.y < 2 * radius) {
            feeler.heading = unitOr(glm::min(feeler.heading, Vec3(1, 0, 1)), Vec3(1, 0, 0));
        }
        const float stride = std::max(step, joint.radius / (0.25F * mostClingingSteps));
        for (float out = stride; out < joint.radius; out += stride) {
            feeler.moveTo(feeler.position +
                          noSteeperThan(feeler.heading, -saturate(0.5F * feeler.position.y / joint.radius)) * stride);
        }
        creep(feeler, m_part.path.gravity.at(bud.inZone, random.signedUnit()));
    } else {
        climb(feeler, bud.parent == noBranch);
    }

    branch.firstNode = static_cast<std::uint32_t>(batch.nodes.size());
    branch.nodeCount = static_cast<std::uint32_t>(feeler.line.size());
    branch.length = 1e-4F;
    for (std::size_t i = 0; i < feeler.line.size(); ++i) {
        branch.length += glm::distance(feeler.line[i], feeler.line[i == 0 ? 0 : i - 1]);
        const float share = static_cast<float>(i) / static_cast<float>(feeler.line.size() - 1);
        batch.nodes.push_back({feeler.line[i], radius * taperAt(m_part, share), feeler.heading, Vec3(0)});
    }
    fitFrames(std::span(batch.nodes).last(branch.nodeCount), radians(m_part.path.twist));
    batch.branches.push_back(branch);
}

void taperLate(const PlantSpec& plant, const Branch& branch, const Skeleton& skeleton, std::span<Node> nodes) {
    const float radius = baseRadiusOf(plant, branch, skeleton);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        nodes[i].radius =
            radius * taperAt(plant.parts[branch.part], static_cast<float>(i) / static_cast<float>(nodes.size() - 1));
    }
}

void turnOutward(const Support& support, float length, Card& card) {
    Support::Contact hold = support.nearest(card.anchor);
    if (card.anchor.y < hold.distance) {
        hold = {card.anchor.y, up};
    }
    if (hold.distance < length) {
        Random random(std::bit_cast<std::uint32_t>(card.random));
        const Vec3 chance = random.inCube();
        card.direction =
            unitOr(perpendicular(card.direction, hold.normal) + hold.normal * random.between(0.25F, 0.6F), up);
        card.facing = perpendicular(hold.normal + up * 0.3F + chance * 0.3F, card.direction);
        card.isClipped = true;
    }
}

} // namespace coppice
