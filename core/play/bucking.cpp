#include "core/play/felling.h"

#include "core/base/random.h"
#include "core/terrain/map_shapes.h"
#include "core/terrain/terrain.h"

#include <utility>

namespace coppice {
namespace {

constexpr std::size_t mostLogs = 24;
constexpr float thinnestLog = 0.08F;
constexpr int samplesOfALog = 9;

using Axis = std::array<Disc, samplesOfALog>;

bool touches(const Capsule& log, const Capsule& other) {
    for (int i = 0; i < samplesOfALog; ++i) {
        const Vec2 place = onMap(lerp(log.from, log.to, static_cast<float>(i) / (samplesOfALog - 1)));
        if (glm::distance(place, nearestOnSegment(onMap(other.from), onMap(other.to), place)) <
            1.1F * (log.radius + other.radius)) {
            return true;
        }
    }
    return false;
}

/// Lays a log along `heading` with its middle over `place`, rolled so that its bow is level.
void lay(Log& log, const Axis& axis, Vec2 place, Vec2 heading, const Site& site) {
    const Vec3 middle = lerp(log.ends[0], log.ends[1], 0.5F);
    const float half = glm::distance(middle, log.ends[0]);
    const auto endAt = [&](float side, float radius) {
        const Vec2 end = place + heading * (side * half);
        return Vec3(end.x, site.groundAt(end) + radius, end.y);
    };
    const Vec3 along = unitOr(endAt(1, axis.back().radius) - endAt(-1, axis.front().radius), {1, 0, 0});
    Rotation turn = rotationBetween(unitOr(log.ends[1] - log.ends[0], up), along);
    const Vec3 bow = perpendicular(turn * (axis[samplesOfALog / 2].centre - middle), along);
    const Vec3 level = levelSide(along);
    turn = rotationBetween(bow, glm::dot(bow, level) < 0 ? -level : level) * turn;
    log.placing = {turn, Vec3(place.x, 0, place.y) - turn * middle};
    float lift = std::numeric_limits<float>::lowest();
    float radius = 0;
    for (const Disc& disc : axis) {
        const Vec3 centre = log.placing.of(disc.centre);
        lift = std::max(lift, site.groundAt(onMap(centre)) + 0.9F * disc.radius - centre.y);
        radius += disc.radius / samplesOfALog;
    }
    log.placing.shift.y += lift;
    const Vec3 inset = along * std::min(radius, 0.9F * half);
    log.capsule = {log.placing.of(log.ends[0]) + inset, log.placing.of(log.ends[1]) - inset, radius, true};
}

/// The share of a bole's length at which it rises through the cut, clear of the notch.
float startOf(const Bole& bole, const Site& site, const Cut& cut) {
    const float least = cut.centre.y + cut.radius * (2 * cut.notch + 0.15F);
    float share = bole.collar / bole.length;
    while (share < 1 && site.placing.of(sampleAxis(bole.nodes, share).position).y < least) {
        share += 0.002F;
    }
    return share;
}

/// From and to of each log within `usable`, as shares of the bole. Crotches are waste, and so are short ends, but for a
/// tree's first log.
std::vector<Vec2> lengthsOf(const Bole& bole, Vec2 usable, float step, bool isFirst) {
    std::vector<Vec2> lengths;
    float from = usable.x;
    const auto sawUpTo = [&](float end) {
        while (end - from > (isFirst && lengths.empty() ? 0.01F : std::max(0.45F * step, 0.01F))) {
            lengths.emplace_back(from, std::min(from + step, end));
            from = lengths.back().y;
        }
    };
    for (const Vec2& crotch : bole.crotches) {
        sawUpTo(std::min(crotch.x, usable.y));
        from = std::max(from, crotch.y);
    }
    sawUpTo(usable.y);
    return lengths;
}

} // namespace

std::vector<Log> logsOf(const Timber& timber, const Site& site, const Cut& cut, const Fall& fall, float length) {
    const float scale = site.placing.scale;
    std::vector<Log> logs;
    for (const Bole& bole : timber.boles) {
        const float stem = timber.boles[0].nodes[0].radius;
        const float thinnest = std::max(std::min(thinnestLog / scale, 0.5F * stem), 0.25F * stem);
        const float start = startOf(bole, site, cut);
        // Short of the tip, where the wood is capped or its arms begin.
        float end = std::max(1 - 1.2F * bole.nodes.back().radius / bole.length, 0.6F);
        while (end > start && sampleAxis(bole.nodes, end).radius < thinnest) {
            end -= 0.01F;
        }
        const float step = length / scale / bole.length;
        int number = 0;
        for (const Vec2& shares : lengthsOf(bole, {start, end}, step, logs.empty())) {
            if (logs.size() == mostLogs) {
                return logs;
            }
            const float from = shares.x;
            Log log{.branch = bole.branch, .shares = {from, shares.y}};
            Axis axis{};
            for (int i = 0; i < samplesOfALog; ++i) {
                const Node node =
                    sampleAxis(bole.nodes, lerp(from, log.shares[1], static_cast<float>(i) / (samplesOfALog - 1)));
                axis[i] = {site.placing.of(node.position), node.radius * scale};
                log.ends[i == 0 ? 0 : 1] = axis[i].centre;
                log.tangents[i == 0 ? 0 : 1] = site.placing.turn * node.tangent;
            }
            // The saw leaves gaps, and each length rolls a little aside.
            const Vec3 chance = Random(subKey(bole.branch, number)).inCube();
            const Vec3 lying = fall.rest().turn * (log.ends[1] - log.ends[0]) * Vec3(1, 0, 1);
            const Vec3 heading = rotationAbout(up, 0.2F * chance.x) * unitOr(lying + 0.2F * cut.toward, cut.toward);
            const Vec2 aside = onMap(levelSide(heading)) * (chance.y < 0 ? -axis[0].radius : axis[0].radius);
            Vec2 place = onMap(fall.rest().of(lerp(log.ends[0], log.ends[1], 0.5F))) + 0.5F * aside +
                         onMap(cut.toward) * (cut.radius * 0.7F * static_cast<float>(number + 1));
            do {
                lay(log, axis, std::exchange(place, place + 0.5F * aside), onMap(heading), site);
            } while (std::ranges::any_of(logs, [&](const Log& other) {
                return touches(log.capsule, other.capsule) || touches(other.capsule, log.capsule);
            }));
            logs.push_back(log);
            ++number;
        }
    }
    return logs;
}

} // namespace coppice
