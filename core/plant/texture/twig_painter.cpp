#include "core/plant/texture/twig_painter.h"

#include "core/base/random.h"
#include "core/image/rasteriser.h"
#include "core/model/material.h"

namespace coppice {
namespace {

constexpr int oversampling = 2;
constexpr float nothing = -1e9F;

const BentLeaf& variantOf(std::size_t index, std::span<const BentLeaf> leaves) {
    return leaves[index % leaves.size()];
}

Vec3 turnedAs(const TwigLayout::Leaf& leaf, const Vec3& local) {
    return leaf.across * local.x + leaf.along * local.y + glm::cross(leaf.across, leaf.along) * local.z;
}

/// What is nearest at one place. Shading waits until that is known, since leaves lie several deep.
struct Sample {
    float depth = nothing;
    std::uint16_t item = 0; ///< A leaf or a stem.
    std::uint16_t x = 0;    ///< In the leaf's sprite, or from 0 to 255 across the stem.
    std::uint16_t y = 0;
    bool isLeaf = false;
    bool isUnderside = false;
};

class TwigPainter {
public:
    TwigPainter(const TwigScene& scene, AtlasCell& cell)
        : m_scene(scene), m_cell(cell), m_samples(cell.size() * oversampling, cell.size() * oversampling),
          m_stemColor(scene.twig.stemColor.linear()) {}

    void paint(const CancelToken& cancel) {
        for (std::size_t i = 0; i < m_scene.layout.stems.size(); ++i) {
            drawStem(i);
        }
        forEachTexel([&](int x, int y, const LeafTexel& texel, std::uint8_t) {
            m_cell.storeBare(x, y, texel.color, texel.coverage);
        });
        for (std::size_t i = 0; i < m_scene.layout.leaves.size() && !cancel.isCancelled(); ++i) {
            m_tints.push_back(tintOf(m_scene.layout.leaves[i]));
            m_variants.push_back(&variantOf(i, m_scene.leaves));
            drawLeaf(i);
        }
        forEachTexel([&](int x, int y, LeafTexel texel, std::uint8_t number) {
            texel.color *= openness(x * oversampling, y * oversampling);
            m_cell.store(x, y, texel, number);
        });
    }

private:
    [[nodiscard]] Vec2 toSamples(Vec2 metres) const { return m_cell.toTexels(metres) * float{oversampling}; }

    [[nodiscard]] Vec3 tintOf(const TwigLayout::Leaf& leaf) const {
        Random random(static_cast<std::uint64_t>(leaf.random * 0x1p24F));
        const float brightness = random.between(0.78F, 1.2F);
        if (m_scene.layout.isBlossom) {
            // Those behind have their colour twice over, since the light has come through other petals.
            return lerp(Vec3(0.84F, 0.76F, 0.77F), Vec3(1.04F), saturate(1.3F * leaf.order + brightness - 1));
        }
        const LeafSpec& spec = m_scene.leaf;
        // The hindmost are shaded by the rest, and the oldest are the first to yellow.
        const float warmth = 0.12F * random.signedUnit();
        const Vec3 own = youthTint(spec, m_scene.pictures, leaf.youth) * Vec3(1 + warmth, 1, 1 - warmth) *
                         (brightness * lerp(0.66F, 1.24F, leaf.order));
        const bool hasYellowed = random.unit() < spec.yellowed * (0.3F + 1.6F * leaf.age);
        return hasYellowed
                   ? lerp(own, spec.yellowedColor.linear() / (spec.color.linear() + 0.005F), random.between(0.3F, 1))
                   : own;
    }

    void drawStem(std::size_t index) {
        const TwigLayout::Stem& stem = m_scene.layout.stems[index];
        const Vec2 along = unitOr(Vec2(stem.to - stem.from), Vec2(0, 1));
        // A stem under a texel wide would fail the alpha test and leave its leaves afloat.
        const float thinnest = 0.65F / std::min(m_cell.texelsPerMetre().x, m_cell.texelsPerMetre().y);
        std::array<Vec2, 4> corners = LeafShape::Stalk{Vec2(stem.from), Vec2(stem.to) + along * (0.5F * stem.toRadius),
                                                       stem.fromRadius, stem.toRadius}
                                          .corners(thinnest);
        std::ranges::transform(corners, corners.begin(), [&](Vec2 corner) { return toSamples(corner); });
        rasteriseQuad(corners, glm::ivec2(m_samples.width()), [&](int x, int y, Vec2 uv) {
            m_samples(x, y) = {stem.from.z, static_cast<std::uint16_t>(index), toByte(uv.x), 0, false, false};
        });
    }

