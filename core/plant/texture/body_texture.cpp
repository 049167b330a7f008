#include "core/plant/texture/body_texture.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

namespace coppice {
namespace {

struct Mark {
    float cover = 0;
    float height = 0; ///< In marks' widths.
};

/// The nearest of a grid of dots, as a share of its radius. The grid wraps after `around` columns.
float dotDistance(Vec2 place, int around, float disorder) {
    float least = 10;
    for (int row = floorToInt(place.y) - 1; row <= floorToInt(place.y) + 1; ++row) {
        for (int column = floorToInt(place.x) - 1; column <= floorToInt(place.x) + 1; ++column) {
            const Vec3 chance = Random(subKey(static_cast<std::uint64_t>(row + 4),
                                              static_cast<std::uint64_t>((column + around) % around)))
                                    .inCube() *
                                disorder;
            const Vec2 middle = Vec2(column, row) + Vec2((row & 1) * 0.5 + 0.25, 0.5) + Vec2(chance) * 0.3F;
            least = std::min(least, glm::distance(place, middle) / (1 + 0.55F * chance.z));
        }
    }
    return least;
}

/// Soft blotches in [-1, 1], which wrap as u goes round.
float blotches(Vec2 uv, float count) {
    const Vec2 on = onCircle(fullTurn * uv.x) * (count / fullTurn) + 50.0F;
    const float v = uv.y * count / 2 + 50;
    return wobble(1, on.x + wobble(2, v).x).x * wobble(3, on.y + wobble(4, 1.3F * v).y).y +
           0.5F * wobble(5, v + wobble(6, on.x + on.y).z).z;
}

Mark markAt(const BodySpec& body, Vec2 uv) {
    const auto marks = static_cast<float>(body.marks);
    // Toward the poles of a round shape the columns crowd, so dots are laid out as seen from its tip.
    const bool isRound =
        body.shape == BodyShape::Sphere || body.shape == BodyShape::Lathe || body.shape == BodyShape::Icosahedron;
    const Vec2 place = isRound ? onCircle(fullTurn * uv.x) * (uv.y * marks / 2) + marks : uv * Vec2(marks, marks);
    const int around = isRound ? 1000 : body.marks;
    switch (body.marking) {
    case Marking::Ribs: {
        const float ridge = std::abs(sine(pi * uv.x * marks));
        return {0.8F * smoothStep(0.55F, 0, ridge), 0.25F * ridge};
    }
    case Marking::Spots: {
        const float inside = smoothStep(0.27F, 0.2F, dotDistance(place, around, 1) + 0.04F * blotches(uv, 5 * marks));
        return {inside, 0.1F * inside};
    }
    case Marking::Seeds: {
        const float away = saturate(dotDistance(place, around, 0.2F) / 0.62F);
        return {smoothStep(0.55F, 1, away), 0.3F * (1 - square(away))};
    }
    case Marking::Grain: {
        const float grain = 0.6F * blotches(uv, marks) + 0.4F * blotches(uv, 4 * marks);
        return {saturate(0.35F + 0.7F * grain), 0.07F * grain};
    }
    case Marking::None:
        break;
    }
    return {};
}

} // namespace

Vec3 bodyColorAt(const BodySpec& body, float along) {
    const float spread = 0.02F + std::min(body.colorChange, 1 - body.colorChange);
    const float share = smoothStep(body.colorChange - spread, body.colorChange + spread, along);
    // By their roots, since in linear light the brighter would take over at once.
    const Vec3 root = lerp(glm::sqrt(body.color.linear()), glm::sqrt(body.tipColor.linear()), share);
    return root * root;
}

SurfaceMaps paintBody(const BodySpec& body) {
    const int side = body.marking == Marking::None ? 32 : 256;
    Grid<Mark> marks(side, side);
    const auto uvOf = [side](int x, int y) { return (Vec2(x, y) + 0.5F) / static_cast<float>(side); };
    forEachRow(side, [&](int y) {
        for (int x = 0; x < side; ++x) {
            marks(x, y) = markAt(body, uvOf(x, y));
        }
    });
    SurfaceMaps maps{Image(side, side), Image(side, side), {}};
    const float steepness = static_cast<float>(side) / static_cast<float>(2 * body.marks);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float along = body.shape == BodyShape::Disc ? 2 * glm::length(uvOf(x, y) - 0.5F) : 1 - uvOf(x, y).y;
            const Vec2 slope(marks((x + side - 1) % side, y).height - marks((x + 1) % side, y).height,
                             marks.clamped(x, y + 1).height - marks.clamped(x, y - 1).height);
            maps.color(x, y) = colorPixel(lerp(bodyColorAt(body, along), body.markColor.linear(), marks(x, y).cover));
            maps.normal(x, y) = normalPixel(Vec3(slope * steepness, 1), body.roughness);
        }
    }
    return maps;
}

} // namespace coppice
