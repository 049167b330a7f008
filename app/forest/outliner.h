#pragma once

#include "app/forest/forest_item.h"
#include "core/build/forest_asset.h"

#include <QTreeWidget>

namespace coppice {

class ForestDocument;

/// What the outliner and the inspector call an item.
QString titleOf(const ForestSpec& forest, ForestItem item);

/// All that a forest holds, as a tree whose current row is the document's selection.
class Outliner : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : int { NameColumn, CountColumn, EyeColumn, SwitchColumn };

    explicit Outliner(ForestDocument& document);

    /// For the counts of plants, and the grounds' swatches.
    void showForest(const std::shared_ptr<const ForestAsset>& forest);
    [[nodiscard]] QTreeWidgetItem* rowOf(ForestItem item) const;
    [[nodiscard]] bool canRenameSelection() const;
    void renameSelection();

signals:
    void eyeClicked();
    void switchClicked();
    /// By a double click on what is on the map.
    void framingWanted();

private:
    struct Row {
        ForestItem item;
        QString title;
        QString picture; ///< An icon's name, or else a plant after a colon.
        bool isEnabled = true;
        bool isHidden = false;

        bool operator==(const Row&) const = default;
    };

    [[nodiscard]] std::vector<Row> listRows() const;
    void refresh();
    void rebuild(const std::vector<Row>& rows);
    void showRow(const Row& row);
    void showCounts();
    void showOrphans();
    void showSwatches();
    void showSelection();
    void rename(ForestItem item, const QString& name);

    ForestDocument& m_document;
    std::shared_ptr<const ForestAsset> m_forest;
    std::vector<Row> m_rows;
    std::map<ForestItem, QTreeWidgetItem*> m_widgets;
    QHash<QString, QIcon> m_icons;
    QSet<QString> m_folded;
};

} // namespace coppice
