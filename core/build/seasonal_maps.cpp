#include "core/build/seasonal_maps.h"

#include "core/base/parallel.h"

#include "core/image/image_filters.h"
#include "core/plant/texture/leaf_order.h"

namespace coppice {
namespace {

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

/// Cards take their cell by their random number, so the middle of a cell's share stands for all its cards.
float cardRandomAt(const TwigAtlas& atlas, int x, int y) {
    const auto across = static_cast<int>(std::ceil(std::sqrt(atlas.shapes.size())));
    const int side = atlas.bare.width() / across;
    const int cell = y / side * across + x / side;
    return saturate((static_cast<float>(cell) + 0.5F) / static_cast<float>(atlas.shapes.size()));
}

bool isSummer(const Season& season) {
    return std::max({season.turned, season.fallen, season.fresh, season.snow, season.wet}) == 0;
}

/// `paint(atlas, foliage)` gives each tile.
template <class Paint>
SharedMaps joinedTiles(const CardShading& cards, const Paint& paint) {
    std::vector<SharedMaps> painted;
    std::vector<const SurfaceMaps*> tiles;
    for (std::size_t foliage = 0; foliage < cards.tiles.size(); ++foliage) {
        if (cards.tiles[foliage]) {
            painted.push_back(paint(*cards.tiles[foliage], foliage));
        }
        tiles.push_back(cards.tiles[foliage] ? painted.back().get() : nullptr);
    }
    return painted.size() == 1 ? painted[0] : shared(cards.layout.joined(tiles));
}

SharedMaps leafTileIn(const Season& season, const FoliageMaterial& foliage, const TwigAtlas& atlas, float exposure) {
    const rules::LeafColors colors = leafColorsOf(foliage, atlas.brightness);
    const Grid<std::uint8_t> numbers = leafNumberChain(atlas)[0];
    const Vec3 stem = foliage.twig.stemColor.linear();
    SurfaceMaps summer = atlas.maps;
    summer.hasThinLines = season.fallen > 0.95F;
    return shared(changed(std::move(summer), [&](SurfaceMaps& maps, int x, int y) {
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

SharedMaps flowerTileIn(const Season& season, const FoliageMaterial& foliage, const TwigAtlas& atlas) {
    const rules::LeafColors colors = leafColorsOf(foliage, 1);
    const Grid<std::uint8_t> numbers = leafNumberChain(atlas)[0];
    return shared(changed(atlas.maps, [&](SurfaceMaps& maps, int x, int y) {
        if (rules::momentOf(colors, fromByte(numbers(x, y)), cardRandomAt(atlas, x, y)) < 1 - season.blossom) {
            maps.color(x, y)[3] = 0;
        }
    }));
}

} // namespace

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

SharedMaps brightened(const SurfaceMaps& maps, const Vec3& gain) {
    return shared(changed(maps, [&](SurfaceMaps& copy, int x, int y) {
        copy.color(x, y) = colorPixel(linearColorOf(copy.color(x, y)) * gain);
    }));
}

SharedMaps leavesIn(std::span<const Season> seasons, const PlantSpec& plant, const Material& leaves, float exposure) {
    if (std::ranges::all_of(seasons, isSummer)) {
        return leaves.maps;
    }
    return joinedTiles(std::get<CardShading>(leaves.shading), [&](const TwigAtlas& atlas, std::size_t foliage) {
        return leafTileIn(seasons[foliage], plant.foliages[foliage], atlas, exposure);
    });
}

SharedMaps leavesWithYear(const Season& season, const PlantSpec& plant, const Material& leaves) {
    return joinedTiles(std::get<CardShading>(leaves.shading), [&](const TwigAtlas& atlas, std::size_t foliage) {
        const bool sheds = plant.foliages[foliage].autumn.isDeciduous;
        const Grid<std::uint8_t> numbers = leafNumberChain(atlas)[0];
        SurfaceMaps tile = season.wet == 0 ? atlas.maps : *leafTileIn(season, plant.foliages[foliage], atlas, 0);
        tile.year = Image(numbers.width(), numbers.height());
        return shared(changed(std::move(tile), [&](SurfaceMaps& maps, int x, int y) {
            maps.year(x, y) = sheds ? Pixel{toByte(0.98F * fromByte(numbers(x, y))), atlas.bare(x, y)[3], 0, 255}
                                    : Pixel{255, maps.color(x, y)[3], 0, 255};
        }));
    });
}

SharedMaps flowersIn(std::span<const Season> seasons, const PlantSpec& plant, const Material& flowers) {
    return joinedTiles(std::get<CardShading>(flowers.shading), [&](const TwigAtlas& atlas, std::size_t foliage) {
        return flowerTileIn(seasons[foliage], plant.foliages[foliage], atlas);
    });
}

SharedMaps fruitIn(const Season& season, const SurfaceMaps& ripe) {
    return shared(changed(ripe, [&](SurfaceMaps& maps, int x, int y) {
        maps.color(x, y) = colorPixel(rules::fruitInSeason(season, linearColorOf(maps.color(x, y))));
    }));
}

SharedMaps bodyIn(const Season& season, const PlantSpec& plant, const Material& body, float random) {
    const auto& shading = std::get<BodyShading>(body.shading);
    const bool turns = shading.lifespan == Lifespan::Leaf && std::max(season.turned, season.fresh) > 0;
    const bool ripens = shading.lifespan == Lifespan::Fruit && season.fruit < 1;
    if (!turns && !ripens && season.wet == 0) {
        return body.maps;
    }
    const rules::LeafColors colors = leafColorsOf(plant.foliages[body.foliage], 1);
    return shared(changed(*body.maps, [&](SurfaceMaps& maps, int x, int y) {
        Pixel& texel = maps.color(x, y);
        texel = colorPixel(rules::bodyInSeason(season, colors, static_cast<int>(shading.lifespan), shading.brightness,
                                               linearColorOf(texel), random),
                           fromByte(texel[3]));
    }));
}

SharedMaps hiddenMaps() {
    return shared(plainMaps(2, {0, 0, 0, 0}));
}

} // namespace coppice
