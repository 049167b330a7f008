#include "core/formats/cache/disk_cache.h"

#include "core/formats/files.h"
#include "core/formats/images/image_files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QtEndian>
#include <zlib.h>

#include <atomic>
#include <filesystem>
#include <istream>

using namespace Qt::StringLiterals;

// An entry is its contents, and then a CRC-32 of its name and those.

namespace coppice {
namespace {

constexpr qint64 megabyte = 1 << 20;
constexpr qint64 usualLimit = 2048 * megabyte;
constexpr std::uintmax_t leftFree = 1024 * megabyte; // The cache must never be why a save finds no room.
constexpr const char* entrySuffix = ".coppice-cache";

std::atomic<std::shared_ptr<const DiskCache>>& chosenCache() {
    static std::atomic<std::shared_ptr<const DiskCache>> cache;
    return cache;
}

quint32 checksumOf(quint32 before, QByteArrayView bytes) {
    return bytes.empty() ? before
                         : static_cast<quint32>(crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()),
                                                        static_cast<z_size_t>(bytes.size())));
}

/// Not by QStorageInfo, which in Qt 6.4 knows no disk that the mount table lacks, as in a chroot.
std::uintmax_t freeBytesIn(const QDir& folder) {
    std::error_code error;
    return std::filesystem::space(folder.filesystemAbsolutePath(), error).available;
}

class MappedBytes : public std::streambuf {
public:
    MappedBytes(char* first, qint64 size) { setg(first, first, first + size); }
};

class SummedFile : public std::streambuf {
public:
    SummedFile(QFile& file, quint32 start) : checksum(start), m_file(file) {}

    quint32 checksum;
    bool isWhole = true;

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        checksum = checksumOf(checksum, {bytes, size});
        isWhole = isWhole && m_file.write(bytes, size) == size;
        return size;
    }

private:
    QFile& m_file;
};

} // namespace

DiskCache::DiskCache(const QString& folder, qint64 limit, QByteArray build)
    : m_folder(QDir(folder).absolutePath()), m_limit(limit), m_build(std::move(build)) {}

std::shared_ptr<const DiskCache> DiskCache::ofUser() {
    bool isGiven = false;
    const qint64 given = qEnvironmentVariableIntValue("COPPICE_CACHE_MB", &isGiven) * megabyte;
    const QString folder =
        qEnvironmentVariable("COPPICE_CACHE_FOLDER", QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    // Another build of the same version may make other results.
    const std::string build = COPPICE_VERSION + fileStamp(QCoreApplication::applicationFilePath().toStdString());
    return folder.isEmpty() || (isGiven && given <= 0)
               ? nullptr
               : std::make_shared<const DiskCache>(folder + "/baked", isGiven ? given : usualLimit,
                                                   QByteArray::fromStdString(build));
}

std::shared_ptr<const DiskCache> DiskCache::current() {
    return chosenCache();
}

void DiskCache::use(std::shared_ptr<const DiskCache> cache) {
    chosenCache() = std::move(cache);
}

QByteArray DiskCache::digestOf(const QByteArray& key) const {
    return QCryptographicHash::hash(m_build + '\0' + key, QCryptographicHash::Sha256).toHex();
}

void DiskCache::load(const QByteArray& key, const std::function<void(std::istream&)>& read) const {
    const QByteArray name = digestOf(key);
    QFile file(QDir(m_folder).filePath(QString::fromLatin1(name) + entrySuffix));
    const qint64 size = file.open(QIODevice::ReadOnly) ? file.size() - qint64{sizeof(quint32)} : 0;
    auto* const bytes = reinterpret_cast<char*>(size > 0 ? file.map(0, file.size()) : nullptr);
    if (bytes != nullptr && checksumOf(checksumOf(0, name), {bytes, size}) == qFromUnaligned<quint32>(bytes + size)) {
        MappedBytes buffer(bytes, size);
        std::istream stream(&buffer);
        read(stream);
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }
}

void DiskCache::store(const QByteArray& key, const std::function<void(std::ostream&)>& write) const {
    const QByteArray name = digestOf(key);
    const QString path = QDir(m_folder).filePath(QString::fromLatin1(name) + entrySuffix);
    // No QSaveFile, which waits for the disk. The checksum shows what a power cut has spoilt.
    QTemporaryFile file(QDir(m_folder).filePath(u"XXXXXX"_s + entrySuffix));
    if (!QDir().mkpath(m_folder) || freeBytesIn(m_folder) < leftFree || !file.open()) {
        return;
    }
    SummedFile buffer(file, checksumOf(0, name));
    std::ostream stream(&buffer);
    write(stream);
    const quint32 checksum = buffer.checksum;
    stream.write(reinterpret_cast<const char*>(&checksum), sizeof(checksum));
    if (buffer.isWhole && file.flush() && file.size() <= m_limit) {
        QFile::remove(path);
        file.setAutoRemove(!file.rename(path));
        trimTo(m_limit);
    }
}

QFileInfoList DiskCache::entries() const {
    return newestFirst(QDir(m_folder).entryInfoList({u"*"_s + entrySuffix}, QDir::Files));
}

qint64 DiskCache::size() const {
    qint64 bytes = 0;
    std::ranges::for_each(entries(), [&](const QFileInfo& entry) { bytes += entry.size(); });
    return bytes;
}

void DiskCache::trimTo(qint64 bytes) const {
    for (const QFileInfo& entry : entries()) {
        bytes -= entry.size();
        if (bytes < 0) {
            QFile::remove(entry.filePath());
        }
    }
}

} // namespace coppice
