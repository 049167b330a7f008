#pragma once

#include "core/base/math.h"

#include <array>
#include <cstdint>
#include <string_view>

// SplitMix64: Steele, Lea and Flood, "Fast splittable pseudorandom number generators", 2014.

namespace coppice {

constexpr std::uint64_t goldenGamma = 0x9E3779B97F4A7C15ULL;

constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31U);
}

/// The key of the stream numbered `index` under `key`.
constexpr std::uint64_t subKey(std::uint64_t key, std::uint64_t index) {
    return scramble((key ^ 0x5851F42D4C957F2DULL) * 0xD1342543DE82EF95ULL + (index + 1) * goldenGamma);
}

constexpr std::uint64_t keyOfText(std::string_view text) {
    std::uint64_t key = 0;
    for (const char letter : text) {
        key = subKey(key, static_cast<unsigned char>(letter));
    }
    return key;
}

/// A random stream that is the same on every platform. Draw in separate statements or inside braces: the order in
/// which a call's arguments or an operator's operands are evaluated differs between compilers.
class Random {
public:
    constexpr explicit Random(std::uint64_t key) : m_state(key) {}

    constexpr std::uint64_t bits() { return scramble(m_state += goldenGamma); }
    /// In [0, 1).
    constexpr float unit() { return static_cast<float>(static_cast<std::int32_t>(bits() >> 40U)) * 0x1p-24F; }
    /// In [-1, 1).
    constexpr float signedUnit() { return unit() * 2 - 1; }
    constexpr float between(float low, float high) { return lerp(low, high, unit()); }
    /// Each component in [-1, 1).
    constexpr Vec3 inCube() {
        const std::uint64_t drawn = bits();
        const auto component = [drawn](unsigned shift) {
            return static_cast<float>(static_cast<std::int32_t>((drawn >> shift) & 0x1FFFFFU)) * 0x1p-20F - 1;
        };
        return {component(0), component(21), component(42)};
    }

private:
    std::uint64_t m_state;
};

/// Three smooth, independent wobbles in [-1, 1] along `x`, with about one turn in each unit.
inline Vec3 wobble(std::uint64_t key, float x) {
    const int cell = floorToInt(x);
    const auto knot = [key](int index) {
        return Random(key + static_cast<std::uint64_t>(index) * 0x632BE5ABU).inCube();
    };
    return lerp(knot(cell), knot(cell + 1), smoothStep(0, 1, x - static_cast<float>(cell)));
}

/// The van der Corput sequence 0, 1/2, 1/4, 3/4...: however many are taken, they cover [0, 1) evenly.
constexpr float evenSequence(std::uint32_t index) {
    // The index with its bits in reverse: neighbours change places, then pairs, and so on.
    constexpr std::array<std::uint32_t, 5> masks{0x55555555U, 0x33333333U, 0x0F0F0F0FU, 0x00FF00FFU, 0x0000FFFFU};
    for (unsigned i = 0; i < masks.size(); ++i) {
        index = ((index >> (1U << i)) & masks[i]) | ((index & masks[i]) << (1U << i));
    }
    return static_cast<float>(static_cast<std::int32_t>(index >> 8U)) * 0x1p-24F;
}

} // namespace coppice
