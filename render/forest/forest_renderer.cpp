#include "render/forest/forest_renderer.h"

#include "render/device_errors.h"
#include "render/forest/cascades.h"
#include "render/forest/gpu_play.h"
#include "render/forest/gpu_terrain.h"
#include "render/forest/impostor_atlas.h"
#include "render/gpu/targets.h"
#include "render/gpu_sky.h"

#include <cstring>
#include <glm/gtc/matrix_transform.hpp>

namespace coppice {
namespace {

constexpr std::uint32_t quadsInADraw = 4096;
constexpr float quadPixels = 11;

/// What one quality of picture is drawn into. Drafts and fine pictures alternate, at different sizes.
struct Targets {
    std::optional<GBuffer> surfaces;
    std::optional<gpu::FrameTarget> picture;
    gpu::Texture shadows;                                      ///< A quarter for each cascade.
    std::array<std::optional<Cascade>, cascadeCount> cascades; ///< As they were last drawn.
    std::array<bool, cascadeCount> hasMeshes{};
};

gpu::Buffer quadIndices(const gpu::Device& device) {
    std::vector<std::uint16_t> indices;
    for (std::uint32_t quad = 0; quad < quadsInADraw; ++quad) {
        for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3}) {
            indices.push_back(static_cast<std::uint16_t>(4 * quad + corner));
        }
    }
    return gpu::Buffer::onDevice(device, std::as_bytes(std::span(indices)), VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
}

/// The sun, the sky and the weather, as the ground and the light meet them.
FrameUniforms sceneFrame(const ForestSpec& forest, const ForestView& view, const View& sun, const Daylight& light) {
    FrameUniforms frame{};
    frame.worldFromClip = glm::inverse(view.camera.clipFromEye(view.aspect()));
    frame.towardSun = directionAt(sun.sunAzimuth, sun.sunElevation);
    frame.sunlight = light.sun;
    frame.look = static_cast<std::int32_t>(forest.look);
    frame.inkPixels = std::max(static_cast<float>(view.height) / 600, 1.0F);
    const PlantSpec meadow{.environment = forest.environment}; // The ground goes through the year as this plant does.
    frame.season = seasonOf(meadow.foliages.front(), forest.environment);
    frame.wind = windOn(meadow, view.seconds);
    frame.litter.shedding = sheddingOf(meadow.foliages.front(), forest.environment);
    for (std::size_t i = 0; i < light.ambient.size(); ++i) {
        frame.ambient[i] = glm::vec4(light.ambient[i] * (i == 0 ? 1 : 1 + 0.6F * frame.season.snow), 0);
    }
    return frame;
}

/// Under the trees the eye adapts to the shade.
float exposureFor(const ForestAsset& forest, const ForestCamera& camera,
                  const Grid<std::array<std::uint8_t, 2>>& canopy, const GpuPlay& play) {
    constexpr int looks = 64;
    const Vec2 texelsAMetre = Vec2(canopy.width(), canopy.height()) / forest.terrain->size();
    const Season season = seasonOf(FoliageMaterial(), forest.spec.environment);
    float cover = 0;
    for (int i = 0; i < looks; ++i) {
        const Vec2 place = onMap(camera.eye + 14.0F * camera.forward()) +
                           onCircle(2.4F * static_cast<float>(i)) * (2.5F * std::sqrt(static_cast<float>(i)));
        if (forest.terrain->contains(place)) {
            const auto [all, deciduous] =
                canopy.clamped(floorToInt(place.x * texelsAMetre.x), floorToInt(place.y * texelsAMetre.y));
            cover += (fromByte(all) - 0.75F * fromByte(deciduous) * season.fallen) * (1 - play.charAt(place)) / looks;
        }
    }
    const float clearance = camera.eye.y - forest.terrain->heightAt(onMap(camera.eye));
    return 1 + 1.5F * square(cover) * forest.spec.age * smoothStep(22, 6, clearance) * (1 - season.snow);
}

class VulkanForestRenderer final : public ForestRenderer {
public:
    explicit VulkanForestRenderer(Sampling sampling)
        : m_fine(sampling == Sampling::Multisampled || (sampling == Sampling::ForTheDevice && !m_gpu.isSoftware())
                     ? Target::Multisampled
                     : Target::Supersampled),
          m_terrain(m_gpu), m_prototypes(m_gpu), m_impostors(m_gpu), m_play(m_gpu),
          m_frame(m_gpu.blankSet(m_gpu.bindings.frame)),
          m_frameBlock(m_gpu.device, sizeof(FrameUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
          m_sceneBlock(m_gpu.device, sizeof(SceneUniforms), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT),
          m_quads(quadIndices(m_gpu.device)) {
        m_frame.set(gpu::Bindings::Uniforms, m_frameBlock);
        m_gpu.scene.set(SceneBlock, m_sceneBlock);
    }

    Result<Image> render(const ForestAsset& forest, const ForestView& view, const CancelToken& cancel) override {
        if (const Status fits =
                checkPictureSize(m_gpu.device, view.width, view.height, targetOf(view) == Target::Supersampled ? 2 : 1);
            !fits) {
            return fits.error();
        }
        try {
            m_gpu.uploads = m_gpu.drawCalls = 0;
            m_gpu.mode = view.mode;
            upload(forest);
            m_terrain.setOverlay(view.overlay);
            Targets& targets = targetsFor(view);
            const std::vector<Cascade> cascades = setFrame(forest, view, targets);
            followPlay(forest, view);
            if (m_impostors.update(forest, m_prototypes, view.draft, cancel)) {
                forgetShadows();
            }
            if (m_play.hasBurns() && m_impostors.updateBare(forest, m_prototypes, cancel)) {
                forgetShadows();
            }
            for (std::size_t i = 0; i < cascades.size() && view.mode == ViewMode::Shaded && !cancel.isCancelled();
                 ++i) {
                drawShadows(targets, i, cascades[i]);
            }
            drawSurfaces(view, *targets.surfaces, cancel);
            const bool isCancelled = cancel.isCancelled();
            if (!isCancelled) {
                light(forest, view, targets);
            }
            m_gpu.device.submit(); // Even so, since its shadows count as drawn.
            m_figures.uploads = m_gpu.uploads;
            m_figures.drawCalls = m_gpu.drawCalls;
            m_figures.passes = m_gpu.device.takePassTimes();
            return isCancelled ? Result<Image>(Error::cancelled()) : targets.picture->picture();
        } catch (const gpu::Failure& failure) {
            m_gpu.device.abandon();
            forgetShadows();
            return Error::failure(fill(translate("coppice", "cannot draw the forest: %1"), {failure.what()}));
        }
    }

    [[nodiscard]] ForestFrameFigures figures() const override { return m_figures; }
    [[nodiscard]] std::string deviceName() const override { return m_gpu.device.properties().deviceName; }

private:
    [[nodiscard]] Target targetOf(const ForestView& view) const { return view.draft ? Target::Draft : m_fine; }

    void forgetShadows() {
        for (Targets& targets : m_targets) {
            targets.cascades = {};
        }
    }

    /// Far shadows are kept from frame to frame. Near ones follow all that moves.
    void forgetNearShadows() {
        for (Targets& kept : m_targets) {
            for (std::size_t i = 0; i < kept.cascades.size(); ++i) {
                kept.cascades[i] = kept.hasMeshes[i] ? std::nullopt : kept.cascades[i];
            }
        }
    }

    void followPlay(const ForestAsset& forest, const ForestView& view) {
        const GpuPlay::Change change = m_play.update(forest, view, m_instances, m_instanceBuffer);
        if (change != GpuPlay::Change::None) {
            change == GpuPlay::Change::Lasting ? forgetShadows() : forgetNearShadows();
        }
    }

    void upload(const ForestAsset& forest) {
        const bool isNewTerrain = m_terrain.update(forest, m_scene);
        const bool hasNewPrototypes = m_prototypes.update(forest.prototypes, m_scene);
        if (std::exchange(m_placements, forest.placements) == forest.placements && !hasNewPrototypes && !isNewTerrain) {
            return;
        }
        m_instanceBuffer = {};
        m_play.forgetInstances();
        m_instances = instancesOf(forest, m_scene.prototypes);
        m_instanceBuffer = gpu::Buffer::onDevice(m_gpu.device, std::as_bytes(std::span(m_instances.plants)),
                                                 VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
        m_gpu.scene.set(SceneInstances, m_instanceBuffer);
        m_terrain.setCanopy(m_instances.canopy);
        m_world = m_terrain.bounds();
        std::ranges::for_each(m_instances.batches, [this](const PlantBatch& batch) { m_world.add(batch.bounds); });
        forgetShadows();
    }

    Targets& targetsFor(const ForestView& view) {
        Targets& targets = m_targets[view.draft ? 0 : 1];
        if (const VkExtent2D size = gpu::extentOf(view.width, view.height);
            !targets.picture || !targets.picture->hasSize(size)) {
            const int scale = targetOf(view) == Target::Supersampled ? 2 : 1;
            targets.surfaces.emplace(m_gpu, gpu::extentOf(scale * view.width, scale * view.height),
                                     targetOf(view) == Target::Multisampled ? VK_SAMPLE_COUNT_4_BIT
                                                                            : VK_SAMPLE_COUNT_1_BIT);
            targets.picture.emplace(m_gpu.device, size, VK_SAMPLE_COUNT_1_BIT);
        }
        // A small picture could not show finer shadows.
        const std::uint32_t side = view.draft || view.height < 400 ? 1280 : (m_gpu.isSoftware() ? 2688 : 4096);
        if (targets.shadows.size().width != side) {
            targets.shadows = {m_gpu.device,
                               {{side, side},
                                gpu::shadowFormat,
                                VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT}};
            targets.cascades = {};
            // A debug view reads it before anything has drawn into it.
            m_gpu.device.run([&](VkCommandBuffer commands) {
                targets.shadows.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
            });
        }
        m_frame.set(gpu::Bindings::ShadowMap, targets.shadows, m_gpu.bindings.samplers.comparing);
        return targets;
    }

    std::vector<Cascade> setFrame(const ForestAsset& asset, const ForestView& view, const Targets& targets) {
        const ForestSpec& forest = asset.spec;
        const View sun{.sunAzimuth = forest.environment.sunAzimuth(),
                       .sunElevation = forest.environment.sunElevation(),
                       .seconds = view.seconds};
        if (m_sky.update(m_gpu.device, sun.sunElevation)) {
            m_frame.set(gpu::Bindings::Sky, m_sky.texture(), m_gpu.bindings.samplers.clamped);
        }
        m_prototypes.setFrame(forest, sun, m_sky.daylight(), m_scene);
        const FrameUniforms frame = sceneFrame(forest, view, sun, m_sky.daylight());
        if (std::exchange(m_age, forest.age) != forest.age) {
            forgetShadows();
        }
        const bool hasSwayed = std::exchange(m_seconds, view.seconds) != view.seconds && forest.environment.wind > 0;
        if (std::exchange(m_environment, forest.environment) != forest.environment || hasSwayed) {
            forgetNearShadows();
        }
        const Vec3 eye = m_scene.eye = view.camera.eye;
        m_scene.pixelsPerRadian = (view.draft ? 0.3F : 0.5F) * static_cast<float>(view.height) /
                                  std::tan(radians(ForestCamera::verticalField / 2));
        m_scene.haze = square(forest.haze) / 300;
        m_scene.waterLevel = forest.cover.hasWater ? forest.cover.waterLevel : -1e20F;
        m_scene.leafLitter = frame.litter.shedding.litter;
        m_scene.shadowPixel = 2 / static_cast<float>(targets.shadows.size().width);
        m_scene.shadowTexels = glm::vec4(0);
        std::vector<Cascade> cascades =
            cascadesOf(view.camera, eye.y - asset.terrain->heightAt(onMap(eye)), m_world, frame.towardSun);
        for (int i = 0; i < std::ssize(cascades); ++i) {
            m_scene.shadowFromEye[i] = cascades[i].clipFromEye(eye);
            m_scene.shadowTexels[i] = 2 * cascades[i].radius * m_scene.shadowPixel;
        }
        std::memcpy(m_frameBlock.data(), &frame, sizeof(frame));
        std::memcpy(m_sceneBlock.data(), &m_scene, sizeof(m_scene));
        return cascades;
    }

    /// A software device holds all of a submission's triangles in memory until it has painted them, and takes long
    /// enough to be worth cancelling. So it gets a frame in slices, where a card gets it whole.
    [[nodiscard]] bool drawsInSlices() const { return m_fine == Target::Supersampled; }

    void addPass(const char* name, const gpu::Device::Recorder& recorder) const {
        m_gpu.device.record(name, recorder);
        if (drawsInSlices()) {
            m_gpu.device.submit();
        }
    }

    void useScene(VkCommandBuffer commands, const PassConstants& constants) const {
        m_frame.bind(commands, m_gpu.layout.get(), 0);
        m_gpu.push(commands, constants);
    }

    void drawImpostors(VkCommandBuffer commands, Target target, std::span<const PlantBatch> batches) {
        m_gpu.use(commands, Subject::Impostor, target);
        vkCmdBindIndexBuffer(commands, m_quads.handle(), 0, VK_INDEX_TYPE_UINT16);
        for (const PlantBatch& batch : batches) {
            for (std::uint32_t done = 0; done < batch.count; done += quadsInADraw) {
                m_gpu.drawCalls += &batch == batches.data() && done == 0 ? 0 : 1;
                vkCmdDrawIndexed(commands, 6 * std::min(batch.count - done, quadsInADraw), 1, 0,
                                 static_cast<std::int32_t>(4 * (batch.first + done)), 0);
            }
        }
    }

    void drawShadows(Targets& targets, std::size_t index, const Cascade& cascade) {
        if (std::exchange(targets.cascades[index], cascade) == cascade) {
            return;
        }
        const PassConstants constants{.clipFromEye = m_scene.shadowFromEye[index],
                                      .texel = m_scene.shadowTexels[static_cast<int>(index)],
                                      .meshes = shadowMeshTexels};
        const Frustum frustum(constants.clipFromEye, m_scene.eye);
        PassSelection selection = selectForShadows(m_instances, m_scene, frustum, constants.texel);
        const std::vector<GpuPlay::Draw> actors = m_play.select(frustum, constants.texel, selection.meshes);
        const std::vector<Patch> patches =
            m_terrain.select(frustum, cascade.centre, false, [&](float) { return 16 * constants.texel; });
        targets.hasMeshes[index] = !selection.runs.empty() || !actors.empty() || (m_gpu.plays && index == 0);

        const std::uint32_t side = targets.shadows.size().width / 2;
        const VkRect2D quarter{{static_cast<int>(index % 2 * side), static_cast<int>(index / 2 * side)}, {side, side}};
        addPass("shadows", [&](VkCommandBuffer commands) {
            const VkRenderingAttachmentInfo depth = gpu::clearedAttachment(commands, targets.shadows);
            gpu::renderInto(commands, quarter, {}, &depth, [&] {
                gpu::bindTransient(m_gpu.device, commands, 1, std::as_bytes(std::span(selection.meshes)));
                for (const PassSelection::Run& run : selection.runs) {
                    m_prototypes.draw(commands, Target::Shadow, run, constants);
                }
                m_play.draw(commands, Target::Shadow, actors, constants, m_prototypes, m_frame);
                useScene(commands, constants);
                m_terrain.draw(commands, Target::Shadow, patches);
                drawImpostors(commands, Target::Shadow, selection.impostors);
            });
            targets.shadows.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        });
    }

    /// From near to far.
    void drawSurfaces(const ForestView& view, GBuffer& surfaces, const CancelToken& cancel) {
        const Target target = targetOf(view);
        PassConstants constants{view.camera.clipFromEye(view.aspect())};
        const Frustum frustum(constants.clipFromEye, m_scene.eye);
        PassSelection selection = selectForCamera(m_instances, m_scene, frustum);
        m_figures = {selection.plants, selection.meshes.size(), 2 * selection.plants};
        const std::vector<GpuPlay::Draw> actors = m_play.select(frustum, 0, selection.meshes);

        const auto meshes = std::make_shared<const gpu::Buffer>(
            m_gpu.device, std::as_bytes(std::span(selection.meshes)), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
        bool isFirst = true;
        const auto pass = [&](const char* name, const gpu::Device::Recorder& draw) {
            if (cancel.isCancelled()) {
                return;
            }
            m_gpu.device.keep(meshes);
            addPass(name, [&](VkCommandBuffer commands) {
                const VkDeviceSize offset = 0;
                VkBuffer buffer = meshes->handle();
                vkCmdBindVertexBuffers(commands, 1, 1, &buffer, &offset);
                surfaces.record(commands, std::exchange(isFirst, false), [&] { draw(commands); });
            });
        };
        const auto drawRuns = [&](VkCommandBuffer commands, std::span<const PassSelection::Run> runs, Phase phase) {
            std::size_t triangles = 0;
            for (const PassSelection::Run& run : runs) {
                constants.sizes = {lodTable[run.lod].leastPixels,
                                   run.lod == 0 ? 1e9F : lodTable[run.lod - 1].leastPixels};
                triangles += m_prototypes.draw(commands, target, run, constants, phase);
            }
            return triangles;
        };
        const auto drawTerrain = [&](VkCommandBuffer commands) {
            constants.lod = meshLods + 1;
            useScene(commands, constants);
            m_terrain.draw(commands, target, m_terrain.select(frustum, m_scene.eye, true, [this](float distance) {
                return distance * quadPixels / m_scene.pixelsPerRadian;
            }));
        };

        if (view.mode == ViewMode::Overdraw) {
            pass("terrain", drawTerrain);
        }
        // In software, vertices cost more than the prepass would save.
        const bool hasPrepass = !drawsInSlices() && view.mode == ViewMode::Shaded && !selection.runs.empty();
        if (hasPrepass) {
            pass("depth prepass",
                 [&](VkCommandBuffer commands) { drawRuns(commands, selection.runs, Phase::DepthOnly); });
        }
        const std::size_t runsAtOnce = drawsInSlices() ? 1 : selection.runs.size();
        for (std::size_t first = 0; first < selection.runs.size(); first += runsAtOnce) {
            pass("meshes", [&](VkCommandBuffer commands) {
                m_figures.triangles += drawRuns(commands, std::span(selection.runs).subspan(first, runsAtOnce),
                                                hasPrepass ? Phase::AfterDepth : Phase::Whole);
            });
        }
        if (!actors.empty()) {
            pass("play", [&](VkCommandBuffer commands) {
                m_figures.triangles += m_play.draw(commands, target, actors, constants, m_prototypes, m_frame);
            });
        }
        constants.sizes = {0, lodTable[meshLods - 1].leastPixels};
        constants.lod = meshLods;
        const std::size_t batchesAtOnce = drawsInSlices() ? 96 : selection.impostors.size();
        for (std::span<const PlantBatch> left = selection.impostors;
             !left.empty() && view.mode != ViewMode::Skeleton;) {
            const std::span<const PlantBatch> some = left.first(std::min(left.size(), batchesAtOnce));
            left = left.subspan(some.size());
            pass("impostors", [&](VkCommandBuffer commands) {
                useScene(commands, constants);
                drawImpostors(commands, target, some);
            });
        }
        if (view.mode != ViewMode::Overdraw) {
            pass("terrain", drawTerrain);
        }
    }

    void light(const ForestAsset& forest, const ForestView& view, Targets& targets) {
        m_gpu.device.record("lighting", [&](VkCommandBuffer commands) {
            targets.surfaces->bindForReading(commands, m_gpu.layout.get());
            targets.picture->record(commands, [&] {
                useScene(commands, {.clipFromEye = view.camera.clipFromEye(view.aspect()),
                                    .exposure = exposureFor(forest, view.camera, m_instances.canopy, m_play)});
                m_gpu.use(commands, Subject::Daylight, targetOf(view), gpu::Layer::Wood,
                          {forest.spec.look, forest.spec.cover.hasWater, view.overlay != nullptr});
                vkCmdDraw(commands, 3, 1, 0, 0);
                m_play.drawParticles(commands, targetOf(view), view.camera.eye);
            });
        });
    }

    ForestDevice m_gpu;
    Target m_fine;
    GpuTerrain m_terrain;
    GpuPrototypes m_prototypes;
    ImpostorAtlas m_impostors;
    GpuPlay m_play;
    GpuSky m_sky;
    gpu::DescriptorSet m_frame;
    gpu::Buffer m_frameBlock;
    gpu::Buffer m_sceneBlock;
    gpu::Buffer m_quads;
    gpu::Buffer m_instanceBuffer;
    std::array<Targets, 2> m_targets;

    SceneUniforms m_scene{};
    std::shared_ptr<const Placements> m_placements;
    Instances m_instances;
    Bounds m_world;
    Environment m_environment; // These three are as the shadows show them.
    float m_age = 1;
    float m_seconds = 0;
    ForestFrameFigures m_figures;
};

} // namespace

Result<std::unique_ptr<ForestRenderer>> ForestRenderer::create(Sampling sampling) {
    try {
        return std::unique_ptr<ForestRenderer>(std::make_unique<VulkanForestRenderer>(sampling));
    } catch (const gpu::Failure& failure) {
        return noDevice(failure);
    }
}

} // namespace coppice
