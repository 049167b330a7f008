#pragma once

#include <bit>
#include <cstdint>
#include <string>

namespace coppice {

/// Puts little-endian values together.
struct ByteWriter {
    std::string bytes;

    /// The lowest `size` bytes of it.
    void integer(std::int64_t value, int size) {
        for (int i = 0; i < size; ++i) {
            bytes += static_cast<char>(value >> (8 * i));
        }
    }

    void real(float number) { integer(std::bit_cast<std::uint32_t>(number), 4); }

    /// Seven bits to a byte, with the eighth set in all but the last.
    void count(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) {
            bytes += static_cast<char>(value | 0x80U);
        }
        bytes += static_cast<char>(value);
    }

    /// After its `count`.
    void text(const std::string& letters) {
        count(letters.size());
        bytes += letters;
    }
};

} // namespace coppice
