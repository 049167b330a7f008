#include "app/forest/hill_shade.h"

#include "core/base/color.h"
#include "core/terrain/terrain.h"

#include <span>

namespace coppice {
namespace {

Vec3 colorOfHeight(float share) {
    constexpr Vec3 valley(0.13F, 0.22F, 0.09F);
    constexpr Vec3 slope(0.42F, 0.35F, 0.2F);
    constexpr Vec3 summit(0.72F);
    return share < 0.5F ? lerp(valley, slope, 2 * share) : lerp(slope, summit, 2 * share - 1);
}

/// `to` is past the end.
bool hasHoleWithin(const Grid<std::uint8_t>& holes, glm::ivec2 from, glm::ivec2 to) {
    for (int y = from.y; y < to.y && !holes.cells().empty(); ++y) {
        if (std::ranges::count(std::span(&holes(from.x, y), static_cast<std::size_t>(to.x - from.x)), 1) > 0) {
            return true;
        }
    }
    return false;
}

} // namespace

QImage hillShade(const Terrain& terrain, int side) {
    const glm::ivec2 samples(terrain.heights.width(), terrain.heights.height());
    const glm::ivec2 pixels = glm::max(samples * side / std::max(samples.x, samples.y), 1);
    const Vec2 range = terrain.heightRange();
    const Vec3 sun = glm::normalize(Vec3(-1, 1.2F, -1));
    QImage picture(pixels.x, pixels.y, QImage::Format_RGB32);
    for (int y = 0; y < pixels.y; ++y) {
        for (int x = 0; x < pixels.x; ++x) {
            const glm::ivec2 first = glm::ivec2(x, y) * samples / pixels;
            const Vec2 place = (Vec2(x, y) + 0.5F) / Vec2(pixels) * terrain.size();
            const Vec3 color = colorOfHeight((terrain.heightAt(place) - range.x) / std::max(range.y - range.x, 1e-6F)) *
                               (0.12F + 1.2F * square(saturate(glm::dot(terrain.normalAt(place), sun))));
            const bool isHole =
                hasHoleWithin(terrain.holes, first, glm::max(glm::ivec2(x + 1, y + 1) * samples / pixels, first + 1));
            picture.setPixel(x, y,
                             isHole ? holeMark
                                    : qRgb(srgbFromLinear(color.r), srgbFromLinear(color.g), srgbFromLinear(color.b)));
        }
    }
    return picture;
}

} // namespace coppice
