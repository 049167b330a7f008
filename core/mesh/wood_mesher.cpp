#include "core/mesh/wood_mesher.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/mesh/wood_surface.h"

#include <utility>

namespace coppice {
namespace {

constexpr std::size_t branchesPerChunk = 128;
constexpr int leastSidesForCollar = 5;

/// `sides + 1` vertices: the first comes twice, for the texture's seam.
struct VertexRing {
    std::uint32_t first = 0;
    std::uint32_t sides = 0;
};

/// Writes the tube of one branch, from its base to its tip.
class TubeWriter {
public:
    TubeWriter(const MesherInput& input, std::uint32_t index, Mesh& mesh)
        : m_input(input), m_wood(input.plant.wood), m_index(index), m_branch(input.skeleton.branches[index]),
          m_nodes(input.skeleton.nodesOf(m_branch)), m_surface(m_wood, input.skeleton, index), m_mesh(mesh),
          m_barkOffset(Random(m_branch.place).inCube()) {}

    void write() {
        const float covered = m_branch.parent == noBranch ? writeFoot() : writeJoint();
        const float step = m_branch.length / static_cast<float>(m_nodes.size() - 1);
        // Thin wood comes to a point at its last node. Thick wood keeps its ring there, for what grows from its tip.
        const bool isCut = m_branch.isBroken || m_branch.isSawn ||
                           (m_input.plant.parts[m_branch.part].path.ending == Ending::Flat && m_branch.endsAt == 1);
        const bool blunt = isCut || m_branch.endsAt < 1 || sidesFor(m_wood, m_nodes.back().radius) > 3;
        std::size_t written = 0;
        for (std::size_t i = 1; i < m_nodes.size() - (blunt ? 0 : 1); ++i) {
            const float distance = step * static_cast<float>(i);
            const bool isLast = i + 1 == m_nodes.size();
            if (isLast ? distance > covered
                       : distance > covered + 0.2F * step && (written == 0 || !isStraight(written, i))) {
                writeRing(m_branch.parent == noBranch ? m_surface.axisAt(distance) : m_nodes[i], distance);
                written = i;
            }
        }
        if (isCut) {
            writeCut();
        } else if (m_ring.sides > leastSidesForCollar) {
            writeDome();
        } else {
            writeTip((blunt ? 1.5F : 6.0F) * m_nodes.back().radius);
        }
    }

private:
    /// Whether a tube from the node `from` to the one after `node` would pass close enough to `node`.
    [[nodiscard]] bool isStraight(std::size_t from, std::size_t node) const {
        if (m_wood.ringAngle <= 0) {
            return false;
        }
        const float share = static_cast<float>(node - from) / static_cast<float>(node + 1 - from);
        const Vec3 miss = lerp(m_nodes[from].position, m_nodes[node + 1].position, share) - m_nodes[node].position;
        const float thinning = lerp(m_nodes[from].radius, m_nodes[node + 1].radius, share) - m_nodes[node].radius;
        // What stands on the axis there must stay inside the wood.
        return glm::length(miss) + 4 * std::abs(thinning) < 0.4F * m_nodes[node].radius &&
               glm::dot(m_nodes[from].tangent, m_nodes[node + 1].tangent) > cosine(radians(m_wood.ringAngle)) &&
               glm::dot(m_nodes[from].side, m_nodes[node + 1].side) > 0.8F;
    }

    /// The round end that `WoodSurface` describes, and that the collars of whatever grows from the tip lie on.
    void writeDome() {
        const Node& last = m_nodes.back();
        const Vec2 slope = onCircle(radians(42));
        const VertexRing ring = beginRing(static_cast<int>(m_ring.sides));
        for (std::uint32_t side = 0; side <= ring.sides; ++side) {
            Vertex vertex = m_mesh.vertices[m_ring.first + side];
            vertex.position =
                last.position + (vertex.position - last.position) * slope.x + last.tangent * (last.radius * slope.y);
            vertex.normal = glm::normalize(vertex.normal * slope.x + last.tangent * slope.y);
            vertex.tangent = perpendicular(vertex.tangent, vertex.normal);
            vertex.uv.y -= 0.7F * last.radius / m_wood.barkSize;
            m_mesh.bounds.add(m_mesh.vertices.emplace_back(vertex).position);
        }
        joinTo(ring);
        writeTip(1.1F * last.radius);
    }

