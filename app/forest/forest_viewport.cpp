#include "app/forest/forest_viewport.h"

#include "app/forest/density_overlay.h"
#include "app/forest/forest_document.h"
#include "app/forest/overlays.h"
#include "app/forest/tools/forest_tool.h"
#include "app/viewport/caption.h"
#include "app/viewport/shared_renderer.h"

#include <QPainter>

namespace coppice {

using Mode = Navigator::Mode;

ForestViewport::ForestViewport(const ForestDocument& document)
    : RenderedView(1.0 / 3, nullptr), m_document(document), m_density(std::make_shared<DensityOverlay>()) {
    setObjectName("forestView");
    setAccessibleName(tr("Forest viewport"));
    setMouseTracking(true);
    m_travel.setInterval(16);
    connect(&m_travel, &QTimer::timeout, this, &ForestViewport::travel);
    connect(&document, &Document::changed, this, &ForestViewport::followPaintedLayer);
    connect(&document, &ForestDocument::selected, this, &ForestViewport::followPaintedLayer);
}

void ForestViewport::setForest(std::shared_ptr<const ForestAsset> forest) {
    const bool isNew = !std::exchange(m_forest, std::move(forest));
    m_navigator.setTerrain(m_forest ? m_forest->terrain : nullptr);
    if (!m_forest) {
        endDrag();
        m_shown.reset();
        dropPicture();
    } else if (isNew) {
        m_navigator.goHome(m_forest->spec.view);
        emit eyeMoved(m_navigator.camera().eye);
    }
    invalidate();
}

void ForestViewport::setTool(ForestTool& tool) {
    endDrag();
    if (m_tool != nullptr) {
        m_tool->leave();
    }
    m_tool = &tool;
    setCursor(tool.cursor());
    followPaintedLayer();
}

void ForestViewport::followPaintedLayer() {
    const int layer = m_tool->paintedLayer();
    std::exchange(m_paintedLayer, layer) == layer ? update() : invalidate();
}

void ForestViewport::setSectorsShown(bool areShown) {
    m_showsSectors = areShown;
    update();
}

void ForestViewport::setOverlay(std::shared_ptr<const Image> overlay) {
    if (overlay && m_overlay ? *overlay != *m_overlay : overlay != m_overlay) {
        m_overlay = std::move(overlay);
        invalidate();
    }
}

void ForestViewport::setRemark(const QString& remark) {
    m_remark = remark;
    update();
}

void ForestViewport::navigate(const std::function<void(Navigator&)>& move) {
    const ForestCamera before = m_navigator.camera();
    move(m_navigator);
    m_navigator.camera() == before ? update() : invalidate();
    emit eyeMoved(m_navigator.camera().eye);
}

std::optional<MapView> ForestViewport::mapView() const {
    if (!m_forest) {
        return std::nullopt;
    }
    return m_shown ? MapView{m_shown->forest, m_shown->camera, size()}
                   : MapView{m_forest, m_navigator.camera(), size()};
}

void ForestViewport::passTime(float seconds) {
    m_seconds = std::fmod(m_seconds + seconds, longestWind);
    invalidate();
}

void ForestViewport::setMode(ViewMode mode) {
    m_mode = mode;
    invalidate();
}

RenderedView::Job ForestViewport::nextPicture(QSize pixels, bool isDraft) {
    if (!m_forest) {
        return {};
    }
    const ForestView view{pixels.width(), pixels.height(), m_navigator.camera(), m_seconds, isDraft, m_overlay,
                          nullptr,        m_mode};
    return {[renderer = renderer(), density = m_density, layer = m_paintedLayer, forest = m_forest,
             view](const CancelToken& cancel) {
                ForestView washed = view;
                washed.overlay = view.overlay ? view.overlay : density->of(*forest, layer, cancel);
                return renderer->render(*forest, washed, cancel);
            },
            [this, shown = MapView{m_forest, view.camera, size()}] { m_shown = shown; }};
}

QString ForestViewport::waitingText() const {
    return m_forest || notice().isEmpty() ? tr("Growing the forest…") : QString();
}

QString ForestViewport::hint() const {
    if (width() < 520) {
        return {};
    }
    const QString turn = m_tool->leavesDragsToCamera() ? tr("Drag") : tr("Alt+drag");
    const QString camera = m_navigator.mode() == Mode::Orbit
                               ? tr("%1: orbit   ·   Right drag: pan   ·   Wheel: zoom   ·   Ctrl+drag: sun").arg(turn)
                           : m_navigator.mode() == Mode::Fly
                               ? tr("WASD: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Right drag: look")
                               : tr("WASD: walk   ·   Shift: run   ·   Right drag: look");
    return m_tool->hint() + '\n' + camera;
}

void ForestViewport::paintOverlay(QPainter& painter) {
    if (notice().isEmpty()) {
        paintCaption(painter, rect(), m_remark, Qt::AlignTop, hintBackground);
    }
    const std::optional<MapView> view = mapView();
    if (!view || (picture().isNull() && failure().isEmpty())) {
        return;
    }
    if (isLate()) {
        paintCaption(painter, QRect(width() - 150, 0, 150, height()), tr("Drawing…"), Qt::AlignTop, hintBackground);
    }
    if (m_showsSectors) {
        paintSectors(painter, *view);
    }
    // Lines through every trunk would spoil a look at the forest, so they show while they may be needed.
    const bool showsAll = m_pointer && m_tool->needsLandmarks() && m_navigator.mode() != Mode::Walk;
    paintItems(painter, *view, m_document.forest(), m_document.selection(), showsAll);
    m_tool->paint(painter, *view, m_drag == Drag::None || m_drag == Drag::Tool ? m_pointer : std::nullopt);
    if (m_annotation) {
        m_annotation(painter, *view);
    }
}

} // namespace coppice
