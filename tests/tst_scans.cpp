#include "core/image/image_filters.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/terrain/texture/ground_textures.h"
#include "tests/support/exports.h"
#include "tests/support/heightmaps.h"
#include "tests/support/image_files.h"
#include "tests/support/twig_photo.h"

#include <QColorSpace>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace coppice;
using namespace coppice::test;

namespace {

bool isNear(QRgb color, QRgb wanted) {
    return std::max({std::abs(qRed(color) - qRed(wanted)), std::abs(qGreen(color) - qGreen(wanted)),
                     std::abs(qBlue(color) - qBlue(wanted)), std::abs(qAlpha(color) - qAlpha(wanted))}) <= 2;
}

PlantAsset built(const PlantSpec& plant) {
    PlantAsset asset = must(PlantAssetBuilder().build(plant));
    return asset.warnings.empty() ? std::move(asset) : throw std::runtime_error(asset.warnings.front());
}

} // namespace

class ScansTest : public QObject {
    Q_OBJECT

private slots:
    void mapsAreFoundByTheirNames_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("wanted"); // In the order of `scanMaps`.
        QTest::addColumn<QString>("others");
        QTest::addColumn<bool>("isDirectX");
        QTest::newRow("Megascans") << "qgr2_4K_%1.jpg"
                                   << "Albedo Opacity Normal Roughness Displacement AO Translucency"
                                   << "Bump Cavity Gloss Specular" << false;
        QTest::newRow("Fab") << "Rough_Bark_ab1_2K_%1.jpg"
                             << "BaseColor - Normal Gloss Bump AO -"
                             << "Fuzz" << false;
        QTest::newRow("ambientCG") << "LeafSet024_2K-PNG_%1.png"
                                   << "Color Opacity NormalGL Roughness Displacement AmbientOcclusion Scattering"
                                   << "NormalDX" << false;
        QTest::newRow("Poly Haven") << "bark_brown_02_%1_4k.exr"
                                    << "diff alpha nor_dx rough disp arm translucent"
                                    << "spec" << true;
        QTest::newRow("Unreal") << "T_Oak_%1.tga"
                                << "D - N ORDp ORDp ORDp -"
                                << "" << true;
        QTest::newRow("Unreal's plants") << "T_Fern_%1.tga"
                                         << "BC O N ART H ART ART"
                                         << "" << true;
        QTest::newRow("variants") << "leaf_%1.png"
                                  << "b - - - - - -"
                                  << "a c h r" << false;
    }

    void mapsAreFoundByTheirNames() {
        QFETCH(QString, pattern);
        QFETCH(QString, wanted);
        QFETCH(QString, others);
        QFETCH(bool, isDirectX);
        const QStringList words = wanted.split(' ');
        for (const QString& word : words + others.split(' ', Qt::SkipEmptyParts)) {
            write(path(word == "-" ? "other.txt" : pattern.arg(word)), "");
        }
        const ScanSpec scan = identifyScanFiles({path(pattern.arg(words[0]))});
        for (int i = 0; i < words.size(); ++i) {
            QCOMPARE(QString::fromStdString(scan.*scanMaps[i]), words[i] == "-" ? "" : path(pattern.arg(words[i])));
        }
        QCOMPARE(scan.normalsAreDirectX, isDirectX);
    }

    void everyFormatGivesTheSameColour() {
        const QRgb color = qRgba(40, 150, 90, 128);
        const QImage image = filledImage(5, 3, color);
        const Vec3 linear = Color{40, 150, 90}.linear();
        write(path("a.webp"), webpOf(image));
        write(path("a.tga"), tgaOf(image));
        writeExr(path("a.exr"), {5, 3}, Imf::WRITE_RGBA,
                 [&](int, int) { return Imf::Rgba(linear.r / 2, linear.g / 2, linear.b / 2, 0.5F); });
        const auto withAlpha = [](TIFF* file) {
            TIFFSetField(file, TIFFTAG_EXTRASAMPLES, 1, std::array<quint16, 1>{EXTRASAMPLE_UNASSALPHA}.data());
        };
        writeTiff<quint16>(
            path("deep.tif"), {5, 3}, 4,
            [](int, int, int i) {
                return 257 * std::array{40, 150, 90, 128}[i];
            },
            withAlpha);
        writeTiff<float>(
            path("float.tif"), {5, 3}, 4, [&](int, int, int i) { return glm::vec4(linear, 0.5F)[i]; }, withAlpha);
        QImage wide = image;
        wide.setColorSpace(QColorSpace::SRgb);
        wide.convertToColorSpace(QColorSpace::AdobeRgb);
        QVERIFY(wide.save(path("adobe.png")) && !isNear(wide.pixel(0, 0), color));
        writeTiff<quint8>(
            path("adobe.tif"), {5, 3}, 4,
            [&](int, int, int i) {
                return wide.constBits()[std::array{2, 1, 0, 3}[i]];
            },
            [&](TIFF* file) {
                const QByteArray profile = wide.colorSpace().iccProfile();
                withAlpha(file);
                TIFFSetField(file, TIFFTAG_ICCPROFILE, static_cast<std::uint32_t>(profile.size()), profile.constData());
            });
        for (const char* name : {"a.webp", "a.tga", "a.exr", "deep.tif", "float.tif", "adobe.png", "adobe.tif"}) {
            QVERIFY2(isNear(must(loadImage(path(name))).pixel(4, 2), color), name);
            const QByteArray whole = contentsOf(path(name));
            write(path("cut.") + QFileInfo(name).suffix(), whole.first(std::min<qsizetype>(whole.size() * 2 / 3, 60)));
            VERIFY_CONTAINS(readStoredImage(path("cut.") + QFileInfo(name).suffix()).error().message.c_str(),
                            "damaged");
        }
        // Normals and masks are numbers, whatever profile they were saved with.
        QCOMPARE(must(loadImage(path("adobe.png"), ImageUse::Numbers)).pixel(0, 0), wide.pixel(0, 0));
    }

    void aBarkTakesAllItsMapsAndGrowsMoss() {
        QVERIFY(filledImage(4096, 16, qRgb(150, 90, 60)).save(path("T_Ash_D.png")) &&
                filledImage(4, 4, qRgb(128, 190, 238)).save(path("T_Ash_N.png")) &&
                filledImage(4, 4, qRgb(77, 99, 0)).save(path("T_Ash_ORM.png")));
        PlantSpec plant = with(quickPreset("birch"), {"bark.texture_size=4096", "bark.moss=0", "wood.young_radius=0"});
        adoptScanFiles(plant.barks[0].bark.scan, identifyScanFiles({path("T_Ash_D.png")}), ScanOf::Bark);
        const auto whole = barkOf(built(plant));
        QVERIFY(whole->color.width() == 4096 && whole->color(7, 7) == (Pixel{150, 90, 60, 255}));
        QVERIFY(std::abs(whole->normal(7, 7)[1] - 65) < 2 && whole->normal(7, 7)[3] == 99 &&
                whole->occlusion(7, 7) == 77);

        plant = with(plant, {"bark.texture_size=256"});
        const auto meanWith = [&](std::string_view setting) {
            return meanColor(barkOf(built(with(plant, {setting})))->color);
        };
        const Vec3 own = Color{150, 90, 60}.linear();
        QVERIFY(glm::distance(meanWith("bark_scan.brightness=0.5"), own / 2.0F) < 0.004F);
        QVERIFY(glm::distance(meanWith("bark_scan.saturation=0"),
                              Vec3(glm::dot(own, Vec3(0.2126F, 0.7152F, 0.0722F)))) < 0.004F);
        const Vec3 turned = meanWith("bark_scan.hue=100");
        QVERIFY(turned.g > turned.r && turned.g > turned.b);
        QVERIFY(meanWith("bark.moss=1").r < 0.6F * own.r && meanWith("bark.moss=1").g > own.g);
    }

    void aLeafTakesAllItsMaps() {
        QImage opacity = filledImage(64, 64, qRgb(0, 0, 0));
        QPainter(&opacity).fillRect(20, 6, 24, 52, Qt::white);
        QImage through = filledImage(64, 64, qRgb(40, 100, 10));
        QPainter(&through).fillRect(0, 32, 64, 32, QColor(10, 25, 2));
        QVERIFY(filledImage(64, 64, qRgb(60, 140, 30)).save(path("elm_Albedo.png")) &&
                opacity.save(path("elm_Opacity.png")) &&
                filledImage(8, 8, qRgb(55, 55, 55)).save(path("elm_Gloss.png")) &&
                through.save(path("elm_Translucency.png")));
        PlantSpec plant = with(quickPreset("birch"), {"twig.content=leaf"});
        must(adoptLeaf(plant.foliages[0], must(importLeafFiles({path("elm_Albedo.png")}))));
        const auto atlas = twigsOf(built(with(plant, {"picture.saturation=0"})));
        const SurfaceMaps& maps = atlas->maps;
        QVERIFY(maps.color(128, 80)[0] == maps.color(128, 80)[1] && maps.normal(128, 80)[3] == 200);
        const auto [least, most] = std::minmax({maps.translucency(128, 80), maps.translucency(128, 176)});
        QVERIFY(most > 250 && std::abs(least - 64) < 4);
    }

    void aGroundTakesItsMaps() {
        QVERIFY(filledImage(2048, 4, qRgb(100, 100, 100)).save(path("mud_diff.png")) &&
                filledImage(4, 4, qRgb(0, 0, 0)).save(path("mud_ao.png")) &&
                filledImage(4, 4, qRgb(60, 60, 60)).save(path("mud_rough.png")) &&
                greyImage(64, 64, [](int x, int) { return 1000 * x; }).save(path("mud_disp.png")));
        Ground ground;
        adoptScanFiles(ground.scan, identifyScanFiles({path("mud_diff.png")}), ScanOf::Ground);
        ground.scan.brightness = 3;
        std::vector<std::string> warnings;
        const GroundTexture mud = makeGroundTextures({ground}, {}, warnings).at(0);
        QVERIFY(warnings.empty() && mud.color.width() == 2048);
        QVERIFY(glm::distance(mud.mean, Color{100, 100, 100}.linear() * 1.5F) < 0.006F);
        QVERIFY(mud.color(200, 9)[3] < mud.color(1800, 9)[3] && mud.normal(1000, 9)[0] < 126);
        QCOMPARE(mud.normal(1000, 9)[3], 60);
    }

    void aPhotographedTwigIsTheCard_data() {
        QTest::addColumn<QImage>("photo");
        QTest::addColumn<QPointF>("base");
        QTest::newRow("upright") << twigPhoto() << QPointF(50, 98);
        QTest::newRow("lying") << twigPhoto().transformed(QTransform().rotate(90)) << QPointF(2, 50);
        QTest::newRow("on paper") << twigPhoto(Qt::white) << QPointF(50, 98);
    }

    void aPhotographedTwigIsTheCard() {
        QFETCH(QImage, photo);
        QFETCH(QPointF, base);
        const QString file = path(QString(QTest::currentDataTag()) + ".png");
        QVERIFY(photo.save(file));
        const ImportedLeaf card = must(importScan(identifyScanFiles({file}), ScanUse::Card));
        QCOMPARE(card.outlines.size(), 1U);
        QVERIFY(glm::distance(card.outlines[0].stalk, Vec2(base.x(), base.y())) < 2);
        PlantSpec plant = with(quickPreset("birch"), {"twig.texture_size=512", "twig.length=0.47"});
        must(adoptLeaf(plant.foliages[0], card));
        const auto atlas = twigsOf(built(plant));
        // At a millimetre to the pixel: six ellipses and a stem, and not fifty of them.
        QVERIFY(atlas->shapes.size() == 1 && std::abs(atlas->shapes[0].leafArea / 0.0315F - 1) < 0.1F);
        std::set<int> leaves;
        int rowsWithStem = 0;
        for (int y = 0; y < 512; ++y) {
            bool hasStem = false;
            for (int x = 0; x < 512; ++x) {
                const Pixel& color = atlas->maps.color(x, y);
                const int number = atlas->leafNumbers(x, y);
                hasStem = hasStem || atlas->bare(x, y)[3] > 127;
                if (color[3] == 255 && color[1] > 135 && color[0] < 75) {
                    leaves.insert(number);
                } else if (color[3] == 255 && color[0] < 103 && color[1] < 68 && y > 420) {
                    QVERIFY(number == 0 && atlas->maps.translucency(x, y) == 0 && atlas->bare(x, y) == color);
                }
            }
            rowsWithStem += hasStem ? 1 : 0;
        }
        QVERIFY(leaves.size() >= 5 && !leaves.contains(0));
        QVERIFY2(rowsWithStem > 385, qPrintable(QString::number(rowsWithStem))); // 345 are to be seen in summer.
        QVERIFY(atlas->looseSize.x < 0.14F && atlas->looseSize.y < 0.14F);
        must(savePlantFile(plant, path("card.tree")));
        QVERIFY(must(loadPlantFile(path("card.tree"))) == plant);
    }

    void aTuftIsOneCardWithoutBeingTold() {
        QImage tuft = filledImage(256, 256, 0);
        QPainter painter(&tuft);
        painter.setPen(QPen(QColor(80, 150, 40), 5));
        for (int i = -4; i <= 4; ++i) {
            painter.drawLine(128 + 12 * i, 255, 128 + 28 * i, 20 + 9 * std::abs(i));
        }
        QVERIFY(painter.end() && tuft.save(path("tuft.png")));
        const ImportedLeaf card = must(importLeafFiles({path("tuft.png")}));
        QVERIFY(card.isCard && card.outlines.size() == 1 && glm::distance(card.outlines[0].stalk, Vec2(50, 100)) < 2);
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ScansTest)
#include "tst_scans.moc"