    /// A sawn face, or splinters around a hollow.
    void writeCut() {
        const Node& last = m_nodes.back();
        const VertexRing rim = std::exchange(m_ring, beginRing(static_cast<int>(m_ring.sides)));
        for (std::uint32_t side = 0; side <= rim.sides; ++side) {
            Vertex& edge = m_mesh.vertices[rim.first + side];
            const float splinter =
                m_branch.isBroken ? last.radius * 2.5F * square(Random(subKey(m_branch.place, side % rim.sides)).unit())
                                  : 0;
            edge.position += last.tangent * splinter;
            edge.position.y = std::max(edge.position.y, -last.radius);
            edge.uv.y -= splinter / m_wood.barkSize;
            const Vec3 position = edge.position;
            const Vec2 onFace = circleSteps(static_cast<int>(rim.sides))[side] * (last.radius / m_wood.barkSize);
            addVertex({position, last.tangent}, last, m_branch.length + onFace.y * m_wood.barkSize, onFace.x,
                      shadeAt(last))
                .along = 1;
        }
        writeTip(0);
    }

    /// Returns the distance that it has covered, as `writeJoint` does.
    float writeFoot() {
        const float flareHeight = m_surface.flareHeight();
        const float buried = -0.12F * (flareHeight > 0 ? flareHeight : m_nodes[0].radius);
        writeRing(m_surface.axisAt(buried), buried);
        // A cap, for when the tree lies felled or stands on a slope.
        const VertexRing base = m_ring;
        const auto centre = static_cast<std::uint32_t>(m_mesh.vertices.size());
        const Node axis = m_surface.axisAt(buried);
        addVertex({axis.position, -up}, axis, buried, 0, shadeAt(axis));
        for (std::uint32_t i = 0; i < base.sides; ++i) {
            addTriangle(base.first + i + 1, base.first + i, centre);
        }
        if (flareHeight <= 0) {
            return 0;
        }
        for (const float share : {0.03F, 0.14F, 0.3F, 0.52F, 0.78F}) {
            writeRing(m_surface.axisAt(share * flareHeight), share * flareHeight);
        }
        return 0.85F * flareHeight;
    }

    float writeJoint() {
        const int sides = sidesFor(m_wood, m_nodes[0].radius);
        const Branch& parent = m_input.skeleton.branches[m_branch.parent];
        if (sides >= leastSidesForCollar && m_input.plant.parts[parent.part].skin == Skin::Wood) {
            return m_branch.onParent == 1 &&
                           glm::dot(m_nodes[0].tangent, m_input.skeleton.nodesOf(parent).back().tangent) > 0.4F
                       ? writeArmOfTip(sides)
                       : writeCollar(sides);
        }
        // The open base must fit inside a parent that may be a mere triangle across.
        Node base = m_nodes[0];
        // The parent may also thin out right beside the joint.
        const std::span<const Node> around = m_input.skeleton.nodesOf(parent);
        const float ahead = std::min(2 * base.radius / parent.length, 1.0F);
        const auto radiusAt = [&](float share) {
            const float place = saturate(share) * static_cast<float>(around.size() - 1);
            const auto node = std::min(static_cast<std::size_t>(place), around.size() - 2);
            return lerp(around[node].radius, around[node + 1].radius, place - static_cast<float>(node));
        };
        const float parentRadius = std::min(
            {radiusAt(m_branch.onParent - ahead), radiusAt(m_branch.onParent), radiusAt(m_branch.onParent + ahead)});
        base.radius = std::min(base.radius * (1 + 0.75F * m_wood.collar), 0.7F * parentRadius);
        writeRing(base, 0);
        if (m_input.plant.parts[parent.part].path.profile != Curve()) { // A drawn girth can pinch anywhere.
            const WoodSurface surface(m_wood, m_input.skeleton, m_branch.parent);
            for (Vertex& vertex : std::span(m_mesh.vertices).subspan(m_ring.first)) {
                vertex.position = heldInside(surface, vertex.position);
                m_mesh.bounds.add(vertex.position);
            }
        }
        return 0;
    }

