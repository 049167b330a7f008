#include "app/play/play_view.h"

#include "app/viewport/caption.h"
#include "app/viewport/shared_renderer.h"
#include "app/viewport/travel_keys.h"
#include "core/build/playground.h"
#include "render/walker_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace coppice {
namespace {

constexpr double clickSlack = 5;
constexpr float longestLeap = 0.1F; ///< Seconds. A stall loses time, and does not skip what happened in it.

} // namespace

PlayView::PlayView() : RenderedView(1.0 / 3, nullptr) {
    setObjectName("playView");
    setAccessibleName(tr("Play viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    m_clock.setInterval(16);
    connect(&m_clock, &QTimer::timeout, this, &PlayView::followClock);
    m_fading.setInterval(4000);
    m_fading.setSingleShot(true);
    connect(&m_fading, &QTimer::timeout, this, [this] {
        m_lines.clear();
        update();
    });
}

PlayView::~PlayView() = default;

void PlayView::play(std::shared_ptr<const ForestAsset> forest) {
    m_forest = std::move(forest);
    m_world = m_forest ? std::make_unique<World>(m_forest->stand->get(), m_forest->spec) : nullptr;
    m_lines.clear();
    m_heldKeys.clear();
    m_burnt = 0;
    m_owedSeconds = 0;
    m_sinceStep.start();
    m_world ? m_clock.start() : m_clock.stop();
    if (!m_world) {
        m_shownCamera.reset();
        dropPicture();
    }
    invalidate();
}

void PlayView::setTool(PlayAction tool, const QString& hint) {
    m_tool = tool;
    m_toolHint = hint;
    invalidate();
    update();
}

void PlayView::act(PlayAction action) {
    if (m_world) {
        m_world->act({action});
        invalidate();
    }
}

void PlayView::editEnvironment(const std::function<void(Environment&)>& change) {
    if (m_world) {
        Environment environment = m_world->environment();
        change(environment);
        m_world->setEnvironment(environment);
        invalidate();
    }
}

void PlayView::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    update();
}

void PlayView::tell(const QString& line) {
    m_lines.removeAll(line);
    m_lines = m_lines.last(std::min<qsizetype>(m_lines.size(), 2)) << line;
    m_fading.start();
    update();
}

void PlayView::followClock() {
    const float seconds = std::min(static_cast<float>(m_sinceStep.restart()) / 1000, longestLeap);
    // Nothing happens unseen while the first picture is on its way.
    if (!m_isPaused && (m_shownCamera || !failure().isEmpty())) {
        passTime(seconds);
    }
}

void PlayView::passTime(float seconds) {
    Controls controls{.runs = m_heldKeys.contains(Qt::Key_Shift)};
    for (const int key : std::as_const(m_heldKeys)) {
        controls.move += Vec2(travelOf(key).x, travelOf(key).z);
    }
    const int ticks = floorToInt((m_owedSeconds += seconds) * ticksASecond);
    m_owedSeconds -= static_cast<float>(ticks) * tickSeconds;
    if (!m_world || ticks == 0) {
        return;
    }
    bool moves = false;
    for (int tick = 0; tick < ticks; ++tick) {
        m_world->step(controls);
        moves = moves || !m_world->isAtRest();
    }
    tellEvents();
    // On a slow device the wind alone is not worth a coarse picture.
    if (std::exchange(m_wasMoving, moves) || moves || (m_world->environment().wind > 0 && !isDeviceSlow())) {
        invalidate();
    }
}

void PlayView::tellEvents() {
    for (const PlayEvent& event : m_world->takeEvents()) {
        switch (event.kind) {
        case PlayEvent::Kind::Matured:
            tell(tr("A tree has matured"));
            break;
        case PlayEvent::Kind::Landed:
            tell(tr("The tree has landed. Saw it into logs, or sow a new one at its stump"));
            break;
        case PlayEvent::Kind::Bucked:
            tell(tr("Logs: %1").arg(event.count));
            break;
        case PlayEvent::Kind::FruitFallen:
            tell(tr("Fruit has fallen"));
            break;
        case PlayEvent::Kind::Burnt:
            m_burnt += 1;
            break;
        }
    }
}

RenderedView::Job PlayView::nextPicture(QSize pixels, bool isDraft) {
    if (!m_world) {
        return {};
    }
    if (m_forest->spec.environment != shownEnvironment(*m_world)) {
        auto changed = std::make_shared<ForestAsset>(*m_forest);
        changed->spec.environment = shownEnvironment(*m_world);
        m_forest = std::move(changed);
    }
    ForestView view = viewOf(*m_world, pixels.width(), pixels.height(), m_tool);
    view.draft = isDraft;
    return {[renderer = renderer(), forest = m_forest, view](const CancelToken& cancel) {
                return renderer->render(*forest, view, cancel);
            },
            [this, camera = view.camera] { m_shownCamera = camera; }};
}

QString PlayView::waitingText() const {
    return notice().isEmpty() ? tr("Getting ready to play…") : QString();
}

QString PlayView::hint() const {
    return m_toolHint + '\n' + tr("WASD: walk   ·   Shift: run   ·   Drag: look   ·   1 to 8: tools   ·   Esc: leave");
}

void PlayView::paintOverlay(QPainter& painter) {
    if (!m_world || picture().isNull()) {
        return;
    }
    QStringList counts;
    if (m_isPaused) {
        counts << tr("Paused");
    }
    if (m_world->now().walker.fruit > 0) {
        counts << tr("Fruit: %1").arg(m_world->now().walker.fruit);
    }
    if (m_burnt > 0) {
        counts << tr("Burnt: %1").arg(m_burnt);
    }
    paintCaption(painter, QRect(width() - 190, 0, 190, height()), counts.join('\n'), Qt::AlignTop, hintBackground);
    paintCaption(painter, rect(), notice().isEmpty() ? m_lines.join('\n') : QString(), Qt::AlignTop, hintBackground);
}

void PlayView::useTool(QPointF pixel) {
    if (!m_world || !m_shownCamera) {
        return;
    }
    const Vec3 ray = m_shownCamera->rayThrough(Vec2(pixel.x() / width(), pixel.y() / height()),
                                               static_cast<float>(width()) / static_cast<float>(height()));
    const std::optional<Vec3> point = m_world->aim(m_tool, m_shownCamera->eye, ray);
    if (!point || !m_world->act({m_tool, *point})) {
        tell(m_tool == PlayAction::Ignite  ? tr("Nothing there will burn")
             : m_tool == PlayAction::Douse ? tr("Nothing is burning there")
             : m_tool == PlayAction::Pick  ? tr("There is no fruit there")
             : m_tool == PlayAction::Blast ? tr("Aim at the ground")
                                           : tr("Aim at a plant"));
    }
    invalidate();
}

bool PlayView::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        invalidate();
    } else if (event->type() == QEvent::FocusOut) {
        m_heldKeys.clear();
    }
    return RenderedView::event(event);
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_click = event->button() == Qt::LeftButton ? std::optional(m_pointer) : std::nullopt;
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_world || (m_click && (event->position() - *m_click).manhattanLength() < clickSlack)) {
        return;
    }
    m_click.reset();
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    m_world->turn(Vec2(-moved.x(), moved.y()) * (degreesPerPixel / 2));
    invalidate();
}

void PlayView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<QPointF> click = std::exchange(m_click, std::nullopt)) {
        useTool(*click);
    }
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        useTool(QRectF(rect()).center());
    } else if (m_world && (event->key() == Qt::Key_Q || event->key() == Qt::Key_E)) {
        m_world->turn({event->key() == Qt::Key_Q ? 6 : -6, 0});
        invalidate();
    } else if (travelOf(event->key()) != Vec3(0) || event->key() == Qt::Key_Shift) {
        m_heldKeys.insert(event->key());
    } else {
        event->ignore();
    }
}

void PlayView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        m_heldKeys.remove(event->key());
    }
}

} // namespace coppice
