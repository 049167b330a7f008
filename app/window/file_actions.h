#pragma once

#include "app/documents/file_follower.h"
#include <QObject>

class QMenu;
class QToolBar;

namespace coppice {

class PlantDocument;
struct PlantSpec;

/// New, open, save and export, with their dialogs. Whatever fails leaves the document and the old file as they were.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QWidget& window, PlantDocument& document, QMenu& menu, QToolBar& toolBar);

    void open(const QString& path);
    /// Makes a loaded plant the document's. A built-in or imported one gets no file, so that saving asks for one.
    void adopt(PlantSpec plant, const QString& source);
    /// Lists what an import could not carry over exactly.
    void showImportNotes(const std::vector<std::string>& notes);
    /// Offers to save unsaved edits. False if the user would rather keep working.
    bool mayDiscard();

signals:
    /// Where the open plant came from, after each attempt to open another.
    void sourceShown(const QString& source);
    void reported(const QString& message);
    /// Why the file on disk cannot be shown; empty once it can again.
    void followingFailed(const QString& message);

private:
    void chooseAndOpen();
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);

    void listRecent(QMenu& menu);

    QWidget& m_window;
    PlantDocument& m_document;
    QString m_source;
    FileFollower m_follower;
};

} // namespace coppice
