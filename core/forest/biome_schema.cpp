#include "core/forest/forest_schema.h"

#include <mutex>

namespace coppice {
namespace {

Section<BiomeLink> linkSection() {
    return SectionBuilder<BiomeLink>({"", COPPICE_TR_NOOP("Biome")})
        .addText(&BiomeLink::file, ParameterType::Text,
                 {"biome", COPPICE_TR_NOOP("Biome"), COPPICE_TR_NOOP("A built-in biome's name, or a .biome file.")})
        .add(&BiomeLink::isEnabled, {"enabled", COPPICE_TR_NOOP("Enabled"),
                                     COPPICE_TR_NOOP("Switched off, it leaves its ground to the biomes before it.")})
        .add(&BiomeLink::seed, {"seed",
                                COPPICE_TR_NOOP("Seed"),
                                COPPICE_TR_NOOP("Each number scatters this biome anew."),
                                "",
                                {0, 999},
                                Range{0, 2147483647}})
        .addText(&BiomeLink::areas, ParameterType::Text,
                 {"areas", COPPICE_TR_NOOP("Areas"),
                  COPPICE_TR_NOOP("Keeps it to the areas of these names, parted by semicolons.")})
        .add(&BiomeLink::blend, {"blend",
                                 COPPICE_TR_NOOP("Border width"),
                                 COPPICE_TR_NOOP("At the edge of its areas, it mingles with its neighbours this far."),
                                 "m",
                                 {0, 150},
                                 Range{0, 10000}})
        .when([](const BiomeLink& link) { return !link.areas.empty(); })
        .addText(&BiomeLink::mask, ParameterType::ImageFile,
                 {"mask", COPPICE_TR_NOOP("Mask"),
                  COPPICE_TR_NOOP("An image over the whole terrain, which is white where the biome lies.")})
        .add(&BiomeLink::needsPaint, {"needs_paint", COPPICE_TR_NOOP("Only where painted"),
                                      COPPICE_TR_NOOP("It grows nowhere until you paint its density.")})
        .build();
}

/// The names of the built-in biomes' sliders have translations.
const char* labelOfSlider(const std::string& name) {
    for (const char* label : {COPPICE_TR_NOOP("Trees"), COPPICE_TR_NOOP("Undergrowth"), COPPICE_TR_NOOP("Floor"),
                              COPPICE_TR_NOOP("Debris")}) {
        if (sameKey(label, name)) {
            return label;
        }
    }
    return name.c_str();
}

} // namespace

const Schema<BiomeLink>& schemaOf(const BiomeLink& link) {
    // Parameters point into their schemas, so each is kept for good.
    static std::map<std::vector<std::string>, Schema<BiomeLink>> schemas;
    static std::mutex mutex;
    std::vector<std::string> names;
    std::ranges::transform(link.sliders, std::back_inserter(names), [](const auto& slider) { return slider.first; });
    const std::scoped_lock lock(mutex);
    const auto [known, isNew] = schemas.try_emplace(std::move(names));
    if (isNew) {
        Section<BiomeLink> sliders{{"sliders", COPPICE_TR_NOOP("Its sliders")}, {}};
        for (const std::string& name : known->first) {
            ParameterInfo info = biomeSliderInfo();
            info.key = name;
            info.label = labelOfSlider(name);
            sliders.fields.push_back(
                {info, [&name](const BiomeLink& own) { return Value(own.sliders.at(name)); },
                 [&name](BiomeLink& own, const Value& value) { own.sliders[name] = std::get<float>(value); }});
        }
        known->second = {linkSection(), sliders};
    }
    return known->second;
}

ParameterInfo biomeSliderInfo() {
    return {.help = COPPICE_TR_NOOP("Multiplies the settings that the biome has tied to it."),
            .unit = "×",
            .slider = {0, 2},
            .hard = {0, 100},
            .defaultValue = 1.0F};
}

} // namespace coppice
