#include "core/build/plant_asset.h"
#include "core/model/shapes.h"
#include "core/plant/instancer/instanced.h"
#include "core/plant/mesh/wind_weights.h"
#include "core/plant/spec/plant_weather.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/plants.h"

#include <QTest>

#include <map>

using namespace coppice;
using namespace coppice::test;

namespace {

/// Runs the shaders' own rules on the processor.
struct Gale {
    Wind wind;
    float height;

    [[nodiscard]] Vec3 moveOf(const Vertex& vertex) const {
        const glm::vec4 weights(vertex.wind.sway, vertex.wind.pivot, vertex.wind.flutter, vertex.random);
        return rules::blown(wind, Vec3(0), vertex.position, weights, leanOf(vertex, height)) - vertex.position;
    }

    [[nodiscard]] Vec3 moveOfAnchor(Vertex vertex) const {
        vertex.position = vertex.anchor;
        vertex.wind.flutter = 0;
        return moveOf(vertex);
    }
};

Gale galeOn(const PlantSpec& plant, const PlantMesh& mesh, float seconds) {
    return {windOn(with(plant, {"wind.strength=1", "wind.turbulence=1"}), seconds), mesh.height()};
}

/// How each branch's axis moves, as its mesh does: straight from one ring to the next.
class Axes {
public:
    Axes(const Gale& gale, const PlantMesh& mesh) {
        for (const Vertex& vertex : mesh.wood.vertices) {
            m_rings[vertex.branch][vertex.along] = gale.moveOfAnchor(vertex);
        }
    }

    /// Nothing where there is no wood on both sides of that place.
    [[nodiscard]] std::optional<Vec3> moveAt(std::uint32_t branch, float along) const {
        if (!m_rings.contains(branch)) {
            return std::nullopt;
        }
        const std::map<float, Vec3>& rings = m_rings.at(branch);
        const auto next = rings.lower_bound(along);
        if (next == rings.end() || next == rings.begin()) {
            return std::nullopt;
        }
        const auto last = std::prev(next);
        return lerp(last->second, next->second, (along - last->first) / (next->first - last->first));
    }

private:
    std::map<std::uint32_t, std::map<float, Vec3>> m_rings;
};

} // namespace

