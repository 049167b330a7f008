#pragma once

#include "core/project/forests/forest_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace coppice::test {

/// A lopsided hill with small birches and ferns, a marker and a placed tree. Its plants are saved in `folder`.
inline ForestSpec smallWood(const QTemporaryDir& folder, ForestProfile profile) {
    const PlantSpec released = must(loadPlantFile(sourcePath("tests/fixtures/format-1/birch.tree")));
    must(savePlantFile(with(released, {"density=0.25", "height=9", "bark.texture_size=256", "twig.texture_size=256"}),
                       folder.filePath("birch.tree")));
    must(savePlantFile(quickPreset("bracken"), folder.filePath("fern.tree")));
    const Variation birch{.plant = folder.filePath("birch.tree").toStdString(),
                          .seeds = 1,
                          .neighbourhood = 0,
                          .tint = Color::fromHex(0xffe0a0)};
    const Variation fern{.plant = folder.filePath("fern.tree").toStdString(),
                         .seeds = 2,
                         .tilt = 1,
                         .neighbourhood = 0,
                         .rotationPerForce = 10};
    return {.name = "Small wood",
            .sectorSize = 32,
            .terrain = {.extent = 80, .high = 10, .hillSize = 55, .samples = 81},
            .exporting = {.triangles = 1500, .profile = profile},
            .layers = {{.name = "trees", .density = 200, .variations = {birch}},
                       {.name = "ferns", .density = 900, .spacing = 2, .variations = {fern}}},
            .props = {{.className = "spawn", .x = 10, .z = 12, .lift = 1, .yaw = 90},
                      {.plant = birch.plant, .x = 20, .z = 60, .yaw = 40, .scale = 1.5F}}};
}

inline QJsonObject manifestIn(const QString& folder) {
    return QJsonDocument::fromJson(contentsOf(folder + "/manifest.json")).object();
}

/// By their paths from it.
inline QMap<QString, QByteArray> filesIn(const QString& folder) {
    QMap<QString, QByteArray> files;
    for (QDirIterator each(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();) {
        const QString path = each.next();
        files[QDir(folder).relativeFilePath(path)] = contentsOf(path);
    }
    return files;
}

} // namespace coppice::test
