#include "tests/support/files.h"
#include "tests/support/heightmaps.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

constexpr auto config = R"(// Île
TerrainConfig(
    terrain_dimensions: (16.0, 16), // Vec2(x, y)
    chunk_rows: 2,
    height_scale: 0.5,
    use_greedy_mesh: false,
    texture_uv_expansion_factor:4,
    texture_image_sections: 3,
    height_folder_path: "isle/height",
    splat_folder_path: "isle/splat",
    diffuse_folder_path: "isle/diffuse/array.png",
)
)";

} // namespace

/// Two by two chunks of 8 by 8 samples, in which the sample at (x, z) is x + 100 z.
class TerrainChunksTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder.emplace();
        for (int id = 0; id < 4; ++id) {
            save(QString("height/%1.png").arg(id),
                 greyImage(8, 8, [id](int x, int y) { return id % 2 * 8 + x + 100 * (id / 2 * 8 + y); }));
            save(QString("splat/%1.png").arg(id), filledImage(8, 8, qRgba(id, 30, 200, id)));
        }
        write(path("terrain_config.ron"), config);
        m_spec = {.file = path("terrain_config.ron").toStdString(), .extent = 0, .high = 0};
    }

    void chunksJoinAtTheirOwnScale() {
        const Terrain terrain = terrainOf(m_spec);
        QCOMPARE(terrain.size(), Vec2(15));
        for (int z = 0; z < 16; ++z) {
            for (int x = 0; x < 16; ++x) {
                QCOMPARE(terrain.heights(x, z), static_cast<float>(x + 100 * z) / 2);
                QCOMPARE(terrain.holes(x, z) == 1, z == 0 && x < 8);
                QCOMPARE(terrain.splats(x, z), (Splat{static_cast<std::uint8_t>(z / 8 * 2 + x / 8), 30, 200}));
            }
        }
    }

    void theSpecMayGiveAnotherScale() {
        const Terrain terrain =
            terrainOf({.file = m_spec.file, .extent = 60, .low = 10, .high = 65545, .isFlipped = true});
        QCOMPARE(terrain.spacing, 4.0F);
        QCOMPARE(terrain.heights(3, 0), 1513.0F);
        QVERIFY(terrain.splats(3, 0).first == 2 && terrain.holes(3, 15) == 1);
    }

    void transposingStaysInsideEachChunk() {
        m_spec.isTransposed = true;
        QCOMPARE(terrainOf(m_spec).heights(8 + 1, 5), (8 + 5 + 100) / 2.0F);
    }

    void aRenamedFolderStillOpens() {
        const Terrain before = terrainOf(m_spec);
        QVERIFY(QDir(m_folder->path()).rename("isle", "isle copy"));
        m_spec.file = m_folder->filePath("isle copy/").toStdString();
        QVERIFY(terrainOf(m_spec) == before);
    }

    void terrainsAreToldFromOtherFiles() {
        for (const char* name : {"", "terrain_config.ron", "a.R16", "a.raw", "a.tiff"}) {
            QVERIFY2(isTerrainFile(path(name)), name);
        }
        for (const char* name : {"height", "height/0.png", "oak.ron"}) {
            QVERIFY2(!isTerrainFile(path(name)), name);
        }
    }

    void theConfigMayBeSavedByAnyEditor() {
        const Terrain before = terrainOf(m_spec);
        const QString text = QString(config).replace("\n", "\r\n").replace("isle/", R"(isle\\)");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            write(path("terrain_config.ron"), QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            QVERIFY(terrainOf(m_spec) == before);
        }
        write(path("terrain_config.ron"), text.toLatin1());
        VERIFY_CONTAINS(faultOf(m_spec), "terrain_config.ron:1: this is not UTF-8 text");
    }

    void badChunksAreNamedAndTheRestLoads() {
        QVERIFY(QFile::remove(path("height/1.png")));
        save("height/2.png", greyImage(9, 8, std::plus()));
        write(path("splat/3.png"), "not a picture");
        std::vector<std::string> warnings;
        const Terrain terrain = must(readTerrain(m_spec, warnings));
        QCOMPARE(warnings.size(), 3U);
        VERIFY_CONTAINS(warnings[0].c_str(), "1.png: the image is missing; chunk 1 is left as a hole");
        VERIFY_CONTAINS(warnings[1].c_str(), "2.png: it has 9 by 8 samples");
        VERIFY_CONTAINS(warnings[2].c_str(), "3.png");
        QCOMPARE(std::ranges::count(terrain.holes.cells(), 1), 8 + 2 * 64);
        QCOMPARE(terrain.heights(15, 15), 757.5F);
        QVERIFY(std::ranges::all_of(terrain.heights.cells(), [](float height) { return height >= 0; }));
    }

    void aTerrainNeedsHeightsButNoSplats() {
        QVERIFY(QDir(path("splat")).removeRecursively());
        QVERIFY(terrainOf(m_spec).splats.cells().empty());
        QVERIFY(QDir(path("height")).removeRecursively());
        VERIFY_CONTAINS(faultOf(m_spec), "no chunk can be read");
    }

    void fourLayersBecomeTheirStrongestTwo() {
        const std::array<std::tuple<QRgb, QRgb, Splat>, 4> cases{
            {{qRgba(5, 6, 7, 0), qRgba(0, 2, 0, 0), {5, 5, 0}}, // Too faint to count.
             {qRgba(5, 6, 7, 0), qRgba(255, 51, 0, 0), {5, 6, 51}},
             {qRgba(5, 6, 7, 255), qRgba(255, 90, 255, 204), {255, 7, 51}}, // The later cover the earlier.
             {qRgba(5, 6, 6, 0), qRgba(255, 128, 128, 0), {6, 5, 63}}}};    // One texture in two layers.
        for (int id = 0; id < 4; ++id) {
            save(QString("splat/index_maps/%1.png").arg(id), filledImage(8, 8, std::get<0>(cases[id])));
            save(QString("splat/strength_maps/%1.png").arg(id), filledImage(16, 16, std::get<1>(cases[id])));
        }
        const Terrain terrain = terrainOf(m_spec);
        for (int id = 0; id < 4; ++id) {
            QCOMPARE(terrain.splats(id % 2 * 8, id / 2 * 8), std::get<2>(cases[id]));
        }
    }

    void theStackIsAdoptedIfItIsThere() {
        CoverSpec cover;
        adoptGroundStack(m_spec, cover);
        QVERIFY(cover == CoverSpec());
        save("diffuse/array.png", filledImage(4, 12, 0));
        adoptGroundStack(m_spec, cover);
        QCOMPARE(cover.stack, path("diffuse/array.png").toStdString());
        QCOMPARE(cover.stackCount, 3);
        QCOMPARE(cover.stackSize, 2.0F);
    }

    void aBadConfigIsRefusedByLine() {
        const std::array<std::array<const char*, 3>, 6> cases{{{"16.0", "1e9", "ron:3: terrain_dimensions"},
                                                               {"(16.0, 16)", "16", "ron:3: terrain_dimensions"},
                                                               {"rows: 2", "rows: 0", "ron:4: chunk_rows"},
                                                               {"rows: 2", "rows: 3", "ron:4: chunk_rows"},
                                                               {"0.5", "nan", "ron:5: height_scale"},
                                                               {"height_scale", "scale", "ron:2: height_scale"}}};
        for (const auto& [right, wrong, fault] : cases) {
            write(path("terrain_config.ron"), QByteArray(config).replace(right, wrong));
            VERIFY_CONTAINS(faultOf(m_spec), fault);
        }
        const QByteArray whole = QByteArray(config).trimmed();
        for (qsizetype length = 0; length < whole.size(); ++length) {
            write(path("terrain_config.ron"), whole.first(length));
            VERIFY_CONTAINS(faultOf(m_spec), "terrain_config.ron:");
        }
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath("isle/" + name); }
    void save(const QString& name, const QImage& image) const {
        QVERIFY(QDir().mkpath(QFileInfo(path(name)).path()) && image.save(path(name)));
    }

    std::optional<QTemporaryDir> m_folder;
    TerrainSpec m_spec;
};

QTEST_GUILESS_MAIN(TerrainChunksTest)
#include "tst_terrain_chunks.moc"
