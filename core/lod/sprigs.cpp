#include "core/lod/sprigs.h"

#include "core/image/cutout.h"
#include "core/lod/mesh_tools.h"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>
#include <map>
#include <numeric>

namespace coppice {
namespace {

constexpr float farthestMove = 0.4F; ///< In a sprig's own size. Enlarging it makes up for that much.

/// Splits along the longest side until there are `count` groups of about the same size.
void split(std::span<const Sprig> sprigs, std::span<std::size_t> indices, std::size_t count,
           std::vector<std::vector<std::size_t>>& groups) {
    if (count <= 1) {
        groups.emplace_back(indices.begin(), indices.end());
        return;
    }
    Bounds box;
    for (const std::size_t index : indices) {
        box.add(sprigs[index].middle);
    }
    const Vec3 size = box.size();
    const int axis = size.x > std::max(size.y, size.z) ? 0 : (size.y > size.z ? 1 : 2);
    std::ranges::sort(indices, {}, [&](std::size_t index) { return std::pair(sprigs[index].middle[axis], index); });
    const std::size_t low = indices.size() * (count / 2) / count;
    split(sprigs, indices.first(low), count / 2, groups);
    split(sprigs, indices.subspan(low), count - count / 2, groups);
}

/// One round of Lloyd's method, which makes boxes of neighbours into the clumps that are really there.
void gather(std::span<const Sprig> sprigs, std::vector<std::vector<std::size_t>>& groups) {
    std::vector<Vec3> centres;
    for (std::vector<std::size_t>& group : groups) {
        Vec3& centre = centres.emplace_back(0);
        for (const std::size_t index : group) {
            centre += sprigs[index].middle / static_cast<float>(group.size());
        }
        group.clear();
    }
    // From the sprig outward along x, until no centre can be nearer.
    std::vector<std::size_t> byX(centres.size());
    std::iota(byX.begin(), byX.end(), 0);
    const auto xOf = [&](std::size_t group) { return centres[group].x; };
    std::ranges::sort(byX, {}, xOf);
    for (std::size_t index = 0; index < sprigs.size(); ++index) {
        const Vec3 middle = sprigs[index].middle;
        const std::ptrdiff_t start = std::ranges::lower_bound(byX, middle.x, {}, xOf) - byX.begin();
        std::pair nearest(never, std::size_t{0});
        for (std::ptrdiff_t step = 0; step < std::ssize(byX); ++step) {
            bool goesOn = false;
            for (const std::ptrdiff_t at : {start + step, start - step - 1}) {
                if (at >= 0 && at < std::ssize(byX)) {
                    const Vec3 offset = centres[byX[at]] - middle;
                    nearest = std::min(nearest, {glm::dot(offset, offset), byX[at]});
                    goesOn = goesOn || square(offset.x) <= nearest.first;
                }
            }
            if (!goesOn) {
                break;
            }
        }
        groups[nearest.second].push_back(index);
    }
    std::erase_if(groups, [](const std::vector<std::size_t>& group) { return group.empty(); });
}

/// A flat twig with two faces, lit as the top of a round one is.
Mesh stalkBetween(const Vertex& footing, const Vec3& end, float width) {
    const Vec3 along = unitOr(end - footing.position, up);
    const Vec3 side = perpendicular(glm::cross(along, footing.position * Vec3(1, 0.2F, 1)), along) * (width / 2);
    Mesh front{{footing, footing, footing}, {0, 1, 2}, {}};
    for (int i = 0; i < 3; ++i) {
        Vertex& vertex = front.vertices[i];
        vertex.anchor = i == 2 ? end : footing.position;
        vertex.position = vertex.anchor + side * (i == 2 ? 0.0F : 2 * static_cast<float>(i) - 1);
        vertex.normal = perpendicular(up + 0.5F * unitOr(footing.position * Vec3(1, 0, 1), up), along);
        vertex.tangent = perpendicular(side, vertex.normal);
        vertex.uv += Vec2(i == 1 ? 0.05F : 0, i == 2 ? -0.5F : 0);
        vertex.wind.sway += i == 2 ? glm::distance(end, footing.position) : 0;
    }
    updateBounds(front);
    return withBackFaces(front, 0.02F * width);
}

/// A flat card as the four-cornered one around it.
Mesh asQuad(const Mesh& card) {
    constexpr float fineness = 4096;
    Bounds box;
    std::vector<Vec2> uvs;
    for (const Vertex& vertex : card.vertices) {
        box.add(Vec3(uvs.emplace_back(vertex.uv * fineness), 0));
    }
    const auto cornerAt = [&](std::size_t corner) -> const Vertex& { return card.vertices[card.indices[corner]]; };
    const auto sidesAt = [&](std::size_t first) {
        return glm::mat2(cornerAt(first + 1).uv - cornerAt(first).uv, cornerAt(first + 2).uv - cornerAt(first).uv);
    };
    std::size_t widest = 0;
    for (std::size_t first = 0; first < card.indices.size(); first += 3) {
        widest =
            std::abs(glm::determinant(sidesAt(first))) > std::abs(glm::determinant(sidesAt(widest))) ? first : widest;
    }
    const float turn = glm::determinant(sidesAt(widest));
    const std::vector<Vec2> corners =
        std::abs(turn) > 1e-6F ? enclosingPolygon(uvs, 4, Vec2(box.low), Vec2(box.high)) : std::vector<Vec2>();
    if (corners.size() != 4) {
        return card;
    }
    Mesh quad{
        {}, turn > 0 ? std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3} : std::vector<std::uint32_t>{0, 2, 1, 0, 3, 2}, {}};
    for (const Vec2 corner : corners) { // Each goes on from the nearest old one, so the card keeps its bend.
        Vertex& vertex = quad.vertices.emplace_back(std::ranges::min(
            card.vertices, {}, [&](const Vertex& old) { return glm::distance(old.uv * fineness, corner); }));
        const Vec2 step = glm::inverse(sidesAt(widest)) * (corner / fineness - vertex.uv);
        vertex.position += (cornerAt(widest + 1).position - cornerAt(widest).position) * step.x +
                           (cornerAt(widest + 2).position - cornerAt(widest).position) * step.y;
        vertex.position.y = std::max(vertex.position.y, 0.002F);
        vertex.uv = corner / fineness;
    }
    updateBounds(quad);
    return quad;
}

/// Returns the stalk that it then needs, if any.
Mesh moveOntoWood(const CoarseWood& wood, Sprig& sprig) {
    const Vertex first = sprig.first();
    if (first.branch == noBranch || wood.clings(first.branch)) { // A vine's leaves lie on what it climbs.
        return {};
    }
    const Vertex footing = wood.footingNear(first.branch, first.along, first.anchor);
    const bool staysOnBranch = footing.branch == first.branch; // Which may have been straightened.
    if (!staysOnBranch && wood.keeps(first.branch)) {          // It hangs on a part that has no wood.
        return {};
    }
    const float size = glm::length(sprig.parts[0].mesh.bounds.size());
    const float gap = glm::distance(footing.position, first.anchor);
    const bool reaches = staysOnBranch || gap <= farthestMove * size;
    const Vec3 shift = (footing.position - first.anchor) * (reaches ? 1 : 0.5F * farthestMove * size / gap);
    const float stalk = reaches ? 0 : glm::distance(footing.position, first.anchor + shift);
    sprig.middle += shift;
    for (Sprig::Part& part : sprig.parts) {
        for (Vertex& vertex : part.mesh.vertices) {
            const float lowest = std::min(vertex.position.y, 0.002F);
            vertex.position += shift;
            vertex.position.y = std::max(vertex.position.y, lowest);
            vertex.anchor = first.anchor + shift;
            if (!staysOnBranch) {
                std::tie(vertex.branch, vertex.along, vertex.wind.sway, vertex.wind.pivot) =
                    std::tuple(footing.branch, footing.along, footing.wind.sway + stalk, footing.wind.pivot);
            }
        }
    }
    return reaches ? Mesh() : stalkBetween(footing, first.anchor + shift, 0.02F * stalk + 0.02F * size);
}

} // namespace

