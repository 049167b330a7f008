#pragma once

#include "render/forest_view.h"
#include "render/scene/figures.h"
#include "render/scene/gpu_remains.h"

namespace coppice {

/// All that play and fire add to a forest on the device. While nothing changes it uploads nothing, and while there is
/// nothing to show it draws nothing.
class GpuPlay {
public:
    /// Which shadows are out of date: none, the near ones, or all.
    enum class Change : std::uint8_t { None, Passing, Lasting };

    /// One mesh, or one plant's, with the instance that places it.
    struct Draw {
        Actor actor;
        std::optional<std::size_t> prototype;
        std::span<const GpuPrimitive> primitives; ///< Empty for the walker.
        std::uint32_t instance;
    };

    explicit GpuPlay(DeferredContext& gpu);

    /// Marks in `instances`, and in `buffer` that holds them, the plants that sway or are drawn from their remains.
    Change update(const ForestAsset& forest, const ForestView& view, Instances& instances, const gpu::Buffer& buffer);
    /// They have been made anew, without the marks.
    void forgetInstances();

    /// Adds the instances that the draws need. What is smaller than a few `texel`s, in metres, is left out.
    std::vector<Draw> select(const Frustum& frustum, float texel, std::vector<ForestInstance>& instances) const;
    /// Returns the triangles that it has drawn.
    std::size_t draw(VkCommandBuffer commands, Target target, std::span<const Draw> draws, PassConstants constants,
                     GpuPrototypes& prototypes, const gpu::DescriptorSet& sceneFrame) const;
    [[nodiscard]] bool showsParticles() const;
    void drawParticles(VkCommandBuffer commands, Target target, const Vec3& eye);

    [[nodiscard]] bool hasBurns() const { return m_burns != nullptr; }
    [[nodiscard]] float charAt(Vec2 place) const;

private:
    struct Mark {
        std::uint32_t index;
        ForestInstance unmarked;
        std::uint8_t sway = 0;
        bool isHidden = false;
    };

    std::shared_ptr<const PlayScene> sceneFor(const ForestAsset& forest, const ForestView& view);
    bool updateBurns(const std::shared_ptr<const BurnMap>& burns);
    bool updateRemains(const ForestAsset& forest, const PlayScene& scene, const Vec3& eye);
    bool updateWindfalls(const ForestAsset& forest, const PlayScene& scene, const PlayScene& before);
    bool updateWalker(const PlayScene& scene, const PlayScene& before);
    void updateMarks(const PlayScene& scene, Instances& instances, const gpu::Buffer& buffer, PlayUniforms& uniforms);

    DeferredContext& m_gpu;
    gpu::Buffer m_uniforms;
    gpu::Texture m_burnImage;
    std::shared_ptr<const GpuMaterial> m_figure;
    std::shared_ptr<const PlayScene> m_scene = std::make_shared<const PlayScene>();
    std::shared_ptr<const BurnMap> m_burns;
    std::map<std::uint32_t, Mark> m_marks; // These two go by the stand's numbers.
    std::map<std::uint32_t, GpuRemains> m_remains;
    std::map<std::size_t, Material> m_endGrains; // These three go by prototype.
    std::map<std::size_t, std::shared_ptr<const PlantMesh>> m_lifelongs;
    std::map<std::size_t, GpuLod> m_windfalls;
    Vec3 m_windfallOrigin{0};
    Bounds m_windfallBounds;
    std::optional<Gait> m_gait;
    GpuMesh m_walker;

    // The scene of a forest that is not in play, and what it was made from.
    std::shared_ptr<const PlayScene> m_aftermath;
    std::tuple<std::shared_ptr<const LazyStand>, Aftermath, PlaySettings, Environment, std::vector<Stroke>>
        m_aftermathOf;
};

} // namespace coppice
