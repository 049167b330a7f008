#include "core/plant/texture/bark_texture.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/image/tiling_noise.h"
#include "core/plant/texture/moss.h"
#include "core/plant/texture/wood_coats.h"

namespace coppice {
namespace {

/// Bark is layers: ridges parted by furrows, flakes on the ridges, then marks and lichen over both.
class BarkPainter {
public:
    explicit BarkPainter(const BarkSpec& bark)
        : m_bark(bark), m_size(pixelsOf(bark.textureSize)), m_color(bark.color.linear()),
          m_furrowColor(bark.furrowColor.linear()), m_patchColor(bark.patchColor.linear()),
          m_ridges(bark.ridges, rowsOf(bark.ridges, bark.ridgeLength), key(0)),
          m_splits(bark.ridges * 9 / 4, rowsOf(bark.ridges * 9 / 4, 0.8F * bark.ridgeLength), key(10)),
          m_flakes(bark.ridges * 5 / 2, rowsOf(bark.ridges * 5 / 2, std::pow(bark.ridgeLength, 0.25F)), key(1)),
          m_weave(noise(2, {7, 4, 3, 0.5F})), m_stagger(noise(11, {std::max(bark.ridges * 2 / 3, 2), 2, 1, 0})),
          m_jagAcross(noise(3, {18, 24, 4, 0.62F})), m_jagDown(noise(4, {24, 16, 4, 0.6F})),
          m_grain(noise(5, {70, 40, 4, 0.85F})), m_mottle(noise(6, {7, 5, 6, 0.75F})),
          m_patches(noise(7, {7, 5, 7, 0.8F})), m_dashes(noise(8, {26, 190, 2, 0.35F})),
          m_scars(noise(9, {3, 13, 5, 0.55F})), m_sheets(std::max(roundToInt(9 / std::sqrt(bark.peelStretch)), 2),
                                                         roundToInt(9 * std::sqrt(bark.peelStretch)), key(12)),
          m_strands(bark.fibres > 0 ? noise(13, {36, 2, 4, 0.8F}) : Grid<float>()), m_moss(bark, m_size) {}

    struct Texel {
        Vec3 color;
        float height; ///< In tiles.
        float roughness;
    };

    [[nodiscard]] std::vector<Texel> paintRow(int y) const {
        const auto eachOfRow = [&](const auto& valueAt) {
            std::vector<decltype(valueAt(0))> values(static_cast<std::size_t>(m_size));
            for (int x = 0; x < m_size; ++x) {
                values[x] = valueAt(x);
            }
            return values;
        };
        const float ridgeWidth = 1 / static_cast<float>(m_bark.ridges);
        const auto jagAt = [&](int x) { return Vec2(m_jagAcross(x, y) * 0.11F, m_jagDown(x, y) * 0.16F) * ridgeWidth; };
        const std::vector flakes = m_flakes.atEach(eachOfRow([&](int x) { return plainAt(x, y) + jagAt(x); }));
        const std::vector points = eachOfRow([&](int x) {
            // Staggering slants the ridges' ends, so that they interlace and do not stand in rows.
            const Vec2 weave(m_weave(x, y) * m_bark.waviness * 0.035F,
                             m_stagger(x, y) * std::min(0.4F * m_bark.ridgeLength * ridgeWidth, 0.3F));
            // Each flake shifts the furrow's wall a little, which breaks it into angular steps.
            return plainAt(x, y) + weave + jagAt(x) + Vec2(flakes[x].random * m_bark.flakes * 0.075F * ridgeWidth, 0);
        });
        const std::vector ridges = m_ridges.atEach(points);
        const std::vector splits = m_splits.atEach(points);
        return eachOfRow([&](int x) { return paint(x, y, flakes[x], ridges[x], splits[x]); });
    }

private:
    [[nodiscard]] Vec2 plainAt(int x, int y) const { return (Vec2(x, y) + 0.5F) / static_cast<float>(m_size); }

