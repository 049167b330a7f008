#include "core/build/cache_keys.h"

#include "core/formats/cache/disk_cache.h"
#include "core/project/plants/tree_format.h"
#include "core/project/used_files.h"

#include <QCryptographicHash>

using namespace Qt::StringLiterals;

namespace coppice {
namespace {

/// Its `.tree` text, if that gives it back whole, and the contents of the files that it reads.
QByteArray keyFromText(const char* kind, const PlantSpec& plant) {
    if (!DiskCache::current()) {
        return {};
    }
    const std::string text = formatTree(plant);
    if (const Result<PlantSpec> read = parseTree(text, kind); !read || *read != plant) {
        return {};
    }
    QByteArray key = QByteArray(kind) + '\0' + QByteArray::fromStdString(text);
    for (const QString& path : filesReadBy(plant)) {
        QFile file(path);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file)) {
            return {};
        }
        key += hash.result();
    }
    return key;
}

/// A scan takes longer to read than to paint with, and is read either way.
bool isWorthKeeping(TextureSize size, const ScanSpec& scan) {
    return size != TextureSize::Pixels256 &&
           std::ranges::all_of(scanMaps, [&](ScanMap map) { return (scan.*map).empty(); });
}

} // namespace

QByteArray cacheKeyOf(const BarkSpec& bark) {
    PlantSpec plant;
    plant.barks.front().bark = bark;
    return isWorthKeeping(bark.textureSize, bark.scan) ? keyFromText("bark", plant) : QByteArray();
}

QByteArray cacheKeyOf(const TwigSpec& twig, const LeafSpec& leaf) {
    PlantSpec plant;
    plant.foliages.front().twig = twig;
    plant.foliages.front().leaf = leaf;
    return isWorthKeeping(twig.textureSize, leaf.scan) ? keyFromText("twig", plant) : QByteArray();
}

QByteArray cacheKeyOf(PlantSpec plant) {
    // A script may read the clock.
    if (std::ranges::any_of(plant.parts,
                            [](const Part& part) { return part.hasMeshScript() || part.animation.isOn; })) {
        return {};
    }
    std::tie(plant.camera, plant.reference, plant.sky, plant.locks, plant.exporting.file) =
        std::tuple(CameraSpec(), ReferenceSpec(), SkySpec(), std::vector<std::string>(), std::string());
    const auto [middle, last] = std::exchange(plant.exporting.mostInLods, {});
    const bool isBillboard = std::exchange(plant.exporting.drawsBillboardAlone, false);
    const QByteArray key = keyFromText("model", plant);
    return key.isEmpty() ? key : key + u" %1 %2 %3\n"_s.arg(middle).arg(last).arg(isBillboard ? 1 : 0).toLatin1();
}

} // namespace coppice
