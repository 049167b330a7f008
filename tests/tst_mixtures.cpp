#include "core/base/random.h"
#include "core/build/plant_model.h"
#include "core/plant/spec/material_list.h"
#include "core/plant/spec/part_tree.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/plant_files.h"
#include "core/project/plants/tree_format.h"
#include "tests/support/plants.h"
#include "tests/support/random_values.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

template <class T>
const T& anyOf(const std::vector<T>& all, Random& random) {
    return all[random.bits() % all.size()];
}

PlantSpec anyPreset(Random& random) {
    return must(loadPlantFile(anyOf(presets(), random).path));
}

/// Parts may be refused, as they are in the editor.
void graft(PlantSpec& plant, Random& random) {
    const PlantSpec donor = random.unit() < 0.4F ? preset("ancient-oak") : anyPreset(random);
    const std::string parent = random.unit() < 0.2F ? "" : anyOf(plant.parts, random).name;
    std::vector<Part> parts = copySubtree(donor, anyOf(donor.parts, random).name);
    if (adoptMaterials(plant, donor, parts)) {
        std::ignore = insertSubtree(plant, parent, parts);
    }
}

void moveAnySlider(PlantSpec& plant, Random& random) {
    std::vector<Parameter> all = listParameters(plant);
    std::ranges::copy(listHandParameters(plant), std::back_inserter(all));
    std::erase_if(all, [](const Parameter& each) {
        return !each.enabled || each.info->type > ParameterType::Curve || each.path.ends_with("texture_size") ||
               each.path.ends_with(".tool");
    });
    const Parameter& parameter = anyOf(all, random);
    const Value value = parameter.info->type == ParameterType::Boolean ? Value(!std::get<bool>(parameter.value))
                                                                       : randomValue(*parameter.info, random);
    std::ignore = setParameter(plant, parameter.path, value);
}

/// A preset after an idle hour in the editor.
PlantSpec mixture(std::uint64_t seed) {
    Random random(seed);
    PlantSpec plant = anyPreset(random);
    for (std::uint64_t i = random.bits() % 3; i > 0; --i) {
        graft(plant, random);
    }
    for (std::uint64_t i = random.bits() % 3; i > 0; --i) {
        plant.shapers.push_back(
            {.kind = static_cast<ShaperKind>(random.bits() % 4),
             .shape = anyOf<SolidShape>({SolidShape::Box, SolidShape::Ball, SolidShape::Rock}, random),
             .x = 0.3F * plant.height * random.signedUnit()});
    }
    for (std::uint64_t i = random.bits() % 80; i > 0; --i) {
        moveAnySlider(plant, random);
    }
    for (Part& part : plant.parts) {
        part.skin = random.unit() < 0.08F ? Skin::None : part.skin;
    }
    plant.age = random.unit() < 0.3F ? square(random.unit()) : plant.age;
    plant.environment.year = random.unit();
    plant.exporting.triangles = random.unit() < 0.3F ? 1 << (5 + random.bits() % 9) : 0;
    plant.exporting.state = random.unit() < 0.3F ? static_cast<PlantState>(random.bits() % 6) : plant.exporting.state;
    setTextureSizes(plant, TextureSize::Pixels256, TextureSize::Pixels256);
    return plant;
}

bool isSound(const Vertex& vertex) {
    return std::isfinite(glm::length(vertex.position) + glm::length(vertex.uv) + glm::length(vertex.normal) +
                         glm::length(vertex.tangent) + vertex.wind.sway + vertex.wind.pivot + vertex.wind.flutter);
}

} // namespace

class MixturesTest : public QObject {
    Q_OBJECT

private slots:
    void anyMixtureIsSavedAndExportedOrRefused_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("COPPICE_SEED");
        for (int seed = first; seed < first + (qEnvironmentVariableIsSet("COPPICE_SOAK") ? 500 : 20); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void anyMixtureIsSavedAndExportedOrRefused() {
        constexpr std::size_t mostReduced = 200'000; // Triangles. More would only take longer.
        QFETCH(int, seed);
        const PlantSpec plant = mixture(seed);
        const std::string text = formatTree(plant);
        const Result<PlantSpec> read = parseTree(text, "mixture.tree");
        QVERIFY2(read, read ? "" : read.error().message.c_str());
        QVERIFY(formatTree(*read) == text);

        const Result<PlantAsset> asset = PlantAssetBuilder().build(plant);
        if (asset && asset->mesh->triangles() > mostReduced) {
            return;
        }
        const Result<Model> model = asset ? modelOf(*asset, seed % 2 == 0) : asset.error();
        if (!model) {
            QVERIFY2(model.error().kind == Error::Kind::BadInput, model.error().message.c_str());
            return;
        }
        for (const Lod* lod : model->allLods()) {
            for (const Primitive& primitive : lod->primitives) {
                const char* const material = model->materials.at(primitive.materials.at(0)).name.c_str();
                QVERIFY2(std::ranges::all_of(primitive.mesh->vertices, isSound), material);
                QVERIFY2(primitive.mesh->triangles() > 0, material);
            }
        }
        QVERIFY(plant.exporting.triangles == 0 ||
                std::cmp_less_equal(model->lods[0].triangles(), plant.exporting.triangles));
    }
};

QTEST_GUILESS_MAIN(MixturesTest)
#include "tst_mixtures.moc"
