#include "core/build/plant_model.h"
#include "core/play/remains.h"
#include "core/project/plants/plant_files.h"
#include "core/terrain/map_shapes.h"
#include "core/terrain/terrain.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/plants.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

Timber timberOf(const PlantSpec& plant) {
    return {plant, std::make_shared<const PlantMesh>(must(buildPlantMesh(plant, plainCards())))};
}

struct Enclosure {
    float volume = 0;
    float gap = 0; ///< The area by which it fails to close, against its whole area.
};

Enclosure enclosureOf(CutWood wood) {
    append(wood.bark, wood.faces);
    const Mesh& mesh = wood.bark;
    Vec3 sum(0);
    float area = 0;
    float volume = 0;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[i + corner]].position; };
        const Vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
        sum += normal;
        area += glm::length(normal);
        volume += glm::dot(at(0), normal) / 6;
    }
    return {volume, glm::length(sum) / area};
}

float lowestOver(const Mesh& mesh, const Site& site) {
    float lowest = never;
    for (const Vertex& vertex : placed(mesh, site.placing).vertices) {
        lowest = std::min(lowest, vertex.position.y - site.groundAt(onMap(vertex.position)));
    }
    return lowest;
}

std::size_t trianglesIn(const Model& model, const Lod& lod, std::string_view material) {
    std::size_t count = 0;
    for (const Primitive& primitive : lod.primitives) {
        count += model.materialOf(primitive).name.starts_with(material) ? primitive.mesh->triangles() : 0;
    }
    return count;
}

} // namespace

class FellingTest : public QObject {
    Q_OBJECT

private slots:
    void cutsAreClosedAndLoseNoWood() {
        for (const char* name : {"oak", "spruce", "palm"}) {
            const Timber timber = timberOf(preset(name));
            const Mesh stem = trianglesOf(timber.mesh->wood, [&](auto corners) {
                return timber.mesh->wood.vertices[corners[0]].branch == timber.boles[0].branch;
            });
            float before = enclosureOf({stem, {}}).volume;
            for (const float notch : {0.12F, 0.36F, 0.7F}) {
                const Cut cut = cutOf(timber, {}, 0.5F, 200 * notch, notch);
                const Carver carver(timber, {}, cut);
                const Enclosure notched = enclosureOf(carver.notched(stem));
                const Enclosure stump = enclosureOf(carver.stump(stem));
                const Enclosure top = enclosureOf(carver.top(stem));
                QVERIFY2(std::max({notched.gap, stump.gap, top.gap}) < 1e-4F, name);
                QVERIFY2(notched.volume < std::exchange(before, notched.volume), name);
                QVERIFY2(std::abs((stump.volume + top.volume) / notched.volume - 1) < 1e-3F, name);
                const Mesh faces = carver.notched(stem).faces;
                for (const Vertex& vertex : faces.vertices) {
                    QVERIFY(glm::distance(vertex.uv, Vec2(0.5F)) < 0.5F &&
                            glm::dot(vertex.position - cut.hinge(), cut.toward) > -1e-3F);
                }
            }
        }
    }

    void aTreeTipsAsARodDoes() {
        const Timber timber = timberOf(preset("spruce"));
        const Cut cut = cutOf(timber, {}, 0.5F, 90, 0.3F);
        const Fall fall(timber, {}, cut);
        const auto angleAt = [&](int tick) { return glm::angle(fall.at(tick).turn); };
        QVERIFY(glm::distance(fall.at(30).of(cut.hinge()), cut.hinge()) < 1e-4F);
        // Its energy is kept: the square of its spin is 3g/L times the share of its height that it has lost.
        const int late = fall.landing() - 10;
        const float spin = (angleAt(late + 1) - angleAt(late - 1)) / 2 * ticksASecond;
        QVERIFY(std::abs(square(spin) / (3 * gravity / timber.height * (1 - std::cos(angleAt(late)))) - 1) < 0.03F);
        for (int tick = 1; tick <= fall.stillness(); ++tick) {
            QVERIFY(glm::distance(fall.at(tick).of(cut.centre), fall.at(tick - 1).of(cut.centre)) < 0.1F);
        }
    }

