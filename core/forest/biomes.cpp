#include "core/forest/biomes.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/try.h"
#include "core/forest/forest_parameters.h"
#include "core/forest/ground_layers.h"
#include "core/forest/renaming.h"
#include "core/forest/rules/graph_editing.h"
#include "core/forest/scatter/layer_ground.h"
#include "core/terrain/brushes.h"
#include "core/terrain/map_noise.h"
#include "core/terrain/map_shapes.h"

namespace coppice {
namespace {

/// Under the link's name, and with seeds that no other layer changes.
ForestSpec asLinked(ForestSpec contents, const BiomeLink& link, bool hasGrounds) {
    for (std::size_t i = 0; i < contents.grounds.size(); ++i) {
        renameGround(contents, i, nameInBiome(link.name, contents.grounds[i].name));
    }
    for (ForestLayer& layer : contents.layers) {
        const std::uint64_t key = subKey(subKey(keyOfText(layer.name), static_cast<std::uint64_t>(layer.seed)),
                                         static_cast<std::uint64_t>(link.seed));
        const std::string name = nameInBiome(link.name, layer.name);
        renameInRules(contents, Named::Layer, layer.name, name);
        layer.name = name;
        layer.biome = link.name;
        layer.seed = static_cast<int>(key >> 33U);
        layer.isEnabled = layer.isEnabled && link.isEnabled;
        layer.ground = hasGrounds ? layer.ground : "";
    }
    return contents;
}

/// Larger plants claim their ground first.
float standingOf(const ForestLayer& layer) {
    float standing = 0;
    for (const Variation& variation : layer.variations) {
        standing = std::max(standing, variation.footprint + variation.neighbourhood);
    }
    return standing;
}

/// Before later biomes cover it.
class OwnShare {
public:
    OwnShare(const ForestSpec& layout, const BiomeLink& link, Vec2 size, const decltype(RuleSources::images)& images,
             std::vector<std::string>& missing, const CancelToken& cancel)
        : m_link(link), m_size(size), m_painted(layout.strokes, link.name, size, link.needsPaint ? 0 : 1, cancel),
          m_isConfined(!split(link.areas, ";").empty()) {
        for (const std::string_view name : split(link.areas, ";")) {
            const auto area =
                std::ranges::find_if(layout.areas, [&](const Area& each) { return sameKey(each.name, name); });
            if (area == layout.areas.end()) {
                missing.push_back(
                    fill(translate("coppice", "the biome %1 names %2, which is not an area; draw it, or take "
                                              "the name out"),
                         {inQuotes(link.name), inQuotes(name)}));
            } else if (area->points.size() >= 3) {
                m_areas.emplace_back(*area);
            }
        }
        if (const auto mask = images.find(maskKeyOf(link)); mask != images.end()) {
            m_mask = mask->second;
        } else if (!link.mask.empty()) {
            missing.push_back(fill(translate("coppice", "the mask of the biome %1 cannot be read, so it grows nowhere; "
                                                        "choose another"),
                                   {inQuotes(link.name)}));
        }
    }

