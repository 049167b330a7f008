#include "core/build/coat_materials.h"

#include "core/base/parallel.h"

#include "core/image/image_filters.h"
#include "core/plant/texture/leaf_order.h"

namespace coppice {
namespace {

using SharedMaps = std::shared_ptr<const SurfaceMaps>;

/// A copy of `maps` after `change(copy, x, y)` at each texel.
template <class Change>
SurfaceMaps changed(SurfaceMaps maps, const Change& change) {
    forEachRow(maps.color.height(), [&](int y) {
        for (int x = 0; x < maps.color.width(); ++x) {
            change(maps, x, y);
        }
    });
    return maps;
}

SharedMaps shared(SurfaceMaps maps) {
    return std::make_shared<const SurfaceMaps>(std::move(maps));
}

SurfaceMaps plainMaps(int side, const Pixel& color) {
    return {Image(side, side, color), Image(side, side, normalPixel({0, 0, 1}, 0.8F)), {}};
}

SharedMaps barkIn(const Season& season, const SharedMaps& dry) {
    return season.wet == 0 ? dry : shared(changed(*dry, [&](SurfaceMaps& maps, int x, int y) {
        maps.color(x, y) = colorPixel(rules::wetBark(season, linearColorOf(maps.color(x, y))));
        maps.normal(x, y)[3] = toByte(rules::wetRoughness(season, fromByte(maps.normal(x, y)[3])));
    }));
}

SharedMaps snowIn(const Season& season) {
    constexpr int side = 128;
    return shared(changed(plainMaps(side, {}), [&](SurfaceMaps& maps, int x, int y) {
        const Vec2 uv = (Vec2(x, y) + 0.5F) / float{side};
        const float grain = 0.6F * sine(2 * fullTurn * uv.x) + 0.4F * sine(7 * fullTurn * uv.x + 20 * uv.y);
        maps.color(x, y) = colorPixel(rules::snowColor(), rules::snowOnWood(season, 1 - 2 * uv.y, grain));
    }));
}

/// Cards take their cell by their random number, so the middle of a cell's share stands for all its cards.
float cardRandomAt(const TwigAtlas& atlas, int x, int y) {
    const auto across = static_cast<int>(std::ceil(std::sqrt(atlas.shapes.size())));
    const int side = atlas.bare.width() / across;
    const int cell = y / side * across + x / side;
    return saturate((static_cast<float>(cell) + 0.5F) / static_cast<float>(atlas.shapes.size()));
}

SharedMaps leavesIn(const Season& season, const PlantAsset& asset, float exposure) {
    const TwigAtlas& atlas = *asset.twigs;
    if (std::max({season.turned, season.fallen, season.fresh, season.snow, season.wet}) == 0) {
        return {asset.twigs, &atlas.maps};
    }
    const rules::LeafColors colors = leafColorsOf(asset.spec, atlas.brightness);
    const Grid<std::uint8_t> numbers = leafNumberChain(atlas)[0];
    const Vec3 stem = asset.spec.twig.stemColor.linear();
    return shared(changed(atlas.maps, [&](SurfaceMaps& maps, int x, int y) {
        const float number = fromByte(numbers(x, y));
        const float card = cardRandomAt(atlas, x, y);
        Pixel& texel = maps.color(x, y);
        Vec3 color = linearColorOf(texel);
        color = lerp(color, rules::leafInSeason(season, colors, color, number, card),
                     rules::leafShare(fromByte(maps.translucency(x, y))));
        color = rules::wetLeaf(season, color);
        // Single leaves go with their cards, unless all have gone.
        if (rules::momentOf(colors, number, card) < season.fallen && (colors.cardShare < 1 || season.fallen == 1)) {
            color = rules::wetBark(season, stem);
            texel[3] = atlas.bare(x, y)[3];
            maps.normal(x, y) = normalPixel({0, 0, 1}, 0.85F);
            maps.translucency(x, y) = 0;
        }
        const float snow =
            rules::snowOnLeaves(season, exposure, (Vec2(x, y) + 0.5F) / static_cast<float>(numbers.width()));
        texel = colorPixel(lerp(color, rules::snowColor(), snow), fromByte(texel[3]));
    }));
}

SharedMaps flowersIn(const Season& season, const PlantAsset& asset) {
    const TwigAtlas& atlas = *asset.blossom;
    const rules::LeafColors colors = leafColorsOf(asset.spec, 1);
    const Grid<std::uint8_t> numbers = leafNumberChain(atlas)[0];
    return shared(changed(atlas.maps, [&](SurfaceMaps& maps, int x, int y) {
        if (rules::momentOf(colors, fromByte(numbers(x, y)), cardRandomAt(atlas, x, y)) < 1 - season.blossom) {
            maps.color(x, y)[3] = 0;
        }
    }));
}

SharedMaps fruitIn(const Season& season, const PlantAsset& asset) {
    return shared(changed(*asset.fruit, [&](SurfaceMaps& maps, int x, int y) {
        maps.color(x, y) = colorPixel(rules::fruitInSeason(season, linearColorOf(maps.color(x, y))));
    }));
}

Material hidden(Role role) {
    return {"hidden", role, shared(plainMaps(2, {0, 0, 0, 0})), true};
}

} // namespace

Material materialOf(const PlantAsset& asset, Coat coat, const Season& season) {
    switch (coat) {
    case Coat::OldBark:
        return {"wood", Role::Wood, barkIn(season, asset.bark), false, true};
    case Coat::YoungBark:
        return {"young_wood", Role::Wood, barkIn(season, asset.youngBark), false, true};
    case Coat::OneBark:
        return {"wood", Role::Wood,
                barkIn(season, shared(changed(*asset.bark,
                                              [gain = oneBarkGain(asset)](SurfaceMaps& maps, int x, int y) {
                                                  maps.color(x, y) = colorPixel(linearColorOf(maps.color(x, y)) * gain);
                                              }))),
                false, true};
    case Coat::SnowOnWood:
        return season.snow > 0 ? Material{"snow", Role::Other, snowIn(season), true, true} : hidden(Role::Other);
    case Coat::Flowers:
        return season.blossom > 0 ? Material{"flower", Role::Flower, flowersIn(season, asset), true}
                                  : hidden(Role::Flower);
    case Coat::Fruit:
        return season.fruit > 0 && season.fruitFallen <= rules::lastFruitDrops()
                   ? Material{"fruit", Role::Fruit, fruitIn(season, asset)}
                   : hidden(Role::Fruit);
    case Coat::Leaves:
    case Coat::SnowyLeaves:
        break;
    }
    // The mean exposures on either side of `snowyExposure`.
    return coat == Coat::SnowyLeaves && season.snow > 0
               ? Material{"snowy_foliage", Role::Foliage, leavesIn(season, asset, 0.64F), true}
               : Material{"foliage", Role::Foliage, leavesIn(season, asset, 0.3F), true};
}

} // namespace coppice
