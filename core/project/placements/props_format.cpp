#include "core/project/placements/props_format.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/formats/byte_writer.h"

namespace coppice {
namespace {

namespace format = props::format;
using format::Record;

/// Halves go up, and a step is a power of two. So a float's own rounding and this one together move two plants
/// toward each other by less than a step on each axis, which is within the slack that candidates keep.
std::int64_t stepsOf(float number, float stepsInOne) {
    const double steps = std::floor(static_cast<double>(number) * static_cast<double>(stepsInOne) + 0.5);
    return std::abs(steps) < 1e15 ? static_cast<std::int64_t>(steps) : INT64_MAX;
}

Record recordOf(const PlacedPlant& plant, std::size_t layer) {
    constexpr std::int64_t turn = 3600;
    constexpr std::uint32_t halfStep = 1U << (format::droppedScaleBits - 1);
    return {stepsOf(plant.position.x, format::stepsInAMetre),
            stepsOf(plant.position.y, format::stepsInAMetre),
            stepsOf(plant.position.z, format::stepsInAMetre),
            (stepsOf(plant.yaw, format::stepsInADegree) % turn + turn * 3 / 2) % turn - turn / 2,
            (std::bit_cast<std::uint32_t>(plant.scale) + halfStep) >> format::droppedScaleBits,
            plant.lean[0],
            plant.lean[1],
            static_cast<std::int64_t>(layer),
            plant.variation,
            plant.variant,
            plant.rank};
}

/// The place along Morton's curve, on which neighbours are mostly neighbours on the map.
std::uint64_t curvePlaceOf(const Record& record) {
    const auto spread = [](std::int64_t steps) {
        std::uint64_t bits = static_cast<std::uint32_t>(steps);
        bits = (bits | bits << 16U) & 0x0000FFFF0000FFFFULL;
        bits = (bits | bits << 8U) & 0x00FF00FF00FF00FFULL;
        bits = (bits | bits << 4U) & 0x0F0F0F0F0F0F0F0FULL;
        bits = (bits | bits << 2U) & 0x3333333333333333ULL;
        return (bits | bits << 1U) & 0x5555555555555555ULL;
    };
    return spread(record[format::X]) | spread(record[format::Z]) << 1U;
}

struct Turn {
    double share; ///< Of its layer, that comes before it.
    std::size_t layer;
    std::size_t index;

