#pragma once

#include "core/mesh/mesh.h"
#include "core/plant/skeleton.h"

namespace coppice {

/// What a wind shader needs at one vertex, each in [0, 1]. Both sides of a joint get the same motion.
struct WindWeights {
    float lean;    ///< Height as a share of the plant's, for the trunk's bend.
    float sway;    ///< Distance from the trunk along the wood, as a share of the longest.
    float phase;   ///< Shared by a limb and all that it carries.
    float flutter; ///< 0 on wood and at a card's base, 1 a metre or more from it.
};

class WindTable {
public:
    explicit WindTable(const Skeleton& skeleton);
    [[nodiscard]] WindWeights at(const Vertex& vertex, bool isFoliage) const;

private:
    struct Row {
        float start = 0;  ///< Metres from the trunk to the branch's base.
        float length = 0; ///< 0 for the trunk itself.
        float phase = 0;
    };

    std::vector<Row> m_rows;
    float m_longest = 1e-3F;
    float m_height = 1e-3F;
};

} // namespace coppice
