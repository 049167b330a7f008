#include "core/texture/twig_atlas.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/leaf/leaf_sprite.h"
#include "core/texture/cutout.h"
#include "core/texture/image_filters.h"
#include "core/texture/rasteriser.h"
#include "core/texture/twig_layout.h"

namespace coppice {
namespace {

constexpr int cellsAcross = 2;
constexpr int oversampling = 2;
constexpr float margin = 0.05F; // Of a cell: room for the cut-out's corners, and against bleeding between mips.
constexpr float nothing = -1e9F;

struct Sample {
    Pixel color{};
    Pixel normal{};
    float depth = nothing;
    std::uint8_t leafNumber = 0;
};

/// The corners of a leaf's sprite on the card, in the order that `rasteriseQuad` takes.
std::array<Vec3, 4> cornersOf(const TwigLayout::Leaf& leaf, Vec2 spriteSize) {
    const Vec3 half = leaf.across * (spriteSize.x * leaf.scale / 2);
    const Vec3 tip = leaf.base + leaf.along * (spriteSize.y * leaf.scale);
    return {tip - half, tip + half, leaf.base + half, leaf.base - half};
}

/// Draws one twig into its cell of the atlas.
class TwigPainter {
public:
    TwigPainter(const TwigSpec& twig, const LeafSpec& leaf, int variant)
        : m_twig(twig), m_leaf(leaf), m_layout(layOutTwig(twig, leaf.length * (1 + leaf.stalk), variant)),
          m_cellSize(pixelsOf(twig.textureSize) / cellsAcross),
          m_cellOrigin(variant % cellsAcross * m_cellSize, variant / cellsAcross * m_cellSize),
          m_samples(m_cellSize * oversampling, m_cellSize * oversampling) {
        Bounds bounds;
        for (const TwigLayout::Stem& stem : m_layout.stems) {
            for (const Vec2 end : {stem.from, stem.to}) {
                bounds.add(Vec3(end - stem.fromRadius, 0));
                bounds.add(Vec3(end + stem.fromRadius, 0));
            }
        }
        for (const TwigLayout::Leaf& placed : m_layout.leaves) {
            for (const Vec3& corner : cornersOf(placed, leafSpriteSize(leaf))) {
                bounds.add(corner);
            }
        }
        m_centre = bounds.centre();
        m_cellsPerMetre = Vec2(1, -1) * (1 - 2 * margin) / Vec2(bounds.size());
    }

    CardShape paint(TwigAtlas& atlas, const CancelToken& cancel) {
        for (const TwigLayout::Stem& stem : m_layout.stems) {
            drawStem(stem);
        }
        forEachTexel(
            [&](glm::ivec2 at, const Texel& texel) { atlas.bare(at.x, at.y) = colorPixel(texel.color, texel.alpha); });

        const float samplesPerMetre =
            std::max(m_cellsPerMetre.x, -m_cellsPerMetre.y) * static_cast<float>(m_samples.width());
        const LeafSprite sprite = paintLeafSprite(m_leaf, samplesPerMetre);
        for (const TwigLayout::Leaf& leaf : m_layout.leaves) {
            if (cancel.isCancelled()) {
                return {};
            }
            drawLeaf(leaf, sprite);
        }
        forEachTexel([&](glm::ivec2 at, const Texel& texel) {
            atlas.maps.color(at.x, at.y) = colorPixel(texel.color, texel.alpha);
            atlas.maps.normal(at.x, at.y) = normalPixel(texel.normal, texel.roughness);
            atlas.leafNumbers(at.x, at.y) = texel.leafNumber;
        });
        return cutOut(atlas.maps.color);
    }

private:
    struct Texel {
        Vec3 color{0};
        Vec3 normal{0};
        float roughness = 0;
        float alpha = 0;
        std::uint8_t leafNumber = 0;
    };

    [[nodiscard]] Vec2 toSamples(Vec2 metres) const {
        return ((metres - m_centre) * m_cellsPerMetre + 0.5F) * static_cast<float>(m_samples.width());
    }

    void drawStem(const TwigLayout::Stem& stem) {
        const Vec2 along = glm::normalize(stem.to - stem.from);
        const Vec2 across(along.y, -along.x);
        // A stem under a texel wide would fail the alpha test and leave its leaves afloat.
        const float thinnest =
            0.65F / (static_cast<float>(m_cellSize) * std::min(m_cellsPerMetre.x, -m_cellsPerMetre.y));
        const Vec2 fromSide = across * std::max(stem.fromRadius, thinnest);
        const Vec2 toSide = across * std::max(stem.toRadius, thinnest);
        const Vec2 to = stem.to + along * (0.5F * stem.toRadius);
        const Vec3 color = m_twig.stemColor.linear();
        rasteriseQuad({toSamples(stem.from - fromSide), toSamples(stem.from + fromSide), toSamples(to + toSide),
                       toSamples(to - toSide)},
                      glm::ivec2(m_samples.width()), [&](int x, int y, Vec2 uv) {
                          const float side = uv.x * 2 - 1;
                          m_samples(x, y) = {colorPixel(color * (1.1F - 0.4F * side * side)),
                                             normalPixel(Vec3(across * side * 0.7F, 0.8F), 0.85F), 0, 0};
                      });
    }

