#include "core/plant/spec/plant_parameters.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include "core/build/live_model.h"
#include "core/build/material_baker.h"
#include "core/plant/spec/plant_schema.h"
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

/// By a centimetre or a fifth of the wood's radius, a few degrees or a few shades, at some vertex.
bool differsVisibly(const Mesh& before, const Mesh& after) {
    return !std::ranges::equal(before.vertices, after.vertices, [](const Vertex& a, const Vertex& b) {
        return glm::distance(a.position, b.position) <=
                   std::min(0.01F, 0.2F * glm::distance(a.position, a.anchor) + 1e-3F) &&
               glm::distance(a.normal, b.normal) < 0.1F && glm::distance(a.uv, b.uv) < 0.05F &&
               std::abs(a.tint[0] - b.tint[0]) + std::abs(a.tint[2] - b.tint[2]) < 10;
    });
}

/// By a few shades, on more than one texel in five hundred.
bool differsVisibly(const Image& before, const Image& after) {
    std::size_t changed = 0;
    for (std::size_t i = 0; i < before.cells().size(); ++i) {
        changed +=
            std::ranges::equal(before.cells()[i], after.cells()[i], [](int a, int b) { return std::abs(a - b) < 4; })
                ? 0
                : 1;
    }
    return changed * 500 > before.cells().size();
}

Mesh oldWoodOf(const PlantAsset& plant) {
    Model baked;
    const std::vector<Primitive> primitives =
        MaterialBaker(plant.spec, baked).bake(liveModelOf(plant, PlantMesh{.wood = plant.mesh->wood}));
    return primitives.empty() ? Mesh() : *primitives[0].mesh;
}

bool differsVisibly(const PlantAsset& before, const PlantAsset& after) {
    return differsVisibly(oldWoodOf(before), oldWoodOf(after)) ||
           differsVisibly(before.mesh->flowers, after.mesh->flowers) ||
           differsVisibly(before.mesh->fruit, after.mesh->fruit) ||
           differsVisibly(before.mesh->wood, after.mesh->wood) ||
           differsVisibly(before.mesh->foliage, after.mesh->foliage) ||
           differsVisibly(barkOf(before)->color, barkOf(after)->color) ||
           differsVisibly(barkOf(before)->normal, barkOf(after)->normal) ||
           differsVisibly(twigsOf(before)->maps.color, twigsOf(after)->maps.color) ||
           differsVisibly(twigsOf(before)->maps.normal, twigsOf(after)->maps.normal);
}

Value numberFor(const ParameterInfo& info, double number) {
    return info.type == ParameterType::Integer ? Value(static_cast<int>(number)) : Value(static_cast<float>(number));
}

bool isSlider(const Parameter& parameter) {
    return parameter.info->type == ParameterType::Number || parameter.info->type == ParameterType::Integer;
}

} // namespace

class ParametersTest : public QObject {
    Q_OBJECT

private slots:
    void declarationsAreComplete() {
        QSet<QString> paths;
        for (const Parameter& parameter : listParameters(preset("oak"))) {
            const ParameterInfo& info = *parameter.info;
            const char* const path = parameter.path.c_str();
            QVERIFY2(!paths.contains(path) && *info.label != 0 && QString(info.help).endsWith('.'), path);
            QVERIFY2(info.hard.min <= info.slider.min && info.slider.min < info.slider.max &&
                         info.slider.max <= info.hard.max,
                     path);
            QVERIFY2(must(parseValue(info, formatValue(info, info.defaultValue))) == info.defaultValue, path);
            paths.insert(path);
        }
        QVERIFY(paths.contains("parts.limbs.path.length_curve") && !paths.contains("parts.leaves.path.length"));
    }

