#include "render/scene/culling.h"

#include <glm/gtc/matrix_access.hpp>

namespace coppice {
namespace {

struct Pick {
    std::size_t lod;
    float distance;
    const ForestInstance* plant;
};

Vec3 middleOf(const ForestInstance& plant, const SceneUniforms& scene) {
    return plant.foot + up * (plant.scale * scene.prototypes[plant.prototype].height / 2);
}

bool isIn(const Frustum& frustum, const ForestInstance& plant, const SceneUniforms& scene) {
    const PrototypeUniforms& size = scene.prototypes[plant.prototype];
    const Vec3 reach = plant.scale * (Vec3(size.radius, size.height / 2, size.radius) + 0.12F * size.height);
    return frustum.meets({middleOf(plant, scene) - reach, middleOf(plant, scene) + reach});
}

/// Smaller impostors have shrunk away. Undergrowth goes sooner than trees, since the ground can stand in for it.
float leastPixelsOf(float extent) {
    return 0.6F + 9 * smoothStep(7, 2, extent);
}

float distanceTo(const Bounds& box, const Vec3& point) {
    return glm::distance(point, glm::clamp(point, box.low, box.high));
}

/// Nearest first within each run, so that what is hidden is not painted.
void addRuns(std::vector<Pick>& picks, PassSelection& selection) {
    std::ranges::stable_sort(
        picks, {}, [](const Pick& pick) { return std::tuple(pick.lod, pick.plant->prototype, pick.distance); });
    for (const Pick& pick : picks) {
        if (selection.runs.empty() || selection.runs.back().lod != pick.lod ||
            selection.runs.back().prototype != pick.plant->prototype) {
            selection.runs.push_back(
                {pick.lod, pick.plant->prototype, static_cast<std::uint32_t>(selection.meshes.size()), 0});
        }
        selection.runs.back().count += 1;
        selection.meshes.push_back(*pick.plant);
    }
}

} // namespace

Frustum::Frustum(const glm::mat4& clipFromEye, const Vec3& eye) : m_eye(eye) {
    const auto row = [&](int number) { return glm::row(clipFromEye, number); };
    m_planes = {row(3) + row(0), row(3) - row(0), row(3) + row(1), row(3) - row(1), row(2)};
}

bool Frustum::meets(const Bounds& box) const {
    const glm::vec4 centre(box.centre() - m_eye, 1);
    const Vec3 reach = box.size() / 2.0F;
    return std::ranges::all_of(m_planes, [&](const glm::vec4& plane) {
        return glm::dot(plane, centre) + glm::dot(glm::abs(Vec3(plane)), reach) >= 0;
    });
}

PassSelection selectForCamera(const Instances& all, const SceneUniforms& scene, const Frustum& frustum) {
    // As in shaders/forest/instance.glsl: LODs cross-fade over a twentieth either way, and ranks shift them.
    constexpr float fade = 1.06F;
    constexpr float sortedPixels = 40;
    std::vector<std::pair<float, std::uint32_t>> nearest;
    PassSelection selection;
    std::vector<Pick> picks;
    for (const PlantBatch& batch : all.batches) {
        const float largest =
            1.15F * batch.extent * scene.pixelsPerRadian / std::max(distanceTo(batch.bounds, scene.eye), 0.01F);
        if (largest < leastPixelsOf(batch.extent) || !frustum.meets(batch.bounds)) {
            continue;
        }
        if (largest < sortedPixels) {
            selection.impostors.push_back(batch);
        } else {
            for (std::uint32_t i = batch.first; i < batch.first + batch.count; ++i) {
                nearest.emplace_back(glm::distance(all.plants[i].foot, scene.eye), i);
            }
        }
        selection.plants += batch.count;
        for (const ForestInstance& plant :
             std::span(all.plants)
                 .subspan(batch.first,
                          largest * batch.detail * fade > lodTable[meshLods - 1].leastPixels ? batch.count : 0)) {
            const float distance = std::max(glm::distance(middleOf(plant, scene), scene.eye), 0.01F);
            const PrototypeUniforms& prototype = scene.prototypes[plant.prototype];
            const float pixels = plant.extent(prototype) * prototype.detail * scene.pixelsPerRadian *
                                 (0.85F + 0.3F * fromByte(plant.rank)) / distance;
            for (std::size_t lod = 0; lod < meshLods; ++lod) {
                if (pixels * fade > lodTable[lod].leastPixels &&
                    (lod == 0 || pixels < fade * lodTable[lod - 1].leastPixels) && isIn(frustum, plant, scene)) {
                    picks.push_back({lod, distance, &plant});
                }
            }
        }
    }
    std::ranges::sort(nearest);
    for (const auto& [distance, instance] : nearest) {
        selection.nearImpostors.push_back(instance);
    }
    std::ranges::stable_sort(selection.impostors, {},
                             [&](const PlantBatch& batch) { return distanceTo(batch.bounds, scene.eye); });
    addRuns(picks, selection);
    return selection;
}

PassSelection selectForShadows(const Instances& all, const SceneUniforms& scene, const Frustum& frustum, float texel) {
    constexpr float leastTexels = 5;
    PassSelection selection;
    std::vector<Pick> picks;
    for (const PlantBatch& batch : all.batches) {
        if (batch.extent < leastTexels * texel || !frustum.meets(batch.bounds)) {
            continue;
        }
        selection.impostors.push_back(batch);
        for (const ForestInstance& plant :
             std::span(all.plants).subspan(batch.first, batch.extent >= shadowMeshTexels * texel ? batch.count : 0)) {
            if (plant.extent(scene.prototypes[plant.prototype]) >= shadowMeshTexels * texel &&
                isIn(frustum, plant, scene)) {
                picks.push_back({1, 0, &plant});
            }
        }
    }
    addRuns(picks, selection);
    return selection;
}

} // namespace coppice
