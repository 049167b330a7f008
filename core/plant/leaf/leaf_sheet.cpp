#include "core/plant/leaf/leaf_sheet.h"

#include "core/base/parallel.h"
#include "core/formats/images/image_files.h"
#include "core/image/image_filters.h"

namespace coppice {

ScanImages loadLeafPictures(const LeafSpec& leaf, std::vector<std::string>& warnings, int side) {
    return leaf.wearsPicture ? loadScan(leaf.scan, warnings, side) : ScanImages();
}

SurfaceMaps paintLeafSheet(const LeafSpec& leaf, const ScanImages& pictures, int pixels) {
    const std::size_t count = leaf.outlines.size();
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const int margin = std::max(pixels / columns / 40, 1);
    std::vector<LeafSprite> sprites(count);
    forEachChunk(count, 1, [&](Chunk chunk) {
        const auto variant = static_cast<int>(chunk.index);
        const LeafShape shape = shapeLeaf(leaf, variant);
        const int side = pixels / columns - 2 * margin;
        sprites[chunk.index] =
            paintLeafSprite({leaf, pictures, shape, variant, pixelsFor(shape, static_cast<float>(side))});
    });
    glm::ivec2 cell(0);
    for (const LeafSprite& sprite : sprites) {
        cell = glm::max(cell, glm::ivec2(sprite.texels.width(), sprite.texels.height()) + 2 * margin);
    }
    const glm::ivec2 size = cell * glm::ivec2(columns, chunkCount(count, static_cast<std::size_t>(columns)));
    SurfaceMaps maps{Image(size.x, size.y), Image(size.x, size.y), {size.x, size.y}};
    for (int i = 0; i < std::ssize(sprites); ++i) {
        const Grid<LeafTexel>& texels = sprites[i].texels;
        const glm::ivec2 origin =
            cell * glm::ivec2(i % columns, i / columns) + (cell - glm::ivec2(texels.width(), texels.height())) / 2;
        for (int y = 0; y < texels.height(); ++y) {
            for (int x = 0; x < texels.width(); ++x) {
                if (texels(x, y).coverage > 0) {
                    storeTexel(texels(x, y), origin + glm::ivec2(x, y), maps);
                }
            }
        }
    }
    bleedUnderClearTexels(maps);
    return maps;
}

} // namespace coppice
