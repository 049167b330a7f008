#include "core/base/random.h"
#include "core/project/terrain/heightmap.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/heightmaps.h"

#include <QColorSpace>
#include <QTemporaryDir>
#include <QTest>

#include <tiffio.h>

using namespace coppice;
using namespace coppice::test;

namespace {

/// The most by which the heights differ from `land` between `low` and `high`.
float errorFromLand(const Terrain& terrain, float low, float high) {
    float most = 0;
    for (int y = 0; y < terrain.heights.height(); ++y) {
        for (int x = 0; x < terrain.heights.width(); ++x) {
            most = std::max(most, std::abs(terrain.heights(x, y) - lerp(low, high, land(x, y))));
        }
    }
    return most;
}

struct TiffOptions {
    const char* mode = "wl";
    bool isTiled = false;
    const char* noDataText = nullptr;
};

/// 40 by 20 samples, compressed.
template <class T>
void writeTiff(const std::string& path, const std::function<T(int, int)>& sampleAt, TiffOptions options = {}) {
    TIFF* const tiff = TIFFOpen(path.c_str(), options.mode);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, 40);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, 20);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sizeof(T)));
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                 std::is_floating_point_v<T> ? SAMPLEFORMAT_IEEEFP
                                             : (std::is_signed_v<T> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT));
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_LZW);
    if (options.noDataText != nullptr) {
        static std::string name = "GDALNoDataValue";
        const TIFFFieldInfo field{42113, TIFF_VARIABLE, TIFF_VARIABLE, TIFF_ASCII, FIELD_CUSTOM, 1, 0, name.data()};
        TIFFMergeFieldInfo(tiff, &field, 1);
        TIFFSetField(tiff, field.field_tag, options.noDataText);
    }
    const int across = options.isTiled ? 16 : 40;
    const int down = options.isTiled ? 16 : 1;
    if (options.isTiled) {
        TIFFSetField(tiff, TIFFTAG_TILEWIDTH, across);
        TIFFSetField(tiff, TIFFTAG_TILELENGTH, down);
    }
    std::vector<T> block(static_cast<std::size_t>(across) * down);
    for (int top = 0; top < 20; top += down) {
        for (int left = 0; left < 40; left += across) {
            for (int i = 0; i < across * down; ++i) {
                block[i] = sampleAt(left + i % across, top + i / across);
            }
            options.isTiled ? TIFFWriteTile(tiff, block.data(), left, top, 0, 0)
                            : TIFFWriteScanline(tiff, block.data(), top, 0);
        }
    }
    TIFFClose(tiff);
}

} // namespace

class TerrainFilesTest : public QObject {
    Q_OBJECT

private slots:
    void sixteenBitImagesKeepEveryStep() {
        NEEDS_LINUX("It writes TIFF with Qt's plug-in");
        QImage grey = greyImage(256, 256, [](int x, int y) { return x + 256 * y; });
        const QImage color = grey.convertToFormat(QImage::Format_RGBX64);
        grey.setColorSpace(QColorSpace::SRgbLinear); // A gamma in the file changes no height.
        for (const auto& [image, name] :
             {std::pair{grey, "grey.png"}, {color, "color.png"}, {grey, "grey.tif"}, {color, "color.tiff"}}) {
            QVERIFY(image.save(path(name)));
            const Terrain terrain = terrainOf({.file = file(name), .extent = 510, .low = -5, .high = 65530});
            for (int i = 0; i < 65536; ++i) {
                QCOMPARE(terrain.heights.cells()[i], static_cast<float>(i - 5));
            }
            QCOMPARE(terrain.spacing, 2.0F);
            QVERIFY(terrain.holes.cells().empty() && terrain.splats.cells().empty());
        }
    }

    void eightBitImagesOwnAMetreToEachStep() {
        NEEDS_LINUX("It writes TIFF with Qt's plug-in");
        QImage palette(5, 3, QImage::Format_Indexed8);
        palette.setColorTable({qRgb(200, 200, 200), qRgb(17, 17, 17)});
        palette.fill(0);
        palette.setPixel(4, 1, 1);
        for (const auto format : {QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_RGB888}) {
            for (const char* name : {"eight.png", "eight.tif"}) {
                QVERIFY(palette.convertToFormat(format).save(path(name)));
                const Terrain terrain = terrainOf({.file = file(name), .extent = 0, .high = 0});
                QCOMPARE(terrain.heights(4, 1), 17.0F);
                QCOMPARE(terrain.heights(4, 2), 200.0F);
                QCOMPARE(terrain.size(), Vec2(4, 2));
            }
        }
    }

