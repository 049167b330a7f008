#include "core/project/placements/props_files.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/forest/forest_schema.h"
#include "core/formats/files.h"
#include "core/formats/linked_files.h"
#include "core/project/placements/props_format.h"

#include <QFile>
#include <QFileInfo>

#include <map>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

using props::Fault;

std::string nameOfSector(std::uint32_t x, std::uint32_t z) {
    return std::to_string(x) + ',' + std::to_string(z);
}

std::string causeOf(Fault fault) {
    switch (fault) {
    case Fault::NotACache:
        return translate("coppice", "this is not a Coppice cache, or its first bytes are damaged; bake it again");
    case Fault::OtherVersion:
        return translate("coppice", "the cache is from another version of Coppice; bake it again");
    case Fault::CutShort:
        return translate("coppice", "the cache is cut short; bake it again");
    case Fault::TooLong:
        return translate("coppice", "the cache is damaged, with bytes after its end; bake it again");
    case Fault::Damaged:
        return translate("coppice", "the cache is damaged, and a checksum does not match; bake it again");
    case Fault::Malformed:
        return translate("coppice", "the cache is damaged, and holds impossible values; bake it again");
    default:
        return translate("coppice", "cannot read the file");
    }
}

Error refusalOf(const QString& path, const props::Sector& sector, Fault fault) {
    return Error::badInput(causeOf(fault))
        .at(fill(translate("coppice", "%1, sector %2"), {shownPath(path), nameOfSector(sector.x, sector.z)}));
}

std::size_t plantsIn(const props::Reader& cache) {
    std::size_t plants = 0;
    std::ranges::for_each(cache.sectors(), [&](const props::Sector& sector) { plants += sector.plants; });
    return plants;
}

std::size_t sectorsOf(const props::Forest& forest) {
    return static_cast<std::size_t>(forest.columns) * forest.rows;
}

Result<props::Reader> openCache(const QString& path) {
    const auto refusal = [&](const std::string& cause) { return Error::badInput(cause).at(shownPath(path)); };
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        return refusal(translate("coppice", "this is a folder or a device; name a file"));
    }
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        return refusal(fill(translate("coppice", "cannot read the file: %1"), {file->errorString().toStdString()}));
    }
    const auto copy = [file](std::uint64_t offset, std::size_t size, char* into) {
        const auto wanted = static_cast<qint64>(size);
        return file->seek(static_cast<qint64>(offset)) && file->read(into, wanted) == wanted;
    };
    props::Reader cache;
    if (const Fault fault = cache.open(copy, file->size(), props::Check::Index); fault != Fault::None) {
        return refusal(causeOf(fault));
    }
    // The limit on plants is of an estimate, which a bake may pass by a little.
    if (sectorsOf(cache.forest()) > limits::sectors || plantsIn(cache) > 2 * limits::forestPlants) {
        return refusal(causeOf(Fault::Malformed));
    }
    return cache;
}

Result<props::Reader> openFreshCache(const ForestSpec& forest, const Terrain& terrain, const QString& path) {
    Result<props::Reader> cache = openCache(path);
    if (cache && encodeDescription(cache->forest()) != encodeDescription(describeForCache(forest, terrain, path))) {
        return Error::badInput(translate("coppice", "the cache is stale, since the forest or its files have changed; "
                                                    "bake it again"))
            .at(shownPath(path));
    }
    if (cache && cache->sectors().size() != sectorsOf(cache->forest())) {
        return Error::badInput(
                   fill(translate("coppice", "the cache holds only %1 of %2 sectors; bake it whole"),
                        {std::to_string(cache->sectors().size()), std::to_string(sectorsOf(cache->forest()))}))
            .at(shownPath(path));
    }
    return cache;
}

/// With its models named from the folder of `to`.
props::Forest moved(props::Forest forest, const QString& from, const QString& to) {
    for (props::Layer& layer : forest.layers) {
        for (props::Variation& variation : layer.variations) {
            if (namesPlantFile(variation.model)) {
                variation.model = relativeLink(linkInDocument(variation.model, from), to);
            }
        }
    }
    return forest;
}

Status checkAllPresent(const props::Forest& forest, const std::map<std::uint32_t, EncodedSector>& sectors) {
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> names;
    for (std::uint32_t number = 0; number < sectorsOf(forest) && names.size() <= mostNamed; ++number) {
        if (!sectors.contains(number)) {
            names.push_back(names.size() < mostNamed ? nameOfSector(number % forest.columns, number / forest.columns)
                                                     : "…");
        }
    }
    if (names.empty()) {
        return {};
    }
    return Error::badInput(fill(
        translate("coppice", "the parts lack %1 of %2 sectors; bake these with --sector and add them: %3"),
        {std::to_string(sectorsOf(forest) - sectors.size()), std::to_string(sectorsOf(forest)), join(names, " ")}));
}

} // namespace

bool isCacheFile(const QString& path) {
    return path.endsWith(u".props"_s, Qt::CaseInsensitive);
}

QString cacheBeside(const QString& forestPath) {
    const QString extension = u".forest"_s;
    const QString path = forestPath.endsWith(extension, Qt::CaseInsensitive)
                             ? forestPath.chopped(extension.size()) + u".props"_s
                             : QString();
    return QFileInfo::exists(path) ? path : QString();
}

