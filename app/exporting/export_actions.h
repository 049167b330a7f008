#pragma once

#include "app/exporting/export_runner.h"
#include "core/build/plant_model.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace coppice {

class ExportDialog;
class LiveLods;
class PlantDocument;

/// Opens the export dialog, writes the files, and shows them in the preview program.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(QWidget& window, PlantDocument& document, LiveLods& lods, QMenu& menu, QToolBar& toolBar);

signals:
    void reported(const QString& message);
    /// -1 for the live plant.
    void lodChosen(coppice::LodKind kind, int lod);

private:
    void openDialog();
    void chooseAndExport();
    void exportTo(const QString& path, bool isRepeat);
    void preview();
    [[nodiscard]] QWidget& frontWindow() const;

    QWidget& m_window;
    PlantDocument& m_document;
    LiveLods& m_lods;
    ExportRunner m_runner;
    ExportDialog* m_dialog = nullptr;
};

} // namespace coppice
