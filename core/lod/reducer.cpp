#include "core/lod/reducer.h"

#include "core/lod/balance.h"
#include "core/lod/mesh_tools.h"
#include "core/model/shapes.h"

namespace coppice {
namespace {

// With fewer left than this, sprigs would have to be more than twice their size, and leaves would look like balloons.
constexpr float leastShareOfSprigs = 0.24F;
constexpr float mostEnlargement = 2;
// Boughs share their pictures, which would put flowers where there were leaves.
constexpr float leastShareOfUnlike = 0.08F;
constexpr float mostEnlargementOfUnlike = 3;
// Bare twigs are sharper than any picture of them.
constexpr float leastShareOfBare = 0.12F;
constexpr float mostSwelling = 0.3F;
constexpr float shareOfManyStems = 0.4F;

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
Primitive reducedSolid(const Model& model, const Primitive& whole, std::size_t triangles) {
    Primitive primitive = whole;
    Mesh coarse = decimatedPieces(whole.mesh, triangles);
    if (4 * coarse.triangles() <
        whole.mesh->triangles()) { // The corners that stay are on rims, and face away from their faces.
        smoothNormals(coarse);
        for (Vertex& vertex : coarse.vertices) {
            vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
        }
    }
    const auto areaAt = [&](float share) {
        primitive.mesh = swollen(coarse, share);
        return measureSilhouette(model, {{primitive}}).area;
    };
    const bool isCut = coarse.triangles() > 0 && coarse.triangles() < whole.mesh->triangles();
    primitive.mesh =
        isCut ? swollen(coarse, solve(0, mostSwelling, measureSilhouette(model, {{whole}}).area, areaAt)) : coarse;
    if (isCut && isFaceted(whole.mesh)) {
        primitive.mesh = faceted(primitive.mesh);
    }
    return primitive;
}

Lod joined(std::vector<Primitive> wood, std::vector<Primitive> foliage) {
    std::ranges::move(foliage, std::back_inserter(wood));
    return {std::move(wood)};
}

/// Half by the triangles that it has, and half by how much of the outline it makes.
float weightOf(const Model& model, const Lod& part, const Lod& whole) {
    if (part.primitives.empty()) {
        return 0;
    }
    const float ofTriangles =
        static_cast<float>(model.trianglesOf(part)) / static_cast<float>(model.trianglesOf(whole));
    const float ofOutline =
        measureSilhouette(model, part).area / std::max(measureSilhouette(model, whole).area, 1e-12F);
    return (ofTriangles + ofOutline) / 2;
}

/// Those of one material become one draw call.
void mergeAlike(Lod& lod) {
    std::vector<Primitive> merged;
    for (const Primitive& primitive : lod.primitives) {
        if (const auto like = std::ranges::find(merged, primitive.materials, &Primitive::materials);
            like != merged.end() && !like->clip && !primitive.clip) {
            append(like->mesh.edit(), primitive.mesh);
        } else {
            merged.push_back(primitive);
        }
    }
    lod.primitives = std::move(merged);
}

/// The last resort, for a budget too small for even one stem and one bough.
void cutTo(std::size_t triangles, const Model& model, Lod& lod) {
    for (Primitive& primitive : lod.primitives) {
        const std::size_t sides = model.materialOf(primitive).sides();
        if (primitive.mesh->triangles() * sides > triangles) {
            primitive.mesh = subMesh(primitive.mesh, std::span(primitive.mesh->indices).first(3 * (triangles / sides)));
        }
        triangles -= primitive.mesh->triangles() * sides;
    }
    std::erase_if(lod.primitives, [](const Primitive& primitive) { return primitive.mesh->triangles() == 0; });
}

} // namespace

Reducer::Reducer(Model& model, Palette& palette, const Lod& full, WoodSource* wood, const Reduction& reduction)
    : m_model(model), m_palette(palette), m_whole(full), m_wood(wood), m_reduction(reduction),
      m_pictures(&reduction.boughs.ofCards) {
    Lod bodies;
    Lod cards;
    for (const Primitive& primitive : full.primitives) {
        if (wood != nullptr && !model.materialOf(primitive).isGrown) {
            bodies.primitives.push_back(primitive);
            continue;
        }
        m_full.primitives.push_back(primitive);
        (isSprigs(model, primitive) ? cards : m_fullWood).primitives.push_back(primitive);
    }
    m_sprigs = sprigsOf(model, m_full);
    const auto isFree = [wood](const Sprig& sprig) {
        return wood == nullptr || !wood->tubes.clings(sprig.first().branch);
    };
    std::ranges::remove_copy_if(m_sprigs, std::back_inserter(m_climbers), isFree);
    std::erase_if(m_sprigs, std::not_fn(isFree));
    m_areSprigsAlike = wood != nullptr || cards.primitives.size() < 2;
    // Wood vies with parts of meshes only where they are all its foliage.
    const Lod& rivals = cards.primitives.empty() ? m_whole : m_full;
    m_woodShare = cards.primitives.empty() && bodies.primitives.empty()
                      ? 1
                      : std::clamp(weightOf(model, m_fullWood, rivals), 0.2F, 0.8F);
    if (!bodies.primitives.empty()) {
        m_bodies = std::make_unique<Reducer>(model, palette, bodies, nullptr, reduction);
        m_bodies->m_pictures = &reduction.boughs.ofBodies;
        m_bodies->m_areSprigsAlike = false; // Boughs of berries would be lost among the leaves.
        m_bodyArea = measureSilhouette(model, bodies).area;
        m_bodyShare = cards.primitives.empty()
                          ? 1
                          : std::min(weightOf(model, bodies, joined(cards.primitives, bodies.primitives)), 0.7F);
    }
}

std::vector<Primitive> Reducer::reduceBodies(std::size_t left) {
    if (!m_bodies) {
        return {};
    }
    const std::size_t cards = m_model.trianglesOf(m_full) - m_model.trianglesOf(m_fullWood);
    return m_bodies->reduce(std::max(shareOf(left, m_bodyShare), left - std::min(cards, left)), m_bodyArea).primitives;
}

std::vector<Primitive> Reducer::reduceClimbers(std::size_t left) const {
    if (m_climbers.empty()) {
        return {};
    }
    const auto trianglesOf = [](std::span<const Sprig> sprigs) {
        std::size_t sum = 0;
        std::ranges::for_each(sprigs, [&](const Sprig& sprig) { sum += sprig.triangles(); });
        return sum;
    };
    const std::size_t own = trianglesOf(m_climbers);
    const ThinnedSprigs thinned(m_model, m_full, m_climbers, &m_wood->tubes,
                                left * own / (own + trianglesOf(m_sprigs)));
    const Lod whole{ThinnedSprigs(m_model, m_full, m_climbers, &m_wood->tubes, own).primitives(1)};
    const auto areaAt = [&](float scale) { return measureSilhouette(m_model, {thinned.primitives(scale, 1)}).area; };
    return thinned.share() == 0
               ? std::vector<Primitive>()
               : thinned.primitives(solve(1, mostEnlargementOfUnlike, measureSilhouette(m_model, whole).area, areaAt),
                                    1);
}

std::vector<Primitive> Reducer::reduceWood(std::size_t triangles) {
    if (m_wood == nullptr) {
        std::vector<Primitive> primitives = m_fullWood.primitives;
        for (Primitive& primitive : primitives) {
            primitive = reducedSolid(m_model, primitive,
                                     triangles * primitive.mesh->triangles() / m_model.trianglesOf(m_fullWood));
        }
        return primitives;
    }
    Lod dressed;
    for (std::size_t bare = triangles, round = 0; round < 4; ++round) { // Snow adds to what the tubes have.
        m_wood->tubes.fit(bare);
        dressed = {m_wood->dress(m_wood->tubes.mesh(0))};
        if (dressed.triangles() <= triangles) {
            break;
        }
        bare = std::min(bare, dressed.triangles()) * triangles / dressed.triangles() * 97 / 100;
    }
    return std::move(dressed.primitives);
}

std::size_t Reducer::boughsWithin(std::size_t triangles) const {
    const auto doubles = [&](const Primitive& primitive) {
        return isSprigs(m_model, primitive) && m_model.materialOf(primitive).sides() > 1;
    };
    return triangles / (m_wood == nullptr ? Boughs::trianglesEach - 1 : Boughs::trianglesEach) /
           (std::ranges::any_of(m_full.primitives, doubles) ? 2 : 1);
}

Boughs Reducer::boughsFor(std::size_t left, std::size_t triangles) {
    const std::size_t count = boughsWithin(left);
    if (!m_pictures->has_value()) {
        const std::size_t fewest = std::clamp<std::size_t>(count * m_reduction.fewestTriangles / triangles, 1, count);
        *m_pictures = paintBoughs(m_model, m_palette, m_full, m_sprigs, count, fewest, m_reduction.imageSide);
    }
    return {m_model, m_pictures->value(), m_sprigs, m_wood == nullptr ? nullptr : &m_wood->tubes, count};
}

Lod Reducer::reduce(std::size_t triangles, float area) {
    if (m_model.trianglesOf(m_whole) <= triangles) {
        return m_whole;
    }
    const std::size_t fullFoliage = m_model.trianglesOf(m_sprigs.empty() && m_climbers.empty() ? m_whole : m_full) -
                                    m_model.trianglesOf(m_fullWood);
    Lod wood{reduceWood(std::max(shareOf(triangles, m_woodShare), triangles - std::min(fullFoliage, triangles)))};
    const auto leftBeside = [&](const Lod& more) {
        return triangles - std::min(m_model.trianglesOf(wood) + m_model.trianglesOf(more), triangles);
    };
    Lod bodies{reduceBodies(leftBeside({}))};
    std::ranges::move(reduceClimbers(leftBeside(bodies)), std::back_inserter(bodies.primitives));
    const std::size_t left = leftBeside(bodies);
    const CoarseWood* const tubes = m_wood == nullptr ? nullptr : &m_wood->tubes;

    std::vector<Primitive> foliage;
    Mesh stalks;
    const auto dressedWood = [&](float thickening) {
        Mesh bare = tubes->mesh(thickening);
        append(bare, stalks);
        return m_wood->dress(std::move(bare));
    };
    const auto areaWith = [&](std::vector<Primitive> leaves) {
        return measureSilhouette(m_model,
                                 joined(joined(wood.primitives, std::move(leaves)).primitives, bodies.primitives))
            .area;
    };
    const auto fitFoliage = [&](const auto& source, float least, float most) {
        foliage = source.primitives(
            solve(least, most, area, [&](float scale) { return areaWith(source.primitives(scale)); }));
    };
    const ThinnedSprigs thinned(m_model, m_full, m_sprigs, tubes, left);
    const bool isBare =
        !m_sprigs.empty() && m_model.materialOf(m_full.primitives[m_sprigs[0].parts[0].primitive]).maps->hasThinLines;
    const float leastShare = m_areSprigsAlike ? (isBare ? leastShareOfBare : leastShareOfSprigs) : leastShareOfUnlike;
    if (thinned.share() < leastShare && boughsWithin(left) > 0) {
        fitFoliage(boughsFor(left, triangles), 0.65F, 1.45F);
    } else if (!m_sprigs.empty()) {
        stalks = thinned.stalks();
        wood.primitives = stalks.triangles() > 0 ? dressedWood(0) : wood.primitives;
        fitFoliage(thinned, 1,
                   std::min(1.15F / std::sqrt(std::max(thinned.share(), 0.01F)),
                            m_areSprigsAlike ? mostEnlargement : mostEnlargementOfUnlike));
        // Among many thin stems, the coarser wood and the stalks may already cover too much.
        if (areaWith(foliage) > 1.06F * area) {
            fitFoliage(thinned, 0.75F, 1);
        }
    }
    std::ranges::copy(bodies.primitives, std::back_inserter(foliage));
    Lod lod = joined(std::move(wood.primitives), foliage);
    if (tubes != nullptr && measureSilhouette(m_model, lod).area < 0.97F * area) {
        const auto thickened = [&](float amount) { return joined(dressedWood(amount), foliage); };
        lod = thickened(
            solve(0, 1, area, [&](float amount) { return measureSilhouette(m_model, thickened(amount)).area; }));
    }
    cutTo(triangles, m_model, lod);
    if (!m_climbers.empty()) {
        mergeAlike(lod);
    }
    if (m_bodies || !m_areSprigsAlike) {
        balanceBodies(m_model, m_whole, lod);
    }
    // Many thin stems are little of the outline, but a plant without them floats.
    if (tubes == nullptr && m_woodShare < shareOfManyStems && m_model.trunkArea > 0 &&
        measureFoot(m_model, lod).area < 0.75F * measureFoot(m_model, m_whole).area) {
        m_woodShare = shareOfManyStems;
        return reduce(triangles, area);
    }
    return lod;
}

} // namespace coppice
