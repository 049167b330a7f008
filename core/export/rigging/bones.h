#pragma once

#include "core/model/model.h"
#include "core/plant/grow/skeleton.h"

namespace coppice {

/// For each branch: 0 for a stem, 1 for a limb, and so on. A fork keeps its parent's.
std::vector<int> branchOrdersOf(const Skeleton& skeleton);

/// Gives `model` a root, and chains of bones along its stoutest branches, `most` in all. Binds all its primitives.
void addBones(Model& model, const Skeleton& skeleton, std::size_t most);

/// For Unreal's Dynamic Wind: a simulation group for each order of bones.
std::string dynamicWindJsonOf(const Model& model);

} // namespace coppice
