#include "render/gpu_instances.h"

namespace coppice {

bool GpuInstances::update(const PlantAsset& plant, const View& view) {
    const std::shared_ptr<const Instanced> wanted = plant.model ? nullptr : plant.instanced;
    const bool isNew = wanted != m_source;
    bool hasChanged = isNew;
    m_source = nullptr; // Until all is there, in case the device fails.
    m_held.resize(wanted ? wanted->batches.size() : 0);
    for (std::size_t i = 0; i < m_held.size(); ++i) {
        const Batch& batch = wanted->batches[i];
        Held& held = m_held[i];
        if (held.body != batch.body) {
            held.shape = GpuMesh::of(m_device, batch.body->shape);
            m_materials.setBody(i, batch.body->material);
            held.body = batch.body;
        }
        const std::size_t frame =
            batch.clip ? batch.clip->frameAt(view.secondsOfPart(plant.spec.parts[batch.part].name)) : 0;
        if (std::exchange(held.frame, frame) == frame && !isNew) {
            continue;
        }
        std::vector<Instance> moved = frame == 0 ? std::vector<Instance>() : batch.instances;
        for (std::size_t copy = 0; copy < moved.size(); ++copy) {
            moved[copy].pose = batch.clip->frame(frame)[copy];
        }
        held.instances = {m_device, std::as_bytes(std::span(frame == 0 ? batch.instances : moved)),
                          VK_BUFFER_USAGE_VERTEX_BUFFER_BIT};
        held.count = static_cast<std::uint32_t>(batch.instances.size());
        hasChanged = true;
    }
    m_source = wanted;
    return hasChanged;
}

int GpuInstances::draw(VkCommandBuffer commands, VkPipelineLayout layout, bool withFoliage) const {
    int draws = 0;
    for (std::size_t i = 0; i < m_held.size(); ++i) {
        const Material& material = m_held[i].body->material;
        if (!withFoliage && (material.role == Role::Foliage || material.role == Role::Flower)) {
            continue;
        }
        const BodyConstants constants{material.emission, material.maps->translucency.cells().empty() ? 0.0F : 1.0F,
                                      material.role == Role::Flower ? 1.0F : 0.0F};
        vkCmdPushConstants(commands, layout, gpu::bothStages, 0, sizeof(constants), &constants);
        m_materials.bind(commands, layout, i);
        const VkDeviceSize offset = 0;
        VkBuffer buffer = m_held[i].instances.handle();
        vkCmdBindVertexBuffers(commands, 1, 1, &buffer, &offset);
        m_held[i].shape.draw(commands, m_held[i].count);
        ++draws;
    }
    return draws;
}

} // namespace coppice
