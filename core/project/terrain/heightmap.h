#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/formats/file_parts.h"
#include "core/terrain/terrain.h"
#include "core/terrain/terrain_spec.h"

#include <QString>

#include <limits>

namespace coppice {

enum class TerrainFormat { Picture, Tiff, Raw, Chunks };

/// By the name alone, unless it is a folder.
TerrainFormat terrainFormatOf(const QString& path);

/// How a file keeps its samples, as it says or as was guessed.
struct SampleLayout {
    int columns = 0;
    int rows = 0;
    int bits = 16;
    bool isFloat = false;
    bool isBigEndian = false; ///< Of a raw file.
};

constexpr float noData = std::numeric_limits<float>::quiet_NaN();

/// A file's numbers as they stand in it.
struct Heightmap {
    Grid<float> samples; ///< `noData` where there is none.
    SampleLayout layout;
    float fullScale = 0;     ///< The largest unsigned integer; 0 for signed integers and floats.
    float metresPerStep = 1; ///< Of its own heights.
    float holesBelow = std::numeric_limits<float>::lowest();
    Grid<Splat> splats;

    /// Whose own heights run from 0 to 255 m, since such samples have no unit.
    static Heightmap ofUnsigned(int columns, int rows, int bits);
    /// Whose own heights are its numbers, in metres.
    static Heightmap ofMetres(const SampleLayout& layout);
};

/// The number itself, or `noData` for infinities and the numbers that by custom stand for none.
float heightOrNoData(float number);

/// Refuses a size that is no terrain, or passes the limit.
Status checkTerrainSize(const QString& path, qint64 columns, qint64 rows);

/// A colour counts as the mean of its red, green and blue.
Result<Heightmap> readImageHeightmap(const QString& path);
/// The first channel of the first page.
Result<Heightmap> readTiffHeightmap(const QString& path, const CancelToken& cancel);
/// Guesses what `spec`, the extension and Unreal's JSON beside the file leave open.
Result<Heightmap> readRawHeightmap(const TerrainSpec& spec, const CancelToken& cancel);
/// A bevy_mesh_terrain folder or its config. Heights are transposed here, inside each chunk, if `spec` says so.
Result<Heightmap> readChunkedHeightmap(const TerrainSpec& spec, std::vector<std::string>& warnings,
                                       const CancelToken& cancel);

std::vector<FilePart> partsOfChunkedTerrain(const QString& path);
/// Where Unreal describes a raw file.
QString sideFileOf(const QString& rawPath);

/// The config of a bevy_mesh_terrain folder.
constexpr auto terrainConfigName = "terrain_config.ron";

struct TerrainReading {
    Terrain terrain;
    SampleLayout layout;
    bool hasUnit = false; ///< Whether the file's own heights look like metres.
};

/// `readTerrain`, with what it found out about the file.
Result<TerrainReading> examineTerrain(const TerrainSpec& spec, std::vector<std::string>& warnings,
                                      const CancelToken& cancel = {});

} // namespace coppice
