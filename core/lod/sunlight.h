#pragma once

#include "core/lod/snapshot.h"

namespace coppice {

/// A level's shadows under suns from all round, for what is baked without knowing where the sun will be.
class Sunlight {
public:
    Sunlight(const Model& model, const Level& level);

    /// The share of those suns that reach a place, of the ones that its normal faces.
    [[nodiscard]] float at(const Vec3& position, const Vec3& normal) const;

private:
    std::vector<std::pair<Vec3, Snapshot>> m_suns;
    float m_slack;
};

} // namespace coppice
