#pragma once

#include "core/forest/placements.h"
#include "core/formats/export_job.h"
#include "core/terrain/terrain.h"

#include <QStringList>

#include <optional>

// Rule caches. `terrain` is always the forest's finished ground, and every error names its file.

namespace coppice {

bool isCacheFile(const QString& path);

/// `NAME.props` beside `NAME.forest`, if it is there; or else empty.
QString cacheBeside(const QString& forestPath);

/// The sectors that `placements` has, be they all or one.
Status exportCache(const ForestSpec& forest, const Terrain& terrain, const Placements& placements, const QString& path,
                   ExportJob& job);

/// Gives the bytes of one whole bake, whatever the order of `parts`. They must be of one forest, and hold all of it.
Status mergeCaches(const QStringList& parts, const QString& path, FileBatch& files);

/// False for a file that is not a cache.
bool cacheHoldsSeveralSectors(const QString& path, float sectorSize);

struct CacheFigures {
    struct Layer {
        std::string name;
        float spacing;
        std::size_t plants = 0;
    };

    std::vector<Layer> layers;
    std::size_t plants = 0;
    glm::ivec2 sectors{0}; ///< Of the whole forest.
    std::size_t sectorsHeld = 0;
    float sectorSize = 0;
    std::string digest;

    [[nodiscard]] bool isWhole() const { return sectorsHeld == static_cast<std::size_t>(sectors.x) * sectors.y; }
};

/// Checks every byte.
Result<CacheFigures> examineCache(const QString& path, const CancelToken& cancel = {});

/// Whether the cache is of the whole forest as it is now. Its sectors are not read.
Status checkFreshness(const ForestSpec& forest, const Terrain& terrain, const QString& path);

/// The plants of a fresh cache. With `thinTo`, about that many at most, and a warning if there were more.
Result<Placements> readFreshCache(const ForestSpec& forest, const Terrain& terrain, const QString& path,
                                  std::optional<std::size_t> thinTo = {}, const CancelToken& cancel = {});

} // namespace coppice
