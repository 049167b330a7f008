#include "core/texture/image_filters.h"

#include "core/base/parallel.h"

namespace coppice {
namespace {

/// Half the size. Texels count by their alpha, unless all four are clear.
SurfaceMaps halved(const SurfaceMaps& maps) {
    const int width = std::max(maps.color.width() / 2, 1);
    const int height = std::max(maps.color.height() / 2, 1);
    SurfaceMaps half{Image(width, height), Image(width, height)};
    forEachRow(height, [&](int y) {
        for (int x = 0; x < width; ++x) {
            Vec3 color(0);
            Vec3 normal(0);
            float roughness = 0;
            float weights = 0;
            int alpha = 0;
            for (int i = 0; i < 4; ++i) {
                const Pixel& colorTexel = maps.color.clamped(2 * x + i % 2, 2 * y + i / 2);
                const Pixel& normalTexel = maps.normal.clamped(2 * x + i % 2, 2 * y + i / 2);
                const float weight = fromByte(colorTexel[3]) + 1e-5F;
                color += linearColorOf(colorTexel) * weight;
                normal += normalOf(normalTexel) * weight;
                roughness += fromByte(normalTexel[3]) * weight;
                weights += weight;
                alpha += colorTexel[3];
            }
            half.color(x, y) = colorPixel(color / weights);
            half.color(x, y)[3] = static_cast<std::uint8_t>((alpha + 3) / 4); // Rounding up keeps a trace of each leaf.
            half.normal(x, y) = normalPixel(normal / weights, roughness / weights);
        }
    });
    return half;
}

bool isSingleTexel(const Image& image) {
    return image.width() <= 1 && image.height() <= 1;
}

void matchCoverage(Image& image, float coverage) {
    std::array<int, 256> histogram{};
    for (const Pixel& pixel : image.cells()) {
        ++histogram[pixel[3]];
    }
    const float wanted = coverage * static_cast<float>(image.cells().size());
    int threshold = 255;
    for (int passing = histogram[255]; threshold > 1; passing += histogram[--threshold]) {
        if (static_cast<float>(passing) + static_cast<float>(histogram[threshold - 1]) / 2 > wanted) {
            break;
        }
    }
    const float scale = alphaCutoff / (static_cast<float>(threshold) - 0.5F);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image(x, y)[3] = toByte(static_cast<float>(image(x, y)[3]) * scale);
        }
    }
}

} // namespace

void bleedUnderClearTexels(SurfaceMaps& maps) {
    if (isSingleTexel(maps.color)) {
        return;
    }
    SurfaceMaps coarse = halved(maps);
    bleedUnderClearTexels(coarse);
    forEachRow(maps.color.height(), [&](int y) {
        for (int x = 0; x < maps.color.width(); ++x) {
            if (maps.color(x, y)[3] == 0) {
                maps.color(x, y) = coarse.color.clamped(x / 2, y / 2);
                maps.color(x, y)[3] = 0;
                maps.normal(x, y) = coarse.normal.clamped(x / 2, y / 2);
            }
        }
    });
}

float alphaCoverage(const Image& image) {
    const auto passing =
        std::ranges::count_if(image.cells(), [](const Pixel& p) { return fromByte(p[3]) >= alphaCutoff; });
    return static_cast<float>(passing) / static_cast<float>(image.cells().size());
}

std::vector<SurfaceMaps> buildMipChain(const SurfaceMaps& maps) {
    std::vector<SurfaceMaps> chain{maps};
    while (!isSingleTexel(chain.back().color)) {
        chain.push_back(halved(chain.back()));
    }
    const float coverage = alphaCoverage(maps.color);
    for (std::size_t level = 1; level < chain.size() && coverage < 1; ++level) {
        matchCoverage(chain[level].color, coverage);
    }
    return chain;
}

} // namespace coppice
