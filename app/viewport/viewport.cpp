#include "app/viewport/viewport.h"

#include "app/viewport/shared_renderer.h"
#include "render/model_view.h"

#include "app/viewport/reference_picture.h"
#include "core/build/isolation.h"
#include "core/formats/images/image_files.h"
#include "core/formats/panorama.h"
#include "core/plant/edit/hand_editing.h"
#include <QMouseEvent>

namespace coppice {

Viewport::Viewport(QWidget* parent) : RenderedView(0.5, parent) {
    setAccessibleName(tr("Viewport"));
    setHint(tr("Drag: orbit   ·   Right drag: pan   ·   Wheel: zoom   ·   Ctrl+drag: sun"));
}

void Viewport::setPlant(const PlantAsset& plant) {
    const bool hasAged = m_plant.mesh && plant.spec.age != m_plant.spec.age;
    if (const float usual = usualPitch(plant);
        m_view.camera.pitch == usualPitch(m_plant)) { // The artist has not tilted it.
        m_view.camera.pitch = usual;
    }
    m_whole = plant;
    m_plant = plant.mesh ? isolated(plant, m_isolated) : plant;
    if (const std::string& path = plant.spec.reference.image;
        std::exchange(m_referenceStamp, path + fileStamp(path)) != path + fileStamp(path)) {
        std::vector<std::string> faults;
        m_reference = loadImageOrWarn(path, faults);
        m_referenceFault = faults.empty() ? QString() : QString::fromStdString(faults.front());
    }
    if (const std::string& path = plant.spec.sky.image; std::exchange(m_skyStamp, fileStamp(path)) != fileStamp(path)) {
        const auto panorama = loadPanorama(QString::fromStdString(path));
        m_skyFault = panorama ? QString() : QString::fromStdString(panorama.error().message);
    }
    if (hasAged && m_framed) {
        framePlant();
    }
    invalidate();
}

void Viewport::isolate(const std::string& part) {
    if (std::exchange(m_isolated, part) != part) {
        setPlant(PlantAsset(m_whole));
    }
}

void Viewport::setOverlay(ViewportOverlay* overlay) {
    m_overlay = overlay;
    m_overlayDrags = false;
    setMouseTracking(overlay != nullptr);
    unsetCursor();
    update();
}

void Viewport::setView(const View& view) {
    if (view != m_view) {
        m_view = view;
        invalidate();
        emit viewChanged();
    }
}

Camera Viewport::framedCamera() const {
    Camera camera = m_view.camera;
    Bounds bounds = m_plant.mesh ? shownBounds(m_plant, m_view) : Bounds();
    if (m_plant.lifelong && !m_plant.model->isBaked() && !m_plant.lifelong->bounds().isEmpty()) {
        // Draws back smoothly, and more slowly than the plant grows, so that it is seen to grow.
        const float share = std::min(lerp(0.22F, 1.35F, m_plant.spec.age), 1.0F);
        bounds = {m_plant.lifelong->bounds().low * share, m_plant.lifelong->bounds().high * share};
    }
    camera.frame(bounds, static_cast<float>(width()) / static_cast<float>(height()));
    return camera;
}

void Viewport::framePlant() {
    View framed = m_view;
    framed.camera = framedCamera();
    m_framed = true;
    setView(framed);
}

void Viewport::keepPlantInFrame() {
    const float ratio = framedCamera().distance / m_view.camera.distance;
    if (m_framed && !m_overlayDrags && (ratio > 1.12F || ratio < 0.6F)) {
        framePlant();
    }
}

void Viewport::closeIn(const Bounds& bounds) {
    View view = m_view;
    view.camera.closeIn(bounds, static_cast<float>(width()) / static_cast<float>(height()));
    m_framed = false;
    setView(view);
}

void Viewport::lookFrom(float yaw, float pitch) {
    View view = m_view;
    m_isOnAxis = m_isOnAxis || !view.camera.isOrthographic;
    std::tie(view.camera.yaw, view.camera.pitch, view.camera.isOrthographic) = std::tuple(yaw, pitch, true);
    setView(view);
}

void Viewport::orbit(Camera& camera, Vec2 degrees) {
    camera.orbit(degrees.x, degrees.y);
    camera.isOrthographic = camera.isOrthographic && !std::exchange(m_isOnAxis, false);
}

CameraSpec Viewport::savedCamera() const {
    const auto [camera, isFramed] = m_beforeCloseUp.value_or(std::pair(m_view.camera, m_framed));
    if (isFramed && camera.yaw == 0 && camera.pitch == usualPitch(m_plant) && !camera.isOrthographic) {
        return {};
    }
    const Vec3 target = tidied(glm::clamp(camera.target, -1e5F, 1e5F));
    return {tidied(camera.distance), target.x, target.y, target.z, tidied(camera.yaw), tidied(camera.pitch),
            camera.isOrthographic};
}

void Viewport::restoreCamera(const CameraSpec& camera) {
    View view = m_view;
    view.camera = cameraOf(camera);
    m_framed = false;
    setView(view);
}

void Viewport::lookAtLeaves() {
    if (!m_plant.mesh || m_plant.mesh->foliage.vertices.empty()) {
        return;
    }
    const Bounds& crown = m_plant.mesh->foliage.bounds;
    View close = m_view;
    close.weather = false; // In winter there would be no leaves to see.
                           // From the sunny side, at the leaves that stand out farthest there.
    close.camera.yaw = m_view.sunAzimuth - 25;
    close.camera.pitch = 18;
    const Vec3 outside = crown.centre() + directionAt(close.camera.yaw, 8) * glm::length(crown.size());
    close.camera.target = std::ranges::min(m_plant.mesh->foliage.vertices, {}, [&](const Vertex& vertex) {
                              return glm::distance(vertex.anchor, outside);
                          }).anchor;
    close.camera.distance = std::max(1.2F, 20 * m_plant.spec.foliages[m_plant.leadingFoliage].leaf.length);
    m_beforeCloseUp = m_beforeCloseUp.value_or(std::pair{m_view.camera, m_framed});
    m_framed = false;
    setView(close);
}

void Viewport::stepBack() {
    if (const auto before = std::exchange(m_beforeCloseUp, std::nullopt)) {
        View view = m_view;
        std::tie(view.camera, m_framed) = *before;
        view.weather = true;
        setView(view);
    }
}

void Viewport::passTime(float seconds) {
    if (m_view.weather) {
        View view = m_view;
        view.seconds = std::fmod(view.seconds + seconds, longestWind);
        setView(view);
    }
}

void Viewport::setYearPasses(bool passes) {
    View view = m_view;
    view.yearPasses = passes;
    setView(view);
}

void Viewport::showSun(float azimuth, float elevation) {
    View view = m_view;
    view.sunAzimuth = azimuth;
    view.sunElevation = elevation;
    setView(view);
}

RenderedView::Job Viewport::nextPicture(QSize pixels, bool isDraft) {
    if (!m_plant.mesh) {
        return {};
    }
    View view = m_view;
    view.width = pixels.width();
    view.height = pixels.height();
    view.draft = isDraft;
    view.backdrop = m_reference.isNull() || !m_view.weather; // The close-up of leaves has no use for it.
    return {[renderer = renderer(), plant = m_plant, view, reference = m_reference](const CancelToken& /*cancel*/) {
        Result<Image> picture = renderer->render(plant, view);
        if (picture && !view.backdrop) {
            showBehind(*picture, reference, plant.spec.reference, view.camera);
        }
        return picture;
    }};
}

QString Viewport::waitingText() const {
    return tr("Growing the plant…");
}

QString Viewport::hint() const {
    if (const QString own = m_overlay == nullptr ? QString() : m_overlay->hint(); !own.isEmpty()) {
        return own;
    }
    if (!m_referenceFault.isEmpty() || !m_skyFault.isEmpty()) {
        return m_skyFault.isEmpty() ? m_referenceFault : m_skyFault;
    }
    if (!m_isolated.empty()) {
        return tr("Only %1 is shown   ·   I: show all").arg(QString::fromStdString(m_isolated));
    }
    return m_view.mode == ViewMode::Overdraw ? tr("Layers of triangles: red 10, yellow 28, white 64")
                                             : RenderedView::hint();
}

void Viewport::paintOverlay(QPainter& painter) {
    if (m_overlay != nullptr && !picture().isNull()) {
        m_overlay->paint(painter);
    }
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    if (m_framed) {
        framePlant();
    }
    invalidate();
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_overlayDrags = m_overlayDrags || (m_overlay != nullptr && m_overlay->press(*event));
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    if (m_overlayDrags || event->buttons() == Qt::NoButton) {
        if (m_overlay != nullptr) {
            m_overlay->move(*event);
        }
        return;
    }
    const Vec2 shift(moved.x(), -moved.y());
    View view = m_view;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        dragSun(view.sunAzimuth, view.sunElevation, moved);
        return;
    }
    if (event->modifiers().testFlag(Qt::ShiftModifier) || !event->buttons().testFlag(Qt::LeftButton)) {
        view.camera.pan(shift / static_cast<float>(height()));
        m_framed = false;
    } else {
        orbit(view.camera, -shift * degreesPerPixel);
    }
    setView(view);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    dropSun();
    if (m_overlay != nullptr && event->button() == Qt::LeftButton) {
        m_overlayDrags = false;
        m_overlay->release(*event);
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (!m_overlayDrags) {
        framePlant();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    View view = m_view;
    const float factor = std::pow(0.86F, static_cast<float>(event->angleDelta().y()) / 120);
    // Zooms toward the pointer: what is under it stays there.
    const QPointF offCentre = event->position() - QRectF(rect()).center();
    view.camera.pan(Vec2(offCentre.x(), -offCentre.y()) / static_cast<float>(height()) * (factor - 1));
    view.camera.zoom(factor);
    m_framed = false;
    setView(view);
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    const auto axis = [key = event->key()](int more, int less) {
        return key == more ? 1.0F : (key == less ? -1.0F : 0.0F);
    };
    const Vec2 step(axis(Qt::Key_Right, Qt::Key_Left), axis(Qt::Key_Up, Qt::Key_Down));
    const float zoom = axis(Qt::Key_PageUp, Qt::Key_PageDown);
    if (step == Vec2(0) && zoom == 0) {
        event->ignore();
        return;
    }
    View view = m_view;
    const bool pans = event->modifiers().testFlag(Qt::ShiftModifier);
    if (pans) {
        view.camera.pan(step * -0.05F);
    } else if (step != Vec2(0)) {
        orbit(view.camera, step * Vec2(10, 5));
    }
    view.camera.zoom(std::pow(0.86F, zoom));
    m_framed = m_framed && !pans && zoom == 0;
    setView(view);
}

} // namespace coppice
