#include "core/plant/grow/zigzag.h"

#include "core/plant/grow/buds.h"
#include "core/plant/grow/growth_limits.h"
#include "core/plant/grow/path_growth.h"

namespace coppice {
namespace {

using Point = glm::dvec3;

constexpr Point upward(0, 1, 0);
constexpr double degree = std::numbers::pi / 180;

std::vector<Point> drawPoints(const ZigzagSpec& spec, CarryRandom& random) {
    const auto length = static_cast<double>(spec.length);
    const auto width = static_cast<double>(spec.width);
    std::vector<Point> points(static_cast<std::size_t>(spec.vertices) + 1, Point(0));
    std::for_each(points.begin() + 1, points.end(), [&](Point& point) { point.y = length * random.unit(); });
    std::ranges::sort(points, {}, [](const Point& point) { return point.y; });
    std::size_t kept = 1;
    for (Point point : std::span(points).subspan(1)) {
        point.x = width * (2 * random.unit() - 1);
        point.z = width * (2 * random.unit() - 1);
        if (glm::distance(point, points[kept - 1]) >= static_cast<double>(spec.leastSegment)) {
            points[kept++] = point;
        }
    }
    points.resize(kept);
    if (kept == 1) {
        points.push_back(upward * length);
    }
    return points;
}

/// Each segment turns all that follows it, itself included.
void applyGravity(std::span<Point> points, double angle) {
    glm::dquat turned(1, 0, 0, 0);
    Point before = points[0];
    for (std::size_t i = 1; i < points.size() && angle != 0; ++i) {
        const Point segment = points[i] - before;
        before = points[i];
        if (const Point axis = glm::cross(turned * segment, -upward); glm::length(axis) > 1e-9 * glm::length(segment)) {
            turned = glm::angleAxis(angle, glm::normalize(axis)) * turned;
        }
        points[i] = points[i - 1] + turned * segment;
    }
}

bool isLoneTrunk(const Part& part) {
    return part.onGround() && part.zigzag.total <= 1;
}

} // namespace

glm::dquat arcTo(const glm::dvec3& direction) {
    const double length = glm::length(direction);
    const Point unit = length > 0 ? direction / length : upward;
    return unit.y <= -0.9999 ? glm::dquat(0, 0, 0, 1) : glm::normalize(glm::dquat(1 + unit.y, unit.z, 0, -unit.x));
}

CarryRandom randomFor(const PlantSpec& plant, const Part& part, Stage stage) {
    const ZigzagSpec& spec = part.zigzag;
    const std::optional<CarryRandom> stored = CarryRandom::parse(
        stage == Stage::Shapes ? spec.shapeState : (stage == Stage::Sites ? spec.siteState : spec.meshState));
    const int seed = seedFor(plant, part);
    if (stored && seed == 1 && part.seed == 0) {
        return *stored;
    }
    const std::uint64_t key = subKey(subKey(static_cast<std::uint64_t>(seed), static_cast<std::uint64_t>(part.seed)),
                                     stored.value_or(CarryRandom()).z + static_cast<std::uint64_t>(stage));
    // Positive and never 0, at which a half would stick.
    return {static_cast<std::uint32_t>(key >> 34U) + 1, static_cast<std::uint32_t>(key & 0x3FFFFFFFU) + 1};
}

ZigzagShape drawZigzag(const Part& part, CarryRandom& random) {
    const ZigzagSpec& spec = part.zigzag;
    if (isLoneTrunk(part)) {
        return {glm::dquat(1, 0, 0, 0), drawPoints(spec, random)};
    }
    const auto angleBetween = [&](float from, float to) {
        return degree * random.between(static_cast<double>(from), static_cast<double>(to));
    };
    const double azimuth = random.unit() < 0.5 ? angleBetween(spec.azimuthFrom, spec.azimuthTo)
                                               : angleBetween(spec.otherAzimuthFrom, spec.otherAzimuthTo);
    const double angle = angleBetween(spec.angleFrom, spec.angleTo);
    return {arcTo({std::sin(angle) * std::sin(azimuth), std::cos(angle), std::sin(angle) * std::cos(azimuth)}),
            drawPoints(spec, random)};
}

std::vector<ZigzagGrower::Site> ZigzagGrower::sitesOf(const ZigzagSpec& spec,
                                                      std::span<const std::uint32_t> parents) const {
    if (parents.size() == 1 && parents[0] == noBranch) {
        return {{noBranch, 0}};
    }
    std::vector<Site> sites;
    const auto allow = [&](std::uint32_t branch, int first, int last) {
        const Branch& parent = m_skeleton.branches[branch];
        for (int node = std::max(first, 0);
             parent.standing != Standing::Replaced && node <= std::min(last, static_cast<int>(parent.nodeCount) - 1);
             ++node) {
            sites.push_back({branch, static_cast<std::uint32_t>(node)});
        }
    };
    for (std::uint32_t branch = 0; spec.isAtTip && branch < m_skeleton.branches.size(); ++branch) {
        if (const auto last = static_cast<int>(m_skeleton.branches[branch].nodeCount) - 1;
            m_skeleton.branches[branch].parent == noBranch) {
            allow(branch, last, last);
        }
    }
    for (const std::uint32_t branch : spec.isAtTip ? std::span<const std::uint32_t>() : parents) {
        const auto count = static_cast<int>(m_skeleton.branches[branch].nodeCount);
        if (spec.isOnlyAtEnds || spec.startOffset < 0 || spec.endOffset < 0) {
            allow(branch, 0, -spec.startOffset);
            allow(branch, count + spec.endOffset, count - 1);
        } else {
            allow(branch, spec.startOffset, count - 1 - spec.endOffset);
        }
    }
    return sites;
}

glm::dquat ZigzagGrower::frameAt(const Site& site, const ZigzagSpec& spec) const {
    if (site.branch == noBranch) {
        return arcTo(Point(spec.tiltX, spec.length, spec.tiltZ));
    }
    const std::span<const Node> nodes = m_skeleton.nodesOf(m_skeleton.branches[site.branch]);
    const glm::dquat frame = m_frames[site.branch] ? *m_frames[site.branch] : arcTo(nodes[site.node].tangent);
    const Point course = nodes.back().position - nodes[spec.isAtTip ? nodes.size() - 2 : 0].position;
    return spec.isRelative ? frame * glm::angleAxis(std::atan2(course.x, course.z) - 90 * degree, upward) : frame;
}

void ZigzagGrower::add(Branch branch, ZigzagShape shape, const Site& site) {
    const Part& part = m_plant.parts[branch.part];
    Point base(0);
    if (site.branch != noBranch) {
        const Branch& parent = m_skeleton.branches[site.branch];
        base = m_skeleton.nodes[parent.firstNode + site.node].position;
        branch.onParent = static_cast<float>(site.node) / static_cast<float>(parent.nodeCount - 1);
    }
    branch.parent = site.branch;
    branch.place = subKey(site.branch == noBranch ? 0 : m_skeleton.branches[site.branch].place, branch.slot);
    const BranchEdits* const edits = m_edits.of(branch);
    if (edits != nullptr && edits->reroll != 0) {
        CarryRandom own{edits->reroll >> 2U | 1U, branch.slot + 1};
        shape.points = drawPoints(part.zigzag, own);
    }
    const glm::dquat frame = frameAt(site, part.zigzag);
    for (Point& point : shape.points) {
        point = base + frame * shape.aim * point * (edits == nullptr ? 1.0 : static_cast<double>(edits->stretch));
    }
    m_frames.emplace_back(isLoneTrunk(part) ? frame : arcTo(shape.points.back() - base));
    applyGravity(shape.points, degree * static_cast<double>(part.zigzag.gravity));

    branch.firstNode = static_cast<std::uint32_t>(m_skeleton.nodes.size());
    branch.nodeCount = static_cast<std::uint32_t>(shape.points.size());
    for (std::size_t i = 0; i < shape.points.size(); ++i) {
        m_skeleton.nodes.push_back({shape.points[i], 0, up, Vec3(0)});
        branch.length += static_cast<float>(glm::distance(shape.points[i], shape.points[i == 0 ? 0 : i - 1]));
    }
    branch.length = std::max(branch.length, 1e-6F);
    fitFrames(std::span(m_skeleton.nodes).last(branch.nodeCount), 0);
    m_skeleton.branches.push_back(branch);
}

void ZigzagGrower::grow(std::uint32_t partIndex, std::span<const std::uint32_t> parents, const CancelToken& cancel) {
    const Part& part = m_plant.parts[partIndex];
    const std::vector<Site> sites = sitesOf(part.zigzag, parents);
    CarryRandom ofShapes = randomFor(m_plant, part, Stage::Shapes);
    CarryRandom ofSites = randomFor(m_plant, part, Stage::Sites);
    m_frames.resize(m_skeleton.branches.size());
    const std::size_t total = sites.empty() ? 0 : static_cast<std::size_t>(part.zigzag.total);
    makeRoomFor(total, m_skeleton.branches);
    makeRoomFor(total * (static_cast<std::size_t>(std::max(part.zigzag.vertices, 1)) + 1), m_skeleton.nodes);
    for (std::uint32_t slot = 0; slot < total && !cancel.isCancelled(); ++slot) {
        const Site& site = sites[static_cast<std::size_t>(static_cast<double>(sites.size()) * ofSites.unit())];
        add({.part = partIndex, .slot = slot}, drawZigzag(part, ofShapes), site);
    }
}

} // namespace coppice
