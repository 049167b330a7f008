#pragma once

#include "core/asset/model.h"
#include "core/io/files.h"

namespace coppice {

/// The OBJ at `path`, with its MTL and images beside it. Tints go in as vertex colours, which not every reader takes.
std::vector<OutputFile> encodeObj(const Model& model, const Level& level, const QString& path);

} // namespace coppice
