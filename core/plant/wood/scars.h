#pragma once

#include "core/plant/wood/welding.h"
#include <optional>

namespace coppice {

struct Scar {
    ScarKind kind;
    std::uint32_t branch;
    float along;
    float turn; ///< Radians from the side vector of the branch's nodes.
    float size = 1;
    float stretch = 1;
    std::uint64_t key = 0;

    /// Half its width and half its length, on wood of that radius.
    [[nodiscard]] Vec2 radiiOn(float radius) const;
};

/// Where a scar, or a dab of paint, lies on a branch.
WoodSurface::Point barkPointOf(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t branch, float along,
                               float turn);

/// The scar of a hand edit, on the branch as it is now. Nothing if that has no such place.
std::optional<Scar> scarOf(const PlantSpec& plant, const Skeleton& skeleton, const HandEdit& edit);
/// Those that are scattered, and those that are placed by hand.
std::vector<Scar> scarsOf(const PlantSpec& plant, const Skeleton& skeleton, const StoutWood& wood);

/// `fineness` is the number of edges across half a scar's width.
void carveScar(const PlantSpec& plant, const Skeleton& skeleton, const Scar& scar, float fineness, StoutWood& wood);
void addFungi(const PlantSpec& plant, const Skeleton& skeleton, const Scar& scar, StoutWood& wood);

} // namespace coppice
