#include "render/renderer.h"

#include "core/base/text.h"
#include "core/model/model.h"
#include "render/device_errors.h"
#include "render/frame_uniforms.h"
#include "render/gpu/pipelines.h"
#include "render/gpu/targets.h"
#include "render/gpu_instances.h"
#include "render/gpu_plant.h"
#include "render/gpu_sky.h"
#include "render/model_view.h"
#include "render/plant_materials.h"

#include <bit>
#include <cstring>

namespace coppice {
namespace {

using gpu::Layer;
using gpu::Pass;

/// Of two levels that cross-fade, the one with more pixels.
bool castsShadow(const Placement& placement) {
    return placement.fadeFrom <= 0.5F && placement.fadeTo > 0.5F;
}

/// All that a shadow map depends on but the plant's meshes and images.
std::vector<float> shadowKey(const FrameUniforms& frame, const View& view, std::span<const PlacedLevel> placed) {
    std::vector<float> key(&frame.shadowFromWorld[0][0], &frame.shadowFromWorld[0][0] + 16);
    key.insert(key.end(), {view.figure ? 1.0F : 0.0F, view.foliage ? 1.0F : 0.0F, frame.season.fallen,
                           frame.season.blossom, frame.season.fruit, frame.season.fruitFallen});
    for (const PlacedLevel& each : placed) {
        key.push_back(castsShadow(each.placement) ? static_cast<float>(each.level) : -1);
    }
    if (frame.wind.strength > 0) {
        std::ranges::copy(std::bit_cast<std::array<float, sizeof(Wind) / sizeof(float)>>(frame.wind),
                          std::back_inserter(key));
    }
    return key;
}

class VulkanRenderer final : public Renderer {
public:
    VulkanRenderer()
        : m_bindings(m_device),
          m_layout(gpu::pipelineLayoutOf({&m_bindings.frame, &m_bindings.material}, sizeof(Placement))),
          m_frame(m_bindings.frame), m_pipelines(m_device, m_layout.get()), m_materials(m_device, m_bindings),
          m_instances(m_device, m_bindings), m_shadow(m_device),
          m_uniforms(m_device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT), m_plant(m_device, m_frame) {
        m_frame.set(gpu::Bindings::Uniforms, m_uniforms);
        m_frame.set(gpu::Bindings::ShadowMap, m_shadow.texture(), m_bindings.samplers.comparing);
        m_frame.set(gpu::Bindings::ShadowDepths, m_shadow.texture(), m_bindings.samplers.nearest);
    }

    Result<Image> render(const PlantAsset& plant, const View& view) override {
        if (const Status fits = checkPictureSize(m_device, view.width, view.height); !fits) {
            return fits.error();
        }
        try {
            m_materials.update(plant, m_plant.asset());
            const bool hasNewMeshes = m_plant.update(plant, view);
            if (m_instances.update(plant, view) || hasNewMeshes) {
                m_shadowKey.clear();
            }
            m_drawCalls = 0;
            if (m_sky.update(m_device, view.sunElevation)) {
                m_frame.set(gpu::Bindings::Sky, m_sky.texture(), m_bindings.samplers.clamped);
            }
            return drawFrame(plant, view);
        } catch (const gpu::Failure& failure) {
            m_plant.forget();
            m_shadowKey.clear();
            return Error::failure(fill(translate("coppice", "cannot draw the plant: %1"), {failure.what()}));
        }
    }

