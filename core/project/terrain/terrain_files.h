#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/formats/file_batch.h"
#include "core/formats/file_parts.h"
#include "core/terrain/orientation.h"
#include "core/terrain/terrain.h"
#include "core/terrain/terrain_spec.h"

#include <QString>

namespace coppice {

/// Reads `spec.file`: an image, a raw file, or a bevy_mesh_terrain folder or its config. It has splats only if the
/// format brings them. A chunk that cannot be read is named in `warnings`, and the rest loads.
Result<Terrain> readTerrain(const TerrainSpec& spec, std::vector<std::string>& warnings,
                            const CancelToken& cancel = {});

/// How an image with this setting lies on the terrain.
ImageOrientation orientationOf(const TerrainSpec& spec, ImageFlip flip);

struct SplatReading {
    SplatType type = SplatType::Indices;
    std::size_t grounds =
        0; ///< The guess is indices, and a refusal if they would name far more grounds than there are.
};

/// A splat image, at the nearest texel for each of `columns` by `rows` samples.
Result<Grid<Splat>> readSplats(const QString& path, int columns, int rows, ImageOrientation orientation = {},
                               SplatReading reading = {});

/// One channel of an image, as it lies on the ground.
Result<Grid<std::uint8_t>> readMask(const QString& path, MaskChannel channel, ImageOrientation orientation);

/// Gives `cover` the stacked image that a bevy_mesh_terrain config names, if `spec.file` is one and the image is there.
void adoptGroundStack(const TerrainSpec& spec, CoverSpec& cover);

/// Whether the path can only be a terrain: a raw file, a TIFF, an EXR, a survey's grid, a config or its folder.
bool isTerrainFile(const QString& path);

/// Whether an image is 16-bit or floating-point grey, or encoded as a map tile.
bool looksLikeHeightmap(const QString& path);

/// As "*.png *.r16", for file dialogs.
QString terrainPatterns();

/// The file, and then any that are read with it: the JSON beside a raw file, or a config's chunks.
std::vector<FilePart> partsOfTerrain(const QString& path);

/// `.png`, `.tif`, `.r16` or `.raw` in 16 bits over `Terrain::heightRange`, or `.r32` in metres.
Status exportHeights(const Terrain& terrain, const QString& path, FileBatch& files);
/// A PNG that `readSplats` reads back exactly.
Status exportSplats(const Terrain& terrain, const QString& path, FileBatch& files);

} // namespace coppice
