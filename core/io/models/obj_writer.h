#pragma once

#include "core/asset/model.h"
#include "core/io/file_batch.h"

namespace coppice {

/// The OBJ at `path`, with its MTL and images beside it. Tints go in as vertex colours, which not every reader takes.
Status exportObj(const Model& model, const Level& level, const QString& path, FileBatch& files);

} // namespace coppice
