#include "core/base/random.h"
#include "core/build/plant_model.h"
#include "core/plant/spec/plant_parameters.h"
#include "core/project/plants/tree_format.h"
#include "core/project/used_files.h"
#include "render/renderer.h"
#include "tests/support/files.h"
#include "tests/support/mixed_plants.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantAsset built(const PlantSpec& plant) {
    return must(PlantAssetBuilder().build(plant));
}

QString namesIn(const Model& model, const Lod& lod) {
    QStringList names;
    for (const Primitive& primitive : lod.primitives) {
        names << QString::fromStdString(model.materialOf(primitive).name);
    }
    return names.join(' ');
}

const Mesh& meshNamed(const Model& model, const std::string& name) {
    for (const Primitive& primitive : model.lods[0].primitives) {
        if (model.materialOf(primitive).name == name) {
            return *primitive.mesh;
        }
    }
    throw std::runtime_error("no material " + name);
}

template <class Measure>
float meanOver(const Mesh& cards, int foliage, const Measure& measure) {
    Vec2 sum(0);
    for (const Vertex& vertex : cards.vertices) {
        sum += vertex.foliage == foliage ? Vec2(measure(vertex), 1) : Vec2(0);
    }
    return sum.x / sum.y;
}

QString refusalOf(const std::string& text) {
    const Result<PlantSpec> plant = parseTree("format: 2\n" + text, "a.tree");
    return plant ? QString() : QString::fromStdString(plant.error().message);
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void weightsAreTheSharesOfTheCards_data() {
        QTest::addColumn<QString>("by");
        QTest::newRow("weight") << "weight";
        QTest::newRow("shade") << "shade";
    }

    void weightsAreTheSharesOfTheCards() {
        QFETCH(QString, by);
        const std::string setting = "parts.leaves.material.by=" + by.toStdString();
        const PlantAsset oak = built(with(oakWithSpares(), {"parts.leaves.material.mix=foliage=3; holly=1", setting}));
        const std::vector<Card>& cards = oak.mesh->skeleton.cards;
        const double share =
            static_cast<double>(std::ranges::count(cards, 1, &Card::foliage)) / static_cast<double>(cards.size());
        QVERIFY2(std::abs(share - 0.25) < 0.03, qPrintable(QString::number(share)));
    }

    void laterMaterialsLieHigherOrInDeeperShade() {
        const PlantSpec oak = with(oakWithSpares(), {"parts.leaves.material.mix=foliage; holly"});
        const auto heightOf = [](const Vertex& vertex) { return vertex.anchor.y; };
        const auto skyOf = [](const Vertex& vertex) { return fromByte(vertex.sky); };
        const Mesh byHeight = built(with(oak, {"parts.leaves.material.by=height"})).mesh->foliage;
        QVERIFY(meanOver(byHeight, 1, heightOf) > meanOver(byHeight, 0, heightOf) + 0.2F * oak.height);
        const Mesh byShade = built(with(oak, {"parts.leaves.material.by=shade"})).mesh->foliage;
        QVERIFY(meanOver(byShade, 1, skyOf) < 0.75F * meanOver(byShade, 0, skyOf));
    }

    void aMixMovesNoBranchAndNoCard() {
        const PlantAsset plain = built(oakWithSpares());
        const PlantAsset mixed =
            built(with(oakWithSpares(), {"parts.leaves.material.mix=foliage; holly", "materials.holly.twig.length=0.3",
                                         "parts.trunk.material.mix=red"}));
        QVERIFY(std::ranges::equal(plain.mesh->wood.vertices, mixed.mesh->wood.vertices, {}, &Vertex::position,
                                   &Vertex::position));
        QVERIFY(std::ranges::equal(plain.mesh->skeleton.cards, mixed.mesh->skeleton.cards, {}, &Card::anchor,
                                   &Card::anchor));
    }

    void aMaterialThatNoPartWearsCostsNothing() {
        const Model model = must(modelOf(built(oakWithSpares()), false));
        QCOMPARE(namesIn(model, model.lods[0]), "wood young_wood foliage");
        QCOMPARE(model.materials.back().maps->color.width(), 256);
    }

    void foliagesShareOneAtlasAndOneDraw() {
        const PlantAsset oak = built(with(
            oakWithSpares(), {"parts.leaves.material.mix=foliage; holly", "materials.holly.twig.texture_size=512"}));
        QCOMPARE(namesIn(*oak.model, oak.model->lods[0]), "wood foliage");
        const Model model = must(modelOf(oak, false));
        QCOMPARE(namesIn(model, model.lods[0]), "wood young_wood foliage");
        const Image& atlas = model.materials.back().maps->color;
        const Mesh& cards = meshNamed(model, "foliage");
        std::array<std::array<int, 2>, 2> magenta{}; // By foliage: not, and so.
        for (std::size_t i = 0; i < cards.indices.size(); i += 3) {
            const auto corner = [&](std::size_t number) { return cards.vertices[cards.indices[i + number]]; };
            const glm::ivec2 at((corner(0).uv + corner(1).uv + corner(2).uv) / 3.0F *
                                Vec2(atlas.width(), atlas.height()));
            if (const Pixel texel = atlas(at.x, at.y); texel[3] > 128) {
                magenta[corner(0).foliage][isMagenta(texel) ? 1 : 0] += 1;
            }
        }
        QCOMPARE(magenta[0][1], 0);
        QVERIFY(magenta[0][0] > 100);
        QVERIFY(magenta[1][1] > 2 * magenta[1][0]);
    }

    void noTwoImagesOfAnAtlasOverlap() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            std::vector<int> sides(1 + random.bits() % 8);
            std::vector<Grid<int>> images;
            for (int& side : sides) {
                side = 4 << (random.bits() % 4);
                images.emplace_back(side, side, static_cast<int>(images.size()) + 1);
            }
            std::vector<const Grid<int>*> tiles(images.size());
            std::ranges::transform(images, tiles.begin(), [](const Grid<int>& image) { return &image; });
            const AtlasLayout layout(sides);
            const Grid<int> whole = layout.joined(tiles);
            for (int i = 0; i < std::ssize(sides); ++i) {
                const glm::ivec2 middle(layout.uvOf(i, Vec2(0.5F)) * Vec2(whole.width(), whole.height()));
                if (std::ranges::count(whole.cells(), i + 1) != std::ssize(images[i].cells()) ||
                    whole(middle.x, middle.y) != i + 1) {
                    return "image " + std::to_string(i) + " is not whole at its place";
                }
            }
            return {};
        }));
    }

    void twoBarksMeetOnATrunkInOneColour() {
        const PlantAsset pine =
            built(with(withBark(releasedPreset("pine")), {"parts.trunk.material.mix=bark; red",
                                                          "parts.trunk.material.by=height", "wood.young_radius=0"}));
        const Model model = must(modelOf(pine, false));
        const Mesh& lower = meshNamed(model, "wood");
        const Mesh& upper = meshNamed(model, "red");
        QCOMPARE(lower.triangles() + upper.triangles() + meshNamed(model, "bare_wood").triangles(),
                 pine.mesh->wood.triangles());
        QVERIFY(std::abs(upper.bounds.low.y / upper.bounds.high.y - 0.5F) < 0.08F);
        const Vertex& above =
            *std::ranges::min_element(upper.vertices, {}, [](const Vertex& vertex) { return vertex.position.y; });
        const auto below = std::ranges::find(lower.vertices, above.position, &Vertex::position);
        QVERIFY(below != lower.vertices.end());
        const auto colorOf = [&](const Vertex& vertex, std::size_t bark) {
            return pine.materials.barks[bark].oldMean * Vec3(vertex.tint[0], vertex.tint[1], vertex.tint[2]) / 255.0F;
        };
        QVERIFY(glm::distance(colorOf(above, 1), colorOf(*below, 0)) < 0.01F);
    }

    void everyLodKeepsItsBarksAndItsGlow() {
        PlantSpec oak = oakWithSpares();
        must(addMaterial(oak, MaterialKind::Surface, "glow"));
        oak = with(oak, {"materials.glow.surface.emission=#0000ff", "parts.trunk.material.mix=red",
                         "parts.limbs.material.mix=glow", "export.profile=godot"});
        const Model model = must(modelOf(built(oak), true));
        for (const Lod& lod : std::span(model.lods).first(3)) {
            VERIFY_CONTAINS(namesIn(model, lod), "red glow");
        }
        QCOMPARE(std::ranges::find(model.materials, "glow", &Material::name)->emission, Vec3(0, 0, 1));
    }

    void eachFoliageHasItsOwnYearInTheViewAndInTheExport() {
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        for (const bool isBaked : {false, true}) {
            const auto draw = [&](std::string_view year) {
                PlantAsset oak = built(with(oakWithSpares(), {"parts.leaves.material.mix=foliage=2; holly", year}));
                if (isBaked) {
                    showModel(oak, std::make_shared<const Model>(must(modelOf(oak, false))));
                }
                View view{.width = 160, .height = 160, .draft = true};
                view.camera.frame(oak.mesh->bounds(), 1);
                return must(renderer->render(oak, view));
            };
            const Image summer = draw("season.year=0.46");
            const Image autumn = draw("season.year=0.68");
            const Image winter = draw("season.year=0.84");
            QVERIFY(shareOf(summer, isGreen) > 0.05F);
            QVERIFY(shareOf(summer, isMagenta) > 0.03F);
            QVERIFY(shareOf(autumn, isOrange) > 0.03F);
            QVERIFY(shareOf(winter, isGreen) + shareOf(winter, isOrange) < 0.005F);
            QVERIFY(shareOf(winter, isMagenta) > shareOf(summer, isMagenta));
        }
    }

    void eachFoliageBearsItsOwnBlossomAndFruit() {
        const PlantSpec oak =
            with(oakWithSpares(), {"parts.leaves.material.mix=foliage; holly", "materials.holly.fruit.count=0.2",
                                   "materials.holly.blossom.count=5"});
        const PlantAsset asset = built(oak);
        for (const Mesh* mesh : {&asset.mesh->flowers, &asset.mesh->fruit}) {
            QVERIFY(mesh->triangles() > 0);
            QCOMPARE(std::ranges::count(mesh->vertices, 1, &Vertex::foliage), std::ssize(mesh->vertices));
        }
        QCOMPARE(namesIn(*asset.model, asset.model->lods[0]), "wood foliage flower holly_fruit");
    }

    void anyMixGrowsAndIsReduced() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            PlantSpec plant = randomPlant(seed);
            const PlantSpec other = randomPlant(seed + 1);
            must(copyMaterial(plant, other, {MaterialKind::Bark}, "b"));
            must(copyMaterial(plant, other, {MaterialKind::Foliage}, "f"));
            must(addMaterial(plant, MaterialKind::Surface, "s"));
            plant.age = random.unit() < 0.5F ? 1 : random.unit();
            for (Part& part : plant.parts) {
                for (const MaterialId material : materialsOf(plant)) {
                    if (canWear(part.skin, material.kind) && random.unit() < 0.6F) {
                        must(wear(plant, part, material, random.unit() < 0.7F));
                    }
                }
            }
            if (must(parseTree(formatTree(plant), "a.tree")) != plant) {
                return "it changes as it is saved";
            }
            const PlantAsset asset = built(plant);
            if (plant.age == 1 && asset.model->lods[0].triangles() != asset.mesh->triangles()) {
                return "its model has other triangles than its mesh";
            }
            const Result<Model> model = modelOf(asset, seed % 4 == 0);
            return model || asset.mesh->wood.triangles() == 0 ? "" : model.error().message;
        }));
    }

    void materialsAreSavedWithTheirOutlinesAndImages() {
        PlantSpec oak = with(oakWithSpares(), {"parts.leaves.material.mix=foliage=3; holly=0.5",
                                               "materials.red.bark_scan.color=/a/red.png"});
        must(copyMaterial(oak, preset("maple"), {MaterialKind::Foliage}, "érable # 2"));
        must(addMaterial(oak, MaterialKind::Surface, "true"));
        QVERIFY(must(parseTree(formatTree(oak), "a.tree")) == oak);
        QVERIFY(filesReadBy(oak).contains("/a/red.png"));
    }

    void theReleasedKeysNameTheFirstOfEach() {
        const PlantSpec oak = with(oakWithSpares(), {"leaf.length=0.3", "materials.bark.bark.ridges=7"});
        QCOMPARE(oak.foliages[0].leaf.length, 0.3F);
        QCOMPARE(oak.foliages[1].leaf.length, preset("oak").foliages[0].leaf.length);
        QCOMPARE(oak.barks[0].bark.ridges, 7);
    }

    void partsFollowTheirMaterials() {
        PlantSpec oak = with(oakWithSpares(), {"parts.leaves.material.mix=foliage=3; HOLLY=1"});
        const std::string& mix = findPart(oak, "leaves")->material.shares;
        must(renameMaterial(oak, {MaterialKind::Foliage, 1}, "ivy"));
        QCOMPARE(mix, "foliage=3; ivy=1");

        PlantSpec other = preset("birch");
        must(addMaterial(other, MaterialKind::Bark, "ivy"));
        std::vector<Part> parts = copySubtree(oak, "leaves");
        must(adoptMaterials(other, oak, parts));
        QCOMPARE(parts[0].material.shares, "foliage=3; ivy2=1");
        QVERIFY(other.foliages.at(1).leaf == oak.foliages[1].leaf);

        QCOMPARE(with(oak, {"parts.leaves.skin=wood"}).parts.back().material.shares, "");
        must(removeMaterial(oak, {MaterialKind::Foliage, 1}));
        QCOMPARE(mix, "foliage=3");
        QVERIFY(!removeMaterial(oak, {MaterialKind::Foliage}));
    }

    void aWrongMixChangesNothing() {
        PlantSpec oak = oakWithSpares();
        VERIFY_CONTAINS(setParameterFromText(oak, "parts.trunk.material.mix", "holly").error().message.c_str(),
                        "is made of wood");
        QVERIFY(oak == oakWithSpares());
    }

    void faultsNameTheirLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { QTest::newRow(message) << text << message; };
        row("parts:\n  a:\n    material:\n      mix: brak\n",
            "a.tree:5: the plant has no material 'brak'; did you mean 'bark'?");
        row("parts:\n  a:\n    material: {mix: foliage}\n", "a.tree:4: the part 'a' is made of wood");
        row("parts:\n  a:\n    material: {mix: bark=-1}\n", "a.tree:4: bark: ");
        row("materials:\n  dead: {}\nparts: {}\n", "a.tree:3: the material 'dead' has no 'kind'");
        row("materials:\n  dead:\n    kind: leaf\nparts: {}\n", "a.tree:4: kind: ");
        row("materials:\n  Bark: {kind: bark}\nparts: {}\n", "a.tree:3: there is already a material named 'Bark'");
        row("materials:\n  a;b: {kind: bark}\nparts: {}\n", "a.tree:3: 'a;b' cannot name a material");
        row("materials:\n  dead:\n    kind: bark\n    leaf: {}\nparts: {}\n", "a.tree:5: unknown key 'leaf'");
    }

    void faultsNameTheirLine() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(refusalOf(text.toStdString()), message);
    }

    void materialsMayFollowThePartsUpToTheLimit() {
        std::string text = "parts:\n  a:\n    skin: cards\n    material: {mix: f7}\nmaterials:\n";
        for (int i = 1; i < 8; ++i) {
            text += "  f" + std::to_string(i) + ": {kind: foliage}\n";
        }
        QCOMPARE(refusalOf(text), QString());
        VERIFY_CONTAINS(refusalOf(text + "  f8: {kind: foliage}\n"), "a.tree:14: the limit is 8 materials");
    }

private:
    static PlantSpec withBark(PlantSpec plant) {
        must(copyMaterial(plant, oakWithSpares(), {MaterialKind::Bark, 1}, "red"));
        return plant;
    }
};

QTEST_GUILESS_MAIN(MaterialsTest)
#include "tst_materials.moc"
