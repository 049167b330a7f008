#include "core/plant/mesh/wood_mesher.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/plant/mesh/tube_bases.h"

#include "core/model/shapes.h"
#include <atomic>
#include <utility>

namespace coppice {
namespace {

constexpr std::size_t branchesPerChunk = 128;

/// The round end that `WoodSurface` describes, and that the collars of whatever grows from the tip lie on.
void writeDome(Tube& tube) {
    const Node& last = tube.nodes.back();
    const Vec2 slope = onCircle(radians(42));
    const VertexRing ring = tube.beginRing(static_cast<int>(tube.lastRing().sides));
    for (std::uint32_t side = 0; side <= ring.sides; ++side) {
        Vertex vertex = tube.mesh.vertices[tube.lastRing().first + side];
        vertex.position =
            last.position + (vertex.position - last.position) * slope.x + last.tangent * (last.radius * slope.y);
        vertex.normal = glm::normalize(vertex.normal * slope.x + last.tangent * slope.y);
        vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
        vertex.uv.y -= 0.7F * last.radius / tube.wood.barkSize;
        tube.mesh.vertices.push_back(vertex);
    }
    tube.joinTo(ring);
    tube.writeTip(1.1F * last.radius);
}

/// A sawn face, or splinters around a hollow.
void writeCut(Tube& tube) {
    const Node& last = tube.nodes.back();
    const float faceSize = tube.branch.isBroken ? last.radius / tube.wood.barkSize : 0.49F;
    const VertexRing rim = tube.lastRing();
    tube.skipTo(tube.beginRing(static_cast<int>(rim.sides)));
    for (std::uint32_t side = 0; side <= rim.sides; ++side) {
        Vertex& edge = tube.mesh.vertices[rim.first + side];
        const float splinter =
            tube.branch.isBroken
                ? last.radius * 2.5F * square(Random(subKey(tube.branch.place, side % rim.sides)).unit())
                : 0;
        edge.position += last.tangent * splinter;
        edge.position.y = std::max(edge.position.y, -last.radius);
        edge.uv.y -= splinter / tube.wood.barkSize;
        const Vec3 position = edge.position;
        const Vec2 around = circleSteps(static_cast<int>(rim.sides))[side];
        tube.addVertex({position, last.tangent}, last, tube.branch.length, 0, tube.shadeAt(last)).uv =
            0.5F + Vec2(around.x, -around.y) * faceSize;
        tube.mesh.vertices.back().tangent = last.side;
    }
    tube.writeTip(0);
    tube.mesh.vertices.back().uv = Vec2(0.5F);
    tube.mesh.vertices.back().tangent = last.side;
    for (Vertex& vertex : std::span(tube.mesh.vertices).subspan(tube.lastRing().first)) {
        vertex.traits = traitOf(tube.branch.isBroken ? Coat::Bare : Coat::EndGrain);
    }
}

/// From its base to its tip.
void writeBranch(Tube& tube) {
    const float covered = writeBase(tube);
    const float step = tube.branch.length / static_cast<float>(tube.nodes.size() - 1);
    // Thin wood comes to a point at its last node. Thick wood keeps its ring there, for what grows from its tip.
    const bool isCut = endsInCut(tube.input.plant, tube.branch);
    const bool blunt = isCut || tube.branch.endsAt < 1 || sidesFor(tube.wood, tube.nodes.back().radius) > 3;
    std::size_t written = 0;
    for (std::size_t i = 1; i < tube.nodes.size() - (blunt ? 0 : 1); ++i) {
        const float distance = step * static_cast<float>(i);
        const bool isLast = i + 1 == tube.nodes.size();
        if (isLast ? distance > covered
                   : distance > covered + 0.2F * step &&
                         (written == 0 || !isStraight(tube.wood, tube.nodes, written, i))) {
            tube.writeRing(tube.branch.parent == noBranch ? tube.surface.axisAt(distance) : tube.nodes[i], distance);
            written = i;
        }
    }
    if (isCut) {
        writeCut(tube);
    } else if (tube.lastRing().sides > leastSidesForCollar) {
        writeDome(tube);
    } else {
        tube.writeTip((blunt ? 1.5F : 6.0F) * tube.nodes.back().radius);
    }
}

Mesh concatenate(const std::vector<Mesh>& pieces) {
    Mesh whole;
    std::vector<std::pair<std::size_t, std::size_t>> starts{{0, 0}};
    for (const Mesh& piece : pieces) {
        starts.emplace_back(starts.back().first + piece.vertices.size(), starts.back().second + piece.indices.size());
        whole.bounds.add(piece.bounds);
    }
    whole.vertices.resize(starts.back().first);
    whole.indices.resize(starts.back().second);
    forEachChunk(pieces.size(), 1, [&](Chunk chunk) {
        const auto firstVertex = static_cast<std::uint32_t>(starts[chunk.index].first);
        std::ranges::copy(pieces[chunk.index].vertices, whole.vertices.data() + firstVertex);
        std::ranges::transform(pieces[chunk.index].indices, whole.indices.data() + starts[chunk.index].second,
                               [firstVertex](std::uint32_t index) { return index + firstVertex; });
    });
    return whole;
}

/// Close for usual wood, but many times too low for stems with roots or a girth that swells midway.
std::size_t estimateWoodTriangles(const WoodSpec& wood, const Skeleton& skeleton,
                                  std::span<const std::uint32_t> branches) {
    std::size_t triangles = 0;
    for (const std::uint32_t index : branches) {
        const std::span<const Node> nodes = skeleton.nodesOf(skeleton.branches[index]);
        const int baseSides = sidesFor(wood, nodes[0].radius);
        const auto rings = nodes.size() - (baseSides >= leastSidesForCollar ? 0 : 1);
        triangles += rings * static_cast<std::size_t>(baseSides + sidesFor(wood, nodes.back().radius));
    }
    return triangles;
}

/// No fewer than `meshWood` gives.
std::size_t mostWoodTriangles(const WoodSpec& wood, const Skeleton& skeleton, std::span<const std::uint32_t> branches) {
    // Beside those at the nodes. A cap or a tip counts as a whole one.
    constexpr std::size_t ringsOfFootAndEnd = 7;
    constexpr std::size_t ringsOfJointAndEnd = 3;
    std::size_t triangles = 0;
    for (const std::uint32_t index : branches) {
        const Branch& branch = skeleton.branches[index];
        if (branch.parent == noBranch) {
            triangles += (branch.nodeCount + ringsOfFootAndEnd) * 2 * mostSides;
            continue;
        }
        float thickest = 0;
        for (const Node& node : skeleton.nodesOf(branch)) {
            thickest = std::max(thickest, node.radius);
        }
        triangles += (branch.nodeCount + ringsOfJointAndEnd) * 2 * static_cast<std::size_t>(sidesFor(wood, thickest));
    }
    return triangles;
}

} // namespace

bool isStraight(const WoodSpec& wood, std::span<const Node> nodes, std::size_t from, std::size_t node) {
    if (wood.ringAngle <= 0) {
        return false;
    }
    const float share = static_cast<float>(node - from) / static_cast<float>(node + 1 - from);
    const Vec3 miss = lerp(nodes[from].position, nodes[node + 1].position, share) - nodes[node].position;
    const float thinning = lerp(nodes[from].radius, nodes[node + 1].radius, share) - nodes[node].radius;
    // What stands on the axis there must stay inside the wood.
    return glm::length(miss) + 4 * std::abs(thinning) < 0.4F * nodes[node].radius &&
           glm::dot(nodes[from].tangent, nodes[node + 1].tangent) > cosine(radians(wood.ringAngle)) &&
           glm::dot(nodes[from].side, nodes[node + 1].side) > 0.8F;
}

bool endsInCut(const PlantSpec& plant, const Branch& branch) {
    return branch.isBroken || branch.isSawn ||
           (plant.parts[branch.part].path.ending == Ending::Flat && branch.endsAt == 1);
}

bool woodFitsIn(std::size_t triangles, const MesherInput& input, std::span<const std::uint32_t> branches) {
    if (mostWoodTriangles(input.plant.wood, input.skeleton, branches) <= triangles) {
        return true;
    }
    if (estimateWoodTriangles(input.plant.wood, input.skeleton, branches) > triangles) {
        return false;
    }
    // Only writing a tube tells which rings it has. Each is dropped once it is counted.
    std::atomic<std::size_t> counted = 0;
    forEachChunk(branches.size(), branchesPerChunk, [&](Chunk chunk) {
        Mesh scratch;
        for (std::size_t i = chunk.begin; i < chunk.end && counted <= triangles && !input.cancel.isCancelled(); ++i) {
            scratch.vertices.clear();
            scratch.indices.clear();
            Tube tube(input, branches[i], scratch);
            writeBranch(tube);
            counted += scratch.triangles();
        }
    });
    return counted <= triangles;
}

Mesh meshWood(const MesherInput& input, std::span<const std::uint32_t> branches) {
    std::vector<Mesh> pieces(chunkCount(branches.size(), branchesPerChunk));
    forEachChunk(branches.size(), branchesPerChunk, [&](Chunk chunk) {
        const auto own = branches.subspan(chunk.begin, chunk.end - chunk.begin);
        Mesh& piece = pieces[chunk.index];
        const std::size_t triangles = estimateWoodTriangles(input.plant.wood, input.skeleton, own);
        piece.vertices.reserve(triangles);
        piece.indices.reserve(triangles * 4);
        for (std::size_t i = 0; i < own.size() && !input.cancel.isCancelled(); ++i) {
            Tube tube(input, own[i], piece);
            writeBranch(tube);
        }
        updateBounds(piece);
        addWindWeights(piece, input.limbs);
        if (input.plant.wood.isFaceted) {
            piece = faceted(piece);
        }
    });
    return concatenate(pieces);
}

} // namespace coppice
