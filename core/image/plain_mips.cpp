#include "core/image/plain_mips.h"

#include "core/image/image_filters.h"

namespace coppice {
namespace {

Grid<float> halved(const Grid<float>& values) {
    Grid<float> half(values.width() / 2, values.height() / 2);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            half(x, y) = (values(2 * x, 2 * y) + values(2 * x + 1, 2 * y) + values(2 * x, 2 * y + 1) +
                          values(2 * x + 1, 2 * y + 1)) /
                         4;
        }
    }
    return half;
}

/// Moves the alpha of the block at `x`, `y` of mip `lod` so that its mean is just on the wanted side of the cutoff.
void nudge(Grid<float>& alpha, int level, glm::ivec2 block, float mean, bool passes) {
    // Clear texels can rise almost to the cutoff, and opaque ones sink almost to it.
    const auto limitOf = [&](float value) {
        return passes ? (value < alphaCutoff ? 0.47F : 1.0F) : (value < alphaCutoff ? 0.0F : 0.53F);
    };
    const int side = 1 << level;
    const auto forEachTexel = [&](const auto& visit) {
        for (int i = 0; i < side * side; ++i) {
            visit(alpha(block.x * side + i % side, block.y * side + i / side));
        }
    };
    float limit = 0;
    forEachTexel([&](float value) { limit += limitOf(value) / static_cast<float>(side * side); });
    const float share = saturate(((passes ? 0.515F : 0.485F) - mean) / (limit - mean + 1e-9F));
    forEachTexel([&](float& value) { value = lerp(value, limitOf(value), share); });
}

} // namespace

// At each mip level the fullest blocks should pass, as many as make the true coverage. Those on the wrong side are
// nudged over, coarse ones first, and then all once more, since each disturbs the others a little.
Image withAlphaForPlainMips(Image image, std::size_t levels, bool hasThinLines) {
    std::vector<Grid<float>> truth{Grid<float>(image.width(), image.height())};
    std::ranges::transform(image.cells(), &truth[0](0, 0), [](const Pixel& pixel) { return fromByte(pixel[3]); });
    while (truth.size() <= levels && std::min(truth.back().width(), truth.back().height()) >= 16) {
        truth.push_back(halved(truth.back()));
    }
    const float coverage = alphaCoverage(image);
    Grid<float> alpha = truth[0];
    for (int step = 2 * (static_cast<int>(truth.size()) - 1); step-- > 0 && coverage > 0 && coverage < 1;) {
        const int level = 1 + step % (static_cast<int>(truth.size()) - 1);
        std::vector<float> sorted = truth[level].cells();
        const auto edge =
            sorted.begin() + std::min(static_cast<std::ptrdiff_t>(
                                          coverageAtMip(coverage, static_cast<std::size_t>(level), hasThinLines) *
                                          static_cast<float>(sorted.size())),
                                      std::ssize(sorted) - 1);
        std::ranges::nth_element(sorted, edge, std::greater());
        Grid<float> means = halved(alpha);
        for (int i = 1; i < level; ++i) {
            means = halved(means);
        }
        for (int y = 0; y < means.height(); ++y) {
            for (int x = 0; x < means.width(); ++x) {
                const float own = truth[level](x, y);
                if (const bool passes = own > *edge; own != *edge && passes != (means(x, y) >= alphaCutoff)) {
                    nudge(alpha, level, {x, y}, means(x, y), passes);
                }
            }
        }
    }
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image(x, y)[3] = toByte(alpha(x, y));
        }
    }
    return image;
}

} // namespace coppice
