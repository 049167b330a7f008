#include "core/image/atlas_layout.h"

#include <bit>
#include <numeric>

namespace coppice {
namespace {

/// The place of the texel that is `index` along the Z-order curve.
glm::ivec2 placeOnCurve(int index) {
    glm::ivec2 place(0);
    for (int bit = 0; index > 0; ++bit, index /= 4) {
        place += glm::ivec2(index % 2, index / 2 % 2) << bit;
    }
    return place;
}

} // namespace

// From the largest down, each square fills a whole stretch of the curve, and so none leaves a gap.
AtlasLayout::AtlasLayout(std::span<const int> sides) : m_tiles(sides.size()) {
    std::vector<std::size_t> order(sides.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t tile) { return sides[tile]; });
    int filled = 0;
    for (const std::size_t tile : order) {
        if (sides[tile] > 0) {
            m_tiles[tile] = {placeOnCurve(filled), sides[tile]};
            filled += sides[tile] * sides[tile];
            m_size = glm::max(m_size, m_tiles[tile].origin + sides[tile]);
        }
    }
    m_size = {std::bit_ceil(static_cast<unsigned>(m_size.x)), std::bit_ceil(static_cast<unsigned>(m_size.y))};
}

Vec2 AtlasLayout::uvOf(std::size_t tile, Vec2 own) const {
    return (Vec2(m_tiles[tile].origin) + own * static_cast<float>(m_tiles[tile].side)) / Vec2(m_size);
}

SurfaceMaps AtlasLayout::joined(const std::vector<const SurfaceMaps*>& tiles) const {
    const auto joinedOf = [&]<class Texel>(Grid<Texel> SurfaceMaps::*image) {
        std::vector<const Grid<Texel>*> images(tiles.size());
        std::ranges::transform(tiles, images.begin(), [image](const SurfaceMaps* maps) {
            return maps == nullptr ? nullptr : &(maps->*image);
        });
        return joined(images);
    };
    SurfaceMaps maps{joinedOf(&SurfaceMaps::color), joinedOf(&SurfaceMaps::normal),
                     joinedOf(&SurfaceMaps::translucency)};
    if (std::ranges::any_of(tiles, [](const SurfaceMaps* tile) { return tile != nullptr && tile->year.width() > 0; })) {
        maps.year = joinedOf(&SurfaceMaps::year);
    }
    maps.hasThinLines =
        std::ranges::all_of(tiles, [](const SurfaceMaps* tile) { return tile == nullptr || tile->hasThinLines; });
    return maps;
}

int AtlasLayout::mipLevels() const {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(m_size.x, m_size.y))));
}

} // namespace coppice
