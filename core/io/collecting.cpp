#include "core/io/collecting.h"

#include "core/base/text.h"
#include "core/forest/forest_parameters.h"
#include "core/io/files.h"
#include "core/io/forests/forest_files.h"
#include "core/io/models/model_reader.h"
#include "core/io/plants/user_presets.h"
#include "core/io/terrain/terrain_files.h"
#include "core/plant/plant_parameters.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <map>
#include <set>

namespace coppice {
namespace {

constexpr qint64 copiedPieceBytes = 1 << 20;

bool haveSameBytes(const QString& onePath, const QString& otherPath) {
    QFile one(onePath);
    QFile other(otherPath);
    bool same = one.size() == other.size() && one.open(QIODevice::ReadOnly) && other.open(QIODevice::ReadOnly);
    while (same && !one.atEnd()) {
        const QByteArray piece = one.read(copiedPieceBytes);
        same = !piece.isEmpty() && piece == other.read(copiedPieceBytes);
    }
    return same;
}

Status copyFile(const QString& from, const QString& to, const CancelToken& cancel) {
    return writeFileInPieces(to, [&](const WritePiece& write) -> Status {
        QFile source(from);
        source.open(QIODevice::ReadOnly);
        while (source.error() == QFile::NoError && !source.atEnd() && !cancel.isCancelled()) {
            const QByteArray piece = source.read(copiedPieceBytes);
            write({piece.constData(), static_cast<std::size_t>(piece.size())});
        }
        if (source.error() != QFile::NoError) {
            return Error::badInput(
                       fill(translate("coppice", "cannot read the file: %1"), {source.errorString().toStdString()}))
                .at(QDir::toNativeSeparators(from).toStdString());
        }
        return cancel.isCancelled() ? Error::cancelled() : Status();
    });
}

/// The file itself comes first.
std::vector<FilePart> partsOf(const QString& path) {
    std::vector<FilePart> parts = isModelFile(path) ? partsOfModel(path) : partsOfTerrain(path);
    parts.erase(std::remove_if(parts.begin() + 1, parts.end(),
                               [](const FilePart& part) { return !QFileInfo(part.source).isFile(); }),
                parts.end());
    // A part above the first one's folder must land inside ours, so all go as much deeper.
    QString depth;
    for (QDir folder = QFileInfo(parts.front().source).absoluteDir(); std::ranges::any_of(
             parts, [&](const auto& part) { return QDir::cleanPath(depth + part.place).startsWith("../"); });
         folder.cdUp()) {
        depth.prepend((folder.isRoot() ? u"up"_qs : folder.dirName()) + u'/');
    }
    for (FilePart& part : parts) {
        part.place = QDir::cleanPath(depth + part.place);
    }
    return parts;
}

class Collector {
public:
    Collector(const QString& documentPath, std::vector<std::string>& warnings, const CancelToken& cancel)
        : m_folder(collectedFolder(documentPath)), m_warnings(warnings), m_cancel(cancel) {}

    [[nodiscard]] const Status& status() const { return m_status; }

    PlantSpec withCopies(PlantSpec plant) {
        plant.exporting.file.clear(); // It is a place to write to, on this machine.
        changeImagePaths(plant, [this](const std::string& link) { return copyOf(link); });
        return plant;
    }

    /// Where the copy is, or `link` itself if there is to be none.
    std::string copyOf(const std::string& link, bool isPlant = false) {
        const QString path = QString::fromStdString(link);
        if (path.startsWith(u':') || !m_status) {
            return link;
        }
        if (!m_copies.contains(link)) {
            m_copies[link] = link;
            if (!QFileInfo::exists(path)) {
                m_warnings.push_back(fill(translate("coppice", "%1: there is no such file, so it was not collected"),
                                          {QDir::toNativeSeparators(path).toStdString()}));
            } else {
                m_copies[link] = (isPlant && !isModelFile(path) ? copyPlant(path) : copyParts(path)).toStdString();
            }
        }
        return m_copies[link];
    }

private:
    /// Ours, or else the first numbered one in it that suits.
    QDir folderWhere(const std::function<bool(const QDir&)>& suits) const {
        QDir folder = m_folder;
        for (int number = 2; !suits(folder); ++number) {
            folder.setPath(m_folder.filePath(QString::number(number)));
        }
        return folder;
    }

