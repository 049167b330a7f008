#include "core/plant/leaf/card_split.h"

#include "core/base/text.h"
#include "core/image/image_filters.h"
#include "core/plant/leaf/outline_region.h"
#include "core/plant/spec/leaf_spec.h"

namespace coppice {
namespace {

/// Rings that keep a little way off all that is covered.
std::vector<Ring> looseRingsOf(const Mask& mask) {
    constexpr int margin = 8;
    const int cell = std::max(std::max(mask.width(), mask.height()) / 200, 1);
    Grid<float> coarse(mask.width() / cell + 2 * margin + 1, mask.height() / cell + 2 * margin + 1);
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            float& covered = coarse(x / cell + margin, y / cell + margin);
            covered = mask(x, y) >= 128 ? 1 : covered;
        }
    }
    Mask grown(coarse.width(), coarse.height());
    std::ranges::transform(blurred(coarse, glm::ivec2(2)).cells(), &grown(0, 0),
                           [](float near) { return toByte(near * 20); });
    std::vector<Ring> rings = traceMask(grown);
    float largest = 0;
    for (Ring& ring : rings) {
        std::ranges::transform(ring, ring.begin(),
                               [cell](Vec2 point) { return (point - float{margin}) * static_cast<float>(cell); });
        largest = std::max(largest, signedArea(ring));
    }
    std::erase_if(rings, [largest](const Ring& ring) { return signedArea(ring) < 0.1F * largest; });
    return rings;
}

/// The base and the tip, in pixels, of what lies in `ring`.
std::pair<Vec2, Vec2> endsOfCard(const Ring& ring, const Mask& mask, const QImage& color) {
    const PixelFrame frame(boundsOf({ring}), 400);
    const Mask inside = frame.paint(toQt({ring}));
    std::vector<Vec2> points;
    std::vector<Vec2> woody;
    Vec2 centre(0);
    for (int i = 0; i < std::ssize(inside.cells()); ++i) {
        const Vec2 point = frame.fromPixels(Vec2(glm::ivec2(i % inside.width(), i / inside.width())) + 0.5F);
        const glm::ivec2 at = glm::clamp(glm::ivec2(point), glm::ivec2(0), glm::ivec2(mask.width(), mask.height()) - 1);
        if (inside.cells()[i] >= 128 && mask(at.x, at.y) >= 128 && glm::distance(point, Vec2(at)) < 2) {
            points.push_back(point);
            centre += (point - centre) / static_cast<float>(points.size());
            if (!isLeafGreen(Color::fromHex(color.pixel(at.x * color.width() / mask.width(),
                                                        at.y * color.height() / mask.height()))
                                 .linear())) {
                woody.push_back(point);
            }
        }
    }
    if (points.empty()) {
        points = ring;
    }
    const auto reachAlong = [&](Vec2 way) {
        return glm::dot(std::ranges::max(points, {}, [way](Vec2 point) { return glm::dot(point, way); }) - centre, way);
    };
    Vec2 down(0, 1);
    if (woody.size() > points.size() / 200 && woody.size() < points.size() / 2) {
        // Of two ends that are as far out, the lower.
        const Vec2 end =
            std::ranges::max(woody, {}, [&](Vec2 point) { return glm::distance(point, centre) + 0.2F * point.y; });
        const Vec2 way = unitOr(end - centre, down);
        // Dry tips of grass are brown too, but they are not most of what is at that end.
        const auto isAtEnd = [&, from = 0.85F * reachAlong(way)](Vec2 point) {
            return glm::dot(point - centre, way) > from;
        };
        down = 3 * std::ranges::count_if(woody, isAtEnd) > 2 * std::ranges::count_if(points, isAtEnd) ? way : down;
    }
    const float foot = reachAlong(down);
    const float length = std::max(foot + reachAlong(-down), 0.1F * glm::length(boundsOf({ring}).size()));
    Vec3 sum(0);
    for (const Vec2 point : points) {
        sum += glm::dot(point - centre, down) >= foot - 0.03F * length ? Vec3(point, 1) : Vec3(0);
    }
    const Vec2 middle = Vec2(sum) / sum.z;
    const Vec2 base = middle + down * (foot - glm::dot(middle - centre, down));
    return {base, base - down * length};
}

} // namespace

Result<std::vector<LeafOutline>> splitCards(const Mask& mask, const ScanImages& pictures) {
    const float scale = pictureWidth / static_cast<float>(mask.width());
    const Grid<std::uint8_t> alpha = texelsOf({pictures.color, {3}}, {64, 64});
    const bool cutsItself = pictures.opacity || std::ranges::min(alpha.cells()) < 250;
    std::vector<LeafOutline> outlines;
    for (const Ring& loose : looseRingsOf(mask)) {
        std::vector<Ring> rings = cutsItself ? std::vector<Ring>{loose} : traceMask(mask);
        const QPainterPath area = toQt({loose});
        std::erase_if(rings, [&](const Ring& ring) {
            return !cutsItself && (std::abs(signedArea(ring)) < 12 || !area.contains(toQt(ring[0])));
        });
        for (Ring& ring : rings) {
            std::ranges::transform(ring, ring.begin(), [scale](Vec2 pixel) { return pixel * scale; });
        }
        if (!rings.empty()) {
            const auto [base, tip] = endsOfCard(loose, mask, pictures.color);
            orientContours(
                outlines.emplace_back(LeafOutline{fitContours(rings, cutsItself ? std::max(0.4F, scale) : 0.7F * scale),
                                                  rounded(base * scale), rounded(tip * scale)}));
        }
    }
    if (outlines.empty()) {
        return Error::badInput(translate("coppice", "nothing is drawn; the image is all clear, or all one colour"));
    }
    return outlines;
}

} // namespace coppice
