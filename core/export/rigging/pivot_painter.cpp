#include "core/export/rigging/pivot_painter.h"

#include "core/export/rigging/bones.h"

#include <glm/gtc/packing.hpp>

namespace coppice {
namespace {

constexpr std::size_t mostElements = 30'000;
constexpr int lastWoodLevel = 2; ///< Unreal's material follows four levels, and cards take the last.

struct PivotElement {
    Vec3 pivot;
    std::size_t parent; ///< A root is its own.
    Vec3 reach{0};      ///< To its farthest vertex.
};

class PivotElements {
public:
    explicit PivotElements(const Skeleton& skeleton) {
        const std::vector<int> orders = branchOrdersOf(skeleton);
        for (std::size_t i = 0; i < skeleton.branches.size(); ++i) {
            const Branch& branch = skeleton.branches[i];
            const std::size_t parent = branch.parent == noBranch ? all.size() : m_ofBranch[branch.parent];
            const bool isOwn =
                !branch.isFork && orders[i] <= lastWoodLevel && branch.length > 0 && all.size() < mostElements / 2;
            m_ofBranch.push_back(isOwn ? all.size() : (branch.parent == noBranch ? 0 : parent));
            all.insert(all.end(), isOwn ? 1 : 0, {skeleton.nodes[branch.firstNode].position, parent});
        }
        if (all.empty()) {
            all.push_back({Vec3(0), 0});
        }
    }

    std::size_t add(const Vertex& vertex, bool isCard) {
        std::size_t number = vertex.branch < m_ofBranch.size() ? m_ofBranch[vertex.branch] : 0;
        // A stalk's corners have several anchors, so a card goes by its random number. Each LOD has its own.
        if (const std::pair key(vertex.random, vertex.branch);
            isCard && (m_ofCard.contains(key) || all.size() < mostElements)) {
            if (m_ofCard.try_emplace(key, all.size()).second) {
                all.push_back({vertex.anchor, number});
            }
            number = m_ofCard[key];
        }
        PivotElement& element = all[number];
        element.reach = glm::length(element.reach) < glm::distance(vertex.position, element.pivot)
                            ? vertex.position - element.pivot
                            : element.reach;
        return number;
    }

    void beginLod() { m_ofCard.clear(); }

    std::vector<PivotElement> all;

private:
    std::vector<std::size_t> m_ofBranch;
    std::map<std::pair<float, std::uint32_t>, std::size_t> m_ofCard;
};

Vec3 inUnreal(const Vec3& metres) {
    return 100.0F * Vec3(metres.x, metres.z, metres.y);
}

} // namespace

PivotImages paintPivots(Model& model, const Skeleton& skeleton) {
    PivotElements elements(skeleton);
    std::vector<std::pair<Primitive*, std::vector<std::size_t>>> numbers;
    for (Lod* lod : model.allLods()) {
        elements.beginLod();
        for (Primitive& primitive : lod->primitives) {
            std::vector<std::size_t>& own = numbers.emplace_back(&primitive, std::vector<std::size_t>()).second;
            for (Vertex vertex : primitive.mesh->vertices) {
                vertex.branch = primitive.clip ? noBranch : vertex.branch;
                own.push_back(
                    elements.add(vertex, vertex.random > 0 && model.materialOf(primitive).role != Role::Wood));
            }
        }
    }
    const auto count = static_cast<int>(elements.all.size());
    const int width = static_cast<int>(std::ceil(std::sqrt(count)));
    const int height = (count + width - 1) / width;
    constexpr std::uint16_t firstNormalHalf = 1024;
    PivotImages images{{width, height, {0, 0, 0, firstNormalHalf}}, {width, height}};
    for (int i = 0; i < count; ++i) {
        const PivotElement& element = elements.all[i];
        const Vec3 pivot = inUnreal(element.pivot);
        const Vec3 direction = unitOr(inUnreal(element.reach), {0, 0, 1}) * 0.5F + 0.5F;
        images.pivots(i % width, i / width) = {glm::packHalf1x16(pivot.x), glm::packHalf1x16(pivot.y),
                                               glm::packHalf1x16(pivot.z),
                                               static_cast<std::uint16_t>(element.parent + firstNormalHalf)};
        images.directions(i % width, i / width) = {
            toByte(direction.x), toByte(direction.y), toByte(direction.z),
            toByte(std::max(std::ceil(glm::length(inUnreal(element.reach)) / 8), 1.0F) / 256)};
    }
    for (const auto& [primitive, own] : numbers) {
        std::ranges::transform(own, std::back_inserter(primitive->pivotUvs), [&](std::size_t number) {
            return (Vec2(glm::ivec2(static_cast<int>(number) % width, static_cast<int>(number) / width)) + 0.5F) /
                   Vec2(width, height);
        });
    }
    return images;
}

} // namespace coppice
