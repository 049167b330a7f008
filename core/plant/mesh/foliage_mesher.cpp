#include "core/plant/mesh/foliage_mesher.h"

#include "core/base/hot.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/prefetch.h"
#include "core/base/random.h"
#include "core/plant/grow/crown_envelope.h"
#include "core/plant/grow/light_samples.h"
#include "core/plant/mesh/clumps.h"
#include "core/plant/mesh/vertex_lanes.h"

#include "core/plant/grow/card_warp.h"
#include <bit>

namespace coppice {
namespace {

constexpr std::size_t cardsPerChunk = 1024;
constexpr std::size_t cornersAtOnce = 8;

/// A card, and where its vertices go.
struct CardJob {
    const Card* card;
    std::size_t order; ///< Its place among the cards that are meshed.
    const CardShape* shape;
    Vertex* vertices;
};

using CardJobs = LaneItems<CardJob>;

template <class Member>
auto ofCards(const CardJobs& jobs, Member member) {
    return jobs.gather([member](const CardJob& job) { return job.card->*member; });
}

/// Meshes a card in each lane.
class CardWriter {
public:
    CardWriter(const MesherInput& input, std::span<const std::uint32_t> cards)
        : m_input(input), m_foliage(input.plant.foliage),
          m_crownCentre(CrownEnvelope(input.plant, input.plant.seed).axisAt(0.25F)),
          m_clumpRadius(input.plant.clumpRadius()) {
        std::ranges::transform(input.plant.foliages, m_lengths.begin(), &FoliageMaterial::cardLength);
        // Squashing a tall crown to a ball before taking directions makes its normals point sideways.
        const float tallness = (1 - input.plant.crown.base) / input.plant.crown.width;
        m_roundness = {1, 1 / std::max(square(tallness), 1.0F), 1};
        if (isClumped()) {
            std::vector<Vec3> middles;
            for (const std::uint32_t index : cards) {
                if (const Card& card = input.skeleton.cards[index]; card.shed == never) {
                    middles.push_back(middleOf(card));
                }
            }
            m_clumps = clumpCentres(middles, m_clumpRadius);
        }
    }

    COPPICE_HOT void write(const CardJobs& jobs, Bounds& bounds) const {
        const Frames frames = framesOf(jobs);
        const std::array flat = inEachLane([&](std::size_t lane) { return jobs[lane].shape->corners.data(); });
        const std::array lasts = inEachLane([&](std::size_t lane) { return jobs[lane].shape->corners.size() - 1; });
        const std::array firsts = inEachLane([&](std::size_t lane) { return jobs[lane].vertices; });
        std::array<Vertex, lanes> shared;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            bind(shared[lane], *jobs[lane].card);
        }
        Vec3s low = Bounds().low;
        Vec3s high = Bounds().high;
        const std::size_t corners = std::ranges::max(lasts) + 1;
        // Each short step is taken for a few corners in a row, so that the processor can overlap them.
        std::array<VertexLanes, cornersAtOnce> some;
        std::array<Floats, cornersAtOnce> flutter;
        for (std::size_t first = 0; first < corners; first += cornersAtOnce) {
            const std::size_t count = std::min(cornersAtOnce, corners - first);
            // A card with fewer corners writes its last again.
            const auto own = [&](std::size_t i, std::size_t lane) { return std::min(first + i, lasts[lane]); };
            for (std::size_t i = 0; i < count; ++i) {
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    prefetchForWriting(firsts[lane] + own(i, lane), 1);
                }
                const Vec2s onCard = gather([&](std::size_t lane) { return flat[lane][own(i, lane)].position; });
                some[i].uv = gather([&](std::size_t lane) { return flat[lane][own(i, lane)].uv; });
                flutter[i] = onCard.y * frames.scale;
                const Vec3s position = some[i].position = placeOf(frames, onCard);
                low = {atMost(low.x, position.x), atMost(low.y, position.y), atMost(low.z, position.z)};
                high = {atLeast(high.x, position.x), atLeast(high.y, position.y), atLeast(high.z, position.z)};
            }
            for (std::size_t i = 0; i < count; ++i) {
                shade(frames, some[i]);
            }
            for (std::size_t i = 0; i < count; ++i) {
                some[i].normal = normalize(some[i].normal);
                some[i].tangent = normalize(some[i].tangent);
            }
            for (std::size_t i = 0; i < count; ++i) {
                const std::array targets = inEachLane([&](std::size_t lane) { return firsts[lane] + own(i, lane); });
                some[i].store(targets, [&](std::size_t lane) -> const Vertex& { return shared[lane]; });
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    targets[lane]->wind.flutter = byLane(flutter[i])[lane];
                }
            }
        }
        for (std::size_t lane = 0; lane < jobs.count(); ++lane) {
            if (const CardJob& job = jobs[lane]; job.shape->relief.empty() && job.card->arch <= 0) {
                bounds.add(Bounds{Vec3ByLane(low)[lane], Vec3ByLane(high)[lane]});
            } else {
                model(job, Vec3ByLane(frames.normal)[lane], bounds);
            }
        }
    }

