#include "core/terrain/patches.h"

#include <bit>

namespace coppice {
namespace {

class PatchTree {
public:
    PatchTree(int rootStep, const std::function<bool(const Patch&)>& splits) : m_rootStep(rootStep), m_splits(splits) {}

    void add(Patch patch, const std::function<bool(const Patch&)>& shows, std::vector<Patch>& patches) const {
        if (!shows(patch)) {
            return;
        }
        if (patch.step > 1 && m_splits(patch)) {
            for (int i = 0; i < 4; ++i) {
                add({patch.corner + glm::ivec2(i % 2, i / 2) * (patch.side() / 2), patch.step / 2}, shows, patches);
            }
            return;
        }
        patch.edgeSteps = {stepAt(patch.corner - glm::ivec2(1, 0), patch.step),
                           stepAt(patch.corner + glm::ivec2(patch.side(), 0), patch.step),
                           stepAt(patch.corner - glm::ivec2(0, 1), patch.step),
                           stepAt(patch.corner + glm::ivec2(0, patch.side()), patch.step)};
        patches.push_back(patch);
    }

private:
    [[nodiscard]] int stepAt(glm::ivec2 sample, int least) const {
        int step = m_rootStep;
        while (step > least && m_splits({sample & -(step * Patch::squares), step})) {
            step /= 2;
        }
        return step;
    }

    int m_rootStep;
    const std::function<bool(const Patch&)>& m_splits;
};

} // namespace

glm::ivec2 Patch::sampleAt(glm::ivec2 vertex) const {
    const glm::ivec2 steps(vertex.y == 0 ? edgeSteps.z : (vertex.y == squares ? edgeSteps.w : 1),
                           vertex.x == 0 ? edgeSteps.x : (vertex.x == squares ? edgeSteps.y : 1));
    return (corner + vertex * step) & -steps;
}

std::vector<Patch> patchesOf(int samples, int margin, const std::function<bool(const Patch&)>& splits,
                             const std::function<bool(const Patch&)>& shows) {
    const int side = std::max(static_cast<int>(std::bit_ceil(static_cast<unsigned>(samples - 1))), Patch::squares);
    const PatchTree tree(side / Patch::squares, splits);
    std::vector<Patch> patches;
    for (int z = -margin; z <= margin; ++z) {
        for (int x = -margin; x <= margin; ++x) {
            tree.add({glm::ivec2(x, z) * side, side / Patch::squares}, shows, patches);
        }
    }
    return patches;
}

} // namespace coppice