    /// Rises from inside the parent's end, against the wall on the side that it leans to, so that the parent runs on
    /// into its arms with no shoulder.
    float writeArmOfTip(int sides) {
        const WoodSurface parent(m_wood, m_input.skeleton, m_branch.parent);
        const float parentLength = m_input.skeleton.branches[m_branch.parent].length;
        const float parentRadius = parent.axisAt(parentLength).radius;
        const float sunk = std::min(0.8F * parentRadius, 0.5F * parentLength);
        const Node inside = parent.axisAt(parentLength - sunk);
        const float room = 0.92F * std::min(parentRadius, inside.radius);
        const float radius = std::min(1.7F * m_nodes[0].radius, room);
        const Vec3 lean = m_nodes[0].tangent - inside.tangent * glm::dot(m_nodes[0].tangent, inside.tangent);
        const Vec3 centre = inside.position + lean * ((room - radius) / std::max(glm::length(lean), 0.3F));
        const float reach = std::min(2.4F * parentRadius, 0.5F * m_branch.length);
        m_tiles = tilesAround(m_nodes[0].radius);
        for (const float stage : {0.0F, 0.2F, 1.0F}) {
            const VertexRing ring = beginRing(sides);
            const Node axis = m_surface.axisAt(stage * reach);
            const Shade shade = shadeAt(axis);
            const float clinging = stage == 0 ? 1 : 0.8F * (1 - stage);
            for (std::size_t side = 0; side <= ring.sides; ++side) {
                const Vec3 outward = turnedAbout(axis.tangent, axis.side, circleSteps(sides)[side]);
                const Vec3 level = perpendicular(outward, inside.tangent);
                const Vec3 carried = centre + level * radius +
                                     (stage == 0 ? Vec3(0)
                                                 : inside.tangent * (0.55F * sunk) + lean * (0.3F * parentRadius) +
                                                       axis.position - m_nodes[0].position);
                Vec3 position = lerp(axis.position + outward * axis.radius, carried, clinging);
                position = stage == 0 ? heldInside(parent, position) : position;
                addVertex({position, unitOr(lerp(outward, level, clinging), outward)}, axis,
                          stage == 0 ? -sunk : stage * reach, aroundOf(side, sides), shade);
            }
            joinTo(ring);
        }
        return reach;
    }

    /// An open edge must not show, however the parent bends or thins beside the joint.
    [[nodiscard]] Vec3 heldInside(const WoodSurface& parent, const Vec3& position) const {
        const WoodSurface::Nearest bark =
            parent.nearest(position, m_branch.onParent, 2 * glm::distance(position, m_nodes[0].position));
        return position - bark.normal * std::max(0.05F * bark.radius - bark.depth, 0.0F);
    }

