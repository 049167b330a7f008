#include "core/plant/skeleton.h"

namespace coppice {

std::string branchId(const PlantSpec& plant, const Skeleton& skeleton, std::uint32_t branch) {
    const Branch& own = skeleton.branches[branch];
    // A fork's step has no name, so that no part's name can collide with it.
    const std::string step = (own.isFork ? "" : plant.parts[own.part].name) + ":" + std::to_string(own.slot);
    return own.parent == noBranch ? step : branchId(plant, skeleton, own.parent) + "/" + step;
}

} // namespace coppice
