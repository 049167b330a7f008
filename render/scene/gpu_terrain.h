#pragma once

#include "core/terrain/patches.h"
#include "render/scene/culling.h"
#include "render/scene/deferred_context.h"

namespace coppice {

/// A forest's ground on the device: its heights, and the maps that shaders/forest/terrain.frag paints it from.
class GpuTerrain {
public:
    explicit GpuTerrain(DeferredContext& gpu);

    /// Uploads what has changed, and says if the heights have.
    bool update(const ForestAsset& forest, SceneUniforms& scene);
    void setOverlay(const std::shared_ptr<const Image>& overlay);
    void setCanopy(const Grid<std::array<std::uint8_t, 2>>& canopy);

    /// Quads are about `quadAt(distance)` metres wide.
    [[nodiscard]] std::vector<Patch> select(const Frustum& frustum, const Vec3& eye, bool withApron,
                                            const std::function<float(float)>& quadAt) const;
    /// Once in a run of the device.
    void draw(VkCommandBuffer commands, Target target, std::span<const Patch> patches);

    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }

private:
    template <class T>
    void upload(SceneBinding binding, const Grid<T>& map, VkFormat format, bool hasMips);
    void uploadGrounds(const GroundTextures& grounds, SceneUniforms& scene);

    DeferredContext& m_gpu;
    std::shared_ptr<const Terrain> m_source;
    std::shared_ptr<const Terrain> m_terrain; // As drawn: a very large one has fewer samples.
    std::shared_ptr<const GroundTextures> m_grounds;
    std::shared_ptr<const Image> m_overlay;
    Bounds m_bounds;
    std::map<SceneBinding, gpu::Texture> m_maps;
    gpu::Buffer m_indices;
};

} // namespace coppice
