#include "app/documents/file_follower.h"

#include "app/documents/plant_document.h"
#include "app/labels.h"
#include "core/io/image_files.h"
#include "core/io/plant_files.h"

#include <QFileInfo>

namespace coppice {

FileFollower::FileFollower(PlantDocument& document) : m_document(document) {
    // A program may write a file in several steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(150);
    connect(&m_settle, &QTimer::timeout, this, &FileFollower::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settle.isActive()) {
            m_settle.start();
        }
    });
}

void FileFollower::follow(const QString& path) {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.empty()) {
        m_watcher.removePaths(old);
    }
    m_path = path.startsWith(':') ? QString() : QFileInfo(path).absoluteFilePath();
    m_stamp = fileStamp(m_path.toStdString());
    m_onDisk = m_document.plant();
    if (!m_path.isEmpty()) {
        // The folder too, since many programs save by putting a new file in the old one's place.
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
    }
}

void FileFollower::look() {
    const std::string stamp = fileStamp(m_path.toStdString());
    if (!QFileInfo::exists(m_path) || std::exchange(m_stamp, stamp) == stamp) {
        return;
    }
    m_watcher.addPath(m_path);
    m_thread.post([this, path = m_path, stamp] {
        QMetaObject::invokeMethod(this, [this, path, stamp, plant = loadPlantFile(path)] {
            if (path != m_path || stamp != m_stamp) {
                return;
            }
            if (!plant) {
                emit failed(messageOf(plant.error()));
                return;
            }
            if (std::exchange(m_onDisk, *plant) != *plant) {
                m_document.editInGesture(tr("Reload"), [&](PlantSpec& edited) { edited = *plant; });
                m_document.finishGesture();
                if (path == m_document.filePath()) {
                    m_document.history().setClean();
                }
            }
            emit reloaded(path);
        });
    });
}

} // namespace coppice
