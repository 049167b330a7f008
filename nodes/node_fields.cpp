#include "nodes/node_fields.h"

#include "core/base/text.h"
#include "core/forest/rules/graph_editing.h"
#include "nodes/node_style.h"

namespace coppice {
namespace {

using Kind = NodeRow::Kind;

/// The next of 1, 2, 5, 10, 20 and so on.
float roundAbove(float number) {
    float decade = 1;
    while (5 * decade < number) {
        decade *= 10;
    }
    return decade * (number <= decade ? 1.0F : number <= 2 * decade ? 2.0F : 5.0F);
}

} // namespace

const ParameterInfo& NodeField::info() const {
    static const ParameterInfo x{
        .label = "X", .help = COPPICE_TR_NOOP("The value at which the chosen point lies."), .hard = {-1e9, 1e9}};
    static const ParameterInfo y{
        .label = "Y", .help = COPPICE_TR_NOOP("What the curve gives at the chosen point."), .hard = x.hard};
    return row.setting != nullptr ? row.setting->info : row.kind == Kind::KnotX ? x : y;
}

Value NodeField::valueIn(const RuleNode& owner) const {
    if (row.setting != nullptr) {
        return valueOf(owner, info().key);
    }
    return knot < owner.curve.size() ? owner.curve[knot].point[row.kind == Kind::KnotX ? 0 : 1] : 0.0F;
}

void NodeField::set(RuleGraph& graph, const Value& value) const {
    RuleNode* const owner = findNode(graph, node);
    if (owner != nullptr && row.setting != nullptr) {
        owner->values.insert_or_assign(info().key, value);
    } else if (owner != nullptr && knot < owner->curve.size()) {
        Vec2 point = owner->curve[knot].point;
        point[row.kind == Kind::KnotX ? 0 : 1] = std::get<float>(value);
        moveKnot(owner->curve, knot, point);
    }
}

QString NodeField::title() const {
    return QCoreApplication::translate("coppice::NodeEditor", "Change %1").arg(catalogueText(info().label));
}

double numberIn(const Value& value) {
    const int* whole = std::get_if<int>(&value);
    return whole != nullptr ? *whole : static_cast<double>(std::get<float>(value));
}

void moveKnot(std::vector<CurveKnot>& knots, std::size_t index, Vec2 to) {
    to.x = index > 0 ? std::max(to.x, knots[index - 1].point.x) : to.x;
    to.x = index + 1 < knots.size() ? std::min(to.x, knots[index + 1].point.x) : to.x;
    CurveKnot& knot = knots[index];
    if (to != knot.point) {
        knot = {to, to + (knot.before - knot.point), to + (knot.after - knot.point)};
    }
}

CurvePlot CurvePlot::around(std::span<const CurveKnot> knots, const QRectF& row) {
    CurvePlot plot{row.adjusted(6, 6, -6, -6)};
    for (const CurveKnot& knot : knots) {
        for (const int axis : {0, 1}) {
            const float at = knot.point[axis];
            plot.high[axis] = std::max(plot.high[axis], roundAbove(at));
            plot.low[axis] = at < 0 ? std::min(plot.low[axis], -roundAbove(-at)) : plot.low[axis];
        }
    }
    return plot;
}

QPointF CurvePlot::placeOf(Vec2 point) const {
    const QPointF share = toPoint((point - low) / (high - low));
    return {rect.left() + share.x() * rect.width(), rect.bottom() - share.y() * rect.height()};
}

Vec2 CurvePlot::pointAt(QPointF place) const {
    const QPointF span = toPoint(high - low);
    const QPointF first = toPoint(low);
    return {roundedTo(first.x() + (place.x() - rect.left()) / rect.width() * span.x(), span.x() / 100),
            roundedTo(first.y() + (rect.bottom() - place.y()) / rect.height() * span.y(), span.y() / 100)};
}

double roundedTo(double number, double grain) {
    const double step = std::pow(10, std::floor(std::log10(grain) + 1e-6));
    return std::round(number / step) * step + 0.0;
}

} // namespace coppice
