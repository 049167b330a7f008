#include "core/project/collecting.h"

#include "core/base/text.h"
#include "core/base/try.h"
#include "core/forest/forest_parameters.h"
#include "core/formats/files.h"
#include "core/formats/images/scan_names.h"
#include "core/formats/images/stored_image.h"
#include "core/formats/linked_files.h"
#include "core/formats/models/model_reader.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_links.h"
#include "core/project/plants/user_presets.h"
#include "core/project/terrain/terrain_files.h"
#include "core/project/used_files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include "core/project/forests/biome_files.h"
#include <map>
#include <set>

using namespace Qt::StringLiterals;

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

Status copyFile(const QString& from, const QString& to, ExportJob& job) {
    job.files.makeFolder(QFileInfo(to).path());
    return job.files.add(to, [&](const WritePiece& write) -> Status {
        QFile source(from);
        bool goesOn = source.open(QIODevice::ReadOnly);
        while (goesOn && !source.atEnd()) {
            const QByteArray piece = source.read(copiedPieceBytes);
            goesOn = source.error() == QFile::NoError && !job.cancel.isCancelled() &&
                     write({piece.constData(), static_cast<std::size_t>(piece.size())});
        }
        if (source.error() != QFile::NoError) {
            return refusalOf(
                from, fill(translate("coppice", "cannot read the file: %1"), {source.errorString().toStdString()}));
        }
        return job.cancel.isCancelled() ? Error::cancelled() : Status();
    });
}

/// What a document names a file for.
enum class LinkKind { Image, Bark, Leaf, Model, Terrain, Plant, Biome };

template <class T>
Status statusOf(const Result<T>& read) {
    return read ? Status() : read.error();
}

/// What a model or a terrain lacks adds to `missing`.
Status checkReadable(const QString& path, LinkKind kind, const TerrainSpec& terrain,
                     std::vector<std::string>& missing) {
    switch (kind) {
    case LinkKind::Model:
        return statusOf(readModel(path, missing));
    case LinkKind::Terrain:
        return statusOf(readTerrain(terrain, missing));
    case LinkKind::Leaf:
        return statusOf(importLeafFiles({path}));
    default:
        return statusOf(readStoredImage(path, ImageShape::Stack));
    }
}

/// For the files that go with a model or a terrain, which name them as freely as a document does.
bool isWhatItIsNamedFor(const FilePart& part) {
    if (part.isImage) {
        return static_cast<bool>(readStoredImage(part.source));
    }
    const QString suffix = QFileInfo(part.source).suffix().toLower();
    if (suffix != u"mtl" && suffix != u"json") {
        return QStringList{"bin", "glbin", "glbuf"}.contains(suffix) && QFileInfo(part.source).isFile();
    }
    const Result<QByteArray> text = readTextBytes(part.source);
    return text && text->contains(suffix == u"mtl" ? "newmtl" : "\"width\"");
}

std::vector<FilePart> partsOf(const QString& path, LinkKind kind) {
    if (kind == LinkKind::Model) {
        return examineModel(path).parts;
    }
    if (kind == LinkKind::Terrain) {
        return partsOfTerrain(path);
    }
    std::vector<FilePart> parts{{path, QFileInfo(path).fileName()}};
    if (kind != LinkKind::Image && hasImageExtension(path)) { // A variation's scan has its other maps beside it.
        const ScanSpec scan = identifyScanFiles({path});
        for (const ScanMap map : scanMaps) {
            const QString file = QString::fromStdString(scan.*map);
            parts.push_back({file, QFileInfo(file).fileName(), true});
        }
    }
    return parts;
}

/// The file itself comes first.
std::vector<FilePart> movedInside(std::vector<FilePart> parts) {
    // A part above the first one's folder must land inside ours, so all go as much deeper.
    QString depth;
    for (QDir folder = QFileInfo(parts.front().source).absoluteDir(); std::ranges::any_of(
             parts, [&](const auto& part) { return QDir::cleanPath(depth + part.place).startsWith("../"); });
         folder.cdUp()) {
        depth.prepend((folder.isRoot() ? u"up"_s : folder.dirName()) + u'/');
    }
    for (FilePart& part : parts) {
        part.place = QDir::cleanPath(depth + part.place);
    }
    return parts;
}

Status addDocument(const Result<std::string>& text, const QString& path, ExportJob& job) {
    TRY(text);
    return job.files.add(path, *text);
}

