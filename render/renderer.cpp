#include "render/renderer.h"

#include "core/base/text.h"

#include "render/frame_uniforms.h"
#include "render/guides.h"
#include "render/vulkan/bindings.h"
#include "render/vulkan/pipelines.h"
#include "render/vulkan/targets.h"

#include <glm/packing.hpp>

#include "core/asset/model.h"
#include "core/base/random.h"
#include "render/device_errors.h"
#include "render/figures.h"
#include "render/gpu_instances.h"
#include "render/gpu_mesh.h"
#include "render/gpu_sky.h"
#include "render/model_view.h"
#include "render/plant_materials.h"
#include <bit>
#include <cstring>
#include <optional>

namespace coppice {
namespace {

using gpu::Layer;
using gpu::Pass;

/// Places spread over the crown from which leaves and flowers fall, each with its rank.
std::vector<glm::vec4> fallingSources(const PlantMesh& mesh) {
    const std::vector<Vertex>& vertices = mesh.foliage.vertices;
    const auto count = static_cast<std::uint32_t>(std::min<std::size_t>(mesh.skeleton.cards.size(), 700));
    std::vector<glm::vec4> sources;
    Random random(1);
    for (std::uint32_t i = 0; i < count && !vertices.empty(); ++i) {
        const Vertex& vertex = vertices[random.bits() % vertices.size()];
        sources.emplace_back(glm::max(lerp(vertex.anchor, vertex.position, 0.6F), Vec3(-1e9F, 0.01F, -1e9F)),
                             random.unit());
    }
    return sources;
}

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
          m_uniforms(m_device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT) {
        uploadBranches(std::array{BranchState{}});
        m_frame.set(gpu::Bindings::Uniforms, m_uniforms);
        m_frame.set(gpu::Bindings::ShadowMap, m_shadow.texture(), m_bindings.samplers.comparing);
        m_frame.set(gpu::Bindings::ShadowDepths, m_shadow.texture(), m_bindings.samplers.nearest);
    }

    Result<Image> render(const PlantAsset& plant, const View& view) override {
        if (const Status fits = checkPictureSize(m_device, view.width, view.height); !fits) {
            return fits.error();
        }
        try {
            uploadPlant(plant);
            uploadGuides(plant, view);
            if (m_instances.update(plant, view)) {
                m_shown.shadow.clear();
            }
            m_drawCalls = 0;
            if (m_sky.update(m_device, view.sunElevation)) {
                m_frame.set(gpu::Bindings::Sky, m_sky.texture(), m_bindings.samplers.clamped);
            }
            return drawFrame(plant, view);
        } catch (const gpu::Failure& failure) {
            m_shown = {};
            m_obstacles = {};
            return Error::failure(fill(translate("coppice", "cannot draw the plant: %1"), {failure.what()}));
        }
    }

    [[nodiscard]] int meshUploads() const override { return m_meshUploads; }
    [[nodiscard]] int drawCalls() const override { return m_drawCalls; }
    [[nodiscard]] std::string deviceName() const override { return m_device.properties().deviceName; }

private:
    /// What the device holds. Keeping the pointers alive keeps their addresses from being reused.
    struct Shown {
        PlantAsset plant;
        std::optional<ViewMode> linesMode;
        std::optional<Vec3> figureFoot;
        std::vector<Shaper> shapers;
        ShaperModels shaperModels;

        std::optional<float> collidersFrom; ///< The limb radius.
        std::size_t linesLevels = 0;        ///< A bit for each.
        bool hasSources = false;
        std::vector<float> shadow;
    };

    [[nodiscard]] GpuMesh uploadMesh(const Mesh& mesh) const { return GpuMesh::of(m_device, mesh); }

