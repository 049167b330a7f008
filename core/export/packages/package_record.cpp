#include "core/export/packages/package_record.h"

#include "core/formats/files.h"
#include "core/formats/linked_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

constexpr const char* recordName = ".coppice-package.json"; // Engines pass over a name that starts so.

/// They are written only where there are none, and are then the engine's or the user's.
bool isWrittenOnce(const QString& name) {
    return name.endsWith(u".import"_s) || name.endsWith(u"CoppiceInstaller.cs"_s);
}

} // namespace

PackageRecord::PackageRecord(const QDir& folder, ExportJob& job)
    : m_folder(folder), m_job(job), m_firstEntry(job.files.entries().size()) {
    const Result<QByteArray> text = readTextBytes(folder.filePath(recordName));
    m_old = text ? QJsonDocument::fromJson(*text).object() : QJsonObject();
}

std::optional<FileBatch::Entry> PackageRecord::entryOnDisk(const QString& name, const QJsonValue& known) const {
    const FileBatch::Entry entry{m_folder.filePath(name), known[0].toInteger(), FileBatch::Change::Same,
                                 static_cast<std::uint32_t>(known[1].toInteger())};
    // A record is only a file, and must not lead to anything outside its folder.
    const bool isInside = realPath(entry.path).startsWith(realPath(m_folder.path()) + '/');
    return isInside && FileBatch::isThere(entry) ? std::optional(entry) : std::nullopt;
}

QJsonObject PackageRecord::filesFrom(std::size_t firstEntry) const {
    QJsonObject files;
    for (const FileBatch::Entry& entry : std::span(m_job.files.entries()).subspan(firstEntry)) {
        const auto cost = m_job.costs.find(entry.path);
        const FileCost own = cost == m_job.costs.end() ? FileCost() : cost->second;
        if (!isWrittenOnce(entry.path)) {
            files[m_folder.relativeFilePath(QFileInfo(entry.path).absoluteFilePath())] =
                QJsonArray{entry.bytes, qint64{entry.checksum}, static_cast<qint64>(own.triangles),
                           static_cast<qint64>(own.textureBytes)};
        }
    }
    return files;
}

std::optional<QJsonObject> PackageRecord::reuse(const QString& part, const QByteArray& digest) {
    const QJsonValue known = m_old.value("parts")[part];
    if (known["digest"].toString() != QString::fromLatin1(digest)) {
        return std::nullopt;
    }
    const QJsonObject files = known["files"].toObject();
    std::vector<FileBatch::Entry> entries;
    for (const QString& name : files.keys()) {
        const std::optional<FileBatch::Entry> entry = entryOnDisk(name, files[name]);
        if (!entry || (known["hasImports"].toBool() && name.contains(QRegularExpression(uR"(\.(png|glb)$)"_s)) &&
                       !QFileInfo::exists(entry->path + ".import"))) {
            return std::nullopt;
        }
        entries.push_back(*entry);
    }
    for (qsizetype i = 0; const QJsonValue cost : files) {
        const FileBatch::Entry& entry = entries[static_cast<std::size_t>(i++)];
        m_job.files.keep(entry);
        m_job.costs[entry.path] = {static_cast<std::size_t>(cost[2].toInteger()),
                                   static_cast<std::size_t>(cost[3].toInteger())};
    }
    m_parts[part] = known;
    return known["facts"].toObject();
}

void PackageRecord::note(const QString& part, const QByteArray& digest, std::size_t firstEntry,
                         const QJsonObject& facts) {
    const QJsonObject files = filesFrom(firstEntry);
    m_parts[part] = QJsonObject{{"digest", QString::fromLatin1(digest)},
                                {"files", files},
                                {"facts", facts},
                                {"hasImports", !files.keys().filter(u".tscn"_s).empty()}};
}

Status PackageRecord::finish() {
    const QJsonObject files = filesFrom(m_firstEntry);
    const QJsonObject old = m_old.value("files").toObject();
    for (const QString& name : old.keys()) {
        if (const std::optional<FileBatch::Entry> stale =
                files.contains(name) ? std::nullopt : entryOnDisk(name, old[name])) {
            m_job.files.remove(stale->path);
            m_job.files.remove(stale->path + ".import");
        }
    }
    return m_job.files.add(
        m_folder.filePath(recordName),
        QJsonDocument(QJsonObject{{"parts", m_parts}, {"files", files}}).toJson(QJsonDocument::Compact).toStdString());
}

} // namespace coppice
