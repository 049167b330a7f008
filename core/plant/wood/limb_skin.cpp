#include "core/plant/wood/limb_skin.h"

#include "core/base/space_noise.h"
#include "core/plant/mesh/tube_bases.h"
#include "core/plant/mesh/wood_mesher.h"

namespace coppice {

BarkWrap::BarkWrap(const WoodSpec& wood, float radius, float slack)
    : tilesPerMetre(1 / wood.barkSize), mostTiles(never), spiral(std::tan(radians(wood.spiral))) {
    const float tiles = fullTurn * radius * tilesPerMetre;
    const float fewer = std::max(std::floor(tiles), 1.0F);
    const float whole = square(tiles) > fewer * (fewer + 1) ? fewer + 1 : fewer;
    if (std::max(whole / tiles, tiles / whole) <= slack) {
        mostTiles = whole;
        mostDensity = std::max(whole / tiles, 1.2F);
    }
}

Vec2 BarkWrap::uvAt(float distance, float radius, float turn) const {
    const float tiles = std::min(mostTiles, mostDensity * fullTurn * radius * tilesPerMetre);
    return origin + sense * Vec2(tiles * (turn - 0.5F) - spiral * distance * tilesPerMetre, -distance * tilesPerMetre);
}

WeldedMesh::Ring LimbSkin::addRing(float distance, int sides) {
    WeldedMesh::Ring ring;
    std::vector<float> passed{
        0}; // Bark is shared out by this and not by angle, which would smear it over the buttresses.
    for (int side = 0; side <= sides; ++side) {
        const WeldedMesh::Index point =
            side == sides ? ring.points[0] : m_mesh.add(m_limb.pointAt(distance, circleSteps(sides)[side]));
        if (side > 0) {
            passed.push_back(passed.back() +
                             glm::distance(m_mesh.points[point].position, m_mesh.points[ring.points.back()].position) +
                             1e-9F);
        }
        ring.add(point, {}, static_cast<float>(side) / static_cast<float>(sides));
    }
    const StoutLimb::Place place = m_limb.placeAt(distance);
    const float evenness =
        smoothStep(1.5F * place.surface->flareHeight() + 1e-6F, 0.5F * place.surface->flareHeight(), place.distance);
    for (std::size_t side = 0; side < passed.size(); ++side) {
        // The way down a buttress is longer than its height.
        const float beyond =
            glm::distance(m_mesh.points[ring.points[side]].position, place.axis.position) - place.axis.radius;
        const float slope = evenness * std::max(beyond, 0.0F) * saturate(1.1F * beyond / place.axis.radius);
        ring.uvs[side] = m_wrap.uvAt(distance - slope, place.axis.radius,
                                     lerp(ring.turns[side], passed[side] / passed.back(), evenness));
    }
    return ring;
}

/// The inside of a bend is shorter than the outside, and a crotch lies ahead of its collar. The bark slides along its
/// grain there, and catches up afterwards.
void LimbSkin::followLengths(const WeldedMesh::Ring& low, WeldedMesh::Ring& high) const {
    constexpr float mostStretch = 0.3F;
    for (std::size_t side = 0, next = 1; side < high.points.size(); ++side) {
        while (next + 1 < low.points.size() && low.turns[next] < high.turns[side]) {
            ++next;
        }
        const float share = (high.turns[side] - low.turns[next - 1]) / (low.turns[next] - low.turns[next - 1]);
        const Vec3 from =
            lerp(m_mesh.points[low.points[next - 1]].position, m_mesh.points[low.points[next]].position, share);
        const float tiles = glm::distance(from, m_mesh.points[high.points[side]].position) * m_wrap.tilesPerMetre;
        const float even = lerp(low.uvs[next - 1].y, low.uvs[next].y, share) - m_wrap.sense * tiles;
        high.uvs[side].y = std::clamp(high.uvs[side].y, even - mostStretch * tiles, even + mostStretch * tiles);
    }
}

Vec2 LimbSkin::uvBeyond(const WeldedMesh::Ring& last, std::size_t side, float beyond, float radius) const {
    return {m_wrap.uvAt(m_limb.length() + beyond, radius, last.turns[side]).x,
            last.uvs[side].y - m_wrap.sense * beyond * m_wrap.tilesPerMetre};
}

WeldedMesh::Index LimbSkin::addOnAxis(float distance, float beyond, float bare) {
    WeldedMesh::Point point = m_limb.pointAt(distance, {1, 0});
    point.normal = distance > 0 ? point.grain : -point.grain;
    point.position = point.anchor + point.normal * beyond;
    point.position.y = std::max(point.position.y, std::min(point.anchor.y, 0.0F));
    point.bare = bare;
    return m_mesh.add(point);
}

void LimbSkin::addStem(float depth) {
    WeldedMesh::Ring ring = addRing(-depth, m_limb.sidesAt(0));
    const Vec2 uv = m_wrap.uvAt(-depth - m_limb.placeAt(0).axis.radius, 0, 0.5F);
    m_mesh.close(ring, addOnAxis(-depth, 0, 2), uv, Coat::Bark, true);
    std::vector<WeldedMesh::Ring> foot{std::move(ring)};
    float reached = 0;
    for (const float next : m_limb.ringDistances(0)) {
        if (next < 0.8F * m_limb.placeAt(0).surface->flareHeight()) {
            foot.push_back(addRing(next, m_limb.sidesAt(0)));
            followLengths(foot[foot.size() - 2], foot.back());
            reached = next;
        }
    }
    joinFoot(foot);
    addRest(std::move(foot.back()), reached);
}

/// A foot has far more girth than its trunk. Its bark is laid in strips that widen, so that the furrows fork.
void LimbSkin::joinFoot(std::span<const WeldedMesh::Ring> rings) {
    const std::size_t sides = rings[0].points.size() - 1;
    const auto placeOf = [&](const WeldedMesh::Ring& ring, std::size_t side) {
        return m_mesh.points[ring.points[side]].position;
    };
    const auto girthOf = [&](const WeldedMesh::Ring& ring) {
        float girth = 1e-9F;
        for (std::size_t side = 0; side < sides; ++side) {
            girth += glm::distance(placeOf(ring, side), placeOf(ring, side + 1));
        }
        return girth;
    };
    constexpr std::size_t sidesOfStrip = 3;
    for (std::size_t first = 0; first < sides; first += sidesOfStrip) {
        const std::size_t last = std::min(first + sidesOfStrip, sides);
        WeldedMesh::Ring low;
        for (const WeldedMesh::Ring& ring : rings) {
            const float spread = std::max(girthOf(ring) / (1.15F * girthOf(rings.back())), 1.0F);
            const float middle = (ring.uvs[first].x + ring.uvs[last].x) / 2;
            WeldedMesh::Ring high;
            for (std::size_t side = first; side <= last; ++side) {
                high.add(ring.points[side], {lerp(middle, ring.uvs[side].x, spread), ring.uvs[side].y},
                         ring.turns[side]);
            }
            for (std::size_t i = 1; i < low.points.size(); ++i) {
                m_mesh.addFace({{low.points[i - 1], low.points[i], high.points[i - 1]},
                                {low.uvs[i - 1], low.uvs[i], high.uvs[i - 1]},
                                Coat::Bark});
                m_mesh.addFace({{low.points[i], high.points[i], high.points[i - 1]},
                                {low.uvs[i], high.uvs[i], high.uvs[i - 1]},
                                Coat::Bark});
            }
            low = std::move(high);
        }
    }
}

void LimbSkin::addRest(WeldedMesh::Ring ring, float distance) {
    const Branch& last = m_skeleton.branches[m_limb.lastBranch()];
    const float radius = m_skeleton.nodesOf(last).back().radius;
    const bool isCut = endsInCut(m_plant, last);
    const bool isBlunt = isCut || last.endsAt < 1 || sidesFor(m_plant.wood, radius) > 3;
    std::vector<float> distances = m_limb.ringDistances(distance);
    if (!isBlunt && !distances.empty()) { // Thin wood comes to a point at its last node.
        distances.pop_back();
    }
    for (const float next : distances) {
        const int sides = m_limb.sidesAt(next);
        const bool isRim = isCut && next == distances.back();
        WeldedMesh::Ring high = addRing(next, isRim ? std::min((last.isBroken ? 4 : 2) * sides, mostSides) : sides);
        followLengths(ring, high);
        m_mesh.join(ring, high);
        ring = std::move(high);
    }
    if (last.isBroken) {
        addSplinters(ring);
    } else if (isCut) {
        addSawnEnd(ring);
    } else if (std::ssize(ring.points) > leastSidesForCollar + 1 && isBlunt) {
        addDome(ring);
    } else {
        const float beyond = (isBlunt ? 1.5F : 6.0F) * radius;
        m_mesh.close(ring, addOnAxis(m_limb.length(), beyond, 0), m_wrap.uvAt(m_limb.length() + beyond, radius, 0.5F));
    }
}

void LimbSkin::addDome(const WeldedMesh::Ring& last) {
    const Node end = m_limb.placeAt(m_limb.length()).axis;
    WeldedMesh::Ring low = last;
    for (const float angle : {radians(32), radians(62)}) {
        const Vec2 slope = onCircle(angle);
        WeldedMesh::Ring ring;
        for (std::size_t side = 0; side < last.points.size(); ++side) {
            WeldedMesh::Point point = m_mesh.points[last.points[side]];
            point.position =
                end.position + (point.position - end.position) * slope.x + end.tangent * (end.radius * slope.y);
            point.normal = unitOr(point.normal * slope.x + end.tangent * slope.y, end.tangent);
            ring.add(side + 1 == last.points.size() ? ring.points[0] : m_mesh.add(point),
                     uvBeyond(last, side, angle * end.radius, end.radius * slope.x), last.turns[side]);
        }
        m_mesh.join(low, ring);
        low = std::move(ring);
    }
    m_mesh.close(low, addOnAxis(m_limb.length(), 1.05F * end.radius, 0),
                 uvBeyond(last, last.points.size() / 2, pi / 2 * end.radius, 0));
}

void LimbSkin::addSawnEnd(const WeldedMesh::Ring& last) {
    const Node end = m_limb.placeAt(m_limb.length()).axis;
    // A narrow bevel parts the face's normals from the bark's.
    WeldedMesh::Ring rim = last;
    WeldedMesh::Ring face;
    for (std::size_t side = 0; side < last.points.size(); ++side) {
        WeldedMesh::Point point = m_mesh.points[last.points[side]];
        point.position = lerp(end.position, point.position, 0.97F) + end.tangent * (0.015F * end.radius);
        std::tie(point.normal, point.bare) = std::tuple(end.tangent, 2.0F);
        rim.uvs[side] = 0.5F + 0.49F * onCircle(-fullTurn * last.turns[side]);
        face.add(side + 1 == last.points.size() ? face.points[0] : m_mesh.add(point),
                 lerp(Vec2(0.5F), rim.uvs[side], 0.97F), last.turns[side]);
    }
    m_mesh.join(rim, face, Coat::EndGrain);
    m_mesh.close(face, addOnAxis(m_limb.length(), 0.015F * end.radius, 2), Vec2(0.5F), Coat::EndGrain);
}

/// The bark ends in a ragged line. The wood goes on in spikes, which are longest on the side that tore last.
void LimbSkin::addSplinters(const WeldedMesh::Ring& last) {
    const Node end = m_limb.placeAt(m_limb.length()).axis;
    const std::uint64_t key = m_skeleton.branches[m_limb.lastBranch()].place;
    const Vec3 torn = perpendicular(Random(key).inCube(), end.tangent);
    const std::size_t sides = last.points.size() - 1;
    const auto firstPoint = static_cast<WeldedMesh::Index>(m_mesh.points.size());
    WeldedMesh::Ring low = last;
    constexpr std::array widths{1.0F, 0.88F, 0.8F, 0.62F, 0.45F, 0.25F};
    for (std::size_t layer = 0; layer < widths.size(); ++layer) {
        WeldedMesh::Ring ring;
        for (std::size_t side = 0; side <= sides; ++side) {
            WeldedMesh::Point point = m_mesh.points[last.points[side]];
            const Vec3 across = (point.position - end.position) * widths[layer];
            const Vec3 bundle = spaceNoise(key, across * (2.4F / end.radius));
            const float chance = Random(subKey(key, 100 * layer + side % sides)).unit();
            const float tear = square(saturate(0.55F + 0.5F * glm::dot(across, torn) / end.radius));
            const float spike = layer < 2 ? 0.3F * chance : 0.25F + square(chance) * (1 + bundle.y);
            const float reach = end.radius * (0.35F + 0.35F * bundle.x + tear * (layer < 2 ? 0.7F : 1.7F) +
                                              spike * (0.5F + 0.9F * tear));
            point.position = end.position + across + end.tangent * reach;
            point.position.y = std::max(point.position.y, std::min(end.position.y, 0.0F) - end.radius);
            point.bare = layer == 0 ? 1 : 2;
            point.tint *= layer == 0 ? 1 : lerp(0.4F, 1.0F, saturate(spike)); // Dark between the spikes.
            ring.add(side == sides ? ring.points[0] : m_mesh.add(point), uvBeyond(last, side, reach, end.radius),
                     last.turns[side]);
        }
        m_mesh.join(low, ring, layer == 0 ? Coat::Bark : Coat::Bare);
        low = std::move(ring);
    }
    m_mesh.close(low, addOnAxis(m_limb.length(), 0.7F * end.radius, 2), uvBeyond(last, sides / 2, 0, 0), Coat::Bare);
    for (auto point = static_cast<WeldedMesh::Index>(firstPoint + sides); point < m_mesh.points.size(); ++point) {
        m_mesh.points[point].normal = m_mesh.normalOfFaces(point);
    }
}

} // namespace coppice
