#pragma once

#include "app/directing/director.h"

#include <QToolBar>

namespace coppice {

/// The strip of tools beside the viewport, with their menu and the commands that add shapers.
class DirectingTools : public QToolBar {
    Q_OBJECT

public:
    DirectingTools(PlantDocument& document, const LivePlant& plant, Viewport& viewport, QMenu& menu);

    Selection& selection() { return m_selection; }
    Director& director() { return m_director; }
    QAction& addShaperAction() { return *m_addShaper; }
    /// Of the shaper, scar or branch that is selected. Empty for none.
    [[nodiscard]] Bounds selectedBounds() const;
    /// Only the plant's own workspace has these tools.
    void setActive(bool isActive);

private:
    void addTools(QMenu& menu);
    void addShaperCommands(QMenu& menu);
    void addToFamily(QAction& tool, const QString& family, QMenu& menu);
    void addShaper(const Shaper& shaper, bool isTrunk = false);
    void addModel(bool isTrunk);
    void selectParent();
    void showFoliage();

    PlantDocument& m_document;
    const LivePlant& m_plant;
    Viewport& m_viewport;
    Selection m_selection;
    Director m_director;
    QAction* m_addShaper = nullptr;
    QAction* m_woodOnly = nullptr;
    bool m_isActive = false;
};

} // namespace coppice
