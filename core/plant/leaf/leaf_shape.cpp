#include "core/plant/leaf/leaf_shape.h"

#include "core/base/random.h"
#include "core/plant/leaf/margins.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"

namespace coppice {
namespace {

/// Repeats a blade as the leaflets, needles or scales of one leaf.
class LeafletLayout {
public:
    LeafletLayout(const LeafSpec& leaf, std::uint64_t key, LeafShape& shape)
        : m_leaf(leaf), m_random(key), m_shape(shape) {}

    void run() {
        if (m_leaf.form == LeafForm::Simple) {
            m_shape.placements.emplace_back();
        } else if (m_leaf.form == LeafForm::Pinnate) {
            const float end = alongRachis([&](Vec2 base, float angle, float length) { place(base, angle, length); });
            m_shape.stalks.push_back(
                {Vec2(0), {0, end + 0.01F}, 0.7F * midribRadius(m_leaf), 0.3F * midribRadius(m_leaf)});
        } else if (m_leaf.form == LeafForm::Scales) {
            const float end =
                alongRachis([&](Vec2 base, float angle, float length) { sprig(base, angle, length, true); });
            sprig(Vec2(0), 0, end + 0.02F, false);
        } else {
            fan();
        }
    }

private:
    static Vec2 headingOf(float angle) { return {sine(angle), cosine(angle)}; }

    void place(Vec2 base, float angle, float length) {
        const Vec2 along = headingOf(angle) * length;
        const float flip = angle < 0 ? -1 : 1; // The two sides mirror each other.
        m_shape.placements.push_back({base, Vec2(along.y, -along.x) * flip, along, m_random.between(0.88F, 1.1F)});
    }

    /// Calls `add(base, angle, length)` for each leaflet, and returns where the rachis ends.
    template <class Add>
    float alongRachis(const Add& add) {
        const int pairs = m_leaf.leaflets / 2;
        const bool hasLast = m_leaf.leaflets % 2 == 1;
        const float end = std::max(1 - m_leaf.leafletSize * m_leaf.leafletProfile(1) * (hasLast ? 1 : 0.7F), 0.1F);
        for (int pair = 0; pair < pairs; ++pair) {
            const float share =
                static_cast<float>(pair) / std::max(static_cast<float>(pairs) - (hasLast ? 0.45F : 1), 1.0F);
            for (const float side : {1.0F, -1.0F}) {
                const float angle =
                    radians(m_leaf.leafletAngle) * lerp(1.1F, 0.72F, share * share) * m_random.between(0.93F, 1.07F);
                const float length = m_leaf.leafletSize * m_leaf.leafletProfile(share) * m_random.between(0.93F, 1.05F);
                add(Vec2(0, pairs == 1 && !hasLast ? end : share * end), side * angle, length);
            }
        }
        if (hasLast) {
            add(Vec2(0, end), 0.0F, m_leaf.leafletSize * m_leaf.leafletProfile(1));
        }
        return end;
    }

    void fan() {
        const auto last = static_cast<float>(m_leaf.leaflets - 1);
        for (int i = 0; i < m_leaf.leaflets; ++i) {
            // From the outside in, so that the middle one lies on top.
            const int fromEdge = i / 2;
            const float share = last == 0 ? 1 : 2 * static_cast<float>(fromEdge) / last;
            const float angle = radians(m_leaf.leafletAngle) * (1 - share) * m_random.between(0.93F, 1.07F);
            place(Vec2(0), i % 2 == 0 ? angle : -angle,
                  m_leaf.leafletProfile(share) * (i == m_leaf.leaflets - 1 ? 1 : m_random.between(0.92F, 1)));
        }
    }

    /// A shoot clad in overlapping scales.
    void sprig(Vec2 base, float angle, float length, bool branches) {
        constexpr float scale = 0.085F;
        const int count = 1 + static_cast<int>(std::min(length, 2.0F) / (0.3F * scale));
        for (int i = count - 1; i >= 0; --i) {
            const float share = static_cast<float>(i) / static_cast<float>(count);
            const Vec2 at = base + headingOf(angle) * (share * std::max(length - scale / 2, 0.0F));
            const float side = i % 2 == 0 ? 1 : -1;
            place(at, angle + side * (i + 1 == count ? 0 : 0.3F), scale * lerp(1.0F, 0.75F, share));
            if (branches && i % 3 == 2 && share < 0.7F && m_leaf.leaflets < 30) {
                sprig(at, angle + side * 0.6F, 0.45F * length * (1 - share), false);
            }
        }
    }

