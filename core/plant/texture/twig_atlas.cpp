#include "core/plant/texture/twig_atlas.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/image/image_filters.h"
#include "core/plant/leaf/blade_mesh.h"
#include "core/plant/texture/ornaments.h"
#include "core/plant/texture/photo_twig.h"
#include "core/plant/texture/twig_painter.h"
#include "core/weather/rules.h"

namespace coppice {
namespace {

struct Bakery {
    const TwigSpec& twig;
    const LeafSpec& leaf;
    const ScanImages& pictures;
    const CancelToken& cancel;
    TwigAtlas& atlas;

    void forEach(int count, const std::function<void(int)>& work) const {
        forEachChunk(static_cast<std::size_t>(count), 1, [&](Chunk chunk) {
            if (!cancel.isCancelled()) {
                work(static_cast<int>(chunk.index));
            }
        });
    }

    [[nodiscard]] CardShape cutOut(const AtlasCell& cell) const {
        return twig.segments > 1 ? cell.cutRibbon(twig.segments) : cell.cutOut(twig.corners);
    }

    void bakeTwigs() const {
        const float leafLength = leaf.length * (1 + leaf.stalk);
        // A cell has as many samples across as the atlas has texels, and a twig is narrower than it is long.
        const float samplesPerMetre = 1.1F * static_cast<float>(atlas.bare.width()) / std::max(twig.length, leafLength);
        std::vector<BentLeaf> leaves(static_cast<std::size_t>(variantCount(leaf)));
        forEach(variantCount(leaf), [&](int variant) {
            const LeafShape shape = shapeLeaf(leaf, variant);
            const float longest =
                std::max(shape.bounds.size().x, shape.bounds.size().y) * leaf.length * samplesPerMetre;
            leaves[variant] = {leaf, paintLeafSprite({leaf, pictures, shape, variant,
                                                      pixelsFor(shape, std::clamp(longest, 12.0F, 640.0F)), 1.2F})};
        });
        keepLoose(leaves[0].sprite, leaf.length);
        paintCells(leaves, [&](int index) { return layOutTwig(twig, leafLength, index); });
    }

    void bakeBlossom(const BlossomSpec& blossom, float leafLength) const {
        const float samplesPerMetre = 1.1F * static_cast<float>(atlas.bare.width()) / twig.length;
        const std::array flowers{BentLeaf(leaf, paintBlossom(blossom, blossom.size * samplesPerMetre))};
        keepLoose(flowers[0].sprite, 0.7F * blossom.size);
        paintCells(flowers, [&](int index) { return layOutBlossom(twig, leafLength, index, blossom); });
    }

    void paintCells(std::span<const BentLeaf> leaves, const std::function<TwigLayout(int)>& layOut) const {
        constexpr int cellsAcross = 2;
        atlas.shapes.resize(std::size_t{cellsAcross} * cellsAcross);
        forEach(cellsAcross * cellsAcross, [&](int index) {
            const TwigLayout layout = layOut(index);
            AtlasCell cell(atlas, cellsAcross, index);
            cell.cover(boundsOf(layout, leaves));
            paintTwig({twig, leaf, pictures, layout, leaves}, cell, cancel);
            atlas.shapes[index] = cutOut(cell);
        });
    }

    void keepLoose(const LeafSprite& sprite, float scale) const {
        constexpr int side = 64;
        atlas.loose = {Image(side, side), Image(side, side), {side, side}};
        atlas.looseSize = Vec2(sprite.bounds.size()) * scale;
        for (int y = 0; y < side && !sprite.texels.cells().empty(); ++y) {
            for (int x = 0; x < side; ++x) {
                storeTexel(sprite.texels(x * sprite.texels.width() / side, y * sprite.texels.height() / side), {x, y},
                           atlas.loose);
            }
        }
        bleedUnderClearTexels(atlas.loose);
        atlas.brightness = rules::brightnessOf(meanColor(atlas.loose.color));
    }

    void bakeSingleLeaves() const {
        const int count = variantCount(leaf);
        const auto cellsAcross = static_cast<int>(std::ceil(std::sqrt(count)));
        atlas.shapes.resize(static_cast<std::size_t>(count));
        forEach(count, [&](int variant) {
            const LeafShape shape = shapeLeaf(leaf, variant);
            AtlasCell cell(atlas, cellsAcross, variant);
            const Vec3 lift(0, leaf.stalk, 0);
            cell.cover({(shape.bounds.low + lift) * leaf.length, (shape.bounds.high + lift) * leaf.length});
            const int side = cell.size() - 2 * cell.margin();
            const bool isModelled = twig.content == CardContent::Blade;
            // A flat card has the bend in its normals, and a modelled blade in its triangles.
            const BentLeaf bent(isModelled ? pressedFlat(leaf) : leaf,
                                paintLeafSprite({leaf, pictures, shape, variant, glm::ivec2(side)}));
            const Vec3 tint = youthTint(leaf, pictures, 0.7F * evenSequence(static_cast<std::uint32_t>(variant)));
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x) {
                    if (LeafTexel texel = bent.sprite.texels(x, y); texel.coverage > 0) {
                        texel.color *= tint;
                        texel.lean = Vec2(bent.normals(x, y)) / std::max(bent.normals(x, y).z, 0.5F);
                        cell.store(x + cell.margin(), y + cell.margin(), texel,
                                   static_cast<std::uint8_t>(1 + variant * 255 / count));
                    }
                }
            }
            atlas.shapes[variant] = cutOut(cell);
            if (variant == 0) {
                keepLoose(bent.sprite, leaf.length);
            }
            if (isModelled) {
                model(shape, cell, atlas.shapes[variant]);
            }
        });
    }

