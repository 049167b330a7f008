#include "core/formats/models/material_maps.h"

#include "core/image/image_filters.h"

#include <QCryptographicHash>
#include <glm/vec4.hpp>

namespace coppice {
namespace {

/// glTF reads roughness from green, metalness from blue, and the light through a leaf from alpha. That is in red too,
/// which survives any compression. They vary slowly, so half the size is enough.
MapImage surfaceImage(const SurfaceMaps& maps) {
    const bool isThin = !maps.translucency.cells().empty();
    Image image(std::max(maps.normal.width() / 2, 1), std::max(maps.normal.height() / 2, 1));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            int sum = 0;
            for (int i = 0; i < 4; ++i) {
                sum += maps.normal.clamped(2 * x + i % 2, 2 * y + i / 2)[3];
            }
            const std::uint8_t through = isThin ? maps.translucency(2 * x, 2 * y) : 0;
            // Some readers lose the colour of a texel that is wholly clear.
            image(x, y) = {through, static_cast<std::uint8_t>(sum / 4), 0, std::max<std::uint8_t>(through, 1)};
        }
    }
    return {std::move(image), isThin ? PngAlpha::Keep : PngAlpha::Drop};
}

MapImage greyImage(const Grid<std::uint8_t>& values) {
    Image image(values.width(), values.height());
    std::ranges::transform(values.cells(), &image(0, 0), [](std::uint8_t grey) {
        return Pixel{grey, grey, grey, 255};
    });
    return {std::move(image), PngAlpha::Drop};
}

/// An impostor's has its depth in alpha. Both are noise at its full size, so it has half that. Its shader wants the
/// means as they are, and not of unit length.
MapImage normalImage(const SurfaceMaps& maps) {
    if (maps.depth.cells().empty()) {
        return {maps.normal, PngAlpha::Drop};
    }
    Image half(maps.normal.width() / 2, maps.normal.height() / 2);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            glm::ivec4 sum(0);
            int weights = 0;
            for (int i = 0; i < 4; ++i) {
                const glm::ivec2 at(2 * x + i % 2, 2 * y + i / 2);
                const Pixel& normal = maps.normal(at.x, at.y);
                const int weight = 1 + maps.color(at.x, at.y)[3];
                sum += weight * glm::ivec4(normal[0], normal[1], normal[2], maps.depth(at.x, at.y)[0]);
                weights += weight;
            }
            const glm::vec<4, std::uint8_t> mean((sum + weights / 2) / weights);
            half(x, y) = {mean.r, mean.g, mean.b, mean.a};
        }
    }
    keepSixBits(half);
    return {std::move(half), PngAlpha::Keep};
}

} // namespace

QByteArray MapImage::digest() const {
    const std::span<const std::byte> bytes = std::as_bytes(std::span(pixels.cells()));
    return QCryptographicHash::hash({bytes.data(), std::ssize(bytes)}, QCryptographicHash::Md5) +
           QByteArray::number(pixels.width()) + (alpha == PngAlpha::Keep ? 'a' : 'o');
}

const char* nameOf(MapKind kind) {
    constexpr std::array names{"color", "normal", "roughness", "occlusion", "emission", "year", "packed"};
    return names[static_cast<std::size_t>(kind)];
}

const char* nameOf(Role role) {
    constexpr std::array names{"wood", "foliage", "flower", "fruit", "impostor", "other"};
    return names[static_cast<std::size_t>(role)];
}

bool hasMap(const Material& material, MapKind kind) {
    const SurfaceMaps& maps = *material.maps;
    return kind <= MapKind::Surface || (kind == MapKind::Occlusion && maps.occlusion.width() > 0) ||
           (kind == MapKind::Emission && maps.emission.width() > 0) || (kind == MapKind::Year && maps.year.width() > 0);
}

MapImage imageOf(const Material& material, MapKind kind) {
    const SurfaceMaps& maps = *material.maps;
    switch (kind) {
    case MapKind::Normal:
        return normalImage(maps);
    case MapKind::Surface:
        return surfaceImage(maps);
    case MapKind::Occlusion:
        return greyImage(maps.occlusion);
    case MapKind::Emission:
        return {maps.emission, PngAlpha::Drop};
    case MapKind::Year:
        return {maps.year, maps.depth.cells().empty() ? PngAlpha::Drop : PngAlpha::Keep};
    default:
        return {maps.color, material.isCutOut ? PngAlpha::Keep : PngAlpha::Drop};
    }
}

} // namespace coppice
