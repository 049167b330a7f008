#pragma once

#include "app/documents/newest_job_thread.h"
#include "render/renderer.h"

#include <QImage>
#include <QTimer>
#include <QWidget>
#include <optional>

namespace coppice {

/// Shows the renderer's pictures, which a thread draws only when something has changed, and moves the camera and
/// the sun. On a slow device it shows small drafts while things move, and refines once they rest.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    void setPlant(const PlantAsset& plant);
    [[nodiscard]] const View& view() const { return m_view; }
    /// Its size and `draft` are ignored.
    void setView(const View& view);

    void framePlant();
    /// Frames the plant again if its size has changed much and the artist has not zoomed or panned.
    void keepPlantInFrame();

    /// Goes up close to the foliage, until `stepBack` returns to where the camera was.
    void lookAtLeaves();
    void stepBack();

    void setHint(const QString& hint) { m_hint = hint; }
    /// A message across the top, until it is set empty.
    void setNotice(const QString& notice);
    [[nodiscard]] const QString& notice() const { return m_notice; }
    /// Why there is no picture, if there is none.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// True once the picture shows the present plant and view at full quality, or has failed to.
    [[nodiscard]] bool isSettled() const { return !m_drawing && !m_stale && !m_refine.isActive(); }
    [[nodiscard]] const QImage& picture() const { return m_picture; }

signals:
    void viewChanged();
    void sunDragged(float azimuth, float elevation);
    void sunDropped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Frame {
        QImage picture;
        QString failure;
        bool draft = false;
        double milliseconds = 0;
    };

    [[nodiscard]] Camera framedCamera() const;
    void invalidate();
    void draw(bool draft);
    Frame renderOnThread(const PlantAsset& plant, const View& view);
    void receive(const Frame& frame);

    PlantAsset m_plant;
    View m_view;
    QImage m_picture;
    std::optional<std::pair<Camera, bool>> m_beforeCloseUp; // With `m_framed`.
    QString m_hint;
    QString m_notice;
    QString m_failure;
    QPointF m_pointer;
    bool m_framed = true;
    bool m_dragsSun = false;
    bool m_drawing = false;
    bool m_stale = false;
    bool m_deviceIsSlow = true;
    double m_draftScale = 0.5;
    QTimer m_refine;
    std::unique_ptr<Renderer> m_renderer; // Only the thread touches it.
    NewestJobThread m_thread;
};

} // namespace coppice
