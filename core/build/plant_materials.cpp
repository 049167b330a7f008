#include "core/build/plant_materials.h"

#include "core/build/cache_keys.h"
#include "core/build/end_grain.h"
#include "core/formats/cache/cached_results.h"
#include "core/formats/images/image_files.h"
#include "core/formats/models/model_files.h"
#include "core/image/image_filters.h"
#include "core/plant/instancer/body.h"
#include "core/plant/leaf/leaf_sheet.h"
#include "core/plant/mesh/bark_mix.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/texture/bark_scan.h"
#include "core/plant/texture/bark_texture.h"
#include "core/plant/texture/body_texture.h"
#include "core/plant/texture/ornaments.h"
#include "core/plant/texture/twig_atlas.h"
#include "core/plant/texture/wood_coats.h"

namespace coppice {
namespace {

using SharedAtlas = std::shared_ptr<const TwigAtlas>;

SharedAtlas flattenedFor(Look look, TwigAtlas atlas) {
    if (look != Look::Natural) {
        flattenDetail(atlas.maps, look == Look::Toon ? 0.95F : 0.75F);
    }
    return std::make_shared<const TwigAtlas>(std::move(atlas));
}

BarkAsset barkAssetOf(const std::shared_ptr<const SurfaceMaps>& old, const std::shared_ptr<const SurfaceMaps>& young,
                      float tallness) {
    const Vec3 oldMean = meanColor(old->color) + 1e-3F;
    const Vec3 youngMean = meanColor(young->color) + 1e-3F;
    const BarkShading shading{young, glm::min(youngMean / oldMean, 1.0F), glm::min(oldMean / youngMean, 1.0F),
                              tallness};
    return {{.role = Role::Wood, .maps = old, .tiles = true, .isGrown = true, .shading = shading}, oldMean, youngMean};
}

std::vector<bool> foliagesOnCards(const PlantSpec& plant) {
    std::vector<bool> areWorn(plant.foliages.size());
    for (const Part& part : plant.parts) {
        if (part.skin == Skin::Cards) {
            for (const WornMaterial& worn : materialsWornBy(plant, part)) {
                areWorn[worn.material.index] = true;
            }
        }
    }
    return areWorn;
}

bool mayShow(const PlantSpec& plant, Coat coat) {
    const auto anyEdit = [&](const auto& test) {
        return std::ranges::any_of(plant.edits, [&](const HandEdit& edit) { return edit.isOn && test(edit); });
    };
    const auto anyPath = [&](const auto& test) { return std::ranges::any_of(plant.parts, test, &Part::path); };
    const auto isPainted = [&](WoodPaint paint) {
        return anyEdit([&](const HandEdit& edit) { return edit.tool == HandTool::Paint && edit.paint == paint; });
    };
    const bool isMarked = plant.scars.count() > 0 || anyEdit([](const HandEdit& edit) {
                              return edit.tool == HandTool::Scar || edit.tool == HandTool::Prune;
                          });
    switch (coat) {
    case Coat::Bare:
        return isMarked || anyPath([](const PathSpec& path) { return path.breakage.value > 0; });
    case Coat::EndGrain:
        return isMarked || anyPath([](const PathSpec& path) { return path.ending == Ending::Flat; });
    case Coat::Moss:
        return plant.weathering.moss > 0 || isPainted(WoodPaint::Moss);
    case Coat::Lichen:
        return plant.weathering.lichen > 0 || isPainted(WoodPaint::Lichen);
    default:
        return coat == Coat::Fungus && isMarked;
    }
}

/// Also moves each tile's shapes to its place in the atlas.
Material cardMaterialOf(const char* name, Role role, std::vector<SharedAtlas> tiles,
                        std::vector<std::vector<CardShape>>& shapes) {
    std::vector<int> sides;
    std::vector<const SurfaceMaps*> images;
    for (const SharedAtlas& tile : tiles) {
        sides.push_back(tile ? tile->maps.color.width() : 0);
        images.push_back(tile ? &tile->maps : nullptr);
    }
    const auto used = std::ssize(tiles) - std::ranges::count(tiles, nullptr);
    if (used == 0) {
        return {};
    }
    const AtlasLayout layout(sides);
    std::shared_ptr<const SurfaceMaps> maps =
        used > 1 ? std::make_shared<const SurfaceMaps>(layout.joined(images)) : nullptr;
    shapes.resize(tiles.size());
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        if (!tiles[i]) {
            continue;
        }
        shapes[i] = tiles[i]->shapes;
        for (CardShape& shape : shapes[i]) {
            for (CardShape::Corner& corner : shape.corners) {
                corner.uv = layout.uvOf(i, corner.uv);
            }
        }
        if (used == 1) {
            maps = {tiles[i], &tiles[i]->maps};
        }
    }
    return {.name = name,
            .role = role,
            .maps = maps,
            .isCutOut = true,
            .isGrown = true,
            .shading = CardShading{layout, std::move(tiles)}};
}

} // namespace

