#include "core/plant/grow/youth.h"

#include "core/base/limits.h"
#include "core/plant/grow/card_growth.h"
#include "core/plant/grow/growth_limits.h"
#include "core/plant/grow/path_growth.h"

#include "core/plant/grow/branch_ids.h"
#include "core/plant/spec/material_mix.h"
#include "core/plant/spec/part_tree.h"
#include <optional>

namespace coppice {
namespace {

constexpr std::size_t mostShoots = 3000;
constexpr float mostCards = 12000;
constexpr float shortestLife = 1.5F * witheringTime;

/// What a part's mature branches carry.
struct Bearing {
    std::optional<std::uint32_t> shootPart; ///< The child part with the most leaves on or above it.
    std::size_t shootCards = 0;
    std::size_t cards = 0;   ///< On it and above it.
    float leafyFrom = never; ///< Where its own leaves begin.
};

class YouthGrower {
public:
    YouthGrower(const PlantSpec& plant, Skeleton& skeleton)
        : m_plant(plant), m_skeleton(skeleton), m_bearings(plant.parts.size()),
          m_matureCount(static_cast<std::uint32_t>(skeleton.branches.size())) {
        for (const Card& card : skeleton.cards) {
            // A vine's leaves are not those of its host's youth.
            m_bearings[card.part].cards += card.branch != noBranch && skeleton.branches[card.branch].clings ? 0 : 1;
        }
        m_leafPart =
            static_cast<std::uint32_t>(std::ranges::max_element(m_bearings, {}, &Bearing::cards) - m_bearings.begin());
        for (auto index = static_cast<std::uint32_t>(plant.parts.size()); index-- > 0;) {
            const Part& part = plant.parts[index];
            const std::size_t cards = m_bearings[index].cards;
            if (part.onGround() || cards == 0) {
                continue;
            }
            Bearing& bearer = m_bearings[static_cast<std::size_t>(findPart(plant, part.parent) - plant.parts.data())];
            bearer.cards += cards;
            if (!part.hasPaths()) {
                bearer.leafyFrom = std::min(bearer.leafyFrom, startOf(part));
            } else if (cards > bearer.shootCards) {
                bearer.shootCards = cards;
                bearer.shootPart = index;
            }
        }
    }

    Status run() {
        if (m_bearings[m_leafPart].cards == 0) {
            return {};
        }
        const LightGrid unlit({Vec3(0), Vec3(1)}, 1000);
        PlantSpec inTheOpen = m_plant;
        inTheOpen.parts[m_leafPart].light = {};
        inTheOpen.parts[m_leafPart].cards.fit = 0;
        const CardGrower leaves(inTheOpen, m_leafPart, unlit);
        const BudPlacer placer(m_plant, m_plant.parts[m_leafPart], m_skeleton);
        m_key = subKey(placer.partKey(), keyOfText("youth"));
        if (m_plant.parts[m_leafPart].attach.pattern == Pattern::Tip) {
            return addRosettes(placer, leaves);
        }
        for (std::uint32_t index = 0; index < m_matureCount && m_skeleton.branches.size() < m_matureCount + mostShoots;
             ++index) {
            addShoots(index);
        }
        float bare = 0;
        for (const Branch& branch : m_skeleton.branches) {
            bare += branch.length * bareShareOf(branch);
        }
        const float spacing = std::max(0.12F * m_longestCard / std::max(m_plant.density, 0.1F), bare / mostCards);
        for (std::uint32_t index = 0; index < m_skeleton.branches.size(); ++index) {
            addLeaves(index, spacing * static_cast<float>(cardsIn(m_plant.parts[m_leafPart].cards.style)), leaves);
        }
        return {};
    }

private:
    static float startOf(const Part& part) {
        return part.attach.pattern == Pattern::Tip ? 1 : std::min(part.attach.start, part.attach.end);
    }

    /// A place on the part's whole path, as a share of one branch.
    static float shareOf(const Branch& branch, float place) {
        return saturate((place - branch.forkedAt) / (branch.endsAt - branch.forkedAt));
    }

    [[nodiscard]] float bareShareOf(const Branch& branch) const {
        const Bearing& bearing = m_bearings[branch.part];
        return branch.shed != never ? 1 : (bearing.cards == 0 ? 0 : shareOf(branch, std::min(bearing.leafyFrom, 1.0F)));
    }

