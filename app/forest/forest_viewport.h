#pragma once

#include "app/forest/map_view.h"
#include "app/forest/navigator.h"
#include "app/viewport/rendered_view.h"

#include <QElapsedTimer>
#include <QSet>

namespace coppice {

class DensityOverlay;
class ForestDocument;
class ForestTool;

/// Shows a forest with its roads, areas and things over it. Input goes to the tool first, and else to the camera.
class ForestViewport : public RenderedView {
    Q_OBJECT

public:
    explicit ForestViewport(const ForestDocument& document);

    /// After a null one, the camera goes to the next forest's home view.
    void setForest(std::shared_ptr<const ForestAsset> forest);
    void setTool(ForestTool& tool);
    /// The tool's settings have changed.
    void followPaintedLayer();
    void setSectorsShown(bool areShown);
    void setMode(ViewMode mode);
    /// Laid over the terrain in place of any painted density. Null for none.
    void setOverlay(std::shared_ptr<const Image> overlay);
    /// Paints over everything else.
    void setAnnotation(std::function<void(QPainter&, const MapView&)> paint) { m_annotation = std::move(paint); }
    /// A quiet line at the top, while there is no notice.
    void setRemark(const QString& remark);
    [[nodiscard]] const QString& remark() const { return m_remark; }

    [[nodiscard]] const Navigator& navigator() const { return m_navigator; }
    void navigate(const std::function<void(Navigator&)>& move);
    /// As the picture shows it, which on a slow device lags behind. Nothing while there is no forest.
    [[nodiscard]] std::optional<MapView> mapView() const;

    void passTime(float seconds) override;

signals:
    void eyeMoved(const Vec3& eye);
    /// The ground under the pointer, if there is any.
    void pointed(std::optional<Vec3> point);

protected:
    Job nextPicture(QSize pixels, bool isDraft) override;
    [[nodiscard]] QString waitingText() const override;
    [[nodiscard]] QString hint() const override;
    void paintOverlay(QPainter& painter) override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Tool, Turn, Pan, Sun };

    // forest_viewport_input.cpp has these and the event handlers.
    [[nodiscard]] Drag cameraDrag(const QMouseEvent& event) const;
    [[nodiscard]] bool isTravelKey(const QKeyEvent& event) const;
    void endDrag();
    void travel();

    const ForestDocument& m_document;
    std::shared_ptr<const ForestAsset> m_forest;
    ForestTool* m_tool = nullptr;
    Navigator m_navigator;
    std::optional<MapView> m_shown;
    int m_paintedLayer = ForestItem::none;
    float m_seconds = 0;
    bool m_showsSectors = false;
    ViewMode m_mode = ViewMode::Shaded;
    QString m_remark;
    std::shared_ptr<const Image> m_overlay;
    std::function<void(QPainter&, const MapView&)> m_annotation;

    Drag m_drag = Drag::None;
    std::optional<QPointF> m_pointer; // Nothing while it is outside.
    std::optional<QPointF> m_click;   // Where the left button went down, until the pointer leaves there.
    QSet<int> m_heldKeys;
    bool m_hurries = false;
    QTimer m_travel;
    QElapsedTimer m_sinceStep;
    std::shared_ptr<DensityOverlay> m_density; // Only the thread uses it.
};

} // namespace coppice
