#include "core/mesh/wind_weights.h"

#include "core/base/random.h"

namespace coppice {

WindTable::WindTable(const Skeleton& skeleton) {
    m_rows.reserve(skeleton.branches.size());
    for (const Branch& branch : skeleton.branches) {
        Row row;
        if (branch.parent != noBranch) {
            const Row& parent = m_rows[branch.parent];
            const float phase = parent.length > 0 ? parent.phase : Random(branch.place).unit();
            row = {parent.start + parent.length * branch.onParent, branch.length, phase};
        }
        m_rows.push_back(row);
        m_longest = std::max(m_longest, row.start + row.length);
    }
    for (const Node& node : skeleton.nodes) {
        m_height = std::max(m_height, node.position.y);
    }
}

WindWeights WindTable::at(const Vertex& vertex, bool isFoliage) const {
    const Row row = vertex.branch == noBranch ? Row() : m_rows[vertex.branch];
    return {saturate(vertex.position.y / m_height), saturate((row.start + row.length * vertex.along) / m_longest),
            row.phase, isFoliage ? saturate(glm::distance(vertex.position, vertex.anchor)) : 0};
}

} // namespace coppice
