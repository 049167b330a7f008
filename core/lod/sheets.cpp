#include "core/lod/sheets.h"

#include "core/base/parallel.h"
#include "core/image/image_filters.h"

namespace coppice {
namespace {

/// A sheet has one lifespan, so its year map tells what each material's was.
Pixel yearTexelOf(const Material& material, int x, int y) {
    if (!material.maps->year.cells().empty()) {
        return material.maps->year(x, y);
    }
    const std::uint8_t alpha = material.isCutOut ? material.maps->color(x, y)[3] : 255;
    const bool falls = material.year.isDeciduous && material.year.lifespan != Lifespan::Always;
    return material.opacity == 0 ? Pixel{255, 0, alpha, 255}
                                 : (falls ? Pixel{128, 0, 0, 255} : Pixel{255, alpha, 0, 255});
}

void pasteTile(Material material, const SheetLayout::Tile& tile, float brightest, SurfaceMaps& sheet) {
    if (!material.maps->occlusion.cells().empty()) {
        material.maps = std::make_shared<const SurfaceMaps>(withOcclusionInColor(*material.maps));
    }
    const SurfaceMaps& maps = *material.maps;
    forEachRow(tile.size.y, [&](int row) {
        for (int column = 0; column < tile.size.x; ++column) {
            const auto [x, y] = std::pair(column % maps.color.width(), row % maps.color.height());
            const glm::ivec2 to = tile.origin + glm::ivec2(column, row);
            Pixel& color = sheet.color(to.x, to.y) = maps.color(x, y);
            color[3] = material.opacity == 0 ? 0 : (material.isCutOut ? color[3] : 255);
            sheet.normal(to.x, to.y) = maps.normal(x, y);
            sheet.translucency(to.x, to.y) = maps.translucency.cells().empty() ? 0 : maps.translucency(x, y);
            if (!sheet.year.cells().empty()) {
                sheet.year(to.x, to.y) = yearTexelOf(material, x, y);
            }
            if (!sheet.depth.cells().empty()) {
                sheet.depth(to.x, to.y) = maps.depth(x, y);
            }
            if (brightest > 0) {
                sheet.emission(to.x, to.y) =
                    colorPixel(material.emission / brightest *
                               (maps.emission.cells().empty() ? Vec3(1) : linearColorOf(maps.emission(x, y))));
            }
        }
    });
}

/// Brings each triangle within the two repeats of a column.
Mesh unwrapped(const Mesh& mesh) {
    constexpr float margin = 0.03F;
    Mesh whole{{}, {}, mesh.bounds};
    std::map<std::pair<std::uint32_t, int>, std::uint32_t> numbers;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const auto uOf = [&](std::uint32_t index) { return mesh.vertices[index].uv.x; };
        const int shift = floorToInt(uOf(std::ranges::min(corners, {}, uOf)) - margin);
        for (const std::uint32_t index : corners) {
            const auto [known, isNew] = numbers.try_emplace({index, shift}, whole.vertices.size());
            if (isNew) {
                whole.vertices.emplace_back(mesh.vertices[index]).uv.x =
                    std::min(uOf(index) - static_cast<float>(shift), repeatsInColumn - margin) / repeatsInColumn;
            }
            whole.indices.push_back(known->second);
        }
    }
    return whole;
}

} // namespace

Sheet sheetOf(const SheetLayout& layout, std::span<const Material> materials) {
    const auto [width, height] = std::pair(layout.size.x, layout.size.y);
    SurfaceMaps maps{Image(width, height), Image(width, height, normalPixel({0, 0, 1}, 1)), {width, height}};
    maps.hasThinLines = true;
    float brightest = 0;
    for (const Material& material : materials) {
        if (maps.year.cells().empty() &&
            (!material.maps->year.cells().empty() || material.opacity == 0 || material.year.isDeciduous)) {
            maps.year = Image(width, height, {255, 0, 0, 128});
        }
        if (maps.depth.cells().empty() && !material.maps->depth.cells().empty()) {
            maps.depth = Image(width, height, {128, 255, 0, 255});
        }
        maps.hasThinLines = maps.hasThinLines && material.maps->hasThinLines;
        brightest = std::max({brightest, material.emission.r, material.emission.g, material.emission.b});
    }
    maps.emission = brightest > 0 ? Image(width, height) : Image();
    for (std::size_t i = 0; i < materials.size(); ++i) {
        pasteTile(materials[i], layout.tiles[i], brightest, maps);
    }
    return {std::make_shared<const SurfaceMaps>(std::move(maps)), Vec3(brightest)};
}

void moveOntoTile(Mesh& mesh, const SheetLayout& layout, std::size_t tile, bool tiles) {
    if (tiles) {
        mesh = unwrapped(mesh);
    }
    for (Vertex& vertex : mesh.vertices) {
        vertex.uv = layout.uvOf(tile, tiles ? vertex.uv : glm::clamp(vertex.uv, 0.0F, 1.0F));
    }
}

} // namespace coppice
