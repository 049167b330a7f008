#include "core/play/felling.h"

#include "core/terrain/terrain.h"

namespace coppice {
namespace {

/// Of the stem's radius. Thinner limbs give way; a stem bears until it is half of that.
constexpr float thinnestSupport = 0.36F;
constexpr float steepestFall = radians(150);

/// Balls along the wood that bears the tree's weight, with a list for each bole.
std::vector<std::vector<Disc>> supportsOf(const Timber& timber, const Site& site, const Cut& cut) {
    std::vector<std::vector<Disc>> all;
    for (const Bole& bole : timber.boles) {
        const float least = thinnestSupport * timber.boles[0].nodes[0].radius * (all.empty() ? 0.5F : 1.0F);
        std::vector<Disc> balls(all.empty() ? 1 : 0, {cut.centre, 0.9F * cut.radius});
        const int steps = std::clamp(roundToInt(bole.length * 3), 4, 60);
        for (int step = 0; step <= steps; ++step) {
            const Node node = sampleAxis(bole.nodes, static_cast<float>(step) / static_cast<float>(steps));
            const Disc ball{site.placing.of(node.position), node.radius * site.placing.scale};
            if (node.radius >= least && ball.centre.y > cut.centre.y &&
                ball.centre.y - ball.radius > site.groundAt(onMap(ball.centre))) {
                balls.push_back(ball);
            }
        }
        all.push_back(std::move(balls));
    }
    // Where no wood is stout enough, as in a shrub or a model, the heart of the crown bears it.
    const bool isStout = std::ranges::any_of(all, [&](const std::vector<Disc>& balls) {
        return !balls.empty() && balls.back().centre.y > 0.3F * timber.height * site.placing.scale;
    });
    if (!isStout) {
        all.push_back({{cut.centre, 0.9F * cut.radius},
                       {site.placing.of(up * (0.55F * timber.height)),
                        0.2F * std::min(timber.crownRadius, timber.height) * site.placing.scale}});
    }
    return all;
}

/// The least of the supports' heights above the ground, and the place under that one.
std::pair<float, Vec3> clearanceOf(std::span<const Disc> supports, const Placing& pose, const Site& site) {
    std::pair least(std::numeric_limits<float>::max(), Vec3(0));
    for (const Disc& ball : supports) {
        const Vec3 centre = pose.of(ball.centre);
        const float ground = site.groundAt(onMap(centre));
        if (centre.y - ball.radius - ground < least.first) {
            least = {centre.y - ball.radius - ground, {centre.x, ground, centre.z}};
        }
    }
    return least;
}

} // namespace

Cut cutOf(const Timber& timber, const Site& site, float height, float bearing, float notch) {
    const float scale = site.placing.scale;
    float uphill = 0;
    for (int side = 0; side < 8; ++side) {
        uphill = std::max(uphill, site.groundAt(onCircle(fullTurn / 8 * static_cast<float>(side)) *
                                                (1.3F * timber.hip.radius * scale)));
    }
    const float stem = timber.boles.empty() ? timber.height : timber.boles[0].nodes.back().position.y;
    const float level = std::min((uphill + height) / scale,
                                 std::max(std::min(0.15F * timber.height, 0.6F * stem), 0.02F * timber.height));
    const Disc disc = timber.stemAt(level);
    const Vec2 heading = onCircle(radians(bearing));
    return {site.placing.of(disc.centre), disc.radius * scale, {heading.y, 0, heading.x}, notch};
}

Fall::Fall(const Timber& timber, const Site& site, const Cut& cut) : m_cut(cut), m_angles{0} {
    const std::vector<std::vector<Disc>> limbs = supportsOf(timber, site, cut);
    std::vector<Disc> supports;
    std::ranges::for_each(limbs,
                          [&](const auto& balls) { supports.insert(supports.end(), balls.begin(), balls.end()); });

    const float stiffness = 1.5F * gravity / std::max(timber.height * site.placing.scale, 0.5F);
    float spin = 0.14F * std::sqrt(stiffness); // The push that starts it.
    const auto clearanceAt = [&](float angle) {
        return clearanceOf(std::span(supports).subspan(1), tippedBy(angle), site); // The butt is on the stump.
    };
    while (m_angles.back() < steepestFall && clearanceAt(m_angles.back()).first > 0) {
        spin += stiffness * sine(m_angles.back()) * tickSeconds;
        m_angles.push_back(m_angles.back() + spin * tickSeconds);
    }
    for (float early = m_angles[std::max(landing() - 1, 0)]; m_angles.back() - early > 1e-4F;) {
        const float middle = (early + m_angles.back()) / 2;
        (clearanceAt(middle).first > 0 ? early : m_angles.back()) = middle;
    }
    m_impact = clearanceAt(m_angles.back()).second;

    // It rolls off the limb that it has landed on, and comes to rest with its butt and its weight as low as they go.
    const auto liftOf = [&](const Placing& pose) {
        const Vec3 butt = pose.of(cut.centre);
        const Vec3 weight = pose.of(cut.centre + up * (0.3F * timber.height * site.placing.scale));
        return 2 * (butt.y - site.groundAt(onMap(butt))) + weight.y - site.groundAt(onMap(weight));
    };
    float least = never;
    for (int roll = -4; roll <= 4; ++roll) {
        for (int pitch = -70; pitch <= 30; ++pitch) {
            const Placing pose = restingAt(m_angles.back() + radians(0.5F) * static_cast<float>(pitch),
                                           radians(12) * static_cast<float>(roll), supports, site);
            if (const float lift = liftOf(pose) + 0.1F * cut.radius * static_cast<float>(std::abs(roll));
                lift < least) {
                least = lift;
                m_rest = pose;
            }
        }
    }
    for (const std::vector<Disc>& balls : limbs) {
        const bool isTrunk = &balls == limbs.data();
        const std::size_t parts = std::min<std::size_t>(std::max<std::size_t>(balls.size(), 1) - 1, isTrunk ? 3 : 1);
        for (std::size_t part = 0; part < parts && m_capsules.size() < mostCapsules; ++part) {
            const Disc& from = balls[(balls.size() - 1) * part / parts];
            const Disc& to = balls[(balls.size() - 1) * (part + 1) / parts];
            m_capsules.push_back(
                {m_rest.of(from.centre), m_rest.of(to.centre), (from.radius + to.radius) / 2, isTrunk});
        }
    }
}

Placing Fall::tippedBy(float angle) const {
    // Once the notch has closed, the hinge tears and the tree goes over the stump's edge.
    const float closed = std::min(angle, m_cut.notch > 0 ? pi / 4 : 0);
    const Vec3 axis = glm::cross(up, m_cut.toward);
    return Placing()
        .turnedAbout(m_cut.hinge(), rotationAbout(axis, closed))
        .turnedAbout(m_cut.frontEdge(), rotationAbout(axis, angle - closed));
}

Placing Fall::restingAt(float angle, float roll, std::span<const Disc> supports, const Site& site) const {
    Placing pose = tippedBy(angle);
    const auto aheadOf = [&](const Vec3& point) { return glm::dot(pose.of(point) - m_cut.frontEdge(), m_cut.toward); };
    const float rearmost = std::min(aheadOf(m_cut.hinge()), aheadOf(m_cut.centre - m_cut.toward * m_cut.radius));
    pose.shift += m_cut.toward * (0.3F * m_cut.radius - rearmost);
    pose = pose.turnedAbout(pose.of(m_cut.centre), rotationAbout(pose.turn * up, roll));
    pose.shift.y -= clearanceOf(supports, pose, site).first;
    return pose;
}

Placing Fall::at(int ticks) const {
    if (ticks <= landing() || ticks >= stillness()) {
        return ticks <= landing() ? tippedBy(m_angles[std::max(ticks, 0)]) : m_rest;
    }
    const float done = static_cast<float>(ticks - landing()) / settlingTicks;
    const Placing landed = tippedBy(m_angles.back());
    const float slid = smoothStep(0, 0.45F, done);
    const float dropped = square(saturate((done - 0.15F) / 0.5F));
    const Vec3 butt = glm::mix(landed.of(m_cut.centre), m_rest.of(m_cut.centre), Vec3(slid, dropped, slid));
    const float bounce = radians(4) * square(1 - done) * std::abs(sine(fullTurn * done));
    const Rotation turn =
        rotationAbout(glm::cross(m_cut.toward, up), bounce) * blend(landed.turn, m_rest.turn, dropped);
    return {turn, butt - turn * m_cut.centre};
}

float Fall::slumpAt(int ticks) const {
    return smoothStep(-4, 0.6F * settlingTicks, static_cast<float>(ticks - landing()));
}

} // namespace coppice
