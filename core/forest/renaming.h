#pragma once

#include "core/base/result.h"
#include "core/forest/forest_parameters.h"

// Whatever names the item follows it. A name that is refused changes nothing.

namespace coppice {

Status renameLayer(ForestSpec& forest, std::size_t index, const std::string& name);
Status renameBiome(ForestSpec& forest, std::size_t index, const std::string& name);
Status renameRoad(ForestSpec& forest, std::size_t index, const std::string& name);
Status renameRiver(ForestSpec& forest, std::size_t index, const std::string& name);
Status renameArea(ForestSpec& forest, std::size_t index, const std::string& name);
void renameGround(ForestSpec& forest, std::size_t index, const std::string& name);

/// While a stacked image stands in for the list of grounds, the numbers are the image's and stay.
void renumberGrounds(ForestSpec& forest, const std::function<int(int)>& renumbered);

/// Of the items in some lists.
template <class... Lists>
std::vector<std::string> namesIn(const Lists&... lists) {
    std::vector<std::string> names;
    (std::ranges::for_each(lists, [&](const auto& item) { names.push_back(item.name); }), ...);
    return names;
}

/// `wanted`, or else that with a number.
std::string freeName(const std::string& wanted, std::span<const std::string> taken);

} // namespace coppice
