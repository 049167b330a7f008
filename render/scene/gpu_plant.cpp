#include "render/scene/gpu_plant.h"

#include "core/model/model.h"
#include "render/model_view.h"
#include "render/scene/falling.h"
#include "render/scene/figures.h"

#include <utility>

namespace coppice {

GpuPlant::GpuPlant(const gpu::Device& device, GpuStore& store, gpu::DescriptorSet& frame)
    : m_device(device), m_store(store), m_frame(frame) {
    uploadBranches(std::array{BranchState{}});
}

bool GpuPlant::update(const PlantAsset& plant, const View& view) {
    uploadPlant(plant);
    uploadGuides(plant, view);
    return std::exchange(m_hasNewCasters, false);
}

GpuMesh GpuPlant::uploadMesh(const Mesh& mesh) const {
    return GpuMesh::of(m_device, mesh);
}

GpuMesh GpuPlant::uploadLines(const std::vector<LineVertex>& lines) const {
    return {{m_device, std::as_bytes(std::span(lines)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT},
            {},
            static_cast<std::uint32_t>(lines.size())};
}

void GpuPlant::uploadBranches(std::span<const BranchState> states) {
    m_branches = {m_device, std::as_bytes(states), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    m_frame.set(gpu::Bindings::Branches, m_branches);
}

void GpuPlant::uploadPlant(const PlantAsset& plant) {
    if (plant.model != m_shown.plant.model) {
        m_meshes.lods = m_store.upload(*plant.model);
    }
    if (plant.growth && plant.growth != m_shown.plant.growth && !plant.growth->branches.empty()) {
        uploadBranches(plant.growth->branches);
    }
    if (plant.mesh != m_shown.plant.mesh || plant.model != m_shown.plant.model) {
        m_meshes.pathLines = uploadLines(linesOf(plant.mesh->lines));
        m_shown.collidersFrom.reset();
        m_hasNewCasters = true;
        m_shown.hasSources = false;
        m_shown.linesMode.reset();
    }
    m_shown.plant = plant;
}

void GpuPlant::uploadGuides(const PlantAsset& plant, const View& view) {
    const std::vector<PlacedLod> placed = placedLods(plant, view);
    std::size_t lodsShown = 0;
    std::ranges::for_each(placed, [&](const PlacedLod& each) { lodsShown |= std::size_t{1} << each.lod; });
    if ((view.mode == ViewMode::Wireframe || view.mode == ViewMode::Skeleton) &&
        (view.mode != m_shown.linesMode || lodsShown != m_shown.linesLods)) {
        m_meshes.lines =
            uploadLines(view.mode == ViewMode::Skeleton
                            ? skeletonLines(plant.spec, plant.mesh->skeleton)
                            : wireframeLines(plant.model->isBaked() ? placedMesh(*plant.model, placed) : *plant.mesh));
        m_shown.linesMode = view.mode;
        m_shown.linesLods = lodsShown;
    }
    if (const float radius = plant.spec.exporting.limbRadius; view.colliders && radius != m_shown.collidersFrom) {
        // An imported model has no skeleton to make them from, and nor has a plant that is cut or burnt.
        const bool areModels = plant.model->isBaked() && plant.mesh->skeleton.branches.empty();
        m_meshes.colliders =
            uploadLines(colliderLines(areModels ? plant.model->colliders : collidersOf(*plant.mesh, radius)));
        m_shown.collidersFrom = radius;
    }
    if (plant.spec.shapers != m_shown.shapers || plant.shaperModels != m_shown.shaperModels) {
        const Mesh obstacles = obstacleMesh(plant.spec.shapers, plant.shaperModels);
        m_meshes.obstacles = uploadMesh(obstacles);
        m_meshes.obstacleBounds = obstacles.bounds;
        std::tie(m_shown.shapers, m_shown.shaperModels) = std::tie(plant.spec.shapers, plant.shaperModels);
        m_hasNewCasters = true;
    }
    // Beside the crown's outline and not the mesh's, so that the figure stands still while sliders move.
    Vec3 foot(0.42F * plant.spec.height * plant.spec.crown.width + 1.2F, 0, 0.08F * plant.spec.height);
    for (const Shaper& shaper : plant.spec.shapers) {
        if (shaper.isOn && shaper.isSolid() && Solid(shaper).distance(foot + up) < 0.5F) {
            foot.x = Solid(shaper).bounds().high.x + 0.6F;
        }
    }
    if (view.figure && foot != m_shown.figureFoot) {
        const Mesh figure = scaleFigure(foot);
        m_meshes.figure = uploadMesh(figure);
        m_meshes.figureBounds = figure.bounds;
        m_shown.figureFoot = foot;
    }
}

void GpuPlant::uploadSources(const PlantAsset& plant) {
    constexpr std::size_t mostInTheAir = 700;
    if (!m_shown.hasSources) {
        m_meshes.falling = uploadFalling(m_store, plant, mostInTheAir);
        m_shown.hasSources = true;
    }
}

} // namespace coppice