std::size_t Sprig::triangles() const {
    std::size_t sum = 0;
    std::ranges::for_each(parts, [&](const Part& part) { sum += part.mesh.triangles() * part.sides; });
    return sum;
}

bool isSprigs(const Model& model, const Primitive& primitive) {
    const Role role = model.materialOf(primitive).role;
    return role == Role::Foliage || role == Role::Flower || role == Role::Fruit;
}

std::vector<Sprig> sprigsOf(const Model& model, const Lod& lod) {
    std::vector<Sprig> sprigs;
    std::map<std::array<float, 4>, std::size_t> numbers;
    for (std::size_t primitive = 0; primitive < lod.primitives.size(); ++primitive) {
        const Mesh& mesh = lod.primitives[primitive].mesh;
        std::map<std::size_t, std::vector<std::uint32_t>> indices;
        for (std::size_t i = 0; i < mesh.indices.size() && isSprigs(model, lod.primitives[primitive]); i += 3) {
            const Vertex& vertex = mesh.vertices[mesh.indices[i]];
            std::vector<std::uint32_t>& own = indices
                [numbers.try_emplace({vertex.random, vertex.anchor.x, vertex.anchor.y, vertex.anchor.z}, numbers.size())
                     .first->second];
            own.insert(own.end(), &mesh.indices[i], &mesh.indices[i] + 3);
        }
        sprigs.resize(numbers.size());
        for (const auto& [sprig, own] : indices) {
            sprigs[sprig].parts.push_back(
                {primitive, subMesh(mesh, own), model.materialOf(lod.primitives[primitive]).sides()});
            sprigs[sprig].middle = sprigs[sprig].parts[0].mesh.bounds.centre();
        }
    }
    return sprigs;
}

std::vector<std::vector<std::size_t>> clustersOf(std::span<const Sprig> sprigs, std::size_t count) {
    std::vector<std::size_t> indices(sprigs.size());
    std::iota(indices.begin(), indices.end(), 0);
    std::vector<std::vector<std::size_t>> groups;
    split(sprigs, indices, std::min(count, sprigs.size()), groups);
    constexpr std::size_t mostPairs = 20'000'000;
    for (int round = 0; round < 3 && count < sprigs.size() && count * sprigs.size() < mostPairs; ++round) {
        gather(sprigs, groups);
    }
    return groups;
}

