// A libFuzzer target for each reader of ours. COPPICE_FUZZ names one; scripts/fuzz runs them all.

#include "core/formats/files.h"
#include "core/formats/images/image_files.h"
#include "core/formats/models/model_reader.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/project/forests/biome_files.h"
#include "core/project/forests/forest_files.h"
#include "core/project/forests/forest_format.h"
#include "core/project/forests/play_format.h"
#include "core/project/placements/props_files.h"
#include "core/project/plants/tree_format.h"
#include "core/project/terrain/terrain_files.h"
#include "sdk/coppice_props.h"

#include <QFile>
#include <QTemporaryDir>
#include <QtEndian>

#include <iostream>
#include <map>

namespace coppice {
namespace {

/// Whatever is accepted must be saved as something that opens again, and is then saved the same.
template <class Spec>
void checkSaving(const Result<Spec>& read, std::string (*format)(const Spec&),
                 Result<Spec> (*parse)(const std::string&, const std::string&, const CancelToken&)) {
    if (!read) {
        return;
    }
    const std::string saved = format(*read);
    if (const Result<Spec> again = parse(saved, "saved", {}); !again || format(*again) != saved) {
        std::cerr << saved << (again ? "This changed when it was opened." : again.error().message) << '\n';
        std::abort();
    }
}

void readPlant(const QString& path) {
    checkSaving(loadPlantFile(path), formatTree, parseTree);
}

void readForest(const QString& path) {
    checkSaving(loadForestFile(path), formatForest, parseForest);
}

void readBiome(const QString& path) {
    static_cast<void>(loadWholeBiome(path.toStdString()));
}

void readLeaf(const QString& path) {
    static_cast<void>(importLeafFiles({path}));
}

void readGround(const QString& path) {
    std::vector<std::string> warnings;
    static_cast<void>(readTerrain({.file = path.toStdString()}, warnings));
}

void readPicture(const QString& path) {
    std::vector<std::string> warnings;
    loadImageOrWarn(path.toStdString(), warnings);
}

void readMeshes(const QString& path) {
    std::vector<std::string> warnings;
    static_cast<void>(readModel(path, warnings));
}

void put(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size()) {
        std::abort();
    }
}

/// Makes a cache's checksums match, or hardly any mutation would reach what they guard.
void reseal(std::string& cache) {
    using props::format::checksumOf;
    using props::format::preambleSize;
    constexpr std::size_t headSizeAt = 12;
    constexpr std::size_t headChecksumAt = 16;
    constexpr std::size_t ownChecksumAt = 20;
    if (cache.size() < preambleSize) {
        return;
    }
    const auto sealHead = [&] {
        const std::string head = cache.substr(preambleSize, qFromLittleEndian<quint32>(&cache[headSizeAt]));
        qToLittleEndian(checksumOf(head.data(), head.size()), &cache[headChecksumAt]);
        qToLittleEndian(checksumOf(cache.data(), ownChecksumAt), &cache[ownChecksumAt]);
    };
    sealHead();
    props::Reader index;
    if (index.openMemory(cache.data(), cache.size(), props::Check::Index) != props::Fault::None) {
        return;
    }
    for (const props::Sector& sector : index.sectors()) {
        if (sector.plants > 0) {
            std::string stored(sizeof sector.checksum, 0);
            qToLittleEndian(sector.checksum, stored.data());
            if (const std::size_t at = cache.find(stored, preambleSize); at != std::string::npos) {
                qToLittleEndian(checksumOf(&cache[sector.offset], sector.size), &cache[at]);
            }
        }
    }
    sealHead();
}

void readCache(const QString& path) {
    static_cast<void>(examineCache(path));
    std::string cache = readTextBytes(path)->toStdString();
    reseal(cache);
    put(path, cache);
    static_cast<void>(examineCache(path));
}

void readPlayScript(const QString& path) {
    if (const Result<std::string> text = readTextFile(path)) {
        static_cast<void>(parsePlayScript(*text, "script"));
    }
}

struct FuzzTarget {
    const char* file;
    void (*read)(const QString& path);
};

FuzzTarget targetNamed(const QString& name) {
    const std::map<QString, FuzzTarget> targets{{"tree", {"a.tree", readPlant}},
                                                {"flora", {"a.tree.ron", readPlant}},
                                                {"path-plant", {"a.txt", readPlant}},
                                                {"forest", {"a.forest", readForest}},
                                                {"biome", {"a.biome", readBiome}},
                                                {"deterrain", {"a.deterrain", readForest}},
                                                {"svg", {"a.svg", readLeaf}},
                                                {"fxg", {"a.fxg", readLeaf}},
                                                {"raw", {"a.raw", readGround}},
                                                {"tiff", {"a.tif", readGround}},
                                                {"chunks", {"terrain_config.ron", readGround}},
                                                {"tga", {"a.tga", readPicture}},
                                                {"png", {"a.png", readPicture}},
                                                {"tiff-image", {"a.tif", readPicture}},
                                                {"asc", {"a.asc", readGround}},
                                                {"hgt", {"N46E007.hgt", readGround}},
                                                {"gltf", {"a.glb", readMeshes}},
                                                {"props", {"a.props", readCache}},
                                                {"play", {"a.yaml", readPlayScript}}};
    return targets.at(name);
}

} // namespace
} // namespace coppice

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) { // NOLINT(readability-identifier-naming)
    static const coppice::FuzzTarget target = coppice::targetNamed(qEnvironmentVariable("COPPICE_FUZZ"));
    static const QTemporaryDir folder;
    const QString path = folder.filePath(target.file);
    coppice::put(path, {data, static_cast<qsizetype>(size)});
    target.read(path);
    return 0;
}
