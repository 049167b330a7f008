#include "core/build/plant_model.h"
#include "core/image/image_filters.h"
#include "core/lod/framebuffer.h"
#include "core/lod/mesh_tools.h"
#include "core/plant/instancer/instanced.h"
#include "core/project/plants/tree_format.h"
#include "render/renderer.h"
#include "tests/support/mixed_plants.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantAsset built(const PlantSpec& plant) {
    return must(PlantAssetBuilder().build(plant));
}

std::size_t trianglesOf(const Model& model, const Lod& lod, Role role, std::size_t variant = 0) {
    std::size_t triangles = 0;
    for (const Primitive& primitive : lod.primitives) {
        const Material& material = model.materialOf(primitive, variant);
        triangles += material.role == role && alphaCoverage(material.maps->color) > 0 ? primitive.triangles() : 0;
    }
    return triangles;
}

ForestSpec meadowWithOnePlant(float year = 0.46F) {
    ForestSpec forest{.terrain = {.extent = 128, .high = 0, .samples = 65}};
    forest.environment = {.wind = 0, .year = year};
    forest.props = {{.plant = "plant", .x = 64, .z = 64, .seed = 0}};
    return forest;
}

} // namespace

class MeshPartsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        m_renderer = must(Renderer::create());
        m_forestRenderer = must(Renderer::create());
    }

    void theyCostATreeNoneOfItsWood() {
        for (const std::string_view budget : {"export.triangles=8000", "export.triangles=2500"}) {
            const Model berried = must(modelOf(built(with(mapleWithBerries(), {budget})), true));
            const Model bare =
                must(modelOf(built(with(mapleWithBerries(), {budget, "parts.berries.visible=false"})), true));
            QCOMPARE(trianglesOf(berried, berried.lods[0], Role::Wood), trianglesOf(bare, bare.lods[0], Role::Wood));
            for (std::size_t lod = 0; lod + 1 < bare.lods.size(); ++lod) {
                QVERIFY(trianglesOf(berried, berried.lods[lod], Role::Wood) * 100 >
                        trianglesOf(bare, bare.lods[lod], Role::Wood) * 95);
                QVERIFY(std::abs(measureFoot(berried, berried.lods[lod]).area / measureFoot(bare, bare.lods[lod]).area -
                                 1) < 0.1F);
            }
        }
    }

    void theSilhouetteTellsOfALostTrunk() {
        Model oak = must(modelOf(built(quickPreset("oak")), false));
        QCOMPARE(figuresOf(oak)[0].silhouetteChange, 0.0F);
        for (Vertex& vertex : oak.lods[0].primitives[0].mesh.edit().vertices) {
            vertex.position = vertex.position.y < 3 ? lerp(vertex.anchor, vertex.position, 0.1F) : vertex.position;
        }
        QVERIFY(figuresOf(oak)[0].silhouetteChange < -0.7F);
    }

    void fruitComesAndGoesInTheViewAndInTheExport() {
        for (const bool isBaked : {false, true}) {
            QVERIFY(shareOf(draw(mapleWithBerries(), isBaked), isRed) > 0.005F);
            QCOMPARE(shareOf(draw(with(mapleWithBerries(), {"season.year=0.3"}), isBaked), isRed),
                     0.0F); // Still green.
            QCOMPARE(shareOf(draw(with(mapleWithBerries(), {"season.year=0.84"}), isBaked), isRed), 0.0F);
            QVERIFY(
                shareOf(draw(with(mapleWithBerries(), {"season.year=0.84", "parts.berries.mesh.year=always"}), isBaked),
                        isRed) > 0.02F);
        }
    }

    void leavesTurnAndFallInTheViewAndInTheExport() {
        const PlantSpec fern = with(quickPreset("fern"), {"wind.strength=0"});
        for (const bool isBaked : {false, true}) {
            const float summer = shareOf(draw(fern, isBaked), isGreen);
            QVERIFY(summer > 0.04F);
            QVERIFY(shareOf(draw(with(fern, {"season.year=0.68"}), isBaked), isOrange) > 0.3F * summer);
            QVERIFY(shareOf(draw(with(fern, {"season.year=0.84"}), isBaked), isGreen) < 0.25F * summer);
            QVERIFY(shareOf(draw(with(fern, {"season.year=0.84", "leaf_fall.deciduous=false"}), isBaked), isGreen) >
                    0.9F * summer);
        }
    }

    void eachSeasonsVariantHasItsOwn() {
        const Model model = must(modelOf(built(with(mapleWithBerries(), {"export.all_seasons=true"})), false));
        const auto variant = [&](const char* name) {
            return static_cast<std::size_t>(std::ranges::find(model.variants, name) - model.variants.begin());
        };
        QVERIFY(trianglesOf(model, model.lods[0], Role::Fruit, variant("summer")) > 1000);
        QCOMPARE(trianglesOf(model, model.lods[0], Role::Fruit, variant("winter")), 0U);
    }

    void theyWearThePlantsMaterials() {
        PlantSpec maple = mapleWithBerries();
        const std::size_t berries = built(maple).mesh->instanced->batches.at(0).instances.size();
        must(addMaterial(maple, MaterialKind::Surface, "purple"));
        maple = with(maple, {"materials.purple.surface.color=#c010c0", "parts.berries.material.mix=purple; bark"});
        const std::vector<Batch> batches = built(maple).mesh->instanced->batches;
        QCOMPARE(batches.size(), 2U);
        QCOMPARE(batches[0].instances.size() + batches[1].instances.size(), berries);
        for (const bool isBaked : {false, true}) {
            const Image picture = draw(maple, isBaked);
            QVERIFY(shareOf(picture, isMagenta) > 0.002F);
            QCOMPARE(shareOf(picture, isRed), 0.0F);
        }
    }

    void aReleasedPlantOfMeshesAloneKeepsThemAllYear() {
        const std::string meshes = "parts:\n  spines: {skin: mesh, mesh: {role: fruit}}\n";
        QVERIFY(must(parseTree("format: 1\n" + meshes, "a.tree")).parts[0].mesh.year == BodyYear::Always);
        QVERIFY(must(parseTree("format: 1\n" + meshes + "  leaves: {skin: cards}\n", "a.tree")).parts[0].mesh.year ==
                BodyYear::ByRole);
        QVERIFY(must(parseTree("format: 2\n" + meshes, "a.tree")).parts[0].mesh.year == BodyYear::ByRole);
    }

    void inAForestTheyHaveEveryLodAndTheirSeasons() {
        const ForestAsset summer = forestOf(meadowWithOnePlant(), mapleWithBerries());
        const ForestAsset winter = forestOf(meadowWithOnePlant(0.84F), mapleWithBerries());
        const Model& model = *summer.prototypes->plants.at(0)->asset.model;
        QVERIFY(winter.prototypes->plants.at(0)->asset.model.get() == &model); // Nothing is grown again.
        QCOMPARE(model.lods.size(), 3U);
        for (std::size_t lod = 1; lod < model.lods.size(); ++lod) {
            const std::size_t berries = trianglesOf(model, model.lods[lod], Role::Fruit);
            QVERIFY(berries > 0);
            QVERIFY(2 * berries < trianglesOf(model, model.lods[lod - 1], Role::Fruit));
        }
        for (const int side : {384, 128}) { // A mesh, and then an impostor.
            QVERIFY(shareOf(draw(summer, side), isRed) > 0.0005F);
            QCOMPARE(m_forestRenderer->figures().meshes > 0, side > 200);
            QCOMPARE(shareOf(draw(winter, side), isRed), 0.0F);
        }
    }

    void aBerryIsNotSimplifiedToASliver() {
        const auto areaOf = [](const Mesh& mesh) {
            float area = 0;
            for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
                const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[i + corner]].position; };
                area += glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
            }
            return area;
        };
        for (int sides = 5; sides < 10; ++sides) {
            for (int rings = 3; rings < 7; ++rings) {
                const PlantSpec maple = with(mapleWithBerries(), {"parts.berries.mesh.sides=" + std::to_string(sides),
                                                                  "parts.berries.mesh.rings=" + std::to_string(rings)});
                const Mesh berry = must(m_plants.build(maple)).mesh->instanced->batches.at(0).body->shape;
                QCOMPARE_GE(areaOf(decimatedSolid(berry, 12)), 0.5F * areaOf(berry));
            }
        }
    }

    void inAForestTheyGrow() {
        ForestSpec forest = meadowWithOnePlant(0.84F);
        const PlantSpec maple = with(mapleWithBerries(), {"parts.berries.mesh.year=always"});
        const float mature = shareOf(draw(forestOf(forest, maple), 640), isRed);
        forest.age = 0.4F;
        QCOMPARE_GT(mature, 0.01F);
        QVERIFY(shareOf(draw(forestOf(forest, maple), 640), isRed) < 0.2F * mature);
    }

    void inAForestTheyGlow() {
        const PlantSpec black =
            with(mapleWithBerries(), {"parts.berries.mesh.color=#000000", "parts.berries.mesh.tip_color=#000000",
                                      "parts.berries.mesh.year=always"});
        for (const int side : {384, 128}) {
            QCOMPARE(shareOf(draw(forestOf(meadowWithOnePlant(0.84F), black), side), isMagenta), 0.0F);
            QVERIFY(
                shareOf(draw(forestOf(meadowWithOnePlant(0.84F), with(black, {"parts.berries.mesh.emission=#ff00ff"})),
                             side),
                        isMagenta) > 0.003F);
        }
    }

    void theForestViewHonoursItsBudgetThroughTheYear() {
        ForestSpec forest = meadowWithOnePlant();
        forest.exporting.triangles = 3000;
        const ForestAsset summer = forestOf(forest, mapleWithBerries());
        for (const Lod& lod : summer.prototypes->plants.at(0)->asset.model->lods) {
            QVERIFY(lod.triangles() <= 3000);
        }
        const Image inSummer = draw(summer, 800);
        QVERIFY(m_forestRenderer->figures().triangles < 6100); // Two LODs may share the pixels.
        QVERIFY(shareOf(inSummer, isRed) > 0.0005F);
        forest.environment.year = 0.84F;
        QCOMPARE(shareOf(draw(forestOf(forest, mapleWithBerries()), 800), isRed), 0.0F);
    }

private:
    Image draw(const PlantSpec& plant, bool isBaked) {
        PlantAsset asset = built(plant);
        View view{.width = 192, .height = 192, .draft = true};
        view.camera.frame(asset.mesh->bounds(), 1);
        if (isBaked) {
            showModel(asset, std::make_shared<const Model>(must(modelOf(asset, false))));
        }
        return must(m_renderer->render(asset, view));
    }

    ForestAsset forestOf(const ForestSpec& forest, const PlantSpec& plant) {
        return must(m_builder.build(forest, {.edited = {{"plant", plant}}}));
    }

    Image draw(const ForestAsset& forest, int side) {
        return must(m_forestRenderer->render(forest, {side, side, ForestCamera::around({64, 8, 64}, 10, 3, 30)}));
    }

    std::unique_ptr<Renderer> m_renderer;
    std::unique_ptr<Renderer> m_forestRenderer;
    PlantAssetBuilder m_plants;
    ForestAssetBuilder m_builder;
};

QTEST_GUILESS_MAIN(MeshPartsTest)
#include "tst_mesh_parts.moc"
