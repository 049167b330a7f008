#include "app/viewport/viewport.h"

#include "app/labels.h"
#include "core/io/png.h"

#include "app/viewport/caption.h"
#include "render/model_view.h"
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QPainter>

namespace coppice {
namespace {

constexpr double smoothFrameMilliseconds = 45;
constexpr int restMilliseconds = 220;
constexpr float degreesPerPixel = 0.3F;

} // namespace

Viewport::Viewport(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Viewport"));
    setMinimumSize(240, 200);
    setHint(tr("Drag: orbit   ·   Right drag: pan   ·   Wheel: zoom   ·   Ctrl+drag: sun"));
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);

    m_refine.setSingleShot(true);
    m_refine.setInterval(restMilliseconds);
    connect(&m_refine, &QTimer::timeout, this, [this] { draw(false); });
}

void Viewport::setPlant(const PlantAsset& plant) {
    const bool hasAged = m_plant.mesh && plant.spec.age != m_plant.spec.age;
    m_plant = plant;
    if (hasAged && m_framed) {
        framePlant();
    }
    invalidate();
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
    if (!m_plant.model && m_plant.lifelong && !m_plant.lifelong->bounds().isEmpty()) {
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
    if (m_framed && (ratio > 1.12F || ratio < 0.6F)) {
        framePlant();
    }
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
    close.camera.distance = std::max(1.2F, 20 * m_plant.spec.leaf.length);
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

void Viewport::setNotice(const QString& notice) {
    m_notice = notice;
    update();
}

void Viewport::invalidate() {
    m_refine.stop();
    m_stale = true;
    // Several changes in one turn of the event loop make one picture.
    QTimer::singleShot(0, this, [this] {
        if (m_stale && !m_drawing) {
            draw(m_deviceIsSlow);
        }
    });
}

void Viewport::draw(bool draft) {
    m_stale = false;
    if (!m_plant.mesh) {
        return;
    }
    View view = m_view;
    const QSize pixels = size() * (draft ? m_draftScale : devicePixelRatioF());
    view.width = pixels.width();
    view.height = pixels.height();
    view.draft = draft;
    m_drawing = true;
    m_thread.post([this, plant = m_plant, view] {
        QMetaObject::invokeMethod(this, [this, frame = renderOnThread(plant, view)] { receive(frame); });
    });
}

Viewport::Frame Viewport::renderOnThread(const PlantAsset& plant, const View& view) {
    if (!m_renderer) {
        Result<std::unique_ptr<Renderer>> created = Renderer::create();
        if (!created) {
            return {{}, messageOf(created.error())};
        }
        m_renderer = std::move(*created);
    }
    QElapsedTimer timer;
    timer.start();
    const Result<Image> image = m_renderer->render(plant, view);
    if (!image) {
        m_renderer.reset(); // The device may be lost; the next picture starts anew.
        return {{}, messageOf(image.error())};
    }
    return {borrowedQImage(*image).convertToFormat(QImage::Format_RGB32),
            {},
            view.draft,
            static_cast<double>(timer.nsecsElapsed()) / 1e6};
}

void Viewport::receive(const Frame& frame) {
    m_drawing = false;
    m_picture = frame.picture;
    m_failure = frame.failure;
    if (frame.draft) {
        // In coarse steps, so that the targets are not made again for each picture.
        const double step = frame.milliseconds > 1.5 * smoothFrameMilliseconds   ? -0.05
                            : frame.milliseconds < 0.8 * smoothFrameMilliseconds ? 0.05
                                                                                 : 0;
        m_draftScale = std::clamp(m_draftScale + step, 0.5, 1.0);
    } else {
        m_deviceIsSlow = frame.milliseconds > smoothFrameMilliseconds;
    }
    update();
    if (m_stale) {
        draw(m_deviceIsSlow);
    } else if (frame.draft) {
        m_refine.start();
    }
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_picture.isNull()) {
        painter.fillRect(rect(), palette().base());
        paintCaption(painter, rect(), m_failure.isEmpty() ? tr("Growing the plant…") : m_failure, Qt::AlignVCenter,
                     Qt::transparent);
    } else {
        painter.drawImage(rect(), m_picture);
        const QString hint = m_view.mode == ViewMode::Overdraw ? tr("Layers of triangles: red 10, yellow 28, white 64")
                                                               : (width() > 560 ? m_hint : QString());
        paintCaption(painter, rect(), hint, Qt::AlignBottom, hintBackground);
    }
    if (!m_notice.isEmpty()) {
        paintCaption(painter, rect(), m_notice, Qt::AlignTop, noticeBackground);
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
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    const Vec2 shift(moved.x(), -moved.y());
    View view = m_view;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        view.sunAzimuth = std::remainder(view.sunAzimuth + shift.x * degreesPerPixel, 360.0F);
        view.sunElevation = std::clamp(view.sunElevation + shift.y * degreesPerPixel, 1.0F, 89.0F);
        setView(view);
        m_dragsSun = true;
        emit sunDragged(view.sunAzimuth, view.sunElevation);
        return;
    }
    if (event->modifiers().testFlag(Qt::ShiftModifier) || !event->buttons().testFlag(Qt::LeftButton)) {
        view.camera.pan(shift / static_cast<float>(height()));
        m_framed = false;
    } else {
        view.camera.orbit(-shift.x * degreesPerPixel, -shift.y * degreesPerPixel);
    }
    setView(view);
}

void Viewport::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_dragsSun, false)) {
        emit sunDropped();
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    m_pointer = event->position();
    framePlant();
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

} // namespace coppice
