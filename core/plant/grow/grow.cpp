#include "core/plant/grow/grow.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/try.h"
#include "core/plant/grow/bark_offsets.h"
#include "core/plant/grow/card_clearance.h"
#include "core/plant/grow/card_growth.h"
#include "core/plant/grow/clinging.h"
#include "core/plant/grow/cutting.h"
#include "core/plant/grow/drawn_growth.h"
#include "core/plant/grow/growth_limits.h"
#include "core/plant/grow/material_mixer.h"
#include "core/plant/grow/path_growth.h"
#include "core/plant/grow/pipe_model.h"
#include "core/plant/grow/posing.h"
#include "core/plant/grow/shade_response.h"
#include "core/plant/grow/volume_filling.h"
#include "core/plant/grow/youth.h"
#include "core/plant/grow/zigzag.h"
#include "core/plant/spec/part_tree.h"

namespace coppice {
namespace {

constexpr int shadeCells = 5000;
constexpr std::size_t parentsPerChunk = 128;
constexpr std::size_t mostGatheredInPieces = 1'000'000; // Shoots or cards. Pieces take three times the room.
constexpr std::size_t shootsPerChunk = 256;
constexpr std::size_t clingersPerChunk = 4;
/// Of grown paths, and of zigzags that are skinned. As wood they would have three times the triangles that a plant may.
constexpr std::size_t mostNodes = 12'000'000;

template <class T>
void appendAll(std::vector<T>& all, const std::vector<std::vector<T>>& pieces) {
    std::size_t more = 0;
    for (const std::vector<T>& piece : pieces) {
        more += piece.size();
    }
    makeRoomFor(more, all);
    for (const std::vector<T>& piece : pieces) {
        all.insert(all.end(), piece.begin(), piece.end());
    }
}

class Grower {
public:
    Grower(const PlantSpec& plant, const CancelToken& cancel, const ShaperModels& models)
        : m_plant(plant), m_cancel(cancel), m_edits(plant), m_room(plant, models),
          m_branchesOfPart(plant.parts.size()) {}

    Result<Skeleton> run() {
        TRY(growParts(false));
        turnCardsFromWood(m_plant, m_skeleton);
        const bool isDirected = !m_edits.isEmpty() || !m_plant.shapers.empty();
        if (isDirected) {
            removeReplaced();
            pose(m_plant, m_edits, m_room.obstacles(), m_skeleton);
            m_room.clip(m_skeleton);
            fillVolumes(m_plant, m_room, m_skeleton, m_cancel);
        }
        assignRadii(m_plant, m_skeleton);
        startAtBark(m_plant, m_skeleton);
        if (std::ranges::any_of(m_plant.parts, &Part::clings)) {
            TRY(growClinging());
        }
        scheduleGrowth(m_plant, m_skeleton);
        if (m_plant.age < 1) {
            const std::size_t branches = m_skeleton.branches.size();
            const std::size_t cards = m_skeleton.cards.size();
            if (const Status added = addYouth(m_plant, m_skeleton); !added) {
                return added.error();
            }
            if (isDirected) {
                m_room.clip(m_skeleton, branches, cards);
            }
        }
        assignFoliages(m_plant, m_skeleton);
        if (!m_plant.edits.empty()) {
            prune();
        }
        return m_cancel.isCancelled() ? Error::cancelled() : Result<Skeleton>(std::move(m_skeleton));
    }

private:
    using Indices = std::vector<std::uint32_t>;

