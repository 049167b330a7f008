#pragma once

#include "app/shell/document_files.h"

class QMenu;
class QToolBar;

namespace coppice {

class ForestDocument;
class PlantDocument;
struct ForestSpec;
struct PlantSpec;

/// New, open and save, for whichever document is in front. Whatever fails leaves it and the old file as they were.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& window, PlantDocument& plant, ForestDocument& forest, QMenu& menu, QToolBar& toolBar);

    DocumentFiles& plantFiles() { return m_plantFiles; }
    DocumentFiles& forestFiles() { return m_forestFiles; }
    void setForestInFront(bool isInFront) { m_front = isInFront ? &m_forestFiles : &m_plantFiles; }

    static bool isForestFile(const QString& path);
    /// A plant or a forest. False if it could not be read, or the user kept the old one.
    bool open(const QString& path);
    void openNewPlant();
    /// Gives the forest's document its first forest, unless it has one.
    void openFirstForest();

    /// Makes what is loaded the document's. A built-in or imported one gets no file, so that saving asks for one.
    void adopt(PlantSpec plant, const QString& source);
    void adopt(ForestSpec forest, const QString& source);
    /// Lists what an import could not carry over exactly.
    void showImportNotes(const std::vector<std::string>& notes);

    /// Asks about each copy that a crash has left. False if there is none.
    bool offerRecovery();

signals:
    void plantOpened();
    void forestOpened();

private:
    /// `source` is what it counts as having come from.
    bool openPlant(const QString& path, const QString& source);
    /// Opens the forest beside it, or else describes it.
    bool openCache(const QString& path);
    bool openForest(const QString& path, const QString& source);
    void recover(const std::shared_ptr<RecoveryCopy>& copy);
    void collect();
    void chooseAndOpen();
    void listRecent(QMenu& menu);

    QWidget& m_window;
    PlantDocument& m_plant;
    ForestDocument& m_forest;
    DocumentFiles m_plantFiles;
    DocumentFiles m_forestFiles;
    DocumentFiles* m_front = &m_plantFiles;
};

} // namespace coppice
