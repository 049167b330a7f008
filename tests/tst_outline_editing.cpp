#include "core/base/path_data.h"
#include "core/plant/edit/outline_editing.h"
#include "tests/support/outlines.h"
#include "tests/support/plants.h"

#include <QTest>

using namespace coppice;
using namespace coppice::test;

namespace {

LeafOutline outlineFrom(const char* path) {
    return {must(parsePathData(path))};
}

bool isNear(Vec2 a, Vec2 b) {
    return glm::distance(a, b) < 0.01F;
}

} // namespace

class OutlineEditingTest : public QObject {
    Q_OBJECT

private slots:
    void insertingKeepsTheShapeAndRemovingUndoesIt() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            const LeafOutline before = randomOutline(seed);
            LeafOutline outline = before;
            const NodeSet added = insertNodes(outline, allNodes(outline));
            const auto liesOnTheOld = [&](NodeId id) {
                return isNear(outline.contours[id.contour].pointAt(id.node, 0.5F),
                              before.contours[id.contour].pointAt(id.node / 2, 0.75F));
            };
            if (added.size() != before.nodeCount() || !std::ranges::all_of(added, liesOnTheOld)) {
                return "inserting changed the shape";
            }
            removeNodes(outline, added);
            const auto isAsItWas = [&](NodeId id) {
                return isNear(outline.contours[id.contour].pointAt(id.node, 0.3F),
                              before.contours[id.contour].pointAt(id.node, 0.3F));
            };
            return outline.nodeCount() == before.nodeCount() && std::ranges::all_of(allNodes(before), isAsItWas)
                       ? ""
                       : "removing did not bring it back";
        }));
    }

    void aBentSegmentPassesThroughThePointer() {
        VERIFY_NO_FAULT(forManySeeds([](std::uint64_t seed) {
            Contour contour = randomOutline(seed).contours.front();
            const float t = Random(seed).between(0.1F, 0.9F);
            bendSegment(contour, 2, t, {70, 10});
            return isNear(contour.pointAt(2, t), {70, 10}) ? "" : "it misses";
        }));
    }

    void aSmoothNodeStaysSoUnlessAHandleMovesAlone() {
        Contour contour = outlineFrom("M0 0 L10 10 L20 0 L10 -20 Z").contours.front();
        QVERIFY(!isSmooth(contour, 1));
        makeSmooth(contour, 1);
        QVERIFY(isSmooth(contour, 1) && contour.nodes[1].first.y == 10 && contour.nodes[0].second.y == 10);
        moveHandle(contour, 1, Side::After, {10, 15}, false);
        QVERIFY(isNear(glm::normalize(contour.nodes[0].second - Vec2(10)), {0, -1}));
        const Vec2 other = contour.nodes[0].second;
        moveHandle(contour, 1, Side::After, {15, 10}, true);
        QVERIFY(!isSmooth(contour, 1) && contour.nodes[0].second == other);
        makeSmooth(contour, 1);
        makeCorner(contour, 1);
        QVERIFY(!isSmooth(contour, 1));
    }

    void segmentsChangeTheirKind() {
        Contour contour = outlineFrom("M0 0 Q15 30 30 0 Z").contours.front();
        setSegment(contour, 0, Segment::Cubic);
        QVERIFY(isNear(contour.nodes[0].first, {10, 20}) && isNear(contour.nodes[0].second, {20, 20}));
        setSegment(contour, 0, Segment::Quadratic);
        QVERIFY(isNear(contour.nodes[0].first, {15, 30}));
        setSegment(contour, 0, Segment::Line);
        QVERIFY(contour.nodes[0] == PathNode());
    }

    void nodesCarryTheirHandlesAndMarkers() {
        LeafOutline outline = outlineFrom("M50 0 C60 10 80 30 80 50 Q80 90 50 100 Z");
        transformNodes(outline, {{0, 0}, {0, 1}}, [](Vec2 point) { return point + Vec2(4, 0); });
        QCOMPARE(formatPathData(outline.contours),
                 formatPathData(outlineFrom("M54 0 C64 10 84 30 84 50 Q82 90 50 100 Z").contours));
        QVERIFY(outline.tip == Vec2(54, 0) && outline.stalk == Vec2(50, 100));
    }

    void aContourThatEnclosesNothingGoes() {
        LeafOutline outline = outlineFrom("M0 0 H9 V9 Z M20 0 Q30 0 30 9 L20 9 Z");
        removeNodes(outline, {{0, 1}, {1, 2}});
        QVERIFY(outline.contours.size() == 1 && outline.nodeCount() == 2);
    }
};

QTEST_GUILESS_MAIN(OutlineEditingTest)
#include "tst_outline_editing.moc"
