#pragma once

#include "app/forest/map_view.h"

#include <QCoreApplication>

class QKeyEvent;
class QPainter;

namespace coppice {

class ForestDocument;

/// What the options bar sets.
struct ToolSettings {
    float radius = 16;
    float strength = 0.5F;
    float density = 0;
    float roadWidth = 4;
    float riverWidth = 8;
    float shortest = 2; ///< Of the plants that a lasso takes.
    int ground = 1;
    std::string plant = "oak";
    std::string className = "spawn";
    std::string mask; ///< What the density brush paints. Empty for the current layer's density.
};

struct MapPointer {
    QPointF at;
    bool hasShift = false;
};

/// One way of working in the forest's viewport with the left button.
class ForestTool {
    Q_DECLARE_TR_FUNCTIONS(coppice::ForestTool)

public:
    ForestTool(ForestDocument& document, const ToolSettings& settings) : m_document(document), m_settings(settings) {}
    ForestTool(const ForestTool&) = delete;
    ForestTool& operator=(const ForestTool&) = delete;
    virtual ~ForestTool() = default;

    [[nodiscard]] virtual QString hint() const = 0;
    [[nodiscard]] virtual bool leavesDragsToCamera() const { return false; }
    /// Whether the roads, areas and placed plants that are not selected are marked while it is in hand.
    [[nodiscard]] virtual bool needsLandmarks() const { return true; }
    /// The layer whose painted density is to be seen, or `ForestItem::none`.
    [[nodiscard]] virtual int paintedLayer() const { return ForestItem::none; }
    [[nodiscard]] Qt::CursorShape cursor() const { return leavesDragsToCamera() ? Qt::ArrowCursor : Qt::CrossCursor; }

    /// False leaves the drag to the camera. Then `click` follows if the pointer stays, and `release` does not.
    virtual bool press(const MapView& view, MapPointer pointer) = 0;
    virtual void drag(const MapView& view, MapPointer pointer) = 0;
    virtual void release() = 0;
    virtual void click(const MapView& /*view*/, MapPointer /*pointer*/) {}
    /// False makes it one more press.
    virtual bool doubleClick(const MapView& /*view*/, MapPointer /*pointer*/) { return false; }

    /// Before the window's shortcuts.
    [[nodiscard]] virtual bool takesKey(const QKeyEvent& /*key*/) const { return false; }
    virtual void pressKey(const QKeyEvent& /*key*/) {}

    /// Another tool takes over.
    virtual void leave() {}
    /// Another forest does.
    virtual void forget() {}
    virtual void paint(QPainter& painter, const MapView& view, std::optional<QPointF> hover) const = 0;

protected:
    [[nodiscard]] ForestDocument& document() const { return m_document; }
    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }

private:
    ForestDocument& m_document;
    const ToolSettings& m_settings;
};

} // namespace coppice
