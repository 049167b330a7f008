#pragma once

#include "render/passes/cascades.h"
#include "render/scene/gpu_forest.h"

namespace coppice {

/// A forest's shadow cascades, each in a quarter of one map. One is drawn again only when it moves or is forgotten.
class ShadowPass {
public:
    explicit ShadowPass(DeferredContext& gpu) : m_gpu(gpu) {}

    /// Far shadows are kept through a passing change. Near ones follow all that moves.
    void forget(GpuPlay::Change change);
    /// Binds the map, and puts the cascades into the forest's uniforms. `clearance` is the eye's height above the
    /// ground.
    void place(const ForestView& view, float clearance, GpuForest& forest);
    void draw(GpuForest& forest, const CancelToken& cancel);

private:
    void drawCascade(std::size_t index, GpuForest& forest);

    DeferredContext& m_gpu;
    gpu::Texture m_map;
    std::vector<Cascade> m_wanted;
    std::array<std::optional<Cascade>, cascadeCount> m_drawn;
    std::array<bool, cascadeCount> m_hasMeshes{};
};

} // namespace coppice
