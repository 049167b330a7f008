#include "core/build/forest_asset.h"
#include "core/project/forests/forest_files.h"
#include "tests/support/heightmaps.h"
#include "tests/support/image_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

float metresAt(int x, int y) {
    return std::round(400 + 600 * land(x, y));
}

/// `keys` are pairs of a GeoKey and its value.
void addGeoTags(TIFF* file, double step, double north, const std::vector<std::array<quint16, 2>>& keys,
                const char* metadata = nullptr) {
    static std::array<char, 4> name{"geo"};
    const auto field = [](ttag_t tag, TIFFDataType type) {
        return TIFFFieldInfo{tag, -1, -1, type, FIELD_CUSTOM, 1, type != TIFF_ASCII, name.data()};
    };
    const std::array fields{field(33550, TIFF_DOUBLE), field(33922, TIFF_DOUBLE), field(34735, TIFF_SHORT),
                            field(42112, TIFF_ASCII)};
    TIFFMergeFieldInfo(file, fields.data(), fields.size());
    std::vector<quint16> directory{1, 1, 0, static_cast<quint16>(keys.size())};
    for (const auto& [key, value] : keys) {
        directory.insert(directory.end(), {key, 0, 1, value});
    }
    TIFFSetField(file, 33550, 3, std::array{step, step, 0.0}.data());
    TIFFSetField(file, 33922, 6, std::array{0.0, 0.0, 0.0, 7.0, north, 0.0}.data());
    TIFFSetField(file, 34735, static_cast<int>(directory.size()), directory.data());
    if (metadata != nullptr) {
        TIFFSetField(file, 42112, metadata);
    }
}

bool hasItsMetres(const Terrain& terrain) {
    for (int i = 0; i < std::ssize(terrain.heights.cells()); ++i) {
        if (std::abs(terrain.heights.cells()[i] - metresAt(i % terrain.heights.width(), i / terrain.heights.width())) >
            0.01F) {
            return false;
        }
    }
    return true;
}

QByteArray asciiGrid(const QByteArray& header) {
    QByteArray text = header;
    for (int i = 0; i < 12; ++i) {
        text += QByteArray::number(static_cast<double>(metresAt(i % 4, i / 4)), 'f', 1) + (i % 5 == 4 ? "\n" : " ");
    }
    return text;
}

} // namespace

class SurveysTest : public QObject {
    Q_OBJECT

private slots:
    void aGeoTiffHasItsOwnScaleAndHeights() {
        const auto survey = [&](const std::function<void(TIFF*)>& tags, float stepsInAMetre = 1) {
            writeTiff<quint16>(
                path("a.tif"), {41, 21}, 1, [&](int x, int y, int) { return metresAt(x, y) * stepsInAMetre; }, tags);
            return terrainOf(own("a.tif"));
        };
        const Terrain projected = survey([](TIFF* file) { addGeoTags(file, 30, 5e6, {{1024, 1}}); });
        QVERIFY(projected.size() == Vec2(1200, 600) && hasItsMetres(projected));
        QVERIFY(hasItsMetres(survey(
            [](TIFF* file) {
                addGeoTags(file, 30, 5e6, {{1024, 1}},
                           "<GDALMetadata><Item name='SCALE' sample='0' role='scale'>0.1</Item></GDALMetadata>");
            },
            10)));
        const Terrain inFeet = survey([](TIFF* file) {
            addGeoTags(file, 10, 5e6, {{1024, 1}, {3076, 9002}, {4099, 9002}});
        });
        QCOMPARE(inFeet.spacing, 3.048F);
        QCOMPARE(inFeet.heights(0, 0), metresAt(0, 0) * 0.3048F);
        // At 60 degrees north, a second of arc is 15.5 m to the east and 30.9 m to the north.
        const Terrain inDegrees = survey([](TIFF* file) { addGeoTags(file, 1.0 / 3600, 60, {{1024, 2}}); });
        QVERIFY(glm::distance(inDegrees.size(), Vec2(620, 619)) < 2 && inDegrees.heights.width() == 21);
    }

