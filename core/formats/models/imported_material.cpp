#include "core/formats/models/imported_material.h"

#include "core/base/parallel.h"
#include "core/image/image_filters.h"

namespace coppice {
namespace {

/// Empty where all is opaque. What passes the material's own test comes out at or above `alphaCutoff`.
Grid<std::uint8_t> coverageOf(const ImportedMaterial& source, QSize size) {
    if (source.alphaMode == AlphaMode::Opaque) {
        return {};
    }
    const auto alphaOf = [&](const QImage& image) {
        Grid<std::uint8_t> alpha = image.hasAlphaChannel() ? texelsOf({image, {3}}, size) : Grid<std::uint8_t>();
        return std::ranges::all_of(alpha.cells(), [](int value) { return value == 255; }) ? Grid<std::uint8_t>()
                                                                                          : alpha;
    };
    // An opacity map is often the colour image again, whose alpha is then what is meant.
    Grid<std::uint8_t> alpha = alphaOf(source.images.opacity.image);
    if (alpha.cells().empty()) {
        const bool isOwn = source.images.opacity && source.images.opacity.image != source.images.color;
        alpha = isOwn ? texelsOf(source.images.opacity, size) : alphaOf(source.images.color);
    }
    if (alpha.cells().empty()) {
        return alpha;
    }
    // Blending has no cutoff. Half of the greatest alpha keeps a faint thing from vanishing.
    const float cutoff = source.alphaMode == AlphaMode::Blend
                             ? std::max(fromByte(std::ranges::max(alpha.cells())) / 2, 0.01F)
                             : source.cutoff / std::max(source.factor.a, 1e-4F);
    std::ranges::transform(alpha.cells(), &alpha(0, 0), [cutoff](std::uint8_t byte) {
        const float own = fromByte(byte);
        return own < cutoff ? toByte(0.498F * own / cutoff)
                            : toByte(1 - 0.498F * (1 - own) / std::max(1 - cutoff, 1e-4F));
    });
    return alpha;
}

Image colorsOf(const ImportedMaterial& source, QSize size) {
    Image color = source.images.color.isNull() ? Image(size.width(), size.height(), {255, 255, 255, 255})
                                               : opaqueTexels(source.images.color, size);
    std::array<Pixel, 256> tinted{};
    for (std::size_t i = 0; i < tinted.size(); ++i) {
        tinted[i] =
            colorPixel(glm::clamp(linearFromSrgb(static_cast<std::uint8_t>(i)) * Vec3(source.factor), 0.0F, 1.0F));
    }
    const Grid<std::uint8_t> coverage = coverageOf(source, size);
    forEachRow(size.height(), [&](int y) {
        for (int x = 0; x < size.width(); ++x) {
            Pixel& texel = color(x, y);
            texel = {tinted[texel[0]][0], tinted[texel[1]][1], tinted[texel[2]][2],
                     coverage.cells().empty() ? texel[3] : coverage(x, y)};
        }
    });
    return color;
}

Image reliefOf(const ImportedMaterial& source, QSize size) {
    const Image normals = opaqueTexels(source.images.normal, size);
    const Grid<std::uint8_t> heights = texelsOf(normals.cells().empty() ? source.images.height : ScanChannel(), size);
    const Grid<std::uint8_t> roughness = texelsOf(source.images.roughness, size);
    Image relief(size.width(), size.height());
    forEachRow(size.height(), [&](int y) {
        for (int x = 0; x < size.width(); ++x) {
            Vec3 normal = normals.cells().empty() ? Vec3(0, 0, 1) : normalOf(normals(x, y));
            if (!heights.cells().empty()) {
                normal = normalOfHeights(heights, {x, y}, 0.02F * static_cast<float>(size.width()));
            }
            relief(x, y) = normalPixel(normal * Vec3(source.normalScale, 1),
                                       source.roughness * (roughness.cells().empty() ? 1 : fromByte(roughness(x, y))));
        }
    });
    return relief;
}

template <class T>
Grid<T> withMirrorImage(const Grid<T>& grid, glm::bvec2 ways) {
    Grid<T> both(grid.width() * (ways.x ? 2 : 1), grid.height() * (ways.y ? 2 : 1));
    for (int y = 0; y < both.height(); ++y) {
        for (int x = 0; x < both.width(); ++x) {
            both(x, y) = grid(std::min(x, 2 * grid.width() - 1 - x), std::min(y, 2 * grid.height() - 1 - y));
        }
    }
    return both;
}

} // namespace

QSize ImportedMaterial::textureSize(int longestSide) const {
    QSize size;
    for (const QImage* const image : {&images.color, &images.normal, &images.opacity.image, &images.roughness.image,
                                      &images.height.image, &images.occlusion.image, &emissionImage}) {
        size = size.expandedTo(textureSizeFor(*image));
    }
    return size.boundedTo({longestSide / (mirrors.x ? 2 : 1), longestSide / (mirrors.y ? 2 : 1)});
}

Material materialOf(const ImportedMaterial& source, int longestSide) {
    const QSize size = source.textureSize(longestSide);
    SurfaceMaps maps{colorsOf(source, size),
                     reliefOf(source, size),
                     {},
                     texelsOf(source.images.occlusion, size),
                     opaqueTexels(source.emission == Vec3(0) ? QImage() : source.emissionImage, size)};
    if (source.images.occlusion) {
        std::ranges::transform(maps.occlusion.cells(), &maps.occlusion(0, 0), [&](std::uint8_t byte) {
            return toByte(lerp(1.0F, fromByte(byte), source.occlusionStrength));
        });
    }
    if (glm::any(source.mirrors)) {
        maps = {withMirrorImage(maps.color, source.mirrors),
                withMirrorImage(maps.normal, source.mirrors),
                {},
                withMirrorImage(maps.occlusion, source.mirrors),
                withMirrorImage(maps.emission, source.mirrors)};
    }
    const bool isCutOut = alphaCoverage(maps.color) < 0.99F;
    if (isCutOut) {
        maps.translucency = {maps.color.width(), maps.color.height(), 200};
        bleedUnderClearTexels(maps);
    }
    return {.name = source.name,
            .role = isCutOut ? Role::Foliage : Role::Wood,
            .maps = std::make_shared<const SurfaceMaps>(std::move(maps)),
            .isCutOut = isCutOut,
            .tiles = source.tiles,
            .emission = source.emission,
            .isTwoSided = source.isTwoSided && !isCutOut};
}

} // namespace coppice
