#pragma once

#include "app/documents/newest_job_thread.h"
#include "core/plant/plant_spec.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace coppice {

class PlantDocument;

/// Reloads the plant when another program changes the file that it came from. The reload is an undo step, so it
/// loses no edit, and a file that cannot be read leaves the plant as it is.
class FileFollower : public QObject {
    Q_OBJECT

public:
    explicit FileFollower(PlantDocument& document);

    /// The document has just been read from `path`, or saved to it.
    void follow(const QString& path);

signals:
    void reloaded(const QString& path);
    void failed(const QString& cause);

private:
    void look();

    PlantDocument& m_document;
    QString m_path;
    std::string m_stamp;
    PlantSpec m_onDisk;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
    NewestJobThread m_thread;
};

} // namespace coppice
