#include "core/terrain/texture/ground_painters.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/image/tiling_noise.h"
#include "core/terrain/texture/ground_canvas.h"

#include <bit>

namespace coppice {
namespace {

constexpr int canvasSide = GroundCanvas::side;
constexpr Vec3 straw(0.30F, 0.24F, 0.10F);

Grid<float> noise(std::string_view name, NoiseShape shape) {
    return tilingNoise(canvasSide, keyOfText(name), shape);
}

float valueAt(const Grid<float>& grid, Vec2 place) {
    return grid.wrapped(floorToInt(place.x), floorToInt(place.y));
}

Vec2 anywhere(Random& random) {
    return Vec2{random.unit(), random.unit()} * static_cast<float>(canvasSide);
}

Vec2 anyReach(Random& random, float shortest, float longest) {
    const Vec2 direction = onCircle(random.unit() * fullTurn);
    return direction * random.between(shortest, longest);
}

/// Lighter or darker by up to `amount`, and a little off in hue.
Vec3 varied(const Vec3& color, Random& random, float amount) {
    const Vec3 chance = random.inCube();
    return color * (1 + amount * chance.x) * Vec3(1 + 0.3F * amount * chance.y, 1, 1 - 0.3F * amount * chance.y);
}

/// Calls `paint(x, y, chance)` for each texel, with three numbers of its own in [-1, 1).
template <class Paint>
void forEachTexel(const Paint& paint) {
    forEachRow(canvasSide, [&](int y) {
        Random random(scramble(static_cast<std::uint64_t>(y)));
        for (int x = 0; x < canvasSide; ++x) {
            paint(x, y, random.inCube());
        }
    });
}

struct Litter {
    int count;
    Vec2 sizes; ///< The smallest, which are the commonest, and the largest.
    Vec3 color;
    float variety;
};

/// Stones lie thickest where `drifts` is high.
void scatterStones(GroundCanvas& canvas, Random& random, const Grid<float>& drifts, const Litter& stones) {
    for (int i = 0; i < stones.count; ++i) {
        const Vec2 place = anywhere(random);
        const float radius = lerp(stones.sizes.x, stones.sizes.y, square(square(random.unit())));
        if (random.between(-0.7F, 0.6F) < valueAt(drifts, place)) {
            canvas.draw({.centre = place,
                         .radii = {radius, radius * random.between(0.6F, 0.95F)},
                         .turn = random.unit() * pi,
                         .foot = canvas.heightAt(place) - 0.1F * radius,
                         .rise = radius * 0.7F,
                         .color = varied(stones.color, random, stones.variety),
                         .chips = random.bits()});
        }
    }
}

void scatterStalks(GroundCanvas& canvas, Random& random, const Litter& stalks, float width) {
    for (int i = 0; i < stalks.count; ++i) {
        const Vec2 root = anywhere(random);
        const Vec3 color = varied(stalks.color, random, stalks.variety);
        const Vec2 reach = anyReach(random, stalks.sizes.x, lerp(stalks.sizes.x, stalks.sizes.y, random.unit()));
        canvas.draw({.root = root,
                     .reach = reach,
                     .bend = 0.25F * random.signedUnit(),
                     .widths = {width, 0.6F * width},
                     .heights = Vec2(canvas.heightAt(root), canvas.heightAt(root + reach)) + width + 0.5F,
                     .rootColor = color,
                     .tipColor = color});
    }
}

struct Tuft {
    Vec2 centre;
    Vec2 lean;
    int blades;
    float length;
    Vec3 color;
    float deadShare;
};

void drawTuft(GroundCanvas& canvas, Random& random, const Tuft& tuft) {
    for (int blade = 0; blade < tuft.blades; ++blade) {
        const Vec2 spread = anyReach(random, 0.25F, 1);
        const Vec3 color = varied(random.unit() < tuft.deadShare ? straw : tuft.color, random, 0.3F);
        canvas.draw({.root = tuft.centre + anyReach(random, 0, 0.3F * tuft.length),
                     .reach = (spread + tuft.lean) * tuft.length,
                     .bend = 0.45F * random.signedUnit(),
                     .widths = {1.25F, 0.5F},
                     .heights = {1, 2 + tuft.length * random.between(0.25F, 0.6F)},
                     .rootColor = color * 0.75F,
                     .tipColor = color * Vec3(1.3F, 1.2F, 1.2F)});
    }
}

void drawClover(GroundCanvas& canvas, Random& random, Vec2 centre) {
    const float reach = random.between(10, 30);
    for (int plant = 0; plant < roundToInt(0.07F * reach * reach); ++plant) {
        const Vec2 place = centre + anyReach(random, 1, reach);
        const float turn = random.unit() * fullTurn;
        const float radius = random.between(1.0F, 1.6F);
        const float height = random.between(4, 8);
        const Vec3 color = varied({0.085F, 0.155F, 0.043F}, random, 0.4F);
        for (const float third : {0.0F, fullTurn / 3, -fullTurn / 3}) {
            canvas.draw({.centre = place + onCircle(turn + third) * radius * 1.1F,
                         .radii = Vec2(radius),
                         .foot = height,
                         .rise = 0.5F,
                         .color = color});
        }
        if (random.unit() < 0.025F) {
            canvas.draw({.centre = place, .radii = Vec2(1.1F), .foot = 9, .rise = 1, .color = {0.36F, 0.36F, 0.2F}});
        }
    }
}

/// A ripple's height from 0 to 1, with a long side to the wind and a short one away from it.
float ripple(float phase) {
    const float share = phase - static_cast<float>(floorToInt(phase));
    return share < 0.68F ? smoothStep(-0.1F, 0.78F, share) : smoothStep(1.05F, 0.63F, share);
}

} // namespace

Image paintGrass() {
    GroundCanvas canvas;
    Random random(keyOfText("grass"));
    const Grid<float> dryness = noise("dry", {14, 14, 2});
    const Grid<float> vigour = noise("vigour", {13, 13, 2});
    const Grid<float> combing = noise("combing", {8, 8, 2});
    forEachTexel(
        [&](int x, int y, Vec3 chance) { canvas.colors(x, y) = Vec3(0.045F, 0.055F, 0.02F) * (1 + 0.4F * chance.x); });
    scatterStalks(canvas, random, {5000, {6, 20}, straw * 0.6F, 0.5F}, 0.8F);
    const auto sow = [&](int count, int blades, float length) {
        for (int i = 0; i < count; ++i) {
            const Vec2 place = anywhere(random);
            const float dry = saturate(0.35F + 0.4F * valueAt(dryness, place) + 0.3F * random.signedUnit());
            drawTuft(
                canvas, random,
                {.centre = place,
                 .lean = onCircle(5 * valueAt(combing, place)) * 0.35F,
                 .blades = blades,
                 .length = length * (1 + 0.35F * valueAt(vigour, place)) * random.between(0.7F, 1.3F),
                 .color = varied(lerp(Vec3(0.06F, 0.125F, 0.03F), Vec3(0.125F, 0.165F, 0.04F), dry), random, 0.15F),
                 .deadShare = 0.02F + 0.2F * dry * dry});
        }
    };
    sow(9500, 5, 8);
    sow(900, 18, 13);
    sow(90, 50, 20);
    for (int patch = 0; patch < 45; ++patch) {
        drawClover(canvas, random, anywhere(random));
    }
    scatterStalks(canvas, random, {260, {10, 30}, straw, 0.3F}, 0.7F);
    canvas.shadeHollows(4, 2.8F);
    return canvas.finish({0.085F, 0.125F, 0.035F});
}

Image paintSoil() {
    constexpr Vec3 earth(0.16F, 0.115F, 0.07F);
    GroundCanvas canvas;
    Random random(keyOfText("soil"));
    const Grid<float> clods = noise("clods", {14, 14, 5, 0.55F});
    const Grid<float> damp = noise("damp", {10, 10, 5, 0.75F});
    const Grid<float> drifts = noise("drifts", {9, 9, 3});
    forEachTexel([&](int x, int y, Vec3 chance) {
        canvas.heights(x, y) = 4.5F * clods(x, y) + 0.15F * chance.y;
        canvas.colors(x, y) =
            lerp(earth * Vec3(1.15F, 1.18F, 1.25F), earth * 0.82F, saturate(0.5F + 0.7F * damp(x, y))) *
            (1 + 0.1F * chance.x);
    });
    scatterStones(canvas, random, damp, {20000, {0.7F, 3.6F}, earth, 0.28F});
    scatterStones(canvas, random, drifts, {5000, {0.6F, 2.2F}, {0.22F, 0.18F, 0.13F}, 0.45F});
    scatterStones(canvas, random, drifts, {1500, {1.6F, 5.5F}, {0.18F, 0.155F, 0.118F}, 0.45F});
    scatterStalks(canvas, random, {1800, {5, 15}, {0.22F, 0.15F, 0.07F}, 0.6F}, 0.7F);
    scatterStalks(canvas, random, {140, {10, 46}, {0.11F, 0.08F, 0.05F}, 0.65F}, 1.5F);
    canvas.shadeHollows(2, 1.1F);
    canvas.shadeSlopes(0.45F);
    return canvas.finish(earth);
}

Image paintRock() {
    GroundCanvas canvas;
    const Grid<float> warp = noise("warp", {5, 5, 6, 0.5F});
    const Grid<float> fold = noise("fold", {4, 4, 6, 0.45F});
    const Grid<float> beds = noise("beds", {2, 22, 4, 0.75F});
    const Grid<float> grain = noise("grain", {24, 32, 4, 0.75F});
    const Grid<float> opening = noise("opening", {9, 9, 3});
    const Grid<float> stains = noise("stains", {22, 6, 4, 0.7F});
    const Grid<float> lichen = noise("lichen", {40, 40, 3, 0.8F});
    const std::array fractures{TilingCells(5, 9, 1), TilingCells(13, 27, 2), TilingCells(37, 61, 3)};
    forEachTexel([&](int x, int y, Vec3 chance) {
        Vec2 place = Vec2(x, y) + Vec2(9 * warp(x, y), 13 * fold(x, y)) + 0.8F * grain(y, x);
        const float bed = valueAt(beds, place);
        float height = 1.6F * bed + 0.9F * grain(x, y);
        float shade = 1 + 0.14F * bed + 0.12F * grain(x, y) + 0.16F * chance.x;
        float relief = 9;
        for (const TilingCells& cells : fractures) {
            const TilingCells::Sample block = cells.at(place / static_cast<float>(canvasSide));
            const Vec2 tilt = Random(std::bit_cast<std::uint32_t>(block.random)).inCube();
            const float open = smoothStep(-0.15F, 0.5F, valueAt(opening, Vec2(x, y) + 40 * relief));
            const float crack = open * smoothStep(0.16F / relief, 0, block.edge);
            // Weather has rounded each block's rim.
            const float rim = smoothStep(0, 0.02F, block.edge);
            height +=
                relief * (rim * (0.15F + 0.35F * block.random + 1.6F * glm::dot(tilt, block.offset)) - 0.3F * crack);
            shade *= (1 + 0.18F * tilt.x) * (1 - 0.05F * relief * crack);
            place += tilt * 30.0F; // Finer fractures end at the coarser ones.
            relief *= 0.42F;
        }
        Vec3 color = lerp(Vec3(0.18F, 0.178F, 0.168F), Vec3(0.23F, 0.202F, 0.158F),
                          saturate(0.4F + 0.6F * stains(x, y) + 0.3F * bed));
        const float crust = lichen(x, y) + 0.2F * chance.y;
        color = lerp(color, Vec3(0.31F, 0.315F, 0.23F), 0.85F * smoothStep(0.68F, 0.76F, crust + 0.6F * opening(y, x)));
        color = lerp(color, Vec3(0.09F, 0.1F, 0.06F), 0.75F * smoothStep(0.65F, 0.85F, -crust - 0.6F * opening(y, x)));
        canvas.heights(x, y) = height;
        canvas.colors(x, y) = color * shade;
    });
    canvas.shadeHollows(4, 5);
    canvas.shadeSlopes(0.6F);
    return canvas.finish({0.2F, 0.19F, 0.17F});
}

Image paintSand() {
    constexpr Vec3 sand(0.5F, 0.42F, 0.28F);
    GroundCanvas canvas;
    Random random(keyOfText("sand"));
    const Grid<float> sway = noise("sway", {7, 6, 3, 0.4F});
    const Grid<float> forks = noise("forks", {6, 9, 2});
    const Grid<float> calm = noise("calm", {7, 7, 4});
    forEachTexel([&](int x, int y, Vec3 chance) {
        // Two trains of ripples take turns, and crests fork where one gives way to the other.
        const Vec2 place = Vec2(x, y) / static_cast<float>(canvasSide);
        const float crest =
            lerp(ripple(31 * place.y + 7 * place.x + 1.2F * sway(x, y)),
                 ripple(35 * place.y + 4 * place.x + 1.2F * sway(x, y)), smoothStep(-0.25F, 0.25F, forks(x, y)));
        const float height = (crest - 0.5F) * saturate(0.7F + 0.6F * calm(x, y));
        canvas.heights(x, y) = 2.2F * height + calm(y, x) + 0.1F * chance.y;
        canvas.colors(x, y) = sand * (1 + 0.07F * height + 0.07F * chance.x + 0.04F * calm(y, x));
    });
    scatterStones(canvas, random, forks, {1300, {0.4F, 1.1F}, sand * 0.7F, 0.5F});
    scatterStones(canvas, random, forks, {110, {0.8F, 2.4F}, {0.52F, 0.48F, 0.4F}, 0.35F});
    canvas.shadeHollows(3, 9);
    canvas.shadeSlopes(0.4F);
    return canvas.finish(sand);
}

Image paintSnow() {
    GroundCanvas canvas;
    const Grid<float> drifts = noise("drifts", {7, 13, 5, 0.45F});
    const Grid<float> sway = noise("sway", {6, 6, 3});
    const Grid<float> crust = noise("crust", {48, 64, 3, 0.7F});
    forEachTexel([&](int x, int y, Vec3 chance) {
        const float drift = drifts(x, y);
        // The wind cuts drifts into low steps.
        const float steps = ripple(2.5F * drift + 2 * sway(x, y)) * saturate(0.4F + sway(y, x));
        canvas.heights(x, y) = 6 * drift + 0.9F * steps + 0.45F * crust(x, y);
        canvas.colors(x, y) =
            Vec3(1 + 0.025F * drift, 1 + 0.015F * drift, 1) * (1 + 0.02F * chance.x + (chance.y > 0.99F ? 0.12F : 0));
    });
    canvas.shadeHollows(4, 16);
    canvas.shadeSlopes(0.2F);
    return canvas.finish({0.79F, 0.8F, 0.82F});
}

Image paintLeaves() {
    GroundCanvas canvas;
    Random random(keyOfText("fallen leaves"));
    const Grid<float> heaps = noise("heaps", {7, 7, 3});
    forEachTexel([&](int x, int y, Vec3 chance) {
        canvas.heights(x, y) = 3 * heaps(x, y);
        canvas.colors(x, y) = Vec3(0.035F, 0.024F, 0.014F) * (1 + 0.3F * chance.x);
    });
    const Grid<float> decay = noise("decay", {9, 9, 4, 0.7F});
    constexpr int leaves = 16000;
    for (int i = 0; i < leaves; ++i) {
        const Vec2 place = anywhere(random);
        const float freshness = static_cast<float>(i) / leaves; // The newest lie on top.
        const Vec2 half = anyReach(random, 3, lerp(5.0F, 11.0F, freshness * random.unit()));
        const Vec3 fresh =
            lerp(Vec3(0.15F, 0.075F, 0.032F), Vec3(0.33F, 0.235F, 0.125F), square(square(random.unit())));
        const Vec3 color =
            varied(lerp(Vec3(0.075F, 0.055F, 0.036F), fresh, saturate(freshness + 0.6F * valueAt(decay, place))),
                   random, 0.35F);
        const float height = 3 * valueAt(heaps, place) + 4 * freshness + 2;
        const float curl = 0.3F * random.signedUnit();
        for (const float way : {-1.0F, 1.0F}) { // Two strands back to back make a pointed leaf.
            canvas.draw({.root = place,
                         .reach = way * half,
                         .bend = way * curl,
                         .widths = {1.25F * glm::length(half), 1},
                         .heights = {height, height + 1.5F * random.signedUnit()},
                         .rootColor = color,
                         .tipColor = color * (1 + 0.3F * way)});
        }
    }
    scatterStalks(canvas, random, {420, {10, 80}, {0.1F, 0.08F, 0.06F}, 0.6F}, 0.9F);
    canvas.shadeHollows(3, 6);
    return canvas.finish({0.105F, 0.076F, 0.044F});
}

Image paintNeedles() {
    GroundCanvas canvas;
    Random random(keyOfText("fallen needles"));
    const Grid<float> heaps = noise("duff", {8, 8, 4});
    forEachTexel([&](int x, int y, Vec3 chance) {
        canvas.heights(x, y) = 4 * heaps(x, y);
        canvas.colors(x, y) = Vec3(0.05F, 0.034F, 0.02F) * (1 + 0.3F * chance.x);
    });
    scatterStalks(canvas, random, {22000, {5, 13}, {0.16F, 0.095F, 0.048F}, 0.55F}, 0.5F);
    scatterStones(canvas, random, heaps, {140, {2.5F, 5}, {0.075F, 0.048F, 0.03F}, 0.3F}); // Cones.
    scatterStalks(canvas, random, {150, {12, 60}, {0.11F, 0.095F, 0.075F}, 0.5F}, 0.9F);
    canvas.shadeHollows(3, 4);
    return canvas.finish({0.1F, 0.068F, 0.04F});
}

Image paintMoss() {
    GroundCanvas canvas;
    Random random(keyOfText("moss carpet"));
    const Grid<float> cushions = noise("cushions", {14, 14, 4, 0.6F});
    const Grid<float> vigour = noise("vigour", {9, 9, 4, 0.7F});
    forEachTexel([&](int x, int y, Vec3 chance) {
        canvas.heights(x, y) = 7 * cushions(x, y) + 1.2F * chance.y;
        canvas.colors(x, y) = lerp(Vec3(0.04F, 0.07F, 0.016F), Vec3(0.12F, 0.15F, 0.03F),
                                   saturate(0.5F + 0.6F * vigour(x, y) + 0.4F * cushions(x, y))) *
                              (1 + 0.35F * chance.x);
    });
    scatterStalks(canvas, random, {900, {4, 14}, {0.15F, 0.1F, 0.05F}, 0.5F}, 0.5F);
    canvas.shadeHollows(5, 4);
    return canvas.finish({0.06F, 0.08F, 0.024F});
}

Image paintPebbles() {
    GroundCanvas canvas;
    Random random(keyOfText("pebbles"));
    const Grid<float> bars = noise("bars", {6, 6, 3});
    forEachTexel([&](int x, int y, Vec3 chance) {
        canvas.heights(x, y) = 2 * bars(x, y);
        canvas.colors(x, y) = Vec3(0.12F, 0.1F, 0.075F) * (1 + 0.3F * chance.x);
    });
    scatterStones(canvas, random, bars, {14000, {1.2F, 4}, {0.2F, 0.185F, 0.16F}, 0.45F});
    scatterStones(canvas, random, bars, {1500, {4, 13}, {0.24F, 0.225F, 0.2F}, 0.4F});
    canvas.shadeHollows(5, 4);
    canvas.shadeSlopes(0.3F);
    return canvas.finish({0.14F, 0.128F, 0.105F});
}

} // namespace coppice