    /// Follows each side of the branch out to where it breaks through its parent's bark, and swells it there. The
    /// first ring lies on the parent and takes its normals, and moves and grows with the joint, so that the two read as
    /// one piece.
    float writeCollar(int sides) {
        const WoodSurface parent(m_wood, m_input.skeleton, m_branch.parent);
        const std::span<const Vec2> circle = circleSteps(sides);
        const float radius = m_nodes[0].radius;
        const float parentRadius = parent.nearest(m_nodes[0].position, m_branch.onParent, 0).radius;
        // The parent's flat sides and hollows lie inside its nominal radius.
        const float sunk = 1 - circleSteps(2 * std::min(sidesFor(m_wood, parentRadius), mostSides / 2))[1].x + 0.03F +
                           0.2F * m_wood.lumps;
        const float swelling =
            std::min(1 + m_wood.collar * (m_branch.isFork ? 0.5F : 1.0F), (0.97F - sunk) * parentRadius / radius);
        const float farthest = std::min(4 * parentRadius, 0.6F * m_branch.length);
        const auto outwardAt = [&](const Node& axis, std::size_t side) {
            return turnedAbout(axis.tangent, axis.side, circle[side]);
        };

        const float nearTip = smoothStep(1.5F * parentRadius, 0,
                                         (1 - m_branch.onParent) * m_input.skeleton.branches[m_branch.parent].length);
        std::array<float, mostSides + lanes> exits{};
        const Vec3 course = unitOr(m_surface.axisAt(farthest / 2).position - m_nodes[0].position, m_nodes[0].tangent);
        for (std::size_t first = 0; first + 1 < circle.size(); first += lanes) {
            const Vec2s around = LaneItems(circle, first).gather(std::identity());
            const Vec3s start =
                m_nodes[0].position + turnedAbout(m_nodes[0].tangent, m_nodes[0].side, around) * (radius * swelling);
            Floats inside = 0;
            Floats outside = farthest;
            for (int round = 0; round < 6; ++round) {
                const Floats middle = (inside + outside) * 0.5F;
                const Truths isIn =
                    parent.areSunk(start + Vec3s(course) * middle, m_branch.onParent, middle + radius, sunk);
                inside = select(isIn, middle, inside);
                outside = select(isIn, outside, middle);
            }
            // A tip's few faces lie well inside its round end.
            (inside * lerp(1.0F, 0.55F, nearTip)).store_unaligned(&exits[first]);
        }
        const float lastExit = std::ranges::max(exits);
        exits[static_cast<std::size_t>(sides)] = exits[0];

        const float reach = std::min(1.6F * radius + sunk * parentRadius, 0.3F * m_branch.length);
        m_tiles = tilesAround(radius);
        // Each stage is how far the ring has come from the parent's bark to the plain tube.
        for (const float stage : {0.0F, 0.35F, 1.0F}) {
            if (stage == 0.35F && sides < 7) {
                continue;
            }
            const VertexRing ring = beginRing(sides);
            const float clinging = square(1 - stage);
            const Shade shade = shadeAt(m_surface.axisAt(lastExit / 2 + stage * reach));
            for (std::size_t side = 0; side < circle.size(); ++side) {
                const float distance = lerp(exits[side], lastExit, 0.6F * stage * stage) + stage * reach;
                const Node axis = m_surface.axisAt(distance);
                const Vec3 outward = outwardAt(axis, side);
                const Vec3 onParent =
                    m_nodes[0].position + outwardAt(m_nodes[0], side) * (radius * swelling) + course * distance;
                const Vec3 position = stage == 0 ? heldInside(parent, onParent)
                                                 : lerp(axis.position + outward * axis.radius, onParent, clinging);
                const WoodSurface::Nearest bark = parent.nearest(position, m_branch.onParent, distance + radius);
                const Vec3 normal = unitOr(lerp(outward, bark.normal, 0.9F * clinging), outward);
                Vertex& vertex = addVertex({position, normal}, axis, distance, aroundOf(side, sides), shade);
                if (stage == 0) {
                    vertex.anchor = m_nodes[0].position;
                    vertex.along = 0;
                }
            }
            joinTo(ring);
        }
        return lastExit + reach;
    }

