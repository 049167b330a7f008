#pragma once

#include "core/export/sets/set_plan.h"

namespace coppice {

struct Model;
struct PlantAsset;

/// For a caller that writes several sets to one folder.
struct SetObserver {
    std::function<void()> stepped; ///< Twice for each member.
    /// It may change what is to be written.
    std::function<Status(const SetMember&, const PlantAsset&, Model&)> baked = {};
    /// Its materials have their labels.
    std::function<void(const SetMember&, const Model&)> finished = {};
    /// If it accepts the error, the member is left out. `grown` is null unless only the baking has failed.
    std::function<Status(const Error&, const PlantAsset* grown)> failed = {};
};

/// One target's models and images, without its kit.
Status writeModels(const SetTarget& target, const SetObserver& observer, ExportJob& job);

/// Builds the models of all targets, and adds their files, their images and their kits to the job.
Status writeSet(std::span<const SetTarget> targets, ExportJob& job);

} // namespace coppice
