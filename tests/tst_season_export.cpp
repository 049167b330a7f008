#include "core/build/plant_model.h"
#include "core/image/image_filters.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/pictures.h"
#include "tests/support/plants.h"

#include <QTemporaryDir>
#include <QTest>
#include <tiny_gltf.h>

using namespace coppice;
using namespace coppice::test;

namespace {

Model modelWith(const char* name, std::initializer_list<std::string_view> settings) {
    return must(modelOf(must(PlantAssetBuilder().build(with(quickPreset(name), settings))), false));
}

QString namesOf(const Model& model, std::size_t variant = 0) {
    QStringList names;
    for (const Primitive& primitive : model.lods[0].primitives) {
        const Material& material = model.materialOf(primitive, variant);
        names << QString::fromStdString(alphaCoverage(material.maps->color) > 0 ? material.name : "hidden");
    }
    return names.join(' ');
}

const Image& colorOf(const Model& model, const std::string& name) {
    const auto found = std::ranges::find(model.materials, name, &Material::name);
    return found != model.materials.end() ? found->maps->color : throw std::runtime_error("no material " + name);
}

} // namespace

class SeasonExportTest : public QObject {
    Q_OBJECT

private slots:
    void aFileHoldsWhatIsInSeason() {
        QCOMPARE(namesOf(modelWith("apple", {"season.year=0.12"})), "wood young_wood foliage flower");
        QCOMPARE(namesOf(modelWith("apple", {"season.year=0.46"})), "wood young_wood foliage fruit");
        QCOMPARE(namesOf(modelWith("apple", {"season.year=0.84"})), "wood young_wood foliage");
        QCOMPARE(namesOf(modelWith("apple", {"season.year=0.93"})), "wood young_wood foliage snow");
        QCOMPARE(namesOf(modelWith("spruce", {"season.year=0.93"})), "wood young_wood foliage snowy_foliage snow");
        QCOMPARE(namesOf(modelWith("apple", {"season.year=0.84", "twig.content=leaf"})), "wood young_wood");
    }

    void coloursAndBarenessAreInTheImages() {
        const Model summer = modelWith("maple", {"season.year=0.46"});
        const Model autumn = modelWith("maple", {"season.year=0.68"});
        const Model winter = modelWith("maple", {"season.year=0.84"});
        QVERIFY(isGreen(colorPixel(meanColor(colorOf(summer, "foliage")))));
        QVERIFY(isOrange(colorPixel(meanColor(colorOf(autumn, "foliage")))));
        const float left = alphaCoverage(colorOf(winter, "foliage")) / alphaCoverage(colorOf(summer, "foliage"));
        QVERIFY2(left > 0.02F && left < 0.25F, qPrintable(QString::number(static_cast<double>(left))));
        const Model wet = modelWith("maple", {"season.wet=1"});
        QVERIFY(meanColor(colorOf(wet, "wood")).g < 0.6F * meanColor(colorOf(summer, "wood")).g);
    }

    void snowLiesOnTop() {
        const Model oak = modelWith("oak", {"season.year=0.93"});
        const Image& snow = colorOf(oak, "snow");
        int white = 0;
        for (const Vertex& vertex : oak.lods[0].primitives.back().mesh->vertices) {
            const glm::ivec2 at(vertex.uv * Vec2(snow.width(), snow.height()));
            const bool isWhite = snow.wrapped(at.x, at.y)[3] > 127;
            QVERIFY(isWhite ? vertex.normal.y > 0 : vertex.normal.y < 0.4F);
            white += isWhite ? 1 : 0;
        }
        QVERIFY(white > 1000);
    }

    void variantsMatchTheSeasonsOnTheirOwn() {
        const Model all = modelWith("apple", {"export.all_seasons=true"});
        QVERIFY((all.variants == std::vector<std::string>{"summer", "spring", "autumn", "winter", "snow"}));
        QCOMPARE(namesOf(all, 0), "wood young_wood foliage hidden fruit hidden");
        QCOMPARE(namesOf(all, 1), "wood young_wood foliage_spring flower hidden hidden");
        QCOMPARE(namesOf(all, 4), "wood young_wood foliage_snow hidden hidden snow");

        QVERIFY(colorOf(all, "foliage_autumn") == colorOf(modelWith("apple", {"season.year=0.67"}), "foliage"));
    }

    void everySeasonPassesTheValidator() {
        const QTemporaryDir folder;
        QStringList paths;
        for (const char* name : {"cherry", "spruce"}) {
            for (const char* setting : {"season.year=0.12", "season.year=0.3", "season.year=0.72", "season.year=0.93",
                                        "export.all_seasons=true"}) {
                paths << folder.filePath(QString("%1.glb").arg(paths.size()));
                must(writePlant(with(quickPreset(name), {setting}), paths.back()));
            }
        }
        QCOMPARE(gltfFaults(paths), QString());
        tinygltf::Model read;
        std::string problems;
        QVERIFY(tinygltf::TinyGLTF().LoadBinaryFromFile(&read, &problems, &problems, paths.back().toStdString()));
        QCOMPARE(read.extensions.at("KHR_materials_variants").Get("variants").ArrayLen(), 5);
        QCOMPARE(read.meshes[0].primitives[0].extensions.at("KHR_materials_variants").Get("mappings").ArrayLen(), 5);
    }
};

QTEST_GUILESS_MAIN(SeasonExportTest)
#include "tst_season_export.moc"