    Status growParts(bool areLast) {
        for (std::uint32_t index = 0; index < m_plant.parts.size(); ++index) {
            if (growsLast(m_plant, m_plant.parts[index]) != areLast) {
                continue;
            }
            const auto first = static_cast<std::uint32_t>(m_skeleton.branches.size());
            TRY(growPart(index));
            const auto firstDrawn = static_cast<std::uint32_t>(m_skeleton.branches.size());
            growDrawn(m_plant, index, m_edits, m_skeleton);
            noteBranchesFrom(firstDrawn);
            for (Branch& branch :
                 std::span(m_skeleton.branches).subspan(areLast ? first : m_skeleton.branches.size())) {
                if (!std::exchange(branch.clings, true)) {
                    branch.thickening = m_edits.of(branch) == nullptr ? 1 : m_edits.of(branch)->girth;
                    taperLate(m_plant, branch, m_skeleton,
                              std::span(m_skeleton.nodes).subspan(branch.firstNode, branch.nodeCount));
                }
            }
            if (m_cancel.isCancelled()) {
                return Error::cancelled();
            }
        }
        return {};
    }

    Status growClinging() {
        m_branchesOfPart.assign(m_plant.parts.size(), {});
        noteBranchesFrom(0); // Cuts have renumbered them.
        TRY(growParts(true));
        if (!m_edits.isEmpty()) {
            removeReplaced();
        }
        return {};
    }

    /// The wood in it lasts until the skeleton grows.
    [[nodiscard]] Support supportFor(const Part& part) const {
        return part.style == PathStyle::Root ? Support(m_room.obstacles())
                                             : Support(m_plant, m_skeleton, m_room.obstacles());
    }

    void noteBranchesFrom(std::uint32_t first) {
        for (std::uint32_t index = first; index < m_skeleton.branches.size(); ++index) {
            m_branchesOfPart[m_skeleton.branches[index].part].push_back(index);
        }
    }

    void removeReplaced() {
        std::vector<float> kept(m_skeleton.branches.size());
        std::ranges::transform(m_skeleton.branches, kept.begin(), [](const Branch& branch) {
            return branch.standing == Standing::Replaced ? 0.0F : 1.0F;
        });
        cutBack(m_skeleton, kept);
    }

    /// Comes last, so that all else keeps its place, its girth and its timing, as on a real tree.
    void prune() {
        std::vector<float> kept(m_skeleton.branches.size(), 1);
        for (std::size_t i = 0; i < kept.size(); ++i) {
            Branch& branch = m_skeleton.branches[i];
            if (const BranchEdits* const edits = m_edits.of(branch); edits != nullptr && edits->prune != nullptr) {
                const float share = stubShare(*edits->prune) / branch.kept;
                kept[i] = share <= 0 ? 0 : cutNear(branch, std::min(share, 1.0F));
                branch.isSawn = kept[i] < 1;
                branch.isBroken = branch.isSawn ? edits->prune->isSnapped : branch.isBroken;
            }
        }
        followCuts(m_skeleton, kept);
        m_skeleton.lostEdits = m_edits.lostIn(m_skeleton, kept);
        cutBack(m_skeleton, kept);
    }

    [[nodiscard]] Indices parentsOf(const Part& part) const {
        const Part* bearer = findPart(m_plant, part.parent);
        if (bearer == nullptr) {
            return {noBranch};
        }
        Indices parents = m_branchesOfPart[bearer - m_plant.parts.data()];
        while (!part.hasPaths() && part.cards.onOlderWood && (bearer = findPart(m_plant, bearer->parent)) != nullptr &&
               !bearer->onGround()) {
            std::ranges::copy(m_branchesOfPart[bearer - m_plant.parts.data()], std::back_inserter(parents));
        }
        std::erase_if(parents, [this](std::uint32_t parent) { return m_skeleton.branches[parent].isDead; });
        if (part.attach.pattern == Pattern::Tip && !part.zigzags()) {
            std::erase_if(parents, [this](std::uint32_t parent) { return m_skeleton.branches[parent].endsAt < 1; });
        }
        return parents;
    }