    /// Whole tiles where the girth allows it, so that the seam is unseen. Thin wood takes a strip of one, since a
    /// whole tile would shrink the grain.
    [[nodiscard]] float tilesAround(float radius) const {
        const float tiles = fullTurn * radius / m_wood.barkSize;
        return tiles < 0.75F ? tiles : static_cast<float>(roundToInt(tiles));
    }

    [[nodiscard]] float aroundOf(std::size_t side, int sides) const {
        return m_tiles * (static_cast<float>(side) / static_cast<float>(sides) - 0.5F);
    }

    [[gnu::flatten]] void writeRing(const Node& axis, float distance) {
        const float wanted = tilesAround(axis.radius);
        if (m_ring.sides == 0 || m_tiles < 1) {
            m_tiles = m_ring.sides == 0 ? wanted : std::min(wanted, 0.75F);
        }
        const int sides = m_surface.sidesAt(distance, axis.radius);
        const Girdle girdle = girdleAt(axis, distance, shadeAt(axis));
        WoodSurface::Ring points;
        m_surface.traceRing(axis, distance, sides, points);
        const VertexRing ring = beginRing(sides);
        Bounds bounds = m_mesh.bounds;
        for (std::size_t side = 0; side <= ring.sides; ++side) {
            Vertex& vertex = beginVertex(girdle, aroundOf(side, sides));
            vertex.position = points[side].position;
            vertex.normal = points[side].normal;
            vertex.tangent = points[side].tangent;
            bounds.add(points[side].position);
        }
        m_mesh.bounds = bounds;
        if (distance < m_surface.flareHeight()) {
            evenOutBark(ring);
        }
        joinTo(ring);

        // Taper has squeezed the grain: go on from a copy of the ring with fewer tiles.
        if (m_tiles >= 1 && m_tiles * m_wood.barkSize > 1.45F * fullTurn * axis.radius && wanted < m_tiles &&
            distance < 0.999F * m_branch.length) {
            m_tiles = wanted;
            m_ring = beginRing(sides);
            for (std::size_t side = 0; side <= ring.sides; ++side) {
                Vertex copy = m_mesh.vertices[ring.first + side];
                copy.uv.x = m_barkOffset.x + aroundOf(side, sides);
                m_mesh.vertices.push_back(copy);
            }
        }
    }

    /// Shares a ring's bark out by distance and not by angle, which would smear it over the flanks of the roots.
    void evenOutBark(VertexRing ring) {
        const std::span<Vertex> vertices = std::span(m_mesh.vertices).subspan(ring.first);
        std::array<float, mostSides + 1> passed{};
        for (std::size_t i = 1; i < vertices.size(); ++i) {
            passed[i] = passed[i - 1] + glm::distance(vertices[i].position, vertices[i - 1].position);
        }
        for (std::size_t i = 1; i < ring.sides; ++i) {
            vertices[i].uv.x = vertices[0].uv.x + m_tiles * passed[i] / (passed[ring.sides] + 1e-9F);
        }
    }

    void writeTip(float beyond) {
        const Node& last = m_nodes.back();
        const auto tip = static_cast<std::uint32_t>(m_mesh.vertices.size());
        Vec3 position = last.position + last.tangent * beyond;
        position.y = std::max(position.y, 0.0F);
        addVertex({position, last.tangent}, last, m_branch.length + beyond, 0, shadeAt(last));
        for (std::uint32_t i = 0; i < m_ring.sides; ++i) {
            addTriangle(m_ring.first + i, m_ring.first + i + 1, tip);
        }
    }

    [[nodiscard]] VertexRing beginRing(int sides) const {
        return {static_cast<std::uint32_t>(m_mesh.vertices.size()), static_cast<std::uint32_t>(sides)};
    }

