#include "render/plant_materials.h"

#include "core/image/image_filters.h"
#include "core/model/model.h"
#include "core/plant/texture/leaf_order.h"

namespace coppice {
namespace {

using Chains = std::vector<std::vector<Image>>;
using gpu::Layer;

std::size_t numberOf(Layer layer) {
    return static_cast<std::size_t>(layer);
}

/// The mip levels of the colour and of the normal.
Chains colorAndNormal(std::vector<SurfaceMaps> chain) {
    Chains chains(2);
    for (SurfaceMaps& level : chain) {
        // Translucency takes the place of the normal's z, which the shader can work out, and so costs no extra fetch.
        for (int y = 0; y < level.translucency.height(); ++y) {
            for (int x = 0; x < level.translucency.width(); ++x) {
                level.normal(x, y)[2] = level.translucency(x, y);
            }
        }
        chains[0].push_back(std::move(level.color));
        chains[1].push_back(std::move(level.normal));
    }
    return chains;
}

} // namespace

PlantMaterials::PlantMaterials(const gpu::Device& device, const gpu::Bindings& bindings)
    : m_device(device), m_bindings(bindings) {
    const std::vector color{Image(1, 1, {176, 182, 190, 255})};
    const std::vector normal{Image(1, 1, normalPixel({0, 0, 1}, 0.7F))};
    set(figure, Chains{color, normal, color, normal}, false);
}

void PlantMaterials::update(const PlantAsset& plant, const PlantAsset& shown) {
    if (plant.bark != shown.bark) {
        Chains chains = colorAndNormal(buildMipChain(*plant.bark));
        std::ranges::move(colorAndNormal(buildMipChain(*plant.youngBark)), std::back_inserter(chains));
        set(numberOf(Layer::Wood), chains, true);
    }
    if (plant.twigs != shown.twigs) {
        setCards(Layer::Leaves, Layer::FallingLeaves, *plant.twigs);
    }
    if (plant.blossom && plant.blossom != shown.blossom) {
        setCards(Layer::Flowers, Layer::FallingFlowers, *plant.blossom);
    }
    for (std::size_t i = 0; plant.model && plant.model != shown.model && i < plant.model->materials.size(); ++i) {
        set(firstOfModel + i, colorAndNormal(buildMipChain(*plant.model->materials[i].maps)),
            plant.model->materials[i].tiles);
    }
    if (plant.fruit && plant.fruit != shown.fruit) {
        set(numberOf(Layer::Fruit), colorAndNormal(buildMipChain(*plant.fruit)), false);
    }
}

void PlantMaterials::setBody(std::size_t number, const Material& material) {
    set(number, colorAndNormal(buildMipChain(*material.maps)), material.tiles);
}

void PlantMaterials::setCards(Layer layer, Layer falling, const TwigAtlas& atlas) {
    std::vector<SurfaceMaps> chain = buildMipChain(atlas.maps);
    std::vector<Image> cutOut = cutOutChain(atlas, chain);
    // The lit pass needs no coverage, so the leaf's number rides there, and seasons cost it no extra fetch.
    for (std::size_t level = 0; level < chain.size(); ++level) {
        for (int y = 0; y < cutOut[level].height(); ++y) {
            for (int x = 0; x < cutOut[level].width(); ++x) {
                chain[level].color(x, y)[3] = cutOut[level](x, y)[2];
            }
        }
    }
    Chains chains = colorAndNormal(std::move(chain));
    chains.push_back(std::move(cutOut));
    set(numberOf(layer), chains, false);
    set(numberOf(falling), colorAndNormal(buildMipChain(atlas.loose)), false);
}

void PlantMaterials::set(std::size_t material, std::span<const std::vector<Image>> chains, bool tiles) {
    std::vector<gpu::Texture> textures;
    for (const std::vector<Image>& chain : chains) {
        std::vector<std::span<const std::byte>> levels(chain.size());
        std::ranges::transform(chain, levels.begin(),
                               [](const Image& image) { return std::as_bytes(std::span(image.cells())); });
        // Colours come first in each pair.
        const bool isColor = textures.size() % 2 == 0 && textures.size() + 1 < chains.size();
        const VkExtent2D size{static_cast<std::uint32_t>(chain[0].width()),
                              static_cast<std::uint32_t>(chain[0].height())};
        textures
            .emplace_back(m_device,
                          gpu::Texture::Shape{.size = size,
                                              .format = isColor ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM,
                                              .levels = static_cast<std::uint32_t>(levels.size())})
            .upload(m_device, levels);
    }
    gpu::DescriptorSet images(m_bindings.material);
    for (std::uint32_t binding = 0; binding < m_bindings.material.types.size(); ++binding) {
        // Where there are fewer images, the last stands in for the rest.
        images.set(binding, textures[std::min<std::size_t>(binding, textures.size() - 1)],
                   tiles ? m_bindings.samplers.tiling : m_bindings.samplers.cutOut);
    }
    m_materials.insert_or_assign(material, std::pair(std::move(images), std::move(textures)));
}

void PlantMaterials::bind(VkCommandBuffer commands, VkPipelineLayout layout, std::size_t material) const {
    m_materials.at(material).first.bind(commands, layout, 1);
}

} // namespace coppice
