#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace coppice {

/// Where images lie in one that they fill completely. Each is stretched to its tile.
struct SheetLayout {
    struct Tile {
        glm::ivec2 origin;
        glm::ivec2 size;
    };

    glm::ivec2 size; ///< Powers of two.
    std::vector<Tile> tiles;

    [[nodiscard]] Vec2 uvOf(std::size_t tile, Vec2 own) const {
        return (Vec2(tiles[tile].origin) + own * Vec2(tiles[tile].size)) / Vec2(size);
    }
};

/// Each tile has a power of two of texels, as near to its image's as fills the sheet.
SheetLayout sheetFor(std::span<const glm::ivec2> images, int longestSide);
/// The same with each tile as high as the sheet, so that an image can repeat upward.
SheetLayout columnsFor(std::span<const glm::ivec2> images, int longestSide);
/// At least `count` equal tiles, of about `side` squared, in the rows and columns that leave fewest over.
SheetLayout gridFor(std::size_t count, int side, int longestSide);

} // namespace coppice
