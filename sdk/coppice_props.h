// Reads the `.props` caches that Coppice bakes. It needs C++17 and its standard library alone, and throws nothing of
// its own. docs/cache.md describes the format.
//
//     coppice::props::Reader cache;
//     if (const auto fault = cache.openFile("wood.props"); fault != coppice::props::Fault::None) {
//         return report(describe(fault));
//     }
//     std::vector<coppice::props::Plant> plants;
//     if (const auto* sector = cache.find(2, 0); sector && cache.read(*sector, plants) == coppice::props::Fault::None)
//     {
//         ...
//     }

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace coppice::props {

enum class Fault { None, Unreadable, NotACache, OtherVersion, CutShort, TooLong, Damaged, Malformed };

inline const char* describe(Fault fault) {
    constexpr std::array<const char*, 8> reasons{"the cache is sound",
                                                 "the file cannot be read",
                                                 "this is not a Coppice cache",
                                                 "the cache is of another version",
                                                 "the cache is cut short",
                                                 "the cache has bytes after its end",
                                                 "the cache is damaged: a checksum does not match",
                                                 "the cache is damaged: it holds impossible values"};
    return reasons[static_cast<std::size_t>(fault)];
}

struct Variation {
    std::string model; ///< A path from the cache's folder; or, if it has no '.' or '/', a preset's name.
    std::array<std::uint8_t, 3> tint{}; ///< sRGB.
    float rotationPerForce = 0;
    float restitution = 0;
};

struct Layer {
    std::string name;
    float spacing = 0; ///< No two of its plants are closer on the map.
    std::vector<Variation> variations;
};

/// What all sectors of one forest share.
struct Forest {
    std::array<std::uint8_t, 16> digest{}; ///< Of all that bears on where plants stand.
    float sectorSize = 0;
    std::uint32_t columns = 0; ///< Of sectors, along X.
    std::uint32_t rows = 0;
    std::vector<Layer> layers;
};

struct Sector {
    std::uint32_t x = 0;
    std::uint32_t z = 0;
    std::uint32_t plants = 0;
    std::uint32_t size = 0; ///< These three are of its bytes in the file.
    std::uint32_t checksum = 0;
    std::uint64_t offset = 0;
};

/// In metres, right-handed, with Y up.
struct Plant {
    float x = 0;
    float y = 0;
    float z = 0;
    float yaw = 0; ///< Degrees about +Y, counter-clockwise from above.
    float scale = 1;
    float leanX = 0; ///< These two are of the unit vector that +Y then tips to, by the shortest way.
    float leanZ = 0;
    std::uint16_t layer = 0;
    std::uint16_t variation = 0;
    std::uint16_t variant = 0; ///< Which of the variation's meshes.
    std::uint8_t random = 0;   ///< For a game's own use, as for a shade of colour.
};

/// What a writer must agree on with the reader.
namespace format {

constexpr std::array<char, 8> magic{'C', 'O', 'P', 'P', 'R', 'O', 'P', 'S'};
constexpr std::uint32_t version = 1;
constexpr std::size_t preambleSize = 24;

enum Field { X, Y, Z, Yaw, Scale, LeanX, LeanZ, LayerIndex, VariationIndex, Variant, RandomByte, FieldCount };
using Record = std::array<std::int64_t, FieldCount>;

constexpr float stepsInAMetre = 1024;
constexpr float stepsInADegree = 10;
constexpr float stepsInALean = 127;
constexpr unsigned droppedScaleBits = 13; ///< A scale is the upper bits of its float.
constexpr Record least{-INT32_MAX, -INT32_MAX, -INT32_MAX, -1800, 0, -127, -127, 0, 0, 0, 0};
constexpr Record most{INT32_MAX, INT32_MAX, INT32_MAX, 1799, 255 * 1024 - 1, 127, 127, 65535, 65535, 65535, 255};

/// The CRC-32 of zlib and PNG.
inline std::uint32_t checksumOf(const void* data, std::size_t size) {
    static const auto table = [] {
        std::array<std::uint32_t, 256> made{};
        for (std::uint32_t i = 0; i < made.size(); ++i) {
            made[i] = i;
            for (int bit = 0; bit < 8; ++bit) {
                made[i] = (made[i] >> 1U) ^ ((made[i] & 1U) * 0xEDB88320U);
            }
        }
        return made;
    }();
    std::uint32_t sum = ~0U;
    for (std::size_t i = 0; i < size; ++i) {
        sum = table[(sum ^ static_cast<const std::uint8_t*>(data)[i]) & 0xFFU] ^ (sum >> 8U);
    }
    return ~sum;
}

inline float floatOf(std::uint32_t bits) {
    float number = 0;
    std::memcpy(&number, &bits, sizeof number);
    return number;
}

/// Takes values from the front of some bytes. Past their end it gives zeros, and is no longer sound.
class Cursor {
public:
    explicit Cursor(const std::string& bytes) : m_bytes(bytes) {}

    [[nodiscard]] bool isSound() const { return m_isSound; }
    [[nodiscard]] std::size_t left() const { return m_bytes.size() - m_at; }
    void require(bool condition) { m_isSound = m_isSound && condition; }

    std::uint8_t byte() {
        require(left() > 0);
        return m_isSound ? static_cast<std::uint8_t>(m_bytes[m_at++]) : std::uint8_t{0};
    }

    /// From the lowest up, and at most 32. Call `align` before any other value.
    std::uint32_t bits(unsigned count) {
        for (; m_held < count; m_held += 8) {
            m_bits |= std::uint64_t{byte()} << m_held;
        }
        const auto value = static_cast<std::uint32_t>(m_bits & ((std::uint64_t{1} << count) - 1));
        m_bits >>= count;
        m_held -= count;
        return value;
    }

    void align() { m_bits = m_held = 0; }
    std::uint32_t word() { return bits(32); }

    float real() {
        const float number = floatOf(word());
        require(std::isfinite(number));
        return number;
    }

    /// Seven bits to a byte.
    std::uint32_t count(std::uint64_t limit = UINT32_MAX) {
        std::uint64_t value = 0;
        std::uint8_t next = 0x80;
        for (unsigned shift = 0; shift < 35 && next >= 0x80; shift += 7) {
            next = byte();
            value |= std::uint64_t{next & 0x7FU} << shift;
        }
        require(next < 0x80 && value <= limit && value <= UINT32_MAX);
        return m_isSound ? static_cast<std::uint32_t>(value) : 0;
    }

    std::string text() {
        const std::size_t size = count();
        require(size <= left());
        m_at += m_isSound ? size : 0;
        return m_isSound ? m_bytes.substr(m_at - size, size) : std::string();
    }

private:
    const std::string& m_bytes;
    std::size_t m_at = 0;
    std::uint64_t m_bits = 0;
    unsigned m_held = 0;
    bool m_isSound = true;
};

} // namespace format

/// How much opening checks. A sector is always checked when it is read.
enum class Check { Everything, Index };

/// After a fault in opening, it is empty. Reading is as safe from several threads as its source is: memory is, and a
/// file is not.
class Reader {
public:
    /// Copies `size` bytes from `offset` in the cache, and says whether it could.
    using Source = std::function<bool(std::uint64_t offset, std::size_t size, char* into)>;

    [[nodiscard]] Fault open(Source source, std::uint64_t size, Check check = Check::Everything) {
        *this = Reader();
        m_source = std::move(source);
        m_size = size;
        Fault fault = readIndex();
        std::vector<Plant> plants;
        for (std::size_t i = 0; check == Check::Everything && fault == Fault::None && i < m_sectors.size(); ++i) {
            fault = read(m_sectors[i], plants);
        }
        if (fault != Fault::None) {
            *this = Reader();
        }
        return fault;
    }

    /// The bytes must outlive the reader.
    [[nodiscard]] Fault openMemory(const void* data, std::size_t size, Check check = Check::Everything) {
        const auto copy = [data](std::uint64_t offset, std::size_t count, char* into) {
            std::memcpy(into, static_cast<const char*>(data) + offset, count);
            return true;
        };
        return open(copy, size, check);
    }

    /// The path is UTF-8.
    [[nodiscard]] Fault openFile(const std::string& path, Check check = Check::Everything) {
#ifndef _WIN32
        const std::string& native = path;
#elif defined(__cpp_char8_t)
        const std::filesystem::path native(std::u8string(path.begin(), path.end()));
#else
        const std::filesystem::path native = std::filesystem::u8path(path);
#endif
        const auto file = std::make_shared<std::ifstream>(native, std::ios::binary | std::ios::ate);
        const std::streamoff size = file->tellg();
        if (size < 0) {
            *this = Reader();
            return Fault::Unreadable;
        }
        const auto copy = [file](std::uint64_t offset, std::size_t count, char* into) {
            file->clear();
            file->seekg(static_cast<std::streamoff>(offset));
            return !file->read(into, static_cast<std::streamsize>(count)).fail();
        };
        return open(copy, static_cast<std::uint64_t>(size), check);
    }

    [[nodiscard]] const Forest& forest() const { return m_forest; }
    /// Those that the cache holds, row by row.
    [[nodiscard]] const std::vector<Sector>& sectors() const { return m_sectors; }

    /// Null if the cache does not hold it.
    [[nodiscard]] const Sector* find(std::uint32_t x, std::uint32_t z) const {
        const auto found = std::partition_point(m_sectors.begin(), m_sectors.end(), [x, z](const Sector& sector) {
            return sector.z < z || (sector.z == z && sector.x < x);
        });
        return found != m_sectors.end() && found->x == x && found->z == z ? &*found : nullptr;
    }

    /// The sector as the file has it, once its checksum has matched.
    [[nodiscard]] Fault readBytes(const Sector& sector, std::string& bytes) const {
        return readChecked(sector.offset, sector.size, sector.checksum, bytes);
    }

    /// Replaces `plants` with the leading `share` of the sector, which thins every layer evenly; or, on a fault, with
    /// nothing.
    [[nodiscard]] Fault read(const Sector& sector, std::vector<Plant>& plants, double share = 1) const {
        plants.clear();
        std::string bytes;
        if (const Fault fault = readBytes(sector, bytes); fault != Fault::None || sector.plants == 0) {
            return fault;
        }
        format::Cursor cursor(bytes);
        format::Record lowest{};
        std::array<unsigned, format::FieldCount> widths{};
        std::uint64_t width = 0;
        for (std::size_t field = 0; field < format::FieldCount; ++field) {
            const std::int64_t folded = cursor.count();
            lowest[field] = folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
            width += widths[field] = cursor.count(32);
        }
        cursor.require(width > 0 && (width + 7) / 8 * sector.plants == cursor.left());
        const auto wanted = static_cast<std::size_t>(share > 0 ? std::ceil(std::min(share, 1.0) * sector.plants) : 0);
        while (cursor.isSound() && plants.size() < wanted) {
            format::Record record = lowest;
            for (std::size_t field = 0; field < format::FieldCount; ++field) {
                record[field] += cursor.bits(widths[field]);
                cursor.require(record[field] >= format::least[field] && record[field] <= format::most[field]);
            }
            cursor.align();
            const Plant& plant = plants.emplace_back(plantOf(record));
            cursor.require(plant.layer < m_forest.layers.size() &&
                           plant.variation < m_forest.layers[plant.layer].variations.size());
        }
        plants.resize(cursor.isSound() ? wanted : 0);
        return cursor.isSound() ? Fault::None : Fault::Malformed;
    }

private:
    static Plant plantOf(const format::Record& record) {
        using namespace format;
        const auto real = [&](Field field, float steps) { return static_cast<float>(record[field]) / steps; };
        return {real(X, stepsInAMetre),
                real(Y, stepsInAMetre),
                real(Z, stepsInAMetre),
                real(Yaw, stepsInADegree),
                floatOf(static_cast<std::uint32_t>(record[Scale]) << droppedScaleBits),
                real(LeanX, stepsInALean),
                real(LeanZ, stepsInALean),
                static_cast<std::uint16_t>(record[LayerIndex]),
                static_cast<std::uint16_t>(record[VariationIndex]),
                static_cast<std::uint16_t>(record[Variant]),
                static_cast<std::uint8_t>(record[RandomByte])};
    }

    Fault readUnchecked(std::uint64_t offset, std::size_t size, std::string& bytes) const {
        if (offset > m_size || size > m_size - offset) {
            return Fault::CutShort;
        }
        bytes.resize(size);
        return size == 0 || m_source(offset, size, bytes.data()) ? Fault::None : Fault::Unreadable;
    }

    Fault readChecked(std::uint64_t offset, std::size_t size, std::uint32_t checksum, std::string& bytes) const {
        const Fault fault = readUnchecked(offset, size, bytes);
        return fault == Fault::None && format::checksumOf(bytes.data(), size) != checksum ? Fault::Damaged : fault;
    }

    Fault readIndex() {
        std::string preamble;
        const auto present = static_cast<std::size_t>(std::min<std::uint64_t>(m_size, format::preambleSize));
        if (const Fault fault = readUnchecked(0, present, preamble); fault != Fault::None) {
            return fault;
        }
        format::Cursor cursor(preamble);
        for (const char letter : format::magic) {
            if (cursor.left() > 0 && cursor.byte() != static_cast<std::uint8_t>(letter)) {
                return Fault::NotACache;
            }
        }
        const std::uint32_t version = cursor.word();
        const std::uint32_t headSize = cursor.word();
        const std::uint32_t headChecksum = cursor.word();
        const std::uint32_t ownChecksum = cursor.word();
        if (!cursor.isSound()) {
            return Fault::CutShort;
        }
        if (ownChecksum != format::checksumOf(preamble.data(), present - sizeof ownChecksum)) {
            return Fault::Damaged;
        }
        std::string head;
        const Fault fault =
            version == format::version ? readChecked(present, headSize, headChecksum, head) : Fault::OtherVersion;
        return fault == Fault::None ? parseHead(head) : fault;
    }

    Fault parseHead(const std::string& head) {
        format::Cursor cursor(head);
        std::generate(m_forest.digest.begin(), m_forest.digest.end(), [&] { return cursor.byte(); });
        m_forest.sectorSize = cursor.real();
        m_forest.columns = cursor.count();
        m_forest.rows = cursor.count();
        const std::uint64_t all = std::uint64_t{m_forest.columns} * m_forest.rows;
        cursor.require(m_forest.sectorSize > 0 && all > 0 && all <= INT32_MAX);
        // Lists grow only as their bytes are read, so a false count takes no memory.
        for (std::uint32_t layers = cursor.count(); layers > 0 && cursor.isSound(); --layers) {
            m_forest.layers.push_back({cursor.text(), cursor.real(), {}});
            for (std::uint32_t variations = cursor.count(); variations > 0 && cursor.isSound(); --variations) {
                m_forest.layers.back().variations.push_back(
                    {cursor.text(), {cursor.byte(), cursor.byte(), cursor.byte()}, cursor.real(), cursor.real()});
            }
        }
        std::uint64_t end = format::preambleSize + head.size();
        std::uint64_t number = 0;
        for (std::uint32_t sectors = cursor.count(); sectors > 0 && cursor.isSound(); --sectors, ++number) {
            number += cursor.count();
            Sector& sector = m_sectors.emplace_back();
            sector.x = static_cast<std::uint32_t>(number % m_forest.columns);
            sector.z = static_cast<std::uint32_t>(number / m_forest.columns);
            sector.plants = cursor.count();
            sector.size = sector.plants > 0 ? cursor.count() : 0;
            sector.checksum = sector.plants > 0 ? cursor.word() : 0;
            sector.offset = end;
            end += sector.size;
            cursor.require(number < all && sector.plants <= sector.size);
        }
        if (!cursor.isSound() || cursor.left() > 0) {
            return Fault::Malformed;
        }
        return end == m_size ? Fault::None : end > m_size ? Fault::CutShort : Fault::TooLong;
    }

    Source m_source;
    std::uint64_t m_size = 0;
    Forest m_forest;
    std::vector<Sector> m_sectors;
};

} // namespace coppice::props
