#pragma once

#include "core/base/math.h"
#include "core/image/image.h"

#include <span>

namespace coppice {

/// Where square images lie in the one that they share. All sides are powers of two, so no mip level mixes two images
/// until one of them is a single texel.
class AtlasLayout {
public:
    AtlasLayout() = default;
    /// A side of 0 takes no room.
    explicit AtlasLayout(std::span<const int> sides);

    [[nodiscard]] Vec2 uvOf(std::size_t tile, Vec2 own) const;

    /// `tiles` has an image for each side, at the same mip level. Those that take no room are null.
    template <class Texel>
    [[nodiscard]] Grid<Texel> joined(const std::vector<const Grid<Texel>*>& tiles, int mip = 0) const {
        Grid<Texel> whole(std::max(m_size.x >> mip, 1), std::max(m_size.y >> mip, 1));
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            const glm::ivec2 origin = m_tiles[i].origin >> mip;
            for (int y = 0; tiles[i] != nullptr && y < tiles[i]->height(); ++y) {
                std::copy_n(&(*tiles[i])(0, y), tiles[i]->width(), &whole(origin.x, origin.y + y));
            }
        }
        return whole;
    }

    [[nodiscard]] SurfaceMaps joined(const std::vector<const SurfaceMaps*>& tiles) const;
    [[nodiscard]] int mipLevels() const;

    bool operator==(const AtlasLayout&) const = default;

private:
    struct Tile {
        glm::ivec2 origin{0};
        int side = 0;

        bool operator==(const Tile&) const = default;
    };

    glm::ivec2 m_size{0};
    std::vector<Tile> m_tiles;
};

} // namespace coppice