private:
    /// What all the corners of a card share.
    struct Frames {
        Vec3s anchor;
        Vec3s direction;
        Vec3s facing;
        Vec3s middle;
        Vec3s right;
        Vec3s normal;
        Vec3s tangent;
        Vec3s bitangent;
        Vec3s tint;
        LightSamples light;
        Floats scale;
        Floats doming;
        Floats fold;
        Floats bow;
        Floats twist;
    };

    [[nodiscard]] bool isClumped() const { return m_input.plant.look != Look::Natural; }
    [[nodiscard]] float bend() const { return isClumped() ? 1 : m_foliage.normalBend; }

    [[nodiscard]] Vec3 middleOf(const Card& card) const {
        return card.anchor + card.direction * (0.6F * card.scale * m_lengths[card.foliage]);
    }

    [[nodiscard]] Frames framesOf(const CardJobs& jobs) const {
        Frames frames;
        frames.anchor = ofCards(jobs, &Card::anchor);
        frames.direction = ofCards(jobs, &Card::direction);
        frames.facing = ofCards(jobs, &Card::facing);
        frames.scale = ofCards(jobs, &Card::scale);
        const Floats cardLength = jobs.gather([this](const CardJob& job) { return m_lengths[job.card->foliage]; });
        frames.middle = frames.anchor + frames.direction * (0.6F * frames.scale * cardLength);
        frames.light = m_input.light.sampleEach(frames.middle);
        Vec3s outward = outwardOf(jobs, frames);
        // In its day, a leaf of youth stands on the outside of a smaller crown.
        if (const Truths isOfYouth = ofCards(jobs, &Card::shed) != Floats(never); any(isOfYouth)) {
            frames.light = {select(isOfYouth, Floats(0.7F), frames.light.light),
                            select(isOfYouth, Vec3(0), frames.light.gradient)};
            outward = select(isOfYouth, unitOr(unitOr(frames.middle * Vec3(1, 0, 1), up) + up * 0.8F, up), outward);
        }
        // Engines flip the normal on back faces, so the front must be the side that is seen from outside.
        // A modelled blade has a true upper side, and keeps it.
        const Floats turned = jobs.gather([](const CardJob& job) { return job.shape->relief.empty() ? -1.0F : 1.0F; });
        const Vec3s front = frames.facing * select(dot(frames.facing, outward) < Floats(0), turned, Floats(1));
        frames.right = cross(frames.direction, front);
        frames.normal = unitOr(lerp(lerp(front, outward, bend()), Vec3s(up), m_foliage.normalsUp), front);
        frames.tangent = perpendicular(frames.right, frames.normal);
        frames.bitangent = cross(frames.normal, frames.tangent);
        frames.tint = tintOf(jobs) * rampsAt(frames);
        frames.doming = isClumped() ? 0.9F / m_clumpRadius : 0.35F * bend() / (frames.scale * cardLength);
        frames.doming *= 1 - m_foliage.normalsUp;
        const Vec3s warp = jobs.gather([this](const CardJob& job) {
            return warpOf(m_input.plant.parts[job.card->part].cards, *job.card, m_lengths[job.card->foliage]);
        });
        frames.fold = warp.x;
        frames.bow = warp.y;
        frames.twist = warp.z;
        return frames;
    }

    /// The way that the mass of leaves around a card faces.
    [[nodiscard]] Vec3s outwardOf(const CardJobs& jobs, const Frames& frames) const {
        // The whole crown gives the broad shape, and the way to the light gives each clump its own.
        const Vec3s ofCrown = unitOr((frames.middle - m_crownCentre) * m_roundness, up) + up * 0.3F;
        Vec3s outward;
        if (m_clumps.empty()) {
            const Vec3s slope = frames.light.gradient * m_input.light.cellSize();
            outward = ofCrown + slope * (0.9F / (length(slope) + 0.05F));
        } else {
            const Vec3s clump =
                jobs.gather([this](const CardJob& job) { return m_clumps[std::min(job.order, m_clumps.size() - 1)]; });
            outward = ofCrown * 0.3F + (frames.middle - clump) / m_clumpRadius;
        }
        const Floats clipped = jobs.gather([](const CardJob& job) { return job.card->isClipped ? 1.0F : 0.0F; });
        return unitOr(select(clipped > Floats(0), frames.facing + up * 0.3F, outward), up);
    }

    static Vec3s placeOf(const Frames& frames, const Vec2s& onCard) {
        const auto& [x, y] = onCard;
        const Floats drop = frames.fold * abs(x) + (frames.bow * y + frames.twist * x) * y;
        const Vec3s position =
            frames.anchor + (frames.right * x + frames.direction * y - frames.facing * drop) * frames.scale;
        return {position.x, atLeast(position.y, 0.002F), position.z};
    }

    /// Gives a placed corner its colour, and a normal and a tangent that are not yet of unit length.
    void shade(const Frames& frames, VertexLanes& corner) const {
        const Vec3s offset = corner.position - frames.middle;
        const Floats across = dot(offset, frames.tangent) * frames.doming;
        const Floats along = dot(offset, frames.bitangent) * frames.doming;
        const Floats sky = saturate(frames.light.light + dot(frames.light.gradient, offset));
        corner.normal = frames.normal + frames.tangent * across + frames.bitangent * along;
        corner.tangent = frames.tangent - frames.normal * across;
        corner.color = packedColors(frames.tint * (1.0F - m_foliage.occlusion * (1.0F - saturate(sky * 1.5F))), sky);
    }

    /// Sets what ties a vertex to its card and branch.
    void bind(Vertex& vertex, const Card& card) const {
        const Limb limb = limbOf(m_input.limbs, card.branch);
        vertex.branch = card.branch;
        vertex.along = card.onBranch;
        vertex.anchor = card.anchor;
        vertex.wind = {limb.swayAt(card.onBranch), limb.pivot, 0};
        vertex.random = card.random;
        vertex.shed = static_cast<std::uint16_t>(std::min(card.shed, 2.0F) * (lasting / 2.0F));
        vertex.traits = card.rides ? ridesTip : 0;
        vertex.foliage = card.foliage;
    }

    /// Gives a flat card its relief and its arch.
    [[gnu::noinline]] void model(const CardJob& job, const Vec3& normal, Bounds& bounds) const {
        const std::span<Vertex> vertices(job.vertices, job.shape->corners.size());
        for (std::size_t i = 0; i < job.shape->relief.size(); ++i) {
            Vertex& vertex = vertices[i];
            const auto [height, own] = job.shape->relief[i];
            vertex.position += job.card->facing * (height * job.card->scale);
            vertex.position.y = std::max(vertex.position.y, 0.002F);
            vertex.normal = unitOr(vertex.tangent * own.x + glm::cross(vertex.normal, vertex.tangent) * own.y +
                                       vertex.normal * own.z,
                                   normal);
            vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
        }
        if (job.card->arch > 0) {
            arch(*job.card, *job.shape, (1 - bend()) * (1 - m_foliage.normalsUp), vertices);
        }
        std::ranges::for_each(vertices, [&](const Vertex& vertex) { bounds.add(vertex.position); });
    }

    /// Lays a finished card along an arc toward the ground, which stops short of straight down.
    void arch(const Card& card, const CardShape& shape, float normalShare, std::span<Vertex> vertices) const {
        const Vec3 down = perpendicular(-up, card.direction);
        const float whole =
            std::max(std::min(card.arch, 0.9F * std::acos(std::clamp(-card.direction.y, -1.0F, 1.0F))), 0.01F);
        const float radius = card.scale * m_lengths[card.foliage] / whole;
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

    /// The ramps by height and by depth in the crown.
    [[nodiscard]] Vec3s rampsAt(const Frames& frames) const {
        const float base = m_input.plant.crown.base;
        const Floats height = smoothStep(base, 1, frames.middle.y / Floats(m_input.plant.height));
        return lerp(Vec3s(m_ramps[0]), Vec3s(m_ramps[1]), height) *
               lerp(Vec3s(m_ramps[2]), Vec3s(m_ramps[3]), smoothStep(0.25F, 0.85F, frames.light.light));
    }

    /// Cards of one branch share most of their tint, so that colour comes in clumps and not as speckle.
    [[nodiscard]] Vec3s tintOf(const CardJobs& jobs) const {
        const auto [darkness, heat] = jobs.gather([this](const CardJob& job) {
            if (job.order < m_clumps.size()) {
                return Vec2(Random(std::bit_cast<std::uint32_t>(m_clumps[job.order].x)).inCube());
            }
            const Card& card = *job.card;
            const Vec2 own = Random(std::bit_cast<std::uint32_t>(card.random)).inCube();
            return card.branch == noBranch
                       ? own
                       : lerp(own, Vec2(Random(m_input.skeleton.branches[card.branch].place).inCube()), 0.6F);
        });
        const Floats warmth = heat * m_foliage.hueVariation;
        const Vec3s hue(1.0F + atMost(warmth, 0) * 0.8F, 1.0F - abs(warmth) * 0.2F, 1.0F - atLeast(warmth, 0));
        return hue * (1.0F - m_foliage.tintVariation * (0.5F + 0.5F * darkness));
    }

    const MesherInput& m_input;
    const FoliageSpec& m_foliage;
    Vec3 m_crownCentre;
    std::array<Vec3, 4> m_ramps{m_foliage.lowTint.linear(), m_foliage.highTint.linear(), m_foliage.innerTint.linear(),
                                m_foliage.outerTint.linear()};
    Vec3 m_roundness{1};
    float m_clumpRadius;
    std::array<float, limits::materials> m_lengths{}; // Of each foliage's card.
    std::vector<Vec3> m_clumps;                       // For each lasting card, unless the look is natural.
};

} // namespace

std::size_t countFoliageTriangles(const Skeleton& skeleton, std::span<const std::uint32_t> cards,
                                  ShapesByFoliage shapes) {
    std::size_t triangles = 0;
    for (const std::uint32_t index : cards) {
        triangles += shapeOf(skeleton.cards[index], shapes).triangles();
    }
    return triangles;
}

Mesh meshFoliage(const MesherInput& input, std::span<const std::uint32_t> cards, ShapesByFoliage shapes) {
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
        std::vector<CardJob> jobs;
        jobs.reserve(chunk.end - chunk.begin);
        for (std::size_t i = chunk.begin; i < chunk.end; ++i) {
            const Card& card = input.skeleton.cards[cards[i]];
            const CardShape& shape = shapeOf(card, shapes);
            const auto corners = static_cast<std::uint32_t>(shape.corners.size());
            jobs.push_back({&card, i, &shape, &mesh.vertices[first]});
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
        Bounds covered;
        for (std::size_t job = 0; job < jobs.size(); job += lanes) {
            writer.write({jobs, job}, covered);
        }
        bounds[chunk.index] = covered;
    });
    for (const Bounds& covered : bounds) {
        mesh.bounds.add(covered);
    }
    return mesh;
}

} // namespace coppice
