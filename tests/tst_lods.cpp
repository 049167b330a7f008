#include "core/build/plant_model.h"
#include "core/plant/mesh/colliders.h"
#include "core/project/plants/plant_files.h"

#include "core/base/random.h"
#include "core/image/image_filters.h"
#include "core/image/plain_mips.h"
#include "core/lod/impostor.h"
#include "core/lod/impostor_rules.h"
#include "render/renderer.h"
#include "tests/support/plants.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

PlantAsset withLods(const PlantSpec& plant) {
    PlantAsset asset = must(PlantAssetBuilder().build(plant));
    asset.model = std::make_shared<const Model>(must(modelOf(asset, true)));
    return asset;
}

/// As an engine makes them: the plain mean of each four texels.
Image plainMip(const Image& image) {
    Image half(image.width() / 2, image.height() / 2);
    for (int y = 0; y < half.height(); ++y) {
        for (int x = 0; x < half.width(); ++x) {
            half(x, y)[3] =
                static_cast<std::uint8_t>((image(2 * x, 2 * y)[3] + image(2 * x + 1, 2 * y)[3] +
                                           image(2 * x, 2 * y + 1)[3] + image(2 * x + 1, 2 * y + 1)[3] + 2) /
                                          4);
        }
    }
    return half;
}

float distanceToSegment(const Vec3& point, const Vec3& from, const Vec3& to) {
    return glm::distance(
        point, lerp(from, to, saturate(glm::dot(point - from, to - from) / (glm::dot(to - from, to - from) + 1e-12F))));
}

bool isBareWood(const PlantAsset& asset) {
    return std::ranges::all_of(asset.spec.parts, [](const Part& part) { return part.skin == Skin::Wood; });
}

} // namespace

class LodsTest : public QObject {
    Q_OBJECT

private slots:
    void lodsAreLighterAndKeepTheOutline_data() {
        QTest::addColumn<QString>("name");
        for (const Preset& each : sampledPresets()) {
            QTest::newRow(qPrintable(each.name)) << each.name;
        }
    }

    void lodsAreLighterAndKeepTheOutline() {
        QFETCH(QString, name);
        const PlantAsset asset = withLods(with(quickPreset(qPrintable(name)), {"twig.texture_size=512"}));
        const std::vector<LodFigures> lods = figuresOf(*asset.model);
        if (name == "grass-card" || name.startsWith("faceted")) { // They have few triangles to spare.
            QVERIFY(lods[0].triangles < 1000 && lods.size() < 4);
        } else {
            QCOMPARE(lods.size(), 4);
            QVERIFY(100 * lods[1].triangles <= 45 * lods[0].triangles &&
                    100 * lods[2].triangles <= 15 * lods[0].triangles);
        }
        QVERIFY(lods.back().triangles <= 64 && lods.back().drawCalls == 1);
        for (std::size_t i = 1; i < lods.size(); ++i) {
            QVERIFY(std::abs(lods[i].silhouetteChange) < 0.2F);
            QVERIFY2(std::abs(lods[i].silhouetteChange) < 0.1F,
                     qPrintable(QString("level %1: %2").arg(i).arg(static_cast<double>(lods[i].silhouetteChange))));
            QVERIFY(lods[i].from > lods[i - 1].from);
            // A billboard is one layer, and its figure counts the clear texels around the plant.
            QVERIFY2(lods[i].kind == LodKind::Impostor || isBareWood(asset) ||
                         lods[i].overdraw <= 1.04F * lods[i - 1].overdraw,
                     qPrintable(QString("level %1: %2 after %3")
                                    .arg(i)
                                    .arg(static_cast<double>(lods[i].overdraw))
                                    .arg(static_cast<double>(lods[i - 1].overdraw))));
        }
    }

    void theSmallPiecesOfABodyAreNotCrushed() {
        const PlantSpec fir = with(quickPreset("cartoon-fir"), {"export.triangles=2000"});
        const LodFigures lod = figuresOf(must(modelOf(must(PlantAssetBuilder().build(fir)), false)))[0];
        QVERIFY2(lod.triangles <= 2000 && std::abs(lod.silhouetteChange) < 0.02F,
                 qPrintable(QString::number(static_cast<double>(lod.silhouetteChange))));
    }

    void aBudgetIsKeptAndMostlyUsed_data() { lodsAreLighterAndKeepTheOutline_data(); }