    [[nodiscard]] float at(Vec2 place) const {
        const float half = std::max(m_link.blend / 2, 0.01F);
        float share = m_isConfined ? 0 : 1;
        for (const MapOutline& area : m_areas) {
            if (area.box.grown(2 * half).holds(place)) {
                const float wander = std::clamp(mapNoise(6, place / std::max(2 * half, 8.0F)).x, -1.0F, 1.0F);
                share = std::max(
                    share, smoothStep(half, -half, distanceToPolygon(area.polygon, place) + 0.6F * half * wander));
            }
        }
        return share * m_painted.at(place) *
               (m_mask ? maskAt(*m_mask, m_size, place) : (m_link.mask.empty() ? 1.0F : 0.0F));
    }

private:
    const BiomeLink& m_link;
    Vec2 m_size;
    PaintedDensity m_painted;
    bool m_isConfined;
    std::vector<MapOutline> m_areas;
    std::shared_ptr<const Grid<std::uint8_t>> m_mask;
};

} // namespace

std::string nameInBiome(const std::string& link, const std::string& own) {
    return link + ' ' + own;
}

bool isOfBiome(const ForestSpec& forest, const Correction& correction, const std::string& link) {
    // "wood 2 canopy" is not of "wood" while there is a "wood 2".
    const auto fitsBetter = [&](const BiomeLink& other) {
        return other.name.size() > link.size() && correction.layer.starts_with(nameInBiome(other.name, ""));
    };
    return correction.layer.starts_with(nameInBiome(link, "")) && std::ranges::none_of(forest.biomes, fitsBetter) &&
           std::ranges::count(forest.layers, correction.layer, &ForestLayer::name) == 0;
}

Status applySliders(Biome& biome, const std::map<std::string, float>& values) {
    for (const auto& [name, paths] : biome.sliders) {
        const float factor = values.contains(name) ? values.at(name) : 1;
        for (const std::string_view own : split(paths, ";")) {
            const std::string path = "layers." + std::string(own);
            const std::vector<Parameter> found = listParameters(biome.contents, path);
            const auto number = std::ranges::find_if(found, [&](const Parameter& each) {
                return each.path.size() == path.size() && each.info->type == ParameterType::Number;
            });
            if (number == found.end()) {
                return Error::badInput(
                    fill(translate("coppice", "the slider %1 names %2, which is not a number of a layer; "
                                              "write one such as canopy.density"),
                         {inQuotes(name), inQuotes(own)}));
            }
            const auto value = static_cast<double>(factor * std::get<float>(number->value));
            TRY(setParameter(biome.contents, path,
                             static_cast<float>(std::clamp(value, number->info->hard.min, number->info->hard.max))));
        }
    }
    return {};
}

Status addBiomes(ForestSpec& forest, std::span<const Biome> biomes) {
    const bool hasGrounds = forest.cover.stack.empty(); // A stacked image leaves no room for more.
    std::vector<std::pair<float, ForestLayer>> layers;
    for (std::size_t i = 0; i < biomes.size(); ++i) {
        ForestSpec linked = asLinked(biomes[i].contents, forest.biomes[i], hasGrounds);
        std::ranges::move(hasGrounds ? std::span(linked.grounds) : std::span<Ground>(),
                          std::back_inserter(forest.grounds));
        // A layer stands at least as high as any after it, so that each biome keeps its own order.
        std::vector<float> standings(linked.layers.size() + 1);
        for (std::size_t layer = linked.layers.size(); layer-- > 0;) {
            standings[layer] = std::max(standingOf(linked.layers[layer]), standings[layer + 1]);
        }
        for (std::size_t layer = 0; layer < linked.layers.size(); ++layer) {
            layers.emplace_back(standings[layer], std::move(linked.layers[layer]));
        }
    }
    std::ranges::stable_sort(layers, std::greater(), [](const auto& entry) { return entry.first; });
    for (auto& entry : layers) {
        const ForestLayer& layer = entry.second;
        if (std::ranges::any_of(forest.layers,
                                [&](const ForestLayer& other) { return sameKey(other.name, layer.name); })) {
            return Error::badInput(fill(translate("coppice", "the biome %1 brings a layer %2, and that name is taken; "
                                                             "rename one of them"),
                                        {inQuotes(layer.biome), inQuotes(layer.name)}));
        }
        forest.layers.push_back(std::move(entry.second));
    }
    if (forest.layers.size() > limits::layers || forest.grounds.size() > limits::grounds) {
        return Error::badInput(
            fill(translate("coppice", "with its biomes the forest has %1 layers and %2 grounds, and the "
                                      "limits are %3 and %4; take a biome out"),
                 {std::to_string(forest.layers.size()), std::to_string(forest.grounds.size()),
                  std::to_string(limits::layers), std::to_string(limits::grounds)}));
    }
    return {};
}

MaskKey maskKeyOf(const BiomeLink& link) {
    return {link.mask, static_cast<int>(ImageFlip::AsTerrain), static_cast<int>(MaskChannel::Brightness)};
}

ForestSpec biomeLayoutOf(const ForestSpec& forest) {
    ForestSpec layout{.grounds = {}, .biomes = forest.biomes};
    for (BiomeLink& link : layout.biomes) {
        link.sliders.clear();
        link.seed = 0;
        const std::vector<std::string_view> names = split(link.areas, ";");
        std::ranges::copy_if(forest.areas, std::back_inserter(layout.areas), [&](const Area& area) {
            return std::ranges::any_of(names, [&](std::string_view name) { return sameKey(name, area.name); });
        });
        std::ranges::copy_if(forest.strokes, std::back_inserter(layout.strokes), [&](const Stroke& stroke) {
            return stroke.brush == Brush::Density && stroke.layer == link.name;
        });
    }
    return layout;
}

std::vector<std::string> addBiomeShares(const ForestSpec& layout, Vec2 size, decltype(RuleSources::images)& images,
                                        const CancelToken& cancel) {
    const glm::ivec2 samples(glm::clamp(size / 3.0F, 64.0F, 512.0F) + 1.0F);
    std::vector<std::string> missing;
    Grid<float> left(samples.x, samples.y, 1);
    for (auto link = layout.biomes.rbegin(); link != layout.biomes.rend(); ++link) {
        Grid<std::uint8_t> shares(samples.x, samples.y);
        if (link->isEnabled) {
            const OwnShare own(layout, *link, size, images, missing, cancel);
            forEachRow(samples.y, [&](int z) {
                for (int x = 0; x < samples.x && !cancel.isCancelled(); ++x) {
                    const float share = left(x, z) * own.at(Vec2(x, z) / Vec2(samples - 1) * size);
                    shares(x, z) = toByte(share);
                    left(x, z) -= share;
                }
            });
        }
        images[maskKeyOfBiome(link->name)] = std::make_shared<const Grid<std::uint8_t>>(std::move(shares));
    }
    return missing;
}

Biome biomeOfLayers(const ForestSpec& forest) {
    Biome biome{.contents = {.name = forest.name, .grounds = {}, .layers = forest.layers}};
    for (ForestLayer& layer : biome.contents.layers) {
        layer.areas = layer.sectors = {}; // The forest that links it says where it lies.
        layer.needsPaint = false;
        if (const int ground = groundNamed(forest, layer.ground);
            ground >= 0 && groundNamed(biome.contents, layer.ground) < 0) {
            biome.contents.grounds.push_back(forest.grounds[ground]);
        }
        if (!layer.variations.empty()) {
            biome.sliders[layer.name] = layer.name + ".density";
        }
    }
    return biome;
}

} // namespace coppice
