#include "core/build/leaf_asset.h"

#include "core/build/live_model.h"
#include "core/plant/leaf/blade_surface.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/texture/twig_atlas.h"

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

PlantAsset buildLeafAsset(const PlantSpec& plant, BladePose pose, const CancelToken& cancel) {
    PlantAsset asset;
    asset.spec = plant;
    asset.spec.parts.clear();
    asset.spec.environment = {.wind = 0};
    asset.spec.exporting = {};
    asset.spec.model = {};
    asset.spec.foliage.edgeFade = 0; // It hides the cards of a crown, and would eat holes in a leaf.
    asset.spec.foliages.resize(1);
    FoliageMaterial& foliage = asset.spec.foliages.front();
    const ScanImages pictures = loadLeafPictures(foliage.leaf, asset.warnings);
    if (pose == BladePose::Flat) {
        foliage.leaf = pressedFlat(foliage.leaf);
    }
    foliage.leaf.variants = 1;
    foliage.twig.content = CardContent::Blade;
    asset.materials.foliages = {
        {std::make_shared<const TwigAtlas>(bakeTwigAtlas(foliage.twig, foliage.leaf, pictures, cancel))}};
    joinFoliages(asset.materials, {true});
    PlantMesh mesh;
    float left = 0;
    for (const CardShape& shape : asset.materials.shapes->leaves.front()) {
        left = addBlade(shape, pose, left, mesh.foliage);
    }
    asset.mesh = std::make_shared<const PlantMesh>(std::move(mesh));
    asset.model = std::make_shared<const Model>(liveModelOf(asset, asset.mesh));
    return asset;
}

} // namespace coppice
