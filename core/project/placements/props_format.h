#pragma once

#include "core/base/cancel.h"
#include "core/forest/placements.h"
#include "core/formats/file_batch.h"
#include "core/terrain/terrain.h"
#include "sdk/coppice_props.h"

#include <QString>

#include <optional>
#include <span>

// The bytes of a `.props` file, which docs/cache.md describes.

namespace coppice {

/// Raise it with any change to the code that moves a plant, so that older caches count as stale.
constexpr int scatterVersion = 1;

/// What a cache of `forest` at `path` says of it. `terrain` is its finished ground.
props::Forest describeForCache(const ForestSpec& forest, const Terrain& terrain, const QString& path);

/// For each thing, its variation in the cache's last layer, where things of one plant share one.
std::vector<std::uint16_t> modelsOfProps(const ForestSpec& forest);

std::string encodeDescription(const props::Forest& forest);

struct EncodedSector {
    std::uint32_t number = 0; ///< Counting row by row.
    std::uint32_t plants = 0;
    std::string bytes;
};

/// `columns` is of sectors, and `models` is from `modelsOfProps`.
Result<EncodedSector> encodeSector(const Sector& sector, std::uint32_t columns, std::span<const std::uint16_t> models);

Result<std::vector<EncodedSector>> encodeSectors(const ForestSpec& forest, const Placements& placements,
                                                 std::uint32_t columns, const CancelToken& cancel);

/// The reverse, with plants in the order that they come in. Refuses one that `forest` has no mesh for.
std::optional<Sector> decodeSector(const ForestSpec& forest, glm::ivec2 index, std::span<const props::Plant> plants);

/// `sectors` rise by number.
Status addEncodedCache(const props::Forest& description, std::span<const EncodedSector> sectors, const QString& path,
                       FileBatch& files);

} // namespace coppice
