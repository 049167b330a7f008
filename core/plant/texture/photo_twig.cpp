#include "core/plant/texture/photo_twig.h"

#include "core/base/random.h"
#include "core/image/image_filters.h"
#include "core/plant/leaf/card_split.h"

namespace coppice {
namespace {

using Patch = std::vector<glm::ivec2>;

/// Extends `patch` over all the neighbours that `claim` takes.
void flood(Patch& patch, glm::ivec2 size, const std::function<bool(glm::ivec2 to, glm::ivec2 from)>& claim) {
    for (std::size_t next = 0; next < patch.size(); ++next) {
        const glm::ivec2 from = patch[next];
        for (int i = 0; i < 9; ++i) {
            if (const glm::ivec2 to = glm::clamp(from + glm::ivec2(i % 3, i / 3) - 1, glm::ivec2(0), size - 1);
                claim(to, from)) {
                patch.push_back(to);
            }
        }
    }
}

/// The connected pieces of what is above `least`.
std::vector<Patch> patchesOf(Grid<float> values, float least) {
    std::vector<Patch> patches;
    for (int y = 0; y < values.height(); ++y) {
        for (int x = 0; x < values.width(); ++x) {
            if (std::exchange(values(x, y), 0.0F) > least) {
                flood(patches.emplace_back(Patch{{x, y}}), {values.width(), values.height()},
                      [&](glm::ivec2 to, glm::ivec2) { return std::exchange(values(to.x, to.y), 0.0F) > least; });
            }
        }
    }
    return patches;
}

template <class Read>
Grid<float> mapOfTexels(const Grid<LeafTexel>& texels, const Read& read) {
    Grid<float> values(texels.width(), texels.height());
    std::ranges::transform(texels.cells(), &values(0, 0), read);
    return values;
}

/// Above a half on stems.
Grid<float> woodOf(const Grid<LeafTexel>& texels) {
    Vec3 sum(1e-6F); // The area, its green part, and its light.
    for (const LeafTexel& texel : texels.cells()) {
        sum += Vec3(1, isLeafGreen(texel.photographed) ? 1 : 0, texel.photographed.r + texel.photographed.g) *
               texel.coverage;
    }
    const bool isGreen = sum.y > 0.3F * sum.x;
    Grid<float> wood = mapOfTexels(texels, [&](const LeafTexel& texel) {
        const Vec3& color = texel.photographed;
        return texel.coverage > 0.3F && (isGreen ? !isLeafGreen(color) : color.r + color.g < 0.6F * sum.z / sum.x)
                   ? 1.0F
                   : 0.0F;
    });
    // A broad patch of it is a withered leaf.
    const glm::ivec2 reach(std::max(texels.width() / 50, 2));
    const Grid<float> breadth = blurred(wood, reach);
    Grid<float> cores(wood.width(), wood.height());
    std::ranges::transform(breadth.cells(), &cores(0, 0), [](float share) { return share > 0.85F ? 1.0F : 0.0F; });
    std::ranges::transform(wood.cells(), blurred(cores, reach).cells(), &wood(0, 0),
                           [](float own, float near) { return near > 0.01F ? 0 : own; });
    return wood;
}

float gapBetween(glm::ivec2 one, glm::ivec2 other) {
    return glm::distance(Vec2(one), Vec2(other));
}

/// A line on `bare`, wherever the picture hides it.
void drawHiddenStem(const Grid<LeafTexel>& texels, glm::ivec2 from, glm::ivec2 to, Pixel color, Image& bare) {
    const int radius = std::max(texels.width() / 500, 1);
    const int steps = std::max(roundToInt(gapBetween(from, to)), 1);
    for (int step = 0; step <= steps; ++step) {
        for (int i = 0; i < 4 * radius * radius; ++i) {
            const glm::ivec2 at =
                glm::clamp(from + (to - from) * step / steps + glm::ivec2(i % (2 * radius), i / (2 * radius)) - radius,
                           glm::ivec2(0), glm::ivec2(bare.width(), bare.height()) - 1);
            if (texels(at.x, at.y).coverage >= alphaCutoff && bare(at.x, at.y)[3] == 0) {
                bare(at.x, at.y) = color;
            }
        }
    }
}

/// Marks the stems in `isStem` too.
Image bareTwigOf(const LeafSprite& sprite, Grid<std::uint8_t>& isStem) {
    const Grid<LeafTexel>& texels = sprite.texels;
    const glm::ivec2 base(sprite.uvOf(Vec2(0)) * Vec2(texels.width(), texels.height()));
    const auto fromBase = [base](glm::ivec2 at) { return gapBetween(at, base); };
    std::vector<Patch> stems = patchesOf(woodOf(texels), 0.5F);
    std::erase_if(stems, [&](const Patch& stem) { // Spots and specks lead nowhere.
        const auto [nearest, farthest] = std::ranges::minmax(stem, {}, fromBase);
        return gapBetween(nearest, farthest) <
               std::max(0.02F * static_cast<float>(texels.width()), 2 * std::sqrt(static_cast<float>(stem.size())));
    });
    std::ranges::for_each(
        stems, [&](Patch& stem) { std::iter_swap(stem.begin(), std::ranges::min_element(stem, {}, fromBase)); });
    std::ranges::stable_sort(stems, {}, [&](const Patch& stem) { return fromBase(stem.front()); });
    Image bare(texels.width(), texels.height());
    Patch joined{base};
    for (const Patch& stem : stems) {
        Vec3 color(0);
        for (const glm::ivec2 at : stem) {
            bare(at.x, at.y) = colorPixel(texels(at.x, at.y).color, texels(at.x, at.y).coverage);
            color += texels(at.x, at.y).color / static_cast<float>(stem.size());
            isStem(at.x, at.y) = 1;
        }
        drawHiddenStem(texels,
                       std::ranges::min(joined, {}, [&](glm::ivec2 at) { return gapBetween(at, stem.front()); }),
                       stem.front(), colorPixel(color), bare);
        joined.insert(joined.end(), stem.begin(), stem.end());
    }
    return bare;
}

LeafSprite spriteOfLeaf(const LeafSprite& whole, const Grid<std::uint8_t>& numbers, glm::ivec2 start) {
    const glm::ivec2 size(numbers.width(), numbers.height());
    Grid<std::uint8_t> left = numbers;
    Patch leaf{start};
    flood(leaf, size,
          [&](glm::ivec2 to, glm::ivec2) { return std::exchange(left(to.x, to.y), 0) == numbers(start.x, start.y); });
    glm::ivec2 low = start;
    glm::ivec2 high = start + 1;
    for (const glm::ivec2 at : leaf) {
        low = glm::min(low, at);
        high = glm::max(high, at + 1);
    }
    LeafSprite sprite{{high.x - low.x, high.y - low.y}, {}};
    sprite.bounds.add(Vec3(whole.pointAt(Vec2(low) / Vec2(size)), 0));
    sprite.bounds.add(Vec3(whole.pointAt(Vec2(high) / Vec2(size)), 0));
    std::ranges::for_each(leaf,
                          [&](glm::ivec2 at) { sprite.texels(at.x - low.x, at.y - low.y) = whole.texels(at.x, at.y); });
    return sprite;
}

} // namespace

PhotoTwig separateStems(const LeafSprite& sprite) {
    const Grid<LeafTexel>& texels = sprite.texels;
    const glm::ivec2 size(texels.width(), texels.height());
    Grid<std::uint8_t> isStem(size.x, size.y);
    PhotoTwig twig{{size.x, size.y}, bareTwigOf(sprite, isStem), sprite};
    Grid<float> blades = mapOfTexels(texels, [](const LeafTexel& texel) { return texel.coverage; });
    std::ranges::transform(blades.cells(), isStem.cells(), &blades(0, 0),
                           [](float coverage, int stem) { return stem != 0 ? 0 : coverage; });

    // Leaves that touch are parted at their narrows: each grows from its broad middle, and what is left from anywhere.
    Random random(keyOfText("photo"));
    const auto numberFrom = [&](const std::vector<Patch>& seeds) {
        Patch all;
        for (const Patch& seed : seeds) {
            const auto number = static_cast<std::uint8_t>(1 + random.bits() % 255);
            std::ranges::for_each(
                seed, [&](glm::ivec2 at) { twig.leafNumbers(at.x, at.y) = isStem(at.x, at.y) != 0 ? 0 : number; });
            std::ranges::copy_if(seed, std::back_inserter(all), [&](glm::ivec2 at) { return isStem(at.x, at.y) == 0; });
        }
        std::ranges::for_each(all, [&](glm::ivec2 at) { blades(at.x, at.y) = 0; });
        flood(all, size, [&](glm::ivec2 to, glm::ivec2 from) {
            const bool isFree = std::exchange(blades(to.x, to.y), 0.0F) > 0;
            twig.leafNumbers(to.x, to.y) = isFree ? twig.leafNumbers(from.x, from.y) : twig.leafNumbers(to.x, to.y);
            return isFree;
        });
    };
    std::vector<Patch> middles = patchesOf(blurred(blades, glm::max(size / 70, 1)), 0.97F);
    numberFrom(middles);
    numberFrom(patchesOf(blades, 0));
    if (!middles.empty()) {
        std::ranges::stable_sort(middles, {}, [](const Patch& middle) { return middle.size(); });
        twig.oneLeaf = spriteOfLeaf(sprite, twig.leafNumbers, middles[middles.size() / 2].front());
    }
    return twig;
}

} // namespace coppice
