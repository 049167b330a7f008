#include "app/documents/file_follower.h"

#include "app/documents/document.h"
#include "app/labels.h"

#include <QFileInfo>

namespace coppice {

FileFollower::FileFollower(Document& document) : m_document(document) {
    connect(&m_watch, &FileWatch::changed, this, &FileFollower::read);
}

void FileFollower::follow(const QString& path) {
    ++m_version;
    m_watch.watch(path.startsWith(':') ? QStringList() : QStringList(QFileInfo(path).absoluteFilePath()));
}

void FileFollower::read() {
    const QString path = m_watch.paths().front();
    if (!QFileInfo::exists(path)) {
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
            (*reload)();
            emit reloaded(path);
        });
    });
}

} // namespace coppice
