#include "nodes/node_painting.h"

#include "nodes/curve_field.h"
#include "nodes/node_style.h"
#include "nodes/words.h"

#include <QFileInfo>
#include <QPainter>

namespace coppice {
namespace {

using Kind = NodeRow::Kind;

constexpr double corner = 5;

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& color, double radius = 3.5) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, radius, radius);
}

/// Returns the width that it took.
double paintText(QPainter& painter, const QRectF& rect, Qt::Alignment side, const QString& text,
                 const QColor& color = nodeColors::text) {
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(text);
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     width <= rect.width() ? text : metrics.elidedText(text, Qt::ElideRight, rect.width()));
    return std::min(width, rect.width());
}

void paintStroke(QPainter& painter, QPointF origin, std::initializer_list<QPointF> points, const QColor& color) {
    painter.setPen(QPen(color, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(points).translated(origin));
}

/// The value has the first claim on the room.
void paintPair(QPainter& painter, const QRectF& rect, const QString& label, const QString& value,
               const QColor& labelColor = nodeColors::text, const QColor& valueColor = nodeColors::text) {
    const double taken = paintText(painter, rect.adjusted(12, 0, 0, 0), Qt::AlignRight, value, valueColor);
    paintText(painter, rect.adjusted(0, 0, -taken - 4, 0), Qt::AlignLeft, label, labelColor);
}

void paintNumber(QPainter& painter, const QRectF& rect, const ParameterInfo& info, const Value& value, int light) {
    fillRounded(painter, rect, nodeColors::field.lighter(light));
    const double number = numberIn(value);
    if (info.hard.max < 1e8 && number > info.slider.min) {
        const double share = std::min((number - info.slider.min) / (info.slider.max - info.slider.min), 1.0);
        fillRounded(painter, {rect.topLeft(), QSizeF(rect.width() * share, rect.height())},
                    nodeColors::fill.lighter(light));
    }
    const QString unit = QString::fromUtf8(info.unit);
    const QString digits = info.type == ParameterType::Integer ? QString::number(std::get<int>(value))
                                                               : shortNumber(std::get<float>(value));
    paintPair(painter, rect.adjusted(7, 0, -7, 0), catalogueText(info.label),
              unit.isEmpty() || unit == "°" ? digits + unit : digits + ' ' + unit);
}

void paintField(QPainter& painter, const QRectF& rect, const ParameterInfo& info, const Value& value, int light) {
    if (info.type == ParameterType::Number || info.type == ParameterType::Integer) {
        paintNumber(painter, rect, info, value, light);
        return;
    }
    if (info.type == ParameterType::Boolean) {
        const QRectF tick(rect.left(), rect.center().y() - 7, 14, 14);
        fillRounded(painter, tick, (std::get<bool>(value) ? nodeColors::fill : nodeColors::field).lighter(light), 3);
        if (std::get<bool>(value)) {
            paintStroke(painter, tick.center(), {{-3.5, 0}, {-1, 3}, {3.5, -3}}, Qt::white);
        }
        paintText(painter, rect.adjusted(21, 0, 0, 0), Qt::AlignLeft, catalogueText(info.label));
        return;
    }
    fillRounded(painter, rect, nodeColors::well.lighter(light));
    paintStroke(painter, {rect.right() - 10, rect.center().y()}, {{-3, -1.5}, {0, 1.5}, {3, -1.5}},
                nodeColors::faintText);
    const QRectF inside = rect.adjusted(7, 0, -19, 0);
    if (info.type == ParameterType::Choice) {
        paintText(painter, inside, Qt::AlignLeft, catalogueText(info.options[std::get<int>(value)].label));
        return;
    }
    const bool isImage = info.type == ParameterType::ImageFile;
    const QString text = QString::fromStdString(std::get<std::string>(value));
    const QString shown = isImage ? QFileInfo(text).fileName() : text;
    paintPair(painter, inside, catalogueText(info.label),
              !text.isEmpty() ? shown
              : isImage       ? tr("None")
                              : tr("Any"),
              nodeColors::faintText);
}

QString readingOf(const GraphMarks& marks, const NodeBox& box, const NodeRow& row) {
    const auto found = marks.readings.find({box.node->id, row.socket->key});
    if (found == marks.readings.end() || !box.canWatch(row)) {
        return {};
    }
    if (row.socket->type == SocketType::Number) {
        return shortNumber(found->second.x);
    }
    QStringList components;
    for (const int axis : {0, 1, 2}) {
        const float number = found->second[axis];
        components << shortNumber(std::abs(number) < 10 ? std::round(number * 100) / 100 : std::round(number));
    }
    return components.join(", ");
}

void paintLabel(QPainter& painter, const GraphMarks& marks, const NodeBox& box, const NodeRow& row) {
    QRectF rest = row.rect.adjusted(2, 0, -2, 0);
    if (const QString reading = readingOf(marks, box, row); !reading.isEmpty()) {
        QRectF chip = row.rect.adjusted(0, 1, 0, -1);
        chip.setWidth(std::min(QFontMetricsF(painter.font()).horizontalAdvance(reading) + 11, chip.width() - 36));
        chip.moveLeft(row.isOutput ? row.rect.left() : row.rect.right() - chip.width());
        row.isOutput ? rest.setLeft(chip.right() + 4) : rest.setRight(chip.left() - 4);
        fillRounded(painter, chip, QColor(18, 52, 64));
        paintText(painter, chip, Qt::AlignHCenter, reading, nodeColors::reading);
    }
    const bool isWatched = marks.watched == SocketName(box.node->id, row.socket->key) && box.canWatch(row);
    paintText(painter, rest, row.isOutput ? Qt::AlignRight : Qt::AlignLeft, catalogueText(row.socket->label),
              isWatched ? nodeColors::selection : nodeColors::text);
}

void paintRow(QPainter& painter, const GraphModel& model, const NodeBox& box, const NodeRow& row, int light) {
    switch (row.kind) {
    case Kind::Label:
        paintLabel(painter, model.marks(), box, row);
        break;
    case Kind::Curve:
        paintCurve(painter, model, box, row);
        break;
    case Kind::RemoveKnot:
        fillRounded(painter, row.rect, nodeColors::field.lighter(light));
        paintStroke(painter, row.rect.center(), {{-3, -3}, {3, 3}, {0, 0}, {3, -3}, {-3, 3}}, nodeColors::text);
        break;
    case Kind::PaintMask:
        fillRounded(painter, row.rect, nodeColors::fill.lighter(light));
        paintText(painter, row.rect, Qt::AlignHCenter, tr("Paint"));
        break;
    default:
        const NodeField field = model.fieldOf(box, row);
        paintField(painter, row.rect, field.info(), field.valueIn(*box.node), light);
    }
}

void paintPin(QPainter& painter, const NodeRow& row) {
    constexpr double radius = 5;
    painter.setPen(QPen(nodeColors::rim, 1.2));
    painter.setBrush(colorOf(row.socket->type));
    if (row.socket->type == SocketType::Vector) { // Its shape tells it apart for those who cannot see its colour.
        painter.drawPolygon(QPolygonF({{-6.5, 0}, {0, -6.5}, {6.5, 0}, {0, 6.5}}).translated(row.pin));
    } else {
        const QPointF half(radius, radius + row.pinReach());
        painter.drawRoundedRect(QRectF(row.pin - half, row.pin + half), radius, radius);
    }
}

void paintEye(QPainter& painter, QPointF at, bool isOpen) {
    if (isOpen) {
        fillRounded(painter, {at - QPointF(11, 9), QSizeF(22, 18)}, nodeColors::selection);
    }
    const QColor color = isOpen ? nodeColors::rim : QColor(255, 255, 255, 150);
    QPainterPath lids(at - QPointF(7, 0));
    lids.quadTo(at - QPointF(0, 8.5), at + QPointF(7, 0));
    lids.quadTo(at + QPointF(0, 8.5), at - QPointF(7, 0));
    painter.strokePath(lids, QPen(color, 1.2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(at, 2.1, 2.1);
}

void paintFlag(QPainter& painter, const NodeBox& box, const QString& text) {
    const QRectF flag(box.rect.topLeft() - QPointF(0, 22),
                      QSizeF(QFontMetricsF(painter.font()).horizontalAdvance(text) + 14, 18));
    fillRounded(painter, flag, nodeColors::fault.darker(135));
    paintText(painter, flag, Qt::AlignHCenter, text, Qt::white);
}

} // namespace

void paintNode(QPainter& painter, const GraphModel& model, const NodeBox& box, const NodeRow* hovered, double zoom) {
    const GraphMarks& marks = model.marks();
    const std::string& id = box.node->id;
    const bool isSelected = model.selection().nodes.contains(id);
    const bool isFlagged = marks.faulty.contains(id) || marks.blamed.contains(id);
    const QColor header = box.node->isMuted ? nodeColors::field : colorOf(box.type->category);
    const QColor rim = isSelected ? nodeColors::selection : isFlagged ? nodeColors::fault : nodeColors::rim;
    if (zoom < leastZoomForText) {
        const double edge = 1 / zoom;
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(box.rect.adjusted(-edge, -edge, edge, edge), rim);
        painter.fillRect(box.rect, nodeColors::body.lighter(115));
        painter.fillRect(box.header(), header);
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }

    fillRounded(painter, box.rect.adjusted(-3, -1, 3, 5), QColor(0, 0, 0, 55), corner + 3);
    const double edge = isSelected || isFlagged ? 1.6 : 1;
    fillRounded(painter, box.rect.adjusted(-edge, -edge, edge, edge), rim, corner + edge);
    fillRounded(painter, box.rect, nodeColors::body, corner);
    fillRounded(painter, box.header(), header, corner);
    painter.drawRect(box.header().adjusted(0, corner * 2, 0, 0));
    paintEye(painter, box.eye().center(), marks.watched && marks.watched->first == id);

    const QString title = QString::fromStdString(titleOf(*box.node));
    paintText(painter, box.header().adjusted(10, 0, -28, 0), Qt::AlignLeft,
              box.node->isMuted ? tr("%1 (muted)").arg(title) : title,
              box.node->isMuted ? nodeColors::faintText : QColor(Qt::white));
    painter.setOpacity(box.node->isMuted ? 0.35 : 1);
    for (const NodeRow& row : box.rows) {
        paintRow(painter, model, box, row, &row == hovered ? 122 : 100);
    }
    painter.setOpacity(1);
    for (const NodeRow& row : box.rows) {
        if (row.socket != nullptr) {
            paintPin(painter, row);
        }
    }
    if (isFlagged) {
        paintFlag(painter, box, marks.faulty.contains(id) ? tr("Gives NaN") : tr("Stops plants here"));
    }
}

} // namespace coppice