    [[nodiscard]] Texel paint(int x, int y, const TilingCells::Sample& flake, const TilingCells::Sample& ridge,
                              const TilingCells::Sample& split) const {
        const float ridgeWidth = 1 / static_cast<float>(m_bark.ridges);
        const float grain = m_grain(x, y);
        const float mottle = m_mottle(x, y);
        const Vec2 plain = plainAt(x, y);
        const float wall = 0.45F * m_bark.furrowWidth * (1 + 0.5F * mottle + 0.25F * ridge.random);
        const float risen = saturate(ridge.edge / std::max(wall, 0.01F) + 0.16F * grain);
        const float crest = risen * (1.5F - 0.5F * risen);
        const float furrow = m_bark.furrows * (1 - risen) * (1.25F - 0.25F * risen) * (1 - 0.25F * risen);
        const float groove =
            m_bark.furrows * smoothStep(0.2F, 0, split.edge) * saturate(0.45F + m_jagAcross(x, y) - mottle);
        const float crack =
            m_bark.flakes * smoothStep(0.11F, 0, flake.edge) * saturate(0.45F + m_jagDown(x, y) + mottle / 2);

        Texel texel{};
        const float weathered = std::max(m_bark.furrows, m_bark.flakes);
        const float ridged =
            crest * (0.34F + 0.07F * ridge.random + 0.035F * split.random) + 0.12F * std::min(ridge.edge, 0.6F);
        texel.height = ridgeWidth * (m_bark.furrows * ridged - 0.07F * groove - 0.03F * crack +
                                     m_bark.flakes * (0.028F * flake.random + 0.05F * flake.offset.y)) +
                       grain * (0.0002F + 0.0009F * weathered);
        texel.color = m_color * (1 + 0.22F * mottle + (0.1F + 0.34F * weathered) * grain +
                                 m_bark.furrows * (0.1F * ridge.random + 0.13F * split.random) +
                                 0.3F * m_bark.flakes * flake.random);
        texel.color *= Vec3(1) + Vec3(0.04F, 0, -0.06F) * (m_weave(x, y) + flake.random) * weathered;

        if (m_bark.peeling > 0) {
            peel(m_sheets.at(plain + Vec2(m_jagAcross(x, y), m_jagDown(x, y)) * 0.02F / Vec2(1, m_bark.peelStretch)),
                 grain, texel);
        }
        if (m_bark.fibres > 0) {
            addFibres(x, y, texel);
        }
        const float patchEdge = 0.9F - 1.4F * m_bark.patches;
        const float patch = smoothStep(patchEdge - 0.25F, patchEdge + 0.4F, m_patches(x, y) + 0.35F * grain);
        texel.color =
            lerp(texel.color, m_patchColor * (1 + 0.35F * grain), 0.75F * patch * saturate(m_bark.patches * 8));

        const float dash = markOf(m_dashes(x, y) + 0.2F * mottle, m_bark.dashes, 0.2F);
        const float scar = markOf(m_scars(x, y) + 0.22F * grain - 0.1F * mottle, m_bark.scars, 0.14F);
        texel.height += dash * 0.0006F + scar * (0.0025F * grain - 0.001F);
        const float dark = 1 - (1 - saturate(furrow)) * (1 - 0.65F * groove) * (1 - 0.7F * crack) * (1 - 0.62F * dash) *
                                   (1 - 0.98F * scar);
        texel.color = lerp(texel.color, m_furrowColor * (1 + 0.5F * grain), dark);
        if (m_bark.ribs > 0) {
            addRibs(x, y, plain, texel);
        }
        if (m_bark.rings > 0) {
            addRings(x, y, plain.y, texel);
        }
        texel.roughness = lerp(m_bark.roughness + 0.06F * grain, 1.0F, std::max(dark, patch / 2));
        if (m_bark.moss > 0) {
            addMoss(x, y, furrow, texel);
        }
        return texel;
    }

    /// Some sheets are gone, to one depth or two, and the edge of each hollow casts a thin shadow.
    void peel(const TilingCells::Sample& sheet, float grain, Texel& texel) const {
        const float depth = saturate((m_bark.peeling - 0.5F - 0.5F * sheet.random) * 2.5F);
        if (depth > 0) {
            const float inside = smoothStep(0.02F, 0.05F, sheet.edge);
            const Vec3 inner = m_bark.innerColor.linear() * (1 + 0.15F * grain);
            texel.color = lerp(texel.color, inner, inside * lerp(0.35F, 0.9F, depth)) *
                          (1 - 0.4F * inside * smoothStep(0.1F, 0.03F, sheet.edge));
            texel.height -= inside * (0.001F + 0.002F * depth);
        }
    }

    void addFibres(int x, int y, Texel& texel) const {
        const auto drift = static_cast<float>(m_size) * (0.012F * m_weave(x, y) + 0.002F * m_jagAcross(x, y));
        const int left = floorToInt(drift);
        const float strand = m_bark.fibres * lerp(m_strands.wrapped(x + left, y), m_strands.wrapped(x + left + 1, y),
                                                  drift - static_cast<float>(left));
        texel.color = lerp(texel.color * (1 + 0.55F * strand), m_furrowColor, saturate(-1.1F * strand - 0.25F));
        texel.height += 0.0045F * strand;
    }

