#include "core/plant/leaf/leaf_ends.h"

#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"

#include <optional>

namespace coppice {
namespace {

std::vector<Ring> solidRings(const std::vector<Contour>& contours) {
    const float tolerance = 1e-3F * glm::length(boundsOf(contours).size());
    std::vector<Ring> rings;
    for (const Contour& contour : contours) {
        if (!contour.isHole) {
            Ring& ring = rings.emplace_back(flatten(contour, tolerance));
            if (signedArea(ring) < 0) {
                std::ranges::reverse(ring);
            }
        }
    }
    return rings;
}

/// A leaf with its holes filled, and the measures of it that tell its ends.
class Silhouette {
public:
    Silhouette(const std::vector<Ring>& rings, float uprightness)
        : m_field(rings, 300, Qt::WindingFill), m_uprightness(uprightness) {
        for (const Ring& ring : rings) {
            m_hull.insert(m_hull.end(), ring.begin(), ring.end());
        }
        m_hull = convexHull(m_hull);
        for (const Vec2 corner : m_hull) {
            m_size = std::max(m_size, glm::distance(corner, farthestFrom(corner)));
        }
        // A narrow blade is as slender and even as a stalk, so a stalk must be well narrower than the leaf.
        m_widestStalk = std::min(0.15F * m_size, 0.6F * std::abs(signedArea(m_hull)) / m_size);
        const Bounds box = boundsOf(rings);
        constexpr int steps = 48;
        for (int i = 0; i < steps * steps; ++i) {
            const glm::ivec2 cell(i % steps, i / steps);
            const Vec2 point = Vec2(box.low) + Vec2(box.size()) * (Vec2(cell) + 0.5F) / float{steps};
            if (m_field.at(point) > 0) {
                m_inside.push_back(point);
                m_centre += (point - m_centre) / static_cast<float>(m_inside.size());
            }
        }
    }

    [[nodiscard]] LeafEnds ends() const {
        if (m_inside.empty()) {
            return {m_hull.front(), farthestFrom(m_hull.front()), false};
        }
        std::optional<Stalk> best;
        std::vector<Vec2> candidates;
        for (const Vec2 corner : m_hull) {
            const Stalk stalk = stalkAt(corner);
            best = stalk.score > (best ? best->score : 0) ? stalk : best;
            if (stalk.score > 0 && std::ranges::none_of(candidates, [&](Vec2 other) {
                    return glm::distance(other, corner) < 0.04F * m_size;
                })) {
                candidates.push_back(corner);
            }
        }
        // So many are not stalks but the leaflets of a frond, whose ends only its general shape tells.
        if (candidates.size() > 6) {
            const LeafEnds rough = Silhouette({m_hull}, m_uprightness).endsBySymmetry();
            const auto nearestCorner = [&](Vec2 point) {
                return std::ranges::min(m_hull, {}, [&](Vec2 corner) { return glm::distance(corner, point); });
            };
            return {nearestCorner(rough.stalk), nearestCorner(rough.tip), true};
        }
        return best ? LeafEnds{best->end, tipAcross(best->joint), true} : endsBySymmetry();
    }

private:
    struct Stalk {
        Vec2 end;
        Vec2 joint; ///< Where it meets the blade.
        float score;
    };

    [[nodiscard]] Vec2 farthestFrom(Vec2 point) const {
        return std::ranges::max(m_hull, {}, [&](Vec2 corner) { return glm::distance(corner, point); });
    }

    /// The length of a circle that lies in the leaf, and the middle of that.
    [[nodiscard]] std::pair<float, Vec2> crossing(Vec2 centre, float radius) const {
        const int steps = 16 + static_cast<int>(2 * fullTurn * radius / m_field.pixelSize());
        float inside = 0;
        Vec2 sum(0);
        for (int i = 0; i < steps; ++i) {
            const Vec2 spoke = onCircle(fullTurn * static_cast<float>(i) / static_cast<float>(steps)) * radius;
            if (m_field.at(centre + spoke) > 0) {
                inside += 1;
                sum += spoke;
            }
        }
        return {inside * fullTurn * radius / static_cast<float>(steps), centre + sum / std::max(inside, 1.0F)};
    }

