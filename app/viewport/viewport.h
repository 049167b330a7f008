#pragma once

#include "app/viewport/rendered_view.h"
#include "render/renderer.h"

#include <optional>

namespace coppice {

/// Has the first say on the pointer, and draws over the picture.
class ViewportOverlay {
public:
    virtual ~ViewportOverlay() = default;

    /// True if it takes the drag that begins, which otherwise moves the camera.
    virtual bool press(const QMouseEvent& event) = 0;
    /// During a drag that it has taken, and while no button is down.
    virtual void move(const QMouseEvent& event) = 0;
    virtual void release(const QMouseEvent& event) = 0;
    virtual void paint(QPainter& painter) = 0;
    /// Empty to leave the viewport's own.
    [[nodiscard]] virtual QString hint() const = 0;
};

/// Shows one plant, and moves the camera and the sun about it.
class Viewport : public RenderedView {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    void setPlant(const PlantAsset& plant);
    [[nodiscard]] const PlantAsset& plant() const { return m_plant; }
    /// Shows that part alone. Empty for all.
    void isolate(const std::string& part);
    [[nodiscard]] const std::string& isolatedPart() const { return m_isolated; }
    /// Null for none.
    void setOverlay(ViewportOverlay* overlay);
    [[nodiscard]] const View& view() const { return m_view; }
    /// Its size and `draft` are ignored.
    void setView(const View& view);

    void framePlant();
    /// Frames the plant again if its size has changed much and the artist has not zoomed or panned.
    void keepPlantInFrame();
    void closeIn(const Bounds& bounds);
    /// Without perspective, until the artist orbits.
    void lookFrom(float yaw, float pitch);
    /// For the plant's file. It is none while the view is as it first was.
    [[nodiscard]] CameraSpec savedCamera() const;
    void restoreCamera(const CameraSpec& camera);
    /// As if the artist had zoomed or panned.
    void holdCamera() { m_framed = false; }

    /// Goes up close to the foliage, until `stepBack` returns to where the camera was.
    void lookAtLeaves();
    void stepBack();

    void passTime(float seconds) override;
    void setYearPasses(bool passes) override;
    void showSun(float azimuth, float elevation) override;

signals:
    void viewChanged();

protected:
    Job nextPicture(QSize pixels, bool isDraft) override;
    [[nodiscard]] QString waitingText() const override;
    [[nodiscard]] QString hint() const override;
    void paintOverlay(QPainter& painter) override;

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Camera framedCamera() const;

    void orbit(Camera& camera, Vec2 degrees);

    PlantAsset m_whole;
    PlantAsset m_plant;
    std::string m_isolated;
    QImage m_reference;
    std::string m_referenceStamp;
    QString m_referenceFault;
    std::string m_skyStamp;
    QString m_skyFault;
    View m_view;
    std::optional<std::pair<Camera, bool>> m_beforeCloseUp; // With `m_framed`.
    QPointF m_pointer;
    ViewportOverlay* m_overlay = nullptr;
    bool m_overlayDrags = false;
    bool m_framed = true;
    bool m_isOnAxis = false; // It became orthographic by `lookFrom`.
};

} // namespace coppice