    void switchesTurnTheGroundAndCutHoles() {
        QVERIFY(greyImage(3, 2, [](int x, int y) { return x + 10 * y; }).save(path("turn.png")));
        TerrainSpec spec{.file = file("turn.png"), .extent = 8, .high = 65535, .isFlipped = true};
        QCOMPARE(terrainOf(spec).heights.cells(), (std::vector<float>{10, 11, 12, 0, 1, 2}));
        spec.isTransposed = spec.zeroIsHole = true;
        QCOMPARE(terrainOf(spec).heights.cells(), (std::vector<float>{2, 12, 1, 11, 0, 10}));
        QCOMPARE(terrainOf(spec).holes.cells(), (std::vector<std::uint8_t>{0, 0, 0, 0, 1, 0}));
        QCOMPARE(terrainOf(spec).size(), Vec2(8, 16));
    }

    void tiffsInMetresKeepThemAndTheirGaps() {
        const auto metres = [](int x, int y) { return x == 17 && y == 18 ? -500 : 10 * x - y - 100; };
        for (const TiffOptions options : {TiffOptions{"wl", false, "-500"}, {"wb", true, "-500.0"}}) {
            writeTiff<qint16>(file("signed.tif"), metres, options);
            writeTiff<float>(file("float.tif"), metres, options);
            writeTiff<double>(file("double.tif"), metres, options);
            for (const char* name : {"signed.tif", "float.tif", "double.tif"}) {
                const Terrain own = terrainOf({.file = file(name), .high = 0});
                QCOMPARE(own.heightRange(), Vec2(-119, 290));
                QCOMPARE(own.heights(33, 17), 213.0F);
                QCOMPARE(std::ranges::count(own.holes.cells(), 1), 1);
                QVERIFY(own.holes(17, 18) == 1 && std::abs(own.heights(17, 18) - 52) <= 11);
                QCOMPARE(terrainOf({.file = file(name), .low = 5, .high = 25}).heightRange(), Vec2(5, 25));
            }
        }
    }

    void floatsWithinOneAreSharesOfTheRange() {
        writeTiff<float>(file("share.tif"), land);
        QVERIFY(errorFromLand(terrainOf({.file = file("share.tif"), .low = 10, .high = 110}), 10, 110) < 1e-4F);
    }

    void wideGapsTakeRealHeights() {
        writeTiff<float>(file("gaps.tif"), [](int x, int y) {
            return x / 4 == 5 && y / 4 == 2 ? 700 : (y % 2 == 0 ? noData : -3.4e38F);
        });
        const Terrain terrain = terrainOf({.file = file("gaps.tif"), .high = 0});
        QCOMPARE(std::ranges::count(terrain.heights.cells(), 700.0F), 800);
        QCOMPARE(std::ranges::count(terrain.holes.cells(), 0), 16);
        writeTiff<float>(file("gaps.tif"), [](int, int) { return noData; });
        VERIFY_CONTAINS(faultOf({.file = file("gaps.tif")}), "gaps.tif: no sample holds a height");
    }

