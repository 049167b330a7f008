#include "core/base/random.h"
#include "core/build/forest_asset.h"
#include "core/build/playground.h"
#include "core/export/packages/forest_package.h"
#include "core/play/aftermath.h"
#include "core/play/play_state.h"
#include "core/play/remains.h"
#include "core/play/stand.h"
#include "core/project/forests/forest_files.h"
#include "core/project/placements/props_files.h"
#include "sdk/coppice_props.h"
#include "tests/support/cancelling.h"
#include "tests/support/gltf_files.h"
#include "tests/support/packages.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

struct Rebuilt {
    Vec3 foot;
    Rotation turn;
    float scale;
    Vec3 tint;
    QString model;
};

Vec3 vectorOf(const QJsonArray& numbers, qsizetype first = 0) {
    return {numbers[first].toDouble(), numbers[first + 1].toDouble(), numbers[first + 2].toDouble()};
}

/// As a game would: with the stand-alone reader, and by what the manual says.
std::vector<Rebuilt> rebuilt(const QString& folder) {
    const QJsonValue manifest = manifestIn(folder);
    props::Reader cache;
    std::vector<Rebuilt> all;
    std::vector<props::Plant> plants;
    const bool isOpen =
        cache.openFile((folder + '/' + manifest["placements"].toString()).toStdString()) == props::Fault::None;
    for (const props::Sector& sector : cache.sectors()) {
        if (!isOpen || cache.read(sector, plants) != props::Fault::None) {
            return {};
        }
        for (const props::Plant& plant : plants) {
            const QJsonValue variation = manifest["layers"][plant.layer]["variations"][plant.variation];
            const Vec3 axis(plant.leanX, std::sqrt(1 - square(plant.leanX) - square(plant.leanZ)), plant.leanZ);
            const bool isProp = variation.isUndefined();
            all.push_back(
                {{plant.x, plant.y, plant.z},
                 rotationBetween(up, axis) * rotationAbout(up, radians(plant.yaw)),
                 plant.scale,
                 isProp ? Vec3(1)
                        : vectorOf(variation["tint"].toArray()) *
                              vectorOf(manifest["shades"].toArray(), qsizetype{3} * plant.random),
                 (isProp ? manifest["props"][plant.variant]["model"] : variation["models"][plant.variant]).toString()});
        }
    }
    return all;
}

/// One that stands as `wanted` does, or null.
const Rebuilt* twinOf(const Rebuilt& wanted, const std::vector<Rebuilt>& all) {
    const auto found = std::ranges::find_if(all, [&](const Rebuilt& each) {
        return glm::distance(each.foot, wanted.foot) < 0.002F &&
               std::abs(glm::dot(each.turn, wanted.turn)) > 0.99999F && std::abs(each.scale - wanted.scale) < 0.002F &&
               glm::distance(each.tint, wanted.tint) < 0.015F;
    });
    return found == all.end() ? nullptr : &*found;
}

Rebuilt rebuiltOf(const tinygltf::Node& node, const tinygltf::Model& file) {
    const auto& [t, r] = std::tie(node.translation, node.rotation);
    const std::vector<double>& factor =
        file.materials[file.meshes[node.mesh].primitives.back().material].pbrMetallicRoughness.baseColorFactor;
    Vec3 tint(factor[0], factor[1], factor[2]);
    for (int channel = 0; channel < 3 && node.extras.Has("shade"); ++channel) {
        tint[channel] *= static_cast<float>(node.extras.Get("shade").Get(channel).GetNumberAsDouble());
    }
    return {{t[0], t[1], t[2]}, Rotation(glm::dquat(r[3], r[0], r[1], r[2])), static_cast<float>(node.scale[0]), tint};
}

Vec3 farCornerOf(const tinygltf::Mesh& mesh, const tinygltf::Model& file) {
    Vec3 corner(0);
    for (const tinygltf::Primitive& surface : mesh.primitives) {
        const std::vector<double>& high = file.accessors[surface.attributes.at("POSITION")].maxValues;
        corner = glm::max(corner, Vec3(high[0], high[1], high[2]));
    }
    return corner;
}

