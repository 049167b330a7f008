#include "core/plant/mesh/crop_mesher.h"

#include "core/base/random.h"

#include "core/plant/grow/card_warp.h"
#include <bit>

namespace coppice {
namespace {

Random randomOf(const Card& card, std::string_view purpose) {
    return Random(subKey(keyOfText(purpose), std::bit_cast<std::uint32_t>(card.random)));
}

struct Ball {
    std::vector<Vec3> points;
    std::vector<std::uint32_t> indices;
};

/// Larger fruit is rounder.
Ball ballFor(const FruitSpec& fruit) {
    const auto sides = static_cast<std::uint32_t>(std::clamp(4 + 45 * fruit.size, 4.0F, 9.0F));
    const std::uint32_t rings = fruit.size < 0.02F ? 1 : (sides + 1) / 2;
    Ball ball{{up, -up}, {}};
    for (std::uint32_t ring = 0; ring < rings; ++ring) {
        const Vec2 slope = onCircle(pi * static_cast<float>(ring + 1) / static_cast<float>(rings + 1));
        const auto at = [&](std::uint32_t ofRing, std::uint32_t side) { return 2 + ofRing * sides + side % sides; };
        for (std::uint32_t side = 0; side < sides; ++side) {
            // Each ring is turned half a side, which rounds the outline.
            const Vec2 turn = onCircle(pi * static_cast<float>(2 * side + ring) / static_cast<float>(sides));
            ball.points.push_back(glm::normalize(Vec3(turn.y * slope.y, slope.x, turn.x * slope.y)));
            const std::uint32_t here = at(ring, side);
            const std::uint32_t next = at(ring, side + 1);
            ball.indices.insert(ball.indices.end(), {ring == 0 ? 0 : at(ring - 1, side + 1), here, next,
                                                     ring + 1 == rings ? 1 : at(ring + 1, side), next, here});
        }
    }
    return ball;
}

constexpr std::uint32_t stalkSides = 3;

/// Its ball, beginning with the top, and then its stalk from `spur`. `like` has all that ties it to its card.
void addFruit(const FruitSpec& fruit, const Ball& ball, const Vertex& like, const Vec3& spur, Random& random,
              Mesh& mesh) {
    const float radius = fruit.size / 2;
    const Vec3 radii(radius, radius * fruit.length, radius);
    const Vec2 turn = onCircle(random.unit() * fullTurn);
    const float brightness = random.between(0.75F, 1);
    const float hollow = fruit.isCone ? 0 : smoothStep(0.035F, 0.06F, fruit.size);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const Vec3& point : ball.points) {
        Vertex& vertex = mesh.vertices.emplace_back(like);
        const Vec3 turned(point.x * turn.x + point.z * turn.y, point.y, point.z * turn.x - point.x * turn.y);
        // A large fruit has shoulders, with a hollow at each end.
        const float girth = fruit.isCone ? 0.95F + 0.3F * point.y : 1 + 0.14F * hollow * point.y;
        const float height = std::abs(point.y) == 1 ? 1 - 0.25F * hollow : 1 + 0.12F * hollow;
        vertex.position += turned * radii * Vec3(girth, height, girth);
        vertex.normal = glm::normalize(turned / radii);
        vertex.tangent = levelSide(vertex.normal);
        vertex.uv = Vec2(point.x, -point.y) * 0.5F + 0.5F; // Straight through the ball, which needs no seam.
        vertex.tint.fill(toByte(brightness * (0.85F + 0.15F * point.y)));
    }
    for (const std::uint32_t index : ball.indices) {
        mesh.indices.push_back(first + index);
    }
    const Vec3 top = like.position + up * (0.7F * radii.y);
    const Vec3 along = unitOr(spur - top, up);
    const auto ring = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t side = 0; side <= stalkSides; ++side) {
        Vertex& vertex = mesh.vertices.emplace_back(like);
        const Vec3 around =
            turnedAbout(along, levelSide(along), onCircle(fullTurn * static_cast<float>(side) / stalkSides));
        vertex.position = side == stalkSides ? spur : top + around * (0.001F + 0.07F * radius);
        vertex.normal = unitOr(around * Vec3(1, 0.5F, 1) + Vec3(0.05F, 0, 0), Vec3(1, 0, 0));
        vertex.tangent = levelSide(vertex.normal);
        vertex.uv = stalkUv;
        if (side < stalkSides) {
            mesh.indices.insert(mesh.indices.end(), {ring + side, ring + (side + 1) % stalkSides, ring + stalkSides});
        }
    }
}

