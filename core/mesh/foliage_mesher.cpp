#include "core/mesh/foliage_mesher.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include "core/mesh/clumps.h"
#include "core/plant/crown_envelope.h"
#include <bit>

namespace coppice {
namespace {

constexpr std::size_t cardsPerChunk = 1024;

constexpr std::size_t lanes = 4;

/// One vector for each lane, stored component by component.
template <int Size>
struct Lanes {
    std::array<std::array<float, lanes>, Size> values;

    void set(std::size_t lane, const glm::vec<Size, float>& vector) {
        values[0][lane] = vector.x;
        values[1][lane] = vector.y;
        if constexpr (Size == 3) {
            values[2][lane] = vector.z;
        }
    }
    [[nodiscard]] Vec3 get(std::size_t lane) const { return {values[0][lane], values[1][lane], values[2][lane]}; }
};

/// `share` must be in [0, 1].
std::uint32_t byteAt(float share, unsigned shift) {
    return static_cast<std::uint32_t>(static_cast<int>(share * 255.99F)) << shift;
}

class CardWriter {
public:
    CardWriter(const MesherInput& input, std::span<const std::uint32_t> cards)
        : m_input(input), m_foliage(input.plant.foliage),
          m_crownCentre(CrownEnvelope(input.plant, input.plant.seed).axisAt(0.25F)),
          m_clumpRadius(input.plant.clumpRadius()) {
        // Squashing a tall crown to a ball before taking directions makes its normals point sideways.
        const float tallness = (1 - input.plant.crown.base) / input.plant.crown.width;
        m_roundness = {1, 1 / std::max(square(tallness), 1.0F), 1};
        if (input.plant.look != Look::Natural) {
            std::vector<Vec3> middles;
            for (const std::uint32_t index : cards) {
                if (const Card& card = input.skeleton.cards[index]; card.shed == never) {
                    middles.push_back(middleOf(card));
                }
            }
            m_clumps = clumpCentres(middles, m_clumpRadius);
        }
    }

