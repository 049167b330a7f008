#pragma once

#include "core/build/plant_asset.h"
#include "render/gpu/bindings.h"
#include "render/gpu/pipelines.h"

namespace coppice {

struct Material;

/// Keeps a plant's images on the device, one material for each layer, one for the scale figure, and then its model's.
class PlantMaterials {
public:
    static constexpr std::size_t figure = static_cast<std::size_t>(gpu::Layer::FallingFlowers) + 1;
    static constexpr std::size_t firstOfModel = figure + 1;

    PlantMaterials(const gpu::Device& device, const gpu::Bindings& bindings);

    /// Uploads what `plant` does not share with `shown`.
    void update(const PlantAsset& plant, const PlantAsset& shown);
    /// For a set that holds nothing but bodies.
    void setBody(std::size_t number, const Material& material);
    void bind(VkCommandBuffer commands, VkPipelineLayout layout, std::size_t material) const;

private:
    void set(std::size_t material, std::span<const std::vector<Image>> chains, bool tiles);
    void setCards(gpu::Layer layer, gpu::Layer falling, const TwigAtlas& atlas);

    const gpu::Device& m_device;
    const gpu::Bindings& m_bindings;
    std::map<std::size_t, std::pair<gpu::DescriptorSet, std::vector<gpu::Texture>>> m_materials;
};

} // namespace coppice
