#include "core/image/image_filters.h"

#include "core/base/parallel.h"
#include <glm/vec4.hpp>
#include <numeric>
#include <span>

namespace coppice {
namespace {

template <class T, class Mean>
Grid<T> halvedBy(const Grid<T>& grid, const Mean& mean) {
    Grid<T> half((grid.width() + 1) / 2, (grid.height() + 1) / 2);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            half(x, y) = mean(mean(grid(2 * x, 2 * y), grid.clamped(2 * x + 1, 2 * y)),
                              mean(grid.clamped(2 * x, 2 * y + 1), grid.clamped(2 * x + 1, 2 * y + 1)));
        }
    }
    return half;
}

Pixel plainMean(const Pixel& a, const Pixel& b) {
    return {std::midpoint(a[0], b[0]), std::midpoint(a[1], b[1]), std::midpoint(a[2], b[2]), std::midpoint(a[3], b[3])};
}

template <class Texel>
Grid<Texel> bilinear(const Grid<Texel>& source, glm::ivec2 size) {
    if (source.cells().empty()) {
        return {};
    }
    Grid<Texel> grid(size.x, size.y);
    const Vec2 step = Vec2(source.width(), source.height()) / Vec2(size);
    forEachRow(size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const Vec2 place = (Vec2(x, y) + 0.5F) * step - 0.5F;
            const glm::ivec2 low(floorToInt(place.x), floorToInt(place.y));
            const Vec2 within = place - Vec2(low);
            for (std::size_t channel = 0; channel < sizeof(Texel); ++channel) {
                const auto at = [&](int across, int down) {
                    return fromByte(
                        reinterpret_cast<const std::uint8_t*>(&source.clamped(low.x + across, low.y + down))[channel]);
                };
                reinterpret_cast<std::uint8_t*>(&grid(x, y))[channel] =
                    toByte(lerp(lerp(at(0, 0), at(1, 0), within.x), lerp(at(0, 1), at(1, 1), within.x), within.y));
            }
        }
    });
    return grid;
}

/// Half the size. Texels count by their alpha, unless all four are clear.
SurfaceMaps halved(const SurfaceMaps& maps) {
    const int width = (maps.color.width() + 1) / 2;
    const int height = (maps.color.height() + 1) / 2;
    const bool isThin = !maps.translucency.cells().empty();
    SurfaceMaps half{Image(width, height), Image(width, height), {isThin ? width : 0, height}};
    half.occlusion = halvedBy(maps.occlusion, [](std::uint8_t a, std::uint8_t b) { return std::midpoint(a, b); });
    half.emission = halvedBy(maps.emission, [](const Pixel& a, const Pixel& b) {
        return colorPixel((linearColorOf(a) + linearColorOf(b)) / 2.0F);
    });
    half.year = halvedBy(maps.year, plainMean);
    const bool hasDepth = !maps.depth.cells().empty();
    half.depth = hasDepth ? Image(width, height) : Image();
    half.hasThinLines = maps.hasThinLines;
    forEachRow(height, [&](int y) {
        for (int x = 0; x < width; ++x) {
            std::array<glm::ivec2, 4> sources{};
            int alpha = 0;
            int facing = 0;
            for (int i = 0; i < 4; ++i) {
                sources[i] = glm::min(glm::ivec2(2 * x + i % 2, 2 * y + i / 2),
                                      glm::ivec2(maps.color.width(), maps.color.height()) - 1);
                alpha += maps.color(sources[i].x, sources[i].y)[3];
                facing += maps.normal(sources[i].x, sources[i].y)[2];
            }
            if (facing == 0 && alpha == 0) {
                continue; // Nothing has been drawn here, as is so for most of an atlas.
            }
            Vec3 color(0);
            Vec3 normal(0);
            Vec2 roughnessAndTranslucency(0);
            Vec2 depthAndSky(0);
            for (const glm::ivec2 at : sources) {
                const Pixel& colorTexel = maps.color(at.x, at.y);
                const Pixel& normalTexel = maps.normal(at.x, at.y);
                const float weight = alpha == 0 ? 0.25F : static_cast<float>(colorTexel[3]) / static_cast<float>(alpha);
                color += linearColorOf(colorTexel) * weight;
                normal += normalOf(normalTexel) * weight;
                roughnessAndTranslucency +=
                    Vec2(fromByte(normalTexel[3]), isThin ? fromByte(maps.translucency(at.x, at.y)) : 0) * weight;
                if (hasDepth) {
                    depthAndSky +=
                        Vec2(fromByte(maps.depth(at.x, at.y)[0]), fromByte(maps.depth(at.x, at.y)[1])) * weight;
                }
            }
            if (hasDepth) {
                half.depth(x, y) = {toByte(depthAndSky.x), toByte(depthAndSky.y), 0, 255};
            }
            half.color(x, y) = colorPixel(color);
            half.color(x, y)[3] = static_cast<std::uint8_t>((alpha + 3) / 4); // Rounding up keeps a trace of each leaf.
            half.normal(x, y) = normalPixel(normal, roughnessAndTranslucency.x);
            if (isThin) {
                half.translucency(x, y) = toByte(roughnessAndTranslucency.y);
            }
        }
    });
    return half;
}