    void otherSurveysAreRead() {
        writeExr(path("a.exr"), {9, 7}, Imf::WRITE_G, [](int x, int y) { return Imf::Rgba(0, metresAt(x, y), 0); });
        QVERIFY(hasItsMetres(terrainOf(own("a.exr"))));
        writeExr(path("a.exr"), {9, 7}, Imf::WRITE_RGBA,
                 [](int x, int y) { return Imf::Rgba(land(x, y), land(x, y), land(x, y)); });
        QVERIFY(looksLikeHeightmap(path("a.exr")));

        const QByteArray header = "NCOLS 4\nnrows\t3\nxllcorner 0\nyllcorner 0\ncellsize 2.5\nNODATA_value -1\n";
        for (const QByteArray& text : {asciiGrid(header), "\xEF\xBB\xBF" + asciiGrid(header).replace("\n", "\r\n"),
                                       asciiGrid(header).replace('.', ',')}) {
            write(path("a.asc"), text);
            const Terrain grid = terrainOf(own("a.asc"));
            QVERIFY(grid.size() == Vec2(7.5F, 5) && hasItsMetres(grid));
        }
        for (const auto& [text, cause] : {std::pair{asciiGrid(header).chopped(7), "ends before its 12"},
                                          {asciiGrid(header) + "5", "a.asc:9: there are more"},
                                          {asciiGrid(header + "x "), "a.asc:7: 'x'"},
                                          {"ncols 99999 nrows 9 cellsize 1", "limit of 16385"},
                                          {"hello", "not an Esri grid"}}) {
            write(path("a.asc"), text);
            VERIFY_CONTAINS(faultOf(own("a.asc")), cause);
        }

        write(path("S01E007.hgt"),
              rawLand<qint16>(121, 121, 2000, ByteOrder::Big).sliced(2).prepend(QByteArray::fromHex("8000")));
        const Terrain tile = terrainOf(own("S01E007.hgt"));
        QVERIFY(std::abs(tile.size().x - 111'315) < 20 && tile.holes(0, 0) == 1 &&
                std::abs(tile.heights(0, 9) - 2000 * land(0, 9)) < 15);
    }

    void mapTilesAreDecodedAndTintsAreNot() {
        const auto tile = [&](const std::function<QRgb(float)>& encode) {
            QImage image(40, 30, QImage::Format_RGB32);
            for (int i = 0; i < 1200; ++i) {
                image.setPixel(i % 40, i / 40, 0xFF000000 | encode(metresAt(i % 40, i / 40)));
            }
            return image.save(path("tile.png")) ? terrainOf(own("tile.png")) : Terrain();
        };
        QVERIFY(hasItsMetres(tile([](float metres) { return static_cast<QRgb>((metres + 10000) * 10); })));
        QVERIFY(hasItsMetres(tile([](float metres) { return static_cast<QRgb>((metres + 32768) * 256); })));
        QVERIFY(looksLikeHeightmap(path("tile.png")));
        QVERIFY(
            tile([](float metres) { return qRgb(qRound(50 + metres / 10), qRound(metres / 5), 30); }).heightRange().y <
            255);
        QVERIFY(!looksLikeHeightmap(path("tile.png")));
    }

    void aRawFileIsNeverGivenTheWrongShape() {
        const QImage slope = greyImage(64, 64, [](int, int y) { return 1000 * y; });
        write(path("a.r16"), {reinterpret_cast<const char*>(slope.constBits()), slope.sizeInBytes()});
        QCOMPARE(faultOf(own("a.r16")), "");
        for (const QSize size : {QSize(128, 32), QSize(32, 128), QSize(90, 40)}) {
            write(path("a.r16"), rawLand<quint16>(size.width(), size.height(), 65535));
            VERIFY_CONTAINS(faultOf(own("a.r16")), QString("looks like %1 by %2").arg(size.width()).arg(size.height()));
        }
        write(path("a.json"), "{\"width\": 90,\n\"height\": 40, \"bbp\": 16,}");
        VERIFY_CONTAINS(faultOf(own("a.r16")), "a.json:2: this is not valid JSON");
        QCOMPARE(terrainOf({.file = path("a.r16").toStdString(), .columns = 90}).heights.height(), 40);
    }

    void aCropAndAResamplingKeepTheGroundWhereItIs() {
        writeTiff<float>(path("ramp.tif"), {101, 51}, 1, [](int x, int y, int) { return 3 * x + y; });
        TerrainSpec spec = own("ramp.tif");
        spec.cropLeft = 0.2F;
        spec.cropBottom = 0.2F;
        for (const int columns : {0, 21, 161}) {
            spec.resampled = columns;
            const Terrain terrain = terrainOf(spec);
            QVERIFY(terrain.heights.width() == (columns == 0 ? 81 : columns) && terrain.size() == Vec2(80, 40));
            for (const Vec2 place : {Vec2(0), Vec2(33, 17), Vec2(80, 40)}) {
                QVERIFY(std::abs(terrain.heightAt(place) - (3 * (place.x + 20) + place.y)) < 0.01F);
            }
        }
        // A mask of the whole map is cropped with it. This one has floats.
        writeTiff<float>(path("mask.tif"), {101, 51}, 1, [](int x, int, int) { return static_cast<float>(x) / 100; });
        QCOMPARE(
            must(readMask(path("mask.tif"), MaskChannel::Brightness, orientationOf(spec, ImageFlip::AsTerrain)))(0, 0),
            51);
        spec.cropRight = 0.8F;
        VERIFY_CONTAINS(faultOf(spec), "leaves nothing");
    }

    void weightsAreAskedAboutAndAMaskHasAChannel() {
        QVERIFY(filledImage(3000, 2, qRgba(10, 60, 180, 0)).save(path("weights.png")));
        VERIFY_CONTAINS(readSplats(path("weights.png"), 4, 4, {}, {SplatType::Guess, 5}).error().message.c_str(),
                        "terrain.splat_type");
        QVERIFY(must(readSplats(path("weights.png"), 4, 4, {}, {SplatType::Weights}))(3, 3) == (Splat{2, 1, 64}));
        for (const auto& [channel, value] :
             {std::pair{MaskChannel::Brightness, 0}, {MaskChannel::Green, 60}, {MaskChannel::Blue, 180}}) {
            QCOMPARE(must(readMask(path("weights.png"), channel, {}))(5, 0), value);
        }
    }

    void aReleasedForestKeepsItsGround() {
        writeTiff<quint16>(
            path("old.tif"), {9, 9}, 1, [](int x, int, int) { return 257 * x; },
            [](TIFF* file) {
                addGeoTags(file, 30, 5e6, {{1024, 1}});
            });
        write(path("old.r16"), rawLand<quint16>(128, 32, 65535));
        write(path("old.json"), "{,}");
        QImage tile = filledImage(9, 9, qRgb(1, 150, 20));
        tile.setPixel(3, 3, qRgb(1, 150, 200));
        QVERIFY(tile.save(path("old.png")));
        for (const auto& [file, size, height] : {std::tuple{"old.tif", 8, 1.0F},
                                                 {"old.r16", 63, std::floor(land(1, 0) * 65535) / 257},
                                                 {"old.png", 8, 57.0F}}) {
            write(
                path("old.forest"),
                QString("format: 1\nterrain: {file: %1, extent: 0, low: 0, high: 0, splat_file: old.png}\nlayers: {}\n")
                    .arg(file)
                    .toUtf8());
            must(saveForestFile(must(loadForestFile(path("old.forest"))), path("new.forest")));
            const ForestAsset forest = must(
                ForestAssetBuilder().build(must(loadForestFile(path("new.forest"))), {.use = ForestUse::Placements}));
            QCOMPARE(join(forest.warnings), "");
            QCOMPARE(forest.terrain->size().x, size);
            QCOMPARE(forest.terrain->heights(1, 0), height);
            QCOMPARE(forest.terrain->splats(0, 0).blend, 20);
        }
    }

    void dragenginesFloatsAreNotCentred() {
        writeTiff<float>(path("de.tif"), {3, 3}, 1, [](int x, int, int) { return 0.1F * static_cast<float>(x - 1); });
        write(path("a.deterrain"),
              "<heightTerrain sectorSize='100'><baseHeight>5</baseHeight><heightScaling>100</heightScaling>"
              "<sector x='0' z='0'><heightImage>de.tif</heightImage></sector></heightTerrain>");
        QVERIFY(glm::distance(terrainOf(must(loadForestFile(path("a.deterrain"))).terrain).heightRange(),
                              Vec2(-5, 15)) < 1e-3F);
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] TerrainSpec own(const QString& name) const {
        return {.file = path(name).toStdString(), .extent = 0, .low = 0, .high = 0};
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(SurveysTest)
#include "tst_surveys.moc"
