#include "core/lod/reducer.h"

#include "core/lod/balance.h"
#include "core/lod/boughs.h"
#include "core/lod/mesh_tools.h"
#include "core/model/shapes.h"

namespace coppice {
namespace {

// With fewer left than this, sprigs would have to be more than twice their size, and leaves would look like balloons.
constexpr float leastShareOfSprigs = 0.3F;
constexpr float mostEnlargement = 2;
// Boughs share their pictures, which would put flowers where there were leaves.
constexpr float leastShareOfUnlike = 0.08F;
constexpr float mostEnlargementOfUnlike = 3;
constexpr float mostSwelling = 0.3F;

std::size_t shareOf(std::size_t count, float share) {
    return static_cast<std::size_t>(static_cast<double>(count) * static_cast<double>(share));
}

/// The value from `low` to `high` at which `areaAt`, which rises, comes nearest to `area`. By false position.
float solve(float low, float high, float area, const std::function<float(float)>& areaAt) {
    float lowMiss = areaAt(low) - area;
    float highMiss = lowMiss < 0 ? areaAt(high) - area : 0;
    float value = lowMiss < 0 ? high : low;
    for (int round = 0; round < 3 && lowMiss < 0 && highMiss > 0; ++round) {
        value = lerp(low, high, lowMiss / (lowMiss - highMiss));
        const float miss = areaAt(value) - area;
        if (std::abs(miss) < 0.006F * area) {
            break;
        }
        (miss < 0 ? low : high) = value;
        (miss < 0 ? lowMiss : highMiss) = miss;
    }
    return value;
}

/// Decimation cuts corners off a round body, so what is left swells until it covers as much as before.
Piece reducedSolid(const Model& model, const Piece& whole, std::size_t triangles) {
    Piece piece = whole;
    Mesh coarse = decimated(whole.mesh, triangles, true);
    if (4 * coarse.triangles() <
        whole.mesh->triangles()) { // The corners that stay are on rims, and face away from their faces.
        smoothNormals(coarse);
        for (Vertex& vertex : coarse.vertices) {
            vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
        }
    }
    const auto areaAt = [&](float share) {
        piece.mesh = swollen(coarse, share);
        return measureSilhouette(model, {{piece}}).area;
    };
    const bool isCut = coarse.triangles() > 0 && coarse.triangles() < whole.mesh->triangles();
    piece.mesh =
        isCut ? swollen(coarse, solve(0, mostSwelling, measureSilhouette(model, {{whole}}).area, areaAt)) : coarse;
    return piece;
}

Level joined(std::vector<Piece> wood, std::vector<Piece> foliage) {
    std::ranges::move(foliage, std::back_inserter(wood));
    return {std::move(wood)};
}

/// Half by the triangles that it has, and half by how much of the outline it makes.
float weightOf(const Model& model, const Level& part, const Level& whole) {
    if (part.pieces.empty()) {
        return 0;
    }
    const float ofTriangles = static_cast<float>(part.triangles()) / static_cast<float>(whole.triangles());
    const float ofOutline =
        measureSilhouette(model, part).area / std::max(measureSilhouette(model, whole).area, 1e-12F);
    return (ofTriangles + ofOutline) / 2;
}

/// The last resort, for a budget too small for even one stem and one bough.
void cutTo(std::size_t triangles, Level& level) {
    for (Piece& piece : level.pieces) {
        if (piece.mesh->triangles() > triangles) {
            piece.mesh = subMesh(piece.mesh, std::span(piece.mesh->indices).first(3 * triangles));
        }
        triangles -= piece.mesh->triangles();
    }
    std::erase_if(level.pieces, [](const Piece& piece) { return piece.mesh->triangles() == 0; });
}

} // namespace

Reducer::Reducer(Model& model, Palette& palette, const Level& full, WoodSource* wood)
    : m_model(model), m_palette(palette), m_whole(full), m_wood(wood) {
    Level bodies;
    Level cards;
    for (const Piece& piece : full.pieces) {
        if (wood != nullptr && !model.materialOf(piece).isGrown) {
            bodies.pieces.push_back(piece);
            continue;
        }
        m_full.pieces.push_back(piece);
        (isSprigs(model, piece) ? cards : m_fullWood).pieces.push_back(piece);
    }
    m_sprigs = sprigsOf(model, m_full);
    m_areSprigsAlike = wood != nullptr || cards.pieces.size() < 2;
    // Wood vies with parts of meshes only where they are all its foliage.
    const Level& rivals = cards.pieces.empty() ? m_whole : m_full;
    m_woodShare =
        cards.pieces.empty() && bodies.pieces.empty() ? 1 : std::clamp(weightOf(model, m_fullWood, rivals), 0.2F, 0.8F);
    if (!bodies.pieces.empty()) {
        m_bodies = std::make_unique<Reducer>(model, palette, bodies, nullptr);
        m_bodies->m_areSprigsAlike = false; // Boughs of berries would be lost among the leaves.
        m_bodyArea = measureSilhouette(model, bodies).area;
        m_bodyShare =
            cards.pieces.empty() ? 1 : std::min(weightOf(model, bodies, joined(cards.pieces, bodies.pieces)), 0.7F);
    }
}

std::vector<Piece> Reducer::reduceBodies(std::size_t left, int imageSide) {
    if (!m_bodies) {
        return {};
    }
    const std::size_t cards = m_full.triangles() - m_fullWood.triangles();
    return m_bodies->reduce(std::max(shareOf(left, m_bodyShare), left - std::min(cards, left)), m_bodyArea, imageSide)
        .pieces;
}

std::vector<Piece> Reducer::reduceWood(std::size_t triangles) {
    if (m_wood == nullptr) {
        std::vector<Piece> pieces = m_fullWood.pieces;
        for (Piece& piece : pieces) {
            piece = reducedSolid(m_model, piece, triangles * piece.mesh->triangles() / m_fullWood.triangles());
        }
        return pieces;
    }
    Level dressed;
    for (std::size_t bare = triangles, round = 0; round < 4; ++round) { // Snow adds to what the tubes have.
        m_wood->tubes.fit(bare);
        dressed = {m_wood->dress(m_wood->tubes.mesh(0))};
        if (dressed.triangles() <= triangles) {
            break;
        }
        bare = std::min(bare, dressed.triangles()) * triangles / dressed.triangles() * 97 / 100;
    }
    return std::move(dressed.pieces);
}

Level Reducer::reduce(std::size_t triangles, float area, int imageSide) {
    if (m_whole.triangles() <= triangles) {
        return m_whole;
    }
    const std::size_t fullFoliage = (m_sprigs.empty() ? m_whole : m_full).triangles() - m_fullWood.triangles();
    Level wood{reduceWood(std::max(shareOf(triangles, m_woodShare), triangles - std::min(fullFoliage, triangles)))};
    const Level bodies{reduceBodies(triangles - std::min(wood.triangles(), triangles), imageSide)};
    const std::size_t left = triangles - std::min(wood.triangles() + bodies.triangles(), triangles);
    const CoarseWood* const tubes = m_wood == nullptr ? nullptr : &m_wood->tubes;

    std::vector<Piece> foliage;
    const auto fitFoliage = [&](const auto& source, float least, float most) {
        foliage = source.pieces(solve(least, most, area, [&](float scale) {
            return measureSilhouette(m_model, joined(joined(wood.pieces, source.pieces(scale)).pieces, bodies.pieces))
                .area;
        }));
    };
    const ThinnedSprigs thinned(m_model, m_full, m_sprigs, tubes, left);
    if (thinned.share() < (m_areSprigsAlike ? leastShareOfSprigs : leastShareOfUnlike) &&
        left >= Boughs::trianglesEach) {
        fitFoliage(Boughs(m_model, m_palette, m_full, m_sprigs, tubes, left, imageSide), 0.65F, 1.3F);
    } else if (!m_sprigs.empty()) {
        fitFoliage(thinned, 1,
                   std::min(1.15F / std::sqrt(std::max(thinned.share(), 0.01F)),
                            m_areSprigsAlike ? mostEnlargement : mostEnlargementOfUnlike));
    }
    std::ranges::copy(bodies.pieces, std::back_inserter(foliage));
    Level level = joined(std::move(wood.pieces), foliage);
    if (tubes != nullptr && measureSilhouette(m_model, level).area < 0.97F * area) {
        const auto thickened = [&](float amount) { return joined(m_wood->dress(tubes->mesh(amount)), foliage); };
        level = thickened(
            solve(0, 1, area, [&](float amount) { return measureSilhouette(m_model, thickened(amount)).area; }));
    }
    cutTo(triangles, level);
    if (m_bodies || !m_areSprigsAlike) {
        balanceBodies(m_model, m_whole, level);
    }
    return level;
}

} // namespace coppice