QStringList pathsThat(FileBatch::Change change, const ForestSpec& forest, const QString& folder) {
    ExportJob job;
    must(exportForest(forest, folder, job));
    must(job.files.commit());
    QStringList paths;
    for (const FileBatch::Entry& entry : job.files.entries()) {
        paths << (entry.change == change ? QStringList(QDir(folder).relativeFilePath(entry.path)) : QStringList());
    }
    paths.sort();
    return paths;
}

ForestSpec scarred(ForestSpec forest) {
    forest.strokes = {{.brush = Brush::Burn, .radius = 18, .strength = 1, .value = 1, .dabs = {{55, 25}}}};
    forest.aftermath.state = std::make_shared<const PlayState>(
        PlayState{.tick = 900, .trees = {{.place = {20, 60}, .bearing = 100, .notch = 0.36F, .felled = 10}}});
    return forest;
}

} // namespace

class PackagesTest : public QObject {
    Q_OBJECT

private slots:
    void theManifestAndTheCacheRebuildTheGltfAndTheCsv_data() {
        QTest::addColumn<bool>("isScarred");
        QTest::newRow("untouched") << false;
        QTest::newRow("burnt and felled") << true;
    }

    void theManifestAndTheCacheRebuildTheGltfAndTheCsv() {
        QFETCH(bool, isScarred);
        const QTemporaryDir folder;
        const ForestSpec wood = smallWood(folder, ForestProfile::Generic);
        const ForestSpec forest = isScarred ? scarred(wood) : wood;
        for (const char* name : {"made", "all.glb", "all.csv"}) {
            must(writeForest(forest, folder.filePath(name)));
        }
        QVERIFY(QDir(folder.path()).rename("made", "moved"));
        const QJsonValue models = manifestIn(folder.filePath("moved"))["models"];
        const std::vector<Rebuilt> plants = rebuilt(folder.filePath("moved"));
        QVERIFY(plants.size() > 400);

        const tinygltf::Model whole = gltfAt(folder.filePath("all.glb"));
        std::map<QString, int> meshes;
        std::ptrdiff_t nodes = 0;
        for (const tinygltf::Node& node : whole.nodes) {
            if (node.mesh >= 0 && !node.translation.empty()) {
                const Rebuilt* const twin = twinOf(rebuiltOf(node, whole), plants);
                QVERIFY2(twin != nullptr, node.name.c_str());
                QCOMPARE(models[twin->model]["state"].toString().toStdString(),
                         whole.meshes[node.mesh].extras.Get("state").Get<std::string>());
                meshes[twin->model] = node.mesh;
                nodes += 1;
            }
        }
        QCOMPARE(nodes, std::ranges::count_if(plants,
                                              [&](const Rebuilt& plant) { return models[plant.model]["file"] != ""; }));
        for (const auto& [id, mesh] : meshes) { // Their budgets go to other triangles, but it is the same individual.
            const tinygltf::Model own = gltfAt(folder.filePath("moved/" + models[id]["file"].toString()));
            const Vec3 wanted = farCornerOf(whole.meshes[mesh], whole);
            QVERIFY2(glm::distance(farCornerOf(own.meshes[0], own), wanted) < 0.12F * glm::length(wanted),
                     qPrintable(id));
            QVERIFY(own.meshes.size() > 1);
        }

        const QByteArrayList rows = contentsOf(folder.filePath("all.csv")).trimmed().split('\n').sliced(1);
        QCOMPARE(rows.size(), std::ssize(plants));
        for (const QByteArray& row : rows) {
            const QByteArrayList fields = row.split(',');
            const auto at = [&](int column) { return fields[column].toFloat(); };
            const Rebuilt* const twin = twinOf({{at(3), at(4), at(5)},
                                                {at(12), at(9), at(10), at(11)},
                                                at(7),
                                                Color::fromHex(fields[13].sliced(1).toUInt(nullptr, 16)).linear()},
                                               plants);
            QVERIFY2(twin != nullptr && twin->model == fields[8], row.data());
        }
        const auto countOf = [&](const char* id) {
            return std::ranges::count_if(plants, [&](const Rebuilt& plant) { return plant.model.startsWith(id); });
        };
        QCOMPARE(countOf("birch_1_open_burnt") > 3 && countOf("birch_1_open_scorched") > 0, isScarred);
        QCOMPARE(countOf("birch_1_open_stump") == 1 && countOf("birch_1_open_fallen") == 1, isScarred);
    }

