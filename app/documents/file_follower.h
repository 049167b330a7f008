#pragma once

#include "app/documents/file_watch.h"
#include "app/documents/newest_job_thread.h"

namespace coppice {

class Document;

/// Reloads a document when another program changes the file that it came from. The reload is an undo step, so it
/// loses no edit, and a file that cannot be read leaves the document as it is.
class FileFollower : public QObject {
    Q_OBJECT

public:
    /// `mayReplaceEdits` is asked when the file changes under unsaved edits.
    FileFollower(Document& document, std::function<bool()> mayReplaceEdits);

    /// The document has just been read from `path`, or saved to it.
    void follow(const QString& path);

signals:
    void readable();
    void reloaded(const QString& path);
    void failed(const QString& cause);

private:
    void read();

    Document& m_document;
    std::function<bool()> m_mayReplaceEdits;
    bool m_isReloading = false; // The question runs an event loop, in which the file may change again.
    bool m_isOutOfDate = false;
    int m_version = 0; // What was read at an earlier one is out of date.
    FileWatch m_watch;
    NewestJobThread m_thread;
};

} // namespace coppice
