#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/files.h"
#include "core/formats/images/stored_image.h"
#include "core/formats/linked_files.h"
#include "core/formats/ron.h"
#include "core/project/terrain/heightmap.h"
#include "core/project/terrain/terrain_files.h"
#include "core/project/terrain/terrain_images.h"

#include <QDir>

// The folders of the bevy_mesh_terrain plugin.

namespace coppice {
namespace {

constexpr int mostChunkRows = 256;
constexpr std::size_t chunksNamed = 16;

struct Config {
    int chunkRows = 1;
    glm::ivec2 chunk{0}; ///< Samples.
    float heightScale = 1;
    QString heightFolder;
    QString splatFolder;
    QString stack;
    int stackCount = 0;
    float repeats = 0; ///< Of a ground texture, across a chunk.
};

/// Paths start at the parent of the config's folder. If that has been renamed, or lay deeper among the game's assets,
/// the longest end of the path that is inside it serves.
QString resolve(const QDir& folder, QString path) {
    path.replace('\\', '/');
    const QString plain = QString::fromStdString(absoluteLink(path.toStdString(), folder.path() + "/.."));
    QString found = plain;
    for (QStringList steps = path.split('/', Qt::SkipEmptyParts); !QFileInfo::exists(found) && !steps.empty();
         steps.removeFirst()) {
        found = folder.absoluteFilePath(steps.join('/'));
    }
    return QFileInfo::exists(found) ? found : plain;
}

/// NaN for what is not a number.
float numberOf(const RonValue& value) {
    bool isNumber = false;
    const float number = QByteArray::fromStdString(value.word).replace('_', "").toFloat(&isNumber);
    return isNumber ? number : noData;
}

bool isWhole(float number, int least, int most) {
    return number >= static_cast<float>(least) && number <= static_cast<float>(most) && number == std::floor(number);
}

QString configOf(const QString& fileOrFolder) {
    return QFileInfo(fileOrFolder).isDir() ? QDir(fileOrFolder).filePath(terrainConfigName) : fileOrFolder;
}

Result<Config> readConfig(const std::string& file) {
    const QString path = configOf(QString::fromStdString(file));
    const std::string source = QDir::toNativeSeparators(path).toStdString();
    const Result<std::string> text = readTextFile(path);
    const Result<RonValue> root = text ? parseRon(*text, source) : text.error();
    if (!root) {
        return root.error();
    }
    const RonValue absent{.line = root->line};
    const auto entry = [&](std::string_view key) -> const RonValue& {
        const auto found = std::ranges::find(root->items, key, &RonValue::key);
        return found == root->items.end() ? absent : *found;
    };
    const auto refusal = [&](std::string_view key, const std::string& pattern, int most = 0) {
        return Error::badInput(fill(pattern, {key, std::to_string(most)}))
            .at(source + ":" + std::to_string(entry(key).line));
    };
    const auto pathOf = [&](std::string_view key, const char* fallback) {
        return resolve(QFileInfo(path).dir(), entry(key).word.empty()
                                                  ? QFileInfo(path).absoluteDir().dirName() + "/" + fallback
                                                  : QString::fromStdString(entry(key).word));
    };

    const std::vector<RonValue>& sides = entry("terrain_dimensions").items;
    if (sides.size() != 2 || !isWhole(numberOf(sides[0]), 2, limits::imageSide) ||
        !isWhole(numberOf(sides[1]), 2, limits::imageSide)) {
        return refusal("terrain_dimensions",
                       translate("coppice", "%1 must be two whole numbers from 2 to the limit of %2"),
                       limits::imageSide);
    }
    const glm::ivec2 size(numberOf(sides[0]), numberOf(sides[1]));
    const float chunkRows = numberOf(entry("chunk_rows"));
    if (!isWhole(chunkRows, 1, mostChunkRows) || size % static_cast<int>(chunkRows) != glm::ivec2(0)) {
        return refusal("chunk_rows",
                       translate("coppice", "%1 must be a whole number from 1 to %2 that divides the dimensions"),
                       mostChunkRows);
    }
    const float heightScale = numberOf(entry("height_scale"));
    constexpr int largestScale = 100;
    if (!(heightScale >= 0 && heightScale <= largestScale)) {
        return refusal("height_scale", translate("coppice", "%1 must be a number from 0 to %2"), largestScale);
    }
    const float sections = numberOf(entry("texture_image_sections"));
    return Config{.chunkRows = static_cast<int>(chunkRows),
                  .chunk = size / static_cast<int>(chunkRows),
                  .heightScale = heightScale,
                  .heightFolder = pathOf("height_folder_path", "height"),
                  .splatFolder = pathOf("splat_folder_path", "splat"),
                  .stack = pathOf("diffuse_folder_path", "diffuse"),
                  .stackCount = isWhole(sections, 1, limits::grounds) ? static_cast<int>(sections) : 0,
                  .repeats = numberOf(entry("texture_uv_expansion_factor"))};
}

/// Version 0.16 paints three layers over a base, each by its strength.
Splat strongestTwo(const Pixel& indices, const Pixel& strengths) {
    std::array<float, 4> weights{1, 0, 0, 0};
    for (std::size_t layer = 1; layer < 4; ++layer) {
        const float strength = fromByte(strengths[layer]) < 0.01F ? 0 : fromByte(strengths[layer]);
        std::ranges::for_each(weights, [&](float& weight) { weight *= 1 - strength; });
        weights[std::ranges::find(indices, indices[layer]) - indices.begin()] += strength;
    }
    const auto first = std::ranges::max_element(weights) - weights.begin();
    const float most = std::exchange(weights[first], 0.0F);
    const auto second = std::ranges::max_element(weights) - weights.begin();
    return {indices[first], indices[weights[second] > 0 ? second : first],
            toByte(weights[second] / (most + weights[second]))};
}

Result<Grid<Splat>> readChunkSplats(const Config& config, const QString& name) {
    const QDir folder(config.splatFolder);
    if (!folder.exists("index_maps")) {
        return readSplats(folder.filePath(name), config.chunk.x, config.chunk.y);
    }
    const Result<Image> indices = readDataImage(folder.filePath("index_maps/" + name), config.chunk.x, config.chunk.y);
    const Result<Image> strengths =
        readDataImage(folder.filePath("strength_maps/" + name), config.chunk.x, config.chunk.y);
    if (!indices || !strengths) {
        return indices ? strengths.error() : indices.error();
    }
    Grid<Splat> splats(config.chunk.x, config.chunk.y);
    std::ranges::transform(indices->cells(), strengths->cells(), &splats(0, 0), strongestTwo);
    return splats;
}

Result<Grid<float>> readChunkHeights(const Config& config, const QString& name, bool isTransposed) {
    const QString path = QDir(config.heightFolder).filePath(name);
    const Result<Heightmap> map = readImageHeightmap(path, HeightEncoding::Grey);
    if (!map) {
        return map.error();
    }
    const glm::ivec2 wanted = isTransposed ? glm::ivec2(config.chunk.y, config.chunk.x) : config.chunk;
    if (glm::ivec2(map->layout.columns, map->layout.rows) != wanted) {
        return refusalOf(path,
                         fill(translate("coppice", "it has %1 by %2 samples, and the config gives a chunk %3 by %4"),
                              {std::to_string(map->layout.columns), std::to_string(map->layout.rows),
                               std::to_string(wanted.x), std::to_string(wanted.y)}));
    }
    Grid<float> heights(config.chunk.x, config.chunk.y);
    for (int y = 0; y < heights.height(); ++y) {
        for (int x = 0; x < heights.width(); ++x) {
            heights(x, y) = (isTransposed ? map->samples(y, x) : map->samples(x, y)) * (65535 / map->fullScale);
        }
    }
    return heights;
}

template <class T>
void paste(const Grid<T>& piece, glm::ivec2 corner, Grid<T>& whole) {
    for (int y = 0; y < piece.height(); ++y) {
        std::copy_n(&piece(0, y), piece.width(), &whole(corner.x, corner.y + y));
    }
}

} // namespace

Result<Heightmap> readChunkedHeightmap(const TerrainSpec& spec, std::vector<std::string>& warnings,
                                       const CancelToken& cancel) {
    const Result<Config> config = readConfig(spec.file);
    if (!config) {
        return config.error();
    }
    const glm::ivec2 size = config->chunk * config->chunkRows;
    Heightmap map = Heightmap::ofUnsigned(size.x, size.y, 16);
    map.metresPerStep = config->heightScale;
    map.holesBelow = 8; // Where the plugin's shader discards.
    const bool hasSplats = QFileInfo(config->splatFolder).isDir();
    map.splats = hasSplats ? Grid<Splat>(size.x, size.y) : Grid<Splat>();

    std::vector<std::string> faults;
    std::optional<Error> firstLoss;
    bool hasGround = false;
    for (int id = 0; id < config->chunkRows * config->chunkRows; ++id) {
        if (cancel.isCancelled()) {
            return Error::cancelled();
        }
        const QString name = QString::number(id) + ".png";
        const glm::ivec2 corner = config->chunk * glm::ivec2(id % config->chunkRows, id / config->chunkRows);
        const Result<Grid<float>> heights = readChunkHeights(*config, name, spec.isTransposed);
        if (!heights) {
            firstLoss = firstLoss.value_or(heights.error());
            faults.push_back(fill(translate("coppice", "%1; chunk %2 is left as a hole"),
                                  {heights.error().message, std::to_string(id)}));
            continue;
        }
        hasGround = true;
        paste(*heights, corner, map.samples);
        if (const Result<Grid<Splat>> splats = hasSplats ? readChunkSplats(*config, name) : Grid<Splat>()) {
            paste(*splats, corner, map.splats);
        } else {
            faults.push_back(fill(translate("coppice", "%1; chunk %2 takes the first ground"),
                                  {splats.error().message, std::to_string(id)}));
        }
    }
    if (!hasGround) {
        return refusalOf(QString::fromStdString(spec.file),
                         fill(translate("coppice", "no chunk can be read: %1"), {firstLoss->message}));
    }
    if (faults.size() > chunksNamed) {
        const std::size_t rest = faults.size() - chunksNamed;
        faults.resize(chunksNamed);
        faults.push_back(refusalOf(QString::fromStdString(spec.file),
                                   fill(translate("coppice", "more chunks cannot be read: %1"), {std::to_string(rest)}))
                             .message);
    }
    warnings.insert(warnings.end(), faults.begin(), faults.end());
    return map;
}

std::vector<FilePart> partsOfChunkedTerrain(const QString& path) {
    const QFileInfo file(configOf(path));
    const QDir home = file.absoluteDir();
    std::vector<FilePart> parts{{file.filePath(), home.dirName() + '/' + file.fileName()}};
    const Result<Config> config = readConfig(path.toStdString());
    if (!config) {
        return parts;
    }
    for (const QString& folder : {config->heightFolder, config->splatFolder}) {
        // One from elsewhere moves in, where `resolve` finds it by its last name.
        const QString inside = home.relativeFilePath(folder);
        const QString place = home.dirName() + '/' + (inside.startsWith("..") ? QDir(folder).dirName() : inside) + '/';
        for (const char* kind : {"", "index_maps/", "strength_maps/"}) {
            for (int id = 0; id < config->chunkRows * config->chunkRows; ++id) {
                if (const QString name = kind + QString::number(id) + ".png"; QDir(folder).exists(name)) {
                    parts.push_back({QDir(folder).filePath(name), place + name, true});
                }
            }
        }
    }
    return parts;
}

void adoptGroundStack(const TerrainSpec& spec, CoverSpec& cover) {
    if (terrainFormatOf(QString::fromStdString(spec.file)) != TerrainFormat::Chunks) {
        return;
    }
    const Result<Config> config = readConfig(spec.file);
    if (!config || !QFileInfo(config->stack).isFile()) {
        return;
    }
    cover.stack = config->stack.toStdString();
    cover.stackCount = config->stackCount;
    if (config->repeats > 0) {
        const float spacing =
            spec.extent > 0 ? spec.extent / static_cast<float>(config->chunk.x * config->chunkRows - 1) : 1;
        cover.stackSize = std::clamp(static_cast<float>(config->chunk.x) * spacing / config->repeats, 0.25F, 256.0F);
    }
}

} // namespace coppice
