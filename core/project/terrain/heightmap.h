#pragma once

#include "core/base/cancel.h"
#include "core/base/result.h"
#include "core/formats/file_parts.h"
#include "core/terrain/terrain.h"
#include "core/terrain/terrain_spec.h"

#include <QString>

#include <limits>

namespace coppice {

enum class TerrainFormat { Picture, Tiff, Exr, AsciiGrid, Srtm, Raw, Chunks };

/// By the name alone, unless it is a folder.
TerrainFormat terrainFormatOf(const QString& path);

/// How a file keeps its samples, as it says or as was guessed.
struct SampleLayout {
    int columns = 0;
    int rows = 0;
    int bits = 16;
    bool isFloat = false;
    bool isBigEndian = false; ///< Of a raw file.
    HeightEncoding encoding = HeightEncoding::Grey;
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
    Vec2 spacing{0};       ///< Metres between columns and between rows, if the file says.
    bool isSurvey = false; ///< Its numbers are metres above the sea, whatever their type and range.

    /// Whose own heights run from 0 to 255 m, since such samples have no unit.
    static Heightmap ofUnsigned(int columns, int rows, int bits);
    /// Whose own heights are its numbers, in metres.
    static Heightmap ofMetres(const SampleLayout& layout);
};

/// The number itself, or `noData` for infinities and the numbers that by custom stand for none.
float heightOrNoData(float number);

/// Refuses a size that is no terrain, or passes the limit.
Status checkTerrainSize(const QString& path, qint64 columns, qint64 rows);

/// The metres between samples that lie so many degrees of longitude and latitude apart.
Vec2 metresOfDegrees(glm::dvec2 degrees, double latitude);

/// Unless it is encoded as a map tile, a colour counts as the mean of its red, green and blue.
Result<Heightmap> readImageHeightmap(const QString& path, HeightEncoding encoding);
/// The first channel of the first page.
Result<Heightmap> readTiffHeightmap(const TerrainSpec& spec, const CancelToken& cancel);
Result<Heightmap> readExrHeightmap(const QString& path, const CancelToken& cancel);
/// Esri's `.asc`.
Result<Heightmap> readAsciiGrid(const QString& path, const CancelToken& cancel);
/// An `.hgt` tile of one degree, whose name gives its latitude.
Result<Heightmap> readSrtmTile(const QString& path, const CancelToken& cancel);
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
    bool hasUnit = false;  ///< Whether the file's own heights look like metres.
    bool isSurvey = false; ///< Whether the file says that they are.
    bool hasScale = false; ///< Whether it says how far apart its samples are.
    Vec2 ownRange{0};      ///< The numbers that `TerrainSpec::low` and `high` stand for.
};

/// `readTerrain`, with what it found out about the file.
Result<TerrainReading> examineTerrain(const TerrainSpec& spec, std::vector<std::string>& warnings,
                                      const CancelToken& cancel = {});

} // namespace coppice
