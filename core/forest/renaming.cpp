#include "core/forest/renaming.h"

#include "core/base/try.h"
#include "core/forest/biomes.h"
#include "core/forest/rules/graph_editing.h"

#include <utility>

namespace coppice {
namespace {

/// Returns the old name. `others` are of another kind that it may not share a name with.
template <class T>
Result<std::string> renameIn(std::vector<T>& list, std::size_t index, const std::string& name,
                             std::vector<std::string> others = {}) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (i != index) {
            others.push_back(list[i].name);
        }
    }
    TRY(checkItemName(name, others));
    return std::exchange(list[index].name, name);
}

void renamePaint(ForestSpec& forest, const std::string& old, const std::string& name) {
    for (Stroke& stroke : forest.strokes) {
        stroke.layer = sameKey(stroke.layer, old) ? name : stroke.layer;
    }
}

void renameAmong(std::string& list, const std::string& old, const std::string& name) {
    std::vector<std::string> names;
    bool namesIt = false;
    for (const std::string_view each : split(list, ";")) {
        namesIt = namesIt || sameKey(each, old);
        names.emplace_back(sameKey(each, old) ? name : each);
    }
    list = namesIt ? join(names, "; ") : list;
}

} // namespace

Status renameLayer(ForestSpec& forest, std::size_t index, const std::string& name) {
    const Result<std::string> old = renameIn(forest.layers, index, name, namesIn(forest.biomes));
    TRY(old);
    renamePaint(forest, *old, name);
    renameInRules(forest, Named::Layer, *old, name);
    for (Correction& correction : forest.corrections) {
        correction.layer = sameKey(correction.layer, *old) ? name : correction.layer;
    }
    return {};
}

Status renameBiome(ForestSpec& forest, std::size_t index, const std::string& name) {
    const Result<std::string> old = renameIn(forest.biomes, index, name, namesIn(forest.layers));
    TRY(old);
    renamePaint(forest, *old, name);
    for (Correction& correction : forest.corrections) {
        if (isOfBiome(forest, correction, *old)) {
            correction.layer.replace(0, old->size(), name);
        }
    }
    return {};
}

Status renameRoad(ForestSpec& forest, std::size_t index, const std::string& name) {
    const Result<std::string> old = renameIn(forest.roads, index, name);
    TRY(old);
    renameInRules(forest, Named::Shape, *old, name);
    return {};
}

Status renameRiver(ForestSpec& forest, std::size_t index, const std::string& name) {
    TRY(renameIn(forest.rivers, index, name));
    return {};
}

Status renameArea(ForestSpec& forest, std::size_t index, const std::string& name) {
    const Result<std::string> old = renameIn(forest.areas, index, name);
    TRY(old);
    renameInRules(forest, Named::Shape, *old, name);
    std::ranges::for_each(forest.layers, [&](ForestLayer& layer) { renameAmong(layer.areas, *old, name); });
    std::ranges::for_each(forest.biomes, [&](BiomeLink& link) { renameAmong(link.areas, *old, name); });
    return {};
}

void renameGround(ForestSpec& forest, std::size_t index, const std::string& name) {
    const std::string old = std::exchange(forest.grounds[index].name, name);
    if (old.empty()) {
        return;
    }
    renameInRules(forest, Named::Ground, old, name);
    for (ForestLayer& layer : forest.layers) {
        layer.ground = sameKey(layer.ground, old) ? name : layer.ground;
    }
}

void renumberGrounds(ForestSpec& forest, const std::function<int(int)>& renumbered) {
    if (!forest.cover.stack.empty()) {
        return;
    }
    const auto renumber = [&](int& ground) { ground = renumbered(ground); };
    std::ranges::for_each(forest.roads, renumber, &Road::ground);
    std::ranges::for_each(forest.rivers, [&](River& river) { renumber(river.bed.ground); });
    for (Area& area : forest.areas) {
        area.bed.ground = area.kind == AreaKind::Lake ? renumbered(area.bed.ground) : area.bed.ground;
    }
    for (Stroke& stroke : forest.strokes) {
        if (stroke.brush == Brush::Ground) {
            stroke.value = static_cast<float>(renumbered(roundToInt(stroke.value)));
        }
    }
}

std::string freeName(const std::string& wanted, std::span<const std::string> taken) {
    std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789 ") + 1);
    if (!checkItemName(stem + " 99999", {})) {
        stem = "copy";
    }
    std::string name = wanted;
    for (int number = 2; !checkItemName(name, taken); ++number) {
        name = stem + " " + std::to_string(number);
    }
    return name;
}

} // namespace coppice
