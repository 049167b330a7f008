#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/image/image.h"
#include "render/devices.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace coppice {

class SharedRenderer;

/// Shows a renderer's pictures, which a thread draws only when something has changed. On a slow device it shows small
/// drafts while things move, and refines once they rest.
class RenderedView : public QWidget {
    Q_OBJECT

public:
    ~RenderedView() override;

    /// Each view starts with a renderer of its own. Those that are never shown together can share one, and its uploads.
    void setRenderer(std::shared_ptr<SharedRenderer> renderer) { m_renderer = std::move(renderer); }
    [[nodiscard]] const std::shared_ptr<SharedRenderer>& renderer() const { return m_renderer; }

    void setHint(const QString& hint) { m_hint = hint; }
    /// A message across the top, until it is set empty.
    void setNotice(const QString& notice);
    [[nodiscard]] const QString& notice() const { return m_notice; }
    /// Why there is no picture, if there is none.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// True once the picture shows the present scene and view at full quality, or has failed to.
    [[nodiscard]] bool isSettled() const { return !m_drawing && !m_stale && !m_refine.isActive(); }
    [[nodiscard]] const QImage& picture() const { return m_picture; }

    /// While more changes are on their way, a slow device spends no time on a fine picture.
    void expectChanges(bool expects);

    /// Asks for another picture, and gives up a slow refinement of the old one.
    void invalidate();
    /// Moves the wind's clock on.
    virtual void passTime(float seconds) = 0;
    /// For a view whose scene does not bring these itself.
    virtual void setYearPasses(bool /*passes*/) {}
    virtual void showSun(float /*azimuth*/, float /*elevation*/) {}

signals:
    void sunDragged(float azimuth, float elevation);
    void sunDropped();
    void pictureShown();

protected:
    struct Job {
        /// Runs on the thread, and may outlive the view's subclass. Empty if there is nothing to draw.
        std::function<Result<Image>(const CancelToken&)> render;
        std::function<void()> whenShown = {};
    };

    static constexpr float degreesPerPixel = 0.3F;
    static constexpr float longestWind = 3600; ///< A float holds an hour to well within a frame.

    /// `smallestDraft` is a share of the view's size.
    RenderedView(double smallestDraft, QWidget* parent);

    virtual Job nextPicture(QSize pixels, bool isDraft) = 0;
    [[nodiscard]] virtual QString waitingText() const = 0;
    [[nodiscard]] virtual QString hint() const { return width() > 560 ? m_hint : QString(); }
    virtual void paintOverlay(QPainter& /*painter*/) {}

    /// Whether the picture under way is so long in coming that the artist should be told.
    [[nodiscard]] bool isLate() const { return m_drawing && !m_patience.isActive(); }

    [[nodiscard]] bool isDeviceSlow() const { return m_deviceIsSlow; }

    /// Shows nothing until a picture that is asked for from now on.
    void dropPicture();
    /// Signals where a drag of `moved` pixels takes the sun.
    void dragSun(float azimuth, float elevation, QPointF moved);
    void dropSun();

    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Frame {
        Result<QImage> picture;
        bool isDraft = false;
        double milliseconds = 0;
    };

    void draw(bool isDraft);
    void receive(const Frame& frame);
    void adaptToSpeed(const Frame& frame);

    std::shared_ptr<SharedRenderer> m_renderer;
    QImage m_picture;
    QString m_hint;
    QString m_notice;
    QString m_failure;
    bool m_dragsSun = false;
    bool m_drawing = false;
    bool m_refining = false;
    bool m_dropsFrame = false;
    bool m_stale = false;
    bool m_showsDraft = false;
    bool m_expectsChanges = false;
    bool m_deviceIsSlow = true;
    double m_smallestDraft;
    double m_draftScale = 0.5;
    std::function<void()> m_whenShown;
    QTimer m_refine;
    QTimer m_patience;
    CancelToken m_cancel;
    NewestJobThread m_thread;
};

} // namespace coppice