/// Names the user's own presets by their files, and gives what each link that is no plain image is named for.
std::map<std::string, LinkKind> sortLinks(ForestSpec& forest) {
    std::map<std::string, LinkKind> kinds{{forest.terrain.file, LinkKind::Terrain}};
    const auto takePlant = [&](std::string& plant) {
        const Result<QString> file = locatePlant(QString::fromStdString(plant));
        plant = file && isUserPreset(*file) ? file->toStdString() : plant;
        kinds[plant] = isModelFile(QString::fromStdString(plant)) ? LinkKind::Model : LinkKind::Plant;
    };
    for (ForestLayer& layer : forest.layers) {
        for (Variation& variation : layer.variations) {
            takePlant(variation.plant);
            kinds.try_emplace(variation.leafImage, LinkKind::Leaf);
            kinds.try_emplace(variation.barkImage, LinkKind::Bark);
        }
    }
    std::ranges::for_each(forest.props, takePlant, &Prop::plant);
    std::ranges::for_each(forest.biomes, [&](const BiomeLink& link) { kinds[link.file] = LinkKind::Biome; });
    return kinds;
}

class Collector {
public:
    Collector(const QString& source, const QString& path, ExportJob& job)
        : m_home(source.isEmpty() ? QString() : QFileInfo(realPath(source)).path() + u'/'),
          m_folder(QFileInfo(path).absoluteDir().filePath(QFileInfo(path).completeBaseName() + u"-files"_s)),
          m_job(job) {}

    /// The files from outside the document's folder, once all links have been given to it.
    Result<QStringList> finish() {
        TRY(m_status);
        TRY(m_job.missing.add(m_missing));
        return m_outside;
    }

    PlantSpec withCopies(PlantSpec plant) {
        plant.exporting.file.clear(); // It is a place to write to, on this machine.
        std::set<std::string> models{plant.model.file};
        std::ranges::transform(plant.shapers, std::inserter(models, models.end()), &Shaper::model);
        for (const Part& part : plant.parts) {
            models.insert({part.mesh.model, part.petalMesh.model});
        }
        changeImagePaths(plant, [&](const std::string& link) {
            return copyOf(link, models.contains(link) ? LinkKind::Model : LinkKind::Image);
        });
        changeLibraryPaths(plant, [&](const std::string& link) {
            return copyOf(link, isModelFile(QString::fromStdString(link)) ? LinkKind::Model : LinkKind::Plant);
        });
        return plant;
    }

    ForestSpec withCopies(ForestSpec forest) {
        const std::map<std::string, LinkKind> kinds = sortLinks(forest);
        changeFilePaths(forest, [&, terrain = forest.terrain](const std::string& link) {
            return copyOf(link, kinds.contains(link) ? kinds.at(link) : LinkKind::Image, terrain);
        });
        return forest;
    }

