#include "core/formats/file_batch.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <zlib.h>

#include <cerrno>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace coppice {
namespace {

#ifdef Q_OS_LINUX
constexpr Qt::CaseSensitivity caseOfNames = Qt::CaseSensitive;
#else
constexpr Qt::CaseSensitivity caseOfNames = Qt::CaseInsensitive;
#endif

bool meansFull(int code) {
#ifdef EDQUOT
    if (code == EDQUOT) {
        return true;
    }
#endif
    return code == ENOSPC || code == EFBIG;
}

/// `code` is `errno` as the failure left it.
Error writeFailure(const QSaveFile& file, int code) {
    std::string cause =
        file.error() == QFile::NoError ? qt_error_string(code).toStdString() : file.errorString().toStdString();
    if (meansFull(code) || file.error() == QFile::ResourceError) {
        cause = fill(translate("coppice", "the disk is full (%1); make room, or choose another folder"), {cause});
    }
    return Error::failure(fill(translate("coppice", "cannot write the file: %1"), {cause}))
        .at(shownPath(file.objectName()));
}

/// Qt reports a write that was cut short as a success, and gives the cause only when the rest is tried.
Status writeAll(QSaveFile& file, std::string_view bytes) {
    while (!bytes.empty()) {
        errno = 0;
        const qint64 written = file.write(bytes.data(), std::ssize(bytes));
        if (written <= 0) {
            return writeFailure(file, errno);
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

/// A network drive or a quota may refuse the bytes only now. QSaveFile syncs too, but ignores the outcome.
Status syncToDisk([[maybe_unused]] QSaveFile& file) {
#ifdef Q_OS_UNIX
    if (fsync(file.handle()) != 0 && (meansFull(errno) || errno == EIO)) {
        return writeFailure(file, errno);
    }
#endif
    return {};
}

std::uint32_t checksumAfter(std::uint32_t before, std::string_view bytes) {
    return bytes.empty() ? before
                         : static_cast<std::uint32_t>(
                               crc32_z(before, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

/// Each waiting file is open, and a package may have more than the 1,024 that a process usually starts with.
void allowMoreOpenFiles() {
#ifdef Q_OS_UNIX
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < 10'000) {
        limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, 10'000);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
#endif
}

/// Compares a file with the pieces that are to replace it.
class OldFile {
public:
    explicit OldFile(const QString& path) : m_file(path), m_matches(m_file.open(QIODevice::ReadOnly)) {}

    void follow(std::string_view piece) {
        m_matches = m_matches && m_file.read(std::ssize(piece)) == QByteArrayView(piece.data(), std::ssize(piece));
    }

    [[nodiscard]] FileBatch::Change change() const {
        using enum FileBatch::Change;
        return !m_file.exists() ? New : (m_matches && m_file.atEnd() ? Same : Replaced);
    }

private:
    QFile m_file;
    bool m_matches;
};

} // namespace

FileBatch::FileBatch() = default;

FileBatch::~FileBatch() {
    m_waiting.clear();
    std::for_each(m_folders.crbegin(), m_folders.crend(), [](const QString& folder) { QDir().rmdir(folder); });
}

void FileBatch::makeFolder(const QString& path) {
    const QFileInfo folder(path);
    if (!folder.exists() && !folder.isRoot() && !m_onlyMeasures) {
        makeFolder(folder.absolutePath());
        if (QDir().mkdir(path)) { // If not, the file that is meant for it says why.
            m_folders << path;
        }
    }
}

void FileBatch::protect(const QStringList& inputs) {
    for (const QString& input : inputs) {
        if (const QString real = QFileInfo(input).canonicalFilePath(); !real.isEmpty()) {
            m_inputs << real;
        }
    }
}

Status FileBatch::check(const QString& path) const {
    const QFileInfo file(path);
    if (!QFileInfo(file.path()).isDir() && !m_onlyMeasures) {
        return Error::failure(fill(translate("coppice", "cannot write the file: %1"),
                                   {translate("coppice", "its folder does not exist")}))
            .at(shownPath(path));
    }
    if (file.exists() && !file.isFile()) {
        return Error::failure(translate("coppice", "this is a folder or a device; name a file")).at(shownPath(path));
    }
    // QFileInfo knows whether the file system minds letter case.
    const QFileInfo real(file.canonicalFilePath());
    if (file.exists() &&
        std::ranges::any_of(m_inputs, [&](const QString& input) { return QFileInfo(input) == real; })) {
        return refusalOf(path, translate("coppice", "this file is one of the inputs, and would be replaced; choose "
                                                    "another name or folder"));
    }
    if (m_paths.contains(path, caseOfNames)) {
        return refusalOf(path, translate("coppice", "two of the files would have this name; choose another"));
    }
    return {};
}

Status FileBatch::add(const QString& path, std::string_view bytes) {
    return add(path, [bytes](const WritePiece& write) {
        write(bytes);
        return Status();
    });
}

Status FileBatch::add(const QString& path, const FileProducer& produce) {
    TRY(check(path));
    // QSaveFile would take "link/.." for ".". Messages keep the path as it was given.
    auto file = std::make_unique<QSaveFile>(realPath(path));
    file->setObjectName(path);
    errno = 0;
    if (!m_onlyMeasures && !file->open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return writeFailure(*file, errno);
    }
    OldFile old(path);
    Status written;
    qint64 bytes = 0;
    std::uint32_t checksum = 0;
    const Status produced = produce([&](std::string_view piece) {
        if (written) {
            written = m_onlyMeasures ? Status() : writeAll(*file, piece);
            bytes += std::ssize(piece);
            checksum = checksumAfter(checksum, piece);
            old.follow(piece);
        }
        return static_cast<bool>(written);
    });
    TRY(written);
    TRY(produced);
    if (!m_onlyMeasures && !(m_sparesUnchanged && old.change() == Change::Same)) {
        errno = 0;
        if (!file->flush()) {
            return writeFailure(*file, errno);
        }
        TRY(syncToDisk(*file));
        m_waiting.push_back(std::move(file));
        if (m_waiting.size() == 200) {
            allowMoreOpenFiles();
        }
    }
    m_paths << path;
    m_entries.push_back({path, bytes, old.change(), checksum});
    return {};
}

bool FileBatch::isThere(const Entry& entry) {
    QFile file(entry.path);
    if (!QFileInfo(file).isFile() || file.size() != entry.bytes || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QByteArray bytes = file.readAll();
    return checksumAfter(0, {bytes.data(), static_cast<std::size_t>(bytes.size())}) == entry.checksum;
}

void FileBatch::keep(Entry entry) {
    entry.change = Change::Same;
    m_paths << entry.path;
    m_entries.push_back(std::move(entry));
}

void FileBatch::remove(const QString& path) {
    if (!m_onlyMeasures && check(path)) { // Never an input, nor one that was added.
        m_stale << path;
    }
}

QStringList FileBatch::replaced() const {
    QStringList paths;
    for (const Entry& entry : m_entries) {
        if (entry.change == Change::Replaced) {
            paths << entry.path;
        }
    }
    return paths;
}

Status FileBatch::commit() {
    for (const std::unique_ptr<QSaveFile>& file : std::exchange(m_waiting, {})) {
        errno = 0;
        if (!file->commit()) {
            return writeFailure(*file, errno);
        }
    }
    for (const QString& path : std::exchange(m_stale, {})) {
        QFile::remove(path);
    }
    return {};
}

Status writeFile(const QString& path, std::string_view bytes) {
    FileBatch batch;
    TRY(batch.add(path, bytes));
    return batch.commit();
}

} // namespace coppice