ThinnedSprigs::ThinnedSprigs(const Model& model, const Lod& full, std::span<const Sprig> sprigs, const CoarseWood* wood,
                             std::size_t triangles)
    : m_full(full) {
    std::size_t whole = 0;
    std::ranges::for_each(sprigs, [&](const Sprig& sprig) { whole += sprig.triangles(); });
    const float affordable = static_cast<float>(triangles) / static_cast<float>(std::max<std::size_t>(whole, 1));

    struct Tally {
        float count = 0;
        float size = 0;
        float kept = 0;
    };
    std::vector<Tally> tallies(full.primitives.size());
    for (const Sprig& sprig : sprigs) {
        tallies[sprig.parts[0].primitive].count += 1;
        tallies[sprig.parts[0].primitive].size += glm::length(sprig.parts[0].mesh.bounds.size());
    }

    // Neighbours are next to each other in this order, so taking from it by an even sequence thins the crown evenly.
    std::vector<std::pair<float, std::size_t>> ranked;
    for (const std::vector<std::size_t>& single :
         sprigs.empty() ? std::vector<std::vector<std::size_t>>() : clustersOf(sprigs, sprigs.size())) {
        const Tally& tally = tallies[sprigs[single[0]].parts[0].primitive];
        // A few large leaves must not go for the sake of many small drops.
        const float weight = wood == nullptr ? std::sqrt(tally.size + 1e-9F) / std::pow(tally.count, 0.6F) : 1;
        ranked.emplace_back(
            static_cast<float>(std::fmod(0.6180339887 * static_cast<double>(ranked.size()), 1.0)) / weight, single[0]);
    }
    std::ranges::sort(ranked);
    std::size_t left = triangles;
    for (const auto& [rank, index] : ranked) {
        Sprig sprig = sprigs[index];
        const Mesh stalk = wood != nullptr ? moveOntoWood(*wood, sprig) : Mesh();
        // Ribbons, modelled blades and fruit give up triangles before any sprig has to go.
        for (Sprig::Part& part : sprig.parts) {
            const bool isFruit = model.materialOf(full.primitives[part.primitive]).role == Role::Fruit;
            const std::size_t own = part.mesh.triangles();
            const bool isFan = part.mesh.vertices.size() == own + 2;
            if (own > (isFan || isFruit ? 8U : 4U) && affordable < 1) {
                const auto wanted = static_cast<std::size_t>(affordable * static_cast<float>(own));
                part.mesh = isFruit ? decimatedSolid(part.mesh, std::max<std::size_t>(wanted, 12))
                                    : decimated(part.mesh, std::max<std::size_t>(wanted, 4), false);
            } else if (own > 2 && part.sides > 1 && affordable < 0.5F && isFan && wood != nullptr) {
                part.mesh = asQuad(part.mesh); // Doubled corners cost more than they save.
            }
        }
        if (const std::size_t cost = sprig.triangles() + stalk.triangles(); cost <= left) {
            append(m_stalks, stalk);
            left -= cost;
            tallies[sprig.parts[0].primitive].kept += 1;
            m_kept.push_back(std::move(sprig));
        } else if (left < 8) {
            break;
        }
    }
    std::ranges::transform(tallies, std::back_inserter(m_mostScales), [&](const Tally& tally) {
        return wood == nullptr && tally.kept > 0 ? 1.15F * std::sqrt(tally.count / tally.kept) : never;
    });
    m_share = sprigs.empty() ? 1 : static_cast<float>(m_kept.size()) / static_cast<float>(sprigs.size());
}

std::vector<Primitive> ThinnedSprigs::primitives(float scale, float pivot) const {
    std::vector<Primitive> primitives;
    primitives.reserve(m_full.primitives.size());
    for (const Primitive& primitive : m_full.primitives) {
        primitives.push_back({{}, primitive.materials});
    }
    for (const Sprig& sprig : m_kept) {
        const float ownScale = std::min(scale, m_mostScales[sprig.parts[0].primitive]);
        const Vec3 shift = (sprig.middle - sprig.first().anchor) * (pivot * (1 - ownScale));
        for (Sprig::Part part : sprig.parts) {
            for (Vertex& vertex : part.mesh.vertices) {
                const float lowest = std::min(vertex.position.y, 0.002F);
                vertex.position = vertex.anchor + shift + (vertex.position - vertex.anchor) * ownScale;
                vertex.position.y = std::max(vertex.position.y, lowest);
                vertex.wind.flutter *= ownScale;
            }
            append(primitives[part.primitive].mesh.edit(), part.mesh);
        }
    }
    std::erase_if(primitives, [](const Primitive& primitive) { return primitive.mesh->triangles() == 0; });
    std::ranges::for_each(primitives, [](Primitive& primitive) { updateBounds(primitive.mesh.edit()); });
    return primitives;
}

} // namespace coppice
