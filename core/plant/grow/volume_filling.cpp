#include "core/plant/grow/volume_filling.h"

#include "core/plant/grow/branch_ids.h"
#include "core/plant/grow/path_growth.h"
#include "core/plant/grow/wood_points.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

constexpr float mostSpots = 12000;

class Filler {
public:
    Filler(const PlantSpec& plant, const Room& room, std::uint32_t leafPart, const Bounds& bounds, Skeleton& skeleton)
        : m_plant(plant), m_room(room), m_skeleton(skeleton), m_leafPart(leafPart), m_leaves(plant.parts[leafPart]),
          m_twigPart(static_cast<std::uint32_t>(findPart(plant, m_leaves.parent) - plant.parts.data())),
          m_cardLength(cardLengthOf(plant, m_leaves) * m_leaves.cards.size.value),
          m_wood(skeleton, bounds, m_cardLength) {
        for (std::uint32_t index = 0; index < skeleton.branches.size(); ++index) {
            if (isShown(plant, plant.parts[skeleton.branches[index].part]) ||
                skeleton.branches[index].parent == noBranch) {
                m_wood.add(index, 0);
            }
        }
    }

    /// Spots come in an order that is even at any count, so the first make long shoots and later ones twigs on those.
    void fill(const Solid& volume, const CancelToken& cancel) {
        const std::vector<Vec3> corners = volume.triangles();
        std::vector<float> areas{0};
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            areas.push_back(areas.back() +
                            glm::length(glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i])) / 2);
        }
        const float wanted = 2.3F * volume.shaper().fullness * m_plant.density * areas.back() / square(m_cardLength);
        const auto spots = static_cast<std::uint32_t>(std::min(wanted, mostSpots));
        const float size = std::sqrt(std::clamp(wanted / mostSpots, 1.0F, 4.0F)); // Fewer, and so larger.
        Random random(subKey(static_cast<std::uint64_t>(seedFor(m_plant, m_leaves)), keyOfText("filling")));
        const auto phase = static_cast<double>(random.unit());
        for (std::uint32_t i = 0; i < spots && !cancel.isCancelled(); ++i) {
            const float place = (evenSequence(i) + 1e-5F) * areas.back();
            const auto end = std::min(std::ranges::upper_bound(areas, place), areas.end() - 1);
            const std::span<const Vec3> triangle =
                std::span(corners).subspan(3 * static_cast<std::size_t>(end - areas.begin() - 1), 3);
            const float out = std::sqrt(saturate((place - end[-1]) / std::max(*end - end[-1], 1e-12F)));
            const auto across = static_cast<float>(std::fmod(phase + i * (std::numbers::phi - 1), 1.0));
            const Vec3 spot = lerp(triangle[0], lerp(triangle[1], triangle[2], across), out);
            sprout(volume, spot, size, Random(random.bits()));
        }
    }

