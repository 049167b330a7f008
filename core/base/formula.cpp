#include "core/base/formula.h"

#include "core/base/text.h"

#include <muParser.h>

namespace coppice {

Result<std::vector<float>> evaluateFormula(const std::string& formula, std::span<const Vec2> points) {
    std::vector<float> values(points.size());
    if (trimmed(formula).empty()) {
        return values;
    }
    const auto refusal = [&](const std::string& cause) {
        return Error::badInput(fill(translate("coppice", "%1 is not a formula (%2); write one in x and y with decimal "
                                                         "points, such as 0.1 * sin(6 * y)"),
                                    {inQuotes(formula), cause}));
    };
    try {
        glm::dvec2 point(0);
        mu::Parser parser;
        parser.DefineVar("x", &point.x);
        parser.DefineVar("y", &point.y);
        parser.DefineConst("pi", std::numbers::pi);
        parser.DefineFun("pow", static_cast<double (*)(double, double)>(std::pow));
        parser.SetExpr(formula);
        parser.Eval();
        if (parser.GetNumResults() != 1) {
            return refusal(translate("coppice", "a comma splits it in two"));
        }
        std::ranges::transform(points, values.begin(), [&](Vec2 at) {
            point = at;
            const double value = parser.Eval();
            return std::isfinite(value) ? static_cast<float>(std::clamp(value, -10.0, 10.0)) : 0;
        });
    } catch (const mu::Parser::exception_type& problem) {
        return refusal(problem.GetMsg());
    }
    return values;
}

} // namespace coppice
