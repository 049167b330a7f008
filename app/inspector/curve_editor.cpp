#include "app/inspector/curve_editor.h"

#include "app/labels.h"
#include "core/base/limits.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace coppice {
namespace {

constexpr float grain = 0.01F; // Points snap to it, which keeps files readable.
constexpr qreal grabRadius = 9;

Vec2 snapped(Vec2 point) {
    return glm::round(point * 100.0F) / 100.0F;
}

} // namespace

CurveEditor::CurveEditor(const ParameterInfo& info)
    : m_usualTop(static_cast<float>(info.slider.max)), m_top(m_usualTop) {
    setAccessibleName(translated(info.label));
    setFixedHeight(5 * fontMetrics().height());
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
    setStatusTip(tr("Click to add a point, drag to move it, right-click to remove it"));
}

void CurveEditor::showValue(const Value& value) {
    if (m_dragging) {
        return;
    }
    const auto& curve = std::get<Curve>(value);
    m_points = curve.points();
    m_top = std::max(m_usualTop, curve.peak());
    if (m_selected >= m_points.size()) {
        m_selected.reset();
    }
    update();
}

QRectF CurveEditor::plot() const {
    return QRectF(rect()).adjusted(6, 6, -6, -6);
}

QPointF CurveEditor::toWidget(Vec2 point) const {
    return plot().bottomLeft() + QPointF(static_cast<qreal>(point.x) * plot().width(),
                                         -static_cast<qreal>(point.y / m_top) * plot().height());
}

Vec2 CurveEditor::fromWidget(QPointF position) const {
    const QPointF offset = position - plot().bottomLeft();
    return snapped(glm::clamp(Vec2(offset.x() / plot().width(), -offset.y() / plot().height()), 0.0F, 1.0F) *
                   Vec2(1, m_top));
}

std::optional<std::size_t> CurveEditor::pointAt(QPointF position) const {
    const auto distance = [&](Vec2 point) { return QLineF(toWidget(point), position).length(); };
    const auto nearest = std::ranges::min_element(m_points, {}, distance);
    return distance(*nearest) <= grabRadius ? std::optional<std::size_t>(nearest - m_points.begin()) : std::nullopt;
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 1) : QPen(Qt::NoPen));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(palette().button().color());
    painter.drawLine(toWidget({0, 1}), toWidget({1, 1}));
    painter.drawLine(toWidget({0.5F, 0}), toWidget({0.5F, m_top}));

    const Curve curve(m_points);
    QPolygonF line;
    for (int step = 0; step <= 100; ++step) {
        const float x = static_cast<float>(step) * grain;
        line << toWidget({x, curve(x)});
    }
    QColor ink = palette().link().color();
    painter.setPen(QPen(ink, 1.6));
    painter.drawPolyline(line);
    ink.setAlpha(36);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(line << toWidget({1, 0}) << toWidget({0, 0}));
    for (std::size_t i = 0; i < m_points.size(); ++i) {
        painter.setBrush(i == m_selected && hasFocus() ? palette().text() : palette().link());
        painter.drawEllipse(toWidget(m_points[i]), 3.5, 3.5);
    }
    if (m_selected && hasFocus()) {
        const auto number = [&](float value) { return locale().toString(static_cast<double>(value), 'f', 2); };
        painter.setPen(palette().placeholderText().color());
        painter.drawText(plot(), Qt::AlignBottom | Qt::AlignHCenter,
                         number(m_points[*m_selected].x) + "   " + number(m_points[*m_selected].y));
    }
}

void CurveEditor::moveSelected(Vec2 to) {
    if (!m_selected) {
        return;
    }
    const std::size_t i = *m_selected;
    const float left = i == 0 ? 0 : m_points[i - 1].x + grain;
    const float right = i + 1 == m_points.size() ? 1 : m_points[i + 1].x - grain;
    const float x = left <= right ? snapped({std::clamp(to.x, left, right), 0}).x : m_points[i].x;
    m_points[i] = {x, std::clamp(to.y, 0.0F, m_top)};
    emit edited(Curve(m_points));
    update();
}

void CurveEditor::removeSelected() {
    if (m_selected && m_points.size() > 2) {
        m_points.erase(m_points.begin() + static_cast<std::ptrdiff_t>(*m_selected));
        m_selected.reset();
        commit(Curve(m_points));
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    m_selected = pointAt(event->position());
    update();
    if (event->button() == Qt::RightButton) {
        removeSelected();
        return;
    }
    m_dragging = true;
    const Vec2 point = fromWidget(event->position());
    if (m_selected || m_points.size() >= limits::curvePoints) {
        return;
    }
    auto after = std::ranges::find_if(m_points, [&](Vec2 other) { return other.x >= point.x; });
    if (after == m_points.end() || after->x != point.x) {
        after = m_points.insert(after, point);
    }
    m_selected = after - m_points.begin();
    moveSelected(point);
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragging) {
        moveSelected(fromWidget(event->position()));
    }
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_dragging = false;
    emit finished();
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeSelected();
    } else if (key == Qt::Key_Space) {
        m_selected = m_selected ? (*m_selected + 1) % m_points.size() : 0;
        update();
    } else if (m_selected && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        constexpr std::array<Vec2, 4> steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
        moveSelected(snapped(m_points[*m_selected] + steps[key - Qt::Key_Left] * (2 * grain)));
        emit finished();
    } else {
        ValueEditor::keyPressEvent(event);
    }
}

} // namespace coppice
