#pragma once

#include "core/plant/outlines/leaf_import.h"

#include <QObject>

class QAction;
class QMenu;
class QMimeData;

namespace coppice {

class PlantDocument;

/// Brings leaves in, each as one undo step, and sends them out. Whatever fails leaves the present leaf as it is.
class LeafFileActions : public QObject {
    Q_OBJECT

public:
    LeafFileActions(QWidget& window, PlantDocument& document, QMenu& menu);

    void importFiles(const QStringList& paths);
    /// Whether a drop or the clipboard holds leaf files or an outline's text.
    static bool holdsLeaf(const QMimeData& data);
    /// Reads `data` at once, and imports it once the event is over, so that its sender does not wait on our dialogs.
    void importLater(const QMimeData& data);

    /// While the leaf is being edited, the plain keys for copy and paste are its own.
    void setOwnsClipboardKeys(bool owns);
    [[nodiscard]] QList<QAction*> libraryActions() const { return m_libraryActions; }

signals:
    void reported(const QString& message);
    void libraryChanged();

private:
    using Reader = std::function<Result<ImportedLeaf>(const CancelToken&)>;

    Status import(const QString& name, const Reader& read);
    void complain(const Status& outcome);
    Status importImages(const QString& name, const QStringList& paths);
    void chooseAndImport();
    void paste();
    void copy();
    void chooseOtherShapes();
    void chooseAndExport();
    void nameAndAddToLibrary();

    QWidget& m_window;
    PlantDocument& m_document;
    ImportedLeaf m_lastImport;
    QAction* m_copy;
    QAction* m_paste;
    QAction* m_chooseShapes;
    QList<QAction*> m_libraryActions;
};

} // namespace coppice
