#include "render/scene/gpu_material.h"

#include "core/image/image_filters.h"
#include "core/plant/texture/leaf_order.h"

namespace coppice {
namespace {

/// The block `Material` of shaders/material_block.glsl, which says what each member means.
struct MaterialUniforms {
    Vec3 oldAtJoin{1};
    float tallness = 1;
    Vec3 youngAtJoin{1};
    float brightness = 1;
    Vec3 emission{0};
    std::int32_t foliage = 0;
    std::int32_t lifespan = 0;
    float isBody = 0;
    float isSheet = 0;
    float isPetal = 0;
    float opacity = 1;
    float takesTint = 1;
    float edgeFade = 0;
};

MaterialUniforms uniformsOf(const Material& material) {
    MaterialUniforms uniforms{.emission = material.meanEmission(),
                              .foliage = static_cast<std::int32_t>(material.foliage),
                              .isSheet = material.maps->translucency.cells().empty() ? 0.0F : 1.0F,
                              .isPetal = material.role == Role::Flower ? 1.0F : 0.0F,
                              .opacity = material.opacity,
                              .takesTint = !material.isGrown || material.role == Role::Foliage ? 1.0F : 0.0F,
                              .edgeFade = material.edgeFade};
    if (const auto* const bark = std::get_if<BarkShading>(&material.shading)) {
        uniforms.oldAtJoin = bark->oldAtJoin;
        uniforms.youngAtJoin = bark->youngAtJoin;
        uniforms.tallness = bark->tallness;
    }
    if (const auto* const body = std::get_if<BodyShading>(&material.shading)) {
        uniforms.brightness = body->brightness;
        uniforms.lifespan = static_cast<std::int32_t>(body->lifespan);
        uniforms.isBody = 1;
    }
    return uniforms;
}

/// Each image's mip levels.
using Chains = std::vector<std::vector<Image>>;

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

Chains chainsOfCards(const TwigAtlas& atlas) {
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
    return chains;
}

/// Each tile has its own mip levels, so that bare twigs keep their coverage beside dense leaves.
Chains chainsOfCards(const CardShading& cards) {
    std::vector<Chains> tiles(cards.tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (cards.tiles[i]) {
            tiles[i] = chainsOfCards(*cards.tiles[i]);
        }
        if (std::ranges::count(cards.tiles, nullptr) + 1 == std::ssize(tiles) && cards.tiles[i]) {
            return std::move(tiles[i]);
        }
    }
    Chains chains(3);
    for (std::size_t image = 0; image < chains.size(); ++image) {
        for (int mip = 0; mip < cards.layout.mipLevels(); ++mip) {
            std::vector<const Image*> images(tiles.size());
            std::ranges::transform(tiles, images.begin(), [&](const Chains& tile) {
                return tile.empty() ? nullptr : &tile[image][std::min<std::size_t>(mip, tile[image].size() - 1)];
            });
            chains[image].push_back(cards.layout.joined(images, mip));
        }
    }
    return chains;
}

/// A few texels cannot keep an airy twig's coverage: they round it to none, and far cards would vanish.
Chains withoutCoarsestCutOuts(Chains chains) {
    constexpr int leastSide = 32;
    std::vector<Image>& cutOut = chains.back();
    const bool vanishes =
        std::ranges::any_of(cutOut.back().cells(), [](const Pixel& texel) { return fromByte(texel[0]) < alphaCutoff; });
    while (vanishes && cutOut.size() > 1 && cutOut.back().width() < leastSide) {
        cutOut.pop_back();
    }
    return chains;
}

/// A dry summer needs no leaf's number, so one fetch gives it the root of the colour, and the coverage.
Chains withSummerImage(Chains chains) {
    std::array<std::uint8_t, 256> roots{};
    for (std::size_t encoded = 0; encoded < roots.size(); ++encoded) {
        roots[encoded] = toByte(std::sqrt(linearFromSrgb(static_cast<std::uint8_t>(encoded))));
    }
    std::vector<Image> summer = chains.back();
    for (std::size_t level = 0; level < summer.size(); ++level) {
        std::ranges::transform(chains.front()[level].cells(), summer[level].cells(), &summer[level](0, 0),
                               [&](const Pixel& color, const Pixel& cutOut) {
                                   return Pixel{roots[color[0]], roots[color[1]], roots[color[2]], cutOut[0]};
                               });
    }
    chains.push_back(std::move(summer));
    return chains;
}

/// Its normals may face away, so their z goes with the depth and the sky.
Chains chainsOfImpostor(const SurfaceMaps& maps) {
    std::vector<SurfaceMaps> chain = buildMipChain(maps);
    std::vector<Image> depths;
    for (SurfaceMaps& level : chain) {
        Image& depth = depths.emplace_back(std::move(level.depth));
        for (int i = 0; i < depth.width() * depth.height(); ++i) {
            depth(i % depth.width(), i / depth.width())[2] = level.normal.cells()[i][2];
        }
    }
    Chains chains = colorAndNormal(std::move(chain));
    chains.push_back(std::move(depths));
    return chains;
}

Chains chainsOf(const Material& material) {
    if (material.role == Role::Impostor) {
        return chainsOfImpostor(*material.maps);
    }
    if (const auto* const cards = std::get_if<CardShading>(&material.shading)) {
        return withSummerImage(withoutCoarsestCutOuts(chainsOfCards(*cards)));
    }
    Chains chains = colorAndNormal(buildMipChain(withOcclusionInColor(*material.maps)));
    if (const auto* const bark = std::get_if<BarkShading>(&material.shading)) {
        std::ranges::move(colorAndNormal(buildMipChain(*bark->young)), std::back_inserter(chains));
    }
    return chains;
}

} // namespace

GpuMaterial::GpuMaterial(const gpu::Device& device, const gpu::Bindings& bindings, Material source)
    : m_source(std::move(source)), m_set(bindings.material), m_quickSet(bindings.material) {
    const Chains chains = chainsOf(m_source);
    for (const std::vector<Image>& chain : chains) {
        std::vector<std::span<const std::byte>> levels(chain.size());
        std::ranges::transform(chain, levels.begin(),
                               [](const Image& image) { return std::as_bytes(std::span(image.cells())); });
        const bool isColor = m_textures.empty() || (m_textures.size() == 2 && m_source.is<BarkShading>());
        const gpu::Texture::Shape shape{.size = gpu::extentOf(chain[0].width(), chain[0].height()),
                                        .format = isColor ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM,
                                        .levels = static_cast<std::uint32_t>(levels.size())};
        m_textures.emplace_back(device, shape).upload(device, levels);
    }
    const std::array uniforms{uniformsOf(m_source)};
    m_uniforms = {device, std::as_bytes(std::span(uniforms)), VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT};
    const auto write = [this](const gpu::DescriptorSet& set, const gpu::Samplers& samplers) {
        for (std::uint32_t binding = 0; binding < gpu::Bindings::materialImages; ++binding) {
            // Where there are fewer images, the last stands in for the rest.
            set.set(binding, m_textures[std::min<std::size_t>(binding, m_textures.size() - 1)],
                    m_source.tiles
                        ? samplers.tiling
                        : (binding == 1 && m_source.is<CardShading>() ? samplers.cutOutNormals : samplers.cutOut));
        }
        set.set(gpu::Bindings::materialImages, m_uniforms);
    };
    write(m_set, bindings.samplers);
    write(m_quickSet, bindings.quickSamplers);
}

Material figureMaterial() {
    const auto maps = std::make_shared<const SurfaceMaps>(
        SurfaceMaps{Image(1, 1, {176, 182, 190, 255}), Image(1, 1, normalPixel({0, 0, 1}, 0.7F))});
    return {.maps = maps, .shading = BarkShading{maps}};
}

} // namespace coppice
