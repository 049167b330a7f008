#pragma once

#include "app/documents/autosave.h"
#include "app/documents/file_follower.h"

namespace coppice {

constexpr const char* recentPlantsKey = "files/recent";

/// Saves one document, follows its file, and asks before its changes are lost.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    /// What differs between plants and forests.
    struct Kind {
        const char* extension;
        const char* recentKey;
        QString saveTitle;
        QString filter;
        QString notSaved;
        QString notReloaded;
    };

    DocumentFiles(QWidget& window, Document& document, Kind kind);

    /// The file or the preset that the document came from. Empty until it has had one.
    [[nodiscard]] const QString& source() const { return m_source; }
    /// The document has just been read from `source`.
    void setSource(const QString& source);
    [[nodiscard]] QStringList recentFiles() const;

    [[nodiscard]] const Kind& kind() const { return m_kind; }
    /// The document has just been read from `copy`, and counts as unsaved.
    void setRecovered(std::shared_ptr<RecoveryCopy> copy);

    bool save();
    bool saveAs();
    /// Offers to save unsaved edits. False if the user would rather keep working.
    bool mayDiscard();

signals:
    /// Where the document came from, after each attempt to open another.
    void sourceShown(const QString& source);
    void saved();
    void reported(const QString& message);
    /// Why the file on disk cannot be shown; empty once it can again.
    void followingFailed(const QString& message);

private:
    bool saveTo(const QString& path);
    bool mayReplaceEdits();
    void remember(const QString& path) const;

    QWidget& m_window;
    Document& m_document;
    Kind m_kind;
    QString m_source;
    bool m_isFileUnreadable = false; // Another program has changed it, and its work is not in the document.
    FileFollower m_follower;
    Autosave m_autosave;
};

} // namespace coppice
