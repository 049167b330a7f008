#include "core/base/random.h"
#include "core/plant/leaf/outline_region.h"
#include "core/plant/outlines/leaf_import.h"
#include "tests/support/gltf_maker.h"
#include "tests/support/plants.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>
#include <zlib.h>

using namespace coppice;
using namespace coppice::test;

namespace {

/// A lens from (50, 90) to (50, 10), half as wide as long. Its area is a third of its length squared.
constexpr auto lens = "M50 90 Q90 50 50 10 Q10 50 50 90Z";

QString lensImage(const QColor& ground, const QColor& color) {
    QImage image(400, 400, QImage::Format_ARGB32);
    image.fill(ground);
    QPainterPath path({200, 360});
    path.quadTo(360, 200, 200, 40);
    path.quadTo(40, 200, 200, 360);
    QPainter(&image).fillPath(path, color);
    return "data:image/png;base64," + pngOf(image).toBase64();
}

QByteArray pageOf(QString body) {
    body.replace("LENS", lens)
        .replace("CLEAR", lensImage(Qt::transparent, Qt::darkGreen))
        .replace("LIGHT", lensImage(Qt::black, Qt::white));
    return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" + body.toUtf8() + "</svg>";
}

ImportedLeaf drawn(const QString& body) {
    return must(importLeafText(pageOf(body).toStdString(), "in.svg"));
}

} // namespace

class DrawingsTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawingGivesWhatAPersonSees_data() {
        QTest::addColumn<QString>("body");
        const QString veins = "<path d='M50 85V15M50 60L60 45' fill='none' stroke='lime'/>";
        const QString fill = "<rect width='100' height='100' fill='green'/>";
        const QString half = "<path d='M50 90 Q90 50 50 10Z'/>";
        QTest::newRow("clipped fill") << "<clipPath id='c'><path d='LENS'/></clipPath><g clip-path='url(#c)'>" + fill +
                                             veins + "</g>";
        QTest::newRow("masked fill") << "<mask id='c'><path d='LENS' fill='white'/></mask><g mask='url(#c)'>" + fill +
                                            veins + "</g>";
        QTest::newRow("a clip of shares") << "<clipPath id='c' clipPathUnits='objectBoundingBox'><path "
                                             "transform='scale(.01)' d='LENS'/></clipPath><g clip-path='url(#c)'>" +
                                                 fill + "</g>";
        QTest::newRow("a backdrop on a clipped page")
            << "<clipPath id='c'>" + fill + "</clipPath><g clip-path='url(#c)'>" + fill + "<path d='LENS'/></g>";
        QTest::newRow("open halves") << "<g fill='none' stroke='red' stroke-width='.2'><path d='M50 90Q90 50 50 "
                                        "10'/><path d='M49.5 90Q10 50 49.5 10'/></g>";
        QTest::newRow("an origin") << half + "<g transform='rotate(180)' transform-origin='center'>" + half + "</g>";
        QTest::newRow("an origin in its box")
            << half + "<g style='transform: scaleX(-1); transform-box: fill-box; transform-origin: 0.5% top'>" + half +
                   "</g>";
        QTest::newRow("an image") << "<image width='100' height='100' href='CLEAR'/>" + veins;
        QTest::newRow("an image as a mask")
            << "<mask id='c'><image width='100' height='100' href='LIGHT'/></mask><g mask='url(#c)'>" + fill + "</g>";
        QTest::newRow("an image as a fill") << "<pattern id='p' patternContentUnits='objectBoundingBox' width='1' "
                                               "height='1'><image transform='scale(.0025)' href='CLEAR'/></pattern>"
                                               "<rect x='9' y='9' width='60' height='60' fill='url(#p)'/>";
        QTest::newRow("an image that was traced")
            << "<image x='30' width='100' height='100' href='CLEAR'/><path d='LENS'/>";
    }

    void aDrawingGivesWhatAPersonSees() {
        QFETCH(QString, body);
        const LeafRegion region = regionOf(drawn(body).outlines.at(0));
        QCOMPARE(region.size(), 1U);
        QVERIFY2(std::abs(areaOf(region) - 1.0F / 3) < 0.02F,
                 qPrintable(QString::number(static_cast<double>(areaOf(region)))));
    }

    void aNarrowLeafIsALeaf() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) -> std::string {
            Random random(seed);
            const auto between = [&](double low, double high) {
                return std::lerp(low, high, static_cast<double>(random.unit()));
            };
            const double bulge = between(2, 20);
            const QString path = QString("<path transform='rotate(%1 50 50)' d='M50 90 Q%2 %4 50 10 Q%3 %4 50 90Z'/>")
                                     .arg(between(0, 360))
                                     .arg(50 + bulge)
                                     .arg(50 - bulge)
                                     .arg(between(35, 75));
            const auto area = static_cast<double>(areaOf(regionOf(drawn(path).outlines.at(0))));
            return std::abs(area / (bulge / 120) - 1) < 0.25
                       ? ""
                       : path.toStdString() + " has the area " + std::to_string(area);
        }));
    }

    void oneBadShapeIsLeftOut() {
        const ImportedLeaf leaf = drawn("<path d='LENS' data-stalk='50 90' data-tip='50 10'/><path d='LENS' "
                                        "data-stalk='50 50' data-tip='50 50.1'/><text>Elm</text>");
        QVERIFY(leaf.outlines.size() == 1 && leaf.notes.size() == 2);
        VERIFY_CONTAINS(leaf.notes[0].c_str(), "text");
        VERIFY_CONTAINS(leaf.notes[1].c_str(), "shape 2");
    }

    void aCompressedDrawingIsReadWithinTheLimit() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.svgz");
        const auto read = [&](const QByteArray& text) {
            gzFile file = gzopen(qPrintable(path), "wb1");
            gzwrite(file, text.constData(), static_cast<unsigned>(text.size()));
            gzclose(file);
            return importLeafFiles({path});
        };
        VERIFY_CONTAINS(read(QByteArray(70 << 20, ' ')).error().message.c_str(), "limit of 64 MB");
        QVERIFY(must(read(pageOf("<path d='LENS'/>"))).outlines == drawn("<path d='LENS'/>").outlines);
        write(path, contentsOf(path).chopped(9));
        VERIFY_CONTAINS(importLeafFiles({path}).error().message.c_str(), "cut short");
    }
};

QTEST_GUILESS_MAIN(DrawingsTest)
#include "tst_drawings.moc"