    QString copyParts(const QString& path) {
        const std::vector<FilePart> parts = partsOf(path);
        const QDir folder = folderWhere([&](const QDir& tried) {
            return std::ranges::all_of(parts, [&](const FilePart& part) {
                return !tried.exists(part.place) || haveSameBytes(part.source, tried.filePath(part.place));
            });
        });
        for (const FilePart& part : parts) {
            if (const QFileInfo copy(folder.filePath(part.place)); m_status && !copy.exists()) {
                QDir().mkpath(copy.path());
                m_status = copyFile(part.source, copy.filePath(), m_cancel);
            }
        }
        return folder.filePath(parts.front().place);
    }

    QString copyPlant(const QString& path) {
        const Result<PlantSpec> original = loadPlantFile(path, m_cancel);
        if (!original) {
            m_status = original.error();
            return path;
        }
        const PlantSpec plant = withCopies(*original);
        const QString name = QFileInfo(path).completeBaseName().remove(u".tree"_qs) + u".tree"_qs;
        const QDir folder = folderWhere([&](const QDir& tried) {
            const Result<PlantSpec> there = loadPlantFile(tried.filePath(name));
            return !tried.exists(name) || (there && *there == plant);
        });
        if (m_status && !folder.exists(name)) {
            QDir().mkpath(folder.path());
            m_status = savePlantFile(plant, folder.filePath(name));
        }
        return folder.filePath(name);
    }

    QDir m_folder;
    std::vector<std::string>& m_warnings;
    CancelToken m_cancel;
    std::map<std::string, std::string> m_copies;
    Status m_status;
};

/// Before anything is copied.
Status checkDestination(const QString& path, const QString& extension) {
    const QFileInfo file(path);
    const std::string place = QDir::toNativeSeparators(path).toStdString();
    if (!path.endsWith(extension, Qt::CaseInsensitive)) {
        return Error::badInput(fill(translate("coppice", "the name must end in %1"), {extension.toStdString()}))
            .at(place);
    }
    return file.dir().exists() ? Status() : Error::failure(translate("coppice", "its folder does not exist")).at(place);
}

} // namespace

QString collectedFolder(const QString& path) {
    const QFileInfo file(path);
    return QDir::cleanPath(file.absoluteDir().filePath(file.completeBaseName() + u"-files"_qs));
}

Status collectPlant(const PlantSpec& plant, const QString& path, std::vector<std::string>& warnings,
                    const CancelToken& cancel) {
    if (Status suits = checkDestination(path, u".tree"_qs); !suits) {
        return suits;
    }
    Collector collector(path, warnings, cancel);
    const PlantSpec collected = collector.withCopies(plant);
    return collector.status() ? savePlantFile(collected, path) : collector.status();
}

Status collectForest(ForestSpec forest, const QString& path, std::vector<std::string>& warnings,
                     const CancelToken& cancel) {
    if (Status suits = checkDestination(path, u".forest"_qs); !suits) {
        return suits;
    }
    Collector collector(path, warnings, cancel);
    std::set<std::string> plants;
    const auto nameByFile = [&](std::string& plant) {
        const Result<QString> file = locatePlant(QString::fromStdString(plant));
        plant = file && isUserPreset(*file) ? file->toStdString() : plant;
        plants.insert(plant);
    };
    for (ForestLayer& layer : forest.layers) {
        std::ranges::for_each(layer.variations, nameByFile, &Variation::plant);
    }
    std::ranges::for_each(forest.things, nameByFile, &Thing::plant);
    changeFilePaths(forest, [&](const std::string& link) { return collector.copyOf(link, plants.contains(link)); });
    return collector.status() ? saveForestFile(forest, path) : collector.status();
}

} // namespace coppice
