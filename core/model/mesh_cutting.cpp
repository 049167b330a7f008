#include "core/model/mesh_cutting.h"

#include "core/base/color.h"

#include <map>
#include <numeric>

namespace coppice {
namespace {

Vertex between(const Vertex& from, const Vertex& to, float share) {
    Vertex vertex = from;
    vertex.position = lerp(from.position, to.position, share);
    vertex.normal = unitOr(lerp(from.normal, to.normal, share), from.normal);
    vertex.tangent = perpendicular(lerp(from.tangent, to.tangent, share), vertex.normal);
    vertex.uv = lerp(from.uv, to.uv, share);
    for (std::size_t i = 0; i < vertex.tint.size(); ++i) {
        vertex.tint[i] = toByte(lerp(fromByte(from.tint[i]), fromByte(to.tint[i]), share));
    }
    vertex.along = lerp(from.along, to.along, share);
    vertex.anchor = lerp(from.anchor, to.anchor, share);
    vertex.wind.sway = lerp(from.wind.sway, to.wind.sway, share);
    return vertex;
}

/// The edges of one loop or arc, and how often each place ends one of them.
struct Chain {
    std::vector<const CutEdge*> edges;
    std::vector<Vec3> looseEnds;
};

/// By place, since a texture's seam parts the vertices.
std::vector<Chain> chainsOf(std::span<const CutEdge> rim) {
    std::vector<std::size_t> leaders(rim.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t edge) {
        while (leaders[edge] != edge) {
            edge = leaders[edge] = leaders[leaders[edge]];
        }
        return edge;
    };
    std::map<std::array<int, 3>, std::vector<std::pair<std::size_t, Vec3>>> ends;
    for (std::size_t edge = 0; edge < rim.size(); ++edge) {
        for (const Vertex& end : rim[edge]) {
            const Vec3 fine = glm::clamp(end.position * 2e4F, -2e9F, 2e9F);
            auto& sharers = ends[{roundToInt(fine.x), roundToInt(fine.y), roundToInt(fine.z)}];
            sharers.emplace_back(edge, end.position);
            leaders[leaderOf(edge)] = leaderOf(sharers.front().first);
        }
    }
    std::map<std::size_t, Chain> chains;
    for (std::size_t edge = 0; edge < rim.size(); ++edge) {
        chains[leaderOf(edge)].edges.push_back(&rim[edge]);
    }
    for (const auto& [place, sharers] : ends) {
        if (sharers.size() == 1) {
            chains[leaderOf(sharers[0].first)].looseEnds.push_back(sharers[0].second);
        }
    }
    std::vector<Chain> all(chains.size());
    std::ranges::transform(chains, all.begin(), [](const auto& entry) { return entry.second; });
    return all;
}

/// The corners of a closed chain in order, or nothing.
std::vector<Vertex> loopOf(const Chain& chain) {
    std::vector<const CutEdge*> left = chain.looseEnds.empty() ? chain.edges : std::vector<const CutEdge*>();
    std::vector<Vertex> loop;
    for (Vec3 end = left.empty() ? Vec3(0) : left[0]->front().position; !left.empty();) {
        const auto next = std::ranges::min_element(
            left, {}, [&](const CutEdge* edge) { return glm::distance(edge->front().position, end); });
        loop.push_back((*next)->front());
        end = (*next)->back().position;
        left.erase(next);
    }
    return loop;
}

/// Cuts off the loop's sharpest corners until a fan from `hub` would fold nowhere, and returns them as triangles. The
/// outline through a fork has bays.
std::vector<Vertex> earsOf(std::vector<Vertex>& loop, const Vec3& hub, const Vec3& normal) {
    const auto at = [&](std::size_t i) -> const Vec3& { return loop[i % loop.size()].position; };
    const auto turnOf = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        return glm::dot(glm::cross(b - a, c - a), normal);
    };
    std::vector<Vertex> ears;
    while (loop.size() > 3) {
        std::optional<std::pair<float, std::size_t>> best;
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const bool folds = std::min(turnOf(hub, at(i), at(i + 1)), turnOf(hub, at(i + 1), at(i + 2))) < 0;
            if (folds && turnOf(at(i), at(i + 1), at(i + 2)) >= 0) {
                const std::pair ear(glm::distance(at(i), at(i + 2)), i);
                best = std::min(best.value_or(ear), ear);
            }
        }
        if (!best) {
            break;
        }
        for (std::size_t i = best->second; i < best->second + 3; ++i) {
            ears.push_back(loop[i % loop.size()]);
        }
        loop.erase(loop.begin() + static_cast<std::ptrdiff_t>((best->second + 1) % loop.size()));
    }
    return ears;
}

