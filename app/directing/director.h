#pragma once

#include "app/directing/branch_tool.h"
#include "app/directing/selection.h"
#include "app/viewport/viewport.h"

#include <QCursor>

namespace coppice {

class LivePlant;

/// Turns the pointer in the viewport into hand edits and moves of shapers, and shows what it would take hold of.
class Director : public QObject, public ViewportOverlay {
    Q_OBJECT

public:
    Director(PlantDocument& document, const LivePlant& plant, Viewport& viewport, Selection& selection);

    void setTool(const BranchTool& tool);
    /// While it is not, the viewport is only for looking.
    void setActive(bool isActive);
    /// Deletes the selected edit or shaper, or else prunes the selected branch.
    void removeSelected();
    [[nodiscard]] Projection projection() const;

    bool press(const QMouseEvent& event) override;
    void move(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    void paint(QPainter& painter) override;
    [[nodiscard]] QString hint() const override;

signals:
    void branchPicked(const QString& part);
    /// The selected edit or shaper was made or taken hold of in the viewport.
    void itemTouched();
    void refused(const QString& cause);
    void toolDropped();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// From a press until its release.
    struct Hold {
        QPointF start;
        QString title;
        Gesture gesture; ///< Empty where a click only selects.
        bool isDrag = false;
        bool actsOnClick = false;
        bool hasMoved = false;
        std::vector<HandEdit> edits; ///< These two as they were at the press.
        std::vector<Shaper> shapers;
    };

    [[nodiscard]] const PlantAsset& shownPlant() const;
    bool holdShaper(QPointF pointer);
    bool holdBranch(const QMouseEvent& event);
    void apply(QPointF pointer);
    void cancelHold();
    void pick(QPointF pointer);
    void hover(std::optional<QPointF> pointer);
    /// False if there was nothing for the key to do.
    bool handleKey(int key, bool isOnlyAsking);

    PlantDocument& m_document;
    const LivePlant& m_plant;
    Viewport& m_viewport;
    Selection& m_selection;
    BranchTool m_tool;
    QCursor m_cursor;
    bool m_isActive = false;
    std::optional<Hold> m_hold;
    std::optional<QPointF> m_pointer;
    std::optional<BranchHit> m_hovered;
};

} // namespace coppice
