#pragma once

#include "core/export/sets/set_plan.h"

namespace coppice {

/// Builds the models of all targets, and adds their files, their images and their kits to the job.
Status writeSet(std::span<const SetTarget> targets, ExportJob& job);

} // namespace coppice
