#include "render/model_view.h"

#include "core/model/model.h"

namespace coppice {

std::vector<PlacedLevel> placedLevels(const PlantAsset& plant, const View& view) {
    const std::vector<Level>& levels = plant.model->levels;
    if (view.levels < LevelView::SideBySide) {
        return {{std::min(static_cast<std::size_t>(view.levels), levels.size() - 1), {}}};
    }
    std::vector<PlacedLevel> placed;
    const float distance = glm::distance(view.camera.eye(), plant.mesh->bounds().centre());
    const auto passed = [&](std::size_t level) {
        return level == 0 ? 1
                          : (level == levels.size()
                                 ? 0
                                 : smoothStep(0.9F * levels[level].from, 1.1F * levels[level].from, distance));
    };
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (view.levels == LevelView::SideBySide) {
            const float place = static_cast<float>(level) - static_cast<float>(levels.size() - 1) / 2;
            placed.push_back({level, {{1.1F * place * plant.mesh->bounds().size().x, 0, 0}}});
        } else if (passed(level) > passed(level + 1)) {
            placed.push_back({level, {Vec3(0), passed(level + 1), passed(level)}});
        }
    }
    return placed;
}

PlantMesh placedMesh(const Model& model, std::span<const PlacedLevel> placed) {
    PlantMesh mesh;
    for (const auto& [level, placement] : placed) {
        for (Piece piece : model.levels[level].pieces) {
            for (Vertex& vertex : piece.mesh.edit().vertices) {
                vertex.position += placement.foot;
            }
            append(model.materialOf(piece).isCutOut ? mesh.foliage : mesh.wood, piece.mesh);
        }
    }
    return mesh;
}

float usualPitch(const PlantAsset& plant) {
    return plant.mesh && plant.mesh->instanced && plant.spec.height < 2.5F ? 16 : Camera().pitch;
}

Bounds shownBounds(const PlantAsset& plant, const View& view) {
    const Bounds one = plant.mesh->bounds();
    Bounds all = one;
    for (const PlacedLevel& placed : placedLevels(plant, view)) {
        all.add({one.low + placed.placement.foot, one.high + placed.placement.foot});
    }
    return all;
}

} // namespace coppice
