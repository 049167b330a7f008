#include "core/plant/grow/buds.h"

#include "core/base/hot.h"
#include "core/base/lanes.h"
#include "core/base/prefetch.h"
#include "core/plant/grow/branch_ids.h"

#include "core/base/text.h"
#include <bit>

namespace coppice {
namespace {

constexpr std::uint32_t nodesInRun = 128;
constexpr std::size_t budsAtOnce = 128; // They stay in the nearest cache.

int budsPerNode(const Part& part) {
    if (part.onGround()) {
        return 1;
    }
    return part.attach.pattern == Pattern::Whorled    ? part.attach.whorlSize
           : part.attach.pattern == Pattern::Opposite ? 2
                                                      : 1;
}

/// `index` turns of `degrees`, less the whole circles, which would drown a float's precision.
float turned(std::uint32_t index, float degrees) {
    const double turns = index * static_cast<double>(degrees) / 360;
    return static_cast<float>(turns - static_cast<double>(static_cast<std::int64_t>(turns))) * fullTurn;
}

/// How many turns of the spiral a node gets. Nodes that lie side by side differ by multiples of a power of two, which
/// could all fall on one side of the parent; the sums of their octal digits are neighbouring numbers instead.
std::uint32_t spiralStep(std::uint32_t node) {
    const std::uint32_t pairs = (node & 030707070707U) + ((node >> 3U) & 00707070707U);
    return (pairs & 077U) + ((pairs >> 6U) & 077U) + ((pairs >> 12U) & 077U) + ((pairs >> 18U) & 077U) +
           ((pairs >> 24U) & 077U) + (pairs >> 30U);
}

} // namespace

int seedFor(const PlantSpec& plant, const Part& part) {
    return part.seedLocked ? part.lockedSeed : plant.seed;
}

BudPlacer::BudPlacer(const PlantSpec& plant, const Part& part, const Skeleton& skeleton)
    : m_attach(part.attach), m_skeleton(skeleton),
      m_key(subKey(static_cast<std::uint64_t>(seedFor(plant, part)), static_cast<std::uint64_t>(part.seed))),
      m_amount(part.hasPaths() ? 1 : plant.density), m_zoneStart(std::min(m_attach.start, m_attach.end)),
      m_zoneEnd(std::max(m_attach.start, m_attach.end)), m_densityPeak(m_attach.density.curve.peak()),
      m_perNode(budsPerNode(part)), m_facesAnyWay(plant.substance != Substance::DeadWood) {
    for (std::uint32_t step = 0; step < m_turns.size(); ++step) {
        m_turns[step] = turned(step, m_attach.divergence);
    }
    for (const HandEdit& edit : plant.edits) {
        if (edit.tool != HandTool::Sprout || !edit.isOn || edit.stroke.size() != 2 || !part.onGround()) {
            continue;
        }
        if (const Result<std::vector<IdStep>> steps = parseBranchId(edit.branch);
            steps && steps->size() == 1 && sameKey(steps->front().part, part.name) &&
            std::ranges::count(m_sprouts, steps->front().slot, &Sprout::slot) == 0) {
            const Vec3 direction = unitOr(edit.stroke[1], up);
            const Node axis{glm::max(edit.stroke[0], Vec3(-never, 0, -never)), 0, direction, levelSide(direction)};
            m_sprouts.push_back({steps->front().slot, {axis, axis}});
        }
    }
}

BudPlacer::Stretch BudPlacer::stretchOn(const Branch& parent) const {
    const float counted = static_cast<float>(m_attach.count) * m_amount;
    if (m_attach.pattern == Pattern::Tip) {
        return {1, 1, counted, 0};
    }
    if (m_zoneEnd < parent.forkedAt || m_zoneStart > parent.endsAt) {
        return {};
    }
    const float start = std::max(m_zoneStart, parent.forkedAt);
    const float end = std::min(m_zoneEnd, parent.endsAt);
    const float share = m_zoneEnd > m_zoneStart ? (end - start) / (m_zoneEnd - m_zoneStart) : 1;
    const float from = (start - parent.forkedAt) / (parent.endsAt - parent.forkedAt);
    // Nothing stands on a break.
    const float to = std::max(
        std::min((end - parent.forkedAt) / (parent.endsAt - parent.forkedAt), parent.isBroken ? 0.85F : 1), from);
    // A drawn branch has no forks to share the work, and a short stem is a whole plant in small.
    const float crowding =
        isDrawn(parent) ? 1.5F / (parent.parent == noBranch ? std::min(parent.rest.scale, 1.0F) : 1) : 1;
    return {from, to, std::max(counted * share, std::min(counted, 1.0F)),
            (to - from) * parent.length * m_amount * crowding};
}

double BudPlacer::mostOn(std::uint32_t parent) const {
    if (parent == noBranch) {
        return std::ceil(m_attach.count * static_cast<double>(m_amount)) + static_cast<double>(m_sprouts.size());
    }
    return mostNodesOn(stretchOn(m_skeleton.branches[parent])) * m_perNode;
}

double BudPlacer::mostNodesOn(const Stretch& stretch) const {
    const Varying& density = m_attach.density;
    const float nodes = stretch.counted + stretch.metres * density.value * m_densityPeak * (1 + density.spread);
    return std::ceil(static_cast<double>(nodes));
}

float BudPlacer::azimuthOf(std::uint32_t node, int member, float phase, Random& random) const {
    const float chance = random.signedUnit();
    const float around = fullTurn * static_cast<float>(member) / static_cast<float>(m_perNode);
    const float nudged = radians(m_attach.rotation) + around + chance * m_attach.jitter;
    switch (m_attach.pattern) {
    case Pattern::Alternate:
        // The Thue-Morse order keeps the two sides balanced along the parent at every density.
        return nudged + (((std::popcount(node) & 1) != 0) == (phase > 0) ? pi : 0);
    case Pattern::Opposite:
        return nudged + m_turns[std::popcount(node)];
    case Pattern::Random:
        return nudged + chance * pi;
    default:
        return nudged + m_turns[spiralStep(node)] + phase;
    }
}

float BudPlacer::angleOf(const Bud& bud, Random& random) const {
    return radians(std::min(m_attach.angle.at(bud.inZone, random.signedUnit()), 180.0F));
}

COPPICE_HOT void BudPlacer::aim(std::span<Bud> buds, std::span<const Aim> aims) const {
    for (std::size_t first = 0; first < aims.size(); first += lanes) {
        const LaneItems<Aim> some(aims, first);
        // As `sampleAxis` has it.
        const Floats share = some.gather(&Aim::share);
        const Vec3s before = some.gather([](const Aim& one) { return one.from[0].tangent; });
        const Vec3s tangent =
            unitOr(lerp(before, some.gather([](const Aim& one) { return one.from[1].tangent; }), share), before);
        const Vec3s side = perpendicular(lerp(some.gather([](const Aim& one) { return one.from[0].side; }),
                                              some.gather([](const Aim& one) { return one.from[1].side; }), share),
                                         tangent);
        Vec3s outward = turnedAbout(tangent, side, onCircle(some.gather(&Aim::azimuth)));
        if (m_attach.outward > 0) {
            const Vec3s place = some.gather([](const Aim& one) { return one.from->position; });
            const Vec3s level = place * Vec3(1, 0, 1);
            // On the plant's axis every way leads out.
            const Floats offAxis = smoothStep(0.04F, 0.14F, length(level) / (length(place) + 1e-6F));
            const Vec3s away = perpendicular(unitOr(level, side), tangent);
            outward =
                unitOr(outward - away * (atMost(dot(outward, away), 0) * offAxis * (1.5F * m_attach.outward)), away);
        }
        const Vec2s tilt = onCircle(some.gather(&Aim::angle));
        Vec3s direction = tangent * tilt.x + outward * tilt.y;
        if (m_attach.flatten > 0 && buds[first].parent != noBranch) {
            direction = unitOr(direction * Vec3(1, 1 - m_attach.flatten, 1), direction);
        }
        const Vec3ByLane directions(direction);
        const Vec3ByLane inwards(tangent * tilt.y - outward * tilt.x);
        for (std::size_t lane = 0; lane < some.count(); ++lane) {
            buds[first + lane].direction = directions[lane];
            buds[first + lane].inward = inwards[lane];
        }
    }
}

void BudPlacer::placeSprouts(std::vector<Bud>& buds, std::vector<Aim>& aims) const {
    for (const auto& [slot, axis] : m_sprouts) {
        Bud& bud = buds.emplace_back();
        bud.parent = noBranch;
        bud.slot = slot;
        bud.place = subKey(0, slot);
        bud.key = subKey(m_key, bud.place);
        bud.inZone = evenSequence(slot - first_slot::sprout);
        bud.leads = true;
        bud.origin = axis[0].position;
        aims.push_back({axis.data(), 0, 0, 0});
    }
}

bool BudPlacer::placeOnGround(std::uint32_t first, std::vector<Bud>& buds, std::vector<Aim>& aims) const {
    static constexpr Node ground{Vec3(0), 0, up, {1, 0, 0}};
    static constexpr std::array upright{ground, ground};
    const float phase = m_facesAnyWay ? Random(m_key).signedUnit() * pi : 0;
    const auto count = static_cast<std::uint32_t>(mostOn(noBranch) - static_cast<double>(m_sprouts.size()));
    if (first == 0) {
        placeSprouts(buds, aims);
    }
    for (std::uint32_t slot = first; slot < std::min(first + nodesInRun, count); ++slot) {
        Bud& bud = buds.emplace_back();
        bud.parent = noBranch;
        bud.slot = slot;
        bud.place = subKey(0, slot);
        bud.key = subKey(m_key, bud.place);
        bud.inZone = evenSequence(slot);
        bud.rank = static_cast<float>(slot);
        bud.leads = true;
        Random random(bud.key);
        const float azimuth = radians(m_attach.rotation) + phase + turned(slot, m_attach.divergence) +
                              random.signedUnit() * m_attach.jitter;
        bud.origin =
            tilted(up, ground.side, pi / 2, azimuth) * Vec3(1, 0, 1) * m_attach.footSpread * std::sqrt(bud.inZone);
        aims.push_back({upright.data(), 0, azimuth, angleOf(bud, random)});
    }
    return first + nodesInRun < count;
}

void BudPlacer::place(std::span<const std::uint32_t> parents,
                      const std::function<bool(std::span<const Bud>)>& use) const {
    std::vector<Bud> buds;
    std::vector<Aim> aims;
    buds.reserve(budsAtOnce + nodesInRun);
    aims.reserve(budsAtOnce + nodesInRun);
    const auto handOver = [&] {
        aim(buds, aims);
        const bool wantsMore = use(buds);
        buds.clear();
        aims.clear();
        return wantsMore;
    };
    for (const std::uint32_t parent : parents) {
        bool hasMore = true;
        for (std::uint32_t first = 0; hasMore; first += nodesInRun) {
            hasMore = parent == noBranch ? placeOnGround(first, buds, aims) : placeOn(parent, first, buds, aims);
            if (buds.size() >= budsAtOnce && !handOver()) {
                return;
            }
        }
    }
    handOver();
}

COPPICE_HOT bool BudPlacer::placeOn(std::uint32_t parent, std::uint32_t first, std::vector<Bud>& buds,
                                    std::vector<Aim>& aims) const {
    const Branch& bearer = m_skeleton.branches[parent];
    const Stretch stretch = stretchOn(bearer);
    const std::uint64_t key = m_key ^ bearer.reroll;
    const std::uint64_t bearerKey = subKey(key, ~bearer.place);
    Random ofParent(bearerKey);
    const float phase = ofParent.signedUnit() * pi;
    const float rounding = ofParent.unit(); // Makes 2.3 buds mean three on three parents in ten.
    const float vigour = 1 + m_attach.density.spread * ofParent.signedUnit();
    const auto nodes = static_cast<std::uint32_t>(mostNodesOn(stretch));
    const std::uint32_t end = std::min(first + nodesInRun, nodes);
    const float parentLength = bearer.wholeLength();

    for (std::uint32_t node = first; node < end; ++node) {
        // A node's place depends on its number alone: later nodes fill the gaps between earlier ones.
        const float chance = Random(subKey(bearerKey, node)).signedUnit();
        const float gap = 0.5F / static_cast<float>(std::bit_floor(node | 1U));
        const float even = 1 - evenSequence(node) + (node == 0 ? 0 : chance * gap * m_attach.jitter);
        const bool scattered = m_attach.pattern == Pattern::Random && node > 0;
        const float onParent = lerp(stretch.from, stretch.to, scattered ? chance * 0.5F + 0.5F : even);
        const bool atTip = m_attach.pattern == Pattern::Tip || m_zoneEnd <= m_zoneStart;
        const float inZone =
            atTip ? 1 - evenSequence(node)
                  : (lerp(bearer.forkedAt, bearer.endsAt, onParent) - m_zoneStart) / (m_zoneEnd - m_zoneStart);

        const float missing = static_cast<float>(node) + rounding - stretch.counted;
        const float perDensity = stretch.metres * vigour * m_attach.density.curve(inZone);
        if (missing >= perDensity * m_attach.density.value) {
            continue;
        }
        const auto [from, share] = segmentAt(m_skeleton.nodesOf(bearer), onParent);
        for (int member = 0; member < m_perNode; ++member) {
            prefetchForAppending(buds);
            // Filled in place: a bud that is put together elsewhere and copied in stalls the processor.
            Bud& bud = buds.emplace_back();
            bud.parent = parent;
            bud.parentLength = parentLength;
            bud.standing = bearer.standing;
            bud.reroll = bearer.reroll;
            bud.origin = lerp(from[0].position, from[1].position, share);
            bud.onParent = onParent;
            bud.inZone = inZone;
            bud.rank = missing < 0 ? -1 / (1 + static_cast<float>(node)) : missing / perDensity;
            bud.leads = node == 0 && onParent > 0.999F;
            bud.slot = node * static_cast<std::uint32_t>(m_perNode) + static_cast<std::uint32_t>(member);
            bud.place = subKey(bearer.place, bud.slot);
            bud.key = subKey(key, bud.place);
            bud.rest = bearer.rest.at(onParent);
            Random random(bud.key);
            Aim& aim = aims.emplace_back();
            aim.from = from;
            aim.share = share;
            aim.azimuth = azimuthOf(node, member, phase, random);
            aim.angle = angleOf(bud, random);
        }
    }
    return end < nodes;
}

} // namespace coppice