Status exportCache(const ForestSpec& forest, const Terrain& terrain, const Placements& placements, const QString& path,
                   ExportJob& job) {
    const props::Forest description = describeForCache(forest, terrain, path);
    const Result<std::vector<EncodedSector>> sectors =
        blaming(shownPath(path), encodeSectors(forest, placements, description.columns, job.cancel));
    TRY(sectors);
    return addEncodedCache(description, *sectors, path, job.files);
}

Status mergeCaches(const QStringList& parts, const QString& path, FileBatch& files) {
    std::optional<props::Forest> description;
    std::map<std::uint32_t, EncodedSector> found;
    for (const QString& part : parts) {
        const Result<props::Reader> cache = openCache(part);
        if (!cache) {
            return cache.error();
        }
        const props::Forest own = moved(cache->forest(), part, path);
        if (description && encodeDescription(own) != encodeDescription(*description)) {
            const std::string pattern =
                own.digest == description->digest
                    ? translate("coppice", "its models, tints or physics differ from those of %1; bake all parts from "
                                           "one file, and leave them where they were baked")
                    : translate("coppice", "it is of another forest than %1, or of another state of it; bake all "
                                           "parts from one file, with the same options");
            return Error::badInput(fill(pattern, {shownPath(parts.front())})).at(shownPath(part));
        }
        description = own;
        for (const props::Sector& sector : cache->sectors()) {
            EncodedSector read{sector.z * own.columns + sector.x, sector.plants};
            if (const Fault fault = cache->readBytes(sector, read.bytes); fault != Fault::None) {
                return refusalOf(part, sector, fault);
            }
            if (found.try_emplace(read.number, read).first->second.bytes != read.bytes) {
                return Error::badInput(fill(translate("coppice", "another part has other plants in sector %1; bake all "
                                                                 "parts with one version of Coppice"),
                                            {nameOfSector(sector.x, sector.z)}))
                    .at(shownPath(part));
            }
        }
    }
    if (const Status whole = checkAllPresent(description.value(), found); !whole) {
        return whole.error().at(shownPath(path));
    }
    std::vector<EncodedSector> sectors;
    sectors.reserve(found.size());
    for (auto& [number, sector] : found) {
        sectors.push_back(std::move(sector));
    }
    return addEncodedCache(*description, sectors, path, files);
}

bool cacheHoldsSeveralSectors(const QString& path, float /*sectorSize*/) {
    const Result<props::Reader> cache = openCache(path);
    return cache && cache->sectors().size() > 1;
}

Result<CacheFigures> examineCache(const QString& path, const CancelToken& cancel) {
    const Result<props::Reader> cache = openCache(path);
    if (!cache) {
        return cache.error();
    }
    const props::Forest& forest = cache->forest();
    CacheFigures figures{.plants = plantsIn(*cache),
                         .sectors = {forest.columns, forest.rows},
                         .sectorsHeld = cache->sectors().size(),
                         .sectorSize = forest.sectorSize,
                         .digest = QByteArrayView(forest.digest).toByteArray().toHex().toStdString()};
    for (const props::Layer& layer : forest.layers) {
        figures.layers.push_back({layer.name, layer.spacing});
    }
    std::vector<props::Plant> plants;
    for (const props::Sector& sector : cache->sectors()) {
        if (const Fault fault = cache->read(sector, plants); fault != Fault::None || cancel.isCancelled()) {
            return cancel.isCancelled() ? Error::cancelled() : refusalOf(path, sector, fault);
        }
        std::ranges::for_each(plants, [&](const props::Plant& plant) { ++figures.layers[plant.layer].plants; });
    }
    return figures;
}

Status checkFreshness(const ForestSpec& forest, const Terrain& terrain, const QString& path) {
    const Result<props::Reader> cache = openFreshCache(forest, terrain, path);
    return cache ? Status() : cache.error();
}

Result<Placements> readFreshCache(const ForestSpec& forest, const Terrain& terrain, const QString& path,
                                  std::optional<std::size_t> thinTo, const CancelToken& cancel) {
    const Result<props::Reader> cache = openFreshCache(forest, terrain, path);
    if (!cache) {
        return cache.error();
    }
    Placements placements;
    double share = 1;
    if (const std::size_t all = plantsIn(*cache); all > thinTo.value_or(all)) {
        share = static_cast<double>(*thinTo) / static_cast<double>(all);
        placements.warnings.push_back(
            fill(translate("coppice", "the forest is too dense to show whole, and is thinned to %1 of its %2 plants"),
                 {std::to_string(*thinTo), std::to_string(all)}));
    }
    std::vector<props::Plant> plants;
    for (const props::Sector& entry : cache->sectors()) {
        const Fault fault = cache->read(entry, plants, share);
        std::optional<Sector> sector = decodeSector(forest, {entry.x, entry.z}, plants);
        if (fault != Fault::None || !sector || cancel.isCancelled()) {
            return cancel.isCancelled() ? Error::cancelled()
                                        : refusalOf(path, entry, sector ? fault : Fault::Malformed);
        }
        placements.sectors.push_back(std::move(*sector));
    }
    return placements;
}

} // namespace coppice