    void rawFilesAreGuessed() {
        // An even side makes a file of bytes as long as a square of floats.
        for (const int side : {16, 33, 64, 129, 200}) {
            for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
                const std::array<std::pair<QByteArray, float>, 5> cases{
                    {{rawLand<quint8>(side, side, 255, order), 255},
                     {rawLand<quint16>(side, side, 65535, order), 255},
                     {rawLand<quint16>(side, side, 257 * 12, order), 12},
                     {rawLand<float>(side, side, 1, order), 1},
                     {rawLand<float>(side, side, 3000, order), 3000}}};
                for (const auto& [bytes, high] : cases) {
                    write(path("guess.raw"), bytes);
                    const Terrain terrain = terrainOf({.file = file("guess.raw"), .high = 0});
                    QVERIFY2(terrain.heights.width() == side && errorFromLand(terrain, 0, high) < high / 250,
                             qPrintable(QString("%1 bytes up to %2").arg(bytes.size()).arg(static_cast<int>(high))));
                    if (side > 16) {
                        write(path("guess.raw"), bytes.first(bytes.size() / side * 12));
                        const Terrain strip = terrainOf({.file = file("guess.raw"), .high = 0, .columns = side});
                        QVERIFY(strip.heights.height() == 12 && errorFromLand(strip, 0, high) < high / 250);
                    }
                }
            }
        }
    }

    void levelRawFilesAreGuessed() {
        const float level = 12.5F;
        write(path("level.raw"), QByteArray(reinterpret_cast<const char*>(&level), 4).repeated(32 * 32));
        QCOMPARE(terrainOf({.file = file("level.raw"), .high = 0}).heightRange(), Vec2(level));
        write(path("level.raw"), QByteArray(2 * 33 * 33, 0));
        QCOMPARE(terrainOf({.file = file("level.raw"), .low = 3}).heightRange(), Vec2(3));
    }

    void theArtistOverridesTheGuess() {
        write(path("forced.raw"), rawLand<float>(32, 32, 1));
        QCOMPARE(terrainOf({.file = file("forced.raw"), .sampleType = SampleType::Bits8}).heights.width(), 64);
        write(path("forced.r16"), rawLand<quint16>(32, 32, 65535));
        QVERIFY(errorFromLand(terrainOf({.file = file("forced.r16"), .byteOrder = ByteOrder::Big}), 0, 30) > 10);
    }

    void unrealsJsonGivesAnOblongItsSize() {
        write(path("unreal.raw"), rawLand<quint16>(40, 10, 65535));
        write(path("unreal.json"), R"({"width": 40, "height": 10, "bbp": 16})");
        QCOMPARE(terrainOf({.file = file("unreal.raw"), .extent = 0}).size(), Vec2(39, 9));
        write(path("unreal.json"), R"({"width": 40, "height": 11, "bbp": 16})");
        VERIFY_CONTAINS(faultOf({.file = file("unreal.raw")}),
                        "800 bytes are not the 40 by 11 samples of 16 bits that unreal.json");
    }

    void aWrongSizeIsNamedWithWhatWouldFit() {
        write(path("short.r16"), rawLand<quint16>(65, 65, 65535).chopped(169)); // As long as 91 by 91 bytes.
        VERIFY_CONTAINS(faultOf({.file = file("short.r16")}),
                        "short.r16: its size, 8281 bytes, makes no square (64 by 64 samples of 16 bits take 8192)");
        VERIFY_CONTAINS(faultOf({.file = file("short.r16"), .columns = 65}), "65 by 64 samples of 16 bits take 8320");
        write(path("short.r16"), {});
        VERIFY_CONTAINS(faultOf({.file = file("short.r16")}), "0 bytes");
        for (const char* name : {"none.raw", "none.png", "none.tif"}) {
            VERIFY_CONTAINS(faultOf({.file = file(name)}), "is missing");
        }
    }

    void sizesPastTheLimitAreRefused() {
        NEEDS_LINUX("It writes TIFF with Qt's plug-in");
        write(path("wide.r8"), QByteArray(2 * 16386, 1));
        VERIFY_CONTAINS(faultOf({.file = file("wide.r8"), .columns = 16386}), "16385");
        VERIFY_CONTAINS(faultOf({.file = file("wide.r8"), .columns = 2}), "16385");
        for (const char* name : {"wide.png", "wide.tif"}) {
            QVERIFY(greyImage(16386, 2, std::plus()).save(path(name)));
            VERIFY_CONTAINS(faultOf({.file = file(name)}), "16385");
            QVERIFY(greyImage(9, 1, std::plus()).save(path(name)));
            VERIFY_CONTAINS(faultOf({.file = file(name)}), "9 by 1 samples");
        }
    }

    void aTruncatedImageIsRefusedOrWhole() {
        QVERIFY(greyImage(12, 12, std::multiplies()).save(path("cut.png")));
        writeTiff<qint16>(file("cut.tif"), std::plus(), {.isTiled = true});
        for (const char* name : {"cut.png", "cut.tif"}) {
            const Terrain whole = terrainOf({.file = file(name)});
            const QByteArray bytes = contentsOf(path(name));
            for (qsizetype length = 0; length < bytes.size(); ++length) {
                write(path(name), bytes.first(length));
                QVERIFY2(faultOf({.file = file(name)}).contains(name) || terrainOf({.file = file(name)}) == whole,
                         qPrintable(QString::number(length)));
            }
        }
    }

    void writtenHeightsComeBack() {
        write(path("source.r32"), rawLand<float>(37, 21, 800));
        const Terrain source = terrainOf({.file = file("source.r32"), .low = -20, .high = 300, .columns = 37});
        for (const char* name : {"out.png", "out.tif", "out.r16", "höhe.RAW"}) {
            must(commit([&](ExportJob& job) { return exportHeights(source, path(name), job.files); }));
            const Terrain back = terrainOf({.file = file(name), .low = -20, .high = 300, .columns = 37});
            QVERIFY2(std::ranges::equal(back.heights.cells(), source.heights.cells(),
                                        [](float a, float b) { return std::abs(a - b) < 0.51F * 320 / 65535; }),
                     name);
        }
        must(commit([&](ExportJob& job) { return exportHeights(source, path("out.r32"), job.files); }));
        QVERIFY(terrainOf({.file = file("out.r32"), .high = 0, .columns = 37}) == source);
        QVERIFY(!commit([&](ExportJob& job) { return exportHeights(source, path("out.jpg"), job.files); }) &&
                !QFile::exists(path("out.jpg")));
        QVERIFY(!commit([&](ExportJob& job) { return exportHeights(source, path("no folder/out.png"), job.files); }));
    }

    void writtenSplatsComeBack() {
        Terrain terrain{.heights = {61, 47}, .splats = {61, 47}};
        Random random(7);
        std::generate_n(&terrain.splats(0, 0), 61 * 47, [&] {
            return Splat{toByte(random.unit()), toByte(random.unit()), toByte(random.unit())};
        });
        must(commit([&](ExportJob& job) { return exportSplats(terrain, path("splats.png"), job.files); }));
        QVERIFY(must(readSplats(path("splats.png"), 61, 47)) == terrain.splats);
        QVERIFY(!commit([&](ExportJob& job) { return exportSplats(terrain, path("splats.jpg"), job.files); }));
    }

    void splatsAreNeitherPremultipliedNorAveraged() {
        QImage image = filledImage(2, 1, qRgba(7, 22, 170, 0));
        image.setPixel(1, 0, qRgba(254, 3, 35, 4));
        image.setColorSpace(QColorSpace::SRgbLinear);
        for (const auto format : {QImage::Format_ARGB32, QImage::Format_Indexed8, QImage::Format_RGBA64}) {
            QImage stored = image.convertToFormat(format);
            if (format == QImage::Format_Indexed8) {
                stored.setColorTable({image.pixel(0, 0), image.pixel(1, 0)});
                stored.setPixel(0, 0, 0);
                stored.setPixel(1, 0, 1);
            }
            QVERIFY(stored.save(path("faint.png")));
            const Splat left{7, 22, 170};
            const Splat right{254, 3, 35};
            QCOMPARE(must(readSplats(path("faint.png"), 6, 1)).cells(),
                     (std::vector{left, left, left, right, right, right}));
        }
        QVERIFY(image.save(path("lossy.jpg")));
        VERIFY_CONTAINS(readSplats(path("lossy.jpg"), 2, 2).error().message.c_str(), "save it as a PNG");
    }

    void cancellingStopsTheReading() {
        write(path("long.r16"), rawLand<quint16>(32, 32, 65535));
        const CancelToken cancel;
        cancel.cancel();
        std::vector<std::string> warnings;
        QCOMPARE(readTerrain({.file = file("long.r16")}, warnings, cancel).error().kind, Error::Kind::Cancelled);
    }

private:
    [[nodiscard]] QString path(const char* name) const { return m_folder.filePath(name); }
    [[nodiscard]] std::string file(const char* name) const { return path(name).toStdString(); }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(TerrainFilesTest)
#include "tst_terrain_files.moc"