    void everySliderChangesSomethingOrIsDisabled_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("setting");
        QTest::newRow("oak") << "oak"
                             << "seed=3";
        QTest::newRow("birch") << "birch"
                               << "seed=3";
        QTest::newRow("spruce") << "spruce"
                                << "seed=4";
        QTest::newRow("bare trunk") << "oak"
                                    << "parts.limbs.visible=false";
        QTest::newRow("modelled blades") << "birch"
                                         << "twig.content=blade;density=0.2";
        QTest::newRow("young and painterly") << "cherry"
                                             << "age=0.9;look=painterly";
        QTest::newRow("no limbs")
            << "birch"
            << "parts.trunk.forks.count=3;parts.limbs.attach.count=0;parts.limbs.attach.density=0";
    }

    void everySliderChangesSomethingOrIsDisabled() {
        QFETCH(QString, name);
        QFETCH(QString, setting);
        // The released ones have leaves large enough for their veins to show in the smallest textures.
        PlantSpec plant = name == "cherry" ? quickPreset("cherry") : releasedPreset(name);
        for (const QString& each : setting.split(';')) {
            plant = with(plant, {each.toStdString()});
        }
        PlantAssetBuilder builder;
        const PlantAsset before = must(builder.build(plant));
        QStringList idle;
        for (const Parameter& parameter : listParameters(plant)) {
            // These act in the shaders alone, so the tests of the renderer and of the weather have them. The tests of
            // the LODs have the export's.
            const bool isShaded = isEnvironmentSection(parameter.section->key) ||
                                  parameter.path.starts_with("response.") ||
                                  parameter.path == "blossom.before_leaves" ||
                                  parameter.path == "foliage.translucency" || parameter.path == "foliage.edge_fade";
            // These need a forest, or branches that starve. The tests of true sizes and of crowns have them.
            if (parameter.path == "growth.crowding" || parameter.path.ends_with(".dead_wood")) {
                continue;
            }
            if (!isSlider(parameter) || !parameter.enabled || isShaded || parameter.path.starts_with("export.")) {
                continue;
            }
            // Two sliders shape only a modelled blade, which the leaf editor shows whatever the cards hold.
            if ((parameter.path == "blade.quality" || parameter.path == "blade.longest_edge") !=
                (plant.foliages[0].twig.content == CardContent::Blade)) {
                continue;
            }
            // A young plant is here for what the other rows leave switched off.
            if (plant.age < 1 && !parameter.path.starts_with("growth.") && !parameter.path.starts_with("blossom.") &&
                !parameter.path.starts_with("fruit.") && !parameter.path.starts_with("foliage.")) {
                continue;
            }
            const auto changes = [&](double end) {
                PlantSpec moved = plant;
                must(setParameter(moved, parameter.path, numberFor(*parameter.info, end)));
                return differsVisibly(before, must(builder.build(moved)));
            };
            if (!changes(parameter.info->slider.min) && !changes(parameter.info->slider.max)) {
                idle << QString::fromStdString(parameter.path);
            }
        }
        QVERIFY2(idle.empty(), qPrintable(idle.join(' ')));
    }

    void theEndsOfEveryHardRangeBuildOrAreRefused() {
        const PlantSpec small =
            with(quickPreset("oak"), {"height=3", "parts.twigs.attach.density=0", "parts.branches.attach.density=0"});
        PlantAssetBuilder builder;
        for (const Parameter& parameter : listParameters(small)) {
            // The middle parts add nothing new, and the largest counts are tried where the limits are.
            if (!isSlider(parameter) || parameter.path.starts_with("parts.branches") ||
                parameter.path.starts_with("parts.twigs")) {
                continue;
            }
            const bool isAmount =
                parameter.path.ends_with("attach.count") || parameter.path.ends_with("attach.density");
            for (const double end : {parameter.info->hard.min, isAmount ? 200 : parameter.info->hard.max}) {
                PlantSpec moved = small;
                must(setParameter(moved, parameter.path, numberFor(*parameter.info, end)));
                const Result<PlantAsset> asset = builder.build(moved);
                QVERIFY2(asset || asset.error().message.find("limit") != std::string::npos, parameter.path.c_str());
                const auto isSound = [](const Vertex& v) {
                    return std::isfinite(glm::length(v.position + v.normal + v.tangent));
                };
                QVERIFY2(!asset || (std::ranges::all_of(asset->mesh->wood.vertices, isSound) &&
                                    std::ranges::all_of(asset->mesh->foliage.vertices, isSound)),
                         parameter.path.c_str());
            }
        }
    }

    void aWrongPathGetsTheNearestRightOne() {
        PlantSpec plant = preset("oak");
        VERIFY_CONTAINS(QString::fromStdString(setParameterFromText(plant, "crown.widht", "1").error().message),
                        "did you mean 'crown.width'?");
        VERIFY_CONTAINS(QString::fromStdString(setParameterFromText(plant, "nonsense", "1").error().message),
                        "'coppice params' lists them");
        QVERIFY(plant == preset("oak"));
    }
};

QTEST_GUILESS_MAIN(ParametersTest)
#include "tst_parameters.moc"
