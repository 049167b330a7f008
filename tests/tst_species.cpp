#include "core/build/plant_asset.h"
#include "core/image/image_filters.h"
#include "core/plant/mesh/mesh_checks.h"
#include "core/plant/texture/bark_texture.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/plants.h"

#include "core/base/text.h"
#include "core/build/plant_model.h"
#include <QImage>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

const QStringList firstSpecies{
    "oak",     "birch", "spruce", "pine",        "fir",    "willow", "maple",  "japanese-maple", "poplar",    "cypress",
    "redwood", "palm",  "baobab", "dragon-tree", "cherry", "apple",  "bonsai", "coastal-tree",   "dead-tree", "shrub"};
const QStringList groupsOfTrees{"broadleaf", "conifer", "exotic", "small"};

} // namespace

class SpeciesTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedHasASoundMesh_data() {
        QTest::addColumn<QString>("name");
        QStringList names = firstSpecies;
        for (const Preset& each : sampledPresets()) {
            if (groupsOfTrees.contains(each.group) && !names.contains(each.name)) {
                names << each.name;
            }
        }
        for (const QString& name : names) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void everySeedHasASoundMesh() {
        QFETCH(QString, name);
        PlantSpec plant = quickPreset(qPrintable(name));
        const CardShapes cards = *must(PlantAssetBuilder().build(plant)).materials.shapes;
        for (plant.seed = 1; plant.seed <= 10; ++plant.seed) {
            const PlantMesh mesh = must(buildPlantMesh(plant, cards));
            const float balance = crownBalance(plant, mesh.skeleton);
            const std::string figures =
                fill("seed %1: %2 triangles, balance %3",
                     {std::to_string(plant.seed), std::to_string(mesh.triangles()), formatNumber(balance)});
            QVERIFY2(mesh.wood.triangles() + mesh.foliage.triangles() <= 40000 && balance > 0.4F, figures.c_str());
            VERIFY_NO_FAULT(join(meshFaults(plant, mesh)));
            // Leaves reach the top: no pole with an antenna.
            QVERIFY2(mesh.foliage.triangles() == 0 || mesh.foliage.bounds.high.y > 0.96F * mesh.height(),
                     figures.c_str());
        }
    }

    void eachHasAThumbnailAndABarkOfItsOwn() {
        std::vector<Image> barks;
        for (const Preset& entry : presets()) {
            QVERIFY2(!QImage(entry.thumbnailPath).isNull(), qPrintable(entry.name));
            if (!groupsOfTrees.contains(entry.group)) {
                continue; // They are made from species, or have no bark to speak of.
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
        QCOMPARE(barks.size(), 43);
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
