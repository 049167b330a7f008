#include "app/forest/forest_editing.h"

#include "app/documents/plant_stature.h"
#include "app/forest/plant_fit.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/forest/forest_parameters.h"

#include "core/base/try.h"
#include "core/forest/ground_layers.h"
#include "core/forest/renaming.h"
#include "core/project/forests/biome_files.h"
#include <functional>

namespace coppice {
namespace {

using Kind = ForestItem::Kind;

constexpr float copyOffset = 6;

/// `refusal` has a place for the limit.
template <class T>
Result<int> append(std::vector<T>& list, T item, std::size_t limit, const std::string& refusal) {
    if (list.size() >= limit) {
        return Error::badInput(fill(refusal, {std::to_string(limit)}));
    }
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

Result<ForestItem> itemAt(Kind kind, const Result<int>& index) {
    return index ? Result<ForestItem>({kind, *index}) : index.error();
}

Result<ForestItem> add(ForestSpec& forest, ForestLayer layer) {
    layer.name = freeName(layer.name, namesIn(forest.layers, forest.biomes));
    for (const ForestLayer& other : forest.layers) {
        layer.seed = std::max(layer.seed, other.seed % 1'000'000 + 1);
    }
    return itemAt(Kind::Layer, append(forest.layers, std::move(layer), limits::layers,
                                      translate("coppice", "a forest has at most %1 layers")));
}

Result<ForestItem> add(ForestSpec& forest, int layer, Variation variation) {
    const Result<int> index = append(forest.layers[layer].variations, std::move(variation), limits::variations,
                                     translate("coppice", "a layer has at most %1 variations"));
    return index ? Result<ForestItem>({Kind::Variation, layer, *index}) : index.error();
}

Result<ForestItem> add(ForestSpec& forest, Ground ground) {
    ground.name = freeName(ground.name, namesIn(forest.grounds));
    return itemAt(Kind::Ground, append(forest.grounds, std::move(ground), limits::grounds,
                                       translate("coppice", "a forest has at most %1 grounds")));
}

template <class Curve>
Curve beside(Curve curve) {
    for (Vec2& point : curve.points) {
        point = toCentimetres(point + copyOffset);
    }
    return curve;
}

void eraseStrokes(ForestSpec& forest, ForestItem item) {
    std::erase_if(forest.strokes, [&](const Stroke& stroke) { return isStrokeOf(forest, item, stroke); });
}

template <class T>
void eraseAt(std::vector<T>& list, int index) {
    list.erase(list.begin() + index);
}

/// The corrections of a layer's variation get the number that `renumbered` gives, or go if that is negative.
void renumberVariations(ForestSpec& forest, int layer, const std::function<int(int)>& renumbered) {
    for (Correction& correction : forest.corrections) {
        if (sameKey(correction.layer, forest.layers[layer].name)) {
            const int number = renumbered(correction.variation);
            correction.variation = correction.isRemoved ? std::max(number, 0) : number;
        }
    }
    std::erase_if(forest.corrections, [](const Correction& correction) { return correction.variation < 0; });
}

} // namespace

Result<ForestItem> addLayer(ForestSpec& forest, const std::string& plant) {
    ForestLayer layer = layerFor(plant);
    layer.name = translate("coppice", "layer");
    return add(forest, std::move(layer));
}

Result<ForestItem> addVariation(ForestSpec& forest, int layer, const std::string& plant) {
    Variation variation = variationFor(plant);
    // Beside one of its own size it is like that one, which may have been tuned.
    const std::vector<Variation>& others = forest.layers[layer].variations;
    if (!others.empty() && statureOf(others.back().plant) == statureOf(plant)) {
        variation.footprint = others.back().footprint;
        variation.neighbourhood = others.back().neighbourhood;
        variation.tilt = others.back().tilt;
    }
    return add(forest, layer, std::move(variation));
}

Result<ForestItem> addGround(ForestSpec& forest) {
    return add(forest, Ground{.name = translate("coppice", "ground"), .kind = GroundKind::Soil});
}

Result<ForestItem> addGroundLayer(ForestSpec& forest, int ground) {
    return add(forest, ForestLayer{.name = translate("coppice", "patches"),
                                   .ground = forest.grounds[ground].name,
                                   .gaps = 0.5F,
                                   .gapSize = 25});
}

Result<ForestItem> addBiome(ForestSpec& forest, const std::string& fileOrPreset, ForestItem within) {
    TRY(loadWholeBiome(fileOrPreset));
    TRY(linkBiome(forest, fileOrPreset));
    if (within.kind == Kind::Area && within.isMember() && forest.areas[within.index].kind == AreaKind::Region) {
        forest.biomes.back().areas = forest.areas[within.index].name;
    }
    return ForestItem{Kind::Biome, static_cast<int>(forest.biomes.size()) - 1};
}

Result<ForestItem> addLayers(ForestSpec& forest, ForestSpec from) {
    for (std::size_t i = 0; i < from.grounds.size(); ++i) {
        if (std::ranges::count(forest.grounds, from.grounds[i]) == 0) {
            if (groundNamed(forest, from.grounds[i].name) >= 0) {
                renameGround(from, i, freeName(from.grounds[i].name, namesIn(forest.grounds, from.grounds)));
            }
            TRY(add(forest, from.grounds[i]));
        }
    }
    Result<ForestItem> last = ForestItem{Kind::Layer};
    for (std::size_t i = 0; i < from.layers.size() && last; ++i) {
        if (!checkItemName(from.layers[i].name, namesIn(forest.layers, forest.biomes))) {
            TRY(renameLayer(from, i,
                            freeName(from.layers[i].name, namesIn(forest.layers, forest.biomes, from.layers))));
        }
        last = add(forest, from.layers[i]);
    }
    return last;
}

ForestItem addRiver(ForestSpec& forest, River river) {
    river.name = freeName(river.name, namesIn(forest.rivers));
    forest.rivers.push_back(std::move(river));
    return {Kind::River, static_cast<int>(forest.rivers.size()) - 1};
}

Result<ForestItem> addProp(ForestSpec& forest, Prop prop) {
    return itemAt(Kind::Prop, append(forest.props, std::move(prop), limits::props,
                                     translate("coppice", "a forest has at most %1 props")));
}

ForestItem addRoad(ForestSpec& forest, Road road) {
    road.name = freeName(road.name, namesIn(forest.roads));
    forest.roads.push_back(std::move(road));
    return {Kind::Road, static_cast<int>(forest.roads.size()) - 1};
}

ForestItem addArea(ForestSpec& forest, Area area) {
    area.name = freeName(area.name, namesIn(forest.areas));
    forest.areas.push_back(std::move(area));
    return {Kind::Area, static_cast<int>(forest.areas.size()) - 1};
}

Result<ForestItem> duplicateItem(ForestSpec& forest, ForestItem item) {
    switch (item.kind) {
    case Kind::Ground:
        return add(forest, forest.grounds[item.index]);
    case Kind::Layer: {
        Result<ForestItem> copy = add(forest, forest.layers[item.index]);
        for (Stroke stroke : copy ? forest.strokes : std::vector<Stroke>()) {
            if (isStrokeOf(forest, item, stroke)) {
                stroke.layer = forest.layers.back().name;
                forest.strokes.push_back(std::move(stroke));
            }
        }
        return copy;
    }
    case Kind::Variation:
        return add(forest, item.index, forest.layers[item.index].variations[item.part]);
    case Kind::Road:
        return addRoad(forest, beside(forest.roads[item.index]));
    case Kind::Area:
        return addArea(forest, beside(forest.areas[item.index]));
    case Kind::River:
        return addRiver(forest, beside(forest.rivers[item.index]));
    case Kind::Biome: {
        const BiomeLink link = forest.biomes[item.index];
        TRY(linkBiome(forest, link.file));
        forest.biomes.back().sliders = link.sliders;
        return ForestItem{Kind::Biome, static_cast<int>(forest.biomes.size()) - 1};
    }
    case Kind::Prop: {
        Prop prop = forest.props[item.index];
        prop.x = toCentimetres(prop.x + copyOffset);
        return addProp(forest, std::move(prop));
    }
    default:
        return item;
    }
}

Result<ForestItem> removeItem(ForestSpec& forest, ForestItem item) {
    if (item != item.whole() && std::ssize(pointsOf(forest, item)) > fewestPoints(item.kind)) {
        eraseAt(pointsOf(forest, item), item.part);
        item.part = std::max(item.part - 1, 0);
        return item;
    }
    switch (item.kind) {
    case Kind::Ground:
        if (forest.grounds.size() == 1) {
            return Error::badInput(translate("coppice", "a forest needs one ground at least"));
        }
        if (forest.cover.stack.empty()) {
            eraseStrokes(forest, item);
        }
        renumberGrounds(forest, [&](int old) { return old == item.index ? 0 : old - (old > item.index ? 1 : 0); });
        eraseAt(forest.grounds, item.index);
        break;
    case Kind::Layer:
        eraseStrokes(forest, item);
        std::erase_if(forest.corrections,
                      [&](const Correction& each) { return sameKey(each.layer, forest.layers[item.index].name); });
        eraseAt(forest.layers, item.index);
        break;
    case Kind::Variation:
        if (siblingCount(forest, item) == 1) {
            return Error::badInput(
                translate("coppice", "a layer needs one variation at least; delete or hide the layer instead"));
        }
        renumberVariations(forest, item.index,
                           [&](int old) { return old == item.part ? -1 : old - (old > item.part ? 1 : 0); });
        eraseAt(forest.layers[item.index].variations, item.part);
        break;
    case Kind::Road:
        eraseAt(forest.roads, item.index);
        break;
    case Kind::Area:
        eraseAt(forest.areas, item.index);
        break;
    case Kind::Prop:
        eraseAt(forest.props, item.index);
        break;
    case Kind::River:
        eraseAt(forest.rivers, item.index);
        break;
    case Kind::Biome:
        eraseStrokes(forest, item);
        std::erase_if(forest.corrections,
                      [&](const Correction& each) { return isOfBiome(forest, each, forest.biomes[item.index].name); });
        eraseAt(forest.biomes, item.index);
        break;
    case Kind::Correction:
        eraseAt(forest.corrections, item.index);
        break;
    default:
        break;
    }
    return item.isOnMap() ? ForestItem{item.kind} : nearestItem(forest, item);
}

Result<ForestItem> renameItem(ForestSpec& forest, ForestItem item, const std::string& name) {
    Status renamed;
    switch (item.kind) {
    case Kind::Forest:
        forest.name = name.empty() ? forest.name : name;
        break;
    case Kind::Ground:
        renameGround(forest, item.index, name);
        break;
    case Kind::Layer:
        renamed = renameLayer(forest, item.index, name);
        break;
    case Kind::Road:
        renamed = renameRoad(forest, item.index, name);
        break;
    case Kind::River:
        renamed = renameRiver(forest, item.index, name);
        break;
    case Kind::Biome:
        renamed = renameBiome(forest, item.index, name);
        break;
    case Kind::Area:
        renamed = renameArea(forest, item.index, name);
        break;
    case Kind::Prop:
        forest.props[item.index].className = name;
        break;
    default:
        break;
    }
    return renamed ? Result<ForestItem>(item) : renamed.error();
}

ForestItem moveItem(ForestSpec& forest, ForestItem item, int step) {
    item = item.whole();
    int& place = item.kind == Kind::Variation ? item.part : item.index;
    const int from = place;
    const int to = std::clamp(from + step, 0, siblingCount(forest, item) - 1);
    const auto swapped = [&](int old) { return old == from ? to : (old == to ? from : old); };
    const auto swapIn = [&](auto& list) { std::swap(list[from], list[to]); };
    switch (item.kind) {
    case Kind::Ground:
        swapIn(forest.grounds);
        renumberGrounds(forest, swapped);
        break;
    case Kind::Layer:
        swapIn(forest.layers);
        break;
    case Kind::Variation:
        swapIn(forest.layers[item.index].variations);
        renumberVariations(forest, item.index, swapped);
        break;
    case Kind::Road:
        swapIn(forest.roads);
        break;
    case Kind::Area:
        swapIn(forest.areas);
        break;
    case Kind::River:
        swapIn(forest.rivers);
        break;
    case Kind::Biome:
        swapIn(forest.biomes);
        break;
    case Kind::Correction:
        swapIn(forest.corrections);
        break;
    default:
        swapIn(forest.props);
    }
    place = to;
    return item;
}

ForestItem confineLayer(ForestSpec& forest, int layer, int area) {
    std::string& areas = forest.layers[layer].areas;
    const std::string& name = forest.areas[area].name;
    if (std::ranges::none_of(split(areas, ";"), [&](std::string_view named) { return sameKey(named, name); })) {
        areas += (trimmed(areas).empty() ? "" : "; ") + name;
    }
    return {Kind::Layer, layer};
}

void relinkPlant(ForestSpec& forest, const std::string& from, const std::string& to) {
    const auto relink = [&](auto& user) { user.plant = user.plant == from ? to : user.plant; };
    for (ForestLayer& layer : forest.layers) {
        std::ranges::for_each(layer.variations, relink);
    }
    std::ranges::for_each(forest.props, relink);
}

} // namespace coppice
