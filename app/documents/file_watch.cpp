#include "app/documents/file_watch.h"

#include "core/formats/images/image_files.h"

#include <QFileInfo>

namespace coppice {

FileWatch::FileWatch() {
    // A program may write a file in several steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_settle, &QTimer::timeout, this, [this] {
        const std::vector<std::string> before = m_stamps;
        renew();
        if (m_stamps != before) {
            emit changed();
        }
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settle.isActive()) {
            m_settle.start();
        }
    });
}

void FileWatch::watch(const QStringList& paths) {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.empty()) {
        m_watcher.removePaths(old);
    }
    m_paths = paths;
    renew();
}

void FileWatch::keepWatching(const QStringList& paths) {
    if (paths == m_paths) {
        return;
    }
    const QStringList oldPaths = m_paths;
    const std::vector<std::string> oldStamps = m_stamps;
    watch(paths);
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const qsizetype old = oldPaths.indexOf(paths[i]);
        if (old >= 0 && oldStamps[old] != m_stamps[i]) {
            m_stamps[i] = oldStamps[old];
            m_settle.start();
        }
    }
}

void FileWatch::renew() {
    m_stamps.clear();
    for (const QString& path : std::as_const(m_paths)) {
        // The folder too, since many programs save by putting a new file in the old one's place.
        for (const QString& watched : {path, QFileInfo(path).absolutePath()}) {
            if (QFileInfo::exists(watched)) {
                m_watcher.addPath(watched);
            }
        }
        m_stamps.push_back(fileStamp(path.toStdString()));
    }
}

} // namespace coppice
