#pragma once

#include "app/preview/repack.h"

#include <QCoreApplication>
#include <QImage>
#include <QMultiMap>
#include <Qt3DExtras/Qt3DWindow>

#include <functional>

namespace Qt3DRender {
class QRenderCapture;
}

namespace coppice::preview {

class PreviewWindow : public Qt3DExtras::Qt3DWindow {
    Q_DECLARE_TR_FUNCTIONS(PreviewWindow)

public:
    explicit PreviewWindow(QString fileName);

    /// Calls `done` from the event loop, with whether Qt3D read the file.
    void load(const Repacked& file, const std::function<void(bool)>& done);
    /// Calls `done` with the picture once it has stopped changing.
    void capture(const std::function<void(const QImage&)>& done, const QImage& previous = {}, int repeats = 0);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void adopt(Qt3DCore::QEntity& scene, const std::vector<Surface>& surfaces);
    void showLod(int lod);
    void placeCamera();

    QString m_fileName;
    Qt3DCore::QEntity* m_root;
    Qt3DRender::QRenderCapture* m_capture;
    QMultiMap<int, Qt3DCore::QEntity*> m_lods;
    QVector3D m_centre;
    float m_radius = 1;
    float m_distance = 2.8F; ///< In radii.
    float m_yaw = 0;         ///< Degrees.
    float m_pitch = 4;
    QPointF m_pointer;
};

} // namespace coppice::preview