    [[nodiscard]] Bud budOn(std::uint32_t parent, std::uint32_t slot, float share, float degrees) const {
        const Branch& bearer = m_skeleton.branches[parent];
        const Node axis = sampleAxis(m_skeleton.nodesOf(bearer), share);
        Bud bud{};
        bud.place = subKey(bearer.place, first_slot::youth + slot);
        bud.key = subKey(m_key, bud.place);
        Random random(bud.key);
        const float azimuth = radians(137.5F) * static_cast<float>(slot % 610) + 0.3F * random.signedUnit();
        bud.origin = axis.position;
        bud.direction = tilted(axis.tangent, axis.side, radians(degrees) * random.between(0.8F, 1.15F), azimuth);
        bud.inward = perpendicular(axis.tangent, bud.direction);
        bud.onParent = share;
        bud.inZone = 0.7F;
        bud.parentLength = bearer.wholeLength();
        bud.parent = parent;
        bud.slot = first_slot::youth + slot;
        return bud;
    }

    /// Below a branch's first lasting child, side shoots that stay until the crown has risen past them.
    void addShoots(std::uint32_t index) {
        const Branch bearer = m_skeleton.branches[index];
        const std::optional<std::uint32_t> shootPart = m_bearings[bearer.part].shootPart;
        if (!shootPart) {
            return;
        }
        Part part = m_plant.parts[*shootPart];
        part.forks.count = 0;
        part.path.breakage.value = 0;
        const PathGrower grower(m_plant, part, *shootPart);
        const bool isStem = m_plant.parts[bearer.part].onGround();
        const float end = shareOf(bearer, startOf(part)) * bearer.length;
        float distance = (isStem ? 0.02F : 0.08F) * bearer.wholeLength();
        for (std::uint32_t slot = 0; distance < end; ++slot) {
            const float share = distance / bearer.length;
            const float height = sampleAxis(m_skeleton.nodesOf(bearer), share).position.y;
            const float length = isStem ? std::min(m_plant.crown.width, 0.5F) * (0.4F * height + 0.14F * m_plant.height)
                                        : 0.26F * bearer.wholeLength();
            distance += std::max((isStem ? 0.06F : 0.16F) * length, 0.004F * bearer.length);
            const float birth = bearer.timeAt(share);
            const float crownPasses = std::sqrt(lerp(bearer.forkedAt, bearer.endsAt, share) / startOf(part));
            const float shed = std::min(isStem ? std::max(birth + 0.2F, std::min(0.95F * crownPasses, 3 * birth))
                                               : birth + 2 * m_plant.growth.leafLife,
                                        1.0F);
            if (length > 0.5F * m_longestCard && shed - birth > 2 * shortestLife) {
                const Bud bud = budOn(index, slot, share, part.attach.angle.at(0.6F, 0));
                addShoot(grower, {bud, length * Random(~bud.key).between(0.7F, 1.1F)}, birth, shed);
            }
        }
    }

    void addShoot(const PathGrower& grower, const Shoot& shoot, float birth, float shed) {
        BranchBatch batch;
        grower.grow(shoot, batch);
        Branch branch = batch.branches.front();
        branch.firstNode = static_cast<std::uint32_t>(m_skeleton.nodes.size());
        branch.birth = birth;
        branch.duration = std::min(0.7F * (shed - birth), 0.28F);
        branch.shed = shed;
        const float limit = sampleAxis(m_skeleton.nodesOf(m_skeleton.branches[branch.parent]), branch.onParent).radius;
        float left = 1;
        for (Node node : batch.nodes) {
            node.radius = std::min(0.01F * branch.length * left, limit);
            left -= 0.8F / static_cast<float>(branch.nodeCount - 1);
            m_skeleton.nodes.push_back(node);
        }
        m_skeleton.branches.push_back(branch);
    }

    void addCards(const CardGrower& leaves, const Bud& bud, float shed, bool rides) {
        const std::size_t first = m_skeleton.cards.size();
        leaves.grow({&bud, 1}, m_skeleton.cards);
        for (Card& card : std::span(m_skeleton.cards).subspan(first)) {
            card.shed = std::min(shed, 1.0F);
            card.rides = rides;
        }
    }