    void drawLeaf(std::size_t index) {
        const TwigLayout::Leaf& leaf = m_scene.layout.leaves[index];
        const BentLeaf& bent = variantOf(index, m_scene.leaves);
        const Grid<LeafTexel>& texels = bent.sprite.texels;
        const Vec2 pixels(texels.width(), texels.height());
        m_placed.clear();
        for (const Vec3& local : bent.positions) {
            const Vec3 position = leaf.base + turnedAs(leaf, local) * leaf.scale;
            m_placed.emplace_back(toSamples(position), position.z);
        }
        const auto drawTriangle = [&](int a, int b, int c) {
            const bool isUnderside = cross(Vec2(m_placed[b] - m_placed[a]), Vec2(m_placed[c] - m_placed[a])) < 0;
            const Vec3 depths(m_placed[a].z, m_placed[b].z, m_placed[c].z);
            const Vec3 us = Vec3(bent.uvs[a].x, bent.uvs[b].x, bent.uvs[c].x) * pixels.x;
            const Vec3 vs = Vec3(bent.uvs[a].y, bent.uvs[b].y, bent.uvs[c].y) * pixels.y;
            rasterise({m_placed[a], m_placed[b], m_placed[c]}, glm::ivec2(m_samples.width()),
                      [&](int x, int y, const Vec3& weights) {
                          const float depth = glm::dot(depths, weights);
                          const auto u = static_cast<std::uint16_t>(
                              std::clamp(static_cast<int>(glm::dot(us, weights)), 0, texels.width() - 1));
                          const auto v = static_cast<std::uint16_t>(
                              std::clamp(static_cast<int>(glm::dot(vs, weights)), 0, texels.height() - 1));
                          if (depth >= m_samples(x, y).depth && bent.isSolid(u, v) != 0) {
                              m_samples(x, y) = {depth, static_cast<std::uint16_t>(index), u, v, true, isUnderside};
                          }
                      });
        };
        const int stride = bent.cells.x + 1;
        for (int cell = 0; cell < bent.cells.x * bent.cells.y; ++cell) {
            const int first = cell / bent.cells.x * stride + cell % bent.cells.x;
            drawTriangle(first, first + 1, first + stride + 1);
            drawTriangle(first, first + stride + 1, first + stride);
        }
    }

    [[nodiscard]] LeafTexel shade(const Sample& sample) const {
        if (!sample.isLeaf) {
            const TwigLayout::Stem& stem = m_scene.layout.stems[sample.item];
            const Vec2 along = unitOr(Vec2(stem.to - stem.from), Vec2(0, 1));
            const float side = static_cast<float>(sample.x) / 127.5F - 1;
            return {1, m_stemColor * (1.1F - 0.4F * side * side), Vec2(along.y, -along.x) * side * 0.9F, 0.85F, 0};
        }
        const BentLeaf& bent = *m_variants[sample.item];
        LeafTexel texel = bent.sprite.texels(sample.x, sample.y);
        const Vec3 normal = turnedAs(m_scene.layout.leaves[sample.item], bent.normals(sample.x, sample.y)) *
                            (sample.isUnderside ? -1.0F : 1.0F);
        const float towardTip = 1 - static_cast<float>(sample.y) / static_cast<float>(bent.normals.height());
        // Leaves lean as the round shoot or rosette that they make up, which still shows when each is under a pixel.
        const float rounding = m_scene.layout.isBlossom ? 0 : 0.75F * towardTip;
        texel.lean = Vec2(normal) / std::max(normal.z, 0.5F) * (1 - 0.3F * rounding) +
                     Vec2(m_scene.layout.leaves[sample.item].along) * rounding;
        // What turns away from the open side of the twig sees less sky, and so does a leaf's base among its fellows.
        const float open =
            m_scene.layout.isBlossom ? 1 : lerp(0.7F, 1.08F, saturate(normal.z)) * lerp(0.82F, 1.15F, towardTip);
        texel.color *= m_tints[sample.item] * open;
        if (sample.isUnderside) {
            texel.color = undersideColor(texel.color, m_scene.leaf.underside);
            texel.roughness = lerp(texel.roughness, 1.0F, 0.5F);
        }
        return texel;
    }

    [[nodiscard]] std::uint8_t numberOf(const Sample& sample) const {
        float order = m_scene.layout.leaves[sample.item].order;
        if (m_scene.layout.isBlossom) { // The heart shows first and goes last, so the flower is seen to open.
            const Vec2 place = Vec2(sample.x, sample.y) / static_cast<float>(m_variants[sample.item]->isSolid.width());
            order = lerp(order, saturate(1 - 2 * glm::distance(place, Vec2(0.5F))), 0.2F);
        }
        return static_cast<std::uint8_t>(1 + static_cast<int>(order * 254.99F));
    }

    /// Darker where something lies just above: the contact shadows that part one leaf from the next.
    [[nodiscard]] float openness(int x, int y) const {
        const Sample own =
            std::max({m_samples(x, y), m_samples(x + 1, y), m_samples(x, y + 1), m_samples(x + 1, y + 1)},
                     [](const Sample& a, const Sample& b) { return a.depth < b.depth; });
        const int reach = std::max(m_samples.width() / 260, 1);
        int covered = 0;
        // Most look toward the twig's tip, from where the light comes.
        for (const glm::ivec2 step :
             {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {2, -2}, {-2, -2}, {3, 2}, {-3, 2}, {1, -4}, {-2, -6}}) {
            const Sample& other = m_samples.clamped(x + step.x * reach, y + step.y * reach);
            covered += other.depth > own.depth && (other.item != own.item || other.isLeaf != own.isLeaf) ? 1 : 0;
        }
        return m_scene.layout.isBlossom ? 1 - 0.04F * static_cast<float>(covered)
                                        : 1.12F - 0.085F * static_cast<float>(covered);
    }

