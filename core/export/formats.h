#pragma once

#include "core/build/scene.h"
#include "core/formats/export_job.h"

#include <QStringList>

// The formats that plants and forests are exported in. The commands, the library and the editor's dialogs all read this
// table, so a new format is its writer and one row in formats.cpp.

namespace coppice {

/// Where a format has its images.
enum class ImagePlace : std::uint8_t { Inside, InsideOrBeside, BesideOrInside, Beside };

/// A writer is null where the format cannot hold such a thing. Each adds its files to the job.
struct ExportFormat {
    const char* extension; ///< In small letters, without its dot.
    const char* label;     ///< For file dialogs, to be translated.

    /// Of a baked scene: one plant's, or a forest's if it has `checkForest`.
    Status (*writeScene)(const Scene&, const QString& path, ExportJob&) = nullptr;
    /// Refuses a forest that is too large, from its placements alone.
    Status (*checkForest)(const ForestAsset&) = nullptr;

    Status (*writeSkeleton)(const PlantSpec&, const Skeleton&, const QString& path, ExportJob&) = nullptr;

    /// Of the one sector that is given, or else of all.
    Status (*writePlacements)(const ForestAsset&, std::optional<glm::ivec2> sector, const QString& path,
                              ExportJob&) = nullptr;
    /// Whether the file that is there has more than one sector's placements.
    bool (*holdsSeveralSectors)(const QString& path, float sectorSize) = nullptr;

    // What it keeps of a model beyond one LOD in one season.
    bool keepsLods = false;
    bool keepsSeasons = false;
    bool keepsAnimation = false;
    bool keepsWind = false; ///< Its present strength, and not only the plant's answer to it.

    bool keepsBones = false;
    bool keepsCutoff = true;                ///< Without one, readers blend by alpha.
    ImagePlace images = ImagePlace::Inside; ///< The first is the usual one.
    bool groupsLods = false;                ///< All an engine's LODs go into one file, in a group that says so.

    bool hasInstancers = false; ///< A forest is a file of placements, which refers to those of its plants.
    bool showsAftermath =
        false; ///< Its placements name burnt and felled models. A cache must stay as the rules made it.

    [[nodiscard]] bool isGltf() const { return images == ImagePlace::InsideOrBeside; }
    [[nodiscard]] bool takesPlants() const { return writeScene != nullptr || writeSkeleton != nullptr; }
    [[nodiscard]] bool takesForests() const { return checkForest != nullptr || takesPlacements() || hasInstancers; }
    [[nodiscard]] bool takesPlacements() const { return writePlacements != nullptr; }
};

/// One of the three tests above.
using FormatTest = bool (ExportFormat::*)() const;

/// By the path's extension. If that names none, a format with no writers.
const ExportFormat& formatOf(const QString& path);

/// For a message, as ".glb, .gltf or .obj". `last` is one more extension.
std::string listExtensions(FormatTest test, const std::string& last = {});

/// For a file dialog, as "glTF, binary (*.glb)".
QStringList dialogFilters(FormatTest test);

} // namespace coppice