void addFan(const Chain& chain, const Plane& plane, const Vec3& grain, Mesh& mesh) {
    Bounds around;
    Bounds anchors;
    for (const CutEdge* edge : chain.edges) {
        around.add((*edge)[0].position);
        anchors.add((*edge)[0].anchor);
    }
    const bool isArc = chain.looseEnds.size() == 2;
    Vertex hub = chain.edges[0]->front();
    hub.position = isArc ? lerp(chain.looseEnds[0], chain.looseEnds[1], 0.5F) : around.centre();
    hub.position -= plane.normal * glm::dot(hub.position - plane.point, plane.normal);
    const Vec3 pith = isArc && hub.branch != noBranch ? anchors.centre() : hub.position;
    const Vec3 across = levelSide(grain);
    const auto offsetOf = [&](const Vec3& point) {
        return Vec2(glm::dot(point - pith, across), glm::dot(point - pith, glm::cross(across, grain)));
    };
    const auto add = [&](Vertex vertex, float radius) {
        vertex.normal = plane.normal;
        vertex.tangent = perpendicular(across, plane.normal);
        vertex.uv = 0.5F + 0.49F * offsetOf(vertex.position) / std::max(radius, 1e-6F);
        vertex.tint = {255, 255, 255};
        vertex.sky = std::max<std::uint8_t>(vertex.sky, 200);
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.bounds.add(mesh.vertices.emplace_back(vertex).position);
    };
    const float hubRadius =
        std::max(glm::length(offsetOf(chain.edges[0]->front().position)), glm::length(offsetOf(hub.position)));
    const auto addOnRim = [&](const Vertex& vertex) { add(vertex, glm::length(offsetOf(vertex.position))); };
    const bool folds = std::ranges::any_of(chain.edges, [&](const CutEdge* edge) {
        return glm::dot(glm::cross(edge->front().position - hub.position, edge->back().position - hub.position),
                        plane.normal) < 0;
    });
    std::vector<Vertex> loop = folds ? loopOf(chain) : std::vector<Vertex>();
    std::ranges::for_each(earsOf(loop, hub.position, plane.normal), addOnRim);
    for (std::size_t i = 0; i < (loop.empty() ? chain.edges.size() : loop.size()); ++i) {
        add(hub, hubRadius);
        std::ranges::for_each(loop.empty() ? *chain.edges[i] : CutEdge{loop[i], loop[(i + 1) % loop.size()]}, addOnRim);
    }
}

} // namespace

Placing Placing::inverse() const {
    const Rotation back = glm::conjugate(turn);
    return {back, back * shift / -scale, 1 / scale};
}

Placing Placing::turnedAbout(const Vec3& pivot, const Rotation& more) const {
    return {glm::normalize(more * turn), more * (shift - pivot) + pivot, scale};
}

Mesh placed(Mesh mesh, const Placing& placing) {
    const glm::mat3 turn = glm::mat3_cast(placing.turn);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = turn * vertex.position * placing.scale + placing.shift;
        vertex.anchor = turn * vertex.anchor * placing.scale + placing.shift;
        vertex.normal = turn * vertex.normal;
        vertex.tangent = turn * vertex.tangent;
    }
    updateBounds(mesh);
    return mesh;
}