    void aFelledTreeRestsOnAnySlope_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"oak", "spruce", "palm", "birch", "apple", "willow", "shrub"}) {
            QTest::newRow(name) << name;
        }
    }

    void aFelledTreeRestsOnAnySlope() {
        QFETCH(const QString, name);
        const Timber timber = timberOf(preset(qPrintable(name)));
        float lastTilt = 9;
        for (const float slope : {-0.45F, 0.0F, 0.45F}) {
            const Site site{{rotationAbout(up, 1), Vec3(0), 0.9F}, [slope](Vec2 place) { return slope * place.x; }};
            const Cut cut = cutOf(timber, site, 0.5F, 90, 0.36F);
            const Fall fall(timber, site, cut);
            const float tilt = glm::angle(fall.at(fall.landing()).turn);
            QVERIFY2(tilt < std::exchange(lastTilt, tilt) - 0.2F, "it turns further down a slope than up one");

            const Alteration fallen{.cut = cut, .fall = fall.rest(), .slump = 1};
            const Remains remains(timber, site, fallen);
            const CutWood wood = remains.ofWood(timber.mesh->wood);
            const float butt = lowestOver(wood.faces, site);
            qInfo("slope %g: the butt is %.3f m above the ground", static_cast<double>(slope),
                  static_cast<double>(butt));
            QVERIFY(std::abs(butt) < 0.6F * cut.radius + 0.05F);
            QVERIFY(lowestOver(wood.bark, site) > -0.6F * cut.radius - 0.05F);
            QVERIFY(lowestOver(remains.ofCards(timber.mesh->foliage), site) > 0);

            const std::vector<Log> logs = logsOf(timber, site, cut, fall, 2);
            QVERIFY(!logs.empty());
            for (const Log& log : logs) {
                const CutWood sawnLog = cutLogs(placed(timber.mesh->wood, site.placing), {&log, 1});
                QVERIFY2(enclosureOf(sawnLog).gap < 1e-3F && enclosureOf(sawnLog).volume > 0,
                         qPrintable(QString::number(log.branch)));
                QVERIFY(std::abs(lowestOver(sawnLog.bark, {{}, site.groundAt})) < 0.8F * log.capsule.radius + 0.02F);
                const Vec2 middle = onMap(log.capsule.from + log.capsule.to) / 2.0F;
                QCOMPARE(std::ranges::count_if(logs,
                                               [&](const Log& other) {
                                                   return glm::distance(middle, nearestOnSegment(
                                                                                    onMap(other.capsule.from),
                                                                                    onMap(other.capsule.to), middle)) <
                                                          log.capsule.radius + other.capsule.radius;
                                               }),
                         1);
            }
        }
    }

    void anyPlantCanBeCut() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            const Timber timber = timberOf(randomPlant(seed));
            const Cut cut =
                cutOf(timber, {}, 0.5F, static_cast<float>(seed % 360), static_cast<float>(seed % 4) * 0.12F);
            const Fall fall(timber, {}, cut);
            for (const Alteration& alteration :
                 {Alteration{.cut = cut}, Alteration{.cut = cut, .fall = fall.rest(), .slump = 1},
                  Alteration{.cut = cut, .fall = fall.rest(), .logs = logsOf(timber, {}, cut, fall, 2)}}) {
                const Remains remains(timber, {}, alteration);
                const CutWood wood = remains.ofWood(timber.mesh->wood);
                for (const Mesh& mesh : {wood.bark, wood.faces, remains.stumpOf(timber.mesh->wood).faces,
                                         remains.ofCards(timber.mesh->foliage)}) {
                    if (!std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) {
                            return glm::length(vertex.position) + glm::length(vertex.uv) < 1e5F &&
                                   std::abs(glm::length(vertex.normal) - 1) < 1e-2F;
                        })) {
                        return "a vertex is unsound";
                    }
                }
            }
            return {};
        }));
    }

    void eachStateIsAGameAsset() {
        const QTemporaryDir folder;
        QStringList paths;
        for (const char* name : {"oak", "spruce", "palm", "cartoon-fir"}) {
            PlantAsset asset = must(PlantAssetBuilder().build(with(quickPreset(name), {"export.profile=godot"})));
            const float height = asset.mesh->height();
            for (const PlantState state :
                 {PlantState::Notched, PlantState::Stump, PlantState::Fallen, PlantState::Logs, PlantState::Burnt}) {
                asset.spec.exporting.state = state;
                const Model model = must(modelOf(asset, name == std::string("palm") || name == std::string("oak")));
                const QString path = folder.filePath(QString("%1%2.glb").arg(name).arg(static_cast<int>(state)));
                must(commit(
                    [&](ExportJob& job) { return exportBuilt(model, asset.spec, paths.emplace_back(path), job); }));

                const Bounds bounds = model.lods[0].bounds();
                const bool stands = state == PlantState::Notched || state == PlantState::Burnt;
                QVERIFY2(stands ? bounds.high.y > 0.75F * height : bounds.high.y < 0.85F * height, qPrintable(path));
                for (const Lod& lod : std::span(model.lods).first(model.lods.size() - (model.hasImpostor() ? 1 : 0))) {
                    QVERIFY2((trianglesIn(model, lod, "end_grain") > 0) == (state != PlantState::Burnt),
                             qPrintable(path));
                    QVERIFY2((trianglesIn(model, lod, "burnt_") > 0) == (state == PlantState::Burnt), qPrintable(path));
                }
                QVERIFY2(!model.colliders.capsules.empty() && !model.colliders.proxies.empty(), qPrintable(path));
                for (const Capsule& capsule : model.colliders.capsules) {
                    const Vec3 middle = (capsule.from + capsule.to) / 2.0F;
                    QVERIFY2(middle == glm::clamp(middle, bounds.low, bounds.high), qPrintable(path));
                }
            }
        }
        QCOMPARE(gltfFaults(paths), QString());
    }

    void aPlantWithoutWoodHasNoNotch() {
        PlantSpec plant = with(quickPreset("birch"), {"export.state=notched"});
        for (Part& part : plant.parts) {
            part.skin = part.skin == Skin::Wood ? Skin::None : part.skin;
        }
        VERIFY_CONTAINS(modelOf(must(PlantAssetBuilder().build(plant)), false).error().message.c_str(), "no wood");
    }

    void theSettingsGiveTheStumpsHeightAndTheLogsLength() {
        PlantAsset asset = must(PlantAssetBuilder().build(with(quickPreset("spruce"), {"export.state=stump"})));
        for (const float height : {0.3F, 1.2F}) {
            asset.spec.play.cutHeight = height;
            QVERIFY(std::abs(must(modelOf(asset, false)).lods[0].bounds().high.y - height) < 0.2F);
        }
        asset.spec.exporting.state = PlantState::Logs;
        const auto logsOfLength = [&](float length) {
            asset.spec.play.logLength = length;
            return static_cast<float>(must(modelOf(asset, false)).colliders.capsules.size());
        };
        QVERIFY(std::abs(logsOfLength(1.5F) - 2 * logsOfLength(3)) <= 2);
    }

    void aStateKeepsToTheBudget() {
        PlantAsset asset = must(PlantAssetBuilder().build(releasedPreset("birch")));
        for (const auto& [state, budget] :
             {std::pair{PlantState::Notched, 3000}, {PlantState::Logs, 200}, {PlantState::Burnt, 3000}}) {
            asset.spec.exporting = {.state = state, .burn = 0.5F, .triangles = budget};
            const auto triangles = static_cast<int>(must(modelOf(asset, false)).lods[0].triangles());
            QVERIFY2(triangles <= budget && triangles > budget / 4, qPrintable(QString::number(triangles)));
        }
    }
};

QTEST_GUILESS_MAIN(FellingTest)
#include "tst_felling.moc"
