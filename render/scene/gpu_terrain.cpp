#include "render/scene/gpu_terrain.h"

#include "core/terrain/texture/leaf_litter.h"
#include "core/terrain/texture/terrain_maps.h"

#include <bit>

namespace coppice {
namespace {

constexpr int mostSamples = 4097;
constexpr int apronMargin = 4;
constexpr std::uint32_t patchIndices = 6 * Patch::squares * Patch::squares;

std::uint32_t mipLevelsOf(int width, int height) {
    return static_cast<std::uint32_t>(std::bit_width(static_cast<unsigned>(std::max(width, height))));
}

/// The land around a terrain takes a low height and a common colour from its rim.
void setApron(const Terrain& terrain, const Image& colors, SceneUniforms& scene) {
    constexpr int steps = 64;
    const glm::ivec2 last(colors.width() - 1, colors.height() - 1);
    std::vector<float> heights;
    std::vector<Pixel> paints;
    for (int i = 0; i < steps; ++i) {
        const glm::ivec2 along = last * i / steps;
        for (const glm::ivec2 at : {glm::ivec2(along.x, 0), {along.x, last.y}, {0, along.y}, {last.x, along.y}}) {
            heights.push_back(terrain.heights(at.x, at.y));
            paints.push_back(colors(at.x, at.y));
        }
    }
    std::ranges::sort(heights);
    std::ranges::sort(paints);
    scene.apronHeight = heights[heights.size() / 4];
    scene.apronColor = linearColorOf(paints[paints.size() / 3]);
}

} // namespace

GpuTerrain::GpuTerrain(DeferredContext& gpu) : m_gpu(gpu) {
    constexpr int row = Patch::squares + 1;
    std::vector<std::uint16_t> indices;
    for (int square = 0; square < Patch::squares * Patch::squares; ++square) {
        for (const int corner : {0, row, 1, 1, row, row + 1}) {
            indices.push_back(static_cast<std::uint16_t>(square + square / Patch::squares + corner));
        }
    }
    m_indices = gpu::Buffer::onDevice(gpu.device, std::as_bytes(std::span(indices)), VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
}

template <class T>
void GpuTerrain::upload(SceneBinding binding, const Grid<T>& map, VkFormat format, bool hasMips) {
    gpu::Texture& texture = m_maps[binding] = {
        m_gpu.device,
        {.size = gpu::extentOf(map.width(), map.height()),
         .format = format,
         .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
         .levels = hasMips ? mipLevelsOf(map.width(), map.height()) : 1}};
    texture.upload(m_gpu.device, std::array{std::as_bytes(std::span(map.cells()))});
    m_gpu.scene.set(binding, texture, hasMips ? m_gpu.samplers.clamped : m_gpu.samplers.nearest);
    m_gpu.uploads += 1;
}

void GpuTerrain::uploadGrounds(const GroundTextures& grounds, SceneUniforms& scene) {
    const int side = grounds[0].color.width();
    const GroundTexture litter = paintLeafLitter(side);
    std::vector<Pixel> texels;
    for (std::size_t i = 0; i <= grounds.size(); ++i) {
        const GroundTexture& ground = i < grounds.size() ? grounds[i] : litter;
        texels.insert(texels.end(), ground.color.cells().begin(), ground.color.cells().end());
        scene.grounds[i] = {ground.mean, 1 / ground.size};
    }
    // Normals follow as more layers. Encoded as sRGB, they come back as they were.
    for (const GroundTexture& ground : hasNormalMaps(grounds) ? std::span(grounds) : std::span<const GroundTexture>()) {
        const auto encoded = [](const Pixel& texel) {
            return colorPixel(normalOf(texel) * 0.5F + 0.5F, fromByte(texel[3]));
        };
        std::ranges::transform(ground.normal.cells(), std::back_inserter(texels), encoded);
        texels.insert(texels.end(), ground.color.cells().size() - ground.normal.cells().size(),
                      colorPixel({0.5F, 0.5F, 1}));
    }
    scene.groundCount = static_cast<std::int32_t>(grounds.size());
    gpu::Texture& texture = m_maps[SceneGrounds] = {
        m_gpu.device,
        {.size = gpu::extentOf(side, side),
         .format = VK_FORMAT_R8G8B8A8_SRGB,
         .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
         .levels = mipLevelsOf(side, side),
         .layers = static_cast<std::uint32_t>(texels.size() / litter.color.cells().size())}};
    texture.upload(m_gpu.device, std::array{std::as_bytes(std::span(texels))});
    m_gpu.scene.set(SceneGrounds, texture, m_gpu.samplers.tiling);
}

bool GpuTerrain::update(const ForestAsset& forest, SceneUniforms& scene) {
    const bool isNewGround = std::exchange(m_grounds, forest.grounds) != forest.grounds;
    const bool isNewTerrain = std::exchange(m_source, forest.terrain) != forest.terrain;
    if (isNewGround) {
        uploadGrounds(*m_grounds, scene);
    }
    if (isNewTerrain) {
        m_terrain = std::max(m_source->heights.width(), m_source->heights.height()) <= mostSamples
                        ? m_source
                        : std::make_shared<const Terrain>(withFewerSamples(*m_source, mostSamples));
        const Vec2 range = m_terrain->heightRange();
        scene.terrainSize = m_terrain->size();
        scene.terrainSpacing = m_terrain->spacing;
        m_bounds = {{0, range.x, 0}, {scene.terrainSize.x, range.y, scene.terrainSize.y}};
        upload(SceneHeights, m_terrain->heights, VK_FORMAT_R32_SFLOAT, false);
        upload(SceneWater, m_terrain->water.cells().empty() ? Grid<float>(2, 2, noWater) : m_terrain->water,
               VK_FORMAT_R32_SFLOAT, false);
    }
    if (isNewGround || isNewTerrain) {
        const TerrainMaps maps = mapsOf(*m_terrain, *m_grounds);
        upload(SceneSplats, maps.splats, VK_FORMAT_R8G8B8A8_UINT, false);
        upload(SceneMeanColors, maps.meanColors, VK_FORMAT_R8G8B8A8_SRGB, true);
        upload(SceneSlopes, maps.slopes, VK_FORMAT_R8G8B8A8_UNORM, true);
        setApron(*m_terrain, maps.meanColors, scene);
    }
    return isNewTerrain;
}

void GpuTerrain::setOverlay(const std::shared_ptr<const Image>& overlay) {
    if (std::exchange(m_overlay, overlay) != overlay || !m_maps.contains(SceneOverlay)) {
        upload(SceneOverlay, overlay ? *overlay : Image(2, 2), VK_FORMAT_R8G8B8A8_UNORM, true);
    }
}

void GpuTerrain::setCanopy(const Grid<std::array<std::uint8_t, 2>>& canopy) {
    upload(SceneCanopy, canopy, VK_FORMAT_R8G8_UNORM, true);
}

std::vector<Patch> GpuTerrain::select(const Frustum& frustum, const Vec3& eye, bool withApron,
                                      const std::function<float(float)>& quadAt) const {
    const float spacing = m_terrain->spacing;
    const auto boxOf = [&](const Patch& patch) {
        const Vec2 low = Vec2(patch.corner) * spacing;
        const Vec2 high = Vec2(patch.corner + patch.side()) * spacing;
        return Bounds{{low.x, m_bounds.low.y, low.y}, {high.x, m_bounds.high.y, high.y}};
    };
    const auto isApron = [&](const Bounds& box) {
        return box.high.x <= 0 || box.high.z <= 0 || box.low.x >= m_bounds.high.x || box.low.z >= m_bounds.high.z;
    };
    const float clearance = eye.y - m_terrain->heightAt(onMap(eye));
    const auto distanceTo = [&](const Patch& patch) {
        const Bounds box = boxOf(patch);
        return std::max(glm::distance(eye, glm::clamp(eye, box.low, box.high)), 0.5F * clearance);
    };
    std::vector<Patch> patches = patchesOf(
        std::max(m_terrain->heights.width(), m_terrain->heights.height()), withApron ? apronMargin : 0,
        [&](const Patch& patch) {
            return static_cast<float>(patch.step) * spacing >
                   quadAt(distanceTo(patch)) * (isApron(boxOf(patch)) ? 2.0F : 1.0F);
        },
        [&](const Patch& patch) { return frustum.meets(boxOf(patch)) && (withApron || !isApron(boxOf(patch))); });
    std::ranges::stable_sort(patches, {}, distanceTo);
    return patches;
}

void GpuTerrain::draw(VkCommandBuffer commands, Target target, std::span<const Patch> patches) {
    m_gpu.use(commands, Subject::Terrain, target, {}, {.hasGroundNormals = hasNormalMaps(*m_grounds)});
    gpu::bindTransient(m_gpu.device, commands, 0, std::as_bytes(patches));
    vkCmdBindIndexBuffer(commands, m_indices.handle(), 0, VK_INDEX_TYPE_UINT16);
    vkCmdDrawIndexed(commands, patchIndices, static_cast<std::uint32_t>(patches.size()), 0, 0, 0);
}

} // namespace coppice