    Status growPart(std::uint32_t index) {
        const Part& part = m_plant.parts[index];
        const Indices parents = parentsOf(part);
        if (part.zigzags()) {
            return growZigzags(index, parents);
        }
        const BudPlacer placer(m_plant, part, m_skeleton);
        double buds = 0;
        for (const std::uint32_t parent : parents) {
            buds += placer.mostOn(parent);
        }
        if (buds == 0) {
            return {};
        }
        if (!part.hasPaths()) {
            if (!spendTriangles(buds * cardsIn(part.cards.style) * leastTrianglesPerCard)) {
                return tooManyTrianglesIn(part);
            }
            const std::size_t firstCard = m_skeleton.cards.size();
            growCards(index, placer, parents, static_cast<std::size_t>(buds));
            turnVineLeaves(part, firstCard);
            return {};
        }
        const PathGrower grower(m_plant, part, index, m_edits.isEmpty() ? nullptr : &m_edits);
        if (static_cast<double>(m_skeleton.branches.size()) + buds * grower.armsPerShoot() > limits::branches) {
            return tooManyBranchesIn(part);
        }
        std::vector<Shoot> shoots = sprout(placer, grower, parents, static_cast<std::size_t>(buds));
        if (respondsToLight(part) && !part.clings()) {
            compete(part, shoots, expectedLight(part, parents));
        }
        double segments = 0;
        for (const Shoot& shoot : shoots) {
            segments += grower.segmentsFor(shoot.length);
        }
        if (!spendTriangles(segments * (grower.armsPerShoot() + 1) / 2 * leastTrianglesPerSegment)) {
            return tooManyTrianglesIn(part);
        }
        const std::vector<BranchBatch> batches =
            part.clings() ? growPaths(ClingGrower(m_plant, index, m_skeleton, supportFor(part), m_edits), shoots,
                                      clingersPerChunk)
                          : growPaths(grower, std::exchange(shoots, {}), shootsPerChunk);
        if (m_nodeTally.isPast()) {
            return tooManyTrianglesIn(part);
        }
        return addBatches(part, batches);
    }

    void turnVineLeaves(const Part& leaves, std::size_t firstCard) {
        const Part* const vine = findPart(m_plant, leaves.parent);
        if (vine == nullptr || vine->style != PathStyle::Vine) {
            return;
        }
        const Support support = supportFor(*vine);
        const float length = cardLengthOf(m_plant, leaves);
        const std::span cards = std::span(m_skeleton.cards).subspan(firstCard);
        forEachChunk(cards.size(), parentsPerChunk, [&](Chunk chunk) {
            Bounds box;
            const std::span some = cards.subspan(chunk.begin, chunk.end - chunk.begin);
            std::ranges::for_each(some, [&](const Card& card) { box.add(card.anchor); });
            const Support near = support.around(box.centre(), glm::length(box.size()) / 2 + 2 * length);
            std::ranges::for_each(some, [&](Card& card) { turnOutward(near, length * card.scale, card); });
        });
    }

    Status growZigzags(std::uint32_t index, const Indices& parents) {
        const Part& part = m_plant.parts[index];
        const auto first = static_cast<std::uint32_t>(m_skeleton.branches.size());
        if (first + static_cast<std::size_t>(part.zigzag.total) > limits::branches) {
            return tooManyBranchesIn(part);
        }
        if (!spendTriangles(static_cast<double>(part.zigzag.total) * part.zigzag.vertices)) {
            return tooManyTrianglesIn(part);
        }
        const std::size_t firstNode = m_skeleton.nodes.size();
        m_zigzags.grow(index, parents, m_cancel);
        if (part.skin != Skin::None && isShown(m_plant, part)) {
            m_nodeTally.add(m_skeleton.nodes.size() - firstNode);
        }
        if (m_nodeTally.isPast()) {
            return tooManyTrianglesIn(part);
        }
        noteBranchesFrom(first);
        return {};
    }

    bool spendTriangles(double triangles) {
        m_leastTriangles += triangles;
        return m_leastTriangles <= limits::triangles;
    }