    template <class Store>
    void forEachTexel(const Store& store) const {
        static_assert(oversampling == 2);
        for (int y = 0; y < m_cell.size(); ++y) {
            for (int x = 0; x < m_cell.size(); ++x) {
                const std::array samples{&m_samples(2 * x, 2 * y), &m_samples(2 * x + 1, 2 * y + 1),
                                         &m_samples(2 * x + 1, 2 * y), &m_samples(2 * x, 2 * y + 1)};
                // Inside one leaf, the two on the diagonal stand for all four.
                const bool isInside = std::ranges::all_of(
                    samples, [&](const Sample* sample) { return sample->isLeaf && sample->item == samples[0]->item; });
                const std::size_t count = isInside ? 2 : 4;
                LeafTexel sum;
                const Sample* leaf = nullptr;
                for (const Sample* sample : std::span(samples).first(count)) {
                    if (sample->depth > nothing) {
                        const LeafTexel texel = shade(*sample);
                        sum = {sum.coverage + 1, sum.color + texel.color, sum.lean + texel.lean,
                               sum.roughness + texel.roughness, sum.translucency + texel.translucency};
                        leaf = sample->isLeaf ? sample : leaf;
                    }
                }
                if (sum.coverage > 0) {
                    const float share = 1 / sum.coverage;
                    const std::uint8_t number = leaf == nullptr ? 0 : numberOf(*leaf);
                    store(x, y,
                          LeafTexel{sum.coverage / static_cast<float>(count), sum.color * share, sum.lean * share,
                                    sum.roughness * share, sum.translucency * share},
                          number);
                }
            }
        }
    }

    const TwigScene& m_scene;
    AtlasCell& m_cell;
    Grid<Sample> m_samples;
    Vec3 m_stemColor;
    std::vector<Vec3> m_tints;
    std::vector<const BentLeaf*> m_variants;
    std::vector<Vec3> m_placed;
};

} // namespace

BentLeaf::BentLeaf(const LeafSpec& leaf, LeafSprite flat)
    : sprite(std::move(flat)), normals(sprite.texels.width(), sprite.texels.height()),
      isSolid(normals.width(), normals.height()) {
    const glm::ivec2 pixels(normals.width(), normals.height());
    cells = {2 * std::clamp(pixels.x / 24, 1, 4), std::clamp(pixels.y / 12, 1, 16)};
    std::vector<Vec2> points;
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            // The middle column is the midrib, so that the fold is sharp.
            const float across = 2 * static_cast<float>(column) / static_cast<float>(cells.x) - 1;
            points.emplace_back(std::abs(across) * (across < 0 ? sprite.bounds.low.x : sprite.bounds.high.x),
                                sprite.pointAt({0, static_cast<float>(row) / static_cast<float>(cells.y)}).y);
            uvs.push_back(sprite.uvOf(points.back()));
        }
    }
    for (const SurfacePoint& point : bendLeaf(leaf, points)) {
        positions.push_back(point.position * leaf.length);
    }
    // The bend is smooth, so one normal serves a block of texels.
    constexpr int block = 3;
    const glm::ivec2 blocks = (pixels + block - 1) / block;
    points.clear();
    for (int i = 0; i < blocks.x * blocks.y; ++i) {
        const glm::ivec2 at(i % blocks.x, i / blocks.x);
        points.push_back(sprite.pointAt((Vec2(at) + 0.5F) * float{block} / Vec2(pixels)));
    }
    const std::vector<SurfacePoint> surface = bendLeaf(leaf, points);
    for (int y = 0; y < pixels.y; ++y) {
        for (int x = 0; x < pixels.x; ++x) {
            normals(x, y) = surface[y / block * blocks.x + x / block].normal + Vec3(sprite.texels(x, y).lean, 0);
            isSolid(x, y) = sprite.texels(x, y).coverage >= alphaCutoff ? 1 : 0;
        }
    }
}

Bounds boundsOf(const TwigLayout& layout, std::span<const BentLeaf> leaves) {
    Bounds bounds;
    for (const TwigLayout::Stem& stem : layout.stems) {
        for (const Vec2 end : {Vec2(stem.from), Vec2(stem.to)}) {
            bounds.add(Vec3(end - stem.fromRadius, 0));
            bounds.add(Vec3(end + stem.fromRadius, 0));
        }
    }
    for (std::size_t i = 0; i < layout.leaves.size(); ++i) {
        for (const Vec3& local : variantOf(i, leaves).positions) {
            bounds.add(layout.leaves[i].base + turnedAs(layout.leaves[i], local) * layout.leaves[i].scale);
        }
    }
    return bounds;
}

void paintTwig(const TwigScene& scene, AtlasCell& cell, const CancelToken& cancel) {
    TwigPainter(scene, cell).paint(cancel);
}

} // namespace coppice