Clipped clipped(const Mesh& mesh, const Plane& plane) {
    const auto heightOf = [&](std::uint32_t corner) {
        return glm::dot(mesh.vertices[corner].position - plane.point, plane.normal);
    };
    const auto isBehind = [&](std::uint32_t corner) { return heightOf(corner) < 0; };
    Clipped result{trianglesOf(mesh, [&](auto corners) { return std::ranges::all_of(corners, isBehind); }), {}};
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const std::span<const std::uint32_t, 3> corners(&mesh.indices[first], 3);
        if (std::ranges::count_if(corners, isBehind) % 3 == 0) {
            continue;
        }
        const auto start = static_cast<std::uint32_t>(result.mesh.vertices.size());
        CutEdge& edge = result.rim.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            const std::uint32_t next = corners[(i + 1) % 3];
            if (isBehind(corners[i])) {
                result.mesh.vertices.push_back(mesh.vertices[corners[i]]);
            }
            if (isBehind(corners[i]) != isBehind(next)) {
                // Always from the kept end, so that both triangles on an edge get the very same point.
                const auto [kept, lost] = isBehind(next) ? std::pair(next, corners[i]) : std::pair(corners[i], next);
                edge[isBehind(next) ? 0 : 1] = result.mesh.vertices.emplace_back(between(
                    mesh.vertices[kept], mesh.vertices[lost], heightOf(kept) / (heightOf(kept) - heightOf(lost))));
            }
        }
        for (std::uint32_t last = start + 2; last < result.mesh.vertices.size(); ++last) {
            result.mesh.indices.insert(result.mesh.indices.end(), {start, last - 1, last});
        }
    }
    updateBounds(result.mesh);
    return result;
}

Mesh faceOver(std::span<const CutEdge> rim, const Plane& plane, const Vec3& grain) {
    Mesh mesh;
    for (const Chain& chain : chainsOf(rim)) {
        addFan(chain, plane, grain, mesh);
    }
    return mesh;
}

Mesh facesOverHoles(const Mesh& mesh) {
    const auto keyOf = [&](std::uint32_t from, std::uint32_t to) {
        const Vec3& one = mesh.vertices[from].position;
        const Vec3& other = mesh.vertices[to].position;
        return std::array{one.x, one.y, one.z, other.x, other.y, other.z};
    };
    std::map<std::array<float, 6>, std::pair<std::uint32_t, std::uint32_t>> lone;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto [from, to] = std::pair(mesh.indices[i], mesh.indices[i % 3 == 2 ? i - 2 : i + 1]);
        if (lone.erase(keyOf(to, from)) == 0) {
            lone[keyOf(from, to)] = {from, to};
        }
    }
    std::vector<CutEdge> rim;
    rim.reserve(lone.size());
    for (const auto& [key, edge] : lone) {
        rim.push_back({mesh.vertices[edge.second], mesh.vertices[edge.first]});
    }
    Mesh faces;
    for (const Chain& chain : chainsOf(rim)) {
        Vec3 middle(0);
        Vec3 area(0);
        std::ranges::for_each(chain.edges, [&](const CutEdge* edge) {
            middle += (*edge)[0].position / static_cast<float>(chain.edges.size());
        });
        std::ranges::for_each(chain.edges, [&](const CutEdge* edge) {
            area += glm::cross((*edge)[0].position - middle, (*edge)[1].position - middle);
        });
        // The rim of a fork is a saddle. A face through its middle would cut deep into the wood.
        const Vec3 outward = unitOr(area, up);
        const auto heightOf = [&](const CutEdge* edge) { return glm::dot((*edge)[0].position, outward); };
        addFan(chain, {std::ranges::max(chain.edges, {}, heightOf)->front().position, outward}, outward, faces);
    }
    return faces;
}

std::optional<Disc> sliceOf(const Mesh& wood, float height, const std::function<bool(std::uint32_t)>& counts) {
    Bounds cut;
    for (std::size_t i = 0; i < wood.indices.size(); ++i) {
        const Vertex& from = wood.vertices[wood.indices[i]];
        const Vec3& to = wood.vertices[wood.indices[i % 3 == 2 ? i - 2 : i + 1]].position;
        if ((from.position.y < height) != (to.y < height) && counts(from.branch)) {
            cut.add(lerp(from.position, to, (height - from.position.y) / (to.y - from.position.y)));
        }
    }
    return cut.isEmpty() ? std::nullopt
                         : std::optional(Disc{cut.centre(), std::max(0.26F * (cut.size().x + cut.size().z), 1e-3F)});
}

} // namespace coppice
