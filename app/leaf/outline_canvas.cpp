#include "app/leaf/outline_canvas.h"

#include "app/leaf/outline_model.h"
#include "app/viewport/caption.h"
#include "core/plant/leaf/mask.h"

#include <QMouseEvent>
#include <QPainter>

namespace coppice {
namespace {

/// Turned so that under the winding rule shapes add and holes cut, in the reflection too.
std::vector<Contour> oriented(LeafOutline outline, bool reflect) {
    if (reflect) {
        for (Contour& contour : outline.contours) {
            transform(contour, [&](Vec2 point) { return outline.reflected(point); });
        }
    }
    orientContours(outline);
    return outline.contours;
}

/// Less those that lie on a mirror, which would hide the midrib.
QPainterPath edgesOf(const LeafOutline& outline) {
    QPainterPath edges;
    for (Contour contour : outline.contours) {
        const auto isOnMirror = [&](std::size_t node) {
            return std::abs(outline.toLeafSpace(contour.nodes[node].point).x) < 1e-3F;
        };
        for (std::size_t node = 0; outline.isMirrored && node < contour.nodes.size() && !contour.isOpen; ++node) {
            if (contour.nodes[node].segment == Segment::Line && isOnMirror(node) && isOnMirror(contour.after(node))) {
                std::ranges::rotate(contour.nodes,
                                    contour.nodes.begin() + static_cast<std::ptrdiff_t>(contour.after(node)));
                contour.isOpen = true;
            }
        }
        edges.addPath(toQt(std::vector{contour}));
    }
    return edges;
}

} // namespace

OutlineCanvas::OutlineCanvas(OutlineModel& model) : m_model(model), m_tool(makeNodeTool(model, m_view)) {
    setAccessibleName(tr("Leaf outline"));
    setMinimumSize(260, 220);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&model, &OutlineModel::changed, this, &OutlineCanvas::follow);
    connect(&model, &OutlineModel::switched, this, [this] {
        setTool(Tool::Nodes);
        fit();
    });
    connect(&model, &OutlineModel::refused, this,
            [this](const QString& cause) { setNotice(tr("That change was not kept: %1.").arg(cause)); });
    connect(&model, &OutlineModel::filesChanged, &m_backdrop, &CanvasBackdrop::reload);
    connect(&m_backdrop, &CanvasBackdrop::changed, this, qOverload<>(&QWidget::update));
    connect(&m_backdrop, &CanvasBackdrop::pictureChanged, this, &OutlineCanvas::fit);
}

void OutlineCanvas::setTool(Tool tool) {
    // Queued, because the pen must not be deleted while it speaks.
    const auto backToNodes = [this] {
        QMetaObject::invokeMethod(
            this, [this] { setTool(Tool::Nodes); }, Qt::QueuedConnection);
    };
    m_toolInUse = tool;
    m_tool = tool == Tool::Nodes
                 ? makeNodeTool(m_model, m_view)
                 : makePenTool(m_model, m_view,
                               tool == Tool::NewLeaf ? PenUse::NewLeaf
                                                     : (tool == Tool::AddShape ? PenUse::AddShape : PenUse::CutHole),
                               backToNodes);
    setCursor(tool == Tool::Nodes ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
    emit toolChanged();
}

void OutlineCanvas::setSnapping(bool snaps) {
    m_view.snaps = snaps;
    update();
}

void OutlineCanvas::setNotice(const QString& notice) {
    m_notice = notice;
    update();
}

void OutlineCanvas::follow() {
    if (isVisible()) {
        m_backdrop.setLeaf(m_model.leaf(), m_model.index());
        update();
    }
}

void OutlineCanvas::fit() {
    const LeafOutline& outline = m_model.outline();
    Bounds all = boundsOf(outline.contours);
    all.add(boundsOf(oriented(outline, outline.isMirrored)));
    all.add(Vec3(outline.stalk, 0));
    all.add(Vec3(outline.tip, 0));
    if (const QRectF traced = m_backdrop.pictureRect(); !traced.isEmpty() && !m_model.leaf().wearsPicture) {
        all.add(Bounds{Vec3(0), Vec3(fromQt(traced.bottomRight()), 0)});
    }
    const Vec2 pixels(width(), height());
    const Vec2 scales = (pixels - Vec2(130, 170)) / glm::max(Vec2(all.size()), 1e-6F);
    m_view.scale = std::min(scales.x, scales.y);
    m_view.origin = pixels / 2.0F - Vec2(0, 14) - Vec2(all.centre()) * m_view.scale;
    m_isFitted = true;
    update();
}

void OutlineCanvas::paintGrid(QPainter& painter) const {
    const float step = m_view.gridStep();
    const Vec2 first = glm::ceil(m_view.toDrawing(Vec2(0)) / step) * step;
    const Vec2 start = m_view.toPixel(first);
    const QColor color = palette().base().color().lighter(m_view.snaps ? 185 : 130);
    for (int line = 0; static_cast<float>(line) * step * m_view.scale < static_cast<float>(std::max(width(), height()));
         ++line) {
        const glm::ivec2 at(glm::round(start + static_cast<float>(line) * step * m_view.scale));
        painter.fillRect(at.x, 0, 1, height(), color);
        painter.fillRect(0, at.y, width(), 1, color);
    }
}

void OutlineCanvas::paintOutline(QPainter& painter) const {
    const LeafOutline& outline = m_model.outline();
    const QPainterPath drawn = toQt(oriented(outline, false));
    const QPainterPath reflection = outline.isMirrored ? toQt(oriented(outline, true)) : QPainterPath();
    QPainterPath whole = drawn;
    whole.addPath(reflection);
    const bool isBeingReplaced = m_toolInUse == Tool::NewLeaf;

    painter.save();
    painter.setTransform(m_view.transform());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_backdrop.isSettled());
    painter.setRenderHint(QPainter::Antialiasing, m_backdrop.isSettled());
    painter.setOpacity(m_model.leaf().wearsPicture && !isBeingReplaced ? 0.3 : 0.8);
    m_backdrop.paintPicture(painter);
    painter.setOpacity(isBeingReplaced ? 0.12 : 1);
    m_backdrop.paintBlade(painter, whole);
    painter.restore();

    if (!isBeingReplaced) {
        // Hairlines are many times quicker to draw.
        const qreal thickness = outline.nodeCount() > 300 ? 0 : 1.4;

        painter.strokePath(m_view.transform().map(edgesOf(outline)), QPen(marks::line, thickness));
    }
    if (outline.isMirrored) {
        const Vec2 middle = m_view.toPixel(
            outline.fromLeafSpace(outline.toLeafSpace(m_view.toDrawing(Vec2(width(), height()) / 2.0F)) * Vec2(0, 1)));
        const Vec2 reach = unitOr(outline.tip - outline.stalk, Vec2(0, 1)) * static_cast<float>(width() + height());
        painter.setPen(QPen(QColor(0x7c, 0xc4, 0xff, 130), 1, Qt::DashLine));
        painter.drawLine(toQt(middle - reach), toQt(middle + reach));
    }
}

void OutlineCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    paintGrid(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintOutline(painter);
    m_tool->paint(painter);
    paintCaption(painter, rect(), m_notice.isEmpty() ? m_tool->hint() : m_notice, Qt::AlignBottom,
                 m_notice.isEmpty() ? hintBackground : noticeBackground);
}

void OutlineCanvas::showEvent(QShowEvent* /*event*/) {
    follow();
}

void OutlineCanvas::resizeEvent(QResizeEvent* /*event*/) {
    if (m_isFitted) {
        fit();
    }
}

Pointer OutlineCanvas::pointerOf(const QMouseEvent& event) const {
    return {m_view.toDrawing(fromQt(event.position())), event.modifiers()};
}

void OutlineCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() != event->button()) {
        return; // A second button does not break into the first one's drag.
    }
    m_notice.clear();
    m_pressedAt = m_lastAt = event->position();
    m_isDragging = false;
    m_isPanning = m_spaceIsDown || event->button() != Qt::LeftButton;
    if (m_isPanning) {
        setCursor(Qt::ClosedHandCursor);
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        m_tool->doubleClick(pointerOf(*event));
    } else {
        m_tool->press(pointerOf(*event));
    }
    update();
}

void OutlineCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void OutlineCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_isDragging = m_isDragging || (event->position() - m_pressedAt).manhattanLength() > 3;
    if (event->buttons() == Qt::NoButton) {
        const Qt::CursorShape shape = m_tool->hover(pointerOf(*event));
        setCursor(m_spaceIsDown ? Qt::OpenHandCursor : shape);
    } else if (m_isPanning) {
        m_view.origin += fromQt(event->position() - std::exchange(m_lastAt, event->position()));
        m_isFitted = false;
    } else if (m_isDragging) {
        m_tool->drag(pointerOf(*event));
    }
    update();
}

void OutlineCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    if (!m_isPanning) {
        m_tool->release();
    } else if (event->button() == Qt::RightButton && !m_isDragging && m_toolInUse == Tool::Nodes) {
        emit menuWanted(event->globalPosition().toPoint());
    }
    setCursor(m_tool->hover(pointerOf(*event)));
    update();
}

void OutlineCanvas::wheelEvent(QWheelEvent* event) {
    const Vec2 pixel = fromQt(event->position());
    const Vec2 under = m_view.toDrawing(pixel);
    const float length = glm::distance(m_model.outline().stalk, m_model.outline().tip);
    m_view.scale = std::clamp(m_view.scale * std::pow(1.2F, static_cast<float>(event->angleDelta().y()) / 120),
                              20 / length, 40000 / length);
    m_view.origin = pixel - under * m_view.scale;
    m_isFitted = false;
    update();
}

bool OutlineCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_tool->wants(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    m_spaceIsDown = m_spaceIsDown && event->type() != QEvent::FocusOut;
    return QWidget::event(event);
}

void OutlineCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        m_spaceIsDown = true;
        setCursor(Qt::OpenHandCursor);
    } else if (m_tool->wants(*event)) {
        m_tool->key(*event);
        update();
    } else {
        event->ignore();
    }
}

void OutlineCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    m_spaceIsDown = m_spaceIsDown && event->key() != Qt::Key_Space;
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        m_model.finish();
    }
}

} // namespace coppice
