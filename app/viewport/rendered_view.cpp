#include "app/viewport/rendered_view.h"

#include "app/labels.h"
#include "app/viewport/caption.h"
#include "app/viewport/shared_renderer.h"
#include "core/formats/images/png.h"

#include <QElapsedTimer>
#include <QPainter>

namespace coppice {
namespace {

constexpr double smoothFrameMilliseconds = 45;
constexpr int restMilliseconds = 220;
constexpr int patienceMilliseconds = 900;

} // namespace

RenderedView::RenderedView(double smallestDraft, QWidget* parent)
    : QWidget(parent), m_renderer(std::make_shared<SharedRenderer>()), m_smallestDraft(smallestDraft) {
    setMinimumSize(240, 200);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);

    m_refine.setSingleShot(true);
    m_refine.setInterval(restMilliseconds);
    connect(&m_refine, &QTimer::timeout, this, [this] { draw(false); });
    m_patience.setSingleShot(true);
    m_patience.setInterval(patienceMilliseconds);
    connect(&m_patience, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

RenderedView::~RenderedView() {
    m_cancel.cancel();
}

void RenderedView::setNotice(const QString& notice) {
    m_notice = notice;
    update();
}

void RenderedView::expectChanges(bool expects) {
    m_expectsChanges = expects;
    if (expects) {
        m_refine.stop();
        if (m_refining) {
            m_cancel.cancel();
        }
    } else if (m_showsDraft && isSettled()) {
        m_refine.start();
    }
}

void RenderedView::invalidate() {
    m_refine.stop();
    m_stale = true;
    if (m_refining) {
        m_cancel.cancel();
    }
    // Several changes in one turn of the event loop make one picture.
    QTimer::singleShot(0, this, [this] {
        if (m_stale && !m_drawing) {
            draw(m_deviceIsSlow);
        }
    });
}

void RenderedView::dropPicture() {
    m_picture = {};
    m_showsDraft = false;
    m_dropsFrame = m_drawing;
    m_cancel.cancel();
    invalidate();
    update();
}

void RenderedView::hideEvent(QHideEvent* /*event*/) {
    if (!isSettled()) { // The view that is shown next would have to wait for this one's picture.
        m_cancel.cancel();
        invalidate();
    }
}

void RenderedView::draw(bool isDraft) {
    m_stale = !isVisible(); // It catches up when it is next painted.
    if (m_stale) {
        return;
    }
    Job job = nextPicture(size() * (isDraft ? m_draftScale : devicePixelRatioF()), isDraft);
    if (!job.render) {
        return;
    }
    m_drawing = true;
    m_patience.start();
    m_refining = !isDraft && m_deviceIsSlow;
    m_whenShown = std::move(job.whenShown);
    m_cancel = {};
    m_thread.post([this, isDraft, render = std::move(job.render), cancel = m_cancel] {
        QElapsedTimer timer;
        timer.start();
        const Result<Image> image = render(cancel);
        const Frame frame{image ? Result<QImage>(borrowedQImage(*image).convertToFormat(QImage::Format_RGB32))
                                : image.error(),
                          isDraft, static_cast<double>(timer.nsecsElapsed()) / 1e6};
        QMetaObject::invokeMethod(this, [this, frame] { receive(frame); });
    });
}

void RenderedView::receive(const Frame& frame) {
    if (isLate()) {
        update();
    }
    m_patience.stop();
    m_drawing = m_refining = false;
    const bool wasCancelled = !frame.picture && frame.picture.error().kind == Error::Kind::Cancelled;
    if (!std::exchange(m_dropsFrame, false) && !wasCancelled) {
        m_picture = frame.picture ? *frame.picture : QImage();
        m_failure = frame.picture ? QString() : messageOf(frame.picture.error());
        m_showsDraft = frame.picture && frame.isDraft;
        adaptToSpeed(frame.picture ? frame : Frame());
        if (m_whenShown) {
            m_whenShown();
        }
        emit pictureShown();
        update();
    }
    if (m_stale) {
        draw(m_deviceIsSlow);
    } else if (m_showsDraft && !m_expectsChanges) {
        m_refine.start();
    }
}

void RenderedView::adaptToSpeed(const Frame& frame) {
    if (frame.isDraft) {
        // In coarse steps, so that the targets are not made again for each picture.
        const double step = frame.milliseconds > 1.5 * smoothFrameMilliseconds   ? -0.05
                            : frame.milliseconds < 0.8 * smoothFrameMilliseconds ? 0.05
                                                                                 : 0;
        m_draftScale = std::clamp(m_draftScale + step, m_smallestDraft, 1.0);
    } else {
        m_deviceIsSlow = frame.milliseconds > smoothFrameMilliseconds;
    }
}

void RenderedView::dragSun(float azimuth, float elevation, QPointF moved) {
    m_dragsSun = true;
    azimuth = std::remainder(azimuth + static_cast<float>(moved.x()) * degreesPerPixel, 360.0F);
    elevation = std::clamp(elevation - static_cast<float>(moved.y()) * degreesPerPixel, 1.0F, 89.0F);
    showSun(azimuth, elevation);
    emit sunDragged(azimuth, elevation);
}

void RenderedView::dropSun() {
    if (std::exchange(m_dragsSun, false)) {
        emit sunDropped();
    }
}

void RenderedView::paintEvent(QPaintEvent* /*event*/) {
    if (m_stale && !m_drawing) {
        invalidate();
    }
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_picture.isNull()) {
        painter.fillRect(rect(), palette().base());
    } else {
        painter.drawImage(rect(), m_picture);
    }
    painter.save();
    paintOverlay(painter);
    painter.restore();
    if (m_picture.isNull()) {
        paintCaption(painter, rect(), m_failure.isEmpty() ? waitingText() : m_failure, Qt::AlignVCenter,
                     Qt::transparent);
    } else {
        paintCaption(painter, rect(), hint(), Qt::AlignBottom, hintBackground);
    }
    paintCaption(painter, rect(), m_notice, Qt::AlignTop, noticeBackground);
}

} // namespace coppice
