#include "core/lod/bough_pictures.h"

#include "core/base/parallel.h"
#include "core/image/cutout.h"
#include "core/image/image_filters.h"
#include "core/lod/clump.h"

namespace coppice {
namespace {

constexpr int cellsAcross = 4; ///< A row for each size of clump.

/// A card's clear texels cost as much as its leaves.
Clump denseClump(std::span<const Sprig> sprigs, const ClumpView& view, float hub, std::span<const Paint* const> paints,
                 bool isBare) {
    constexpr float wantedCover = 0.34F; // Of its box, which the outline trims by a quarter.
    for (int step = 0;; ++step) {
        Clump clump(sprigs, view, 0.1F * static_cast<float>(step), hub);
        const Vec2 size = clump.camera().size;
        if (isBare || step == 4 || clump.drawn(paints, {64, 64}).coveredArea() > wantedCover * size.x * size.y) {
            return clump;
        }
    }
}

/// Ordinary ones, from the most upright to the broadest.
std::vector<ClumpView> typicalViews(std::span<const Sprig> sprigs, std::span<const std::vector<std::size_t>> clumps) {
    const Vec3 centre = centreOf(sprigs);
    std::vector<ClumpView> views;
    for (const std::vector<std::size_t>& clump : clumps) {
        std::ranges::copy(viewsOf(sprigs, clump, centre), std::back_inserter(views));
    }
    std::ranges::stable_sort(views, {}, [](const ClumpView& view) { return view.spread.x / view.spread.y; });
    std::vector<ClumpView> chosen;
    for (std::size_t i = 0; i < cellsAcross; ++i) {
        const std::size_t first = views.size() * i / cellsAcross;
        const std::span alike =
            std::span(views).subspan(first, std::max<std::size_t>(views.size() * (i + 1) / cellsAcross - first, 1));
        std::ranges::stable_sort(alike, {}, [](const ClumpView& view) {
            return static_cast<float>(view.sprigs.size()) / (view.spread.x * view.spread.y);
        });
        chosen.push_back(alike[alike.size() * 3 / 5]);
    }
    return chosen;
}

/// Below the middle where twigs rise, and above it where they hang.
float hubOf(std::span<const Sprig> sprigs) {
    float rise = 0;
    for (const Sprig& sprig : sprigs) {
        rise += unitOr(sprig.middle - sprig.first().anchor, up).y / static_cast<float>(sprigs.size());
    }
    return rise < -0.25F ? 1.2F : -1.2F;
}

struct BoughCell {
    ClumpView view;
    std::optional<Clump> clump = {};
};

void storeBough(const BoughCell& cell, int number, YearPhase phase, std::span<const Sprig> sprigs,
                std::span<const Paint* const> paints, const Material* bark, float headroom, Atlas& atlas) {
    const OrthographicCamera& camera = cell.clump->camera();
    const Vertex mean = blendNear(sprigs, cell.view.sprigs, cell.view.middle, never);
    // From afar the hairs of all its bare sprigs would blur to a blot.
    const bool isBare = bark != nullptr && (phase == YearPhase::Bare || atlas.maps.hasThinLines);
    const float thinnest = 2.2F * std::max(camera.size.x, camera.size.y) / static_cast<float>(atlas.samples().x);
    Framebuffer framebuffer =
        cell.clump->drawn(paints, atlas.samples(), isBare ? Clump::Choice::Few : Clump::Choice::All);
    const Mesh twigs = isBare ? cell.clump->boldTwigs(mean) : cell.clump->twigs(thinnest, mean);
    if (bark != nullptr && phase != YearPhase::Blossom) {
        framebuffer.draw(twigs, twigs.indices, Paint::exact(*bark));
    }
    // Each card brings its own tint.
    const Vec3 tint = glm::max(Vec3(mean.tint[0], mean.tint[1], mean.tint[2]) / 255.0F, 0.05F);
    atlas.store(number, phase, framebuffer, [&](Framebuffer::Texel& texel) {
        // What lies behind is darker, which gives the flat card some depth.
        const float nearness = glm::dot(texel.position - cell.view.middle, camera.toward()) / glm::length(camera.size);
        texel.color *= headroom * std::clamp(0.95F + 1.2F * nearness, 0.5F, 1.25F) / tint;
        return Atlas::Relief{{texel.lean, std::sqrt(std::max(1 - glm::dot(texel.lean, texel.lean), 0.04F))}};
    });
}

/// In the first cell's margin.
void paintStalkTexels(const Vec3& color, Atlas& atlas) {
    for (int i = 0; i < atlas.margin() * atlas.margin(); ++i) {
        const auto [x, y] = std::pair(i % atlas.margin(), i / atlas.margin());
        atlas.maps.color(x, y) = colorPixel(color);
        atlas.maps.normal(x, y) = normalPixel({0, 0, 1}, 0.9F);
        atlas.maps.translucency(x, y) = 0;
        if (!atlas.maps.year.cells().empty()) {
            atlas.maps.year(x, y) = {255, 255, 0, 255};
        }
    }
}

BoughPictures::Picture pictureOf(const BoughCell& cell, int number, std::vector<Vec2> rim, const Atlas& atlas) {
    constexpr float fineness = 512; // The polygon is fitted in units that are finer than a texel.
    if (rim.empty()) {
        rim = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    }
    std::ranges::for_each(rim, [](Vec2& point) { point *= fineness; });
    BoughPictures::Picture picture{cell.view.spread, static_cast<float>(cell.view.sprigs.size()), {}};
    for (const Vec2 corner : enclosingPolygon(std::move(rim), BoughPictures::corners, Vec2(0), Vec2(fineness))) {
        const Vec3 offset = cell.clump->camera().pointAt(corner / fineness) - cell.view.middle;
        picture.outline.push_back(
            {Vec2(glm::dot(offset, cell.view.right), glm::dot(offset, cell.view.up)) / cell.view.spread,
             atlas.uvOf(number, corner / fineness)});
    }
    std::ranges::reverse(picture.outline); // An image's y runs down.
    return picture;
}

/// What the boughs take all but their images from.
const Primitive& leadingSprigs(const Model& model, const Lod& full) {
    return *std::ranges::max_element(full.primitives, {}, [&](const Primitive& primitive) {
        return std::tuple(isSprigs(model, primitive), model.materialOf(primitive).role == Role::Foliage,
                          primitive.mesh->triangles());
    });
}

} // namespace

BoughPictures paintBoughs(const Model& model, Palette& palette, const Lod& full, std::span<const Sprig> sprigs,
                          std::size_t mostBoughs, std::size_t fewestBoughs, int imageSide) {
    const auto isPale = [](const Material& material) {
        return material.role != Role::Wood && glm::length(meanColor(material.maps->color)) > 0.3F;
    };
    BoughPictures boughs{.pictures = {},
                         .materials = {},
                         .hub = hubOf(sprigs),
                         .headroom = std::ranges::any_of(model.materials, isPale) ? 1 : 1.4F};
    const Primitive& leading = leadingSprigs(model, full);
    const std::vector<const Paint*> plain = palette.paintsOf(full, 0);
    std::array<std::vector<std::vector<std::size_t>>, cellsAcross> clumps;
    std::vector<BoughCell> cells(std::size_t{cellsAcross} * cellsAcross);
    forEachChunk(cellsAcross, 1, [&](Chunk row) {
        const double count = static_cast<double>(mostBoughs) *
                             std::pow(static_cast<double>(fewestBoughs) / static_cast<double>(mostBoughs),
                                      static_cast<double>(row.index) / (cellsAcross - 1));
        // Rows that would be alike get other clumps.
        clumps[row.index] = clustersOf(sprigs, std::max<std::size_t>(static_cast<std::size_t>(count), 1) +
                                                   (cellsAcross - 1 - row.index));
        std::size_t cell = row.index * cellsAcross;
        for (const ClumpView& view : typicalViews(sprigs, clumps[row.index])) {
            cells[cell++] = {view,
                             denseClump(sprigs, view, boughs.hub, plain, model.materialOf(leading).maps->hasThinLines)};
        }
    });

    const std::optional<Vec3> barkColor = barkColorOf(model, full);
    const Material bark{
        .maps = std::make_shared<const SurfaceMaps>(SurfaceMaps{
            Image(1, 1, colorPixel(barkColor.value_or(Vec3(0)))), Image(1, 1, normalPixel({0, 0, 1}, 0.9F)), {}}),
        .isTwoSided = true};
    const std::vector<YearPhase> phases = phasesOf(model, full);
    const Atlas blank(glm::ivec2(imageSide), cellsAcross, phases.size() > 1, false);
    std::vector<std::vector<Vec2>> rims(cells.size());
    for (std::size_t variant = 0; variant < model.variantCount(); ++variant) {
        Material material = model.materialOf(leading, variant);
        Atlas atlas = blank;
        atlas.maps.hasThinLines = material.maps->hasThinLines;
        for (const YearPhase phase : phases) {
            const std::vector<const Paint*> paints = palette.paintsOf(full, variant, phase);
            forEachChunk(cells.size(), 1, [&](Chunk chunk) {
                storeBough(cells[chunk.index], static_cast<int>(chunk.index), phase, sprigs, paints,
                           barkColor && material.isGrown ? &bark : nullptr, boughs.headroom, atlas);
            });
        }
        for (std::size_t i = 0; i < cells.size(); ++i) {
            std::ranges::copy(atlas.rimOf(static_cast<int>(i)), std::back_inserter(rims[i]));
        }
        bleedUnderClearTexels(atlas.maps);
        paintStalkTexels(barkColor.value_or(Vec3(0.1F)) * boughs.headroom, atlas);
        const Backs backs = model.materialOf(leading).backs;
        boughs.materials.push_back({.name = "boughs",
                                    .role = Role::Foliage,
                                    .maps = std::make_shared<const SurfaceMaps>(std::move(atlas.maps)),
                                    .isCutOut = true,
                                    .backs = backs == Backs::Flipped ? Backs::Alike : backs,
                                    .translucency = material.translucency,
                                    .year = yearOfPicture(model, full)});
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        boughs.pictures.push_back(pictureOf(cells[i], static_cast<int>(i), std::move(rims[i]), blank));
    }
    boughs.barkUv = Vec2(0.5F * static_cast<float>(blank.margin()) / static_cast<float>(imageSide));
    return boughs;
}

} // namespace coppice
