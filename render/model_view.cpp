#include "render/model_view.h"

#include "core/model/model.h"

namespace coppice {

std::vector<PlacedLod> placedLods(const PlantAsset& plant, const View& view) {
    const std::vector<Lod>& lods = plant.model->lods;
    if (view.lods < LodView::SideBySide) {
        return {{std::min(static_cast<std::size_t>(view.lods), lods.size() - 1), {}}};
    }
    std::vector<PlacedLod> placed;
    const float distance = glm::distance(view.camera.eye(), plant.mesh->bounds().centre());
    const auto passed = [&](std::size_t lod) {
        return lod == 0 ? 1
                        : (lod == lods.size() ? 0 : smoothStep(0.9F * lods[lod].from, 1.1F * lods[lod].from, distance));
    };
    for (std::size_t lod = 0; lod < lods.size(); ++lod) {
        if (view.lods == LodView::SideBySide) {
            const float place = static_cast<float>(lod) - static_cast<float>(lods.size() - 1) / 2;
            placed.push_back({lod, {{1.1F * place * plant.mesh->bounds().size().x, 0, 0}}});
        } else if (passed(lod) > passed(lod + 1)) {
            placed.push_back({lod, {Vec3(0), passed(lod + 1), passed(lod)}});
        }
    }
    return placed;
}

PlantMesh placedMesh(const Model& model, std::span<const PlacedLod> placed) {
    PlantMesh mesh;
    for (const auto& [lod, placement] : placed) {
        for (Primitive primitive : model.lods[lod].primitives) {
            for (Vertex& vertex : primitive.mesh.edit().vertices) {
                vertex.position += placement.foot;
            }
            append(model.materialOf(primitive).isCutOut ? mesh.foliage : mesh.wood, primitive.mesh);
        }
    }
    return mesh;
}

float usualPitch(const PlantAsset& plant) {
    const bool isOfMeshes = plant.mesh && plant.mesh->instanced;
    const bool isLow =
        isOfMeshes ? plant.spec.height < 2.5F : plant.spec.height < 1.2F && plant.spec.crown.width > 1.3F;
    return isLow ? 16 : Camera().pitch;
}

Camera cameraOf(const CameraSpec& saved) {
    return {{saved.x, std::max(saved.y, 0.0F), saved.z},
            saved.yaw,
            saved.pitch,
            std::max(saved.distance, 0.05F),
            saved.isOrthographic};
}

Bounds shownBounds(const PlantAsset& plant, const View& view) {
    const Bounds one = plant.mesh->bounds();
    Bounds all = one;
    for (const PlacedLod& placed : placedLods(plant, view)) {
        all.add({one.low + placed.placement.foot, one.high + placed.placement.foot});
    }
    return all;
}

} // namespace coppice