    auto operator<=>(const Turn&) const = default;
};

/// Takes each layer's plants from all along the curve in ever finer strides, and the layers in step with each other.
template <class RecordAt>
std::vector<Turn> thinningOrderOf(const Sector& sector, std::uint32_t number, const RecordAt& recordAt) {
    std::vector<Turn> turns;
    for (std::size_t layer = 0; layer < sector.layers.size(); ++layer) {
        const std::size_t count = sector.layers[layer].size();
        std::vector<std::pair<std::uint64_t, std::size_t>> curve(count);
        for (std::size_t i = 0; i < count; ++i) {
            curve[i] = {curvePlaceOf(recordAt(layer, i)), i};
        }
        std::ranges::sort(curve);
        const std::size_t start = subKey(number, layer) >> 40U; // Or every sector would begin in its corner.
        const std::size_t span = std::bit_ceil(count);
        for (std::size_t taken = 0, along = 0; taken < count;) {
            if (along < count) {
                turns.push_back({(static_cast<double>(taken++) + 0.5) / static_cast<double>(count), layer,
                                 curve[(along + start) % count].second});
            }
            // Counts with the bits reversed.
            for (std::size_t bit = span / 2; bit > 0 && ((along ^= bit) & bit) == 0;) {
                bit /= 2;
            }
        }
        std::inplace_merge(turns.begin(), turns.end() - std::ssize(curve), turns.end());
    }
    return turns;
}

using Widths = std::array<unsigned, format::FieldCount>;

void pack(const Record& record, const Record& lowest, const Widths& widths, ByteWriter& out) {
    std::int64_t bits = 0;
    unsigned held = 0;
    for (std::size_t field = 0; field < format::FieldCount; ++field) {
        bits |= (record[field] - lowest[field]) << held;
        for (held += widths[field]; held >= 8; held -= 8, bits >>= 8) {
            out.integer(bits, 1);
        }
    }
    out.integer(bits, held > 0 ? 1 : 0);
}

std::uint32_t checksumOf(const std::string& bytes) {
    return format::checksumOf(bytes.data(), bytes.size());
}

} // namespace

std::string encodeDescription(const props::Forest& forest) {
    ByteWriter out{{forest.digest.begin(), forest.digest.end()}};
    out.real(forest.sectorSize);
    out.count(forest.columns);
    out.count(forest.rows);
    out.count(forest.layers.size());
    for (const props::Layer& layer : forest.layers) {
        out.text(layer.name);
        out.real(layer.spacing);
        out.count(layer.variations.size());
        for (const props::Variation& variation : layer.variations) {
            out.text(variation.model);
            out.bytes.append(variation.tint.begin(), variation.tint.end());
            out.real(variation.rotationPerForce);
            out.real(variation.restitution);
        }
    }
    return out.bytes;
}

Result<EncodedSector> encodeSector(const Sector& sector, std::uint32_t columns, std::span<const std::uint16_t> models) {
    const std::uint32_t number = sector.index.y * columns + sector.index.x;
    const auto recordAt = [&](std::size_t layer, std::size_t index) {
        Record record = recordOf(sector.layers[layer][index], layer);
        if (layer + 1 == sector.layers.size()) {
            record[format::Variant] = record[format::VariationIndex];
            record[format::VariationIndex] = models[record[format::Variant]];
        }
        return record;
    };
    const std::vector<Turn> turns = thinningOrderOf(sector, number, recordAt);
    if (turns.empty()) {
        return EncodedSector{number};
    }
    Record lowest = format::most;
    Record highest = format::least;
    for (const Turn& turn : turns) {
        const Record record = recordAt(turn.layer, turn.index);
        std::ranges::transform(record, lowest, lowest.begin(), std::ranges::min);
        std::ranges::transform(record, highest, highest.begin(), std::ranges::max);
    }
    ByteWriter out;
    Widths widths{};
    for (std::size_t field = 0; field < format::FieldCount; ++field) {
        if (lowest[field] < format::least[field] || highest[field] > format::most[field]) {
            return Error::badInput(
                fill(translate("coppice", "a plant of sector %1,%2 is past a cache's limit of 2,000 km from the "
                                          "origin; check the terrain's heights"),
                     {std::to_string(sector.index.x), std::to_string(sector.index.y)}));
        }
        const auto range = static_cast<std::uint64_t>(highest[field] - lowest[field]);
        widths[field] = static_cast<unsigned>(std::bit_width(field == format::X ? range | 1U : range)); // Never empty.
        out.count(lowest[field] >= 0 ? 2 * lowest[field] : -2 * lowest[field] - 1);
        out.count(widths[field]);
    }
    for (const Turn& turn : turns) {
        pack(recordAt(turn.layer, turn.index), lowest, widths, out);
    }
    return EncodedSector{number, static_cast<std::uint32_t>(turns.size()), std::move(out.bytes)};
}

Result<std::vector<EncodedSector>> encodeSectors(const ForestSpec& forest, const Placements& placements,
                                                 std::uint32_t columns, const CancelToken& cancel) {
    const std::vector<std::uint16_t> models = modelsOfProps(forest);
    std::vector<Result<EncodedSector>> encoded(placements.sectors.size());
    forEachChunk(encoded.size(), 1, [&](Chunk chunk) {
        encoded[chunk.index] =
            cancel.isCancelled() ? Error::cancelled() : encodeSector(placements.sectors[chunk.index], columns, models);
    });
    std::vector<EncodedSector> sectors;
    for (Result<EncodedSector>& sector : encoded) {
        if (!sector || cancel.isCancelled()) {
            return cancel.isCancelled() ? Error::cancelled() : sector.error();
        }
        sectors.push_back(std::move(*sector));
    }
    return sectors;
}

std::optional<Sector> decodeSector(const ForestSpec& forest, glm::ivec2 index, std::span<const props::Plant> plants) {
    const auto leanOf = [](float lean) { return static_cast<std::int8_t>(roundToInt(lean * format::stepsInALean)); };
    Sector sector{index, std::vector<std::vector<PlacedPlant>>(forest.layers.size() + 1)};
    for (const props::Plant& plant : plants) {
        const bool isProp = plant.layer == forest.layers.size();
        if (isProp ? plant.variant >= forest.props.size() || forest.props[plant.variant].plant.empty()
                   : plant.variant >= forest.layers[plant.layer].variations[plant.variation].seeds * formCount) {
            return std::nullopt;
        }
        sector.layers[plant.layer].push_back({{plant.x, plant.y, plant.z},
                                              plant.yaw,
                                              plant.scale,
                                              isProp ? plant.variant : plant.variation,
                                              static_cast<std::uint8_t>(isProp ? 0 : plant.variant),
                                              plant.random,
                                              {leanOf(plant.leanX), leanOf(plant.leanZ)}});
    }
    return sector;
}

Status addEncodedCache(const props::Forest& description, std::span<const EncodedSector> sectors, const QString& path,
                       FileBatch& files) {
    ByteWriter head{encodeDescription(description)};
    head.count(sectors.size());
    std::uint32_t next = 0;
    for (const EncodedSector& sector : sectors) {
        head.count(sector.number - std::exchange(next, sector.number + 1));
        head.count(sector.plants);
        if (sector.plants > 0) {
            head.count(sector.bytes.size());
            head.integer(checksumOf(sector.bytes), 4);
        }
    }
    ByteWriter preamble{{format::magic.begin(), format::magic.end()}};
    preamble.integer(format::version, 4);
    preamble.integer(std::ssize(head.bytes), 4);
    preamble.integer(checksumOf(head.bytes), 4);
    preamble.integer(checksumOf(preamble.bytes), 4);
    return files.add(path, [&](const WritePiece& write) {
        write(preamble.bytes);
        write(head.bytes);
        std::ranges::for_each(sectors, write, &EncodedSector::bytes);
        return Status();
    });
}

} // namespace coppice
