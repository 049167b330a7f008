#include "core/build/plant_asset.h"
#include "core/image/image_filters.h"
#include "core/plant/mesh/mesh_checks.h"
#include "core/plant/texture/bark_texture.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/plants.h"

#include "core/base/text.h"
#include "core/build/plant_model.h"
#include "core/plant/leaf/leaf_sprite.h"
#include "core/plant/texture/twig_atlas.h"
#include <QImage>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

struct Species {
    const char* name;
    Vec2 height;
    Vec2 widthPerHeight;
};

constexpr std::array<Species, 20> species{{
    {"oak", {16, 22}, {0.85F, 1.25F}},      {"birch", {14, 20}, {0.3F, 0.55F}},
    {"spruce", {16, 26}, {0.25F, 0.5F}},    {"pine", {16, 24}, {0.3F, 0.6F}},
    {"fir", {12, 16}, {0.3F, 0.5F}},        {"willow", {10, 14}, {0.9F, 1.35F}},
    {"maple", {14, 20}, {0.6F, 0.95F}},     {"japanese-maple", {3, 5}, {1.1F, 1.7F}},
    {"poplar", {20, 28}, {0.12F, 0.27F}},   {"cypress", {12, 18}, {0.1F, 0.24F}},
    {"redwood", {45, 70}, {0.12F, 0.28F}},  {"palm", {10, 16}, {0.35F, 0.75F}},
    {"baobab", {12, 18}, {0.8F, 1.3F}},     {"dragon-tree", {6, 10}, {0.9F, 1.35F}},
    {"cherry", {6, 9}, {1.0F, 1.5F}},       {"apple", {4, 6}, {1.0F, 1.45F}},
    {"bonsai", {0.4F, 0.9F}, {0.9F, 1.6F}}, {"coastal-tree", {3, 4.5F}, {1.0F, 1.7F}},
    {"dead-tree", {8, 14}, {0.45F, 1.0F}},  {"shrub", {1.2F, 1.6F}, {1.1F, 1.6F}},
}};

bool isWithin(float value, Vec2 range) {
    return value >= range.x && value <= range.y;
}

} // namespace

class SpeciesTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedHasTheSpeciesSizeAndASoundMesh_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(species); ++row) {
            QTest::newRow(species[row].name) << row;
        }
    }

    void everySeedHasTheSpeciesSizeAndASoundMesh() {
        QFETCH(int, row);
        PlantSpec plant = preset(species[row].name);
        const CardShapes cards{{bakeTwigAtlas(plant.foliages[0].twig, plant.foliages[0].leaf, {}).shapes}};
        Bounds sizes;
        for (plant.seed = 1; plant.seed <= 10; ++plant.seed) {
            const PlantMesh mesh = must(buildPlantMesh(plant, cards));
            const float balance = crownBalance(plant, mesh.skeleton);
            const std::string figures =
                fill("seed %1: %2 m by %3 m, %4 triangles, balance %5",
                     {std::to_string(plant.seed), formatNumber(mesh.height()), formatNumber(mesh.width()),
                      std::to_string(mesh.triangles()), formatNumber(balance)});
            QVERIFY2(isWithin(mesh.height(), species[row].height) &&
                         isWithin(mesh.width() / mesh.height(), species[row].widthPerHeight),
                     figures.c_str());
            QVERIFY2(mesh.triangles() <= 40000 && balance > 0.4F, figures.c_str());
            // The oak, the birch and the spruce have a tighter budget.
            QVERIFY2(row > 2 || (mesh.triangles() >= 12000 && mesh.triangles() <= 30000), figures.c_str());
            VERIFY_NO_FAULT(join(meshFaults(plant, mesh)));
            // Leaves reach the top: no pole with an antenna.
            QVERIFY2(mesh.foliage.triangles() == 0 || mesh.foliage.bounds.high.y > 0.96F * mesh.height(),
                     figures.c_str());
            sizes.add({mesh.height(), mesh.width(), 0});
        }
        QVERIFY2(sizes.high.x > 1.04F * sizes.low.x && sizes.high.y > 1.04F * sizes.low.y,
                 "the seeds are all of a size");
    }

    void eachHasAThumbnailAndABarkOfItsOwn() {
        std::vector<Image> barks;
        for (const Preset& entry : presets()) {
            QVERIFY2(!QImage(entry.thumbnailPath).isNull(), qPrintable(entry.name));
            if (entry.group == u"examples" || entry.group == u"hero" || entry.group == u"flowers" ||
                entry.group == u"fantasy") {
                continue; // They are made from species, or have no wood.
            }
            const Image bark = synthesiseBark(quickPreset(qPrintable(entry.name)).barks[0].bark).color;
            for (const Image& other : barks) {
                const auto apart = [](const Pixel& a, const Pixel& b) {
                    return std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2]);
                };
                QVERIFY2(std::transform_reduce(bark.cells().begin(), bark.cells().end(), other.cells().begin(), 0,
                                               std::plus(), apart) > 20 * 256 * 256,
                         qPrintable(entry.name));
            }
            barks.push_back(bark);
        }
        QCOMPARE(barks.size(), species.size());
    }

    void thinWoodHasSmootherBarkAndTheTwoMeetInOneColour() {
        const PlantAsset oak = must(PlantAssetBuilder().build(quickPreset("oak")));
        const auto steepness = [](const Image& normals) {
            return std::transform_reduce(normals.cells().begin(), normals.cells().end(), 0.0F, std::plus(),
                                         [](const Pixel& pixel) { return 1 - normalOf(pixel).z; });
        };
        QVERIFY(steepness(barkShadingOf(oak).young->normal) < 0.3F * steepness(barkOf(oak)->normal));
        QVERIFY(glm::distance(meanColor(barkOf(oak)->color) * barkShadingOf(oak).oldAtJoin,
                              meanColor(barkShadingOf(oak).young->color) * barkShadingOf(oak).youngAtJoin) < 0.003F);
        const Model baked = must(modelOf(oak, false));
        const Mesh& old = baked.lods[0].primitives[0].mesh;
        const Mesh& young = baked.lods[0].primitives[1].mesh;
        QCOMPARE(old.triangles() + young.triangles(), oak.mesh->wood.triangles());
        QVERIFY(old.bounds.low.y < 0 && young.bounds.low.y > 0.4F && young.triangles() > 1000);
    }
};

QTEST_GUILESS_MAIN(SpeciesTest)
#include "tst_species.moc"