class WindTest : public QObject {
    Q_OBJECT

private slots:
    void inAStrongWindNothingComesApart_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("age");
        for (const Preset& each : sampledPresets()) {
            if (preset(qPrintable(each.name)).parts[0].skin == Skin::Wood) {
                QTest::newRow(qPrintable(each.name)) << each.name << "age=1";
            }
        }
        QTest::newRow("young birch") << "birch"
                                     << "age=0.5";
    }

    void inAStrongWindNothingComesApart() {
        QFETCH(QString, name);
        QFETCH(QString, age);
        const PlantAsset asset =
            must(PlantAssetBuilder().build(with(quickPreset(qPrintable(name)), {age.toStdString()})));
        const PlantMesh& mesh = *asset.mesh;
        float worst = 0;
        float farthest = 0;
        int compared = 0;
        for (const float seconds : {0.7F, 3.1F, 8.0F}) {
            const Gale gale = galeOn(asset.spec, mesh, seconds);
            const Axes axes(gale, mesh);
            const auto compare = [&](const Vec3& move, std::uint32_t branch, float along) {
                if (const std::optional<Vec3> wood = axes.moveAt(branch, along)) {
                    // Against the wood's radius, and a centimetre or so for what is thinner than that.
                    const float radius =
                        sampleAxis(mesh.skeleton.nodesOf(mesh.skeleton.branches[branch]), along).radius;
                    worst = std::max(worst, glm::distance(move, *wood) / (radius + 0.015F));
                    compared += 1;
                }
            };
            for (const Mesh* layer : {&mesh.foliage, &mesh.flowers, &mesh.fruit}) {
                for (const Vertex& vertex : layer->vertices) {
                    compare(gale.moveOfAnchor(vertex), vertex.branch, vertex.along);
                }
            }
            for (const Vertex& vertex : mesh.wood.vertices) {
                const Branch& branch = mesh.skeleton.branches[vertex.branch];
                if (vertex.along == 0 && branch.parent != noBranch) {
                    compare(gale.moveOfAnchor(vertex), branch.parent, branch.onParent);
                }
                farthest = std::max(farthest, glm::length(gale.moveOf(vertex)));
                QVERIFY(vertex.position.y > 0.01F || vertex.wind.sway > 0 || glm::length(gale.moveOf(vertex)) < 1e-3F);
            }
        }
        QVERIFY2(worst < 1 && (compared > 0 || mesh.skeleton.cards.empty()),
                 qPrintable(QString::number(static_cast<double>(worst))));
        const bool isOnAWall = std::ranges::all_of(mesh.skeleton.branches, &Branch::clings);
        const WindResponse& response = asset.spec.response;
        const float least = 0.002F * mesh.height() * (response.lean < 0.1F ? response.lean : 1);
        QVERIFY2((isOnAWall || response.lean + response.sway == 0 ? farthest == 0 : farthest > least) &&
                     farthest < 0.35F * mesh.height(),
                 qPrintable(QString::number(static_cast<double>(farthest))));
    }

    void meshesStayJoinedInAStrongWind() {
        for (const char* name : {"daisy", "rose", "forget-me-not", "lotus", "fern", "grass"}) {
            const PlantAsset asset = must(PlantAssetBuilder().build(quickPreset(name)));
            const Gale gale = galeOn(asset.spec, *asset.mesh, 3.1F);
            const auto moveOf = [&](const Instance& instance, float along) {
                const Vertex vertex = plainVertex(up * along, up, {});
                return gale.moveOf(flattened({.vertices = {vertex}}, {&instance, 1}, false).vertices[0]);
            };
            float farthest = 0;
            for (const Batch& batch : asset.mesh->instanced->batches) {
                for (std::size_t i = 1; i < batch.instances.size() && !batch.arePetals; ++i) {
                    const Vec3 move = moveOf(batch.instances[i], 0);
                    farthest = std::max(farthest, glm::length(move));
                    QVERIFY2(batch.instances[i].along == 0 ||
                                 glm::distance(move, moveOf(batch.instances[i - 1], 1)) < 1e-3F,
                             name);
                }
            }
            QVERIFY2(farthest > 0.002F * gale.height && farthest < 0.35F * gale.height, name);
        }
    }

    void aCardSwingsAboutItsBase() {
        const PlantAsset oak = must(PlantAssetBuilder().build(
            with(quickPreset("oak"), {"response.lean=0", "response.sway=0", "wind.gusts=0"})));
        const Gale gale = galeOn(oak.spec, *oak.mesh, 2);
        std::map<float, Vec3> swings;
        for (const Vertex& vertex : oak.mesh->foliage.vertices) {
            // In step with the distance along the card, so that the point between its corners where it grows is still.
            if (std::abs(vertex.wind.flutter) > 0.02F) {
                const Vec3 swing = gale.moveOf(vertex) / vertex.wind.flutter;
                QVERIFY(glm::distance(swings.try_emplace(vertex.random, swing).first->second, swing) < 1e-3F);
            }
        }
        QVERIFY(swings.size() > 1000 && glm::distance(swings.begin()->second, swings.rbegin()->second) > 0.01F);
    }

    void eachLimbKeepsItsOwnTime() {
        const PlantSpec plant = with(preset("spruce"), {"response.lean=0", "wind.gusts=0"});
        const PlantMesh mesh = must(buildPlantMesh(plant, plainCards()));
        std::map<float, Vertex> tips;
        for (const Vertex& vertex : mesh.wood.vertices) {
            if (vertex.wind.sway > 1) {
                tips[vertex.wind.pivot] = vertex;
            }
        }
        const Gale now = galeOn(plant, mesh, 1);
        const Gale soon = galeOn(plant, mesh, 1.05F);
        const auto rising = std::ranges::count_if(
            tips, [&](const auto& tip) { return soon.moveOf(tip.second).y > now.moveOf(tip.second).y; });
        QVERIFY2(tips.size() > 40 && 4 * rising > std::ssize(tips) && 4 * rising < 3 * std::ssize(tips),
                 qPrintable(QString::number(rising)));
    }

    void aFrontTravelsDownwind() {
        const PlantSpec plant = with(preset("oak"), {"wind.strength=0.5", "wind.gusts=0", "wind.front=1",
                                                     "wind.front_period=20", "wind.direction=90"});
        const auto force = [&](float seconds, const Vec3& place) {
            return rules::windForce(windOn(plant, seconds), place);
        };
        QCOMPARE(force(10, {0, 0, 0}), 1.0F);
        QCOMPARE(force(10, {0, 0, 60}), 1.0F);
        QCOMPARE(force(10, {60, 0, 0}), 0.5F);
        QCOMPARE(force(15, {60, 0, 0}), 1.0F);
    }

    void stillAirMovesNothingAndAnyWindKeepsThePlantAboveGround() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            const PlantSpec plant = randomPlant(seed);
            PlantMesh mesh = must(buildPlantMesh(plant, plainCards()));
            const Gale still{windOn(with(plant, {"wind.strength=0"}), 5), mesh.height()};
            const Gale gale{windOn(plant, 5), mesh.height()};
            for (const Mesh* layer : mesh.layers()) {
                for (const Vertex& vertex : layer->vertices) {
                    const Vec3 moved = vertex.position + gale.moveOf(vertex);
                    if (still.moveOf(vertex) != Vec3(0) || !std::isfinite(glm::length(moved)) ||
                        moved.y < std::min(vertex.position.y, 0.0F) - 1e-5F) {
                        return "a vertex strays";
                    }
                }
            }
            return "";
        }));
    }
};

QTEST_GUILESS_MAIN(WindTest)
#include "tst_wind.moc"
