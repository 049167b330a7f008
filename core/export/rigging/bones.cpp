#include "core/export/rigging/bones.h"

#include "core/build/scene.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace coppice {
namespace {

constexpr int lastWindGroup = 2;

class Rig {
public:
    Rig(const Skeleton& skeleton, float height, std::size_t most)
        : m_skeleton(skeleton), m_chains(skeleton.branches.size()) {
        chooseChains(height, most);
        const std::vector<int> orders = branchOrdersOf(skeleton);
        for (std::size_t i = 0; i < m_chains.size(); ++i) {
            const Branch& branch = skeleton.branches[i];
            Chain& chain = m_chains[i];
            chain.first = static_cast<int>(bones.size());
            for (int link = 0; link < chain.count; ++link) {
                const std::uint16_t parent = link == 0 ? bindingAt(branch.parent, branch.onParent).bone
                                                       : static_cast<std::uint16_t>(bones.size() - 1);
                bones.push_back(
                    {sampleAxis(skeleton.nodesOf(branch), static_cast<float>(link) / static_cast<float>(chain.count))
                         .position,
                     parent, orders[i]});
            }
        }
    }

    /// A bone takes over from its parent in its first half, so that no joint tears.
    [[nodiscard]] Binding bindingAt(std::uint32_t branch, float along) const {
        while (branch < m_chains.size() && m_chains[branch].count == 0) {
            along = m_skeleton.branches[branch].onParent;
            branch = m_skeleton.branches[branch].parent;
        }
        if (branch >= m_chains.size()) {
            return {};
        }
        const Chain& chain = m_chains[branch];
        const float place = saturate(along) * static_cast<float>(chain.count);
        const int link = std::min(static_cast<int>(place), chain.count - 1);
        const auto bone = static_cast<std::uint16_t>(chain.first + link);
        return {bone, bones[bone].parent,
                std::round(256 * smoothStep(0, 0.5F, place - static_cast<float>(link))) / 256};
    }

    std::vector<Bone> bones{Bone{Vec3(0)}};

private:
    struct Chain {
        int first = 0;
        int count = 0;
    };

    void chooseChains(float height, std::size_t most) {
        std::vector<float> weights(m_chains.size());
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const Branch& branch = m_skeleton.branches[i];
            const float own = branch.length * m_skeleton.nodes[branch.firstNode].radius;
            weights[i] =
                branch.parent == noBranch ? own : std::min(own, weights[branch.parent]); // So parents come first.
        }
        std::vector<std::size_t> order(weights.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t branch) { return weights[branch]; });
        int left = static_cast<int>(most) - 1;
        for (const std::size_t branch : order) {
            const int wanted =
                std::clamp(roundToInt(8 * m_skeleton.branches[branch].length / std::max(height, 1e-3F)), 1, 8);
            left -= m_chains[branch].count = weights[branch] > 0 ? std::min(wanted, left) : 0;
        }
    }

    const Skeleton& m_skeleton;
    std::vector<Chain> m_chains;
};

} // namespace

std::vector<int> branchOrdersOf(const Skeleton& skeleton) {
    std::vector<int> orders;
    orders.reserve(skeleton.branches.size());
    for (const Branch& branch : skeleton.branches) {
        orders.push_back(branch.parent == noBranch ? 0 : orders[branch.parent] + (branch.isFork ? 0 : 1));
    }
    return orders;
}

void addBones(Model& model, const Skeleton& skeleton, std::size_t most) {
    const Rig rig(skeleton, model.height, most);
    model.bones = rig.bones;
    for (Lod* lod : model.allLods()) {
        for (Primitive& primitive : lod->primitives) {
            const auto bind = [&](const auto& items) {
                std::ranges::transform(items, std::back_inserter(primitive.bindings), [&](const auto& item) {
                    return primitive.clip ? Binding()
                                          : rig.bindingAt(item.branch, item.along); // Its branches number its copies.
                });
            };
            primitive.instances ? bind(*primitive.instances) : bind(primitive.mesh->vertices);
        }
    }
}

std::string dynamicWindJsonOf(const Model& model) {
    QJsonArray joints;
    int highest = 0;
    for (const Bone& bone : model.bones) {
        highest = std::max(highest, std::min(bone.order, lastWindGroup));
        joints.append(QJsonObject{{"JointName", QString::fromStdString(boneName(joints.size()))},
                                  {"SimulationGroupIndex", std::min(bone.order, lastWindGroup)}});
    }
    // The least and the most influence, and the shift toward the tip, for a species that answers the wind as usual.
    constexpr std::array<Vec3, lastWindGroup + 1> usual{{{1, 1, 0}, {0.25F, 0.6F, 0.2F}, {0.6F, 1, 0}}};
    QJsonArray groups;
    for (int group = 0; group <= highest; ++group) {
        const auto scaled = [&](float influence) {
            return roundedForText(saturate(influence * (group == 0 ? model.response.lean : model.response.sway)));
        };
        groups.append(QJsonObject{{"bIsTrunkGroup", group == 0},
                                  {"bUseDualInfluence", group > 0},
                                  {"Influence", scaled(usual[group].y)},
                                  {"MinInfluence", scaled(usual[group].x)},
                                  {"MaxInfluence", scaled(usual[group].y)},
                                  {"ShiftTop", roundedForText(usual[group].z)}});
    }
    return QJsonDocument(QJsonObject{{"Joints", joints},
                                     {"SimulationGroups", groups},
                                     {"bIsGroundCover", model.height < 1},
                                     {"GustAttenuation", 0.25}})
        .toJson()
        .toStdString();
}

} // namespace coppice
