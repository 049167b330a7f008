#include "core/forest/rules/operation.h"
#include "core/forest/rules/rule_curve.h"

#include <array>

// NaN passes through every operation, so that it reaches the result and places nothing.

namespace coppice {
namespace {

constexpr float tolerance = 1e-5F;
constexpr double degree = std::numbers::pi / 180;
constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

float unlessNaN(float a, float b, float result) {
    return std::isunordered(a, b) ? notANumber : result;
}

float least(float a, float b) {
    return unlessNaN(a, b, std::min(a, b));
}

float greatest(float a, float b) {
    return unlessNaN(a, b, std::max(a, b));
}

template <class Function>
Operation binary(Function function) {
    return forEachSite([function](const RuleBatch& batch, std::size_t i) -> float {
        return function(batch.in(0)[i], batch.in(1)[i]);
    });
}

template <class Test>
Operation comparison(Test test) {
    return binary([test](float a, float b) { return unlessNaN(a, b, test(a, b) ? 1 : 0); });
}

/// In doubles, whose last bits may differ between platforms without changing the float.
Operation unary(double (*function)(double)) {
    return binary([function](float a, float) { return static_cast<float>(function(static_cast<double>(a))); });
}

Operation math(MathOperator chosen) {
    switch (chosen) {
    case MathOperator::Add:
        return binary(std::plus());
    case MathOperator::Subtract:
        return binary(std::minus());
    case MathOperator::Multiply:
        return binary(std::multiplies());
    case MathOperator::Divide:
        return binary([](float a, float b) { return unlessNaN(a, b, b == 0 ? 0 : a / b); });
    case MathOperator::Minimum:
        return binary(least);
    case MathOperator::Maximum:
        return binary(greatest);
    case MathOperator::Average:
        return binary([](float a, float b) { return (a + b) / 2; });
    case MathOperator::Power:
        return binary([](float a, float b) {
            return unlessNaN(a, b, static_cast<float>(std::pow(static_cast<double>(a), static_cast<double>(b))));
        });
    case MathOperator::Sine:
        return unary([](double a) { return std::sin(a * degree); });
    case MathOperator::Cosine:
        return unary([](double a) { return std::cos(a * degree); });
    case MathOperator::Tangent:
        return unary([](double a) { return std::tan(a * degree); });
    case MathOperator::Arcsine:
        return unary([](double a) { return std::asin(a) / degree; });
    case MathOperator::Arccosine:
        return unary([](double a) { return std::acos(a) / degree; });
    case MathOperator::Arctangent:
        return unary([](double a) { return std::atan(a) / degree; });
    case MathOperator::Exponential:
        return unary([](double a) { return std::exp(a); });
    case MathOperator::Logarithm:
        return unary([](double a) { return std::log(a); });
    case MathOperator::Round:
        return binary([](float a, float b) { return b < tolerance ? a : std::floor(a / b + 0.5F) * b; });
    case MathOperator::LessThan:
        return comparison(std::less_equal());
    case MathOperator::GreaterThan:
        return comparison(std::greater_equal());
    case MathOperator::Equal:
        return comparison([](float a, float b) { return std::abs(a - b) < tolerance; });
    case MathOperator::NotEqual:
        break;
    }
    return comparison([](float a, float b) { return std::abs(a - b) > tolerance; });
}

template <class Function>
Operation fold(Function function, bool averages = false) {
    return forEachSite([function, averages](const RuleBatch& batch, std::size_t i) {
        float all = batch.inputs.empty() ? 0 : batch.in(0)[i];
        for (std::size_t link = 1; link < batch.inputs.size(); ++link) {
            all = function(all, batch.in(link)[i]);
        }
        return averages && !batch.inputs.empty() ? all / static_cast<float>(batch.inputs.size()) : all;
    });
}

Operation multiMath(MultiOperator chosen) {
    switch (chosen) {
    case MultiOperator::Multiply:
        return fold(std::multiplies());
    case MultiOperator::Minimum:
        return fold(least);
    case MultiOperator::Maximum:
        return fold(greatest);
    default:
        return fold(std::plus(), chosen == MultiOperator::Average);
    }
}

Vec3 vectorMath(VectorOperator chosen, const Vec3& a, const Vec3& b) {
    switch (chosen) {
    case VectorOperator::Add:
        return a + b;
    case VectorOperator::Subtract:
        return a - b;
    case VectorOperator::Average:
        return (a + b) / 2.0F;
    case VectorOperator::Cross:
        return glm::cross(a, b);
    case VectorOperator::Normalize:
        return glm::dot(a, a) == 0 ? Vec3(0) : a / glm::length(a);
    case VectorOperator::Dot:
        break;
    }
    return Vec3(glm::dot(a, b));
}

/// `saturate` lets NaN through.
float mapping(float value, float lower, float upper, bool isInversed) {
    const float share = saturate((value - lower) / (upper - lower));
    return upper - lower < tolerance ? unlessNaN(value, value, 0) : (isInversed ? 1 - share : share);
}

float softRange(float value, float low, float high, float softness) {
    const float outside = greatest(low - value, value - high);
    return unlessNaN(outside, softness,
                     outside <= 0 ? 1 : (outside >= softness ? 0 : smoothStep(softness, 0, outside)));
}

} // namespace

Operation mathsOperation(const RuleNode& node) {
    switch (typeOf(node).kind) {
    case NodeKind::Mapping:
        return forEachSite([isInversed = settingOf<bool>(node, "inversed")](const RuleBatch& batch, std::size_t i) {
            return mapping(batch.in(0)[i], batch.in(1)[i], batch.in(2)[i], isInversed);
        });
    case NodeKind::SoftRange:
        return forEachSite([](const RuleBatch& batch, std::size_t i) {
            return softRange(batch.in(0)[i], batch.in(1)[i], batch.in(2)[i], batch.in(3)[i]);
        });
    case NodeKind::Curve:
        return forEachSite(
            [knots = node.curve, how = static_cast<Interpolation>(settingOf<int>(node, "interpolation"))](
                const RuleBatch& batch, std::size_t i) { return curveAt(knots, how, batch.in(0)[i]); });
    case NodeKind::Math:
        return math(static_cast<MathOperator>(settingOf<int>(node, "operator")));
    case NodeKind::MultiMath:
        return multiMath(static_cast<MultiOperator>(settingOf<int>(node, "operator")));
    case NodeKind::Constant:
        return forEachSite([fixed = Vec3(settingOf<float>(node, "x"), settingOf<float>(node, "y"),
                                         settingOf<float>(node, "z"))](const RuleBatch&, std::size_t) {
            return std::array{fixed.x, fixed.y, fixed.z, fixed.x, fixed.y, fixed.z};
        });
    case NodeKind::VectorMath:
        return forEachSite([chosen = static_cast<VectorOperator>(settingOf<int>(node, "operator"))](
                               const RuleBatch& batch, std::size_t i) {
            const Vec3 result = vectorMath(chosen, batch.vector(0, i), batch.vector(3, i));
            return std::array{result.x, result.y, result.z, chosen == VectorOperator::Dot ? result.x : 0};
        });
    default: // To combine and to take apart are the same on registers.
        return forEachSite([](const RuleBatch& batch, std::size_t i) {
            return std::array{batch.in(0)[i], batch.in(1)[i], batch.in(2)[i]};
        });
    }
}

Operation resultOperation(std::span<const std::size_t> counts) {
    return forEachSite([factors = counts[0], hasVariation = counts[1] > 0,
                        hasAge = counts[3] > 0](const RuleBatch& batch, std::size_t i) {
        float probability = 1;
        for (std::size_t link = 0; link < factors; ++link) {
            probability *= saturate(batch.in(link)[i]);
        }
        const std::size_t scale = factors + (hasVariation ? 1 : 0);
        return std::array{probability, hasVariation ? saturate(batch.in(factors)[i]) : -1,
                          std::clamp(batch.in(scale)[i], 0.01F, mostRuleScale),
                          hasAge ? saturate(batch.in(scale + 1)[i]) : -1};
    });
}

} // namespace coppice
