#include "tests/support/plants.h"

#include "core/base/limits.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/plant/spec/plant_schema.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/random_values.h"

#include "tests/support/files.h"
#include <rapidcheck.h>

namespace coppice::test {

Value randomValue(const ParameterInfo& info, Random& random) {
    const float share = saturate(random.between(-0.15F, 1.15F));
    const float number = lerp(static_cast<float>(info.slider.min), static_cast<float>(info.slider.max), share);
    switch (info.type) {
    case ParameterType::Number:
        return std::clamp(number, static_cast<float>(info.hard.min), static_cast<float>(info.hard.max));
    case ParameterType::Integer:
        return roundToInt(number);
    case ParameterType::Boolean:
        return share > 0.1F;
    case ParameterType::Choice:
        return static_cast<int>(random.bits() % info.options.size());
    case ParameterType::Color:
        return Color::fromHex(static_cast<std::uint32_t>(random.bits()));
    case ParameterType::Formula:
    case ParameterType::ImageFile:
    case ParameterType::File:
    case ParameterType::Text:
    case ParameterType::Plant:
    case ParameterType::TerrainFile:
    case ParameterType::Outline:
    case ParameterType::Script:
    case ParameterType::RandomState:
        return info.defaultValue;
    default:
        return Curve{{0, number}, {random.between(0.1F, 0.9F), random.unit()}, {1, random.unit()}};
    }
}

PlantSpec preset(const char* name) {
    return must(loadPlantFile(must(locatePlant(name))));
}

std::vector<Preset> sampledPresets() {
    constexpr std::size_t size = 12;
    std::vector<Preset> all = presets();
    if (qEnvironmentVariable("COPPICE_PRESETS") == u"all") {
        return all;
    }
    // Every so-manyth, so that each turn has some of every kind.
    const std::size_t stride = (all.size() + size - 1) / size;
    const auto turn = static_cast<std::size_t>(qEnvironmentVariableIntValue("COPPICE_PRESETS")) % stride;
    std::vector<Preset> sample;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i % stride == turn || all[i].name == u"oak") {
            sample.push_back(all[i]);
        }
    }
    return sample;
}

PlantSpec releasedPreset(const QString& name) {
    return with(must(loadPlantFile(sourcePath("tests/fixtures/format-1/" + name + ".tree"))),
                {"bark.texture_size=256", "twig.texture_size=256"});
}

PlantSpec steadyOak() {
    return with(must(loadPlantFile(sourcePath("tests/fixtures/steady-oak.tree"))),
                {"bark.texture_size=256", "twig.texture_size=256"});
}

PlantSpec quickPreset(const char* name) {
    return with(preset(name), {"bark.texture_size=256", "twig.texture_size=256"});
}

PlantSpec with(PlantSpec plant, std::initializer_list<std::string_view> settings) {
    for (const std::string_view setting : settings) {
        const std::size_t equals = setting.find('=');
        must(setParameterFromText(plant, setting.substr(0, equals), setting.substr(equals + 1)));
    }
    return plant;
}

namespace {

template <class Owner>
Schema<Owner> without(Schema<Owner> schema, std::initializer_list<std::string_view> keys, const char* only = nullptr) {
    for (Section<Owner>& section : schema) {
        if (only == nullptr || std::string_view(section.info.key) == only) {
            std::erase_if(section.fields,
                          [&](const Field<Owner>& field) { return std::ranges::count(keys, field.info.key) > 0; });
        }
    }
    return schema;
}

/// Without zigzags, lines and meshes, whose tests draw their own.
Schema<Part> grownSchema() {
    Schema<Part> schema = partSchema();
    std::erase_if(schema, [](const Section<Part>& section) {
        const std::string_view key = section.info.key;
        return isBodySection(key) || key == "zigzag" || key == "lines" || key == "cling";
    });
    return without(schema, {"paths", "from_bark", "radius", "load"});
}

/// Without what makes a hero of it, which is slow.
Schema<PlantSpec> plainSchema() {
    Schema<PlantSpec> schema = plantSchema();
    std::erase_if(schema, [](const Section<PlantSpec>& section) {
        const std::string_view key = section.info.key;
        return isViewSection(key) || key == "scars" || key == "weathering";
    });
    return without(schema, {"diameter", "welds", "flutes", "flute_count", "spiral", "relief", "detail_height"}, "wood");
}

} // namespace

PlantSpec randomPlant(std::uint64_t seed) {
    Random random(seed);
    PlantSpec plant;
    randomise(plainSchema(), plant, random);
    plant.age = 1;
    plant.exporting = {};
    plant.barks[0].bark.textureSize = plant.foliages[0].twig.textureSize = TextureSize::Pixels256;
    for (const char* name : {"trunk", "limbs", "leaves"}) {
        Part part;
        randomise(grownSchema(), part, random);
        part.name = name;
        part.parent = plant.parts.empty() ? "" : plant.parts.back().name;
        part.skin = plant.parts.size() == 2 ? Skin::Cards : Skin::Wood;
        part.visible = true;
        // Few enough to stay quick.
        part.attach.count = 1 + part.attach.count % 2;
        part.attach.density.value /= 30;
        part.forks.count /= 3;
        plant.parts.push_back(part);
    }
    return plant;
}

CardShapes plainCards() {
    const CardShape card{
        {{{0, 0}, {0.5F, 1}}, {{0.3F, 0.5F}, {1, 0.5F}}, {{0, 1}, {0.5F, 0}}, {{-0.3F, 0.5F}, {0, 0.5F}}}, 0.2F};
    return {std::vector(limits::materials, std::vector{card})};
}

const std::shared_ptr<const SurfaceMaps>& barkOf(const PlantAsset& plant) {
    return plant.materials.barks.front().material.maps;
}

const BarkShading& barkShadingOf(const PlantAsset& plant) {
    return std::get<BarkShading>(plant.materials.barks.front().material.shading);
}

const std::shared_ptr<const TwigAtlas>& twigsOf(const PlantAsset& plant) {
    return plant.materials.foliages.front().twigs;
}

bool sameMesh(const Mesh& left, const Mesh& right) {
    return left.indices == right.indices &&
           std::ranges::equal(std::as_bytes(std::span(left.vertices)), std::as_bytes(std::span(right.vertices)));
}

std::string forManySeeds(const std::function<std::string(std::uint64_t)>& property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=60 noshrink=1");
    }
    std::string firstFault;
    const bool held = rc::check([&] {
        const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
        firstFault = "seed " + std::to_string(seed) + ": ";
        const std::string fault = property(seed);
        firstFault += fault;
        RC_ASSERT(fault.empty());
    });
    return held ? "" : firstFault;
}

} // namespace coppice::test
