#include "core/build/plant_asset.h"
#include "core/export/leaf_export.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"
#include "core/plant/outlines/leaf_import.h"
#include "core/plant/outlines/vector_formats.h"
#include "core/project/plants/plant_files.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/outlines.h"
#include "tests/support/plants.h"

#include <QDir>
#include <QPainter>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/inotify.h>
#include <unistd.h>
#endif

using namespace coppice;
using namespace coppice::test;

namespace {

QString svg(const QString& body) {
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 200'>" + body + "</svg>";
}

QString fxg(const QString& body) {
    return "<Graphic xmlns='http://ns.adobe.com/fxg/2008'>" +
           QString(body).replace("FILL", "<fill><SolidColor color='#408030'/></fill>") + "</Graphic>";
}

Result<ImportedLeaf> read(const QString& text) {
    return importLeafText(text.toStdString(), "in.svg");
}

/// Ellipses in a row, each redder than the last, on a clear ground.
QImage scanOf(int leaves) {
    QImage image(120 * leaves, 240, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    for (int i = 0; i < leaves; ++i) {
        painter.setBrush(QColor(80 * i, 150, 20));
        painter.drawEllipse(120 * i + 15, 20, 90, 170);
        painter.drawRect(120 * i + 57, 180, 6, 45);
    }
    painter.drawRect(2, 2, 2, 2); // Dust.
    return image;
}

} // namespace

class LeafImportTest : public QObject {
    Q_OBJECT

private slots:
    void drawingsGiveWhatIsSeen_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("aspect"); // Width over height.
        QTest::addColumn<double>("filled"); // The share of its box.
        const double disc = std::numbers::pi / 4;
        const QString bar = "<rect x='10' y='10' width='40' height='80'/>";
        const auto row = [](const char* name, const QString& text, double aspect, double filled) {
            QTest::newRow(name) << text << aspect << filled;
        };
        row("bare path data", "M0 0 L40 0 L40 80 Z", 0.5, 0.5);
        row("relative and implicit", svg("<path d='m10,10 40,0v8e1h-40z'/>"), 0.5, 1);
        row("packed arc flags", svg("<path d='M10 50a40 40 0 1080 0 40 40 0 00-80 0z'/>"), 1, disc);
        row("quadratics", svg("<path d='M10 50Q30 10 50 50T90 50Z'/>"), 2, 1.0 / 3);
        row("smooth cubics", svg("<path d='M10 50C10 10 50 10 50 50S90 90 90 50Z'/>"), 80.0 / 60, 0.4);
        row("polygon", svg("<polygon points='10,10 90,10 50,50'/>"), 2, 0.5);
        row("units", svg("<ellipse cx='1in' cy='1in' rx='12.7mm' ry='18pt'/>"), 2, disc);
        row("nested transforms",
            svg("<g transform='translate(100) rotate(90)'><g transform='scale(2 1)'>" + bar + "</g></g>"), 1, 1);
        row("use",
            svg("<defs><rect id='a' width='40' height='40'/></defs><use href='#a'/><use xlink:href='#a' x='20' "
                "y='20'/>"),
            1, 28.0 / 36);
        row("even-odd", svg("<path fill-rule='evenodd' d='M10 10h80v80H10zM30 30h40v40H30z'/>"), 1, 0.75);
        row("non-zero, same way", svg("<path d='M10 10h80v80H10zM30 30h40v40H30z'/>"), 1, 1);
        row("non-zero, other way", svg("<path d='M10 10h80v80H10zM30 30v40h40V30z'/>"), 1, 0.75);
        row("hidden by a class",
            svg("<style>.off{display:none}.bare{fill:none}</style>" + bar +
                "<g class='off'><circle r='99'/></g><circle class='bare' r='90'/>"),
            0.5, 1);
        row("hidden by style", svg(bar + "<circle r='99' style='visibility:hidden'/><circle r='90' opacity='0'/>"), 0.5,
            1);
        row("backdrop", svg("<path d='M0 0h200v200H0z'/><circle fill='#fff' cx='99' cy='99' r='50'/>"), 1, disc);
        row("closed stroke", svg("<circle fill='none' stroke='green' cx='99' cy='99' r='50'/>"), 1, disc);
        row("clip", svg("<clipPath id='c'>" + bar + "</clipPath><circle clip-path='url(#c)' cx='30' cy='50' r='60'/>"),
            0.5, 1);
        row("self-crossing", svg("<path d='M10 10L90 90H10L90 10z'/>"), 1, 0.5);
        row("own entity", "<!DOCTYPE svg [<!ENTITY w '40'>]>" + svg("<rect width='&w;' height='80'/>"), 0.5, 1);
        row("FXG path", fxg("<Path data='M0 0 40 0 40 80Z'>FILL</Path>"), 0.5, 0.5);
        row("FXG group",
            fxg("<Group scaleX='2'><Ellipse width='50' height='50'>FILL</Ellipse></Group><Rect visible='false' "
                "width='300' height='9'>FILL</Rect>"),
            2, disc);
        row("FXG symbol",
            fxg("<Library><Definition name='S'><Group><Rect width='40' "
                "height='40'>FILL</Rect></Group></Definition></Library><S/><S x='20' y='20'/>"),
            1, 28.0 / 36);
    }