Material PlantMaterials::fruitOf(const PlantSpec& plant, std::size_t foliage) const {
    return {.name = foliage == 0 ? "fruit" : plant.foliages[foliage].name + "_fruit",
            .role = Role::Fruit,
            .maps = foliages[foliage].fruit,
            .isGrown = true,
            .shading = FruitShading(),
            .foliage = foliage};
}

Material PlantMaterials::looseOf(std::size_t foliage, Role role) const {
    const SharedAtlas& atlas = role == Role::Flower ? foliages[foliage].blossom : foliages[foliage].twigs;
    return {.role = role, .maps = {atlas, &atlas->loose}, .isCutOut = true, .foliage = foliage};
}

void joinFoliages(PlantMaterials& materials, const std::vector<bool>& areWorn) {
    std::vector<SharedAtlas> twigs(areWorn.size());
    std::vector<SharedAtlas> blossoms(areWorn.size());
    for (std::size_t i = 0; i < areWorn.size(); ++i) {
        if (areWorn[i]) {
            twigs[i] = materials.foliages[i].twigs;
            blossoms[i] = materials.foliages[i].blossom;
        }
    }
    CardShapes shapes;
    materials.leaves = cardMaterialOf("foliage", Role::Foliage, std::move(twigs), shapes.leaves);
    materials.flowers = cardMaterialOf("flower", Role::Flower, std::move(blossoms), shapes.flowers);
    materials.shapes = std::make_shared<const CardShapes>(std::move(shapes));
}

/// The key begins with settings that have a texture size. What is painted after a cancellation is not kept.
template <class Key, class Value, class Paint>
Value MaterialBuilder::paintOnce(Job& job, Cache<Key, Value>& cache, Key key, const Paint& paint) {
    auto& settings = std::get<0>(key);
    if (!job.plant.model.file.empty()) { // It has images of its own.
        settings.textureSize = TextureSize::Pixels256;
    }
    if (job.quality == TextureQuality::Draft && cache.find(key) == nullptr &&
        settings.textureSize != TextureSize::Pixels256) {
        settings.textureSize = TextureSize::Pixels256;
        job.built.isDraft = true;
    }
    if (const Value* const kept = cache.find(key)) {
        return *kept;
    }
    Value painted = paint(settings);
    return job.cancel.isCancelled() ? painted : cache.add(key, painted);
}

BarkAsset MaterialBuilder::barkOf(const BarkSpec& bark, Job& job) {
    const ScanImages scan =
        loadScan(bark.scan, job.built.warnings, std::max(pixelsOf(bark.textureSize), usualImageSide));
    const QImage& photo = scan.color;
    return paintOnce(job, m_barks, {bark, scanStamp(bark.scan)}, [&](const BarkSpec& sized) {
        const auto synthesised = [&](const BarkSpec& own) {
            return cachedOr(cacheKeyOf(own), job.cancel, [&] { return synthesiseBark(own, job.cancel); });
        };
        SurfaceMaps old = photo.isNull() ? synthesised(sized) : barkFromScan(sized, scan);
        SurfaceMaps young = synthesised(youngBarkOf(sized));
        return barkAssetOf(std::make_shared<const SurfaceMaps>(std::move(old)),
                           std::make_shared<const SurfaceMaps>(std::move(young)),
                           photo.isNull() ? 1 : static_cast<float>(photo.height()) / static_cast<float>(photo.width()));
    });
}

BarkAsset MaterialBuilder::surfaceOf(const SurfaceMaterial& surface, Job& job) {
    const QImage image = loadImageOrWarn(surface.texture, job.built.warnings);
    const SurfaceKey key{surface, fileStamp(surface.texture)};
    if (const BarkAsset* const kept = m_surfaces.find(key)) {
        return *kept;
    }
    constexpr int side = 4;
    SurfaceMaps maps{Image(side, side, colorPixel(surface.color.linear())),
                     Image(side, side, normalPixel({0, 0, 1}, surface.roughness)),
                     {}};
    std::vector<std::string> toldAbove;
    wearTexture({.texture = surface.texture, .roughness = surface.roughness}, maps, toldAbove);
    const auto shared = std::make_shared<const SurfaceMaps>(std::move(maps));
    BarkAsset asset = barkAssetOf(
        shared, shared, image.isNull() ? 1 : static_cast<float>(image.height()) / static_cast<float>(image.width()));
    asset.material.emission = surface.emission.linear();
    return m_surfaces.add(key, asset);
}

