#pragma once

#include "app/documents/newest_job_thread.h"

#include <QTimer>

namespace coppice {

class Document;
class RecoveryCopy;

/// Keeps a recovery copy of a document for as long as it has unsaved edits. It never touches the document's own file.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, QString extension);

    /// The document has just been recovered from `copy`, which goes on guarding it.
    void takeOver(std::shared_ptr<RecoveryCopy> copy);

signals:
    /// Once, until a copy has been written again.
    void failed(const QString& cause);

private:
    void follow();
    void write();

    Document& m_document;
    QString m_extension;
    std::shared_ptr<RecoveryCopy> m_copy; // A job shares it, so its files go only after the last write.
    bool m_isFailing = false;
    QTimer m_delay;
    NewestJobThread m_thread{NewestJobThread::Urgency::Plant};
};

} // namespace coppice
