#include "core/terrain/texture/ground_canvas.h"

#include "core/base/random.h"

namespace coppice {
namespace {

/// Two box blurs each way. `blurred` would darken the edges, where this wraps around them.
Grid<float> tilingBlur(Grid<float> values, int radius) {
    constexpr int side = GroundCanvas::side;
    const float share = 1 / static_cast<float>(2 * radius + 1);
    Grid<float> next(side, side);
    for (int pass = 0; pass < 2; ++pass) {
        std::array<float, side> sums{};
        for (int y = -2 * radius; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                sums[x] += values.wrapped(x, y + radius) - (y > 0 ? values.wrapped(x, y - radius - 1) : 0);
                next(x, std::max(y, 0)) = sums[x] * share;
            }
        }
        for (int y = 0; y < side; ++y) {
            float sum = 0;
            for (int x = -2 * radius; x < side; ++x) {
                sum += next.wrapped(x + radius, y) - (x > 0 ? next.wrapped(x - radius - 1, y) : 0);
                values(std::max(x, 0), y) = sum * share;
            }
        }
    }
    return values;
}

void cover(GroundCanvas& canvas, glm::ivec2 texel, float coverage, float height, const Vec3& color) {
    const glm::ivec2 at = texel & (GroundCanvas::side - 1);
    float& ground = canvas.heights(at.x, at.y);
    if (coverage > 0 && height > ground) {
        canvas.colors(at.x, at.y) = lerp(canvas.colors(at.x, at.y), color, coverage);
        ground = lerp(ground, height, coverage);
    }
}

} // namespace

void GroundCanvas::draw(const Strand& strand) {
    // One step to each row or column that it crosses, with the coverage worked out along the other axis.
    const int along = std::abs(strand.reach.x) > std::abs(strand.reach.y) ? 0 : 1;
    const int across = 1 - along;
    const float span = std::max(std::abs(strand.reach[along]), 1.0F);
    const float slant = glm::length(strand.reach) / span;
    const int way = strand.reach[along] < 0 ? -1 : 1;
    for (int step = 0; static_cast<float>(step) < span; ++step) {
        const float share = static_cast<float>(step) / span;
        const float middle = strand.root[across] + (strand.reach[across] + strand.bend * span * share) * share;
        const float half = lerp(strand.widths.x, strand.widths.y, share) * slant / 2;
        const float height = lerp(strand.heights.x, strand.heights.y, share * (2 - share));
        const Vec3 color = lerp(strand.rootColor, strand.tipColor, share);
        glm::ivec2 texel(floorToInt(strand.root[along]) + way * step);
        for (texel[across] = floorToInt(middle - half); texel[across] <= floorToInt(middle + half); ++texel[across]) {
            const auto edge = static_cast<float>(texel[across]);
            cover(*this, texel, std::min(edge + 1, middle + half) - std::max(edge, middle - half), height, color);
        }
    }
}

void GroundCanvas::draw(const Lump& lump) {
    std::array<Vec2, 6> faces{};
    Random random(lump.chips);
    for (std::size_t i = 0; i < faces.size() && lump.chips != 0; ++i) {
        faces[i] = onCircle(static_cast<float>(i) + random.unit());
        faces[i] *= random.between(1.0F, 1.5F);
    }
    const Vec2 axis = onCircle(lump.turn);
    const float reach = std::max(lump.radii.x, lump.radii.y) + 0.5F;
    for (int y = floorToInt(lump.centre.y - reach); y <= floorToInt(lump.centre.y + reach); ++y) {
        for (int x = floorToInt(lump.centre.x - reach); x <= floorToInt(lump.centre.x + reach); ++x) {
            const Vec2 offset = Vec2(x, y) + 0.5F - lump.centre;
            const Vec2 local = Vec2(glm::dot(offset, axis), offset.y * axis.x - offset.x * axis.y) / lump.radii;
            float out = glm::length(local);
            for (const Vec2 face : faces) {
                out = std::max(out, glm::dot(local, face));
            }
            cover(*this, {x, y}, saturate((1 - out) * std::min(lump.radii.x, lump.radii.y) + 0.5F),
                  lump.foot + lump.rise * std::sqrt(saturate(1 - out * out)), lump.color);
        }
    }
}

void GroundCanvas::shadeHollows(int radius, float depth) {
    const Grid<float> around = tilingBlur(heights, radius);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float above = (heights(x, y) - around(x, y)) / depth;
            colors(x, y) *= above < 0 ? 1 / (1 - above) : 1 + 0.5F * above / (1 + above);
        }
    }
}

void GroundCanvas::shadeSlopes(float strength) {
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float slope = (heights.wrapped(x, y + 1) - heights.wrapped(x, y - 1)) * 0.3F +
                                (heights.wrapped(x + 1, y + 1) - heights.wrapped(x - 1, y - 1)) * 0.18F;
            colors(x, y) *= 1 + strength * slope / (1 + (slope > 0 ? 1.6F : -0.8F) * slope);
        }
    }
}

Image GroundCanvas::finish(const Vec3& mean) const {
    constexpr int block = 32;
    Grid<Vec3> broad(side / block, side / block);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            broad(x / block, y / block) += colors(x, y);
        }
    }
    Grid<Vec3> evened(side, side);
    glm::dvec3 sum(0);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 place = (Vec2(x, y) + 0.5F) / float{block} + 0.5F;
            const glm::ivec2 next(place);
            const Vec2 share = place - Vec2(next);
            const auto along = [&](int row) {
                return lerp(broad.wrapped(next.x - 1, row), broad.wrapped(next.x, row), share.x);
            };
            evened(x, y) = colors(x, y) / lerp(along(next.y - 1), along(next.y), share.y);
            sum += evened(x, y);
        }
    }
    const Vec3 gain = mean / Vec3(sum / double{side * side});
    Image image(side, side);
    std::ranges::transform(evened.cells(), &image(0, 0), [&](const Vec3& color) { return colorPixel(color * gain); });
    storeRelief(heights, image);
    return image;
}

void storeRelief(const Grid<float>& heights, Image& image) {
    double sum = 0;
    double squares = 0;
    for (const float sample : heights.cells()) {
        const auto height = static_cast<double>(sample);
        sum += height;
        squares += height * height;
    }
    const auto count = static_cast<double>(heights.cells().size());
    const auto mean = static_cast<float>(sum / count);
    const auto deviation = static_cast<float>(std::sqrt(std::max((squares - sum * sum / count) / count, 1e-6)));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image(x, y)[3] = toByte(0.5F + 0.2F * (heights(x, y) - mean) / deviation);
        }
    }
}

} // namespace coppice
