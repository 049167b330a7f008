#include "core/plant/texture/twig_layout.h"

#include "core/base/random.h"

#include <array>
#include <numeric>

namespace coppice {
namespace {

constexpr int shootSegments = 8;

struct Shoot {
    std::array<Vec2, shootSegments + 1> points;
    float length;
    float radius;
    float bareShare; ///< The stretch at its base that has no leaves.

    [[nodiscard]] int segmentAt(float share) const {
        return std::min(static_cast<int>(share * shootSegments), shootSegments - 1);
    }
    [[nodiscard]] Vec2 pointAt(float share) const {
        const int i = segmentAt(share);
        return lerp(points[i], points[i + 1], share * shootSegments - static_cast<float>(i));
    }
    /// Radians from +y toward +x.
    [[nodiscard]] float headingAt(float share) const {
        const Vec2 step = points[segmentAt(share) + 1] - points[segmentAt(share)];
        return std::atan2(step.x, step.y);
    }
    [[nodiscard]] float radiusAt(float share) const { return radius * lerp(1.0F, 0.35F, share); }
};

struct ShootStart {
    Vec2 origin;
    float heading;
    float bend; ///< The turn over its whole length.
    float length;
    float radius;
};

Shoot growShoot(const ShootStart& start, float crookedness, Random& random) {
    Shoot shoot{{start.origin}, start.length, start.radius, 0.08F};
    const std::uint64_t key = random.bits();
    for (int i = 0; i < shootSegments; ++i) {
        const float t = static_cast<float>(i) / shootSegments;
        const float heading = start.heading + start.bend * t + wobble(key, t * 4).x * crookedness * 0.6F;
        shoot.points[i + 1] = shoot.points[i] + Vec2(sine(heading), cosine(heading)) * (start.length / shootSegments);
    }
    return shoot;
}

/// Side shoots to left and right in turn, longest low down, so that the whole is egg-shaped.
std::vector<Shoot> sideShoots(const Shoot& parent, int count, const TwigSpec& twig, Random& random) {
    std::vector<Shoot> shoots;
    float side = random.unit() < 0.5F ? 1 : -1;
    for (int i = 0; i < count; ++i, side = -side) {
        const bool paired = twig.arrangement == LeafArrangement::Opposite;
        const float order =
            paired ? static_cast<float>(i - i % 2) + 0.5F : static_cast<float>(i) + random.between(0.2F, 0.8F);
        const float t = order / static_cast<float>(count);
        const float share = lerp(0.1F, 0.86F, t);
        const float angle = radians(twig.shootAngle) * random.between(0.8F, 1.2F);
        const float length =
            parent.length * twig.shootLength * (0.8F + 1.1F * t - 1.55F * t * t) * random.between(0.8F, 1.1F);
        shoots.push_back(growShoot({parent.pointAt(share), parent.headingAt(share) + side * angle, -side * angle * 0.3F,
                                    length, parent.radiusAt(share) * 0.65F},
                                   twig.crookedness, random));
    }
    return shoots;
}

void addLeaves(const Shoot& shoot, int count, const TwigSpec& twig, Random& random,
               std::vector<TwigLayout::Leaf>& leaves) {
    const float phase = random.unit() < 0.5F ? 0 : pi;
    const float shootYouth = random.unit();
    const float shootDepth = random.signedUnit() * 0.05F * twig.length;
    for (int i = 0; i < count; ++i) {
        // Counted from the tip, where the first leaf stands.
        const int node = twig.arrangement == LeafArrangement::Opposite ? (i + 1) / 2 * 2 : i;
        const float back = std::pow(static_cast<float>(node) / static_cast<float>(count), 1 + 2 * twig.bunching);
        const float share = lerp(1.0F, shoot.bareShare, back);
        const bool spiral = twig.arrangement == LeafArrangement::Spiral;
        const float around = phase + radians(std::fmod(static_cast<float>(i) * (spiral ? 137.5F : 180), 360.0F));
        const float opening = i == 0 ? 0.2F : lerp(0.75F, 1.15F, std::sqrt(back));
        const float angle = radians(twig.leafAngle) * opening * random.between(0.75F, 1.25F);

        const float heading = shoot.headingAt(share);
        const Vec3 axis(sine(heading), cosine(heading), 0);
        const Vec3 chance = random.inCube() * twig.tumble;
        Vec3 along = tilted(axis, {axis.y, -axis.x, 0}, angle, around);
        along = unitOr({along.x, along.y, along.z * 0.6F + chance.x * 0.6F}, axis);
        const Vec3 flatAcross = unitOr({along.y, -along.x, 0}, {1, 0, 0});
        const float roll =
            chance.y + (chance.z > twig.tumble * (1 - 0.25F * twig.tumble) ? pi : 0); // A few lie on their backs.
        const Vec3 across = flatAcross * cosine(roll) + glm::cross(flatAcross, along) * sine(roll);
        const float scale = random.between(0.8F, 1.1F);
        const float youth =
            saturate(0.55F * square(1 - back) + 0.45F * shootYouth + 0.25F * random.signedUnit() - 0.15F);
        const float depth = shootDepth + random.between(0.4F, 1.4F) * 0.03F * twig.length;
        leaves.push_back({Vec3(shoot.pointAt(share), depth), along, across, scale, youth, random.unit()});
    }
}

Random randomOf(const TwigSpec& twig, int variant) {
    return Random(subKey(static_cast<std::uint64_t>(twig.seed), static_cast<std::uint64_t>(variant)));
}

std::vector<Shoot> growShoots(const TwigSpec& twig, float leafLength, Random& random) {
    const float stemLength = std::max(twig.length - leafLength, 0.2F * twig.length);
    const float bend = random.signedUnit() * 0.5F * twig.crookedness;
    std::vector<Shoot> shoots{
        growShoot({Vec2(0), -bend / 2, bend, stemLength, twig.stemRadius}, twig.crookedness, random)};
    for (const Shoot& shoot : sideShoots(shoots[0], twig.shoots, twig, random)) {
        shoots.push_back(shoot);
        const int count = roundToInt(static_cast<float>(twig.sprigs) * shoot.length / (stemLength * twig.shootLength));
        std::ranges::copy(sideShoots(shoot, count, twig, random), std::back_inserter(shoots));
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

} // namespace

TwigLayout layOutTwig(const TwigSpec& twig, float leafLength, int variant) {
    Random random = randomOf(twig, variant);
    const std::vector<Shoot> shoots = growShoots(twig, leafLength, random);
    TwigLayout layout = stemsOf(shoots);
    float totalLength = 0;
    for (const Shoot& shoot : shoots) {
        totalLength += shoot.length;
    }
    float passed = 0;
    for (const Shoot& shoot : shoots) {
        passed += shoot.length;
        const int due = roundToInt(static_cast<float>(twig.leaves) * passed / totalLength);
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
    Vec2 spur(0);
    for (int i = 0; i < blossom.count; ++i) {
        if (i % 4 == 0) { // They sit in bunches.
            const Shoot& shoot = shoots[random.bits() % shoots.size()];
            spur = shoot.pointAt(random.between(0.12F, 1));
        }
        const Vec2 side = onCircle(random.unit() * fullTurn);
        const Vec2 offset = side * (random.between(0.3F, 0.95F) * blossom.size);
        const Vec3 facing = glm::normalize(Vec3(Vec2(random.inCube()) * 0.75F, 1));
        const Vec3 along = perpendicular(random.inCube(), facing);
        layout.leaves.push_back({Vec3(spur + offset, random.between(0.05F, 0.13F) * twig.length), along,
                                 glm::cross(along, facing), random.between(0.85F, 1.1F), 0, random.unit()});
    }
    orderFromTheBack(layout.leaves, 0);
    return layout;
}

} // namespace coppice
