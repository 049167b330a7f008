#include "core/base/random.h"
#include "core/image/cutout.h"
#include "core/image/image_filters.h"
#include "core/plant/leaf/leaf_sprite.h"
#include "core/plant/texture/bark_texture.h"
#include "core/plant/texture/twig_atlas.h"
#include "tests/support/plants.h"

#include <QTest>

#include "core/image/tiling_noise.h"
#include <numeric>
#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

/// For a convex polygon of either winding.
bool holds(const std::vector<Vec2>& polygon, Vec2 point, float slack) {
    Vec2 extremes(0);
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 edge = glm::normalize(polygon[(i + 1) % polygon.size()] - polygon[i]);
        const float side = edge.x * (point.y - polygon[i].y) - edge.y * (point.x - polygon[i].x);
        extremes = {std::min(extremes.x, side), std::max(extremes.y, side)};
    }
    return extremes.x > -slack || extremes.y < slack;
}

std::string faultOfCutouts(const TwigAtlas& atlas, int corners) {
    std::vector<std::vector<Vec2>> polygons;
    for (const CardShape& shape : atlas.shapes) {
        if (shape.corners.size() < 3 || std::ssize(shape.corners) > corners) {
            return "a card has " + std::to_string(shape.corners.size()) + " corners";
        }
        std::ranges::transform(shape.corners, std::back_inserter(polygons.emplace_back()), &CardShape::Corner::uv);
    }
    const Image& color = atlas.maps.color;
    for (int y = 0; y < color.height(); ++y) {
        for (int x = 0; x < color.width(); ++x) {
            const Vec2 uv = (Vec2(x, y) + 0.5F) / static_cast<float>(color.width());
            if (color(x, y)[3] >= 128 &&
                std::ranges::count_if(polygons, [&](const auto& p) { return holds(p, uv, 1e-4F); }) != 1) {
                return "a texel is not on exactly one card";
            }
        }
    }
    return {};
}

} // namespace

class TexturesTest : public QObject {
    Q_OBJECT

private slots:
    void barkTilesBothWays() {
        for (const char* name : {"oak", "birch", "spruce"}) {
            const SurfaceMaps maps = synthesiseBark(with(preset(name), {"bark.texture_size=512"}).barks[0].bark);
            for (const Image* image : {&maps.color, &maps.normal}) {
                std::vector<glm::ivec2> jumps(512); // From each column to the next, and from each row.
                for (int line = 0; line < 512; ++line) {
                    for (int i = 0; i < 512; ++i) {
                        jumps[line] += glm::ivec2(std::abs((*image)(line, i)[0] - image->wrapped(line + 1, i)[0]),
                                                  std::abs((*image)(i, line)[1] - image->wrapped(i, line + 1)[1]));
                    }
                }
                const glm::ivec2 worstInside = std::accumulate(jumps.begin(), jumps.end() - 1, glm::ivec2(0),
                                                               [](auto a, auto b) { return glm::max(a, b); });
                QVERIFY2(jumps.back().x <= worstInside.x && jumps.back().y <= worstInside.y && jumps.back().x > 0,
                         name);
            }
        }
    }

    void aRowOfCellsIsWhatEachOfItsPointsGives() {
        Random random(4);
        for (int round = 0; round < 20; ++round) {
            const TilingCells cells(1 + round, 1 + round * 7 % 11, random.bits());
            std::vector points{Vec2(random.inCube())};
            while (std::ssize(points) < 200 + round) {
                points.push_back(points.back() + 0.004F * Vec2(random.inCube()) + Vec2(0.003F, 0));
            }
            const std::vector<TilingCells::Sample> row = cells.atEach(points);
            QVERIFY(std::ranges::equal(row, points, [&](const TilingCells::Sample& sample, Vec2 point) {
                const TilingCells::Sample alone = cells.at(point);
                return sample.edge == alone.edge && sample.random == alone.random && sample.offset == alone.offset;
            }));
        }
    }

    void barkNormalsLeanIntoTheFurrows() {
        const SurfaceMaps maps =
            synthesiseBark(with(preset("oak"), {"bark.texture_size=512", "bark.ridge_length=1"}).barks[0].bark);
        Vec2 agreement(0); // Darker is deeper, and a slope's normal points downhill. +y is up the image.
        for (int y = 0; y < 512; ++y) {
            for (int x = 0; x < 512; ++x) {
                const Vec2 downhill(maps.color.wrapped(x - 1, y)[1] - maps.color.wrapped(x + 1, y)[1],
                                    maps.color.wrapped(x, y + 1)[1] - maps.color.wrapped(x, y - 1)[1]);
                agreement += downhill * Vec2(normalOf(maps.normal(x, y))) / (512.0F * 512);
            }
        }
        QVERIFY(agreement.x > 1 && agreement.y > 1);
    }

