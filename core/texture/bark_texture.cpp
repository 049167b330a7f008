#include "core/texture/bark_texture.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/texture/tiling_noise.h"

namespace coppice {
namespace {

/// Bark is layers: ridges parted by furrows, flakes on the ridges, then marks and lichen over both.
class BarkPainter {
public:
    explicit BarkPainter(const BarkSpec& bark)
        : m_bark(bark), m_size(pixelsOf(bark.textureSize)), m_color(bark.color.linear()),
          m_furrowColor(bark.furrowColor.linear()), m_patchColor(bark.patchColor.linear()),
          m_ridges(bark.ridges, rowsOf(bark.ridges, bark.ridgeLength), key(0)),
          m_flakes(bark.ridges * 2, rowsOf(bark.ridges * 2, std::sqrt(bark.ridgeLength)), key(1)),
          m_weave(noise(2, {5, 4, 3, 0.5F})), m_jagAcross(noise(3, {14, 22, 4, 0.6F})),
          m_jagDown(noise(4, {20, 14, 4, 0.6F})), m_grain(noise(5, {90, 36, 4, 0.75F})),
          m_mottle(noise(6, {5, 3, 6, 0.7F})), m_patches(noise(7, {4, 3, 7, 0.68F})),
          m_dashes(noise(8, {20, 170, 2, 0.35F})), m_scars(noise(9, {3, 13, 5, 0.55F})) {}

    struct Texel {
        Vec3 color;
        float height; ///< In tiles.
        float roughness;
    };

    [[nodiscard]] Texel paint(int x, int y) const {
        const float ridgeWidth = 1 / static_cast<float>(m_bark.ridges);
        const float grain = m_grain(x, y);
        const float mottle = m_mottle(x, y);
        const Vec2 plain = (Vec2(x, y) + 0.5F) / static_cast<float>(m_size);
        const Vec2 weave(m_weave(x, y) * m_bark.waviness * 0.035F, 0);
        const Vec2 point = plain + weave + Vec2(m_jagAcross(x, y) * 0.13F, m_jagDown(x, y) * 0.3F) * ridgeWidth;

        const TilingCells::Sample flake = m_flakes.at(point);
        // Each flake shifts the furrow's wall a little, which breaks it into angular steps.
        const TilingCells::Sample ridge =
            m_ridges.at(point + Vec2(flake.random * m_bark.flakes * 0.07F * ridgeWidth, 0));
        const float wall = 0.42F * m_bark.furrowWidth * (1 + 0.45F * mottle + 0.25F * ridge.random);
        const float risen = saturate(ridge.edge / std::max(wall, 0.01F) + 0.12F * grain);
        const float crest = risen * (2 - risen);
        const float furrow = m_bark.furrows * (1 - smoothStep(0.05F, 0.85F, risen));
        const float crack =
            m_bark.flakes * smoothStep(0.09F, 0, flake.edge) * saturate(0.55F + m_jagDown(x, y) + mottle / 2);

        Texel texel{};
        texel.height = ridgeWidth * (m_bark.furrows * (crest * (0.26F + 0.06F * ridge.random) + 0.16F * ridge.edge) +
                                     m_bark.flakes * (0.03F * flake.random + 0.05F * flake.offset.y) - 0.04F * crack) +
                       grain * (0.0003F + 0.0011F * std::max(m_bark.furrows, m_bark.flakes));
        const float weathered = std::max(m_bark.furrows, m_bark.flakes);
        texel.color = m_color * (1 + 0.16F * mottle + (0.05F + 0.24F * weathered) * grain +
                                 0.14F * m_bark.furrows * ridge.random + 0.22F * m_bark.flakes * flake.random);
        texel.color *= Vec3(1) + Vec3(0.07F, 0, -0.09F) * (m_weave(x, y) + flake.random) * weathered;

        const float patchEdge = 1 - 1.5F * m_bark.patches;
        const float patch = smoothStep(patchEdge - 0.2F, patchEdge + 0.45F, m_patches(x, y) + 0.25F * grain);
        texel.color =
            lerp(texel.color, m_patchColor * (1 + 0.25F * grain), 0.85F * patch * saturate(m_bark.patches * 8));

        const float dash = markOf(m_dashes(x, y) + 0.2F * mottle, m_bark.dashes, 0.2F);
        const float scar = markOf(m_scars(x, y) + 0.22F * grain - 0.1F * mottle, m_bark.scars, 0.14F);
        texel.height += dash * 0.0006F + scar * (0.0025F * grain - 0.001F);
        const float dark = 1 - (1 - furrow) * (1 - 0.6F * crack) * (1 - 0.72F * dash) * (1 - 0.98F * scar);
        texel.color = lerp(texel.color, m_furrowColor * (1 + 0.5F * grain), dark);
        texel.roughness = lerp(m_bark.roughness + 0.06F * grain, 1.0F, std::max(dark, patch / 2));
        return texel;
    }

private:
    static int rowsOf(int across, float stretch) {
        return std::max(roundToInt(static_cast<float>(across) / stretch), 1);
    }

    /// Marks appear at the peaks of a noise and spread as `amount` rises.
    static float markOf(float noise, float amount, float softness) {
        const float threshold = 1.05F - 0.7F * amount;
        return smoothStep(threshold, threshold + softness, noise) * saturate(amount * 8);
    }

    [[nodiscard]] std::uint64_t key(std::uint64_t layer) const {
        return subKey(static_cast<std::uint64_t>(m_bark.seed), layer);
    }
    [[nodiscard]] Grid<float> noise(std::uint64_t layer, NoiseShape shape) const {
        return tilingNoise(m_size, key(layer), shape);
    }

    const BarkSpec& m_bark;
    int m_size;
    Vec3 m_color;
    Vec3 m_furrowColor;
    Vec3 m_patchColor;
    TilingCells m_ridges;
    TilingCells m_flakes;
    Grid<float> m_weave;
    Grid<float> m_jagAcross;
    Grid<float> m_jagDown;
    Grid<float> m_grain;
    Grid<float> m_mottle;
    Grid<float> m_patches;
    Grid<float> m_dashes;
    Grid<float> m_scars;
};

} // namespace

SurfaceMaps synthesiseBark(const BarkSpec& bark) {
    const int size = pixelsOf(bark.textureSize);
    SurfaceMaps maps{Image(size, size), Image(size, size)};
    Grid<float> heights(size, size);
    const BarkPainter painter(bark);
    forEachRow(size, [&](int y) {
        for (int x = 0; x < size; ++x) {
            const BarkPainter::Texel texel = painter.paint(x, y);
            maps.color(x, y) = colorPixel(texel.color);
            maps.normal(x, y)[3] = toByte(texel.roughness);
            heights(x, y) = texel.height * static_cast<float>(size);
        }
    });
    forEachRow(size, [&](int y) {
        for (int x = 0; x < size; ++x) {
            const Vec3 normal(heights.wrapped(x - 1, y) - heights.wrapped(x + 1, y),
                              heights.wrapped(x, y + 1) - heights.wrapped(x, y - 1), 2);
            maps.normal(x, y) = normalPixel(normal, fromByte(maps.normal(x, y)[3]));
        }
    });
    return maps;
}

} // namespace coppice
