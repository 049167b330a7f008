#pragma once

#include "app/forest/forest_item.h"

#include <QList>
#include <QObject>

class QAction;
class QKeySequence;
class QToolBar;

namespace coppice {

class ForestDocument;
class Outliner;

/// The commands that add to a forest and change its selected item, for a menu, a tool bar and the outliner's rows.
class ItemActions : public QObject {
    Q_OBJECT

public:
    ItemActions(ForestDocument& document, Outliner& outliner, QToolBar& toolBar);

    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    [[nodiscard]] QAction& editPlantAction() const { return *m_editPlant; }
    [[nodiscard]] QAction& confineAction() const { return *m_confine; }
    /// Its key works only in the outliner.
    [[nodiscard]] QAction& deleteAction() const { return *m_delete; }

signals:
    void plantWanted(const std::string& plant);

private:
    using Edit = std::function<Result<ForestItem>(ForestSpec&, ForestItem)>;

    QAction* add(const char* name, const char* iconName, const QString& text, const QKeySequence& key, const Edit& edit,
                 std::function<bool(ForestItem)> applies);
    void keep(QAction* action, std::function<bool(ForestItem)> applies);
    void refresh();

    ForestDocument& m_document;
    QList<QAction*> m_commands;
    std::vector<std::pair<QAction*, std::function<bool(ForestItem)>>> m_conditions;
    QAction* m_editPlant = nullptr;
    QAction* m_confine = nullptr;
    QAction* m_delete = nullptr;
};

} // namespace coppice
