#include "render/passes/impostor_atlas.h"

#include "core/build/playground.h"
#include "core/lod/impostor_rules.h"
#include "render/gpu/targets.h"

#include <QElapsedTimer>
#include <bit>

namespace coppice {
namespace {

constexpr std::uint32_t viewPixels = 128;
const auto viewsAcross = static_cast<std::uint32_t>(rules::impostorViewsAcross());
const std::uint32_t views = viewsAcross * viewsAcross;
const VkExtent2D imageSize{viewsAcross * viewPixels, viewsAcross* viewPixels};
constexpr std::uint32_t mipLevels = 7;
constexpr double hurriedMilliseconds = 20;

/// The LOD that fades into the impostor, unless it has so few triangles that the one before is cheap too.
std::size_t sourceLodOf(const Model& model) {
    constexpr std::size_t enoughTriangles = 2000;
    return model.lods.back().triangles() >= enoughTriangles ? meshLods - 1 : meshLods - 2;
}

/// They differ only in their seed, their form, or a little in age.
bool areSiblings(PrototypeKey one, const PrototypeKey& other) {
    const bool isOfAnAge = std::abs(std::exchange(one.age, other.age) - other.age) < 0.25F;
    std::tie(one.seed, one.form) = std::tie(other.seed, other.form);
    return isOfAnAge && one == other;
}

/// As many as the forest can come to need, so that the images need not be made again while its plants arrive.
std::size_t capacityFor(const ForestAsset& forest) {
    std::size_t plants = std::min<std::size_t>(forest.spec.props.size(), 8);
    for (const ForestLayer& layer : forest.spec.layers) {
        for (const Variation& variation : layer.variations) {
            plants += static_cast<std::size_t>(variation.seeds * (variation.neighbourhood > 0 ? formCount : 1));
        }
    }
    return std::min(std::max(std::min<std::size_t>(plants, 64), forest.prototypes->plants.size() + 4),
                    limits::forestModels);
}

} // namespace

ImpostorAtlas::ImpostorAtlas(DeferredContext& gpu)
    : m_gpu(gpu), m_views(gpu, imageSize, VK_SAMPLE_COUNT_1_BIT),
      m_noInstances(gpu.device, views * sizeof(ForestInstance), VK_BUFFER_USAGE_VERTEX_BUFFER_BIT),
      m_bare(newImage(bareFormat, 1, SceneBareImpostors, {64, 64})) {}

gpu::Texture ImpostorAtlas::newImage(VkFormat format, std::size_t layers, std::uint32_t binding, VkExtent2D size) {
    gpu::Texture image(m_gpu.device, {.size = size,
                                      .format = format,
                                      .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                                               VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                      .levels = mipLevels,
                                      .layers = static_cast<std::uint32_t>(layers)});
    m_gpu.device.run(
        [&](VkCommandBuffer commands) { image.transition(commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL); });
    m_gpu.scene.set(binding, image, m_gpu.samplers.clamped);
    return image;
}

void ImpostorAtlas::reserve(std::size_t plants) {
    m_images.clear();
    m_drawn.assign(plants, {});
    for (std::uint32_t i = 0; i < impostorFormats.size(); ++i) {
        m_images.push_back(newImage(impostorFormats[i], plants, SceneImpostors + i, imageSize));
    }
}

void ImpostorAtlas::draw(std::uint32_t prototype, std::size_t lod, const PassConstants& constants,
                         std::span<gpu::Texture> images, GpuPrototypes& prototypes) {
    std::vector<gpu::Handle<VkImageView>> layers;
    m_gpu.device.record("impostor baking", [&](VkCommandBuffer commands) {
        const VkDeviceSize offset = 0;
        VkBuffer unused = m_noInstances.handle();
        vkCmdBindVertexBuffers(commands, 1, 1, &unused, &offset);
        m_views.record(commands, true, [&] {
            prototypes.draw(commands, Target::ImpostorViews, {lod, prototype, 0, views}, constants);
        });
        m_views.bindForReading(commands, m_gpu.layout.get());
        std::vector<VkRenderingAttachmentInfo> attachments;
        for (gpu::Texture& image : images) {
            attachments.push_back(gpu::clearedAttachment(commands, image));
            attachments.back().imageView = layers.emplace_back(image.viewOfLayer(m_gpu.device, prototype)).get();
        }
        gpu::renderInto(commands, {{}, imageSize}, attachments, nullptr, [&] {
            m_gpu.use(commands, constants.burn > 0 ? Subject::BareResolve : Subject::ImpostorResolve,
                      Target::ImpostorViews);
            vkCmdDraw(commands, 3, 1, 0, 0);
        });
        for (gpu::Texture& image : images) {
            image.makeMips(commands, prototype, 1);
        }
    });
    m_gpu.device.submit();
}

std::size_t ImpostorAtlas::layerFor(std::size_t prototype, const Prototypes& all) const {
    const auto isBaked = [&](std::size_t number) { return m_drawn[number].model == all.plants[number]->asset.model; };
    for (std::size_t other = 0; other < all.plants.size() && !isBaked(prototype); ++other) {
        if (isBaked(other) && areSiblings(all.plants[prototype]->key, all.plants[other]->key)) {
            return other;
        }
    }
    return prototype;
}

bool ImpostorAtlas::update(const ForestAsset& forest, GpuPrototypes& prototypes, bool hurries,
                           const CancelToken& cancel) {
    const std::vector<std::shared_ptr<const Prototype>>& plants = forest.prototypes->plants;
    if (m_drawn.empty() || plants.size() > m_drawn.size() || m_drawn.size() > 2 * capacityFor(forest)) {
        reserve(capacityFor(forest));
    }
    double spent = 0;
    const std::size_t first = m_next;
    for (std::size_t turn = 0; turn < plants.size() && !cancel.isCancelled(); ++turn) {
        const std::size_t i = (first + turn) % plants.size();
        const Drawn wanted{plants[i]->asset.model, prototypes.seasonAt(i)};
        const bool hasTime = !hurries || spent + m_millisecondsEach < hurriedMilliseconds;
        // On a software device each takes a tenth of a second, so a forest's first draft bakes one of each kind.
        const bool canWait = wanted.model == m_drawn[i].model || (!m_gpu.plays && layerFor(i, *forest.prototypes) != i);
        if (!canWait || (hasTime && (wanted.model != m_drawn[i].model || wanted.season != m_drawn[i].season))) {
            QElapsedTimer timer;
            timer.start();
            draw(static_cast<std::uint32_t>(i), sourceLodOf(*wanted.model),
                 {.tintsAll = hasGrownTimber(plants[i]->asset) ? 0.0F : 1.0F}, m_images, prototypes);
            spent += m_millisecondsEach = static_cast<double>(timer.nsecsElapsed() + 1) / 1e6;
            m_drawn[i] = wanted;
            m_next = i + 1;
        }
    }
    return spent > 0;
}

bool ImpostorAtlas::updateBare(const ForestAsset& forest, GpuPrototypes& prototypes, const CancelToken& cancel) {
    if (m_drawnBare.size() != m_drawn.size()) {
        m_drawnBare.assign(m_drawn.size(), nullptr);
        m_bare = newImage(bareFormat, m_drawn.size(), SceneBareImpostors, imageSize);
    }
    bool hasDrawn = false;
    for (std::uint32_t i = 0; i < forest.prototypes->plants.size() && !cancel.isCancelled(); ++i) {
        if (const auto& model = forest.prototypes->plants[i]->asset.model; m_drawnBare[i] != model) {
            m_drawnBare[i] = model;
            draw(i, sourceLodOf(*model), {.burn = 1}, {&m_bare, 1}, prototypes);
            hasDrawn = true;
        }
    }
    return hasDrawn;
}

} // namespace coppice
