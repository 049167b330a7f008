#pragma once

#include "core/formats/export_job.h"
#include "core/plant/grow/skeleton.h"

namespace coppice {

/// `{"branches": [{"id", "part", "parent", "points": [[x, y, z, radius], ...]}]}`, one branch to a line.
Status exportSkeletonJson(const PlantSpec& plant, const Skeleton& skeleton, const QString& path, ExportJob& job);

} // namespace coppice