    void drawingsGiveWhatIsSeen() {
        QFETCH(QString, text);
        QFETCH(double, aspect);
        QFETCH(double, filled);
        LeafOutline outline = must(read(text)).outlines.at(0);
        outline.stalk = {0, 1};
        outline.tip = {0, 0};
        const LeafRegion region = regionOf(outline);
        const glm::dvec3 box(boundsOf(ringsOf(region)).size());
        const double share = static_cast<double>(areaOf(region)) / (box.x * box.y);
        QVERIFY2(std::abs(box.x / box.y - aspect) < 0.015 && std::abs(share - filled) < 0.01,
                 qPrintable(QString("%1 %2").arg(box.x / box.y).arg(share)));
    }

    void theStalkIsFoundWhicheverWayTheLeafLies() {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const LeafOutline outline = must(read(svg(QString("<path transform='rotate(%1 100 100)' d='M100 20C150 70 "
                                                              "150 130 102 140V180H98V140C50 130 50 70 100 20Z'/>")
                                                          .arg(degrees))))
                                            .outlines.at(0);
            const QPointF expected = QTransform().rotate(degrees).map(QPointF(0, -1));
            QVERIFY2(glm::dot(glm::normalize(outline.tip - outline.stalk), fromQt(expected)) > 0.995F,
                     qPrintable(QString::number(degrees)));
        }
    }

    void outlinesSurviveSvgFxgAndTreeFiles() {
        VERIFY_NO_FAULT(forManySeeds([this](std::uint64_t seed) -> std::string {
            PlantSpec plant = preset("oak");
            plant.foliages[0].leaf.outlines = {randomOutline(seed), randomOutline(~seed)};
            for (const VectorFormat format : {VectorFormat::Svg, VectorFormat::Fxg}) {
                if (must(importLeafText(formatOutlines(plant.foliages[0].leaf.outlines, format), "text")).outlines !=
                    plant.foliages[0].leaf.outlines) {
                    return "the source text reads back differently";
                }
            }
            must(savePlantFile(plant, path("a.tree")));
            if (must(loadPlantFile(path("a.tree"))) != plant) {
                return "the plant reads back differently";
            }
            for (const char* name : {"a.svg", "a.fxg"}) {
                must(commit([&](ExportJob& job) { return exportLeaf(plant, path(name), job); }));
                if (std::abs(countedArea(must(importLeafFiles({path(name)})).outlines.at(1)) /
                                 countedArea(plant.foliages[0].leaf.outlines[1]) -
                             1) > 0.01F) {
                    return std::string(name) + " has another area";
                }
            }
            return {};
        }));
    }

    void badFilesSayWhatIsWrong_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QString entities = "<!ENTITY e0 'aaaaaaaaaa'>";
        QString uses = "<g id='u0'><rect width='5' height='5'/></g>";
        for (int i = 1; i < 10; ++i) {
            entities += QString("<!ENTITY e%1 '%2'>").arg(i).arg(QString("&e%1;").arg(i - 1).repeated(10));
            uses += QString("<g id='u%1'>%2</g>").arg(i).arg(QString("<use href='#u%1'/>").arg(i - 1).repeated(10));
        }
        const auto row = [](const char* name, const QString& text, const QString& cause) {
            QTest::newRow(name) << text << cause;
        };
        row("empty", "", "the file is empty");
        row("no shapes", svg("<title>Leaf</title>"), "nothing is drawn");
        row("all hidden", svg("<circle r='9' display='none'/>"), "nothing is drawn");
        row("empty FXG", fxg(""), "nothing is drawn");
        row("truncated", svg("\n<path d='M0 0 H9 V9 Z'/>").chopped(14), "in.svg:2: the file ends too soon");
        row("other XML", "<html/>", "neither SVG nor FXG");
        row("deep", svg(QString("<g>").repeated(99) + QString("</g>").repeated(99)), "limit of 64");
        row("entities", "<!DOCTYPE svg [" + entities + "]>" + svg("<title>&e9;</title>"), "limit of 64 MB");
        row("uses", svg(uses), "limit");
        row("many shapes", svg(QString("<circle r='9'/>").repeated(20001)), "limit of 20000");
    }

    void badFilesSayWhatIsWrong() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Result<ImportedLeaf> leaf = read(text);
        QVERIFY(!leaf && leaf.error().message.starts_with("in.svg"));
        VERIFY_CONTAINS(QString::fromStdString(leaf.error().message), cause);
    }

    void aDrawingIsReadInTheEncodingThatItDeclares() {
        const QString drawing =
            "<?xml version='1.0' encoding='%1'?>\n<svg><path id='chêne' d='M0 0L40 30L0 90L-40 30Z'/></svg>";
        const auto nameIn = [&](const QByteArray& bytes) {
            write(path("a.svg"), bytes);
            const Result<ImportedLeaf> leaf = importLeafFiles({path("a.svg")});
            return QString::fromStdString(leaf ? leaf->drawing->shapes.at(0).name : leaf.error().message);
        };
        VERIFY_CONTAINS(nameIn(drawing.arg("UTF-8").toUtf8()), "chêne");
        VERIFY_CONTAINS(nameIn(drawing.arg("ISO-8859-1").toLatin1()), "chêne");
        VERIFY_CONTAINS(
            nameIn(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(drawing.arg("UTF-16"))),
            "chêne");
        VERIFY_CONTAINS(nameIn(drawing.arg("UTF-8").toLatin1()), "save the file as UTF-8");
        VERIFY_CONTAINS(nameIn(drawing.arg("Leaf-2000").toLatin1()), "save the file as UTF-8");
        VERIFY_CONTAINS(nameIn("<svg>\n<<<<<<< HEAD\n<g/>\n=======\n>>>>>>> theirs\n</svg>"),
                        "a.svg:2: git has left a merge conflict");
        // Pasted text is already decoded, whatever it says.
        VERIFY_CONTAINS(
            must(importLeafText(drawing.arg("ISO-8859-1").toStdString(), "text")).drawing->shapes.at(0).name.c_str(),
            "chêne");
    }

    void nothingThatAFileNamesIsOpened() {
#ifndef Q_OS_LINUX
        QSKIP("It watches with inotify");
#else
        const QString other = path("other.svg");
        write(other, svg("<circle id='a' r='99'/>").toUtf8());
        const int watch = inotify_init1(IN_NONBLOCK);
        QVERIFY(inotify_add_watch(watch, qPrintable(other), IN_OPEN) >= 0);
        const QString bar = "<rect width='40' height='80'/>";
        for (const QString& text :
             {"<!DOCTYPE svg SYSTEM 'AT'>" + svg(bar), "<!DOCTYPE svg [<!ENTITY x SYSTEM 'AT'>]>" + svg(bar + "&x;"),
              "<!DOCTYPE svg [<!ENTITY % x SYSTEM 'AT'>%x;]>" + svg(bar),
              "<?xml-stylesheet href='AT'?>" +
                  svg(bar + "<style>@import 'AT';</style><use href='AT#a'/><image href='AT'/>")}) {
            for (const QString& address : {other, "file://" + other}) {
                write(path("in.svg"), QString(text).replace("AT", address).toUtf8());
                QCOMPARE(must(importLeafFiles({path("in.svg")})).outlines.at(0).nodeCount(), 4);
            }
        }
        std::array<char, 256> events{};
        QCOMPARE(::read(watch, events.data(), events.size()), -1);
        contentsOf(other);
        QVERIFY2(::read(watch, events.data(), events.size()) > 0, "the watch would notice");
        close(watch);
#endif
    }

    void aScanIsSplitAndEachLeafWearsItsOwnPicture() {
        const QImage scan = scanOf(3);
        QVERIFY(scan.save(path("alpha.png")) && scan.convertToFormat(QImage::Format_RGB32).save(path("set_Color.png")));
        QImage opacity = scan.convertToFormat(QImage::Format_Alpha8);
        QVERIFY(opacity.reinterpretAsFormat(QImage::Format_Grayscale8) && opacity.save(path("set_Opacity.png")));
        for (const char* name : {"alpha.png", "set_Color.png"}) {
            PlantSpec plant = with(quickPreset("oak"), {"twig.content=leaf", "density=0.1"});
            must(adoptLeaf(plant.foliages[0], must(importLeafFiles({path(name)}))));
            QCOMPARE(plant.foliages[0].leaf.outlines.size(), 3);
            const PlantAsset asset = must(PlantAssetBuilder().build(plant));
            for (int i = 0; i < 3; ++i) {
                QVERIFY(plant.foliages[0].leaf.outlines[i].stalk.y > plant.foliages[0].leaf.outlines[i].tip.y + 50);
                const Pixel middle = twigsOf(asset)->maps.color(64 + 128 * (i % 2), 54 + 128 * (i / 2));
                QVERIFY(std::abs(middle[0] - 80 * i) < 4 && std::abs(middle[1] - 150) < 4);
            }
        }
    }

    void barkScansTakeEitherKindOfNormalMap() {
        QImage image(64, 64, QImage::Format_RGB32);
        image.fill(QColor(128, 190, 238));
        QVERIFY(image.save(path("bark_color.png")) && image.save(path("bark_NormalDX.png")));
        PlantSpec plant = quickPreset("birch");
        adoptScanFiles(plant.barks[0].bark.scan, identifyScanFiles({path("bark_color.png")}), ScanOf::Bark);
        const auto barkOf = [](const PlantSpec& spec) { return *test::barkOf(must(PlantAssetBuilder().build(spec))); };
        QCOMPARE(barkOf(plant).color(9, 9)[1], 190);
        QVERIFY(normalOf(barkOf(plant).normal(9, 9)).y < -0.4F);
        QVERIFY(normalOf(barkOf(with(plant, {"bark_scan.directx=false"})).normal(9, 9)).y > 0.4F);
    }

    void imagesMoveWithThePlantAndAMissingOneIsAWarning() {
        QVERIFY(QDir().mkpath(path("old/maps")) && scanOf(1).save(path("old/maps/leaf.png")));
        PlantSpec plant = quickPreset("birch");
        must(adoptLeaf(plant.foliages[0], must(importLeafFiles({path("old/maps/leaf.png")}))));
        must(savePlantFile(plant, path("old/a.tree")));
        QVERIFY(QDir().rename(path("old"), path("new")));
        QVERIFY(must(PlantAssetBuilder().build(must(loadPlantFile(path("new/a.tree"))))).warnings.empty());
        VERIFY_CONTAINS(QString::fromStdString(must(PlantAssetBuilder().build(plant)).warnings.at(0)),
                        QDir::toNativeSeparators("old/maps/leaf.png"));
    }

private:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(LeafImportTest)
#include "tst_leaf_import.moc"