    /// Joins the last ring to `next`, which may have another number of sides.
    void joinTo(VertexRing next) {
        const VertexRing last = std::exchange(m_ring, next);
        std::uint32_t low = 0;
        std::uint32_t high = 0;
        while (last.sides > 0 && (low < last.sides || high < next.sides)) {
            if (high == next.sides || (low < last.sides && (2 * low + 1) * next.sides <= (2 * high + 1) * last.sides)) {
                addTriangle(last.first + low, last.first + low + 1, next.first + high);
                ++low;
            } else {
                addTriangle(last.first + low, next.first + high + 1, next.first + high);
                ++high;
            }
        }
    }

    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        m_mesh.indices.push_back(a);
        m_mesh.indices.push_back(b);
        m_mesh.indices.push_back(c);
    }

    struct Shade {
        std::array<std::uint8_t, 3> tint;
        std::uint8_t sky;
    };

    [[nodiscard]] Shade shadeAt(const Node& axis) const {
        const float sky = m_branch.shed == never ? m_input.light.sample(axis.position).light : 0.7F;
        const float foot = m_wood.footShade * smoothStep(m_wood.footHeight, 0.2F * m_wood.footHeight, axis.position.y);
        const float occlusion = 0.6F * m_input.plant.foliage.occlusion * (1 - saturate(sky * 2));
        const Vec3 tint((1 - foot) * (1 - occlusion));
        return {{toByte(tint.r), toByte(tint.g), toByte(tint.b)}, toByte(sky)};
    }

    /// What the vertices at one distance along the branch share.
    struct Girdle {
        Vec3 anchor;
        float v;
        float along;
        Shade shade;
    };

    [[nodiscard]] Girdle girdleAt(const Node& axis, float distance, Shade shade) const {
        return {axis.position, m_barkOffset.y - distance / m_wood.barkSize, saturate(distance / m_branch.length),
                shade};
    }

    /// Its position, normal and tangent are left to the caller.
    Vertex& beginVertex(const Girdle& girdle, float around) {
        Vertex& vertex = m_mesh.vertices.emplace_back();
        vertex.wind = {};
        vertex.uv = {m_barkOffset.x + around, girdle.v};
        vertex.tint = girdle.shade.tint;
        vertex.sky = girdle.shade.sky;
        vertex.branch = m_index;
        vertex.along = girdle.along;
        vertex.anchor = girdle.anchor;
        vertex.random = 0;
        vertex.shed = lasting;
        vertex.rides = 0;
        return vertex;
    }

    Vertex& addVertex(const WoodSurface::Point& point, const Node& axis, float distance, float around, Shade shade) {
        Vertex& vertex = beginVertex(girdleAt(axis, distance, shade), around);
        vertex.position = point.position;
        vertex.normal = point.normal;
        vertex.tangent = unitOr(glm::cross(axis.tangent, point.normal), axis.side);
        m_mesh.bounds.add(point.position);
        return vertex;
    }

    const MesherInput& m_input;
    const WoodSpec& m_wood;
    std::uint32_t m_index;
    const Branch& m_branch;
    std::span<const Node> m_nodes;
    WoodSurface m_surface;
    Mesh& m_mesh;
    Vec3 m_barkOffset;

    VertexRing m_ring;
    float m_tiles = 0;
};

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

} // namespace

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

Mesh meshWood(const MesherInput& input, std::span<const std::uint32_t> branches) {
    std::vector<Mesh> pieces(chunkCount(branches.size(), branchesPerChunk));
    forEachChunk(branches.size(), branchesPerChunk, [&](Chunk chunk) {
        const auto own = branches.subspan(chunk.begin, chunk.end - chunk.begin);
        Mesh& piece = pieces[chunk.index];
        const std::size_t triangles = estimateWoodTriangles(input.plant.wood, input.skeleton, own);
        piece.vertices.reserve(triangles);
        piece.indices.reserve(triangles * 4);
        for (std::size_t i = 0; i < own.size() && !input.cancel.isCancelled(); ++i) {
            TubeWriter(input, own[i], piece).write();
        }
        addWindWeights(piece, input.limbs);
    });
    return concatenate(pieces);
}

} // namespace coppice
