#pragma once

#include "app/leaf/canvas_view.h"

#include <QString>

#include <memory>

class QKeyEvent;

namespace coppice {

class OutlineModel;

struct Pointer {
    Vec2 point{0}; ///< In the drawing.
    Qt::KeyboardModifiers keys;

    [[nodiscard]] bool holds(Qt::KeyboardModifier key) const { return keys.testFlag(key); }
};

/// What the left button does on the canvas.
class CanvasTool {
public:
    CanvasTool() = default;
    CanvasTool(const CanvasTool&) = delete;
    CanvasTool& operator=(const CanvasTool&) = delete;
    virtual ~CanvasTool() = default;

    virtual Qt::CursorShape hover(const Pointer& pointer) = 0;
    virtual void press(const Pointer& pointer) = 0;
    /// Comes only once the pointer has clearly left the place where it was pressed.
    virtual void drag(const Pointer& pointer) = 0;
    virtual void release() = 0;
    /// Comes in the place of the second press.
    virtual void doubleClick(const Pointer& pointer) = 0;

    /// Whether the key goes to `key` rather than to the window's shortcuts.
    [[nodiscard]] virtual bool wants(const QKeyEvent& event) const = 0;
    virtual void key(const QKeyEvent& event) = 0;

    virtual void paint(QPainter& painter) const = 0;
    [[nodiscard]] virtual QString hint() const = 0;
};

/// Takes hold of nodes, handles, segments and markers, and scales and turns the selection.
std::unique_ptr<CanvasTool> makeNodeTool(OutlineModel& model, const CanvasView& view);

enum class PenUse { NewLeaf, AddShape, CutHole };
/// Calls `done` when a contour is closed or the artist gives up.
std::unique_ptr<CanvasTool> makePenTool(OutlineModel& model, const CanvasView& view, PenUse use,
                                        std::function<void()> done);

} // namespace coppice