bool isSingleTexel(const Image& image) {
    return image.width() <= 1 && image.height() <= 1;
}

} // namespace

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
                if (!maps.translucency.cells().empty()) {
                    maps.translucency(x, y) = coarse.translucency.clamped(x / 2, y / 2);
                }
                if (!maps.depth.cells().empty()) {
                    maps.depth(x, y) = coarse.depth.clamped(x / 2, y / 2);
                }
            }
        }
    });
}

void keepSixBits(Image& image) {
    forEachRow(image.height(), [&](int y) {
        for (int x = 0; x < image.width(); ++x) {
            for (std::uint8_t& value : std::span(image(x, y)).first<3>()) {
                // Ties go up and down in turn, or dark colours would brighten.
                value = static_cast<std::uint8_t>(std::min((value + 1 + value / 4 % 2) / 4 * 4, 252));
            }
        }
    });
}

Grid<float> blurred(Grid<float> values, glm::ivec2 radius) {
    // Two box blurs each way make a tent. Each pass writes its result transposed, so that all of them read rows.
    for (int pass = 0; pass < 4; ++pass) {
        const int reach = radius[pass % 2];
        const float share = 1 / static_cast<float>(2 * reach + 1);
        Grid<float> turned(values.height(), values.width());
        for (int y = 0; y < values.height(); ++y) {
            float sum = 0;
            for (int x = -reach; x < values.width(); ++x) {
                sum += (x + reach < values.width() ? values(x + reach, y) : 0) -
                       (x > reach ? values(x - reach - 1, y) : 0);
                if (x >= 0) {
                    turned(y, x) = sum * share;
                }
            }
        }
        values = std::move(turned);
    }
    return values;
}

Vec3 meanColor(const Image& image) {
    glm::dvec4 sum(0);
    for (const Pixel& pixel : image.cells()) {
        sum += fromByte(pixel[3]) >= alphaCutoff ? glm::dvec4(linearColorOf(pixel), 1) : glm::dvec4(0);
    }
    return Vec3(sum / std::max(sum.w, 1.0));
}

void flattenDetail(SurfaceMaps& maps, float amount) {
    constexpr Vec3 weights(0.3F, 0.6F, 0.1F);
    Grid<float> cover(maps.color.width(), maps.color.height());
    std::ranges::transform(maps.color.cells(), &cover(0, 0), [](const Pixel& pixel) { return fromByte(pixel[3]); });
    cover = blurred(cover, glm::ivec2(std::max(roundToInt(amount * static_cast<float>(cover.width()) / 70), 1)));
    const float mean = glm::dot(meanColor(maps.color), weights) + 1e-3F;
    forEachRow(maps.color.height(), [&](int y) {
        for (int x = 0; x < maps.color.width(); ++x) {
            const Vec3 color = linearColorOf(maps.color(x, y));
            // Far outliers, such as stems, keep most of their contrast.
            const float evening = std::clamp(mean / (glm::dot(color, weights) + 1e-3F), 0.6F, 2.0F);
            maps.color(x, y) =
                colorPixel(color * lerp(1.0F, evening, amount),
                           std::max(fromByte(maps.color(x, y)[3]), smoothStep(0.36F, 0.42F, cover(x, y))));
            maps.normal(x, y) = normalPixel(lerp(normalOf(maps.normal(x, y)), Vec3(0, 0, 1), amount), 1);
        }
    });
}

