#include "core/plant/grow/room.h"

#include "core/base/random.h"
#include "core/plant/grow/cutting.h"

#include "core/plant/grow/card_warp.h"
#include <array>
#include <bit>

namespace coppice {
namespace {

/// The outline of a usual twig, across and along, against its length.
constexpr std::array<Vec2, 5> cardOutline{{{0, 1}, {0.3F, 0.85F}, {-0.3F, 0.85F}, {0.38F, 0.45F}, {-0.38F, 0.45F}}};

/// Follows a branch in strides that are never longer than `room(point)` allows, and calls `visit(share, room)` until
/// that returns false.
template <class Clearance, class Visit>
void walkAxis(const Branch& branch, std::span<const Node> nodes, const Clearance& room, const Visit& visit) {
    const float shortest = 0.125F / static_cast<float>(nodes.size() - 1);
    for (float share = 0;;) {
        const float left = room(sampleAxis(nodes, share).position);
        if (!visit(share, left) || share == 1) {
            return;
        }
        share = std::min(share + std::max(0.8F * std::abs(left) / branch.length, shortest), 1.0F);
    }
}

/// The last share of the branch that has room: before it first runs out of it, or else of all.
template <class Clearance>
float lastWithRoom(const Branch& branch, std::span<const Node> nodes, bool mayReturn, const Clearance& room) {
    float last = -1;
    walkAxis(branch, nodes, room, [&](float share, float left) {
        last = left >= 0 ? share : last;
        return left >= 0 || last < 0 || mayReturn;
    });
    return last;
}

} // namespace

Room::Room(const PlantSpec& plant, const ShaperModels& models)
    : m_plant(plant), m_obstacles(plant.shapers, ShaperKind::Obstacle, models),
      m_volumes(plant.shapers, ShaperKind::Volume, models) {}

float Room::obstacleClearance(const Vec3& point) const {
    const Solids::Nearest nearest = m_obstacles.nearest(point);
    return nearest.solid == nullptr ? nearest.distance : nearest.distance - 0.4F * nearest.solid->shaper().gap;
}

float Room::clearance(const Vec3& point) const {
    return std::min(obstacleClearance(point), m_volumes.isEmpty() ? never : -m_volumes.nearest(point).distance);
}

float Room::keptOf(const Branch& branch, std::span<const Node> nodes) const {
    if (branch.clings) {
        return 1;
    }
    const bool isStem = branch.parent == noBranch;
    const auto underground = std::ranges::find_if(
        nodes, [&](const Node& node) { return node.position.y < -1e-5F && !m_plant.parts[branch.part].zigzags(); });
    float kept = static_cast<float>(underground - nodes.begin() - 1) / static_cast<float>(nodes.size() - 1);
    // A stem is never lost whole, or the plant would vanish as a shaper is dragged over its foot.
    const auto keepTo = [&](float last) { kept = std::min(kept, isStem && last < 0.1F ? 1 : std::max(last, 0.0F)); };
    if (!m_obstacles.isEmpty()) {
        const auto room = [this](const Vec3& point) { return obstacleClearance(point); };
        keepTo(!isStem && room(nodes[0].position) < 0 ? 0 : lastWithRoom(branch, nodes, false, room));
    }
    if (!m_volumes.isEmpty()) {
        // Wood stops short of the surface, so that leaves hide its ends.
        const float cover = 0.12F * m_longestCard;
        keepTo(lastWithRoom(branch, nodes, m_plant.parts[branch.part].onGround(),
                            [&](const Vec3& point) { return -m_volumes.nearest(point).distance - cover; }));
    }
    return kept >= 1 ? 1
                     : (isStem ? std::max(cutBefore(branch, kept), 0.02F) : cutBefore(branch, std::max(kept, 0.0F)));
}

bool Room::fit(Card& card) const {
    const float length = card.scale * m_cardLengths[card.part];
    const float room = clearance(card.anchor);
    if (room > 1.1F * length || room < 0) {
        return room >= 0;
    }
    const Vec3 middle = card.anchor + card.direction * (0.5F * length);
    const Solids::Nearest volume = m_volumes.nearest(middle);
    const bool isInVolume = volume.solid != nullptr && -volume.distance < obstacleClearance(middle);
    const Solid& limit = isInVolume ? *volume.solid : *m_obstacles.nearest(middle).solid;
    Random random(std::bit_cast<std::uint32_t>(card.random));
    const float shagginess = isInVolume ? limit.shaper().shagginess : 0;
    const float excess = shagginess * length * (0.3F + 1.2F * square(random.unit()));
    const auto fits = [&](float size) {
        const Vec3 side = glm::cross(card.direction, card.facing);
        const Vec3 warp = warpOf(m_plant.parts[card.part].cards, card, 1);
        const auto isClear = [&](Vec2 corner, float twist) {
            const float drop = warp.x * std::abs(corner.x) + warp.y * square(corner.y) + twist * corner.x * corner.y;
            const Vec3 point = card.anchor + (side * corner.x + card.direction * corner.y - card.facing * drop) * size;
            return clearance(point) >= -excess && obstacleClearance(point) >= 0;
        };
        // Which way it twists depends on the side that the mesher makes its front.
        return std::ranges::all_of(cardOutline, [&](Vec2 corner) {
            return isClear(corner, warp.z) && (warp.z == 0 || isClear(corner, -warp.z));
        });
    };
    const bool didFit = fits(length);
    if (didFit && (!isInVolume || -volume.distance > 0.4F * length)) {
        return true;
    }
    const Vec3 outward = limit.normal(lerp(card.anchor, middle, 0.5F)) * (isInVolume ? 1.0F : -1.0F);
    const float steepest = std::min(0.9F * (room + excess) / length, 0.6F);
    if (std::abs(glm::dot(card.direction, outward)) > steepest) {
        card.direction =
            perpendicular(card.direction + random.inCube() * 0.3F, outward) * std::sqrt(1 - square(steepest)) +
            outward * steepest;
    }
    // It curls away from its front, and so into the room.
    card.facing = perpendicular(outward + random.inCube() * (isInVolume ? 0.3F : 0.1F), card.direction);
    card.isClipped = isInVolume;
    card.arch = 0;
    for (const float share : {1.0F, 0.75F, 0.5F}) {
        if (fits(length * share)) {
            card.scale *= share;
            return true;
        }
    }
    return false;
}

void Room::clip(Skeleton& skeleton, std::size_t firstBranch, std::size_t firstCard) const {
    if (!m_obstacles.isEmpty() || !m_volumes.isEmpty()) {
        std::size_t count = firstCard;
        for (Card card : std::span(skeleton.cards).subspan(firstCard)) {
            if (fit(card)) {
                skeleton.cards[count++] = card;
            }
        }
        skeleton.cards.resize(count);
    }
    std::vector<float> kept(skeleton.branches.size(), 1);
    for (std::size_t i = firstBranch; i < kept.size(); ++i) {
        const Branch& branch = skeleton.branches[i];
        const bool isOff =
            branch.parent != noBranch && (kept[branch.parent] <= 0 || branch.onParent > kept[branch.parent]);
        kept[i] = isOff ? carriedOff : keptOf(branch, skeleton.nodesOf(branch));
    }
    cutBack(skeleton, kept);
}

} // namespace coppice
