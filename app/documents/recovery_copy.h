#pragma once

#include "app/documents/document.h"

#include <QDateTime>
#include <QLockFile>

namespace coppice {

/// A copy of a document with unsaved edits, in the user's data folder. Its lock tells other editors that its own is
/// still running; one whose editor has died is abandoned.
class RecoveryCopy {
public:
    struct Origin {
        QString file; ///< Empty if the document had none.
        QString name;
    };

    /// A new one, whose files go when it does.
    static std::shared_ptr<RecoveryCopy> create(const QString& extension);
    /// The newest first. They are locked while they are held, and their files stay unless `discardWhenDropped`.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandoned();

    explicit RecoveryCopy(const QString& path);
    RecoveryCopy(const RecoveryCopy&) = delete;
    RecoveryCopy& operator=(const RecoveryCopy&) = delete;
    ~RecoveryCopy();

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] Origin origin() const;
    [[nodiscard]] QDateTime writtenAt() const;

    /// From one thread at a time.
    Status write(const Origin& origin, const Document::Write& writeContents);
    void discardWhenDropped() { m_discards = true; }

private:
    QString m_path;
    QLockFile m_lock;
    bool m_discards = false;
};

} // namespace coppice
