#pragma once

#include "core/formats/models/model_reader.h"

// Each adds its file's parts, warnings and notes to `reading`. Errors name no file.

namespace coppice {

Result<Model> readGltf(const QString& path, ModelReading& reading);
/// OBJ and FBX.
Result<Model> readWithAssimp(const QString& path, ModelReading& reading);

} // namespace coppice
