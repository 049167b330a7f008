#include "sdk/assets.h"

#include "core/formats/models/material_maps.h"

namespace coppice::sdk {
namespace {

Bitmap bitmapOf(const Image& image) {
    Bitmap bitmap{image.width(), image.height()};
    bitmap.pixels.reserve(image.cells().size() * sizeof(Pixel));
    for (const Pixel& pixel : image.cells()) {
        bitmap.pixels.insert(bitmap.pixels.end(), pixel.begin(), pixel.end());
    }
    return bitmap;
}

std::vector<SurfaceVertex> verticesOf(const Mesh& mesh) {
    std::vector<SurfaceVertex> vertices(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, vertices.begin(), [](const Vertex& vertex) -> SurfaceVertex {
        return {plain(vertex.position),
                plain(vertex.normal),
                plain(vertex.tangent),
                {vertex.uv.x, vertex.uv.y},
                {fromByte(vertex.tint[0]), fromByte(vertex.tint[1]), fromByte(vertex.tint[2])}};
    });
    return vertices;
}

AssetMaterial materialOf(const Material& source, std::vector<std::shared_ptr<const Bitmap>>& known) {
    const auto mapOf = [&](MapKind kind) -> std::shared_ptr<const Bitmap> {
        if (!hasMap(source, kind)) {
            return nullptr;
        }
        Bitmap bitmap = bitmapOf(imageOf(source, kind).pixels);
        const auto same = std::ranges::find_if(
            known, [&](const auto& other) { return other->width == bitmap.width && other->pixels == bitmap.pixels; });
        return same != known.end() ? *same : known.emplace_back(std::make_shared<const Bitmap>(std::move(bitmap)));
    };
    return {source.name,
            nameOf(source.role),
            mapOf(MapKind::Color),
            mapOf(MapKind::Normal),
            mapOf(MapKind::Surface),
            mapOf(MapKind::Occlusion),
            mapOf(MapKind::Emission),
            mapOf(MapKind::Year),
            plain(source.emission),
            source.opacity,
            source.isCutOut,
            source.isDrawnFromBehind(),
            source.tiles};
}

AssetLod lodOf(const Lod& source, const Model& model, std::size_t branches) {
    AssetLod lod{{}, source.from, model.hasImpostor() && &source == &model.lods.back()};
    for (const Primitive& primitive : source.primitives) {
        AssetMesh& mesh = lod.meshes.emplace_back(
            AssetMesh{primitive.materials[0], verticesOf(primitive.mesh), {}, primitive.mesh->indices, {}});
        std::ranges::transform(
            primitive.mesh->vertices, std::back_inserter(mesh.wind), [&](const Vertex& vertex) -> WindData {
                return {vertex.wind.sway,
                        vertex.wind.pivot,
                        vertex.wind.flutter,
                        vertex.random,
                        leanOf(vertex, model.height),
                        fromByte(vertex.sky),
                        vertex.branch < branches && !primitive.clip ? static_cast<int>(vertex.branch) : -1,
                        vertex.along};
            });
        std::ranges::transform(primitive.lightmapUvs, std::back_inserter(mesh.lightmapUvs), [](Vec2 uv) {
            return std::array{uv.x, uv.y};
        });
    }
    return lod;
}

std::vector<AssetBranch> branchesOf(const PlantAsset& plant) {
    const Skeleton& skeleton = plant.mesh->skeleton;
    std::vector<AssetBranch> branches(skeleton.branches.size());
    for (std::uint32_t i = 0; i < branches.size(); ++i) {
        const Branch& branch = skeleton.branches[i];
        branches[i] = {
            branchId(plant.spec, skeleton, i), branch.parent == noBranch ? -1 : static_cast<int>(branch.parent), {}};
        for (const Node& node : branch.length > 0 ? skeleton.nodesOf(branch) : std::span<const Node>()) {
            branches[i].points.push_back({node.position.x, node.position.y, node.position.z, node.radius});
        }
    }
    return branches;
}

} // namespace

std::array<float, 3> plain(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

Surface surfaceOf(const Mesh& mesh, const Material& material) {
    return {material.name,
            verticesOf(mesh),
            mesh.indices,
            bitmapOf(material.maps->color),
            bitmapOf(material.maps->normal),
            material.isCutOut};
}

Asset assetOf(const PlantAsset& plant, const Model& model, std::vector<std::shared_ptr<const Bitmap>>& bitmaps) {
    Asset asset;
    for (const Material& material : model.materials) {
        asset.materials.push_back(materialOf(material, bitmaps));
    }
    bitmaps.clear();
    for (const AssetMaterial& material : asset.materials) {
        bitmaps.insert(bitmaps.end(), {material.color, material.normal, material.surface, material.occlusion,
                                       material.emissionMap, material.year});
    }
    std::erase(bitmaps, nullptr);
    asset.skeleton = branchesOf(plant);
    for (const Lod& lod : model.lods) {
        asset.lods.push_back(lodOf(lod, model, asset.skeleton.size()));
    }
    asset.shadow = lodOf(model.shadow, model, asset.skeleton.size());
    asset.windResponse = {model.response.lean, model.response.sway, model.response.flutter, model.response.pace};
    for (const Capsule& capsule : model.colliders.capsules) {
        asset.capsules.push_back({plain(capsule.from), plain(capsule.to), capsule.radius, capsule.isTrunk});
    }
    for (const Mesh& proxy : model.colliders.proxies) {
        AssetHull& hull = asset.hulls.emplace_back(AssetHull{{}, proxy.indices});
        std::ranges::transform(proxy.vertices, std::back_inserter(hull.points),
                               [](const Vertex& vertex) { return plain(vertex.position); });
    }
    const Bounds& crown = model.colliders.crown;
    asset.crownLow = plain(crown.centre() - crown.size() / 2.0F);
    asset.crownHigh = plain(crown.centre() + crown.size() / 2.0F);
    return asset;
}

} // namespace coppice::sdk
