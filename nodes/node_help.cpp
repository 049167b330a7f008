#include "nodes/node_help.h"

#include "nodes/node_style.h"
#include "nodes/words.h"

namespace coppice {
namespace {

using Kind = NodeRow::Kind;
using Part = GraphHit::Part;

QString tip(const QString& heading, const QString& text) {
    return QString("<b>%1</b><br>%2").arg(heading.toHtmlEscaped(), text.toHtmlEscaped());
}

QString helpForField(const GraphModel& model, const GraphHit& hit) {
    switch (hit.row->kind) {
    case Kind::Curve:
        return tip(catalogueText(hit.box->type->label),
                   tr("Click to add a point, and drag to move one. Type its X and Y below to go beyond the edges. On a "
                      "Bezier curve, Ctrl+drag draws out a point's handles, and Shift moves one handle alone."));
    case Kind::RemoveKnot:
        return tr("Remove the chosen point");
    case Kind::PaintMask:
        return tr("Paint this mask on the terrain");
    default:
        const NodeField field = model.fieldOf(*hit.box, *hit.row);
        const QString how = isOnNumber(model, hit) ? ' ' + tr("Drag to change it, or click to type.") : QString();
        return tip(catalogueText(field.info().label), catalogueText(field.info().help) + how);
    }
}

} // namespace

QString helpFor(const GraphModel& model, const GraphHit& hit) {
    switch (hit.part) {
    case Part::Field:
        return helpForField(model, hit);
    case Part::Eye:
        return tr("Lay this node over the terrain as a heat map (Ctrl+Shift+click for each output in turn)");
    case Part::Pin:
        return tip(catalogueText(hit.row->socket->label), hit.row->socket->type == SocketType::Vector ? tr("A vector.")
                                                          : hit.row->socket->takesMany ? tr("Any number of numbers.")
                                                                                       : tr("A number."));
    case Part::Body:
        return tip(catalogueText(hit.box->type->label),
                   model.marks().faulty.contains(hit.box->node->id)
                       ? tr("In some places this gives NaN, as the logarithm of a negative number does. No plant grows "
                            "there.")
                       : catalogueText(hit.box->type->help));
    default:
        return {};
    }
}

bool isOnNumber(const GraphModel& model, const GraphHit& hit) {
    if (hit.part != Part::Field) {
        return false;
    }
    const Kind kind = hit.row->kind;
    const ParameterType type = model.fieldOf(*hit.box, *hit.row).info().type;
    return (kind == Kind::Setting || kind == Kind::KnotX || kind == Kind::KnotY) &&
           (type == ParameterType::Number || type == ParameterType::Integer);
}

Qt::CursorShape cursorFor(const GraphModel& model, const GraphHit& hit) {
    switch (hit.part) {
    case Part::Pin:
        return Qt::CrossCursor;
    case Part::Eye:
        return Qt::PointingHandCursor;
    case Part::FrameCorner:
        return Qt::SizeFDiagCursor;
    default:
        return isOnNumber(model, hit) ? Qt::SizeHorCursor : Qt::ArrowCursor;
    }
}

} // namespace coppice
