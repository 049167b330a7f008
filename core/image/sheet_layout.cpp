#include "core/image/sheet_layout.h"

#include <bit>
#include <numeric>
#include <utility>

namespace coppice {
namespace {

/// Losing detail is worse than gaining none, so it leans toward the larger.
int powerOfTwoNear(double number) {
    const auto above = std::bit_ceil(static_cast<unsigned>(std::clamp(std::ceil(number), 1.0, 0x1p30)));
    return static_cast<int>(number < 0.66 * above ? std::max(above / 2, 1U) : above);
}

/// Powers of two that add up to `total`, which is one too.
std::vector<int> sharesOf(std::vector<int> wanted, int total) {
    auto sum = std::accumulate(wanted.begin(), wanted.end(), std::int64_t{0});
    while (sum > total) {
        int& largest = *std::max_element(wanted.rbegin(), wanted.rend());
        sum -= largest /= 2;
    }
    while (sum < total) { // What is left is a multiple of the smallest.
        int& smallest = *std::ranges::min_element(wanted);
        sum += std::exchange(smallest, 2 * smallest);
    }
    return wanted;
}

/// `order` has the largest first, so a run of it always fills one half.
void halveTile(SheetLayout::Tile whole, std::span<const std::size_t> order, std::span<const int> areas, bool inColumns,
               SheetLayout& sheet) {
    if (order.size() == 1) {
        sheet.tiles[order[0]] = whole;
        return;
    }
    const int axis = inColumns || whole.size.x >= whole.size.y ? 0 : 1;
    whole.size[axis] /= 2;
    std::size_t count = 0;
    for (int filled = 0; filled < whole.size.x * whole.size.y; ++count) {
        filled += areas[order[count]];
    }
    halveTile(whole, order.first(count), areas, inColumns, sheet);
    whole.origin[axis] += whole.size[axis];
    halveTile(whole, order.subspan(count), areas, inColumns, sheet);
}

SheetLayout filledSheet(glm::ivec2 size, std::span<const int> areas, bool inColumns) {
    std::vector<std::size_t> order(areas.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t tile) { return areas[tile]; });
    SheetLayout sheet{size, std::vector<SheetLayout::Tile>(areas.size())};
    halveTile({{0, 0}, size}, order, areas, inColumns, sheet);
    return sheet;
}

int totalFor(std::span<const int> wanted, int most) {
    const int least = static_cast<int>(std::bit_ceil(wanted.size()));
    return std::max(std::min(powerOfTwoNear(std::accumulate(wanted.begin(), wanted.end(), 0.0)), most), least);
}

} // namespace

SheetLayout sheetFor(std::span<const glm::ivec2> images, int longestSide) {
    std::vector<int> areas(images.size());
    std::ranges::transform(images, areas.begin(),
                           [](glm::ivec2 size) { return powerOfTwoNear(1.0 * size.x * size.y); });
    const int area = totalFor(areas, longestSide * longestSide);
    const int height = 1 << (std::countr_zero(static_cast<unsigned>(area)) / 2);
    return filledSheet({area / height, height}, sharesOf(areas, area), false);
}

SheetLayout columnsFor(std::span<const glm::ivec2> images, int longestSide) {
    std::vector<int> widths(images.size());
    std::ranges::transform(images, widths.begin(), [](glm::ivec2 size) { return powerOfTwoNear(size.x); });
    const int height =
        std::min(powerOfTwoNear(std::ranges::max(images, {}, [](glm::ivec2 size) { return size.y; }).y), longestSide);
    const int width = totalFor(widths, longestSide);
    std::vector<int> areas = sharesOf(widths, width);
    std::ranges::for_each(areas, [height](int& area) { area *= height; });
    return filledSheet({width, height}, areas, true);
}

SheetLayout gridFor(std::size_t count, int side, int longestSide) {
    const auto tiles = static_cast<int>(count);
    glm::ivec2 grid(tiles, 1);
    for (int rows = 2; rows * rows <= tiles + rows; ++rows) {
        const int columns = (tiles + rows - 1) / rows;
        if (grid.x > 3 * grid.y || columns * rows <= grid.x * grid.y) {
            grid = {columns, rows};
        }
    }
    const auto sideOf = [&](int cells) {
        return std::min(static_cast<int>(std::bit_ceil(static_cast<unsigned>(cells * side))), longestSide);
    };
    SheetLayout sheet{{sideOf(grid.x), sideOf(grid.y)}, {}};
    for (int i = 0; i < grid.x * grid.y; ++i) {
        sheet.tiles.push_back({(glm::ivec2(i % grid.x, i / grid.x) * sheet.size + grid / 2) / grid, sheet.size / grid});
    }
    return sheet;
}

} // namespace coppice
