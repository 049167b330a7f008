#include "core/plant/texture/leaf_order.h"

#include "core/base/parallel.h"
#include "core/image/image_filters.h"

namespace coppice {
namespace {

using Numbers = Grid<std::uint8_t>;

Numbers halved(const Numbers& numbers) {
    Numbers half((numbers.width() + 1) / 2, (numbers.height() + 1) / 2);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            for (int i = 0; i < 4 && half(x, y) == 0; ++i) {
                half(x, y) = numbers.clamped(2 * x + i % 2, 2 * y + i / 2);
            }
        }
    }
    return half;
}

/// A texel takes a neighbour's number if one has any, and otherwise the coarser level's.
Numbers spread(const Numbers& numbers, const Numbers& coarse) {
    Numbers filled = numbers;
    forEachRow(numbers.height(), [&](int y) {
        for (int x = 0; x < numbers.width(); ++x) {
            std::uint8_t& number = filled(x, y);
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                number = number != 0 ? number : numbers.clamped(x + step.x, y + step.y);
            }
            number = number != 0 ? number : coarse(x / 2, y / 2);
        }
    });
    return filled;
}

Image withHalvedAlpha(const Image& image) {
    Image half((image.width() + 1) / 2, (image.height() + 1) / 2);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            int sum = 3;
            for (int i = 0; i < 4; ++i) {
                sum += image.clamped(2 * x + i % 2, 2 * y + i / 2)[3];
            }
            half(x, y)[3] = static_cast<std::uint8_t>(sum / 4);
        }
    }
    return half;
}

} // namespace

std::vector<Numbers> leafNumberChain(const TwigAtlas& atlas) {
    std::vector<Numbers> chain{atlas.leafNumbers};
    while (chain.back().cells().size() > 1) {
        chain.push_back(halved(chain.back()));
    }
    for (std::size_t level = chain.size() - 1; level-- > 0;) {
        chain[level] = spread(chain[level], chain[level + 1]);
    }
    return chain;
}

std::vector<Image> cutOutChain(const TwigAtlas& atlas, std::span<const SurfaceMaps> chain) {
    const std::vector<Numbers> numbers = leafNumberChain(atlas);
    const float bareCoverage = alphaCoverage(atlas.bare);
    std::vector<Image> levels;
    Image bare = atlas.bare;
    for (std::size_t level = 0; level < chain.size(); ++level, bare = withHalvedAlpha(bare)) {
        Image& packed = levels.emplace_back(bare);
        if (level > 0) {
            matchCoverage(packed, coverageAtMip(bareCoverage, level, true));
        }
        for (int y = 0; y < packed.height(); ++y) {
            for (int x = 0; x < packed.width(); ++x) {
                packed(x, y) = {chain[level].color(x, y)[3], packed(x, y)[3], numbers[level](x, y), 255};
            }
        }
    }
    return levels;
}

} // namespace coppice