    void addLeaves(std::uint32_t index, float spacing, const CardGrower& leaves) {
        const Branch& branch = m_skeleton.branches[index];
        const bool isShoot = branch.shed != never;
        const float last = std::min(branch.shed - witheringTime, 1.0F);
        const float bare = bareShareOf(branch);
        const auto count = static_cast<std::uint32_t>(bare * branch.length / spacing);
        for (std::uint32_t i = 0; i < count; ++i) {
            const float share = bare * (static_cast<float>(i) + 1) / static_cast<float>(count);
            const Bud bud = budOn(index, 0x1000000U + i, share, m_plant.parts[m_leafPart].attach.angle.at(0.6F, 0));
            const float life = m_plant.growth.leafLife * Random(~bud.key).between(0.7F, 1.3F) *
                               (isShoot ? 2.0F : (branch.parent == noBranch ? 0.55F : 1.0F));
            const float shed = std::min(branch.timeAt(share) + life, last);
            if (shed - branch.timeAt(share) > shortestLife) {
                addCards(leaves, bud, shed, false);
            }
        }
        // A growing tip is never bare.
        const bool isLong = bare > 0 && branch.length > 1.5F * m_longestCard;
        for (std::uint32_t i = 0;
             isLong && i < (branch.parent == noBranch ? 4U : 1U) && m_skeleton.cards.size() < m_mostCards; ++i) {
            addCards(leaves, budOn(index, 0x2000000U + i, 1, i == 0 ? 8 : 45),
                     isShoot ? last : branch.timeAt(1) + shortestLife, true);
        }
    }

    /// Each branch wears the head of leaves until it hands it on to the next.
    Status addRosettes(const BudPlacer& placer, const CardGrower& leaves) {
        const Part& part = m_plant.parts[m_leafPart];
        for (std::uint32_t index = 0; index < m_matureCount && m_skeleton.cards.size() < m_mostCards; ++index) {
            const Branch& branch = m_skeleton.branches[index];
            const Bearing& bearing = m_bearings[branch.part];
            if (bearing.cards == 0 || (bearing.leafyFrom != never && branch.endsAt >= 1)) {
                continue;
            }
            const double cards = placer.mostOn(index) * cardsIn(part.cards.style);
            if ((static_cast<double>(m_skeleton.cards.size()) + cards) * leastTrianglesPerCard > limits::triangles) {
                return tooManyTrianglesIn(part);
            }
            makeRoomFor(static_cast<std::size_t>(cards), m_skeleton.cards);
            placer.place({&index, 1}, [&](std::span<const Bud> buds) {
                for (const Bud& bud : buds) {
                    addCards(leaves, bud, branch.timeAt(1) + shortestLife, true);
                }
                return true;
            });
        }
        return {};
    }

    const PlantSpec& m_plant;
    float m_longestCard = longestCardOf(m_plant);
    Skeleton& m_skeleton;
    std::vector<Bearing> m_bearings;
    std::uint32_t m_matureCount;
    std::size_t m_mostCards = m_skeleton.cards.size() + 2 * static_cast<std::size_t>(mostCards);
    std::uint32_t m_leafPart = 0; // The one with the most cards.
    std::uint64_t m_key = 0;
};

} // namespace

void scheduleGrowth(const PlantSpec& plant, Skeleton& skeleton) {
    // The longest way from each branch's base to a leaf's tip.
    std::vector<float> reaches(skeleton.branches.size());
    float longest = 0;
    for (std::size_t index = reaches.size(); index-- > 0;) {
        const Branch& branch = skeleton.branches[index];
        reaches[index] = std::max(reaches[index], branch.length + 0.03F * plant.height);
        longest = std::max(longest, branch.clings && !skeleton.branches[0].clings ? 0 : reaches[index]);
        if (branch.parent != noBranch && branch.clings == skeleton.branches[branch.parent].clings &&
            !isFrond(plant, plant.parts[branch.part])) {
            float& parents = reaches[branch.parent];
            parents = std::max(parents, skeleton.branches[branch.parent].length * branch.onParent + reaches[index]);
        }
    }
    // A branch grows at the pace that leaves all that it carries time to finish too.
    for (std::size_t index = 0; index < reaches.size(); ++index) {
        Branch& branch = skeleton.branches[index];
        const bool isStem = branch.parent == noBranch;
        // A vine follows the mature bark, so it waits until its host has nearly that girth.
        const bool waits = plant.parts[branch.part].style == PathStyle::Vine && !skeleton.branches[0].clings;
        branch.birth =
            std::max(isStem ? 0 : skeleton.branches[branch.parent].timeAt(branch.onParent), waits ? 0.88F : 0);
        const float time =
            isStem ? 1 - branch.birth
                   : std::min(plant.growth.branchTime * std::sqrt(reaches[index] / longest), 1 - branch.birth);
        branch.duration = time * branch.length / reaches[index];
        if (isFrond(plant, plant.parts[branch.part])) {
            branch.birth = isStem ? 0 : skeleton.branches[branch.parent].birth; // An edit may have forked its stem.
            branch.duration = 0;
        }
    }
}

Status addYouth(const PlantSpec& plant, Skeleton& skeleton) {
    if (skeleton.cards.empty() ||
        std::ranges::any_of(plant.parts, [&](const Part& part) { return isFrond(plant, part); })) {
        return {};
    }
    return YouthGrower(plant, skeleton).run();
}

} // namespace coppice
