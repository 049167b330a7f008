#pragma once

#include "app/exporting/export_runner.h"

#include <QList>
#include <QObject>

class QAction;

namespace coppice {

class ForestDocument;
class Navigator;
class PlantLink;

/// Brings a terrain into the forest, and writes the forest, its heights and its splat map for other programs.
class ForestTransfers : public QObject {
    Q_OBJECT

public:
    ForestTransfers(QWidget& window, ForestDocument& document, const PlantLink& link, const Navigator& navigator);

    /// The export comes first.
    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    [[nodiscard]] QAction& importAction() const { return *m_import; }

    /// Asks how to read it.
    void importTerrain(const QString& path);

signals:
    void reported(const QString& message);
    void terrainImported();

private:
    bool askForSettings();
    void chooseAndExport();
    void exportTo(const QString& path, bool isRepeat);
    void exportHeights();
    void exportSplats();
    void exportBiome();

    QWidget& m_window;
    ForestDocument& m_document;
    const PlantLink& m_link;
    const Navigator& m_navigator;
    QAction* m_import;
    QList<QAction*> m_commands;
    QString m_lastExport;
    ExportRunner m_runner;
};

} // namespace coppice