FoliageAsset MaterialBuilder::foliageOf(const FoliageMaterial& foliage, Job& job) {
    const LeafSpec& leaf = foliage.leaf;
    const Look look = job.plant.look;
    const ScanImages pictures =
        loadLeafPictures(leaf, job.built.warnings,
                         std::clamp(2 * pixelsOf(foliage.twig.textureSize), usualImageSide, largestTextureSide));
    const std::string files = scanStamp(leaf.scan);
    FoliageAsset asset{paintOnce(job, m_twigs, {foliage.twig, leaf, look, files}, [&](const TwigSpec& sized) {
        return flattenedFor(look, cachedOr(cacheKeyOf(sized, leaf), job.cancel,
                                           [&] { return bakeTwigAtlas(sized, leaf, pictures, job.cancel); }));
    })};
    if (foliage.blossom.count > 0) {
        BlossomSpec painted = foliage.blossom;
        painted.share = painted.beforeLeaves = 0;
        asset.blossom = paintOnce(job, m_blossoms, {foliage.twig, painted, leaf.length * (1 + leaf.stalk), look},
                                  [&](const TwigSpec& sized) {
                                      return flattenedFor(look, bakeBlossomAtlas(sized, leaf, painted, job.cancel));
                                  });
    }
    if (foliage.fruit.count > 0) {
        const auto* const kept = m_fruit.find(foliage.fruit);
        asset.fruit = kept != nullptr
                          ? *kept
                          : m_fruit.add(foliage.fruit, std::make_shared<const SurfaceMaps>(paintFruit(foliage.fruit)));
    }
    return asset;
}

void MaterialBuilder::addCoats(Job& job) {
    const PlantSpec& plant = job.plant;
    PlantMaterials& materials = job.built.materials;
    if (const auto stem = std::ranges::find(plant.parts, Skin::Wood, &Part::skin); stem != plant.parts.end()) {
        materials.stemBark = barkNumberOf(plant, materialsWornBy(plant, *stem).front().material);
    }
    const Material& bark = materials.barks[materials.stemBark].material;
    constexpr std::array names{"", "bare_wood", "cut_ends", "moss", "lichen", "fungus"};
    const bool isDead = plant.substance == Substance::DeadWood;
    const std::array colors{Color(),
                            plant.scars.woodColor,
                            isDead ? plant.scars.woodColor : plant.barks.front().bark.color,
                            plant.weathering.mossColor,
                            plant.weathering.lichenColor,
                            Color()};
    for (std::size_t number = 1; number < coatCount && plant.model.file.empty(); ++number) {
        const auto coat = static_cast<Coat>(number);
        const bool isOnBark = coat == Coat::Moss || coat == Coat::Lichen;
        const CoatKey key{coat, colors[number], isOnBark ? bark.maps : nullptr, plant.substance};
        if (!mayShow(plant, coat)) {
            continue;
        }
        if (const BarkAsset* const kept = m_coats.find(key)) {
            materials.coats[number] = *kept;
            continue;
        }
        if (isOnBark && job.quality == TextureQuality::Draft) { // A draft shows neither.
            continue;
        }
        const Vec3 color = colors[number].linear();
        const auto maps = std::make_shared<const SurfaceMaps>([&] {
            switch (coat) {
            case Coat::Bare:
                return paintBareWood(color);
            case Coat::EndGrain:
                return isDead ? paintWeatheredEndGrain(color) : paintEndGrain(color);
            case Coat::Moss:
                return withMossCoat(*bark.maps, color);
            case Coat::Lichen:
                return withLichenCoat(*bark.maps, color);
            default:
                return paintFungus();
            }
        }());
        BarkAsset asset = barkAssetOf(maps, maps, isOnBark ? std::get<BarkShading>(bark.shading).tallness : 1);
        asset.material.name = names[number];
        materials.coats[number] = m_coats.add(key, asset);
    }
}

Result<MaterialBuilder::Built> MaterialBuilder::build(const PlantSpec& plant, const CancelToken& cancel,
                                                      TextureQuality quality) {
    Job job{plant, cancel, quality};
    PlantMaterials& materials = job.built.materials;
    for (const FoliageMaterial& foliage : plant.foliages) {
        materials.foliages.push_back(foliageOf(foliage, job));
    }
    for (const BarkMaterial& bark : plant.barks) {
        materials.barks.push_back(barkOf(bark.bark, job));
        materials.barks.back().material.name = materials.barks.size() == 1 ? "wood" : bark.name;
    }
    for (const SurfaceMaterial& surface : plant.surfaces) {
        materials.barks.push_back(surfaceOf(surface, job));
        materials.barks.back().material.name = surface.name;
    }
    if (cancel.isCancelled()) {
        return Error::cancelled();
    }
    addCoats(job);
    if (const std::vector<bool> areWorn = foliagesOnCards(plant);
        areWorn == m_wereWorn && materials.foliages == m_last.foliages) {
        std::tie(materials.leaves, materials.flowers, materials.shapes) =
            std::tie(m_last.leaves, m_last.flowers, m_last.shapes);
    } else {
        joinFoliages(materials, areWorn);
        m_wereWorn = areWorn;
    }
    m_last = materials;
    m_barks.forgetUnused();
    m_coats.forgetUnused();
    m_surfaces.forgetUnused();
    m_twigs.forgetUnused();
    m_blossoms.forgetUnused();
    m_fruit.forgetUnused();
    return std::move(job.built);
}

} // namespace coppice
