#pragma once

#include "render/scene/culling.h"
#include "render/scene/deferred_context.h"
#include "render/scene/falling.h"
#include "render/scene/frame_uniforms.h"

namespace coppice {

/// A forest's shared meshes on the device, with their materials and what this frame's weather and age do to each.
class GpuPrototypes {
public:
    explicit GpuPrototypes(DeferredContext& gpu) : m_gpu(gpu) {}

    /// Uploads the plants that are new, and says if the set is another.
    bool update(const std::shared_ptr<const Prototypes>& prototypes, SceneUniforms& scene);
    /// `sunAndClock` gives the sun and the wind's clock.
    void setFrame(const ForestSpec& forest, const View& sunAndClock, const Daylight& light, SceneUniforms& scene);

    /// The instances must be bound as vertex buffer 1. Returns the triangles that it has drawn.
    std::size_t draw(VkCommandBuffer commands, Target target, const PassSelection::Run& run, PassConstants constants,
                     Phase phase = Phase::Whole);
    /// Other meshes of the run's prototype. Its weather must be bound.
    std::size_t draw(VkCommandBuffer commands, Target target, const PassSelection::Run& run, PassConstants constants,
                     std::span<const GpuPrimitive> primitives, Phase phase = Phase::Whole);
    void bindWeather(VkCommandBuffer commands, std::size_t prototype) const;

    /// Changes with all that a plant's impostor shows.
    [[nodiscard]] const std::vector<float>& seasonAt(std::size_t prototype) const { return m_plants[prototype]->looks; }

private:
    /// The uniforms of one plant at one age.
    struct Pose {
        explicit Pose(const DeferredContext& gpu);

        gpu::Buffer uniforms;
        gpu::Buffer branches;
        gpu::DescriptorSet set;
    };

    struct Plant {
        explicit Plant(const DeferredContext& gpu) : mature(gpu), growing(gpu) {}

        std::shared_ptr<const Prototype> source;
        std::vector<GpuLod> lods; // A baked model has only the first.
        GpuLod lifelong;
        std::optional<GpuLod> falling; // From when it first sheds.
        GpuLod youngBodies;            // At `age`.
        Pose mature;
        Pose growing;
        PrototypeUniforms size{};
        FrameUniforms frame{};
        std::vector<float> looks;
        float age = 1; // Of the forest, for which `growth` holds.
        std::shared_ptr<const GrowthState> growth;
    };

    [[nodiscard]] GpuLod upload(const Model& model) const;
    std::shared_ptr<Plant> adopt(const std::shared_ptr<const Prototype>& source,
                                 std::span<const std::shared_ptr<Plant>> others);
    void setAge(Plant& plant, float age) const;

    DeferredContext& m_gpu;
    std::shared_ptr<const Prototypes> m_prototypes;
    std::vector<std::shared_ptr<Plant>> m_plants;
};

} // namespace coppice
