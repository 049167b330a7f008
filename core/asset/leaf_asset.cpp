#include "core/asset/leaf_asset.h"

#include "core/base/parallel.h"
#include "core/io/images/image_files.h"
#include "core/leaf/blade_surface.h"
#include "core/texture/image_filters.h"

namespace coppice {
namespace {

/// Returns the x at which the next blade may begin.
float addBlade(const CardShape& shape, BladePose pose, float left, Mesh& mesh) {
    Bounds flat;
    for (const CardShape::Corner& corner : shape.corners) {
        flat.add(Vec3(corner.position, 0));
    }
    const Vec3 anchor(mesh.vertices.empty() ? 0 : left - flat.low.x, 0, 0);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::size_t i = 0; i < shape.relief.size(); ++i) {
        const CardShape::Relief relief = pose == BladePose::Flat ? CardShape::Relief{0, {0, 0, 1}} : shape.relief[i];
        Vertex& vertex = mesh.vertices.emplace_back(
            plainVertex(anchor + Vec3(shape.corners[i].position, relief.height), relief.normal, shape.corners[i].uv));
        vertex.tangent = perpendicular({1, 0, 0}, relief.normal);
        vertex.anchor = anchor;
        mesh.bounds.add(vertex.position);
    }
    std::ranges::transform(shape.indices, std::back_inserter(mesh.indices),
                           [first](std::uint32_t index) { return first + index; });
    return anchor.x + flat.high.x + 0.1F * flat.size().y;
}

} // namespace

LeafPictures loadLeafPictures(const LeafSpec& leaf, std::vector<std::string>& warnings) {
    if (!leaf.wearsPicture || leaf.picture.empty()) {
        return {};
    }
    return {loadImageOrWarn(leaf.picture, warnings), loadImageOrWarn(leaf.opacityMap, warnings),
            loadImageOrWarn(leaf.normalMap, warnings)};
}

PlantAsset buildLeafAsset(const PlantSpec& plant, BladePose pose, const CancelToken& cancel) {
    PlantAsset asset;
    asset.spec = plant;
    asset.spec.parts.clear();
    asset.spec.environment = {.wind = 0};
    asset.spec.exporting = {};
    asset.spec.model = {};
    asset.spec.leaf = pose == BladePose::Flat ? pressedFlat(plant.leaf) : plant.leaf;
    asset.spec.leaf.variants = 1;
    asset.spec.twig.content = CardContent::Blade;
    asset.twigs = std::make_shared<const TwigAtlas>(
        bakeTwigAtlas(asset.spec.twig, asset.spec.leaf, loadLeafPictures(plant.leaf, asset.warnings), cancel));
    asset.youngBark = asset.bark = std::make_shared<const SurfaceMaps>(SurfaceMaps{Image(1, 1), Image(1, 1)});
    PlantMesh mesh;
    float left = 0;
    for (const CardShape& shape : asset.twigs->shapes) {
        left = addBlade(shape, pose, left, mesh.foliage);
    }
    asset.mesh = std::make_shared<const PlantMesh>(std::move(mesh));
    return asset;
}

SurfaceMaps paintLeafSheet(const LeafSpec& leaf, const LeafPictures& pictures, int pixels) {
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