    void cardsHoldTheirWholeTwig() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            PlantSpec plant = randomPlant(seed);
            plant.foliages[0].twig.segments = 1;
            plant.foliages[0].twig.content = seed % 4 == 0 ? CardContent::Leaf : CardContent::Twig;
            return faultOfCutouts(bakeTwigAtlas(plant.foliages[0].twig, plant.foliages[0].leaf, {}),
                                  plant.foliages[0].twig.corners);
        }));
    }

    void cutoutsStayInTheirBox() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            Random random(seed);
            std::vector<Vec2> points(1 + seed % 40);
            std::ranges::generate(points, [&] { return onCircle(random.unit() * fullTurn) * 0.999F; });
            const std::vector<Vec2> polygon =
                enclosingPolygon(points, 4 + static_cast<int>(seed % 3), Vec2(-1), Vec2(1));
            const bool inside =
                std::ranges::all_of(polygon, [](Vec2 corner) { return corner == glm::clamp(corner, -1.0F, 1.0F); });
            const bool complete = points.size() < 3 ||
                                  std::ranges::all_of(points, [&](Vec2 point) { return holds(polygon, point, 1e-4F); });
            return inside && complete && polygon.size() <= 4 + seed % 3 ? "" : "a wrong polygon";
        }));
    }

    void theAtlasKnowsEachLeafAndTheBareTwig() {
        const PlantSpec oak = preset("oak");
        const TwigAtlas atlas = bakeTwigAtlas(oak.foliages[0].twig, oak.foliages[0].leaf, {});
        const std::set numbers(atlas.leafNumbers.cells().begin(), atlas.leafNumbers.cells().end());
        QCOMPARE(numbers.size(),
                 oak.foliages[0].twig.leaves + 1); // A twig's leaves are numbered in order, and 0 is no leaf.
        QVERIFY(alphaCoverage(atlas.bare) > 0.005F &&
                alphaCoverage(atlas.bare) < 0.2F * alphaCoverage(atlas.maps.color));
        for (std::size_t i = 0; i < atlas.bare.cells().size(); ++i) {
            const Pixel& texel = atlas.maps.color.cells()[i];
            QCOMPARE(texel[3] > 0, atlas.leafNumbers.cells()[i] > 0 || atlas.bare.cells()[i][3] > 0);
            QVERIFY2(texel[1] > 20, "black under a clear texel would bleed into the leaves");
        }
    }

    void mipsKeepCoverageAndColour() {
        for (const char* name : {"oak", "birch", "spruce"}) {
            const PlantSpec plant = preset(name);
            const std::vector<SurfaceMaps> chain =
                buildMipChain(bakeTwigAtlas(plant.foliages[0].twig, plant.foliages[0].leaf, {}).maps);
            QCOMPARE(chain.size(), 11);
            for (std::size_t level = 1; chain[level].color.width() >= 8; ++level) {
                const QByteArray where = QByteArray(name) + " level " + QByteArray::number(static_cast<int>(level));
                QVERIFY2(std::abs(alphaCoverage(chain[level].color) - alphaCoverage(chain[0].color)) < 0.02F,
                         where.data());
                const Vec3 ratio = meanColor(chain[level].color) / meanColor(chain[0].color);
                QVERIFY2(glm::distance(ratio, Vec3(1)) < 0.12F, where.data());
            }
        }
    }

    void theBuilderKeepsTexturesOnlyWhileTheyApply() {
        PlantAssetBuilder builder;
        const PlantAsset first = must(builder.build(quickPreset("oak")));
        const PlantAsset taller = must(builder.build(with(first.spec, {"height=20"})));
        QVERIFY(barkOf(taller) == barkOf(first) && twigsOf(taller) == twigsOf(first));
        const PlantAsset lobed = must(builder.build(with(first.spec, {"margin.lobes=7"})));
        QVERIFY(barkOf(lobed) == barkOf(first) && twigsOf(lobed)->maps.color != twigsOf(first)->maps.color);

        const PlantAsset after = must(builder.build(quickPreset("spruce")));
        const PlantAsset alone = must(PlantAssetBuilder().build(quickPreset("spruce")));
        QVERIFY(barkOf(after)->color == barkOf(alone)->color &&
                twigsOf(after)->maps.color == twigsOf(alone)->maps.color);
        QVERIFY(sameMesh(after.mesh->wood, alone.mesh->wood) && sameMesh(after.mesh->foliage, alone.mesh->foliage));
    }

    void aDraftShrinksOnlyWhatChanged() {
        PlantAssetBuilder builder;
        const PlantAsset full =
            must(builder.build(with(preset("oak"), {"bark.texture_size=512", "twig.texture_size=512"})));
        const PlantAsset lower = must(builder.build(with(full.spec, {"height=9"}), {}, TextureQuality::Draft));
        QVERIFY(barkOf(lower) == barkOf(full) && twigsOf(lower) == twigsOf(full));
        const PlantAsset draft = must(builder.build(with(full.spec, {"bark.flakes=0"}), {}, TextureQuality::Draft));
        QVERIFY(draft.isDraft && barkOf(draft)->color.width() == 256 && twigsOf(draft) == twigsOf(full));
        QCOMPARE(barkOf(must(builder.build(draft.spec)))->color.width(), 512);
    }
};

QTEST_GUILESS_MAIN(TexturesTest)
#include "tst_textures.moc"
