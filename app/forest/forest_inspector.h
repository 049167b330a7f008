#pragma once

#include "app/forest/forest_item.h"
#include "app/inspector/parameter_panel.h"

class QLabel;
class QLineEdit;
class QToolButton;

namespace coppice {

class ForestDocument;

/// The settings of what is selected in a forest, or whatever a search finds.
class ForestInspector : public QWidget {
    Q_OBJECT

public:
    ForestInspector(ForestDocument& document, QAction& editPlant, QAction& importTerrain, QAction& confineLayer);

    void focusSearch();

signals:
    /// A file was chosen in the terrain's row. It has yet to be asked how to read it.
    void terrainChosen(const QString& path);

private:
    using Entries = std::vector<ParameterPanel::Entry>;

    [[nodiscard]] Entries entriesOf(ForestItem item) const;
    [[nodiscard]] Entries search(const QStringList& words) const;
    [[nodiscard]] QString headingOf(ForestItem item) const;
    void edit(const Parameter& parameter, const Value& value);
    void nameGrounds(Entries& entries);
    void refresh();

    ForestDocument& m_document;
    QLabel* m_title;
    QLineEdit* m_search;
    QToolButton* m_editPlant;
    QToolButton* m_importTerrain;
    QToolButton* m_confineLayer;
    QLabel* m_note;
    ParameterPanel* m_rows;
    ParameterInfo m_groundChoice;
    ParameterInfo m_paintChoice;
    std::vector<std::string> m_groundNames; // Their options point into these.
};

} // namespace coppice
