#include "core/plant/texture/bark_scan.h"

#include "core/base/parallel.h"
#include "core/plant/texture/moss.h"
#include "core/plant/texture/wood_coats.h"

#include <numeric>

namespace coppice {
namespace {

void growMoss(const BarkSpec& bark, const Grid<std::uint8_t>& heights, SurfaceMaps& maps) {
    const int side = std::max(heights.width(), heights.height());
    const Moss moss(bark, side);
    const float mean = static_cast<float>(std::accumulate(heights.cells().begin(), heights.cells().end(), 1.0) /
                                          static_cast<double>(heights.cells().size()));
    forEachRow(heights.height(), [&](int y) {
        for (int x = 0; x < heights.width(); ++x) {
            const glm::ivec2 at(x * (side / heights.width()), y * (side / heights.height()));
            const Moss::Tuft tuft = moss.at(at, saturate(2 - 2 * static_cast<float>(heights(x, y)) / mean));
            maps.color(x, y) = colorPixel(lerp(linearColorOf(maps.color(x, y)), tuft.color, tuft.cover));
            maps.normal(x, y) = normalPixel(lerp(normalOf(maps.normal(x, y)), moss.normalAt(at), 0.7F * tuft.cover),
                                            lerp(fromByte(maps.normal(x, y)[3]), 1.0F, tuft.cover));
        }
    });
}

} // namespace

SurfaceMaps barkFromScan(const BarkSpec& bark, const ScanImages& scan) {
    const QSize size = textureSizeFor(scan.color).boundedTo({pixelsOf(bark.textureSize), pixelsOf(bark.textureSize)});
    SurfaceMaps maps{
        opaqueTexels(scan.color, size), Image(size.width(), size.height()), {}, texelsOf(scan.occlusion, size)};
    const Image normals = opaqueTexels(scan.normal, size);
    const Grid<std::uint8_t> roughness = texelsOf(scan.roughness, size);
    // With no map, what is dark is taken to be deep.
    const Grid<std::uint8_t> heights =
        texelsOf(scan.height ? scan.height : ScanChannel{scan.color.convertToFormat(QImage::Format_RGB32), {}}, size);
    const float depth = (scan.height ? 0.03F : 0.01F) * static_cast<float>(size.width());
    const glm::mat3 correction = correctionOf(bark.scan);
    const bool isCorrected = correction != correctionOf({});
    forEachRow(size.height(), [&](int y) {
        for (int x = 0; x < size.width(); ++x) {
            if (isCorrected) {
                maps.color(x, y) = colorPixel(glm::clamp(correction * linearColorOf(maps.color(x, y)), 0.0F, 1.0F));
            }
            const Vec3 normal = scan.normal.isNull()
                                    ? normalOfHeights(heights, {x, y}, depth)
                                    : normalOf(normals(x, y)) * Vec3(1, bark.scan.normalsAreDirectX ? -1 : 1, 1);
            maps.normal(x, y) = normalPixel(normal, scan.roughness ? fromByte(roughness(x, y)) : bark.roughness);
        }
    });
    Grid<float> inTiles(size.width(), size.height());
    std::ranges::transform(heights.cells(), &inTiles(0, 0), [&](std::uint8_t height) {
        return fromByte(height) * depth / static_cast<float>(size.width());
    });
    maps.height = coarseHeights(inTiles);
    if (bark.moss > 0) {
        growMoss(bark, heights, maps);
    }
    return maps;
}

} // namespace coppice