/// From the spur to the top of one of a bunch. They crowd on a cap below it, a width apart.
Vec3 placeInBunch(const FruitSpec& fruit, int member, float phase) {
    const float fromAxis = fruit.bunch == 1 ? 0 : 0.6F * fruit.size * std::sqrt(static_cast<float>(member) + 0.7F);
    const Vec2 level = onCircle(phase + radians(137.5F) * static_cast<float>(member)) * fromAxis;
    return {level.x, -std::max(fruit.stalk * fruit.size - 0.4F * fromAxis, 0.1F * fruit.size), level.y};
}

} // namespace

std::vector<std::uint32_t> cardsInBloom(const PlantSpec& plant, ShapesByFoliage shapes, const Skeleton& skeleton,
                                        std::span<const std::uint32_t> cards) {
    std::vector<std::uint32_t> blooming;
    if (shapes.empty()) {
        return blooming;
    }
    std::ranges::copy_if(cards, std::back_inserter(blooming), [&](std::uint32_t index) {
        const Card& card = skeleton.cards[index];
        return !shapes[card.foliage].empty() &&
               randomOf(card, "blossom").unit() < plant.foliages[card.foliage].blossom.share;
    });
    return blooming;
}

Mesh meshFlowers(const MesherInput& input, std::span<const std::uint32_t> cards, ShapesByFoliage shapes) {
    if (cards.empty()) {
        return {};
    }
    Mesh mesh = meshFoliage(input, cards, shapes);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position += vertex.normal * (0.04F * std::max(vertex.wind.flutter, 0.0F));
        vertex.position.y = std::max(vertex.position.y, 0.002F);
        mesh.bounds.add(vertex.position);
        // Pale petals would show the leaves' changes of hue as stains, and light goes far through them.
        vertex.tint.fill(toByte(lerp(fromByte(vertex.tint[1]), 1.0F, 0.45F)));
    }
    return mesh;
}

std::size_t estimateFruitTriangles(const PlantSpec& plant, const Skeleton& skeleton,
                                   std::span<const std::uint32_t> cards) {
    std::size_t triangles = 0;
    for (std::size_t foliage = 0; foliage < plant.foliages.size(); ++foliage) {
        if (const FruitSpec& fruit = plant.foliages[foliage].fruit; fruit.count > 0) {
            const auto bearers = std::ranges::count_if(
                cards, [&](std::uint32_t index) { return skeleton.cards[index].foliage == foliage; });
            triangles += static_cast<std::size_t>(1.6F * fruit.count * static_cast<float>(bearers)) *
                         static_cast<std::size_t>(fruit.bunch) * (ballFor(fruit).indices.size() / 3 + stalkSides);
        }
    }
    return triangles;
}

Mesh meshFruit(const MesherInput& input, std::span<const std::uint32_t> cards) {
    const std::vector<FoliageMaterial>& foliages = input.plant.foliages;
    Mesh mesh;
    if (std::ranges::none_of(foliages, [](const FoliageMaterial& foliage) { return foliage.fruit.count > 0; })) {
        return mesh;
    }
    std::vector<Ball> balls(foliages.size());
    std::ranges::transform(foliages, balls.begin(),
                           [](const FoliageMaterial& foliage) { return ballFor(foliage.fruit); });
    for (std::size_t i = 0; i < cards.size() && !input.cancel.isCancelled(); ++i) {
        const Card& card = input.skeleton.cards[cards[i]];
        const FruitSpec& fruit = foliages[card.foliage].fruit;
        const float length = foliages[card.foliage].cardLength();
        const float bow = warpOf(input.plant.parts[card.part].cards, card, length).y;
        Random random = randomOf(card, "fruit");
        // Fruit sets in the light, which is also where it is seen.
        const float share = std::min(0.3F + 2 * input.light.sample(card.anchor).light, 1.6F);
        for (float due = fruit.count * share - random.unit(); due > 0; due -= 1) {
            const float along = fruit.reach * random.between(0.25F, 1) * length;
            const Vec3 spur = card.anchor + (card.direction * along - card.facing * (bow * square(along))) * card.scale;
            Vertex like = plainVertex(spur);
            like.sky = toByte(saturate(input.light.sample(spur).light));
            like.branch = card.branch;
            like.along = card.onBranch;
            like.anchor = card.anchor;
            like.wind = {0, 0, along * card.scale};
            like.random = card.random;
            like.traits = card.rides ? ridesTip : 0;
            like.foliage = card.foliage;
            const float phase = random.unit() * fullTurn;
            const float half = fruit.size * fruit.length / 2;
            for (int member = 0; member < fruit.bunch; ++member) {
                like.position = spur + placeInBunch(fruit, member, phase) -
                                up * (half * (fruit.bunch == 1 ? 1 : random.between(1, 2)));
                like.position.y = std::max(like.position.y, half + 0.002F);
                addFruit(fruit, balls[card.foliage], like, {spur.x, std::max(spur.y, 0.002F), spur.z}, random, mesh);
            }
        }
    }
    updateBounds(mesh);
    return mesh;
}

} // namespace coppice
