#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <string>
#include <vector>

namespace coppice {

/// Says when any of some files has been written, or has come or gone.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// In place of the earlier ones, and as they are now.
    void watch(const QStringList& paths);
    /// The same, but a change to one that is watched already is not forgotten if it has yet to be signalled.
    void keepWatching(const QStringList& paths);
    [[nodiscard]] const QStringList& paths() const { return m_paths; }

signals:
    void changed();

private:
    void renew();

    QStringList m_paths;
    std::vector<std::string> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace coppice
