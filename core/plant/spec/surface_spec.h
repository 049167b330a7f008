#pragma once

#include "core/base/color.h"
#include "core/base/scan_spec.h"

#include <string>

// The settings from which textures are synthesised. surface_schema.cpp declares each member.

namespace coppice {

enum class TextureSize : std::uint8_t { Pixels256, Pixels512, Pixels1024, Pixels2048, Pixels4096 };

constexpr int pixelsOf(TextureSize size) {
    return 256 << static_cast<int>(size);
}

struct BarkSpec {
    Color color = Color::fromHex(0x837564);
    Color furrowColor = Color::fromHex(0x2f261e);
    Color patchColor = Color::fromHex(0x7d8566);
    Color innerColor = Color::fromHex(0xa9744a);
    Color mossColor = Color::fromHex(0x55692a);
    Color youngColor = Color::fromHex(0x6b6152);
    float patches = 0.3F;
    float furrows = 0.7F;
    float furrowWidth = 0.4F;
    int ridges = 16;
    float ridgeLength = 6;
    float waviness = 0.5F;
    float flakes = 0.5F;
    float fibres = 0;
    float peeling = 0;
    float peelStretch = 1;
    int ribs = 0;
    int rings = 0;
    float ringDepth = 0.6F;
    float moss = 0;
    float dashes = 0;
    float scars = 0;
    float roughness = 0.85F;
    int seed = 0;
    TextureSize textureSize = TextureSize::Pixels1024;
    ScanSpec scan;

    bool operator==(const BarkSpec&) const = default;
};

enum class CardContent : std::uint8_t { Twig, Leaf, Blade, Photo };
enum class LeafArrangement : std::uint8_t { Alternate, Opposite, Spiral };

/// What one foliage card shows.
struct TwigSpec {
    CardContent content = CardContent::Twig;
    float length = 0.8F;
    int leaves = 40;
    LeafArrangement arrangement = LeafArrangement::Alternate;
    float leafAngle = 50;
    float bunching = 0.3F;
    float tumble = 0.5F;
    int shoots = 5;
    float shootAngle = 45;
    float shootLength = 0.45F;
    int sprigs = 0;
    float depth = 0;
    float crookedness = 0.4F;
    float newGrowth = 0.2F;
    float tuftWidth = 0;
    float stemRadius = 0.005F;
    Color stemColor = Color::fromHex(0x54452f);
    int segments = 1;
    int corners = 6;
    int seed = 0;
    TextureSize textureSize = TextureSize::Pixels1024;

    /// Whether a card has leaves on stems, and a length of its own.
    [[nodiscard]] bool showsTwig() const { return content == CardContent::Twig || content == CardContent::Photo; }

    bool operator==(const TwigSpec&) const = default;
};

} // namespace coppice
