#include "tests/support/outlines.h"

#include "core/base/random.h"
#include "core/plant/leaf/mask.h"
#include "core/plant/leaf/outline_region.h"

#include <QPainter>

namespace coppice::test {
namespace {

Contour blob(Random& random, Vec2 centre, float radius, int count) {
    Contour contour;
    for (int i = 0; i < count; ++i) {
        const auto around = [&](float share) {
            return rounded(centre + onCircle(fullTurn * (static_cast<float>(i) + share) / static_cast<float>(count)) *
                                        (radius * random.between(0.55F, 1)));
        };
        PathNode& node = contour.nodes.emplace_back(PathNode{around(0), static_cast<Segment>(random.bits() % 3)});
        node.first = node.segment == Segment::Line ? Vec2(0) : around(0.35F);
        node.second = node.segment == Segment::Cubic ? around(0.7F) : node.first;
    }
    return contour;
}

} // namespace

LeafOutline randomOutline(std::uint64_t seed) {
    Random random(seed);
    const Vec2 axis = onCircle(random.unit() * fullTurn) * 45.0F;
    LeafOutline outline{{blob(random, Vec2(50), 50, 5 + static_cast<int>(random.bits() % 20))},
                        rounded(50.0F - axis),
                        rounded(50.0F + axis),
                        random.unit() < 0.3F};
    for (auto hole = random.bits() % 4; hole > 0; --hole) {
        outline.contours.push_back(blob(random, 50.0F + onCircle(2.1F * static_cast<float>(hole)) * 12.0F, 8, 5));
        outline.contours.back().isHole = true;
    }
    orientContours(outline);
    return outline;
}

float countedArea(const LeafOutline& outline) {
    constexpr int side = 1200;
    constexpr float perLength = 400;
    std::array<QImage, 2> halves;
    for (const int half : {0, 1}) {
        halves[half] = QImage(side, side, QImage::Format_Grayscale8);
        halves[half].fill(0);
        QPainter painter(&halves[half]);
        for (Contour contour : half == 0 || outline.isMirrored ? outline.contours : std::vector<Contour>()) {
            transform(contour, [&](Vec2 point) {
                return (outline.toLeafSpace(point) * Vec2(1 - 2 * half, 1) + Vec2(1.5F, 1)) * perLength;
            });
            painter.fillPath(toQt(std::vector{contour}), contour.isHole ? Qt::black : Qt::white);
        }
    }
    int covered = 0;
    for (int i = 0; i < side * side; ++i) {
        covered += (halves[0].constBits()[i] | halves[1].constBits()[i]) != 0 ? 1 : 0;
    }
    return static_cast<float>(covered) / square(perLength);
}

} // namespace coppice::test