    void addRibs(int x, int y, Vec2 plain, Texel& texel) const {
        const auto ribs = static_cast<float>(m_bark.ribs);
        const float across = plain.x * ribs + 0.07F * m_weave(x, y);
        const float fromCrest = 2 * glm::fract(across) - 1;
        texel.color = lerp(texel.color, m_furrowColor, 0.8F * smoothStep(0.45F, 1, std::abs(fromCrest)));
        texel.height += 0.42F * (1 - std::sqrt(square(fromCrest) + 0.03F)) / ribs;
        // Each areole is a woolly dot in a star of spines.
        const float stagger = evenSequence(static_cast<std::uint32_t>(floorToInt(across) + m_bark.ribs) % m_bark.ribs);
        const Vec2 offset(1.5F * fromCrest, glm::fract(3 * ribs * plain.y + stagger) - 0.5F);
        const float reach =
            0.16F + 0.5F * smoothStep(0.6F, 1, sine(9 * std::atan2(offset.x, offset.y) + 5 * m_jagDown(x, y)));
        texel.color =
            lerp(texel.color, m_bark.innerColor.linear(), smoothStep(reach, 0.6F * reach, glm::length(offset)));
    }

    void addRings(int x, int y, float down, Texel& texel) const {
        const auto rings = static_cast<float>(m_bark.rings);
        const float place = glm::fract(down * rings + 0.16F * m_weave(x, y) + 0.035F * m_jagDown(x, y) +
                                       0.22F * sine(fullTurn * down * 2));
        const float groove = smoothStep(0.1F, 0.03F, std::min(place, 1 - place) + 0.04F * m_mottle(x, y));
        texel.color = lerp(texel.color * (1 + m_bark.ringDepth * (0.3F - 0.55F * place)), m_furrowColor,
                           0.8F * groove * m_bark.ringDepth);
        texel.height += m_bark.ringDepth * (0.1F * place * (1 - place) * (2 - place) - 0.03F * groove) / rings;
    }

    void addMoss(int x, int y, float furrow, Texel& texel) const {
        const Moss::Tuft tuft = m_moss.at({x, y}, furrow);
        texel.color = lerp(texel.color, tuft.color, tuft.cover);
        texel.height += tuft.cover * tuft.height;
        texel.roughness = lerp(texel.roughness, 1.0F, tuft.cover);
    }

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
    TilingCells m_splits;
    TilingCells m_flakes;
    Grid<float> m_weave;
    Grid<float> m_stagger;
    Grid<float> m_jagAcross;
    Grid<float> m_jagDown;
    Grid<float> m_grain;
    Grid<float> m_mottle;
    Grid<float> m_patches;
    Grid<float> m_dashes;
    Grid<float> m_scars;
    TilingCells m_sheets;
    Grid<float> m_strands;
    Moss m_moss;
};

} // namespace

BarkSpec youngBarkOf(BarkSpec bark) {
    bark.color = bark.youngColor;
    bark.furrows *= 0.3F;
    bark.flakes = 0.15F + 0.5F * bark.flakes;
    bark.fibres *= 0.4F;
    bark.peeling *= 0.5F;
    bark.scars *= 0.3F;
    bark.patches *= 0.4F;
    bark.dashes = std::max(bark.dashes, 0.2F);
    bark.moss = 0;
    bark.textureSize = static_cast<TextureSize>(std::max(static_cast<int>(bark.textureSize) - 1, 0));
    return bark;
}

SurfaceMaps synthesiseBark(const BarkSpec& bark, const CancelToken& cancel) {
    const int size = pixelsOf(bark.textureSize);
    SurfaceMaps maps{Image(size, size), Image(size, size)};
    Grid<float> heights(size, size);
    const BarkPainter painter(bark);
    forEachRow(size, [&](int y) {
        const std::vector row = cancel.isCancelled() ? std::vector<BarkPainter::Texel>() : painter.paintRow(y);
        for (int x = 0; x < std::ssize(row); ++x) {
            const BarkPainter::Texel& texel = row[x];
            maps.color(x, y) = colorPixel(texel.color);
            maps.normal(x, y)[3] = toByte(texel.roughness);
            heights(x, y) = texel.height;
        }
    });
    forEachRow(size, [&](int y) {
        for (int x = 0; x < size && !cancel.isCancelled(); ++x) {
            const Vec3 normal(heights.wrapped(x - 1, y) - heights.wrapped(x + 1, y),
                              heights.wrapped(x, y + 1) - heights.wrapped(x, y - 1), 2 / static_cast<float>(size));
            maps.normal(x, y) = normalPixel(normal, fromByte(maps.normal(x, y)[3]));
        }
    });
    maps.height = coarseHeights(heights);
    return maps;
}

} // namespace coppice