    /// Where the copy is, or `link` itself if there is to be none.
    std::string copyOf(const std::string& link, LinkKind kind, const TerrainSpec& terrain = {}) {
        const QString path = QString::fromStdString(link);
        if (path.startsWith(u':') || !m_status) {
            return link;
        }
        if (!m_copies.contains(link)) {
            m_copies[link] = link;
            const Result<QString> copy = kind == LinkKind::Plant   ? copyPlant(path)
                                         : kind == LinkKind::Biome ? copyBiome(path)
                                                                   : copyParts(path, kind, terrain);
            if (copy) {
                m_copies[link] = copy->toStdString();
            } else {
                m_missing.push_back(copy.error().message);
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

    [[nodiscard]] bool isTaken(const QString& place) const {
        return m_sources.contains(place) || QFileInfo::exists(place);
    }

    void noteSource(const QString& source, const QString& place) {
        m_sources.try_emplace(place, source);
        const QString real = realPath(source);
        if ((m_home.isEmpty() || !real.startsWith(m_home)) && !m_outside.contains(real)) {
            m_outside << real;
        }
    }

    Result<QString> copyParts(const QString& path, LinkKind kind, const TerrainSpec& terrain) {
        TRY(checkReadable(path, kind, terrain, m_missing));
        std::vector<FilePart> parts = partsOf(path, kind);
        const auto staysBehind = [&](const FilePart& part) {
            const bool isSound = isWhatItIsNamedFor(part);
            // The reader has named the images that it needs and lacks.
            if (!isSound && !part.isImage && kind == LinkKind::Model && QFileInfo::exists(part.source)) {
                m_missing.push_back(
                    refusalOf(part.source,
                              translate("coppice", "this is neither a .bin nor a .mtl file, so it is not collected"))
                        .message);
            }
            return !isSound;
        };
        parts.erase(std::remove_if(parts.begin() + 1, parts.end(), staysBehind), parts.end());
        parts = movedInside(std::move(parts));
        const QDir folder = folderWhere([&](const QDir& tried) {
            return std::ranges::all_of(parts, [&](const FilePart& part) {
                const QString place = tried.filePath(part.place);
                return !isTaken(place) ||
                       haveSameBytes(part.source, QFileInfo::exists(place) ? place : m_sources.at(place));
            });
        });
        for (const FilePart& part : parts) {
            const QString place = folder.filePath(part.place);
            if (m_status && !isTaken(place)) {
                m_status = copyFile(part.source, place, m_job);
            }
            noteSource(part.source, place);
        }
        return folder.filePath(parts.front().place);
    }

    Result<QString> copyPlant(const QString& path) {
        const Result<PlantSpec> original = loadPlantFile(path, m_job.cancel);
        TRY(original);
        const PlantSpec plant = withCopies(*original);
        const QString name = QFileInfo(path).completeBaseName().remove(u".tree"_s) + u".tree"_s;
        const auto suits = [&](const QDir& tried) {
            const Result<PlantSpec> there = loadPlantFile(tried.filePath(name));
            return !isTaken(tried.filePath(name)) || (there && *there == plant);
        };
        const QString place = folderWhere(suits).filePath(name);
        if (m_status && !isTaken(place)) {
            m_job.files.makeFolder(QFileInfo(place).path());
            m_status = addDocument(formatTreeFor(plant, place), place, m_job);
        }
        noteSource(path, place);
        return place;
    }

    Result<QString> copyBiome(const QString& path) {
        TRY(loadWholeBiome(path.toStdString()));
        Result<Biome> biome = loadBiomeFile(path.toStdString());
        TRY(biome);
        biome->contents = withCopies(biome->contents);
        const QString name = QFileInfo(path).fileName();
        const auto suits = [&](const QDir& tried) {
            const Result<Biome> there = loadBiomeFile(tried.filePath(name).toStdString());
            return !isTaken(tried.filePath(name)) || (there && *there == *biome);
        };
        const QString place = folderWhere(suits).filePath(name);
        if (m_status && !isTaken(place)) {
            m_job.files.makeFolder(QFileInfo(place).path());
            m_status = addDocument(formatBiomeFor(*biome, place), place, m_job);
        }
        noteSource(path, place);
        return place;
    }

    QString m_home; // With its slash.
    QDir m_folder;
    ExportJob& m_job;
    std::map<std::string, std::string> m_copies; // By link.
    std::map<QString, QString> m_sources;        // By place.
    std::vector<std::string> m_missing;
    QStringList m_outside;
    Status m_status; // Of the writing.
};

/// Before anything is copied.
Status checkDestination(const QString& path, const QString& extension, const FileBatch& files) {
    if (!path.endsWith(extension, Qt::CaseInsensitive)) {
        return refusalOf(path, fill(translate("coppice", "the name must end in %1"), {extension.toStdString()}));
    }
    return files.check(path);
}

} // namespace

Result<QStringList> collectPlant(const PlantSpec& plant, const QString& source, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(plant));
    TRY(checkDestination(path, u".tree"_s, job.files));
    Collector collector(source, path, job);
    const PlantSpec collected = collector.withCopies(plant);
    Result<QStringList> outside = collector.finish();
    TRY(outside);
    TRY(addDocument(formatTreeFor(collected, path), path, job));
    return outside;
}

Result<QStringList> collectForest(ForestSpec forest, const QString& source, const QString& path, ExportJob& job) {
    job.files.protect(filesReadBy(forest));
    TRY(checkDestination(path, u".forest"_s, job.files));
    TRY(job.missing.add(missingPlants(forest)));
    Collector collector(source, path, job);
    forest = collector.withCopies(std::move(forest));
    Result<QStringList> outside = collector.finish();
    TRY(outside);
    TRY(addDocument(formatForestFor(forest, path), path, job));
    return outside;
}

} // namespace coppice
