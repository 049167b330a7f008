#include "core/base/parallel.h"
#include "core/formats/images/stored_image.h"
#include "core/terrain/texture/ground_painters.h"
#include "core/terrain/texture/ground_textures.h"
#include "tests/support/files.h"
#include "tests/support/heightmaps.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

/// The mean difference in green between a row or column and the one before it.
float stepAt(const Image& image, int line, bool isRow) {
    int sum = 0;
    for (int i = 0; i < image.width(); ++i) {
        sum += std::abs(isRow ? image.wrapped(i, line)[1] - image.wrapped(i, line - 1)[1]
                              : image.wrapped(line, i)[1] - image.wrapped(line - 1, i)[1]);
    }
    return static_cast<float>(sum) / static_cast<float>(image.width());
}

Vec3 meanOfBlock(const Image& image, int left, int top, int side) {
    glm::dvec3 sum(0);
    for (int i = 0; i < side * side; ++i) {
        sum += linearColorOf(image(left + i % side, top + i / side));
    }
    return sum / static_cast<double>(side * side);
}

bool isWithin(const Vec3& color, const Vec3& wanted, float share) {
    return glm::length(color - wanted) <= share * glm::length(wanted);
}

/// Texture `i` has a red of `i`.
QImage stackOf(int count, int width, int height) {
    QImage stack(width, count * height, QImage::Format_RGB32);
    for (int i = 0; i < width * stack.height(); ++i) {
        stack.setPixel(i % width, i / width, qRgb(i / width / height, 90, 40));
    }
    return stack;
}

} // namespace

class GroundTexturesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_warnings.clear(); }

    void synthesisedGroundTilesUnseen() {
        const std::array<Vec3, 5> albedos{
            {{0.085, 0.125, 0.035}, {0.16, 0.115, 0.07}, {0.2, 0.19, 0.17}, {0.5, 0.42, 0.28}, Vec3(0.8F)}};
        const GroundTextures textures = makeGroundTextures({}, {}, m_warnings);
        QCOMPARE(textures.size(), albedos.size());
        for (std::size_t i = 0; i < textures.size(); ++i) {
            const Image& image = textures[i].color;
            QVERIFY(image.width() == 512 && image.height() == 512);
            QVERIFY(isWithin(textures[i].mean, albedos[i], 0.03F));
            QVERIFY(isWithin(textures[i].mean, meanOfBlock(image, 0, 0, 512), 0.005F));
            for (int block = 0; block < 16; ++block) {
                QVERIFY(isWithin(meanOfBlock(image, block % 4 * 128, block / 4 * 128, 128), albedos[i], 0.04F));
            }
            for (const bool isRow : {false, true}) {
                float steepest = 0;
                for (int line = 1; line < 512; ++line) {
                    steepest = std::max(steepest, stepAt(image, line, isRow));
                }
                QVERIFY(stepAt(image, 0, isRow) > 1 && stepAt(image, 0, isRow) <= steepest);
            }
            const auto [hollow, peak] =
                std::ranges::minmax(image.cells(), {}, [](const Pixel& texel) { return texel[3]; });
            QVERIFY(hollow[3] < 64 && peak[3] > 192);
        }
    }

    void paintingIsTheSameOnOneThread() {
        const Image onMany = paintSoil();
        const ThreadLimit one(1);
        QVERIFY(paintSoil() == onMany);
    }

    void aTintMultipliesTheColourAlone() {
        const Color tint{255, 128, 60};
        const GroundTextures textures = makeGroundTextures(
            {{.kind = GroundKind::Sand}, {.kind = GroundKind::Sand, .tint = tint, .size = 7}}, {}, m_warnings);
        QVERIFY(isWithin(textures[1].mean, textures[0].mean * tint.linear(), 0.01F));
        QVERIFY(isWithin(textures[1].mean, meanOfBlock(textures[1].color, 0, 0, 512), 0.01F));
        QCOMPARE(textures[1].color(9, 9)[3], textures[0].color(9, 9)[3]);
        QCOMPARE(textures[1].size, 7.0F);
    }

    void anArtistsImageJoinsTheOthers() {
        QImage image = filledImage(30, 20, qRgba(200, 100, 50, 0));
        image.setPixel(0, 0, qRgb(0, 0, 0));
        const GroundTextures textures = makeGroundTextures(
            {{.scan = {saved(image)}}, {.kind = GroundKind::Snow, .scan = {"gone.png"}}}, {}, m_warnings);
        const Image& own = textures[0].color;
        QVERIFY(isWithin(linearColorOf(own(200, 200)), Color{200, 100, 50}.linear(), 0.01F));
        QVERIFY(own(0, 0)[3] < own(200, 200)[3]);
        QCOMPARE(own.width(), textures[1].color.width());
        QVERIFY(isWithin(textures[1].mean, Vec3(0.8F), 0.03F));
        QCOMPARE(m_warnings, std::vector<std::string>{"gone.png: the image is missing"});
    }

    void aStackReplacesTheList() {
        const GroundTextures textures = makeGroundTextures(
            standardGrounds(), {.stack = saved(stackOf(3, 8, 5)), .stackCount = 3, .stackSize = 9}, m_warnings);
        QCOMPARE(textures.size(), 3U);
        QVERIFY(textures[1].color(0, 0)[0] == 1 && textures[1].color(511, 511)[0] == 1 && textures[1].size == 9);
    }

    void aStackMayBeACompressedTga() {
        // Two textures of 2 by 2 pixels, from the bottom up: a run of 5 red ones, and 3 of their own.
        const QByteArray packed =
            QByteArray::fromHex("00000a 0000000000 00000000 0200 0400 1800  84 0000ff  02 ff0000 00ff00 ffffff");
        const QByteArray plain = QByteArray::fromHex(
            "010002 0000000000 00000000 0200 0400 1820 41  00ff00 ffffff 0000ff ff0000 0000ff 0000ff 0000ff 0000ff");
        const CoverSpec cover{.stack = m_folder.filePath("stack.tga").toStdString()};
        for (const QByteArray& bytes : {packed, plain}) {
            write(m_folder.filePath("stack.tga"), bytes);
            const GroundTextures textures = makeGroundTextures({}, cover, m_warnings);
            QCOMPARE(textures.size(), 2U);
            QVERIFY(isWithin(linearColorOf(textures[0].color(0, 0)), {0, 1, 0}, 0.02F));
            QVERIFY(isWithin(linearColorOf(textures[0].color(511, 511)), {0, 0, 1}, 0.02F));
            QVERIFY(isWithin(textures[1].mean, {1, 0, 0}, 0.02F));
            for (qsizetype length = 0; length < bytes.size(); ++length) {
                write(m_folder.filePath("stack.tga"), bytes.first(length));
                QVERIFY(!readStoredImage(m_folder.filePath("stack.tga")));
            }
        }
    }

    void aTgaReadsFromAnyCornerAndOnlyWhole_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("corner");
        // Rows on both sides of the decoder's buffer of 128 bytes.
        for (const int width : {1, 31, 32, 33, 64}) {
            for (const int corner : {0x00, 0x10, 0x20, 0x30}) {
                QTest::addRow("%d %x", width, corner) << width << corner;
            }
        }
    }

    void aTgaReadsFromAnyCornerAndOnlyWhole() {
        QFETCH(int, width);
        QFETCH(int, corner);
        constexpr int height = 3;
        QByteArray bytes = QByteArray::fromHex("000002 0000000000 00000000 0000 0300 2008");
        bytes[12] = static_cast<char>(width);
        bytes[17] = static_cast<char>(corner | 8);
        QImage expected(width, height, QImage::Format_ARGB32);
        for (int i = 0; i < width * height; ++i) {
            const QRgb color = qRgba(i, 255 - i, 7, 60 + i);
            expected.setPixel(i % width, i / width, color);
            for (const int byte : {qBlue(color), qGreen(color), qRed(color), qAlpha(color)}) {
                bytes += static_cast<char>(byte);
            }
        }
        const QString path = m_folder.filePath("corner.tga");
        write(path, bytes);
        QCOMPARE(must(readStoredImage(path)), expected.mirrored((corner & 0x10) != 0, (corner & 0x20) == 0));
        for (qsizetype length = 0; length < bytes.size(); ++length) {
            write(path, bytes.first(length));
            QVERIFY2(!readStoredImage(path), qPrintable(QString::number(length)));
        }
    }

    void aTgaMayHaveAPalette() {
        const QString path = m_folder.filePath("palette.tga");
        write(path, QByteArray::fromHex("000101 0000020018 00000000 0200 0100 0820  0000ff ff0000  01 00"));
        const QImage image = must(readStoredImage(path));
        QCOMPARE(image.pixel(0, 0), qRgb(0, 0, 255));
        QCOMPARE(image.pixel(1, 0), qRgb(255, 0, 0));
    }

    void theTallestStackFitsInMemory() {
        // Taller than any other image may be.
        const GroundTextures textures = makeGroundTextures({}, {.stack = saved(stackOf(255, 130, 130))}, m_warnings);
        QCOMPARE(textures.size(), 255U);
        QVERIFY(255 * textures[0].color.cells().size() * sizeof(Pixel) < 100'000'000);
        QCOMPARE(textures[254].color(5, 5)[0], 254);
    }

    void aBadStackIsNamedAndTheListStandsIn() {
        for (const auto& [stack, fault] : {std::pair{stackOf(256, 2, 2), "limit of 255"},
                                           {stackOf(1, 8, 20), "8 by 20"},
                                           {stackOf(1, 8, 3), "8 by 3"}}) {
            QCOMPARE(makeGroundTextures(standardGrounds(), {.stack = saved(stack)}, m_warnings).size(), 5U);
            VERIFY_CONTAINS(m_warnings.back().c_str(), fault);
        }
    }

private:
    [[nodiscard]] std::string saved(const QImage& image) const {
        const QString path = m_folder.filePath(QString("%1.png").arg(image.height()));
        return image.save(path) ? path.toStdString() : throw std::runtime_error("cannot save the image");
    }

    QTemporaryDir m_folder;
    std::vector<std::string> m_warnings;
};

QTEST_GUILESS_MAIN(GroundTexturesTest)
#include "tst_ground_textures.moc"