    /// Calls `use(buds, results)` for the buds on `parents`, and appends the results, `most` at most, in the parents'
    /// order.
    template <class T, class Use>
    void gatherFromBuds(const BudPlacer& placer, const Indices& parents, std::size_t most, std::vector<T>& all,
                        const Use& use) const {
        const auto gather = [&](std::span<const std::uint32_t> some, std::vector<T>& results) {
            placer.place(some, [&](std::span<const Bud> buds) {
                use(buds, results);
                return !m_cancel.isCancelled();
            });
        };
        if (most > mostGatheredInPieces) {
            makeRoomFor(most, all);
            gather(parents, all);
            return;
        }
        std::vector<std::vector<T>> pieces(chunkCount(parents.size(), parentsPerChunk));
        forEachChunk(parents.size(), parentsPerChunk, [&](Chunk chunk) {
            gather(std::span(parents).subspan(chunk.begin, chunk.end - chunk.begin), pieces[chunk.index]);
        });
        appendAll(all, pieces);
    }

    /// The light in the crown if the parents alone were in leaf. Children's settings have no say in it.
    [[nodiscard]] LightGrid expectedLight(const Part& part, Indices parents) const {
        const CrownEnvelope crown(m_plant, seedFor(m_plant, part));
        LightGrid grid(crown.bounds(), shadeCells);
        if (!respondsToLight(part)) {
            return grid;
        }
        std::erase_if(parents,
                      [this](std::uint32_t parent) { return m_skeleton.branches[parent].standing == Standing::Guest; });
        float total = 0;
        for (const std::uint32_t parent : parents) {
            total += m_skeleton.branches[parent].length;
        }
        // A full crown has about twice its surface in leaf. One stem cannot hold all of that.
        const float perMetre = std::min(2 * crown.area() / total, 2 * grid.cellSize());
        for (const std::uint32_t parent : parents) {
            const Branch& branch = m_skeleton.branches[parent];
            const std::span<const Node> nodes = m_skeleton.nodesOf(branch).subspan(1);
            const auto count = static_cast<float>(nodes.size());
            float weight = 0; // Grows toward the tip, where the leaves are.
            for (const Node& node : nodes) {
                weight += 2 / (count * (count + 1));
                grid.addFoliage(node.position, perMetre * branch.length * weight);
            }
        }
        grid.illuminate();
        return grid;
    }

    [[nodiscard]] std::vector<Shoot> sprout(const BudPlacer& placer, const PathGrower& grower, const Indices& parents,
                                            std::size_t mostBuds) const {
        std::vector<Shoot> shoots;
        gatherFromBuds(placer, parents, mostBuds, shoots, [&](std::span<const Bud> buds, std::vector<Shoot>& out) {
            for (const Bud& bud : buds) {
                out.emplace_back(bud, grower.lengthFor(bud));
            }
        });
        return shoots;
    }

    /// Each shoot takes the light that the earlier ones left. They go in the order in which a rising density brings
    /// them out, so new shoots never disturb old ones.
    void compete(const Part& part, std::vector<Shoot>& shoots, LightGrid light) const {
        std::vector<std::pair<float, std::uint32_t>> order(shoots.size());
        for (std::uint32_t i = 0; i < order.size(); ++i) {
            order[i] = {shoots[i].bud.rank, i};
        }
        std::ranges::sort(order);
        for (const auto& [rank, index] : order) {
            if (m_cancel.isCancelled()) {
                return;
            }
            Shoot& shoot = shoots[index];
            const Bud& bud = shoot.bud;
            const Vec3 clump = bud.rest.of(bud.origin + bud.direction * (0.8F * shoot.length));
            LightGrid::Sample sample = light.sample(clump);
            // What a hand has led away from its rest place stands more in the open than the grid knows.
            sample.light =
                lerp(sample.light, 1.0F, 0.4F * saturate(6 * glm::length(bud.rest.shiftAtBase) / m_plant.height));
            if (!bud.leads && starves(part.light, sample.light, Random(~bud.key).unit())) {
                shoot.isDead = Random(subKey(~bud.key, 1)).unit() < part.light.deadWood;
                shoot.length *= shoot.isDead ? 1.0F : 0.0F;
                continue;
            }
            shoot.length *= vigour(part.light, sample.light);
            shoot.towardLight = towardLight(part.light, sample, light.cellSize());
            if (bud.standing != Standing::Guest) {
                light.castShade(clump, 0.35F * shoot.length);
            }
        }
    }