    [[nodiscard]] int meshUploads() const override { return m_plant.meshUploads(); }
    [[nodiscard]] int drawCalls() const override { return m_drawCalls; }
    [[nodiscard]] std::string deviceName() const override { return m_device.properties().deviceName; }

private:
    Image drawFrame(const PlantAsset& plant, const View& view) {
        Bounds casters = shownBounds(plant, view);
        const std::vector<PlacedLevel> placed = placedLevels(plant, view);
        if (view.weather && plant.spec.environment.wind > 0) { // Room to sway in.
            const Vec3 room = Vec3(1, 0, 1) * (0.1F * plant.mesh->height() * plant.spec.environment.wind *
                                               (1 + plant.spec.environment.front));
            casters = {casters.low - room, casters.high + room};
        }
        if (view.figure) {
            casters.add(m_plant.meshes().figureBounds);
        }
        casters.add(m_plant.meshes().obstacleBounds);
        const FrameUniforms uniforms = frameUniforms(plant, view, m_sky.daylight(), casters);
        // They go with the mesh, but while the age is scrubbed only if they are needed.
        if (!plant.growth || uniforms.shedding.leaves > 0 || uniforms.shedding.flowers > 0) {
            m_plant.uploadSources(plant);
        }
        std::memcpy(m_uniforms.data(), &uniforms, sizeof(uniforms));

        const VkSampleCountFlagBits samples = view.draft ? VK_SAMPLE_COUNT_1_BIT : VK_SAMPLE_COUNT_4_BIT;
        std::optional<gpu::FrameTarget>& kept = m_targets[view.draft ? 0 : 1];
        const VkExtent2D size = gpu::extentOf(view.width, view.height);
        gpu::FrameTarget& target = kept && kept->hasSize(size) ? *kept : kept.emplace(m_device, size, samples);
        m_device.run([&](VkCommandBuffer commands) {
            push(commands, {});
            m_frame.bind(commands, m_layout.get(), 0);
            if (std::vector<float> shadow = shadowKey(uniforms, view, placed); shadow != m_shadowKey) {
                m_shadow.record(commands, [&] {
                    drawShadows({commands, VK_SAMPLE_COUNT_1_BIT, view, uniforms, placed});
                });
                m_shadowKey = std::move(shadow);
            }
            target.record(commands, [&] {
                const Recording into{commands, samples, view, uniforms, placed};
                drawScene(into);
                if (view.colliders) {
                    draw(into, Pass::SkeletonLines, m_plant.meshes().colliders);
                }
            });
        });
        return target.picture();
    }

    struct Recording {
        VkCommandBuffer commands;
        VkSampleCountFlagBits samples;
        const View& view;
        const FrameUniforms& frame;
        std::span<const PlacedLevel> placed;
    };

    /// Null for a layer that has nothing to show in this season.
    [[nodiscard]] const GpuMesh* meshOf(Layer layer, const Recording& into) const {
        const FrameUniforms& frame = into.frame;
        if (m_plant.asset().model || (!into.view.foliage && layer != Layer::Wood)) {
            return nullptr;
        }
        switch (layer) {
        case Layer::Wood:
            return &m_plant.meshes().wood;
        case Layer::Leaves:
            return &m_plant.meshes().foliage;
        case Layer::Flowers:
            return frame.season.blossom > 0 ? &m_plant.meshes().flowers : nullptr;
        case Layer::Fruit:
            return frame.season.fruit > 0 && frame.season.fruitFallen < 1 ? &m_plant.meshes().fruit : nullptr;
        case Layer::FallingLeaves:
            return frame.shedding.leaves > 0 ? &m_plant.meshes().falling : nullptr;
        case Layer::FallingFlowers:
            return frame.shedding.flowers > 0 && m_plant.meshes().flowers.count > 0 ? &m_plant.meshes().falling
                                                                                    : nullptr;
        default:
            return nullptr;
        }
    }

    void push(VkCommandBuffer commands, const Placement& placement) const {
        vkCmdPushConstants(commands, m_layout.get(), gpu::bothStages, 0, sizeof(placement), &placement);
    }

    void drawModel(const Recording& into, Pass pass, Layer layer) {
        for (const auto& [level, placement] : into.placed) {
            const Model& model = *m_plant.asset().model;
            push(into.commands, placement);
            for (std::size_t i = 0;
                 i < m_plant.meshes().levels[level].size() && (pass != Pass::Shadow || castsShadow(placement)); ++i) {
                const Piece& piece = model.levels[level].pieces[i];
                if (layerOf(model.materialOf(piece)) == layer) {
                    draw(into, pass, m_plant.meshes().levels[level][i],
                         PlantMaterials::firstOfModel + piece.materials[0], layer);
                }
            }
        }
    }

    void drawInstances(const Recording& into, Pass pass) {
        static_assert(sizeof(BodyConstants) == sizeof(Placement));
        if (!m_instances.isEmpty()) {
            vkCmdBindPipeline(into.commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
                              m_pipelines.get({pass, Layer::Instances, into.samples, into.view.weather}));
            m_drawCalls += m_instances.draw(into.commands, m_layout.get(), into.view.foliage);
            push(into.commands, {});
        }
    }

