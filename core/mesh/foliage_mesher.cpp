#include "core/mesh/foliage_mesher.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <bit>

namespace coppice {
namespace {

constexpr std::size_t cardsPerChunk = 1024;

class CardWriter {
public:
    explicit CardWriter(const MesherInput& input)
        : m_input(input), m_foliage(input.plant.foliage),
          m_crownCentre(0, input.plant.height * lerp(input.plant.crown.base, 1.0F, 0.25F), 0) {
        // Squashing a tall crown to a ball before taking directions makes its normals point sideways.
        const float tallness = (1 - input.plant.crown.base) / input.plant.crown.width;
        m_roundness = {1, 1 / std::max(square(tallness), 1.0F), 1};
    }

    void write(const Card& card, const CardShape& shape, std::span<Vertex> vertices, Bounds& bounds) const {
        const CardSpec& spec = m_input.plant.parts[card.part].cards;
        const float twigLength = m_input.plant.twig.length;
        const Vec3 middle = card.anchor + card.direction * (0.6F * card.scale * twigLength);
        const LightGrid::Sample light = m_input.light.sample(middle);

        // The whole crown gives the broad shape, and the way to the light gives each clump its own.
        const Vec3 slope = light.gradient * m_input.light.cellSize();
        const Vec3 outward = unitOr(unitOr((middle - m_crownCentre) * m_roundness, up) + up * 0.3F +
                                        slope * (0.9F / (glm::length(slope) + 0.05F)),
                                    up);
        // Engines flip the normal on back faces, so the front must be the side that is seen from outside.
        const float front = glm::dot(card.facing, outward) < 0 ? -1.0F : 1.0F;
        const Vec3 facing = card.facing * front;
        const Vec3 right = glm::cross(card.direction, facing);
        const Vec3 normal = lerp(facing, outward, m_foliage.normalBend);
        const Vec3 tint = tintOf(card);

        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const Vec2 flat = shape.corners[i].position;
            const float drop = spec.fold * std::abs(flat.x) + spec.curl * square(flat.y) * (0.5F / twigLength);
            Vertex& vertex = vertices[i];
            vertex.position =
                card.anchor + (right * flat.x + card.direction * flat.y - card.facing * drop) * card.scale;
            vertex.position.y = std::max(vertex.position.y, 0.002F);
            const Vec3 offset = vertex.position - middle;
            vertex.normal =
                unitOr(normal + offset * (0.35F * m_foliage.normalBend / (card.scale * twigLength)), facing);
            vertex.tangent = perpendicular(right, vertex.normal);
            vertex.uv = shape.corners[i].uv;
            const float sky = saturate(light.light + glm::dot(light.gradient, offset));
            const Vec3 shaded = tint * (1 - m_foliage.occlusion * (1 - saturate(sky * 1.5F)));
            vertex.tint = {toByte(shaded.r), toByte(shaded.g), toByte(shaded.b)};
            vertex.sky = toByte(sky);
            vertex.branch = card.branch;
            vertex.along = card.onBranch;
            vertex.anchor = card.anchor;
            vertex.random = card.random;
            bounds.add(vertex.position);
        }
    }

private:
    /// Cards of one branch share most of their tint, so that colour comes in clumps and not as speckle.
    [[nodiscard]] Vec3 tintOf(const Card& card) const {
        const Vec3 own = Random(std::bit_cast<std::uint32_t>(card.random)).inCube();
        const Vec3 clump =
            card.branch == noBranch ? own : Random(m_input.skeleton.branches[card.branch].place).inCube();
        const Vec3 chance = lerp(own, clump, 0.6F);
        const float warmth = chance.y * m_foliage.hueVariation;
        const Vec3 hue(1 + std::min(warmth, 0.0F) * 0.8F, 1 - std::abs(warmth) * 0.2F, 1 - std::max(warmth, 0.0F));
        return hue * (1 - m_foliage.tintVariation * (0.5F + 0.5F * chance.x));
    }

    const MesherInput& m_input;
    const FoliageSpec& m_foliage;
    Vec3 m_crownCentre;
    Vec3 m_roundness{1};
};

} // namespace

std::size_t countFoliageTriangles(const Skeleton& skeleton, std::span<const std::uint32_t> cards,
                                  std::span<const CardShape> shapes) {
    std::size_t triangles = 0;
    for (const std::uint32_t index : cards) {
        triangles += shapeOf(skeleton.cards[index], shapes).corners.size() - 2;
    }
    return triangles;
}

Mesh meshFoliage(const MesherInput& input, std::span<const std::uint32_t> cards, std::span<const CardShape> shapes) {
    const std::size_t chunks = chunkCount(cards.size(), cardsPerChunk);
    std::vector<std::size_t> firstTriangles{0};
    for (std::size_t begin = 0; begin < cards.size(); begin += cardsPerChunk) {
        const auto piece = cards.subspan(begin, std::min(cardsPerChunk, cards.size() - begin));
        firstTriangles.push_back(firstTriangles.back() + countFoliageTriangles(input.skeleton, piece, shapes));
    }
    Mesh mesh;
    mesh.indices.resize(firstTriangles.back() * 3);
    mesh.vertices.resize(firstTriangles.back() + 2 * cards.size());

    const CardWriter writer(input);
    std::vector<Bounds> bounds(chunks);
    forEachChunk(cards.size(), cardsPerChunk, [&](Chunk chunk) {
        if (input.cancel.isCancelled()) {
            return;
        }
        auto first = static_cast<std::uint32_t>(firstTriangles[chunk.index] + 2 * chunk.begin);
        std::uint32_t* index = mesh.indices.data() + 3 * firstTriangles[chunk.index];
        Bounds covered;
        for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
            const Card& card = input.skeleton.cards[cards[i]];
            const CardShape& shape = shapeOf(card, shapes);
            const auto corners = static_cast<std::uint32_t>(shape.corners.size());
            writer.write(card, shape, std::span(mesh.vertices).subspan(first, corners), covered);
            for (std::uint32_t corner = 1; corner + 1 < corners; ++corner) {
                *index++ = first;
                *index++ = first + corner;
                *index++ = first + corner + 1;
            }
            first += corners;
        }
        bounds[chunk.index] = covered;
    });
    for (const Bounds& covered : bounds) {
        mesh.bounds.add(covered);
    }
    return mesh;
}

} // namespace coppice