float alphaCoverage(const Image& image) {
    const auto passing =
        std::ranges::count_if(image.cells(), [](const Pixel& p) { return fromByte(p[3]) >= alphaCutoff; });
    return static_cast<float>(passing) / static_cast<float>(image.cells().size());
}

SurfaceMaps withOcclusionInColor(SurfaceMaps maps) {
    constexpr float skyShare = 0.5F; // Of the light on a surface by day.
    forEachRow(maps.occlusion.height(), [&](int y) {
        for (int x = 0; x < maps.occlusion.width(); ++x) {
            Pixel& texel = maps.color(x, y);
            texel = colorPixel(linearColorOf(texel) * lerp(1.0F, fromByte(maps.occlusion(x, y)), skyShare),
                               fromByte(texel[3]));
        }
    });
    maps.occlusion = {};
    return maps;
}

float coverageAtMip(float coverage, std::size_t level, bool hasThinLines) {
    return hasThinLines ? std::min(coverage * std::min(std::pow(1.3F, static_cast<float>(level)), 2.6F), 1.0F)
                        : coverage;
}

SurfaceMaps resampled(const SurfaceMaps& maps, glm::ivec2 size) {
    const glm::ivec2 own(maps.color.width(), maps.color.height());
    if (own == size) {
        return maps;
    }
    if (own.x >= 2 * size.x && own.y >= 2 * size.y) {
        SurfaceMaps half = halved(maps);
        if (const float coverage = alphaCoverage(maps.color); coverage < 1) {
            matchCoverage(half.color, coverageAtMip(coverage, 1, maps.hasThinLines));
        }
        return resampled(half, size);
    }
    // Two taps cover no more than two texels.
    if (const glm::ivec2 step = glm::max(size, own / 2); step != size) {
        return resampled(resampled(maps, step), size);
    }
    return {bilinear(maps.color, size),
            bilinear(maps.normal, size),
            bilinear(maps.translucency, size),
            bilinear(maps.occlusion, size),
            bilinear(maps.emission, size),
            bilinear(maps.year, size),
            bilinear(maps.depth, size),
            {},
            maps.hasThinLines};
}

std::vector<SurfaceMaps> buildMipChain(const SurfaceMaps& maps) {
    std::vector<SurfaceMaps> chain{maps};
    while (!isSingleTexel(chain.back().color)) {
        chain.push_back(halved(chain.back()));
    }
    const float coverage = alphaCoverage(maps.color);
    const Vec3 mean = coverage < 1 ? meanColor(maps.color) : Vec3(0);
    for (std::size_t level = 1; level < chain.size() && coverage < 1; ++level) {
        // So few texels can show no outline. A lone leaf, whose mesh hugs it, is better whole than in dashes.
        const bool isWhole = chain[level].color.width() < 4 && coverage > 0.3F;
        matchCoverage(chain[level].color, isWhole ? 1 : coverageAtMip(coverage, level, maps.hasThinLines));
        // Thin stems drop out first, and would take their dark share of the colour with them.
        if (Image& color = chain[level].color; level >= 2 && maps.depth.cells().empty()) {
            const Vec3 gain = glm::clamp((mean + 1e-4F) / (meanColor(color) + 1e-4F), 0.8F, 1.25F);
            for (Pixel& texel : std::span(&color(0, 0), color.cells().size())) {
                texel = colorPixel(linearColorOf(texel) * gain, fromByte(texel[3]));
            }
        }
    }
    return chain;
}

} // namespace coppice
