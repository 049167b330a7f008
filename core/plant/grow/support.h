#pragma once

#include "core/plant/grow/solid.h"
#include "core/plant/mesh/wood_surface.h"

namespace coppice {

/// The surfaces that vines and roots can hold on to, other than the ground. The arguments must outlive it, and the wood
/// must have its radii.
class Support {
public:
    struct Contact {
        float distance = never; ///< Negative inside.
        Vec3 normal = up;
        Vec3 grain{0}; ///< Along the wood. 0 on an obstacle.
        std::uint32_t branch = noBranch;
    };

    /// Of the obstacles alone.
    explicit Support(const Solids& obstacles) : m_obstacles(&obstacles) {}
    Support(const PlantSpec& plant, const Skeleton& host, const Solids& obstacles);

    /// Only what lies within `reach` of `centre`, which is quicker to ask.
    [[nodiscard]] Support around(const Vec3& centre, float reach) const;
    [[nodiscard]] Contact nearest(const Vec3& point) const;

private:
    struct Segment {
        const WoodSurface* surface;
        std::uint32_t branch;
        bool isWelded;
        const Node* from; ///< And the one after it.
        float start;      ///< Metres along its branch.
        float length;
        Vec2 swelling; ///< Of a welded limb, at each end.
        Vec3 middle;
        float reach;
    };

    const Solids* m_obstacles;
    std::shared_ptr<std::vector<WoodSurface>> m_surfaces;
    std::vector<Segment> m_segments;
};

} // namespace coppice
