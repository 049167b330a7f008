#include "app/documents/recovery_copy.h"

#include "core/formats/file_batch.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

namespace coppice {
namespace {

QDir recoveryFolder() {
    return {userFolder("recovery")};
}

QString originPathOf(const QString& path) {
    return path + ".origin";
}

} // namespace

std::shared_ptr<RecoveryCopy> RecoveryCopy::create(const QString& extension) {
    auto copy = std::make_shared<RecoveryCopy>(
        recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + '.' + extension));
    copy->discardWhenDropped();
    return copy;
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::abandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> found;
    for (const QFileInfo& file : newestFirst(recoveryFolder().entryInfoList({"*.tree", "*.forest"}, QDir::Files))) {
        auto copy = std::make_shared<RecoveryCopy>(file.filePath());
        if (copy->m_lock.tryLock() && QFileInfo::exists(copy->path())) {
            found.push_back(std::move(copy));
        }
    }
    return found;
}

RecoveryCopy::RecoveryCopy(const QString& path) : m_path(path), m_lock(path + ".lock") {
    m_lock.setStaleLockTime(0); // An editor may run for weeks; only the death of its process frees the lock.
}

RecoveryCopy::~RecoveryCopy() {
    if (m_discards) {
        QFile::remove(m_path);
        QFile::remove(originPathOf(m_path));
    }
}

RecoveryCopy::Origin RecoveryCopy::origin() const {
    const Result<std::string> stored = readTextFile(originPathOf(m_path));
    const QString text = stored ? QString::fromStdString(*stored) : QString();
    return {text.section('\n', 0, 0), text.section('\n', 1)};
}

QDateTime RecoveryCopy::writtenAt() const {
    return QFileInfo(m_path).lastModified();
}

Status RecoveryCopy::write(const Origin& origin, const Document::Write& writeContents) {
    if (!m_lock.isLocked()) {
        recoveryFolder().mkpath(".");
        m_lock.tryLock(); // Whatever stops this stops the files too, and they say why.
    }
    const Status described = writeFile(originPathOf(m_path), (origin.file + '\n' + origin.name).toStdString());
    return described ? writeContents(m_path) : described;
}

} // namespace coppice
