#include "core/plant/leaf/curve_fit.h"

#include <span>

namespace coppice {
namespace {

class Fitter {
public:
    Fitter(const Ring& ring, float tolerance) : m_points(densified(ring, tolerance)), m_tolerance(tolerance) {}

    Contour run() {
        std::vector<int> breaks = findCorners();
        const bool isRound = breaks.empty();
        if (breaks.size() < 2) {
            breaks.resize(1);
            breaks.push_back(breaks[0] + count() / 2);
            m_hasSmoothBreak = true;
        }
        for (std::size_t i = 0; i < breaks.size(); ++i) {
            const int from = breaks[i];
            const int to = i + 1 < breaks.size() ? breaks[i + 1] : breaks[0] + count();
            const bool smoothFrom = isRound || (m_hasSmoothBreak && i == 1);
            const bool smoothTo = isRound || (m_hasSmoothBreak && i == 0);
            fit(from, to, smoothFrom ? tangentAt(from) : heading(from, 1, to - from),
                smoothTo ? -tangentAt(to) : heading(to, -1, to - from));
        }
        return std::move(m_contour);
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(m_points.size()); }
    [[nodiscard]] Vec2 at(int index) const { return m_points[static_cast<std::size_t>((index + count()) % count())]; }

    /// The direction in which the ring leaves a point, seen over enough of it to drown the noise of tracing.
    [[nodiscard]] Vec2 heading(int index, int way, int most) const {
        int steps = 1;
        while (steps < most && glm::distance(at(index + way * steps), at(index)) < 4 * m_tolerance) {
            ++steps;
        }
        return unitOr(at(index + way * steps) - at(index), Vec2(way, 0));
    }

    [[nodiscard]] Vec2 tangentAt(int index) const {
        const Vec2 ahead = heading(index, 1, count() / 4);
        return unitOr(ahead - heading(index, -1, count() / 4), ahead);
    }

    [[nodiscard]] std::vector<int> findCorners() const {
        std::vector<float> sharpness(m_points.size());
        for (int i = 0; i < count(); ++i) {
            sharpness[i] = glm::dot(heading(i, 1, count() / 4), heading(i, -1, count() / 4));
        }
        constexpr float bluntest = -0.77F; // The cosine of 140°.
        std::vector<int> corners;
        for (int i = 0; i < count(); ++i) {
            bool isSharpest = sharpness[i] > bluntest;
            for (const int way : {1, -1}) {
                for (int j = way;
                     isSharpest && std::abs(j) < count() / 4 && glm::distance(at(i + j), at(i)) < 4 * m_tolerance;
                     j += way) {
                    const float other = sharpness[(i + j + count()) % count()];
                    isSharpest = way > 0 ? other <= sharpness[i] : other < sharpness[i];
                }
            }
            if (isSharpest) {
                corners.push_back(i);
            }
        }
        return corners;
    }

    /// The least-squares handles along two given directions.
    [[nodiscard]] Contour curveThrough(int from, std::span<const float> shares, Vec2 leaving, Vec2 arriving,
                                       float length) const {
        const Vec2 start = at(from);
        const Vec2 end = at(from + static_cast<int>(shares.size()) - 1);
        glm::dvec3 normal(0);
        glm::dvec2 wanted(0);
        for (std::size_t i = 0; i < shares.size(); ++i) {
            const float t = shares[i];
            const Vec2 a = leaving * (3 * t * square(1 - t));
            const Vec2 b = arriving * (3 * t * t * (1 - t));
            const Vec2 rest = at(from + static_cast<int>(i)) - lerp(start, end, t * t * (3 - 2 * t));
            normal += glm::dvec3(glm::dot(a, a), glm::dot(a, b), glm::dot(b, b));
            wanted += glm::dvec2(glm::dot(a, rest), glm::dot(b, rest));
        }
        Vec2 handles(glm::dvec2(wanted.x * normal.z - wanted.y * normal.y, wanted.y * normal.x - wanted.x * normal.y) /
                     (normal.x * normal.z - normal.y * normal.y + 1e-30));
        if (!(std::min(handles.x, handles.y) > 0.01F * length && handles.x + handles.y < 1.5F * length)) {
            handles = Vec2(length / 3);
        }
        return {{{start, Segment::Cubic, start + leaving * handles.x, end + arriving * handles.y}, {end}}};
    }

    void fit(int from, int to, Vec2 leaving, Vec2 arriving) {
        std::vector<float> shares{0};
        float bulge = 0;
        for (int i = from + 1; i <= to; ++i) {
            shares.push_back(shares.back() + glm::distance(at(i), at(i - 1)));
            bulge =
                std::max(bulge, glm::distance(at(i), lerp(at(from), at(to), nearestShare(at(i), at(from), at(to)))));
        }
        const float length = shares.back() + 1e-20F;
        // A line may stray less than a curve, since its error lies all on one side.
        if (to - from < 2 || bulge < 0.4F * m_tolerance) {
            m_contour.nodes.push_back({at(from)});
            return;
        }
        std::ranges::transform(shares, shares.begin(), [length](float share) { return share / length; });
        int worst = 0;
        for (int round = 0; round < 8; ++round) {
            const Contour curve = curveThrough(from, shares, leaving, arriving, length);
            float error = -1;
            for (int i = 1; i < to - from; ++i) {
                float& t = shares[i];
                const Vec2 speed = (curve.pointAt(0, t + 0.01F) - curve.pointAt(0, t - 0.01F)) * 50.0F;
                t = saturate(t +
                             glm::dot(at(from + i) - curve.pointAt(0, t), speed) / (glm::dot(speed, speed) + 1e-20F));
                if (const float miss = glm::distance(at(from + i), curve.pointAt(0, t)); miss > error) {
                    error = miss;
                    worst = i;
                }
            }
            if (error <= m_tolerance) {
                m_contour.nodes.push_back(curve.nodes.front());
                return;
            }
            if (error > 20 * m_tolerance) {
                break;
            }
        }
        // Away from the ends, so that the recursion stays shallow.
        const int edge = std::max((to - from) / 8, 1);
        const int middle = std::clamp(from + worst, from + edge, to - edge);
        fit(from, middle, leaving, -tangentAt(middle));
        fit(middle, to, tangentAt(middle), arriving);
    }

    Ring m_points;
    float m_tolerance;
    bool m_hasSmoothBreak = false; // A contour needs two nodes, whether or not the ring has two corners.
    Contour m_contour;
};

} // namespace

Ring densified(const Ring& ring, float spacing) {
    Ring dense;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 next = ring[(i + 1) % ring.size()];
        const int steps = static_cast<int>(std::ceil(std::min(glm::distance(ring[i], next) / spacing, 1e4F)));
        for (int step = 0; step < steps; ++step) {
            dense.push_back(lerp(ring[i], next, static_cast<float>(step) / static_cast<float>(steps)));
        }
    }
    return dense;
}

Contour fitContour(const Ring& ring, float tolerance) {
    Contour contour = Fitter(ring, tolerance).run();
    contour.isHole = signedArea(ring) < 0;
    return contour;
}

} // namespace coppice