    /// `leaf` is as long as the card, and has no stalk.
    void bakePhotos() const {
        const auto count = static_cast<int>(leaf.outlines.size());
        const auto cellsAcross = static_cast<int>(std::ceil(std::sqrt(count)));
        atlas.shapes.resize(static_cast<std::size_t>(count));
        forEach(count, [&](int variant) {
            const LeafShape shape = shapeLeaf(leaf, variant);
            AtlasCell cell(atlas, cellsAcross, variant);
            cell.cover({shape.bounds.low * leaf.length, shape.bounds.high * leaf.length});
            const int side = cell.size() - 2 * cell.margin();
            const LeafSprite sprite = paintLeafSprite({leaf, pictures, shape, variant, glm::ivec2(side)});
            const PhotoTwig parts = separateStems(sprite);
            for (int y = 0; y < side; ++y) {
                for (int x = 0; x < side; ++x) {
                    if (LeafTexel texel = sprite.texels(x, y); texel.coverage > 0) {
                        texel.translucency *= parts.leafNumbers(x, y) == 0 ? 0.0F : 1.0F;
                        cell.store(x + cell.margin(), y + cell.margin(), texel, parts.leafNumbers(x, y));
                        cell.storeBare(x + cell.margin(), y + cell.margin(), linearColorOf(parts.bare(x, y)),
                                       fromByte(parts.bare(x, y)[3]));
                    }
                }
            }
            atlas.shapes[variant] = cutOut(cell);
            if (variant == 0) {
                keepLoose(parts.oneLeaf, leaf.length);
            }
        });
    }

    /// Swaps a flat card's polygon for the blade's own triangles.
    void model(const LeafShape& shape, const AtlasCell& cell, CardShape& card) const {
        const FlatMesh mesh = meshBlade(shape.whole(), leaf);
        if (mesh.triangles.empty()) {
            return;
        }
        card.corners.clear();
        card.indices.clear();
        for (const SurfacePoint& point : bendLeaf(leaf, mesh.points)) {
            const Vec2 flat = mesh.points[card.corners.size()] + Vec2(0, leaf.stalk);
            card.corners.push_back({Vec2(point.position) * leaf.length, cell.uvOf(flat * leaf.length)});
            card.relief.push_back({point.position.z * leaf.length, point.normal});
        }
        for (const auto& triangle : mesh.triangles) {
            card.indices.insert(card.indices.end(), triangle.begin(), triangle.end());
        }
    }
};

TwigAtlas blankAtlas(int size) {
    return {{Image(size, size), Image(size, size), {size, size}}, {size, size}, Image(size, size), {}};
}

} // namespace

TwigAtlas bakeTwigAtlas(const TwigSpec& twig, const LeafSpec& leaf, const ScanImages& pictures,
                        const CancelToken& cancel) {
    TwigAtlas atlas = blankAtlas(pixelsOf(twig.textureSize));
    const Bakery bakery{twig, leaf, pictures, cancel, atlas};
    if (twig.content == CardContent::Twig) {
        bakery.bakeTwigs();
    } else if (twig.content == CardContent::Photo) {
        LeafSpec whole = leaf;
        whole.length = twig.length;
        whole.stalk = 0;
        Bakery{twig, whole, pictures, cancel, atlas}.bakePhotos();
    } else {
        bakery.bakeSingleLeaves();
    }
    bleedUnderClearTexels(atlas.maps);
    return atlas;
}

TwigAtlas bakeBlossomAtlas(const TwigSpec& twig, const LeafSpec& leaf, const BlossomSpec& blossom,
                           const CancelToken& cancel) {
    const float leafLength = leaf.length * (1 + leaf.stalk);
    const bool isOnTwig = twig.content == CardContent::Twig;
    TwigSpec spray; // Beside a single leaf, the flowers have a stalk of their own.
    spray.content = twig.content;
    spray.length = std::max(0.6F * leafLength, 2 * blossom.size);
    spray.stemRadius = 0.006F * spray.length;
    spray.shoots = 3;
    spray.corners = 4;
    LeafSpec flower = pressedFlat({});
    flower.length = blossom.size;
    flower.stalk = 0;
    TwigAtlas atlas = blankAtlas(pixelsOf(twig.textureSize));
    Bakery{isOnTwig ? twig : spray, flower, {}, cancel, atlas}.bakeBlossom(blossom, isOnTwig ? leafLength : 0);
    atlas.bare = Image(atlas.bare.width(), atlas.bare.height());
    bleedUnderClearTexels(atlas.maps);
    return atlas;
}

} // namespace coppice