    [[nodiscard]] GpuMesh uploadLines(const std::vector<LineVertex>& lines) const {
        return {{m_device, std::as_bytes(std::span(lines)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT},
                {},
                static_cast<std::uint32_t>(lines.size())};
    }

    void uploadBranches(std::span<const BranchState> states) {
        m_branches = {m_device, std::as_bytes(states), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
        m_frame.set(gpu::Bindings::Branches, m_branches);
    }

    void uploadPlant(const PlantAsset& plant) {
        m_materials.update(plant, m_shown.plant);
        const auto drawn = [](const PlantAsset& asset) { return asset.growth ? asset.lifelong : asset.mesh; };
        if (drawn(plant) != drawn(m_shown.plant)) {
            m_wood = uploadMesh(drawn(plant)->wood);
            m_foliage = uploadMesh(drawn(plant)->foliage);
            m_flowers = uploadMesh(drawn(plant)->flowers);
            m_fruit = uploadMesh(drawn(plant)->fruit);
            m_meshUploads += 1;
        }
        if (plant.model != m_shown.plant.model) {
            m_levels.clear();
            for (const Level& level : plant.model ? plant.model->levels : std::span<const Level>()) {
                std::ranges::transform(level.pieces, std::back_inserter(m_levels.emplace_back()),
                                       [this](const Piece& piece) { return uploadMesh(piece.mesh); });
            }
        }
        if (plant.growth && plant.growth != m_shown.plant.growth && !plant.growth->branches.empty()) {
            uploadBranches(plant.growth->branches);
        }
        if (plant.mesh != m_shown.plant.mesh || plant.twigs != m_shown.plant.twigs ||
            plant.model != m_shown.plant.model) {
            m_pathLines = uploadLines(linesOf(plant.mesh->lines));
            m_shown.collidersFrom.reset();
            m_shown.shadow.clear();
            m_shown.hasSources = false;
            m_shown.linesMode.reset();
        }
        m_shown.plant = plant;
    }

    void uploadGuides(const PlantAsset& plant, const View& view) {
        const std::vector<PlacedLevel> placed = placedLevels(plant, view);
        std::size_t levelsShown = 0;
        std::ranges::for_each(placed, [&](const PlacedLevel& each) { levelsShown |= std::size_t{1} << each.level; });
        if ((view.mode == ViewMode::Wireframe || view.mode == ViewMode::Skeleton) &&
            (view.mode != m_shown.linesMode || levelsShown != m_shown.linesLevels)) {
            m_lines = uploadLines(view.mode == ViewMode::Skeleton ? skeletonLines(plant.spec, plant.mesh->skeleton)
                                  : plant.model ? wireframeLines(placedMesh(*plant.model, placed), nullptr)
                                                : wireframeLines(*plant.mesh, plant.instanced.get()));
            m_shown.linesMode = view.mode;
            m_shown.linesLevels = levelsShown;
        }
        if (const float radius = plant.spec.exporting.limbRadius; view.colliders && radius != m_shown.collidersFrom) {
            // An imported model has no skeleton to make them from, and nor has a plant that is cut or burnt.
            const bool areModels =
                plant.model && (!plant.spec.model.file.empty() || plant.mesh->skeleton.branches.empty());
            m_colliders =
                uploadLines(colliderLines(areModels ? plant.model->colliders : collidersOf(*plant.mesh, radius)));
            m_shown.collidersFrom = radius;
        }
        if (plant.spec.shapers != m_shown.shapers || plant.shaperModels != m_shown.shaperModels) {
            const Mesh obstacles = obstacleMesh(plant.spec.shapers, plant.shaperModels);
            m_obstacles = uploadMesh(obstacles);
            m_obstacleBounds = obstacles.bounds;
            std::tie(m_shown.shapers, m_shown.shaperModels) = std::tie(plant.spec.shapers, plant.shaperModels);
            m_shown.shadow.clear();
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
            m_figure = uploadMesh(figure);
            m_figureBounds = figure.bounds;
            m_shown.figureFoot = foot;
        }
    }

    void uploadSources(const PlantAsset& plant) {
        if (!std::exchange(m_shown.hasSources, true)) {
            const std::vector<glm::vec4> sources = fallingSources(*plant.mesh);
            m_falling = {{m_device, std::as_bytes(std::span(sources)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT},
                         {},
                         sources.empty() ? 0U : 6U,
                         static_cast<std::uint32_t>(sources.size())};
        }
    }

    Image drawFrame(const PlantAsset& plant, const View& view) {
        Bounds casters = shownBounds(plant, view);
        const std::vector<PlacedLevel> placed = placedLevels(plant, view);
        if (view.weather && plant.spec.environment.wind > 0) { // Room to sway in.
            const Vec3 room = Vec3(1, 0, 1) * (0.1F * plant.mesh->height() * plant.spec.environment.wind *
                                               (1 + plant.spec.environment.front));
            casters = {casters.low - room, casters.high + room};
        }
        if (view.figure) {
            casters.add(m_figureBounds);
        }
        casters.add(m_obstacleBounds);
        const FrameUniforms uniforms = frameUniforms(plant, view, m_sky.daylight(), casters);
        // They go with the mesh, but while the age is scrubbed only if they are needed.
        if (!plant.growth || uniforms.shedding.leaves > 0 || uniforms.shedding.flowers > 0) {
            uploadSources(plant);
        }
        std::memcpy(m_uniforms.data(), &uniforms, sizeof(uniforms));

        const VkSampleCountFlagBits samples = view.draft ? VK_SAMPLE_COUNT_1_BIT : VK_SAMPLE_COUNT_4_BIT;
        std::optional<gpu::FrameTarget>& kept = m_targets[view.draft ? 0 : 1];
        const VkExtent2D size = gpu::extentOf(view.width, view.height);
        gpu::FrameTarget& target = kept && kept->hasSize(size) ? *kept : kept.emplace(m_device, size, samples);
        m_device.run([&](VkCommandBuffer commands) {
            push(commands, {});
            m_frame.bind(commands, m_layout.get(), 0);
            if (std::vector<float> shadow = shadowKey(uniforms, view, placed); shadow != m_shown.shadow) {
                m_shadow.record(commands, [&] {
                    drawShadows({commands, VK_SAMPLE_COUNT_1_BIT, view, uniforms, placed});
                });
                m_shown.shadow = std::move(shadow);
            }
            target.record(commands, [&] {
                const Recording into{commands, samples, view, uniforms, placed};
                drawScene(into);
                if (view.colliders) {
                    draw(into, Pass::SkeletonLines, m_colliders);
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
        if (m_shown.plant.model || (!into.view.foliage && layer != Layer::Wood)) {
            return nullptr;
        }
        switch (layer) {
        case Layer::Wood:
            return &m_wood;
        case Layer::Leaves:
            return &m_foliage;
        case Layer::Flowers:
            return frame.season.blossom > 0 ? &m_flowers : nullptr;
        case Layer::Fruit:
            return frame.season.fruit > 0 && frame.season.fruitFallen < 1 ? &m_fruit : nullptr;
        case Layer::FallingLeaves:
            return frame.shedding.leaves > 0 ? &m_falling : nullptr;
        case Layer::FallingFlowers:
            return frame.shedding.flowers > 0 && m_flowers.count > 0 ? &m_falling : nullptr;
        default:
            return nullptr;
        }
    }

    void push(VkCommandBuffer commands, const Placement& placement) const {
        vkCmdPushConstants(commands, m_layout.get(), gpu::bothStages, 0, sizeof(placement), &placement);
    }

    void drawModel(const Recording& into, Pass pass, Layer layer) {
        for (const auto& [level, placement] : into.placed) {
            const Model& model = *m_shown.plant.model;
            push(into.commands, placement);
            for (std::size_t i = 0; i < m_levels[level].size() && (pass != Pass::Shadow || castsShadow(placement));
                 ++i) {
                const Piece& piece = model.levels[level].pieces[i];
                if (layerOf(model.materialOf(piece)) == layer) {
                    draw(into, pass, m_levels[level][i], PlantMaterials::firstOfModel + piece.materials[0], layer);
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
        draw(into, Pass::Shadow, m_obstacles);
        if (into.view.figure) {
            draw(into, Pass::Shadow, m_figure);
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
            draw(into, Pass::Lit, m_figure);
        }
        if (view.mode == ViewMode::Shaded || view.mode == ViewMode::Normals) {
            draw(into, Pass::Lit, m_obstacles);
            drawInstances(into, Pass::Lit);
            draw(into, Pass::Lines, m_pathLines);
            draw(into, Pass::Depth, {Layer::Flowers, Layer::Leaves, Layer::CutOut, Layer::Impostor});
            draw(into, Pass::Lit,
                 {Layer::Wood, Layer::Fruit, Layer::Leaves, Layer::Flowers, Layer::Solid, Layer::CutOut,
                  Layer::Impostor, Layer::FallingLeaves, Layer::FallingFlowers});
            if (m_shown.plant.spec.look == Look::Toon && view.mode == ViewMode::Shaded) {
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
        draw(into, view.mode == ViewMode::Wireframe ? Pass::Lines : Pass::SkeletonLines, m_lines);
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
    gpu::Buffer m_branches;
    GpuSky m_sky;
    int m_meshUploads = 0;
    int m_drawCalls = 0;

    std::array<std::optional<gpu::FrameTarget>, 2> m_targets; // Draft and fine, which alternate at different sizes.
    GpuMesh m_wood;
    GpuMesh m_foliage;
    GpuMesh m_flowers;
    GpuMesh m_fruit;
    GpuMesh m_falling;
    GpuMesh m_figure;
    GpuMesh m_obstacles;
    GpuMesh m_lines;
    GpuMesh m_pathLines;
    GpuMesh m_colliders;
    std::vector<std::vector<GpuMesh>> m_levels;
    Bounds m_figureBounds;
    Bounds m_obstacleBounds;

    Shown m_shown;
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
