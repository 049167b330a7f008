#pragma once

#include "core/formats/export_job.h"

#include <QDir>
#include <QJsonObject>

#include <optional>

namespace coppice {

/// What an export has put into a folder, so that the next need not make it again, and can clear away what is left over.
class PackageRecord {
public:
    /// One that is missing or damaged knows of nothing. `job` must outlive it.
    PackageRecord(const QDir& folder, ExportJob& job);

    /// If `part` was made from `digest` and its files are as they were left, counts them in and gives its facts.
    std::optional<QJsonObject> reuse(const QString& part, const QByteArray& digest);
    /// Notes the job's files from `firstEntry` on as `part`'s.
    void note(const QString& part, const QByteArray& digest, std::size_t firstEntry, const QJsonObject& facts);
    /// Adds the record itself. Files of the last export that are no longer wanted will go, unless they were edited.
    Status finish();

private:
    [[nodiscard]] QJsonObject filesFrom(std::size_t firstEntry) const;
    [[nodiscard]] std::optional<FileBatch::Entry> entryOnDisk(const QString& name, const QJsonValue& known) const;

    QDir m_folder;
    ExportJob& m_job;
    QJsonObject m_old;
    QJsonObject m_parts;
    std::size_t m_firstEntry;
};

} // namespace coppice
