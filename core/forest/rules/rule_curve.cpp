#include "core/forest/rules/rule_curve.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <array>

namespace coppice {
namespace {

float bezierAt(const CurveKnot& left, const CurveKnot& right, float x) {
    const Vec2 span = right.point - left.point;
    Vec2 out(std::max(left.after.x - left.point.x, 0.0F), left.after.y - left.point.y);
    Vec2 in(std::max(right.point.x - right.before.x, 0.0F), right.point.y - right.before.y);
    if (const float both = out.x + in.x; both > span.x) {
        out *= span.x / both;
        in *= span.x / both;
    }
    const auto at = [&](float t) { return 3 * (1 - t) * t * ((1 - t) * out + t * (span - in)) + t * t * t * span; };
    float t = 0;
    float step = 1;
    for (int round = 0; round < 22; ++round) {
        step /= 2;
        t += at(t + step).x <= x - left.point.x ? step : 0;
    }
    return left.point.y + at(t).y;
}

} // namespace

float curveAt(std::span<const CurveKnot> knots, Interpolation interpolation, float x) {
    if (knots.empty() || std::isnan(x)) {
        return std::isnan(x) ? x : 0;
    }
    const auto right = std::ranges::find_if(knots, [x](const CurveKnot& knot) { return knot.point.x > x; });
    if (right == knots.begin()) {
        return right->point.y;
    }
    const CurveKnot& left = *(right - 1);
    if (right == knots.end() || interpolation == Interpolation::Constant) {
        return left.point.y;
    }
    return interpolation == Interpolation::Bezier
               ? bezierAt(left, *right, x)
               : lerp(left.point.y, right->point.y, (x - left.point.x) / (right->point.x - left.point.x));
}

std::string formatKnots(std::span<const CurveKnot> knots) {
    const auto pair = [](Vec2 point) { return formatNumber(point.x) + ' ' + formatNumber(point.y); };
    std::vector<std::string> texts;
    for (const CurveKnot& knot : knots) {
        texts.push_back(pair(knot.point) +
                        (knot == CurveKnot{knot.point} ? "" : ' ' + pair(knot.before) + ' ' + pair(knot.after)));
    }
    return join(texts);
}

Result<std::vector<CurveKnot>> parseKnots(std::string_view text) {
    const ParameterInfo coordinate{.hard = {-1e12, 1e12}};
    std::vector<CurveKnot> knots;
    for (const std::string_view knot : split(text, ",")) {
        const std::vector<std::string_view> words = split(knot, " \t\n");
        if (words.size() != 2 && words.size() != 6) {
            return Error::badInput(fill(
                translate("coppice",
                          "%1 is not a point; write x and y, and a comma before the next, such as \"0 0, 10 0.5\""),
                {inQuotes(knot)}));
        }
        std::array<float, 6> numbers{};
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const Result<Value> number = parseValue(coordinate, words[i % words.size()]);
            if (!number) {
                return number.error();
            }
            numbers[i] = std::get<float>(*number);
        }
        if (!knots.empty() && numbers[0] < knots.back().point.x) {
            return Error::badInput(
                fill(translate("coppice", "the point at %1 is out of order; list the points by rising x"),
                     {formatNumber(numbers[0])}));
        }
        if (knots.size() == limits::curvePoints) {
            return Error::badInput(fill(translate("coppice", "the curve has too many points; the limit is %1"),
                                        {std::to_string(limits::curvePoints)}));
        }
        knots.push_back({{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}});
    }
    return knots;
}

const ParameterInfo& knotsInfo() {
    static const ParameterInfo info{
        .key = "points",
        .type = ParameterType::Text,
        .label = COPPICE_TR_NOOP("Points"),
        .help = COPPICE_TR_NOOP("The x and y of each point, with commas between points. Four more numbers give a "
                                "point's Bezier handles, before and after."),
        .defaultValue = formatKnots(makeNode(*nodeTypeNamed("curve")).curve)};
    return info;
}

} // namespace coppice
