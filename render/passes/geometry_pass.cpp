#include "render/passes/geometry_pass.h"

namespace coppice {

FrameFigures drawGeometry(DeferredContext& gpu, GpuForest& forest, const ForestView& view, Target target,
                          GBuffer& surfaces, const CancelToken& cancel) {
    constexpr float quadPixels = 11;
    PassConstants constants{view.camera.clipFromEye(view.aspect())};
    const Frustum frustum(constants.clipFromEye, forest.uniforms.eye);
    PassSelection selection = selectForCamera(forest.instances, forest.uniforms, frustum);
    FrameFigures figures{selection.plants, selection.meshes.size(), 2 * selection.plants};
    const std::vector<GpuPlay::Draw> actors = forest.play.select(frustum, 0, selection.meshes);

    const auto meshes = std::make_shared<const gpu::Buffer>(gpu.device, std::as_bytes(std::span(selection.meshes)),
                                                            VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    bool isFirst = true;
    const auto pass = [&](const char* name, const gpu::Device::Recorder& draw) {
        if (cancel.isCancelled()) {
            return;
        }
        gpu.device.keep(meshes);
        gpu.addPass(name, [&](VkCommandBuffer commands) {
            const VkDeviceSize offset = 0;
            VkBuffer buffer = meshes->handle();
            vkCmdBindVertexBuffers(commands, 1, 1, &buffer, &offset);
            surfaces.record(commands, std::exchange(isFirst, false), [&] { draw(commands); });
        });
    };
    const auto drawRuns = [&](VkCommandBuffer commands, std::span<const PassSelection::Run> runs, Phase phase) {
        std::size_t triangles = 0;
        for (const PassSelection::Run& run : runs) {
            constants.sizes = {lodTable[run.lod].leastPixels, run.lod == 0 ? 1e9F : lodTable[run.lod - 1].leastPixels};
            triangles += forest.prototypes.draw(commands, target, run, constants, phase);
        }
        return triangles;
    };
    const auto drawTerrain = [&](VkCommandBuffer commands) {
        constants.lod = meshLods + 1;
        forest.bindFrame(commands, constants);
        forest.terrain.draw(commands, target,
                            forest.terrain.select(frustum, forest.uniforms.eye, true, [&](float distance) {
                                return distance * quadPixels / forest.uniforms.pixelsPerRadian;
                            }));
    };

    if (view.mode == ViewMode::Overdraw) {
        pass("terrain", drawTerrain);
    }
    // In software, vertices cost more than the prepass would save.
    const bool hasPrepass = !gpu.drawsInSlices && view.mode == ViewMode::Shaded && !selection.runs.empty();
    if (hasPrepass) {
        pass("depth prepass", [&](VkCommandBuffer commands) { drawRuns(commands, selection.runs, Phase::DepthOnly); });
    }
    const std::size_t runsAtOnce = gpu.drawsInSlices ? 1 : selection.runs.size();
    for (std::size_t first = 0; first < selection.runs.size(); first += runsAtOnce) {
        pass("meshes", [&](VkCommandBuffer commands) {
            figures.triangles += drawRuns(commands, std::span(selection.runs).subspan(first, runsAtOnce),
                                          hasPrepass ? Phase::AfterDepth : Phase::Whole);
        });
    }
    if (!actors.empty()) {
        pass("play", [&](VkCommandBuffer commands) {
            figures.triangles += forest.play.draw(commands, target, actors, constants, forest.prototypes, forest.frame);
        });
    }
    constants.sizes = {0, lodTable[meshLods - 1].leastPixels};
    constants.lod = meshLods;
    const auto drawImpostors = [&](auto left, std::size_t inASlice) {
        while (!left.empty() && view.mode != ViewMode::Skeleton) {
            const auto some = left.first(gpu.drawsInSlices ? std::min(left.size(), inASlice) : left.size());
            left = left.subspan(some.size());
            pass("impostors", [&](VkCommandBuffer commands) {
                forest.bindFrame(commands, constants);
                forest.drawImpostors(commands, target, some);
            });
        }
    };
    drawImpostors(std::span(selection.nearImpostors), 30'000);
    drawImpostors(std::span(selection.impostors), 96);
    if (view.mode != ViewMode::Overdraw) {
        pass("terrain", drawTerrain);
    }
    return figures;
}

} // namespace coppice
