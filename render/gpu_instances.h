#pragma once

#include "core/plant/instancer/instanced.h"
#include "render/gpu_mesh.h"
#include "render/plant_materials.h"
#include "render/view.h"

namespace coppice {

/// The push constants of shaders/instance.frag.
struct BodyConstants {
    Vec3 emission;
    float isSheet;
    float isPetal;
};

/// Keeps a plant's batches on the device, each as one instanced draw.
class GpuInstances {
public:
    GpuInstances(const gpu::Device& device, const gpu::Bindings& bindings)
        : m_device(device), m_materials(device, bindings) {}

    /// Uploads what has changed, with each clip at the view's time. True if anything has.
    bool update(const PlantAsset& plant, const View& view);
    /// Under a pipeline for `Layer::Instances`. Returns the number of draws.
    int draw(VkCommandBuffer commands, VkPipelineLayout layout, bool withFoliage) const;
    [[nodiscard]] bool isEmpty() const { return m_held.empty(); }

private:
    struct Held {
        std::shared_ptr<const Body> body;
        GpuMesh shape;
        gpu::Buffer instances;
        std::uint32_t count = 0;
        std::size_t frame = 0;
    };

    const gpu::Device& m_device;
    PlantMaterials m_materials;
    std::shared_ptr<const Instanced> m_source;
    std::vector<Held> m_held;
};

} // namespace coppice
