#include "core/build/live_model.h"

#include "core/image/image_filters.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/mesh/bark_mix.h"
#include "core/weather/rules.h"

namespace coppice {
namespace {

void addPrimitive(Primitive primitive, const Material& material, Model& model) {
    if (primitive.mesh->triangles() > 0) {
        primitive.materials = {model.materials.size()};
        model.materials.push_back(material);
        model.lods[0].primitives.push_back(std::move(primitive));
    }
}

void addBark(const PlantAsset& asset, const SharedMesh& wood, const BarkMix* mix, Model& model) {
    const std::vector<BarkAsset>& barks = asset.materials.barks;
    if (mix == nullptr) {
        addPrimitive({wood}, barks[0].material, model);
        return;
    }
    std::vector<Mesh> meshes = mix->split(asset.spec, wood, [&](std::size_t bark, float radius) {
        return radius < asset.spec.wood.youngRadius ? barks[bark].youngMean : barks[bark].oldMean;
    });
    for (std::size_t bark = 0; bark < meshes.size(); ++bark) {
        addPrimitive({std::move(meshes[bark])}, barks[bark].material, model);
    }
}

void addWood(const PlantAsset& asset, const SharedMesh& wood, const BarkMix* mix, Model& model) {
    if (wood->triangles() == 0) { // A leaf alone has no bark either.
        return;
    }
    const auto shownCoat = [&](const Vertex& vertex) {
        const auto coat = static_cast<std::size_t>(coatOf(vertex));
        return asset.materials.coats[coat].material.maps ? coat : 0;
    };
    std::array<bool, coatCount> isShown{};
    std::ranges::for_each(wood->vertices, [&](const Vertex& vertex) { isShown[shownCoat(vertex)] = true; });
    if (std::ranges::count(std::span(isShown).subspan(1), true) == 0) {
        addBark(asset, wood, mix, model);
        return;
    }
    // No triangle has two coats, so each vertex goes to one mesh.
    std::array<Mesh, coatCount> meshes;
    meshes[0].vertices.reserve(wood->vertices.size());
    std::vector<std::pair<std::size_t, std::uint32_t>> places;
    places.reserve(wood->vertices.size());
    for (const Vertex& vertex : wood->vertices) {
        Mesh& mesh = meshes[shownCoat(vertex)];
        places.emplace_back(shownCoat(vertex), mesh.vertices.size());
        mesh.vertices.push_back(vertex);
        mesh.bounds.add(vertex.position);
    }
    for (const std::uint32_t index : wood->indices) {
        meshes[places[index].first].indices.push_back(places[index].second);
    }
    addBark(asset, std::move(meshes[0]), mix, model);
    for (std::size_t coat = 1; coat < coatCount; ++coat) {
        addPrimitive({std::move(meshes[coat])}, asset.materials.coats[coat].material, model);
    }
}

void addFruit(const PlantAsset& asset, const std::shared_ptr<const PlantMesh>& mesh, Model& model) {
    const std::size_t foliages = asset.materials.foliages.size();
    for (std::size_t foliage = 0; foliage < foliages; ++foliage) {
        const auto isOwn = [&](std::span<const std::uint32_t, 3> corners) {
            return mesh->fruit.vertices[corners[0]].foliage == foliage;
        };
        addPrimitive({foliages == 1 ? SharedMesh(mesh, mesh->fruit) : SharedMesh(trianglesOf(mesh->fruit, isOwn))},
                     asset.materials.fruitOf(asset.spec, foliage), model);
    }
}

Material bodyMaterialOf(const PlantAsset& asset, const Batch& batch) {
    Material material = batch.body->material;
    material.name = asset.spec.parts[batch.part].name + (batch.arePetals ? "_petals" : "");
    if (batch.wears) {
        material.name += "_" + nameOf(asset.spec, *batch.wears);
    }
    // A sheet keeps its own images, which cut it out.
    if (batch.wears && batch.wears->kind != MaterialKind::Foliage && !material.isCutOut) {
        const Material& worn = asset.materials.barks[barkNumberOf(asset.spec, *batch.wears)].material;
        std::tie(material.maps, material.tiles, material.emission) = std::tie(worn.maps, worn.tiles, worn.emission);
    }
    const float brightness =
        batch.lifespan == Lifespan::Leaf ? rules::brightnessOf(meanColor(material.maps->color)) : 1;
    material.shading = BodyShading{batch.lifespan, std::max(brightness, 1e-3F)};
    material.foliage = batch.foliage;
    return material;
}

} // namespace

Model surfacesOf(const PlantAsset& asset, const std::shared_ptr<const PlantMesh>& mesh) {
    Model model{.lods = {Lod()}};
    addWood(asset, {mesh, mesh->wood}, mesh->barks.get(), model);
    const auto fading = [&](Material cards) {
        cards.edgeFade = asset.spec.foliage.edgeFade;
        return cards;
    };
    addPrimitive({{mesh, mesh->foliage}}, fading(asset.materials.leaves), model);
    addPrimitive({{mesh, mesh->flowers}}, fading(asset.materials.flowers), model);
    addFruit(asset, mesh, model);
    for (const Primitive& solid :
         mesh->solids ? std::span(mesh->solids->lods[0].primitives) : std::span<const Primitive>()) {
        addPrimitive(solid, mesh->solids->materialOf(solid), model);
    }
    return model;
}

Model withWood(const Model& surfaces, const PlantAsset& asset, Mesh wood) {
    Model model{.lods = {Lod()}};
    addWood(asset, std::move(wood), asset.mesh->barks.get(), model);
    for (const Primitive& primitive : surfaces.lods[0].primitives) {
        if (!surfaces.materialOf(primitive).is<BarkShading>()) {
            addPrimitive(primitive, surfaces.materialOf(primitive), model);
        }
    }
    return model;
}

Model withBodies(Model model, const PlantAsset& asset, const std::shared_ptr<const Instanced>& instanced) {
    if (!instanced) {
        return model;
    }
    for (const Batch& batch : instanced->batches) {
        addPrimitive({{batch.body, batch.body->shape},
                      {},
                      batch.clip,
                      {instanced, &batch.instances},
                      asset.spec.parts[batch.part].name},
                     bodyMaterialOf(asset, batch), model);
    }
    return model;
}

Model liveModelOf(const PlantAsset& asset, const std::shared_ptr<const PlantMesh>& mesh) {
    return withBodies(surfacesOf(asset, mesh), asset, mesh->instanced);
}

Model liveModelOf(const PlantAsset& asset, PlantMesh mesh) {
    return liveModelOf(asset, std::make_shared<const PlantMesh>(std::move(mesh)));
}

} // namespace coppice
