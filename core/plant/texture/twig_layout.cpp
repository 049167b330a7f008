#include "core/plant/texture/twig_layout.h"

#include "core/base/random.h"

#include <array>
#include <numeric>

namespace coppice {
namespace {

constexpr int shootSegments = 8;
constexpr Vec3 viewer(0, 0, 1);
/// A last twig's, in metres against the twig's length. Real ones have 1.4 mm.
constexpr float finestRadius = 0.0009F;

struct Shoot {
    std::array<Vec3, shootSegments + 1> points;
    float length;
    float radius;
    float tipRadius;

    [[nodiscard]] int segmentAt(float share) const {
        return std::min(static_cast<int>(share * shootSegments), shootSegments - 1);
    }
    [[nodiscard]] Vec3 pointAt(float share) const {
        const int i = segmentAt(share);
        return lerp(points[i], points[i + 1], share * shootSegments - static_cast<float>(i));
    }
    [[nodiscard]] Vec3 headingAt(float share) const {
        return unitOr(points[segmentAt(share) + 1] - points[segmentAt(share)], up);
    }
    [[nodiscard]] float radiusAt(float share) const { return lerp(radius, tipRadius, share); }
};

struct ShootStart {
    Vec3 origin;
    Vec3 heading;
    Vec3 bend; ///< Added to the heading over its whole length.
    float length;
    float radius;
};

Shoot growShoot(const ShootStart& start, const TwigSpec& twig, Random& random) {
    Shoot shoot{{start.origin},
                start.length,
                start.radius,
                std::min(start.radius, std::max(0.25F * start.radius, finestRadius * twig.length))};
    const std::uint64_t key = random.bits();
    const Vec3 room(1, 1, twig.depth);
    for (int i = 0; i < shootSegments; ++i) {
        const float t = static_cast<float>(i) / shootSegments;
        // A slow wander, and a kink at each bud.
        const Vec3 stray = (wobble(key, t * 3) * 0.55F + random.inCube() * 0.35F) * room * twig.crookedness;
        shoot.points[i + 1] = shoot.points[i] + unitOr(start.heading + start.bend * t + stray, start.heading) *
                                                    (start.length / shootSegments);
    }
    return shoot;
}

/// To left and right in turn, and longest low down. The more crooked the twig, the more they differ.
std::vector<Shoot> sideShoots(const Shoot& parent, int count, const TwigSpec& twig, Random& random) {
    std::vector<Shoot> shoots;
    float side = random.unit() < 0.5F ? 1 : -1;
    for (int i = 0; i < count; ++i, side = -side) {
        const bool paired = twig.arrangement == LeafArrangement::Opposite;
        const float order =
            paired ? static_cast<float>(i - i % 2) + 0.5F : static_cast<float>(i) + random.between(0.1F, 0.9F);
        const float t = order / static_cast<float>(count);
        const float share = lerp(0.12F, 0.86F, t);
        const Vec3 axis = parent.headingAt(share);
        const Vec3 flat = perpendicular(glm::cross(axis, viewer), axis) * side;
        const Vec3 across = turnedAbout(axis, flat, onCircle(1.15F * twig.depth * random.signedUnit()));
        const Vec2 turn = onCircle(radians(twig.shootAngle) * random.between(0.75F, 1.25F));
        const float vigour = 1.1F - (0.25F + 0.6F * twig.crookedness) * square(random.unit());
        const float own = twig.shootLength * (0.85F + 1.0F * t - 1.45F * t * t) * vigour;
        shoots.push_back(growShoot({parent.pointAt(share), axis * turn.x + across * turn.y, axis * (0.45F * turn.y),
                                    parent.length * own, parent.radiusAt(share) * std::sqrt(std::min(own, 0.8F))},
                                   twig, random));
    }
    return shoots;
}

void addLeaves(const Shoot& shoot, int count, const TwigSpec& twig, Random& random,
               std::vector<TwigLayout::Leaf>& leaves) {
    const float phase = random.unit() < 0.5F ? 0 : pi;
    const float flush = random.between(0.35F, 1);
    const float shootDepth = random.signedUnit() * 0.03F * twig.length;
    // Leaves stand on this year's wood, so a long shoot is bare further back.
    const float leafy = lerp(0.92F, std::min(0.22F * twig.length / shoot.length, 0.92F), twig.bunching);
    const float fresh = std::min(twig.newGrowth * twig.length, 3 * twig.newGrowth * shoot.length) + 1e-6F;
    for (int i = 0; i < count; ++i) {
        // Counted from the tip, where the first leaf stands.
        const int node = twig.arrangement == LeafArrangement::Opposite ? (i + 1) / 2 * 2 : i;
        const float back = std::pow(static_cast<float>(node) / static_cast<float>(count), 1 + twig.bunching);
        const float share = 1 - leafy * back;
        const bool spiral = twig.arrangement == LeafArrangement::Spiral;
        const float around = phase + radians(std::fmod(static_cast<float>(i) * (spiral ? 137.5F : 180), 360.0F));
        const float opening = i == 0 ? 0.2F : lerp(0.7F, 1.15F, std::sqrt(back));
        const float angle = radians(twig.leafAngle) * opening * random.between(0.7F, 1.3F);

        const Vec3 axis = shoot.headingAt(share);
        const Vec3 chance = random.inCube() * twig.tumble;
        Vec3 along = tilted(axis, perpendicular(glm::cross(axis, viewer), axis), angle, around);
        along = unitOr({along.x, along.y, along.z * 0.6F + chance.x * 0.7F}, axis);
        const Vec3 flatAcross = unitOr({along.y, -along.x, 0}, {1, 0, 0});
        const float roll = 1.2F * chance.y +
                           (chance.z > twig.tumble * (1 - 0.25F * twig.tumble) ? pi : 0); // A few lie on their backs.
        const Vec3 across = flatAcross * cosine(roll) + glm::cross(flatAcross, along) * sine(roll);
        const float scale = 1.12F - 0.45F * square(random.unit());
        const float youth =
            saturate(flush * smoothStep(1.25F, 0.6F, (1 - share) * shoot.length / fresh) + 0.22F * random.signedUnit());
        const float lift = shootDepth + random.between(0.8F, 1.8F) * 0.03F * twig.length;
        leaves.push_back({shoot.pointAt(share) + viewer * lift, along, across, scale, youth, back, random.unit()});
    }
}

Random randomOf(const TwigSpec& twig, int variant) {
    return Random(subKey(static_cast<std::uint64_t>(twig.seed), static_cast<std::uint64_t>(variant)));
}

std::vector<Shoot> growShoots(const TwigSpec& twig, float leafLength, Random& random) {
    const float stemLength = std::max(twig.length - leafLength, 0.2F * twig.length);
    const Vec3 bend(random.signedUnit() * 0.5F * twig.crookedness, 0, 0);
    std::vector<Shoot> shoots{growShoot({Vec3(0), up - bend / 2.0F, bend, stemLength, twig.stemRadius}, twig, random)};
    std::ranges::copy(sideShoots(shoots[0], twig.shoots, twig, random), std::back_inserter(shoots));
    // Each shoot has sprigs by its length, and so has each sprig.
    const float perMetre = static_cast<float>(twig.sprigs) / (stemLength * twig.shootLength);
    for (std::size_t order = 0, first = 1; order < 2; ++order) {
        for (const std::size_t end = shoots.size(); first < end; ++first) {
            const float wanted = perMetre * shoots[first].length * (order == 0 ? 1 : 0.7F);
            std::ranges::copy(sideShoots(shoots[first], floorToInt(wanted + 0.7F * random.unit()), twig, random),
                              std::back_inserter(shoots));
        }
    }
    return shoots;
}

TwigLayout stemsOf(const std::vector<Shoot>& shoots) {
    TwigLayout layout;
    for (const Shoot& shoot : shoots) {
        for (int i = 0; i < shootSegments; ++i) {
            const float share = static_cast<float>(i) / shootSegments;
            layout.stems.push_back({shoot.points[i], shoot.points[i + 1], shoot.radiusAt(share),
                                    shoot.radiusAt(share + 1.0F / shootSegments)});
        }
    }
    return layout;
}

void orderFromTheBack(std::vector<TwigLayout::Leaf>& leaves, float leafLength) {
    std::vector<std::size_t> indices(leaves.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, {},
                             [&](std::size_t i) { return leaves[i].base.z + 0.6F * leafLength * leaves[i].along.z; });
    for (std::size_t rank = 0; rank < indices.size(); ++rank) {
        leaves[indices[rank]].order = (static_cast<float>(rank) + 0.5F) / static_cast<float>(indices.size());
    }
}

/// Blades in a few clumps along the ground, each leaning out of its own.
TwigLayout layOutTuft(const TwigSpec& twig, float leafLength, Random& random) {
    constexpr int clumps = 7;
    const std::uint64_t key = random.bits();
    TwigLayout layout;
    for (int i = 0; i < twig.leaves; ++i) {
        const Vec3 clump = Random(subKey(key, static_cast<std::uint64_t>(i % clumps))).inCube();
        const float side = random.signedUnit();
        const float place = (static_cast<float>(i % clumps) + 0.5F + 0.4F * clump.x + 0.6F * side) / clumps - 0.5F;
        const Vec2 lean = onCircle(radians(twig.leafAngle) * (0.7F * side + 0.5F * random.signedUnit() + 0.8F * place));
        const Vec3 along = glm::normalize(Vec3(lean.y, lean.x, 0.4F * twig.tumble * random.signedUnit()));
        const Vec3 across =
            turnedAbout(along, perpendicular({lean.x, -lean.y, 0}, along), onCircle(twig.tumble * random.signedUnit()));
        const float scale =
            twig.length / leafLength * (0.82F + 0.18F * clump.y) * (1 - square(place)) * random.between(0.35F, 1);
        layout.leaves.push_back({{place * twig.tuftWidth * twig.length, 0, 0.1F * twig.length * random.unit()},
                                 along,
                                 across,
                                 scale,
                                 random.unit(),
                                 random.unit(),
                                 random.unit()});
    }
    orderFromTheBack(layout.leaves, leafLength);
    return layout;
}

} // namespace

TwigLayout layOutTwig(const TwigSpec& twig, float leafLength, int variant) {
    Random random = randomOf(twig, variant);
    if (twig.tuftWidth > 0 && twig.leaves > 0) {
        return layOutTuft(twig, leafLength, random);
    }
    const std::vector<Shoot> shoots = growShoots(twig, leafLength, random);
    TwigLayout layout = stemsOf(shoots);
    // Bunched leaves are as many on a short shoot as on a long one.
    const auto claimOf = [&](const Shoot& shoot) {
        return lerp(shoot.length, std::min(shoot.length, 0.15F * twig.length), std::sqrt(twig.bunching));
    };
    const float total = std::transform_reduce(shoots.begin(), shoots.end(), 0.0F, std::plus(), claimOf);
    float passed = 0;
    for (const Shoot& shoot : shoots) {
        passed += claimOf(shoot);
        const int due = roundToInt(static_cast<float>(twig.leaves) * passed / total);
        addLeaves(shoot, due - static_cast<int>(layout.leaves.size()), twig, random, layout.leaves);
    }
    orderFromTheBack(layout.leaves, leafLength);
    return layout;
}

TwigLayout layOutBlossom(const TwigSpec& twig, float leafLength, int variant, const BlossomSpec& blossom) {
    Random random = randomOf(twig, variant);
    const std::vector<Shoot> shoots = growShoots(twig, leafLength, random);
    // A twig card has these shoots already; a single leaf has none to offer.
    TwigLayout layout = twig.content == CardContent::Twig ? TwigLayout() : stemsOf(shoots);
    layout.isBlossom = true;
    constexpr int inBunch = 7;
    const float total = std::transform_reduce(shoots.begin(), shoots.end(), 0.0F, std::plus(),
                                              [](const Shoot& shoot) { return shoot.length; });
    Vec3 spur(0);
    float phase = 0;
    for (int i = 0; i < blossom.count; ++i) {
        if (i % inBunch == 0) { // Bunches stand all along the shoots, so that few merge into a sheet.
            float left = total * std::min((static_cast<float>(i) + inBunch * random.unit()) /
                                              static_cast<float>(std::max(blossom.count, inBunch)),
                                          1.0F);
            auto shoot = shoots.begin();
            for (; left > shoot->length && shoot + 1 != shoots.end(); ++shoot) {
                left -= shoot->length;
            }
            spur = shoot->pointAt(lerp(0.2F, 1.0F, saturate(left / shoot->length))) +
                   random.inCube() * Vec3(0.5F, 0.5F, 1) * blossom.size + viewer * (0.09F * twig.length);
            phase = random.unit() * fullTurn;
        }
        // Each bunch is a ball, whose flowers face out of it.
        const Vec2 side = onCircle(phase + radians(137.5F) * static_cast<float>(i));
        const Vec2 slope = onCircle(1.3F * std::sqrt((static_cast<float>(i % inBunch) + random.unit()) / inBunch));
        const Vec3 facing(side * slope.y, slope.x);
        const Vec3 along = perpendicular(random.inCube(), facing);
        layout.leaves.push_back({spur + facing * (random.between(0.7F, 1.15F) * blossom.size), along,
                                 glm::cross(along, facing), 1.1F - 0.5F * square(square(random.unit())), 0, 0,
                                 random.unit()});
    }
    orderFromTheBack(layout.leaves, 0);
    return layout;
}

} // namespace coppice