private:
    static constexpr int mostGenerations = 6;

    void sprout(const Solid& volume, const Vec3& spot, float size, Random random) {
        const std::uint32_t slot = first_slot::filling + m_spots++;
        const Vec3 outward = volume.normal(spot);
        // Shallow hollows, a few twigs wide, keep a face from looking painted on.
        const Vec3 place = spot / (2.5F * m_cardLength);
        const float hollow =
            saturate(0.4F + 0.5F * (wobble(1, place.x + 0.6F * place.y).x +
                                    wobble(2, place.z - 0.7F * place.y).y * wobble(3, place.y + place.x - place.z).z));
        const float depth = random.between(0.1F, 0.3F) + (0.25F + volume.shaper().shagginess) * hollow;
        const Vec3 tip = spot - outward * (volume.distance(spot) + m_cardLength * depth);
        // No leaves face the ground from close by, or lie where two volumes overlap.
        if (tip.y < 0.1F * m_cardLength || (outward.y < -0.7F && spot.y < m_cardLength) || m_room.clearance(tip) <= 0 ||
            m_room.volumes().nearest(spot).distance < -0.5F * m_cardLength) {
            return;
        }
        const WoodPoints::Point from = m_wood.bestFor(tip);
        if (glm::distance(from.position, tip) < 0.01F * m_cardLength || !isClearBetween(from.position, tip)) {
            return;
        }
        const auto index = static_cast<std::uint32_t>(m_skeleton.branches.size());
        addShoot(from, tip, slot, random);
        if (from.generation < mostGenerations && m_skeleton.branches[index].length > 0.7F * m_cardLength) {
            m_wood.add(index, from.generation + 1);
        }
        const Vec3 around = perpendicular(random.inCube() + up * 0.3F, outward);
        constexpr int cards = 3;
        for (int i = 0; i < cards; ++i) {
            const Vec3 direction =
                tilted(outward, around, radians(random.between(55, 80)), fullTurn * static_cast<float>(i) / cards);
            const float scale = size * m_leaves.cards.size.at(0.5F, random.signedUnit());
            Card card{tip, direction, perpendicular(outward, direction), scale, random.unit(), 1, index, m_leafPart};
            if (m_room.fit(card)) {
                m_skeleton.cards.push_back(card);
            }
        }
    }

    [[nodiscard]] bool isClearBetween(const Vec3& from, const Vec3& to) const {
        const float length = glm::distance(from, to);
        for (float passed = 0; passed < length;) {
            const float room = m_room.obstacles().nearest(lerp(from, to, passed / length)).distance;
            if (room < 0) {
                return false;
            }
            passed += std::max(room, length / 64);
        }
        return true;
    }

    void addShoot(const WoodPoints::Point& from, const Vec3& tip, std::uint32_t slot, Random& random) {
        Branch branch;
        branch.part = m_twigPart;
        branch.parent = from.branch;
        branch.slot = slot;
        branch.place = subKey(m_skeleton.branches[from.branch].place, slot);
        branch.onParent = from.share;
        branch.length = glm::distance(from.position, tip);
        branch.girth = std::clamp(m_plant.parts[m_twigPart].path.thickness.value, 0.02F, 0.7F);
        branch.firstNode = static_cast<std::uint32_t>(m_skeleton.nodes.size());
        const int segments = std::clamp(roundToInt(branch.length / (2 * m_cardLength)), 1, 6);
        branch.nodeCount = static_cast<std::uint32_t>(segments) + 1;
        for (int i = 0; i <= segments; ++i) {
            const Vec3 onLine = lerp(from.position, tip, static_cast<float>(i) / static_cast<float>(segments));
            const float crook = i == 0 || i == segments
                                    ? 0
                                    : std::clamp(std::min(m_room.clearance(onLine), onLine.y) / 2, 0.0F,
                                                 0.15F * branch.length / static_cast<float>(segments));
            m_skeleton.nodes.push_back({onLine + random.inCube() * crook, 0, up, Vec3(0)});
        }
        fitFrames(std::span(m_skeleton.nodes).last(branch.nodeCount), 0);
        m_skeleton.branches.push_back(branch);
    }

    const PlantSpec& m_plant;
    const Room& m_room;
    Skeleton& m_skeleton;
    std::uint32_t m_leafPart;
    const Part& m_leaves;
    std::uint32_t m_twigPart;
    float m_cardLength;
    WoodPoints m_wood;
    std::uint32_t m_spots = 0;
};

/// The part with the most cards on wood. A volume may have clipped them all away, so any will do failing that.
std::optional<std::uint32_t> mainLeafPart(const PlantSpec& plant, const Skeleton& skeleton) {
    std::optional<std::uint32_t> best;
    std::ptrdiff_t most = -1;
    for (std::uint32_t index = 0; index < plant.parts.size(); ++index) {
        const Part& part = plant.parts[index];
        const Part* const bearer = findPart(plant, part.parent);
        if (!part.hasPaths() && bearer != nullptr && bearer->hasPaths() && part.cards.size.value > 0.005F) {
            const std::ptrdiff_t cards = std::ranges::count(skeleton.cards, index, &Card::part);
            best = cards > most ? index : best;
            most = std::max(most, cards);
        }
    }
    return best;
}

} // namespace

void fillVolumes(const PlantSpec& plant, const Room& room, Skeleton& skeleton, const CancelToken& cancel) {
    Bounds bounds;
    for (const Solid& volume : room.volumes().all()) {
        if (volume.shaper().fills) {
            bounds.add(volume.bounds());
        }
    }
    const std::optional<std::uint32_t> leafPart = bounds.isEmpty() ? std::nullopt : mainLeafPart(plant, skeleton);
    if (!leafPart || skeleton.branches.empty()) {
        return;
    }
    Filler filler(plant, room, *leafPart, bounds, skeleton);
    for (const Solid& volume : room.volumes().all()) {
        if (volume.shaper().fills) {
            filler.fill(volume, cancel);
        }
    }
}

} // namespace coppice
