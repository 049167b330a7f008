#pragma once

#include "app/exporting/export_runner.h"

#include <QObject>

class QMenu;
class QToolBar;

namespace coppice {

class ExportDialog;
class LiveLevels;
class PlantDocument;

/// Opens the export dialog, writes the files, and shows them in the preview program.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(QWidget& window, PlantDocument& document, LiveLevels& levels, QMenu& menu, QToolBar& toolBar);

signals:
    void reported(const QString& message);
    /// -1 for the live plant.
    void levelChosen(int level);

private:
    void openDialog();
    void chooseAndExport();
    void exportTo(const QString& path, bool isRepeat);
    void preview();
    [[nodiscard]] QWidget& frontWindow() const;

    QWidget& m_window;
    PlantDocument& m_document;
    LiveLevels& m_levels;
    ExportRunner m_runner;
    ExportDialog* m_dialog = nullptr;
};

} // namespace coppice