    void anUntouchedForestHasItsOwnCacheAndAScarredOneAnother() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::Generic);
        forest.layers[1].isEnabled = false;
        const auto terrain = must(ForestAssetBuilder().build(forest, {.use = ForestUse::Terrain})).terrain;
        must(writeForest(forest, folder.filePath("out")));
        QVERIFY(checkFreshness(forest, *terrain, folder.filePath("out/forest.props")));
        must(writeForest(scarred(forest), folder.filePath("out")));
        QVERIFY(!checkFreshness(scarred(forest), *terrain, folder.filePath("out/forest.props")));
        must(writeForest(scarred(forest), folder.filePath("own.props")));
        QVERIFY(checkFreshness(scarred(forest), *terrain, folder.filePath("own.props")));
    }

    void aFelledTreeLiesAlongItsBearingOnAnySlope() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            const Vec2 slope = onMap(random.inCube()) * 0.7F;
            const float bearing = random.between(-360, 360);
            Terrain terrain{.heights = {2, 2}, .spacing = 100};
            std::tie(terrain.heights(1, 0), terrain.heights(0, 1), terrain.heights(1, 1)) =
                std::tuple(100 * slope.x, 100 * slope.y, 100 * (slope.x + slope.y));
            ForestSpec forest{.layers = {{.name = "a", .variations = {{}}}}};
            forest.aftermath.state = std::make_shared<const PlayState>(
                PlayState{.trees = {{.place = {50, 50}, .bearing = bearing, .felled = 0}}});
            Placements placements{{{.layers = {{{.position = terrain.pointAt({50, 50}), .yaw = 33, .scale = 1}}, {}}}}};
            withAftermath(forest, std::make_shared<const Terrain>(terrain), placements);
            const std::vector<PlacedPlant>& plants = placements.sectors[0].layers[0];
            const Vec3 top = plants.at(1).position + plants[1].rotation() * Vec3(0, 0, 10);
            const Vec2 way = glm::normalize(onMap(top) - 50.0F);
            if (std::abs(top.y - terrain.heightAt(onMap(top))) > 0.15F ||
                glm::dot(way, Vec2(std::sin(radians(bearing)), std::cos(radians(bearing)))) < 0.9998F) {
                return "it lies off the ground, or off its bearing";
            }
            return plants[0].yaw == 33 && variationOf(forest, 0, plants[0].variation).fate.state == Fate::State::Stump
                       ? ""
                       : "its stump has turned";
        }));
    }

    void aFelledTreesModelLiesJustAsInTheView() {
        ForestSpec forest = must(loadForestFile(sourcePath("tests/fixtures/scarred.forest")));
        forest.layers.clear();
        forest.props.resize(2);
        forest.exporting.triangles = 0;
        const ForestAsset seen = must(ForestAssetBuilder().build(forest, {}));
        const LazyStand lazy(seen);
        const Stand& stand = *lazy.get();
        const std::uint32_t tree = stand.plantAt({53, 66}).value_or(0);
        const Timber& timber = stand.timberOf(tree);
        const Site site = stand.siteOf(tree);
        const Cut cut = cutOf(timber, site, forest.play.cutHeight, 100, 0.36F);
        const Alteration fallen{.cut = cut, .fall = Fall(timber, site, cut).rest(), .slump = 1};
        const Bounds wanted = placed(Remains(timber, site, fallen).ofCards(timber.mesh->foliage), site.placing).bounds;

        const ForestAsset shipped =
            must(ForestAssetBuilder().build(forest, {.use = ForestUse::Export, .showsAftermath = true}));
        const auto holder = std::ranges::find_if(shipped.placements->sectors,
                                                 [](const Sector& sector) { return sector.layers[0].size() > 1; });
        const PlacedPlant& lying = holder->layers[0].back();
        const Mesh& crown =
            shipped.prototypes->plants.at(static_cast<std::size_t>(shipped.prototypes->indexOf(0, lying)))
                ->asset.mesh->foliage;
        const Bounds found = placed(crown, {lying.rotation(), Vec3(0), lying.scale}).bounds;
        QVERIFY(glm::distance(found.low, wanted.low) + glm::distance(found.high, wanted.high) < 0.1F);
    }

    void aSecondExportRewritesOnlyWhatChanged() {
        using enum FileBatch::Change;
        const QTemporaryDir folder;
        const QString out = folder.filePath("out");
        ForestSpec forest = smallWood(folder, ForestProfile::Godot);
        const QStringList all = pathsThat(New, forest, out);
        QVERIFY(all.contains("forest.tscn") && !all.contains("project.godot") &&
                all.filter("impostor_color.png.import").size() == 2);
        QCOMPARE(pathsThat(Replaced, forest, out), QStringList());
        forest.layers[1].density = 500;
        QCOMPARE(pathsThat(Replaced, forest, out),
                 QStringList({".coppice-package.json", "forest.props", "manifest.json", "plants.tres"}));

        const QMap<QString, QByteArray> whole = filesIn(out);
        write(out + "/plants/birch_1_open.glb", "spoilt");
        QVERIFY(QFile::remove(out + "/plants/fern_impostor_color.png.import"));
        QCOMPARE(pathsThat(Replaced, forest, out), QStringList("plants/birch_1_open.glb"));
        QVERIFY(filesIn(out) == whole);

        must(savePlantFile(with(quickPreset("bracken"), {"height=1.4"}), folder.filePath("fern.tree")));
        const QStringList changed = pathsThat(Replaced, forest, out);
        QVERIFY(changed.contains("plants/fern_2_open.glb") && changed.filter("birch").empty());

        write(out + "/plants/fern_1_open.tscn", "mine");
        write(out + "/notes.txt", "mine");
        forest.layers.pop_back();
        must(writeForest(forest, out));
        QCOMPARE(filesIn(out).keys().filter("fern"), QStringList("plants/fern_1_open.tscn"));
        QCOMPARE(contentsOf(out + "/notes.txt"), "mine");
    }

    void aRecordLeadsToNothingOutsideItsFolder() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::Generic);
        forest.layers.clear();
        forest.props.clear();
        write(folder.filePath("precious"), "");
        QVERIFY(QDir(folder.path()).mkdir("out"));
        write(folder.filePath("out/stale"), "");
        write(folder.filePath("out/.coppice-package.json"), R"({"files": {"../precious": [0, 0], "stale": [0, 0]}})");
        must(writeForest(forest, folder.filePath("out")));
        QVERIFY(QFile::exists(folder.filePath("precious")) && !QFile::exists(folder.filePath("out/stale")));
    }

    void aFailedOrCancelledExportLeavesTheOldPackageWhole() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out");
        ForestSpec forest = smallWood(folder, ForestProfile::Web);
        must(writeForest(forest, out));
        const QMap<QString, QByteArray> old = filesIn(out);
        forest.age = 0.9F;
        for (const QString& place : {out, folder.filePath("new")}) {
            const CancelToken cancel;
            const std::jthread user = cancelAt(0.3F, cancel);
            const Status written = writeForest(forest, place, cancel);
            QVERIFY(!written && written.error().kind == Error::Kind::Cancelled && cancel.progress() >= 0.3F);
        }
        QVERIFY(!QFile::exists(folder.filePath("new")));
        forest.layers.pop_back();
        forest.cover.hasWater = true;
        forest.strokes = {{.brush = Brush::Hole, .radius = 6, .strength = 1, .dabs = {{50, 50}}}};
        QVERIFY(QDir(out).mkdir("terrain/holes.png"));
        QVERIFY(!writeForest(forest, out));
        forest.layers[0].variations[0].plant = "/nowhere/gone.tree";
        VERIFY_CONTAINS(QString::fromStdString(writeForest(forest, out).error().message), "gone.tree");
        QVERIFY(filesIn(out) == old);
        VERIFY_CONTAINS(QString::fromStdString(writeForest(forest, folder.filePath("birch.tree")).error().message),
                        "a package is a folder");
    }

    void coverLeavesAsCountsOfTheSamePlants() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::Generic);
        forest.exporting.hasCoverAsDensity = true;
        must(writeForest(forest, folder.filePath("out")));
        const auto placements = must(ForestAssetBuilder().build(forest, {.use = ForestUse::Placements})).placements;
        QCOMPARE(rebuilt(folder.filePath("out")).size(), placements->count() - placements->count(1));
        const QJsonValue maps = manifestIn(folder.filePath("out"))["cover"];
        QCOMPARE(maps.toArray().size(), 2);
        for (const int seed : {0, 1}) {
            const QImage counts(folder.filePath("out/" + maps[seed]["map"].toString()));
            QImage wanted(40, 40, QImage::Format_Grayscale8);
            wanted.fill(0);
            for (const Sector& sector : placements->sectors) {
                for (const PlacedPlant& plant : sector.layers[1]) {
                    const glm::ivec2 cell(onMap(plant.position) / static_cast<float>(maps[seed]["cell"].toDouble()));
                    if (plant.variant / formCount == seed) {
                        ++wanted.scanLine(cell.y)[cell.x];
                    }
                }
            }
            QCOMPARE(counts, wanted);
        }
    }

    void namesStayTextAndModelsStayApart() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::Godot);
        const std::string name = "a\"]\n[node name=\"x\\";
        forest.name = forest.props[0].className = forest.grounds[0].name = name;
        forest.layers.erase(forest.layers.begin());
        forest.props.pop_back();
        for (const char* file : {"木.tree", "森.tree"}) {
            QVERIFY(QFile::copy(folder.filePath("fern.tree"), folder.filePath(file)));
            forest.props.push_back({.plant = folder.filePath(file).toStdString(), .x = 30, .z = 5});
        }
        must(writeForest(forest, folder.filePath("out")));
        const QJsonValue manifest = manifestIn(folder.filePath("out"));
        QCOMPARE(manifest["models"].toObject().keys(),
                 QStringList({"fern_1_open", "fern_2_open", "plant_1_open", "plant_2_1_open"}));
        QCOMPARE(manifest["models"]["plant_2_1_open"]["plant"].toString(), "森");
        QCOMPARE(manifest["markers"][0]["class"].toString().toStdString(), name);
        const QString scene = contentsOf(folder.filePath("out/forest.tscn"));
        VERIFY_CONTAINS(scene, "metadata/class = \"a\\\"]\n[node name=\\\"x\\\\\"\n");
        QCOMPARE(scene.count("[node name=\""), 4);
    }

    void aFramesCostFollowsTheEyeAndTheLodDistance() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::Generic);
        forest.exporting.hasTerrain = false;
        forest.layers.pop_back();
        const auto costsFrom = [&](const Vec3& eye) {
            ExportJob job;
            must(exportPackage(forest, folder.filePath("out"), eye, job));
            must(job.files.commit());
            return job.frames;
        };
        const std::vector<FrameCost> costs = costsFrom({40, 900, 40});
        QCOMPARE(costs.at(0).triangles, 2 * rebuilt(folder.filePath("out")).size());
        QCOMPARE(costs[0].draws, 1U);
        QVERIFY(costs.at(1).triangles > 50 * costs[0].triangles && costs.at(2).triangles >= costs[1].triangles);
        forest.exporting.lodDistance = 10;
        const auto finest = manifestIn(folder.filePath("out"))["models"]
                                .toObject()
                                .value("birch_1_open")[u"lods"][0][u"triangles"]
                                .toInteger();
        QCOMPARE(costsFrom({40, 5, 40})[0].triangles,
                 (2 + static_cast<std::size_t>(finest)) * rebuilt(folder.filePath("out")).size());
    }

    void aFramesCostCountsCoverThatLeavesAsMaps() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::Generic);
        const auto trianglesOf = [&](const ForestSpec& spec) {
            ExportJob job;
            must(exportPackage(spec, folder.filePath("out"), std::nullopt, job));
            must(job.files.commit());
            return static_cast<double>(job.frames.at(0).triangles);
        };
        const double listed = trianglesOf(forest);
        forest.layers[1].isNearCamera = true;
        const double mapped = trianglesOf(forest);
        forest.layers.pop_back();
        const double without = trianglesOf(forest);
        QVERIFY(listed > without + 1000);
        QVERIFY2(std::abs(mapped - listed) < 0.2 * (listed - without), qPrintable(QString::number(mapped)));
    }

    void aHouseKeepsItsFewTrianglesAndCollidesAsAHull() {
        const QTemporaryDir folder;
        const ForestSpec forest{.terrain = {.extent = 40, .samples = 9},
                                .exporting = {.profile = ForestProfile::Generic},
                                .props = {{.plant = "cottage", .x = 20, .z = 20}}};
        must(writeForest(forest, folder.path()));
        const QJsonValue house = manifestIn(folder.path())["models"].toObject().value("cottage");
        QCOMPARE(house["lods"].toArray().size(), 2);
        QVERIFY(house["lods"][1]["isImpostor"].toBool() && house["solids"]["hulls"][0].toArray().size() >= 8);
    }

    void physicsAnswerTheWindInTheViewAndInTheGltf() {
        const QTemporaryDir folder;
        ForestSpec forest = smallWood(folder, ForestProfile::None);
        forest.layers.erase(forest.layers.begin());
        forest.props.clear();
        forest.layers[0].variations[0].restitution = 1;
        const WindResponse own = quickPreset("bracken").response;
        const WindResponse drawn =
            must(ForestAssetBuilder().build(forest, {})).prototypes->plants[0]->asset.spec.response;
        QCOMPARE(drawn.lean, 2 * own.lean);
        QCOMPARE(drawn.pace, own.pace * 13 / 8.5F);
        must(writeForest(forest, folder.filePath("a.glb")));
        QCOMPARE(static_cast<float>(
                     gltfAt(folder.filePath("a.glb")).meshes.back().extras.Get("wind").Get("lean").GetNumberAsDouble()),
                 drawn.lean);
    }

    void usdHasAnInstancerForEachLayerAndItsPlantsBeside() {
        const QTemporaryDir folder;
        must(writeForest(smallWood(folder, ForestProfile::None), folder.filePath("my wood.usda")));
        const QString text = contentsOf(folder.filePath("my wood.usda"));
        QCOMPARE(text.count("def PointInstancer"), 3);
        QStringList files;
        for (const QRegularExpressionMatch& link : QRegularExpression("@([^@]+)@").globalMatch(text)) {
            QVERIFY2(QFile::exists(folder.filePath(link.captured(1))), qPrintable(link.captured(1)));
            files << link.captured(1);
        }
        QCOMPARE(files.size(), 5);
    }
};

QTEST_GUILESS_MAIN(PackagesTest)
#include "tst_packages.moc"