    /// Circles about the end of a stalk cut it at one width until they reach the blade; about a tip, ever more widely.
    [[nodiscard]] Stalk stalkAt(Vec2 end) const {
        const float step = 0.008F * m_size;
        Stalk stalk{end, end, 0};
        std::vector<float> widths;
        for (int ring = 1; ring < 75; ++ring) {
            const float radius = step * static_cast<float>(ring);
            const auto [width, middle] = crossing(end, radius);
            widths.push_back(width);
            const float earlier = *std::max_element(widths.begin(), widths.begin() + (ring + 1) / 2);
            if (width > m_widestStalk || (ring > 2 && width > 2.2F * earlier + step)) {
                break;
            }
            const float widest = std::ranges::max(widths) + step / 4;
            const bool isEven = ring > 2 && width < 1.25F * earlier + step / 4 && width > 0;
            if (const float slenderness = radius / widest; isEven && slenderness > 1.05F) {
                const float below = unitOr(end - m_centre, Vec2(0)).y;
                const float score = std::log(slenderness) + 4 * radius / m_size + 1.5F * m_uprightness * below - 0.3F;
                stalk = {ring < 12 || stalk.score <= 0 ? endOn(end, widest) : stalk.end, middle,
                         std::max(score, stalk.score)};
            }
        }
        return stalk;
    }

    /// The middle of a stalk's cut end, from one of its corners.
    [[nodiscard]] Vec2 endOn(Vec2 corner, float width) const {
        const Vec2 near = crossing(corner, 1.1F * width).second;
        const Vec2 outward = unitOr(near - crossing(corner, 1.8F * width).second, Vec2(0));
        const Vec2 end = near + outward * glm::dot(corner - near, outward);
        return glm::distance(end, corner) < 0.7F * width ? end : corner;
    }

    /// The share of the leaf whose reflection is leaf too.
    [[nodiscard]] float symmetry(Vec2 through, Vec2 direction) const {
        const Vec2 across(-direction.y, direction.x);
        const auto matched = std::ranges::count_if(m_inside, [&](Vec2 point) {
            return m_field.at(point - across * (2 * glm::dot(point - through, across))) > 0;
        });
        return static_cast<float>(matched) / static_cast<float>(m_inside.size());
    }

    [[nodiscard]] Vec2 tipAcross(Vec2 joint) const {
        const Vec2 ahead = unitOr(m_centre - joint, Vec2(0, -1));
        return std::ranges::max(m_hull, {}, [&](Vec2 corner) {
            const Vec2 direction = unitOr(corner - joint, ahead);
            return 0.5F * symmetry(joint, direction) + glm::distance(corner, joint) / m_size +
                   glm::dot(direction, ahead);
        });
    }

    /// Where a ray from the centre leaves the leaf for good, and how far the hull goes on beyond that.
    [[nodiscard]] std::pair<Vec2, float> exit(Vec2 direction) const {
        const auto along = [&](Vec2 point) { return glm::dot(point - m_centre, direction); };
        const float outermost = along(std::ranges::max(m_hull, {}, along));
        float distance = outermost;
        while (distance > 0.2F * outermost && m_field.at(m_centre + direction * distance) <= 0) {
            distance -= m_field.pixelSize() / 2;
        }
        return {m_centre + direction * distance, outermost - distance};
    }

    [[nodiscard]] LeafEnds endsBySymmetry() const {
        LeafEnds best;
        float bestScore = -never;
        for (int degrees = 0; degrees < 360; degrees += 2) {
            const Vec2 direction = onCircle(radians(static_cast<float>(degrees)));
            const auto [tip, tipNotch] = exit(direction);
            const auto [stalk, stalkNotch] = exit(-direction);
            const float taper = glm::distance(tip, m_centre) - glm::distance(stalk, m_centre);
            const float length = glm::distance(tip, stalk) + tipNotch + stalkNotch;
            const float score = symmetry(m_centre, direction) +
                                (0.5F * length + 0.6F * taper + 0.3F * (stalkNotch - tipNotch)) / m_size -
                                0.1F * m_uprightness * direction.y;
            if (score > bestScore) {
                bestScore = score;
                best = {stalk, tip, false};
            }
        }
        return best;
    }

    static constexpr float never = std::numeric_limits<float>::max();
    DepthField m_field;
    float m_uprightness;
    Ring m_hull;
    std::vector<Vec2> m_inside;
    Vec2 m_centre{0};
    float m_size = 0;
    float m_widestStalk = 0;
};

} // namespace

LeafEnds guessEnds(const std::vector<Contour>& contours, float uprightness) {
    const std::vector<Ring> rings = solidRings(contours);
    if (glm::length(boundsOf(rings).size()) <= 0) {
        return {{0, 1}, {0, 0}, false};
    }
    const LeafEnds ends = Silhouette(rings, uprightness).ends();
    const Bounds box = boundsOf(rings);
    if (glm::distance(ends.stalk, ends.tip) < 0.2F * glm::length(box.size())) {
        const Vec2 half = box.size().y > 0.3F * box.size().x ? Vec2(0, box.size().y / 2) : Vec2(-box.size().x / 2, 0);
        return {rounded(Vec2(box.centre()) + half), rounded(Vec2(box.centre()) - half), false, false};
    }
    return {rounded(ends.stalk), rounded(ends.tip), ends.hasStalk};
}

} // namespace coppice
