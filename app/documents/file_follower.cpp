#include "app/documents/file_follower.h"

#include "app/documents/document.h"
#include "app/labels.h"

#include <QFileInfo>

namespace coppice {

FileFollower::FileFollower(Document& document, std::function<bool()> mayReplaceEdits)
    : m_document(document), m_mayReplaceEdits(std::move(mayReplaceEdits)) {
    connect(&m_watch, &FileWatch::changed, this, &FileFollower::read);
}

void FileFollower::follow(const QString& path) {
    ++m_version;
    m_watch.watch(path.startsWith(':') ? QStringList() : QStringList(QFileInfo(path).absoluteFilePath()));
}

void FileFollower::read() {
    const QString path = m_watch.paths().front();
    m_isOutOfDate = m_isReloading;
    if (m_isReloading || !QFileInfo::exists(path)) {
        return;
    }
    m_thread.post([this, path, version = ++m_version, reader = m_document.readerOf(path)] {
        QMetaObject::invokeMethod(this, [this, path, version, reload = reader()] {
            if (version != m_version) {
                return;
            }
            if (!reload) {
                emit failed(messageOf(reload.error()));
                return;
            }
            m_isReloading = true;
            const bool isTaken = (*reload)(m_mayReplaceEdits);
            m_isReloading = false;
            emit readable();
            if (isTaken) {
                emit reloaded(path);
            }
            if (m_isOutOfDate) {
                read();
            }
        });
    });
}

} // namespace coppice