    /// `order` is the place of the card among those given to the constructor.
    void write(const Card& card, std::size_t order, const CardShape& shape, std::span<Vertex> vertices,
               Bounds& bounds) const {
        const CardSpec& spec = m_input.plant.parts[card.part].cards;
        const float twigLength = m_input.plant.cardLength();
        const Vec3 middle = middleOf(card);
        const auto [light, outward] = lightingOf(card, order);
        const bool isClumped = m_input.plant.look != Look::Natural;
        const float bend = isClumped ? 1 : m_foliage.normalBend;
        // Engines flip the normal on back faces, so the front must be the side that is seen from outside.
        // A modelled blade has a true upper side, and keeps it.
        const float front = shape.relief.empty() && glm::dot(card.facing, outward) < 0 ? -1.0F : 1.0F;
        const Vec3 facing = card.facing * front;
        const Vec3 right = glm::cross(card.direction, facing);
        const Vec3 normal = unitOr(lerp(facing, outward, bend), facing);
        const Vec3 tangent = perpendicular(right, normal);
        const Vec3 bitangent = glm::cross(normal, tangent);
        const Vec3 tint = tintOf(card, order);
        const float doming = isClumped ? 0.9F / m_clumpRadius : 0.35F * bend / (card.scale * twigLength);
        const auto shed = static_cast<std::uint16_t>(std::min(card.shed, 2.0F) * (lasting / 2.0F));
        const float bow = spec.curl * 0.5F / twigLength;

        Bounds flatBounds;

        // Four corners at a time, in arrays of their own, which the compiler turns into vector instructions.
        for (std::size_t first = 0; first < vertices.size(); first += lanes) {
            const std::size_t count = std::min(lanes, vertices.size() - first);
            Lanes<2> flat{};
            for (std::size_t i = 0; i < lanes; ++i) {
                flat.set(i, shape.corners[first + std::min(i, count - 1)].position);
            }
            Lanes<3> positions{};
            Lanes<3> normals{};
            Lanes<3> tangents{};
            std::array<std::uint32_t, lanes> colors{};
#pragma GCC unroll 1
            for (std::size_t i = 0; i < lanes; ++i) {
                const float x = flat.values[0][i];
                const float y = flat.values[1][i];
                const float drop = spec.fold * std::abs(x) + bow * y * y;
                Vec3 position = card.anchor + (right * x + card.direction * y - card.facing * drop) * card.scale;
                position.y = std::max(position.y, 0.002F);
                const Vec3 offset = position - middle;
                const float across = glm::dot(offset, tangent) * doming;
                const float along = glm::dot(offset, bitangent) * doming;
                positions.set(i, position);
                normals.set(i, glm::normalize(normal + tangent * across + bitangent * along));
                tangents.set(i, glm::normalize(tangent - normal * across));
                const float sky = saturate(light.light + glm::dot(light.gradient, offset));
                const Vec3 shaded = tint * (1 - m_foliage.occlusion * (1 - saturate(sky * 1.5F)));
                colors[i] = byteAt(shaded.r, 0) | byteAt(shaded.g, 8) | byteAt(shaded.b, 16) | byteAt(sky, 24);
            }
            for (std::size_t i = 0; i < count; ++i) {
                Vertex& vertex = vertices[first + i];
                vertex.position = positions.get(i);
                vertex.normal = normals.get(i);
                vertex.tangent = tangents.get(i);
                vertex.uv = shape.corners[first + i].uv;
                const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(colors[i] >> shift); };
                vertex.tint = {byte(0), byte(8), byte(16)};
                vertex.sky = byte(24);
                vertex.branch = card.branch;
                vertex.along = card.onBranch;
                vertex.anchor = card.anchor;
                vertex.wind = {0, 0, flat.values[1][i] * card.scale};
                vertex.random = card.random;
                vertex.shed = shed;
                vertex.rides = card.rides ? 0xFFFF : 0;
                flatBounds.add(positions.get(i));
            }
        }
        for (std::size_t i = 0; i < shape.relief.size(); ++i) {
            Vertex& vertex = vertices[i];
            const auto [height, own] = shape.relief[i];
            vertex.position += facing * (height * card.scale);
            vertex.position.y = std::max(vertex.position.y, 0.002F);
            vertex.normal = unitOr(vertex.tangent * own.x + glm::cross(vertex.normal, vertex.tangent) * own.y +
                                       vertex.normal * own.z,
                                   normal);
            vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
        }
        if (card.arch > 0) {
            arch(card, shape, 1 - bend, vertices);
        }
        if (shape.relief.empty() && card.arch <= 0) {
            bounds.add(flatBounds);
        } else {
            std::ranges::for_each(vertices, [&](const Vertex& vertex) { bounds.add(vertex.position); });
        }
    }

private:
    [[nodiscard]] Vec3 middleOf(const Card& card) const {
        return card.anchor + card.direction * (0.6F * card.scale * m_input.plant.cardLength());
    }

    /// The sky that the card sees, and the way that its mass faces.
    [[nodiscard]] std::pair<LightGrid::Sample, Vec3> lightingOf(const Card& card, std::size_t order) const {
        if (card.shed != never) { // In its day it stands on the outside of a smaller crown.
            return {{0.7F, Vec3(0)}, unitOr(unitOr(middleOf(card) * Vec3(1, 0, 1), up) + up * 0.8F, up)};
        }
        const Vec3 middle = middleOf(card);
        const LightGrid::Sample light = m_input.light.sample(middle);
        if (card.isClipped) {
            return {light, unitOr(card.facing + up * 0.3F, up)};
        }
        const Vec3 ofCrown = unitOr((middle - m_crownCentre) * m_roundness, up) + up * 0.3F;
        if (!m_clumps.empty()) {
            return {light, unitOr(ofCrown * 0.3F + (middle - m_clumps[order]) / m_clumpRadius, up)};
        }
        // The whole crown gives the broad shape, and the way to the light gives each clump its own.
        const Vec3 slope = light.gradient * m_input.light.cellSize();
        return {light, unitOr(ofCrown + slope * (0.9F / (glm::length(slope) + 0.05F)), up)};
    }