    void aBudgetIsKeptAndMostlyUsed() {
        QFETCH(QString, name);
        PlantAsset asset = must(PlantAssetBuilder().build(quickPreset(qPrintable(name))));
        const std::size_t whole = must(modelOf(asset, false)).lods[0].triangles();
        for (const std::size_t budget : {2000U, 8000U, 20000U}) {
            asset.spec.exporting.triangles = static_cast<int>(budget);
            const LodFigures lod = figuresOf(must(modelOf(asset, false)))[0];
            // Plain tubes may hold all of a log's shape in fewer.
            const bool isUsed = 10 * lod.triangles >= 8 * std::min(budget, whole) ||
                                (isBareWood(asset) && std::abs(lod.silhouetteChange) < 0.04F);
            QVERIFY2(lod.triangles <= budget && isUsed && std::abs(lod.silhouetteChange) < 0.12F,
                     qPrintable(QString("%1 of %2, area %3")
                                    .arg(lod.triangles)
                                    .arg(budget)
                                    .arg(static_cast<double>(lod.silhouetteChange))));
        }
    }

    void anyPlantMeetsAnyBudget() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            PlantSpec plant = randomPlant(seed);
            plant.age = seed % 3 == 0 ? 0.5F : 1;
            plant.exporting.triangles = 1 << (seed / 3 % 11);
            const Result<Model> model = modelOf(must(PlantAssetBuilder().build(plant)), seed % 4 == 0);
            if (!model) {
                return model.error().message.find("nothing to export") == std::string::npos ? model.error().message
                                                                                            : "";
            }
            for (const Lod& lod : model->lods) {
                for (const Primitive& primitive : lod.primitives) {
                    const auto isSound = [](const Vertex& v) {
                        return std::isfinite(glm::length(v.position) + glm::length(v.uv) + v.wind.sway) &&
                               std::abs(glm::length(v.normal) - 1) < 1e-3F &&
                               std::abs(glm::length(v.tangent) - 1) < 1e-3F;
                    };
                    if (!std::ranges::all_of(primitive.mesh->vertices, isSound)) {
                        return "a vertex is unsound in " + model->materialOf(primitive).name;
                    }
                }
            }
            const std::size_t triangles = model->lods[0].triangles();
            return triangles == 0 || triangles > static_cast<std::size_t>(plant.exporting.triangles)
                       ? "the budget is missed"
                       : "";
        }));
    }

    void anEyeGetsTheImpostorsViewThatIsNearToIt() {
        const auto across = static_cast<int>(rules::impostorViewsAcross());
        for (int i = 0; i < across * across; ++i) {
            const Vec2 cell = glm::ivec2(i % across, i / across);
            QVERIFY(rules::impostorCell(rules::impostorDirection(cell), 0.5F) == cell);
        }
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const Vec3 eye = glm::normalize(random.inCube());
            const Vec3 above = glm::normalize(Vec3(eye.x, std::max(eye.y, 0.0F), eye.z));
            QVERIFY(glm::dot(rules::impostorDirection(rules::impostorCell(eye, 0.5F)), above) > cosine(radians(24)));
        }
    }

    void anImpostorsBillboardCoversWhatThePlantDoesFromAnySide() {
        const PlantAsset asset = withLods(with(quickPreset("spruce"), {"twig.texture_size=1024"}));
        const Model& model = *asset.model;
        const auto areaOf = [&](const Lod& lod, const Vec3& eye) {
            const Vec3 right = rules::impostorRight(eye);
            Framebuffer picture(
                {asset.mesh->bounds().centre(), right, glm::cross(eye, right), Vec2(1.3F * model.height)}, {300, 300});
            for (const Primitive& primitive : lod.primitives) {
                picture.draw(primitive.mesh, primitive.mesh->indices, Paint::exact(model.materialOf(primitive)));
            }
            return picture.coveredArea();
        };
        for (const float elevation : {0.0F, 30.0F, 60.0F, 89.0F}) {
            for (const float azimuth : {0.0F, 110.0F, 250.0F}) {
                const Vec3 eye = directionAt(azimuth, elevation);
                const float share = areaOf(billboardToward(model.lods.back(), eye), eye) / areaOf(model.lods[0], eye);
                QVERIFY2(std::abs(share - 1) < 0.15F, qPrintable(QString::number(static_cast<double>(share))));
            }
        }
    }

    void nothingIsLeftFloating() {
        const PlantAsset oak = withLods(quickPreset("oak"));
        for (const std::size_t index : {1U, 2U}) {
            // Each card's anchor must be on the axis of some wood, or on a stalk that starts on one.
            std::vector<std::pair<Vec3, Vec3>> axes;
            std::vector<std::pair<Vec3, Vec3>> stalks;
            std::vector<Vec3> anchors;
            for (const Primitive& primitive : oak.model->lods[index].primitives) {
                for (std::size_t i = 0; i < primitive.mesh->indices.size(); i += 3) {
                    const auto at = [&](std::size_t corner) -> const Vertex& {
                        return primitive.mesh->vertices[primitive.mesh->indices[i + corner]];
                    };
                    if (oak.model->materialOf(primitive).role == Role::Wood) {
                        axes.emplace_back(at(0).anchor, at(2).anchor);
                    } else if (glm::distance(at(0).uv, at(1).uv) < 2e-4F && glm::distance(at(0).uv, at(2).uv) < 2e-4F) {
                        stalks.emplace_back((at(0).position + at(1).position) / 2.0F, at(2).position);
                    } else {
                        anchors.push_back(at(0).anchor);
                    }
                }
            }
            const auto isOnWood = [&](const Vec3& point) {
                return std::ranges::any_of(
                    axes, [&](const auto& axis) { return distanceToSegment(point, axis.first, axis.second) < 0.02F; });
            };
            QVERIFY(anchors.size() > 500);
            for (const Vec3& anchor : anchors) {
                QVERIFY(isOnWood(anchor) || std::ranges::any_of(stalks, [&](const auto& stalk) {
                            return distanceToSegment(anchor, stalk.first, stalk.second) < 1e-3F &&
                                   isOnWood(stalk.first);
                        }));
            }
        }
    }

    void theArtistChoosesTheLodsAndNoneSavesNothing() {
        const auto figuresWith = [](std::initializer_list<std::string_view> settings) {
            return figuresOf(*withLods(with(quickPreset("birch"), settings)).model);
        };
        const std::vector<LodFigures> chosen =
            figuresWith({"export.triangles=8000", "export.lod_count=4", "export.lod1_triangles=5000",
                         "export.lod3_triangles=300", "export.shadow_triangles=900", "export.impostor=false"});
        QCOMPARE(chosen.size(), 5);
        QVERIFY(chosen[1].triangles <= 5000 && chosen[1].triangles > 4000);
        QVERIFY(chosen[3].triangles <= 300 && chosen[3].kind == LodKind::Mesh);
        QVERIFY(chosen[4].triangles <= 900 && chosen[4].kind == LodKind::Shadow);
        QCOMPARE(figuresWith({"export.triangles=24"}).size(), 1);
    }

    void cardsAreNeverMoreThanTwiceTheirSize() {
        PlantAsset oak = must(PlantAssetBuilder().build(quickPreset("oak")));
        const auto longest = [](const Mesh& mesh) {
            return std::ranges::max(mesh.vertices, {}, [](const Vertex& v) { return v.wind.flutter; }).wind.flutter;
        };
        for (const int budget : {16000, 10000, 2000}) {
            oak.spec.exporting.triangles = budget;
            const Model model = must(modelOf(oak, false));
            const Primitive& foliage = model.lods[0].primitives.back();
            QCOMPARE(model.materialOf(foliage).name, budget == 2000 ? "boughs" : "foliage");
            QVERIFY(longest(foliage.mesh) <= 2.001F * longest(oak.mesh->foliage));
        }
    }

    void theTextureBudgetBoundsEveryImage() {
        const PlantSpec plant =
            withExportTextures(with(preset("oak"), {"export.texture_size=512", "export.profile=godot"}));
        const PlantAsset oak = withLods(plant);
        QCOMPARE(oak.model->materials.size(), 3);
        for (const Material& material : oak.model->materials) {
            QCOMPARE(std::max(material.maps->color.width(), material.maps->color.height()),
                     material.role == Role::Wood ? 256 : 512);
        }
    }

    void alphaHoldsItsCoverageUnderPlainMips() {
        for (const char* name : {"oak", "birch", "spruce", "palm"}) {
            const Image own =
                twigsOf(must(PlantAssetBuilder().build(with(preset(name), {"bark.texture_size=256"}))))->maps.color;
            Image mip = withAlphaForPlainMips(own);
            QCOMPARE(alphaCoverage(mip), alphaCoverage(own));
            while (mip.width() > 32) {
                mip = plainMip(mip);
                const float change = alphaCoverage(mip) / alphaCoverage(own) - 1;
                QVERIFY2(
                    std::abs(change) < 0.08F,
                    qPrintable(QString("%1 at %2: %3").arg(name).arg(mip.width()).arg(static_cast<double>(change))));
            }
        }
    }

    void collidersFollowTheTrunkAtAnyAge() {
        for (const char* age : {"age=1", "age=0.4"}) {
            const PlantAsset oak = must(PlantAssetBuilder().build(with(steadyOak(), {age})));
            const Colliders colliders = collidersOf(*oak.mesh, 0.1F);
            const float radius = oak.mesh->skeleton.nodes[0].radius;
            QVERIFY(colliders.capsules[0].isTrunk && colliders.capsules[0].from == Vec3(0) &&
                    colliders.capsules[0].radius <= radius);
            QVERIFY(colliders.capsules[2].isTrunk && colliders.capsules[2].radius < colliders.capsules[0].radius);
            QVERIFY(std::ranges::all_of(
                colliders.capsules, [](const Capsule& capsule) { return capsule.isTrunk || capsule.radius >= 0.1F; }));
            QCOMPARE(colliders.proxies.at(0).triangles(), 22);
            QVERIFY(colliders.proxies[0].bounds.size().x > 1.6F * radius &&
                    colliders.proxies[0].bounds.size().x < 4 * radius);
            QCOMPARE(collidersOf(*oak.mesh, 10).capsules.size(), 3);
            QVERIFY(colliders.crown.high == oak.mesh->foliage.bounds.high);
        }
    }

    void inTheViewportLodsKeepTheirColour_data() { lodsAreLighterAndKeepTheOutline_data(); }

    void inTheViewportLodsKeepTheirColour() {
        QFETCH(QString, name);
        PlantAsset asset =
            withLods(with(quickPreset(qPrintable(name)), {"twig.texture_size=1024", "day.tone=neutral"}));
        asset.spec.shapers.clear(); // A wall in the picture would count as plant.
        m_renderer = m_renderer ? std::move(m_renderer) : must(Renderer::create());
        std::array<Vec3, 4> means{};
        std::array<float, 4> misses{};
        for (std::size_t lod = 0; lod < means.size(); ++lod) {
            // As large as the finest LOD is seen. In a smaller picture its mips would shift the colour to match.
            View view{.width = 768, .height = 768, .lods = static_cast<LodView>(lod), .weather = false, .draft = true};
            view.camera.frame(asset.mesh->bounds(), 1);
            view.camera.distance *= 1.6F;
            const Image shaded = must(m_renderer->render(asset, view));
            view.mode = ViewMode::Normals;
            const Image normals = must(m_renderer->render(asset, view));
            glm::vec4 sum(0);
            for (std::size_t i = 0; i < shaded.cells().size(); ++i) {
                const Pixel& pixel = shaded.cells()[i];
                const bool isPlant =
                    std::max({normals.cells()[i][0], normals.cells()[i][1], normals.cells()[i][2]}) > 45;
                sum += isPlant ? glm::vec4(pixel[0], pixel[1], pixel[2], 1) : glm::vec4(0);
            }
            means[lod] = Vec3(sum) / sum.w;
            misses[lod] = glm::distance(means[lod], means[0]) / glm::length(means[0]);
        }
        QString colors;
        for (const Vec3& mean : means) {
            colors += QString("%1 %2 %3; ").arg(roundToInt(mean.r)).arg(roundToInt(mean.g)).arg(roundToInt(mean.b));
        }
        QVERIFY2(std::max(misses[1], misses[2]) < 0.05F, qPrintable(colors));
        QVERIFY2(misses[3] < 0.07F, qPrintable(colors));
        QEXPECT_FAIL("fly-agaric", "Its impostor is 6% too bright.", Continue);
        QVERIFY2(misses[3] < 0.05F, qPrintable(colors));
    }

    void theViewportShowsEachLodAndFadesBetweenThem() {
        const PlantAsset oak = withLods(with(quickPreset("oak"), {"wind.strength=0"}));
        const std::unique_ptr<Renderer> renderer = must(Renderer::create());
        const auto draw = [&](LodView lods, float distance) {
            return must(renderer->render(oak, {.width = 160,
                                               .height = 160,
                                               .camera = {oak.mesh->bounds().centre(), 0, 0, distance},
                                               .lods = lods,
                                               .draft = true}));
        };
        for (std::size_t lod = 1; lod < 4; ++lod) {
            const float from = oak.model->lods[lod].from;
            const auto own = static_cast<LodView>(lod);
            const auto finer = static_cast<LodView>(lod - 1);
            QVERIFY(draw(LodView::ByDistance, 0.85F * from) == draw(finer, 0.85F * from));
            QVERIFY(draw(LodView::ByDistance, 1.15F * from) == draw(own, 1.15F * from));
            const Image between = draw(LodView::ByDistance, from);
            QVERIFY(between != draw(own, from) && between != draw(finer, from));
        }
        QVERIFY(draw(LodView::SideBySide, 150) != draw(LodView::Lod0, 150));
    }

    void cleanupTestCase() { m_renderer.reset(); }

private:
    std::unique_ptr<Renderer> m_renderer;
};

QTEST_GUILESS_MAIN(LodsTest)
#include "tst_lods.moc"
