#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace coppice {

class LivePlant;
class ParameterPanel;
class PlantDocument;
class Selection;

/// Lists the plant's shapers and hand edits, each with its switch, and below them the settings of the selected one.
class EditsPanel : public QWidget {
    Q_OBJECT

public:
    EditsPanel(PlantDocument& document, const LivePlant& plant, Selection& selection, QAction& addShaper);

signals:
    void removalWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshList();
    void refreshSelection();
    void select(int row);
    void switchItem(int row, bool isOn);
    [[nodiscard]] bool isLost(std::size_t edit) const;

    PlantDocument& m_document;
    const LivePlant& m_plant;
    Selection& m_selection;
    QTreeWidget* m_list;
    QLabel* m_note;
    ParameterPanel* m_settings;
    QAction* m_remove;
    std::vector<bool> m_isLost; // Of each edit, as of the last plant that was built with them all.
};

} // namespace coppice