    void drawLeaf(const TwigLayout::Leaf& leaf, const LeafSprite& sprite) {
        const std::array<Vec3, 4> corners = cornersOf(leaf, leafSpriteSize(m_leaf));
        const Vec3 facing = glm::cross(leaf.across, leaf.along);
        Random random(static_cast<std::uint64_t>(leaf.random * 0x1p24F));
        const Vec3 blade =
            lerp(m_leaf.color.linear(), m_leaf.youngColor.linear(), leaf.youth) * random.between(0.7F, 1.25F);
        const Vec3 vein = m_leaf.veinColor.linear();
        const auto number = static_cast<std::uint8_t>(1 + static_cast<int>(leaf.random * 255));
        const Vec2 spritePixels(sprite.width(), sprite.height());
        rasteriseQuad({toSamples(corners[0]), toSamples(corners[1]), toSamples(corners[2]), toSamples(corners[3])},
                      glm::ivec2(m_samples.width()), [&](int x, int y, Vec2 uv) {
                          const glm::ivec2 at(uv * spritePixels);
                          const LeafTexel& texel = sprite.clamped(at.x, at.y);
                          const float depth = corners[0].z + (corners[1].z - corners[0].z) * uv.x +
                                              (corners[3].z - corners[0].z) * uv.y;
                          Sample& sample = m_samples(x, y);
                          if (texel.coverage < 0.5F || depth < sample.depth) {
                              return;
                          }
                          const Vec3 normal = facing + leaf.across * texel.lean.x + leaf.along * texel.lean.y;
                          sample = {colorPixel(lerp(blade * texel.shade, vein, texel.vein)),
                                    normalPixel({normal.x, normal.y, std::max(normal.z, 0.5F)},
                                                m_leaf.roughness + 0.15F * texel.vein),
                                    depth, number};
                      });
    }

    /// Darker where something lies just above: the contact shadows that part one leaf from the next.
    [[nodiscard]] float openness(int x, int y) const {
        const float depth = m_samples(x, y).depth;
        const int reach = std::max(m_samples.width() / 170, 1);
        int covered = 0;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {2, 2}, {-2, 2}, {2, -2}, {-2, -2}}) {
            covered +=
                m_samples.clamped(x + step.x * reach, y + step.y * reach).depth > depth + 0.02F * m_twig.length ? 1 : 0;
        }
        return 1 - 0.07F * static_cast<float>(covered);
    }

    template <class Store>
    void forEachTexel(const Store& store) const {
        for (int y = 0; y < m_cellSize; ++y) {
            for (int x = 0; x < m_cellSize; ++x) {
                Texel texel;
                for (int i = 0; i < oversampling * oversampling; ++i) {
                    const glm::ivec2 at(x * oversampling + i % oversampling, y * oversampling + i / oversampling);
                    const Sample& sample = m_samples(at.x, at.y);
                    if (sample.depth > nothing) {
                        texel.color += linearColorOf(sample.color) * openness(at.x, at.y);
                        texel.normal += normalOf(sample.normal);
                        texel.roughness += fromByte(sample.normal[3]);
                        texel.alpha += 1;
                        texel.leafNumber = std::max(texel.leafNumber, sample.leafNumber);
                    }
                }
                if (texel.alpha > 0) {
                    texel.color /= texel.alpha;
                    texel.roughness /= texel.alpha;
                    texel.alpha /= oversampling * oversampling;
                    store(m_cellOrigin + glm::ivec2(x, y), texel);
                }
            }
        }
    }

    [[nodiscard]] CardShape cutOut(const Image& color) const {
        CardShape shape;
        const auto cell = static_cast<float>(m_cellSize);
        std::vector<Vec2> rim;
        for (int y = 0; y < m_cellSize; ++y) {
            int left = m_cellSize;
            int right = 0;
            for (int x = 0; x < m_cellSize; ++x) {
                if (fromByte(color(m_cellOrigin.x + x, m_cellOrigin.y + y)[3]) >= alphaCutoff) {
                    left = std::min(left, x);
                    right = x + 1;
                    shape.leafArea += 1;
                }
            }
            if (left < right) {
                rim.insert(rim.end(), {{left, y}, {right, y}, {left, y + 1}, {right, y + 1}});
            }
        }
        shape.leafArea /= square(cell) * m_cellsPerMetre.x * -m_cellsPerMetre.y;
        for (const Vec2 texel : enclosingPolygon(rim, m_twig.corners, Vec2(0), Vec2(cell))) {
            shape.corners.push_back({(texel / cell - 0.5F) / m_cellsPerMetre + m_centre,
                                     (texel + Vec2(m_cellOrigin)) / (cell * cellsAcross)});
        }
        std::ranges::reverse(shape.corners); // The image's y runs down.
        const auto fromBase = [](const CardShape::Corner& corner) { return glm::length(corner.position); };
        std::ranges::rotate(shape.corners, std::ranges::min_element(shape.corners, {}, fromBase));
        return shape;
    }

    const TwigSpec& m_twig;
    const LeafSpec& m_leaf;
    TwigLayout m_layout;
    int m_cellSize;
    glm::ivec2 m_cellOrigin;
    Grid<Sample> m_samples;
    Vec2 m_centre{0};
    Vec2 m_cellsPerMetre{1};
};

} // namespace

TwigAtlas bakeTwigAtlas(const TwigSpec& twig, const LeafSpec& leaf, const CancelToken& cancel) {
    const int size = pixelsOf(twig.textureSize);
    TwigAtlas atlas{{Image(size, size), Image(size, size)}, {size, size}, Image(size, size), {}};
    atlas.shapes.resize(std::size_t{cellsAcross} * cellsAcross);
    forEachChunk(atlas.shapes.size(), 1, [&](Chunk chunk) {
        if (!cancel.isCancelled()) {
            atlas.shapes[chunk.index] = TwigPainter(twig, leaf, static_cast<int>(chunk.index)).paint(atlas, cancel);
        }
    });
    bleedUnderClearTexels(atlas.maps);
    return atlas;
}

} // namespace coppice
