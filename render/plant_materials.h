#pragma once

#include "core/asset/plant_asset.h"
#include "render/vulkan/bindings.h"
#include "render/vulkan/pipelines.h"

namespace coppice {

/// Keeps a plant's images on the device, one material for each layer and one for the scale figure.
class PlantMaterials {
public:
    static constexpr std::size_t figure = gpu::Bindings::materials - 1;

    PlantMaterials(const gpu::Device& device, gpu::Bindings& bindings);

    /// Uploads what `plant` does not share with `shown`.
    void update(const PlantAsset& plant, const PlantAsset& shown);

private:
    void set(std::size_t material, std::span<const std::vector<Image>> chains, bool tiles);
    void setCards(gpu::Layer layer, gpu::Layer falling, const TwigAtlas& atlas);

    const gpu::Device& m_device;
    gpu::Bindings& m_bindings;
    std::array<std::vector<gpu::Texture>, gpu::Bindings::materials> m_textures;
};

} // namespace coppice