    const LeafSpec& m_leaf;
    Random m_random;
    LeafShape& m_shape;
};

/// Teeth may bite through a slender tip. What they cut off goes, and the largest `pieces` stay.
LeafRegion withoutCrumbs(LeafRegion region, std::size_t pieces) {
    if (region.size() > pieces) {
        std::ranges::stable_sort(region, {},
                                 [](const Polygon& polygon) { return -std::abs(signedArea(polygon.shell)); });
        region.resize(pieces);
    }
    return region;
}

/// The stalk goes on into the blade, whose edge may lie beyond the marker.
void addStalk(const LeafSpec& leaf, LeafShape& shape) {
    if (leaf.stalk <= 0) {
        return;
    }
    float end = 0.01F;
    if (leaf.form == LeafForm::Simple) {
        const QPainterPath blade = toQt(ringsOf(shape.toothless));
        while (end < 0.4F && !blade.intersects(QRectF(toQt({-0.005F, end - 0.015F}), QSizeF(0.01, 0.01)))) {
            end += 0.02F;
        }
        end = end < 0.4F ? end + 0.02F : 0.01F;
    }
    const float radius = midribRadius(leaf) * (leaf.form == LeafForm::Pinnate ? 0.7F : 1);
    shape.stalks.push_back({{0, -leaf.stalk}, {0, end}, 1.15F * radius, 0.8F * radius});
}

} // namespace

std::array<Vec2, 4> LeafShape::Stalk::corners(float thinnest) const {
    const Vec2 along = unitOr(to - from, Vec2(0, 1));
    const Vec2 fromSide = Vec2(along.y, -along.x) * std::max(fromRadius, thinnest);
    const Vec2 toSide = Vec2(along.y, -along.x) * std::max(toRadius, thinnest);
    return {from - fromSide, from + fromSide, to + toSide, to - toSide};
}

LeafRegion LeafShape::whole() const {
    // The teeth of a hundred leaflets would be slow to join, and too small to see.
    const LeafRegion piece =
        placements.size() > 1 ? simplified(blade, 3e-4F * std::sqrt(static_cast<float>(placements.size()))) : blade;
    std::vector<Polygon> all;
    for (const Placement& placement : placements) {
        LeafRegion placed = piece;
        transform(placed, placement);
        std::ranges::move(placed, std::back_inserter(all));
    }
    for (const Stalk& stalk : stalks) {
        const std::array<Vec2, 4> corners = stalk.corners();
        all.push_back({{corners.begin(), corners.end()}, {}});
    }
    return unite(all);
}

int variantCount(const LeafSpec& leaf) {
    const bool isWorn = leaf.wearsPicture && !leaf.scan.color.empty();
    return std::max(static_cast<int>(leaf.outlines.size()), isWorn ? 1 : leaf.variants);
}

const LeafOutline& outlineOfVariant(const LeafSpec& leaf, int variant) {
    return leaf.outlines[static_cast<std::size_t>(variant) % leaf.outlines.size()];
}

float stretchOf(const LeafSpec& leaf, const LeafRegion& drawn) {
    constexpr float needleWidth = 0.05F;
    return leaf.width *
           (leaf.form == LeafForm::Needles ? needleWidth / std::max(boundsOf(ringsOf(drawn)).size().x, 0.01F) : 1);
}

LeafShape shapeLeaf(const LeafSpec& leaf, int variant) {
    const std::uint64_t key = subKey(keyOfText("leaf"), static_cast<std::uint64_t>(variant));
    LeafShape shape;
    shape.blade = regionOf(outlineOfVariant(leaf, variant));
    transform(shape.blade,
              [stretch = stretchOf(leaf, shape.blade)](Vec2 point) { return Vec2(point.x * stretch, point.y); });
    const bool isBroad = leaf.form != LeafForm::Needles && leaf.form != LeafForm::Scales;
    shape.toothless = isBroad ? withLobes(shape.blade, leaf, key) : shape.blade;
    shape.blade =
        isBroad ? withoutCrumbs(withTeethAndWaves(shape.toothless, leaf, key), shape.toothless.size()) : shape.blade;
    LeafletLayout(leaf, key, shape).run();
    addStalk(leaf, shape);

    std::vector<Vec2> rim;
    for (const Polygon& polygon : shape.blade) {
        rim.insert(rim.end(), polygon.shell.begin(), polygon.shell.end());
    }
    rim = convexHull(std::move(rim));
    shape.bounds.add(Vec3(-0.01F, 0, 0));
    shape.bounds.add(Vec3(0.01F, 0.02F, 0));
    for (const LeafShape::Placement& placement : shape.placements) {
        for (const Vec2 point : rim) {
            shape.bounds.add(Vec3(placement(point), 0));
        }
    }
    for (const LeafShape::Stalk& stalk : shape.stalks) {
        for (const Vec2 corner : stalk.corners()) {
            shape.bounds.add(Vec3(corner, 0));
        }
    }
    return shape;
}

LeafOutline finishedOutline(const LeafSpec& leaf, int variant) {
    const LeafOutline& drawn = outlineOfVariant(leaf, variant);
    if (leaf.form == LeafForm::Simple && leaf.width == 1 && leaf.teeth == 0 && leaf.lobes == 0 && leaf.waviness == 0) {
        return merged(drawn);
    }
    LeafSpec stalkless = leaf;
    stalkless.stalk = 0;
    return outlineOf(shapeLeaf(stalkless, variant).whole(), drawn);
}

} // namespace coppice
