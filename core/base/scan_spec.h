#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace coppice {

/// The files of one scanned material, and how its colour is corrected. A path is empty where there is no such map.
/// One file may serve as several, if its name says how they are packed.
struct ScanSpec {
    std::string color;
    std::string opacity;
    std::string normal;
    std::string roughness;
    std::string height;
    std::string occlusion;
    std::string translucency;
    bool normalsAreDirectX = false;

    float hue = 0; ///< Degrees.
    float saturation = 1;
    float brightness = 1;

    bool operator==(const ScanSpec&) const = default;
};

inline constexpr std::array scanMaps{&ScanSpec::color,       &ScanSpec::opacity, &ScanSpec::normal,
                                     &ScanSpec::roughness,   &ScanSpec::height,  &ScanSpec::occlusion,
                                     &ScanSpec::translucency};

using ScanMap = std::string ScanSpec::*;

enum class ScanOf : std::uint8_t { Bark, Leaf, Ground };

/// Bark and the ground are solid.
constexpr bool usesMap(ScanOf owner, ScanMap map) {
    return owner == ScanOf::Leaf || (map != &ScanSpec::opacity && map != &ScanSpec::translucency);
}

} // namespace coppice