    /// Lays a finished card along an arc toward the ground, which stops short of straight down.
    void arch(const Card& card, const CardShape& shape, float normalShare, std::span<Vertex> vertices) const {
        const Vec3 down = perpendicular(-up, card.direction);
        const float whole =
            std::max(std::min(card.arch, 0.9F * std::acos(std::clamp(-card.direction.y, -1.0F, 1.0F))), 0.01F);
        const float radius = card.scale * m_input.plant.cardLength() / whole;
        const auto turned = [&](const Vec3& vector, float angle) {
            const Vec2 turn = onCircle(angle);
            const Vec2 own(glm::dot(vector, card.direction), glm::dot(vector, down));
            return vector + card.direction * (own.x * (turn.x - 1) - own.y * turn.y) +
                   down * (own.x * turn.y + own.y * (turn.x - 1));
        };
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            Vertex& vertex = vertices[i];
            const float along = shape.corners[i].position.y * card.scale;
            const Vec3 centre = card.anchor + down * radius;
            vertex.position = centre + turned(vertex.position - card.direction * along - centre, along / radius);
            vertex.position.y = std::max(vertex.position.y, 0.002F);
            vertex.normal = glm::normalize(turned(vertex.normal, normalShare * along / radius));
            vertex.tangent = glm::normalize(turned(vertex.tangent, normalShare * along / radius));
        }
    }

    /// Cards of one branch share most of their tint, so that colour comes in clumps and not as speckle.
    [[nodiscard]] Vec3 tintOf(const Card& card, std::size_t order) const {
        const Vec3 own = Random(std::bit_cast<std::uint32_t>(card.random)).inCube();
        const Vec3 clump =
            card.branch == noBranch ? own : Random(m_input.skeleton.branches[card.branch].place).inCube();
        const Vec3 chance = order < m_clumps.size() ? Random(std::bit_cast<std::uint32_t>(m_clumps[order].x)).inCube()
                                                    : lerp(own, clump, 0.6F);
        const float warmth = chance.y * m_foliage.hueVariation;
        const Vec3 hue(1 + std::min(warmth, 0.0F) * 0.8F, 1 - std::abs(warmth) * 0.2F, 1 - std::max(warmth, 0.0F));
        return hue * (1 - m_foliage.tintVariation * (0.5F + 0.5F * chance.x));
    }

    const MesherInput& m_input;
    const FoliageSpec& m_foliage;
    Vec3 m_crownCentre;
    Vec3 m_roundness{1};
    float m_clumpRadius;
    std::vector<Vec3> m_clumps; // For each lasting card, unless the look is natural.
};

} // namespace

std::size_t countFoliageTriangles(const Skeleton& skeleton, std::span<const std::uint32_t> cards,
                                  std::span<const CardShape> shapes) {
    std::size_t triangles = 0;
    for (const std::uint32_t index : cards) {
        triangles += shapeOf(skeleton.cards[index], shapes).triangles();
    }
    return triangles;
}

Mesh meshFoliage(const MesherInput& input, std::span<const std::uint32_t> cards, std::span<const CardShape> shapes) {
    const std::size_t chunks = chunkCount(cards.size(), cardsPerChunk);
    std::vector<std::size_t> firstTriangles(chunks);
    std::vector<std::size_t> firstVertices(chunks);
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (std::size_t i = 0; i < cards.size(); ++i) {
        if (i % cardsPerChunk == 0) {
            firstTriangles[i / cardsPerChunk] = triangles;
            firstVertices[i / cardsPerChunk] = vertices;
        }
        const CardShape& shape = shapeOf(input.skeleton.cards[cards[i]], shapes);
        triangles += shape.triangles();
        vertices += shape.corners.size();
    }
    Mesh mesh;
    mesh.indices.resize(triangles * 3);
    mesh.vertices.resize(vertices);

    const CardWriter writer(input, cards);
    std::vector<Bounds> bounds(chunks);
    forEachChunk(cards.size(), cardsPerChunk, [&](Chunk chunk) {
        if (input.cancel.isCancelled()) {
            return;
        }
        auto first = static_cast<std::uint32_t>(firstVertices[chunk.index]);
        std::uint32_t* index = mesh.indices.data() + 3 * firstTriangles[chunk.index];
        Bounds covered;
        for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
            const Card& card = input.skeleton.cards[cards[i]];
            const CardShape& shape = shapeOf(card, shapes);
            const auto corners = static_cast<std::uint32_t>(shape.corners.size());
            writer.write(card, i, shape, std::span(mesh.vertices).subspan(first, corners), covered);
            for (const std::uint32_t corner : shape.indices) {
                *index++ = first + corner;
            }
            for (std::uint32_t corner = 1; shape.indices.empty() && corner + 1 < corners; ++corner) {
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
