#pragma once

#include "render/passes/g_buffer.h"
#include "render/scene/gpu_prototypes.h"

namespace coppice {

/// Each prototype in the views of core/lod/impostor_rules.glsl, unlit. The device draws them with the meshes' own
/// shaders, in the season of the day, so that far trees turn, blossom and drop their leaves as near ones do.
class ImpostorAtlas {
public:
    explicit ImpostorAtlas(DeferredContext& gpu);

    /// Draws those that are missing or out of date, and says if there were any. In a hurry it leaves for later frames
    /// what is only out of season, and what a sibling can stand in for.
    bool update(const ForestAsset& forest, GpuPrototypes& prototypes, bool hurries, const CancelToken& cancel);
    /// The same for what fire leaves of them, which is only a coverage.
    bool updateBare(const ForestAsset& forest, GpuPrototypes& prototypes, const CancelToken& cancel);
    /// Its own layer of the images, or a sibling's while a hurried update has left that for later.
    [[nodiscard]] std::size_t layerFor(std::size_t prototype, const Prototypes& all) const;

private:
    struct Drawn {
        std::shared_ptr<const Model> model;
        std::vector<float> season;
    };

    void reserve(std::size_t plants);
    gpu::Texture newImage(VkFormat format, std::size_t layers, std::uint32_t binding, VkExtent2D size);
    void draw(std::uint32_t prototype, std::size_t lod, const PassConstants& constants, std::span<gpu::Texture> images,
              GpuPrototypes& prototypes);

    DeferredContext& m_gpu;
    GBuffer m_views;
    gpu::Buffer m_noInstances;
    std::vector<gpu::Texture> m_images;
    std::vector<Drawn> m_drawn; // One for each layer of the images.
    gpu::Texture m_bare;
    std::vector<std::shared_ptr<const Model>> m_drawnBare;
    std::size_t m_next = 0; // So that in a hurry each gets its turn.
    double m_millisecondsEach = 0;
};

} // namespace coppice