    void draw(const Recording& into, Pass pass, std::initializer_list<Layer> layers) {
        for (const Layer layer : layers) {
            if (const GpuMesh* const mesh = meshOf(layer, into)) {
                draw(into, pass, *mesh, static_cast<std::size_t>(layer), layer);
            }
            drawModel(into, pass, layer);
        }
    }

    void draw(const Recording& into, Pass pass, const GpuMesh& mesh, std::size_t material = PlantMaterials::figure,
              Layer layer = Layer::Wood) {
        if (mesh.count == 0) {
            return;
        }
        vkCmdBindPipeline(into.commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
                          m_pipelines.get({pass, layer, into.samples, into.view.weather}));
        m_materials.bind(into.commands, m_layout.get(), material);
        mesh.draw(into.commands, mesh.instances);
        ++m_drawCalls;
    }

    void drawShadows(const Recording& into) {
        draw(into, Pass::Shadow,
             {Layer::Wood, Layer::Fruit, Layer::Solid, Layer::Leaves, Layer::Flowers, Layer::CutOut, Layer::Impostor});
        drawInstances(into, Pass::Shadow);
        draw(into, Pass::Shadow, m_plant.meshes().obstacles);
        if (into.view.figure) {
            draw(into, Pass::Shadow, m_plant.meshes().figure);
        }
    }

    void drawScene(const Recording& into) {
        const View& view = into.view;
        const GpuMesh wholeScreen{{}, {}, 3};
        if (view.mode == ViewMode::Overdraw) {
            drawInstances(into, Pass::Overdraw);
            draw(into, Pass::Overdraw,
                 {Layer::Wood, Layer::Fruit, Layer::Solid, Layer::Leaves, Layer::Flowers, Layer::CutOut,
                  Layer::Impostor});
            return;
        }
        if (view.figure) {
            draw(into, Pass::Lit, m_plant.meshes().figure);
        }
        if (view.mode == ViewMode::Shaded || view.mode == ViewMode::Normals) {
            draw(into, Pass::Lit, m_plant.meshes().obstacles);
            drawInstances(into, Pass::Lit);
            draw(into, Pass::Lines, m_plant.meshes().pathLines);
            draw(into, Pass::Depth, {Layer::Flowers, Layer::Leaves, Layer::CutOut, Layer::Impostor});
            draw(into, Pass::Lit,
                 {Layer::Wood, Layer::Fruit, Layer::Leaves, Layer::Flowers, Layer::Solid, Layer::CutOut,
                  Layer::Impostor, Layer::FallingLeaves, Layer::FallingFlowers});
            if (m_plant.asset().spec.look == Look::Toon && view.mode == ViewMode::Shaded) {
                draw(into, Pass::Ink, {Layer::Wood, Layer::Leaves, Layer::Flowers, Layer::CutOut});
            }
            draw(into, Pass::Backdrop, wholeScreen);
            return;
        }
        draw(into, Pass::Backdrop, wholeScreen);
        if (view.mode == ViewMode::Wireframe) {
            drawInstances(into, Pass::Occluder);
            draw(into, Pass::Occluder, {Layer::Wood, Layer::Leaves, Layer::Solid, Layer::CutOut});
        }
        draw(into, view.mode == ViewMode::Wireframe ? Pass::Lines : Pass::SkeletonLines, m_plant.meshes().lines);
    }

    gpu::Device m_device;
    gpu::Bindings m_bindings;
    gpu::Handle<VkPipelineLayout> m_layout;
    gpu::DescriptorSet m_frame;
    gpu::Pipelines m_pipelines;
    PlantMaterials m_materials;
    GpuInstances m_instances;
    gpu::ShadowTarget m_shadow;
    gpu::Buffer m_uniforms;
    GpuPlant m_plant;
    GpuSky m_sky;
    int m_drawCalls = 0;

    std::array<std::optional<gpu::FrameTarget>, 2> m_targets; // Draft and fine, which alternate at different sizes.
    std::vector<float> m_shadowKey;
};

} // namespace

Result<std::unique_ptr<Renderer>> Renderer::create() {
    try {
        return std::unique_ptr<Renderer>(std::make_unique<VulkanRenderer>());
    } catch (const gpu::Failure& failure) {
        return noDevice(failure);
    }
}

} // namespace coppice
