#pragma once

#include "core/build/plant_model.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace coppice {

class LiveLods;
class ParameterPanel;
class PlantDocument;

/// The plant's export settings, and what each LOD costs with them. It stays open beside the viewport.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget& window, PlantDocument& document, LiveLods& lods);

signals:
    void exportWanted();
    void previewWanted();
    void lodChosen(coppice::LodKind kind, int lod);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showSettings();
    void showFigures();

    PlantDocument& m_document;
    LiveLods& m_lods;
    std::array<ParameterPanel*, 4> m_settings{}; // One for each tab.
    QTableWidget* m_table;
    QLabel* m_note;
    QPushButton* m_preview;
};

} // namespace coppice
