#pragma once

#include <QCryptographicHash>
#include <QDirIterator>
#include <QMap>

#include <set>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/resource.h>
#endif

namespace coppice::test {

#ifdef Q_OS_LINUX
/// While it lives, the disk is full for any file that has reached `bytes`. Child processes inherit that.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes) {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit full{static_cast<rlim_t>(bytes), m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};
#endif

/// Places at which to fill the disk under a file of `size` bytes: both ends, the edges of Qt's buffer and of a block,
/// and `between` more.
inline std::set<qint64> offsetsWithin(qint64 size, int between) {
    std::set<qint64> offsets{0, 1, 4096, 16384, size - 1};
    for (int i = 1; i <= between; ++i) {
        offsets.insert(size * i / (between + 1));
    }
    std::erase_if(offsets, [size](qint64 offset) { return offset >= size; });
    return offsets;
}

/// A digest of each file under `folder`, and an empty one for each folder, by its path from there.
inline QMap<QString, QByteArray> snapshotOf(const QString& folder) {
    QMap<QString, QByteArray> digests;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        QFile file(entries.next());
        const bool isFile = entries.fileInfo().isFile() && file.open(QIODevice::ReadOnly);
        digests[QDir(folder).relativeFilePath(file.fileName())] =
            isFile ? QCryptographicHash::hash(file.readAll(), QCryptographicHash::Md5) : QByteArray();
    }
    return digests;
}

} // namespace coppice::test