    /// Forks were foreseen only on average, and lengthened branches not at all, so the nodes are counted as they grow.
    /// The batches are unfinished if the tally is then past its limit.
    template <class Paths>
    std::vector<BranchBatch> growPaths(const Paths& grower, const std::vector<Shoot>& shoots, std::size_t perChunk) {
        std::vector<BranchBatch> batches(chunkCount(shoots.size(), perChunk), {.tally = &m_nodeTally});
        forEachChunk(shoots.size(), perChunk, [&](Chunk chunk) {
            BranchBatch& batch = batches[chunk.index];
            for (std::size_t i = chunk.begin; i < chunk.end && !batch.mustStop() && !m_cancel.isCancelled(); ++i) {
                if (shoots[i].length > 0) {
                    grower.grow(shoots[i], batch);
                }
            }
            batch.report();
        });
        return batches;
    }

    Status addBatches(const Part& part, const std::vector<BranchBatch>& batches) {
        std::size_t branches = 0;
        std::size_t nodes = 0;
        for (const BranchBatch& batch : batches) {
            branches += batch.branches.size();
            nodes += batch.nodes.size();
        }
        if (m_skeleton.branches.size() + branches > limits::branches) {
            return tooManyBranchesIn(part);
        }
        makeRoomFor(branches, m_skeleton.branches);
        makeRoomFor(nodes, m_skeleton.nodes);
        for (const BranchBatch& batch : batches) {
            const auto firstBranch = static_cast<std::uint32_t>(m_skeleton.branches.size());
            m_skeleton.branches.insert(m_skeleton.branches.end(), batch.branches.begin(), batch.branches.end());
            for (Branch& branch : std::span(m_skeleton.branches).subspan(firstBranch)) {
                branch.firstNode += static_cast<std::uint32_t>(m_skeleton.nodes.size());
                branch.parent += branch.isFork ? firstBranch : 0;
            }
            noteBranchesFrom(firstBranch);
            m_skeleton.nodes.insert(m_skeleton.nodes.end(), batch.nodes.begin(), batch.nodes.end());
        }
        return {};
    }

    void growCards(std::uint32_t partIndex, const BudPlacer& placer, const Indices& parents, std::size_t mostBuds) {
        const LightGrid light = expectedLight(m_plant.parts[partIndex], parents);
        const CardGrower grower(m_plant, partIndex, light);
        const std::size_t mostCards =
            mostBuds * static_cast<std::size_t>(cardsIn(m_plant.parts[partIndex].cards.style));
        gatherFromBuds(placer, parents, mostCards, m_skeleton.cards,
                       [&](std::span<const Bud> buds, std::vector<Card>& out) { grower.grow(buds, out); });
    }

    const PlantSpec& m_plant;
    const CancelToken& m_cancel;
    EditIndex m_edits;
    Room m_room;
    Skeleton m_skeleton;
    ZigzagGrower m_zigzags{m_plant, m_edits, m_skeleton};
    std::vector<Indices> m_branchesOfPart;
    double m_leastTriangles = 0;
    NodeTally m_nodeTally{mostNodes};
};

} // namespace

Result<Skeleton> growSkeleton(const PlantSpec& plant, const CancelToken& cancel, const ShaperModels& models) {
    return Grower(plant, cancel, models).run();
}

Error tooManyTriangles(const std::string& cause) {
    return Error::badInput(fill(translate("coppice", "the plant would pass the limit of %1 million triangles; %2"),
                                {std::to_string(limits::triangles / 1'000'000), cause}));
}

} // namespace coppice
