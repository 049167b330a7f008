#include "core/base/random.h"
#include "core/build/playground.h"
#include "core/play/felling.h"
#include "sdk/coppice_play.h"
#include "tests/support/packages.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

Vec3 vectorOf(const play::Point& point) {
    return {point.x, point.y, point.z};
}

QString complaintAbout(const QString& folder) {
    try {
        static_cast<void>(play::Level(folder.toStdString()));
    } catch (const std::runtime_error& problem) {
        return problem.what();
    }
    return {};
}

} // namespace

class PlayLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        ForestSpec forest = smallWood(m_folder, ForestProfile::Generic);
        forest.roads = {{.name = "lane", .width = 5, .points = {{40, -5}, {40, 85}}}};
        forest.strokes = {{.brush = Brush::Hole, .radius = 3, .strength = 1, .dabs = {{70, 10}}}};
        must(writeForest(forest, package()));
        forest.exporting.triangles = 0;
        m_stand = must(ForestAssetBuilder().build(forest, {})).stand->get();
    }

    void theGroundAndTheTrunksAreThoseOfPlay() {
        const play::Level level(package().toStdString());
        QVERIFY(level.isHole(70, 10) && !level.isHole(10, 70));
        VERIFY_NO_FAULT(forManySeeds([&](std::uint64_t seed) -> std::string {
            const Vec2 place = 40.0F + 45.0F * onMap(Random(seed).inCube());
            if (std::abs(level.heightAt(place.x, place.y) - m_stand->terrain().heightAt(place)) > 0.001F) {
                return "another height";
            }
            const play::Tree tree = level.tree(level.nearest(place.x, place.y, 30).value());
            const std::uint32_t own = m_stand->trunks().nearest(place, 30).value();
            if (glm::distance(vectorOf(tree.foot), m_stand->footOf(own)) > 0.002F ||
                tree.isUndergrowth != m_stand->isUndergrowth(own)) {
                return "another tree";
            }
            return level.within(place.x, place.y, 9).size() == m_stand->trunks().within(place, 9).size()
                       ? ""
                       : "other neighbours";
        }));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, static_cast<void>(level.tree(level.treeCount())));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, static_cast<void>(level.heightAt(std::nanf(""), 0)));
    }

    void aTreeFallsAsItDoesInPlay() {
        play::Level level(package().toStdString());
        const std::uint32_t number = level.nearest(20, 60, 1).value();
        const Vec3 foot = vectorOf(level.tree(number).foot);
        const play::Point from{foot.x - 2, foot.y + 1.2F, foot.z};
        QCOMPARE(level.cast(from, {5, 0, 0}, 3).value().tree, number);
        QVERIFY(level.fell(number, 90) && !level.fell(number, 0) && !level.cast(from, {1, 0, 0}, 3));
        const auto topNow = [&] {
            const play::Pose pose = level.poseOf(number);
            return vectorOf(pose.position) +
                   Rotation(pose.rotation[3], pose.rotation[0], pose.rotation[1], pose.rotation[2]) *
                       (up * 6.0F * pose.scale);
        };
        QVERIFY(glm::distance(topNow(), foot + up * 9.0F) < 0.01F);
        level.advance(0.5F);
        QVERIFY(!level.tree(number).isDown && topNow().x > foot.x + 0.1F);
        level.advance(20);
        const std::uint32_t own = m_stand->plantAt({20, 60}).value();
        const Site site = m_stand->siteOf(own);
        const Fall fall(m_stand->timberOf(own), site,
                        cutOf(m_stand->timberOf(own), site, PlaySettings().cutHeight, 90, 0.35F));
        QVERIFY(level.tree(number).isDown && glm::distance(topNow(), foot + fall.rest().of(up * 9.0F)) < 0.3F);
    }

    void aFireStopsAtTheRoadHoweverTheTimeIsCut() {
        play::Level level(package().toStdString());
        play::Level stepped(package().toStdString());
        QVERIFY(!level.ignite(40, 40) && level.ignite(15, 30) && stepped.ignite(15, 30));
        const std::vector<std::uint32_t> burnt = level.advance(200, 0.4F, 0);
        std::vector<std::uint32_t> same;
        for (int i = 0; i < 800; ++i) {
            std::ranges::copy(stepped.advance(0.25F, 0.4F, 0), std::back_inserter(same));
        }
        QVERIFY(burnt.size() > 100 && burnt == same && !level.isBurning());
        QVERIFY(std::ranges::all_of(burnt, [&](std::uint32_t tree) { return level.tree(tree).foot.x < 40; }));
        QVERIFY(level.charAt(15, 30) == 1 && level.charAt(60, 30) == 0 && level.ignite(60, 30));
        level.advance(3);
        QVERIFY(level.heatAt(60, 30) > 0.5F && level.douse(60, 30, 30) && !level.isBurning());
    }

    void aDamagedPackageIsNamed() {
        VERIFY_CONTAINS(complaintAbout(m_folder.path()), "manifest.json: the file cannot be read");
        for (const char* name : {"manifest.json", "forest.props", "terrain/heights.r16", "terrain/holes.png",
                                 "plants/birch_1_open.timber.json"}) {
            const QString path = package() + '/' + name;
            const QByteArray whole = contentsOf(path);
            write(path, whole.first(whole.size() / 2));
            VERIFY_CONTAINS(complaintAbout(package()), name + QString(": "));
            write(path, whole);
        }
        QCOMPARE(complaintAbout(package()), QString());
    }

private:
    [[nodiscard]] QString package() const { return m_folder.filePath("木 level"); }

    QTemporaryDir m_folder;
    std::shared_ptr<const Stand> m_stand;
};

QTEST_GUILESS_MAIN(PlayLibraryTest)
#include "tst_play_library.moc"
